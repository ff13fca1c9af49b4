## Around the board

two-computers = Two computers
seat-you = You
seat-computer = Computer · level { $level }
chip-your-move = Your move
chip-thinking = Thinking
point-held = selected
point-target = possible move
spoken-move = { $piece } from { $from } to { $to }.
spoken-capture = { $piece } from { $from } takes the { $taken } on { $to }.
no-moves = No move has been played yet.

## The line under the board

status-first-move = Your move. Tap a piece, then where it should go.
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
offer-draw = Offer a draw
offer-draw-side = { $side } offers a draw
resign = Resign
resign-side = { $side } resigns
start-over = New game
start-over-detail = This one is kept

## Questions

question-draw = { $side } offers a draw.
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

## The terminal

terminal-help = Type a move in any notation (h2e2, C2=5, 炮二平五), or: undo, hint, fen, resign, quit.
terminal-again = Type it again to play it.
terminal-reply = The computer plays { $move }.
terminal-nothing-to-undo = You have no move to take back.
