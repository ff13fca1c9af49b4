## The solver

solver = Solver
solver-searching = Searching…
solver-mate =
    { $moves ->
        [1] { $side } mates next move
       *[other] { $side } mates within { $moves } moves
    }
solver-likely-win = { $side } seems to win
solver-likely-draw = It looks like a draw
solver-unclear = Can’t tell
solver-proved = Proved
solver-unproved = Not proved
solver-unproved-after = Not proved in { $seconds } s
solver-still-searching = Still searching…
solver-next = Next comes { $move }. You can try any other move.
solver-only-win = { $move } is the only move found that wins.
solver-only-hold = { $move } is the only move found that holds.
solver-try-fails = { $tried } fails to { $move }.
solver-try-answered = { $tried } is best met by { $move }.
solver-line-ends = The line ends here. You can try any move.
solver-perpetual = { $advice } Endless checks can only put it off, since they lose.
solver-trap = The trap is { $move }. { $verdict }.
solver-show-trap = Trap
solver-longer = Think on
solver-stop = Stop

## The ladder

ladder = The ladder
home-ladder = The ladder · stage { $number }
ladder-stage = Stage { $number }
ladder-begin = Play stage { $number }
ladder-next = Next stage
ladder-chapter = { $number }. { $topic }
ladder-chapters = All chapters
ladder-classics = The great street endgames
ladder-classic-open = Can you hold it?
ladder-classic-held = Held
classic-seven-stars = Seven Stars
classic-earthworms = Earthworms Tame the Dragon
classic-wild-horse = Wild Horse in the Field
classic-lone-journey = Alone for a Thousand Miles
ladder-books = My collections
ladder-choose-book = Choose a collection
ladder-choose-book-detail = In My games, its menu has “Play as a ladder”
play-as-ladder = Play as a ladder
ladder-no-problems = No game here begins from a set position, so there is nothing to solve.
ladder-too-many = These are the first { $most }. For the rest, play one folder at a time.
ladder-task-win = { $side } to play and win
ladder-task-hold = { $side } to play and draw
ladder-prompt-win = Find the way to win against the best defence.
ladder-prompt-hold = Don’t lose: a draw clears it.
ladder-winning = Keep going.
ladder-holding = Keep holding.
ladder-refuted = { $verdict }: { $moves }
ladder-no-win = No win is in sight after that
ladder-doubted = That doesn’t seem to work
ladder-astray = The mistake came earlier. Undo, and ask again.
ladder-play-on = Play on
ladder-explain = See it in the solver
ladder-cleared = Cleared
ladder-as-known = You have played the whole solution.
ladder-by-tables = The endgame tables say that this ending is safe.
ladder-agreed = The computer sees no way through, and agrees to a draw.
ladder-unsound = This record sets no problem: the side to move loses, or it can’t be read.
idea-mate = One move wins at once.
idea-sacrifice = Give up a piece.
idea-check = This move is a check, and not a sacrifice.
idea-capture = Take something.
idea-escape = Get out of check. See where each way leads.
idea-quiet = It is a quiet move: no check, and no capture.
topic-first-steps = First steps
topic-first-steps-about = Black is about to win. Get there first.
topic-sacrifices = Sacrifices
topic-sacrifices-about = A piece is given up to open a line, or to draw a guard away.
topic-quiet-moves = Quiet moves
topic-quiet-moves-about = Checks alone lead nowhere. Somewhere, a move must only threaten.
topic-won-endings = Won endings
topic-won-endings-about = Force an ending that wins, and then win it.
topic-draws = Draws to hold
topic-draws-about = Red is on the brink, and only one move holds.
topic-long-mates = Long mates
topic-long-mates-about = Six or seven checks in a row, with no time for anything else.
topic-longer-mates = Longer mates
topic-longer-mates-about = Eight or nine moves. Picture the mate first, and then find the way.
topic-marathons = Ten moves and more
topic-marathons-about = As long as the problems in the old manuals.

## The endings of the tables

practice-endings = Every ending
endings-introduction = Each tap sets a new position, to win or to hold against perfect play.
ending-name = { $strong } against { $weak }
drill-fresh = Win this ending
drill-fresh-how = The tables say that Red wins. Your general can help, and leaving Black without a move wins too.
drill-hold-fresh = Hold this ending
drill-hold-fresh-how = The tables say that Red can hold. Keep your pieces safe, and keep a move in hand.
