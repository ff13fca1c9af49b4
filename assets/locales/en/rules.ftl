## Sides and pieces

side-red = Red
side-black = Black
piece-red-general = general
piece-red-advisor = advisor
piece-red-elephant = elephant
piece-red-horse = horse
piece-red-chariot = chariot
piece-red-cannon = cannon
piece-red-soldier = soldier
piece-black-general = general
piece-black-advisor = advisor
piece-black-elephant = elephant
piece-black-horse = horse
piece-black-chariot = chariot
piece-black-cannon = cannon
piece-black-soldier = soldier
owned-red = red { $piece }
owned-black = black { $piece }

## Why a move is refused

refusal-no-piece = There is no piece on that point.
refusal-not-your-turn = That piece is not yours to move: it is { $side }’s turn.
refusal-own-piece = You can’t take your own piece.
refusal-shape-general = The general moves one step along a line.
refusal-shape-advisor = The advisor moves one step diagonally.
refusal-shape-elephant = The elephant moves exactly two steps diagonally.
refusal-shape-horse = The horse moves one step straight, then one diagonally.
refusal-shape-chariot = The chariot moves in a straight line.
refusal-shape-cannon = The cannon moves in a straight line.
refusal-shape-soldier = A soldier moves one step at a time, along a line.
refusal-leaves-palace = The { $piece } can’t leave the palace.
refusal-crosses-river = The elephant can’t cross the river.
refusal-blocked-eye = The elephant can’t go there: the { $other } blocks its eye.
refusal-blocked-leg = The horse can’t go there: the { $other } blocks its leg.
refusal-blocked-chariot = The chariot can’t jump: the { $other } is in the way.
refusal-blocked-cannon = The cannon jumps only to capture: the { $other } is in the way.
refusal-no-screen = To capture, the cannon needs one piece to jump: a screen.
refusal-too-many-screens = The cannon jumps exactly one piece, and here there are more.
refusal-soldier-retreats = A soldier never moves backwards.
refusal-soldier-not-across = A soldier moves sideways only after crossing the river.
refusal-generals-face = The two generals may not face each other on an open file.
refusal-still-in-check = You are in check from the { $other }, and that doesn’t stop it.
refusal-into-check = That would put your general in check from the { $other }.

## Results

outcome-red-wins = Red wins
outcome-black-wins = Black wins
outcome-draw = Draw
ruling = { $outcome }: { $reason }
reason-checkmate = { $loser } is checkmated
reason-stalemate = { $loser } has no legal move
reason-perpetual-check = { $loser } checked without end (Asian rules)
reason-perpetual-chase = { $loser } chased one piece without end (Asian rules)
reason-repetition = the same position three times (Asian rules)
reason-move-limit = the move limit passed with no capture
reason-insufficient-material = neither side has a piece that can attack
reason-resignation = { $loser } resigned
reason-agreement = both sides agreed
reason-timeout = { $loser } ran out of time

## Impossible positions

setup-no-general = { $side } has no general.
setup-too-many = Too many: a set has only { $count } of the { $piece }.
setup-misplaced = The { $piece } can never stand on { $point }.
setup-generals-face = The generals face each other on an open file.
setup-waiting-side-in-check = { $side } is in check, so it must be { $side }’s turn.
