## My games

my-games = My games
search = Search names, openings, dates
shelf-all = All
shelf-played = Played
shelf-set-up = Set up
shelf-imported = Imported
library-loading = Looking through your games…
library-importing = Importing…
library-count = { $count ->
    [0] No game matches
    [one] 1 game
    *[other] { $count } games
    }
library-empty = Every game that you play is kept here. You can also import records from other programs and web pages.
show-more = Show more
versus = { $red } – { $black }
a-position = A position
start-odds = Odds: { $odds }
start-pieces = A position of { $count } pieces
start-forces = { $red } against { $black }
force-and = { $list }, { $next }
force-lone = a lone { $piece }
force-pieces = { $count ->
    [1] { $piece }
    *[other] { $count } { $piece }s
    }
a-game = A game
move-count = { $count ->
    [one] 1 move
    *[other] { $count } moves
    }
unfinished = Unfinished
you-won = Won
you-lost = Lost
game-menu = More for this game
rename = Rename
game-name = Name
save = Save
done = Done
delete = Delete
delete-collection = Delete the whole collection
notice-deleted = Deleted.
restore = Undo
export-all = Export all games as PGN
export-folder = Export these games
library-menu = Backup and bin
folder-menu = More for this folder
folder-empty = This folder has no games left.
pasted-games = Pasted games
a-page = A page of text
library-exporting = Exporting…
notice-transferred = My games has finished what you asked.
show-outcome = Show
notice-unwritten = The file could not be made. { $why }
transfer-stopped = You stopped it. Open the same file again to add the rest.
transfer-cannot-write = Cannot save: { $cause }.

## The bin

notice-binned = Moved to the bin.
bin = Bin
bin-rule = What you delete is kept for { $days } days.
bin-empty = The bin is empty
bin-days-left = { $count ->
    [one] 1 day left
    *[other] { $count } days left
    }
put-back = Put back
empty-bin = Empty the bin
empty-bin-question = { $count ->
    [one] 1 game
    *[other] { $count } games
    } will be deleted for good. This cannot be undone.
delete-for-good = Delete for good

## Backups

back-up = Back up everything
back-up-detail = Games, progress and settings, in one file
restore-backup = Restore a backup
restore-backup-detail = Adds what is missing, and keeps what is newer
library-backing-up = Backing up…
library-restoring = Restoring…
restore-done = Restored
restore-partial = Partly restored
restore-failed = Nothing was restored
restore-updated = { $count ->
    [one] 1 game was
    *[other] { $count } games were
    } brought up to date. Any earlier changes are in the bin.
restore-profile = Your progress and settings are up to date.
restore-set-aside = In the bin, with moves or comments that only the backup had: { $count }.
restore-unreadable = { $count ->
    [one] 1 part
    *[other] { $count } parts
    } of the backup could not be read.

## Importing

import = Import
import-file = Open a file
import-file-detail = PGN, XQF, CBR, CBL and others, or a ZIP of them, up to { $most } MB
import-paste = Paste
import-paste-detail = Moves from a web page, DhtmlXQ or a FEN
import-done = Imported
import-failed = Nothing was imported
import-added = { $count ->
    [one] 1 game was added.
    *[other] { $count } games were added.
    }
import-known = { $count ->
    [one] 1 game was here already.
    *[other] { $count } games were here already.
    }
import-problems = { $count ->
    [one] 1 problem
    *[other] { $count } problems
    }
import-more = And { $count } more.
import-partial = Partly imported
import-reread = { $count ->
    [one] 1 game was read again.
    *[other] { $count } games were read again.
    }
import-encoding = Read as { $encoding }
other-encoding = Garbled? Pick another encoding
encodings = Read the file as
encoding-gbk = Chinese, from the mainland
encoding-big5 = Chinese, from Taiwan and Hong Kong
encoding-utf-8 = Any language, from newer programs
encoding-utf-16le = “Unicode” on Windows
encoding-utf-16be = “Unicode big endian” on Windows
encoding-windows-1258 = Vietnamese, from older programs
encoding-windows-1252 = Western European languages
open-game = Open it
problem-game = Game { $number }
problem-line = line { $number }
problem-byte = byte { $number }
problem-move = move { $number }, { $side }
cause-no-game = No game was found. Xiangqi reads PGN, XQF, CBR, CBL, CBF, PFC, DhtmlXQ, a FEN, a list of moves, or a ZIP of them. If the text is damaged, or is UTF-16, choose its encoding.
cause-che = This is a QQ Xiangqi record (.che), which is not read. Save it as PGN or XQF first.
cause-mxq = This is a Yitian record (.mxq), which is not read. Save it as PGN or XQF first.
cause-ccm = This is a China Game Center record (.ccm), which is not read. Save it as PGN or XQF first.
cause-opening-book = This is an engine’s opening book or another database. It holds no games.
cause-archive = Only a plain ZIP archive is read, and none inside another. Unpack this one first.
cause-sealed = This file has a password or a rare compression. Unpack the archive first.
cause-unreadable = The file cannot be read.
cause-gap = This number is out of sequence, so moves may be missing.
cause-stray-file = This file holds no game.
cause-encoding = Some characters do not fit the encoding that was taken.
cause-too-large-unpacked = An archive or a library may hold at most { $most } MB once unpacked.
cause-too-many-files = An archive may hold at most { $most } files.
cause-too-large-game = One game may take at most { $most } MB.
cause-too-long-line = A line may hold at most { $most } moves.
cause-too-long-tag = A tag may hold at most { $most } characters.
cause-too-long-comment = A comment may hold at most { $most } characters.
cause-too-many-comments = A game’s comments may hold at most { $most } characters in all.
cause-damaged = The record is damaged or cut short.
cause-start = The starting position is wrong. { $why }
cause-unbalanced = A bracket has no partner.
cause-stray-text = This text is not part of a game.
cause-unsupported = This part of the format is not known.
cause-too-many-bytes = A file may hold at most { $most } MB.
cause-too-many-games = A file may hold at most { $most } games.
cause-too-many-moves = A game may hold at most { $most } moves.
cause-too-many-variations = There are more than { $most } variations in one place.
cause-too-many-tags = A game may hold at most { $most } tags.
loss-game = { $cause } The game was left out.
loss-moves = { $cause } The game was kept without the rest of that line.
loss-play = { $cause } The rest of that line is kept as text.
loss-detail = { $cause } It was left out.
read-unreadable = That is not a move in any known notation.
read-no-such-piece = No { $piece } can make that move.
read-ambiguous = That could mean { $a } or { $b }.
read-out-of-turn = It is the other side’s turn.
read-blocked = A piece blocks that move.
read-check = That move leaves the general in check.
read-wrong-shape = That piece cannot move there.
fen-ranks = A FEN has 10 ranks separated by “/”, but this has { $count }.
fen-rank-length = Rank { $rank } of the FEN has { $count } points instead of 9.
fen-letter = “{ $text }” in the FEN is not a piece.
fen-turn = The side to move must be w, r or b, not “{ $text }”.
fen-counter = “{ $text }” in the FEN is not a move counter.

## Sharing

share = Share
share-picture = A picture of this position
share-text = The moves as text
share-pgn = A PGN file
share-xqf = An XQF file
save-pgn = Save as a PGN file
copy-dhtmlxq = Copy for a forum (DhtmlXQ)
copy-fen = Copy the position (FEN)
notice-left-out = That format has no room for some of this game’s details. A PGN file holds them all.

## Replay

replay = Replay
replay-help = Step through the game, or move a piece to try a line of your own.
previous = Back
next = Forward
autoplay = Play through
scrubber = Moves played
variations = Variations
variation-count = { $count } moves from here
trying-a-line = You are trying a line. The game is not changed.
in-a-variation = This is a variation.
taken-back = This move was taken back.
main-line = Main line
keep-line = Keep this line
delete-line = Delete this variation
promote-line = Make this the main line
cut-line = Delete the moves after this
notice-promoted = This is now the main line.
notice-changed-copy = Changed in a copy. The game that was played stays as it was.
page-back = Previous page
page-on = Next page
play-from-here = Play from here
edit-comment = Comment
details = Game details
tag-event = Event
tag-site = Place
tag-date = Date
tag-round = Round
tag-red-team = Red’s team
tag-black-team = Black’s team
tag-opening = Opening
unplayable = The record goes on with moves that ignore a check:

## Review and analysis

review = Review
reviewing = Reviewing… { $percent }%
stop = Stop
mistakes = Mistakes
go-over-mistakes = Go over the mistakes
try-again = Try again
give-up = Show me
review-better-exists = There was a better move. Can you find it?
retry-prompt = Find a better move for { $side } than { $move }.
retry-solved = Yes, that is much better.
retry-wrong = There is still something better.
analyse = Analyse
play-best-line = Best line
lead = { $side } +{ $lead }
lead-even = Even
lead-won = { $side } wins
lead-winning = { $side } is winning
lead-mate = { $side } mates in { $count }

## Setting up a position

set-up = Set up
editor-help = Move the pieces, or add some from the trays. { $side } moves first.
editor-place = Tap a marked point to place the { $piece }.
editor-generals = Each side must have its general. You can move it within the palace.
editor-not-there = The { $piece } can never stand there.
editor-erase = Tap a piece to take it off the board.
editor-no-move = { $side } has no legal move, so the game is already over.
editor-turn = { $side } first
editor-undo = Undo
editor-play = Play it
tray-piece = { $piece }, { $count } left
erase = Erase
clear = Clear
solve = Solve it
reset = Opening position
keep-position = Keep in My games
open-position = Open a kept position
edit-position = Edit the position
notice-already-kept = It is in My games already.
editor-doubled = In a real game, two { $piece }s can’t share a file before the river. You can still play it.
paste-fen = Paste a FEN
type-fen = Type a FEN
fen = FEN
