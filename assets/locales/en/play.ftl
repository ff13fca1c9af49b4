## Around the board

two-computers = Two computers
seat-you = You
seat-computer = Computer
chip-your-move = Your move
chip-thinking = Thinking
chip-to-move = To move
seat-captured = Captured: { $pieces }.
seat-lead = Ahead by { $count }.
material = Material
point-held = selected
point-target = possible move
spoken-move = { $piece } from { $from } to { $to }.
spoken-capture = { $piece } from { $from } takes the { $taken } on { $to }.
no-moves = No move has been played yet.
call-capture = Capture!
call-check = Check!
call-checkmate = Checkmate!
call-stalemate = Stalemate!

## The line under the board

status-first-move = Tap a piece, then where it should go.
status-your-move = Your move.
status-thinking = The computer is thinking…
status-turn = { $side } to move.
status-paused = Paused, with { $side } to move.
status-check = Check! { $side } must answer it.
status-you-are-checked = Check! Save your general.
status-limit = { $count ->
    [one] A draw after one more move with no capture.
    *[other] A draw after { $count } more moves with no capture.
    }
status-considering = Let me see…
status-weighing-draw = You offer a draw. The computer is weighing it…
status-draw-declined = The computer declines the draw, and plays on.
confirm-prompt = Tap the same point again to play the move.

## Tools

undo = Undo
redo = Redo
hint = Hint
flip = Flip
moves = Moves
more = More
pause = Pause
resume = Play
step = Step
rematch = Rematch
change-level = Change level
change-level-unrates = Another level now makes this game unrated.
offer-draw = Offer a draw
offer-draw-side = { $side } offers a draw
resign = Resign
resign-side = { $side } resigns
start-over = New game
start-over-detail = This one is kept

## Questions

question-draw = { $side } offers a draw.
question-resign = Resign this game?
question-resign-side = { $side }, do you resign this game?
accept = Accept
decline = Decline
question-perpetual-check = The { $attacker } has checked with every move. One more loses the game, by the Asian rules.
question-perpetual-chase = The { $attacker } keeps chasing the { $victim }. Once more loses the game, by the Asian rules.
question-repetition = This repeats the position a third time, which draws the game by the Asian rules.
choose-another = Choose another
play-anyway = Play it
play-on = Waive the rule
question-blunder = Are you sure? { $why }
hint-more = Tell more

## The result

result-won = You won
result-lost = You lost
result-friend = Your friend
result-checkmate = { $moves ->
    [one] Checkmate, in one move.
    *[other] Checkmate, in { $moves } moves.
    }
result-stalemate = { $loser } had no legal move.
result-perpetual-check = { $loser } checked without end, which loses by the Asian rules.
result-perpetual-chase = { $loser } chased one piece without end, which loses by the Asian rules.
result-repetition = The same position came three times.
result-move-limit = The move limit passed with no capture.
result-insufficient-material = Neither side has a piece that can attack.
result-resignation = { $loser } resigned.
result-agreement = Both sides agreed to it.
result-timeout = { $loser } ran out of time.
result-slow-move = { $loser } took more than { $seconds } seconds over a move.
result-first-win = First win at level { $level }
next-level = Play level { $level }

## The terminal

terminal-help = Type a move in any notation (h2e2, C2=5, 炮二平五), or: undo, hint, fen, resign, quit.
terminal-again = Type it again to play it.
terminal-reply = The computer plays { $move }.
terminal-nothing-to-undo = You have no move to take back.
