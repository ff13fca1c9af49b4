app-name = Xiangqi
language-name = English
back = Back
close = Close
dismiss = Dismiss
none = None
seconds = { $count } s
minutes = { $count } min
disconnected = The connection to the game is lost. Your moves are kept; trying again… If the program was restarted, open its new address.

## Home

play-computer = Play the computer
two-players = Two players
play-online = Play a friend
play-online-rejoin = Your game is waiting
puzzles = Puzzles
learn = Learn
continue = Continue
unfinished-game = Unfinished game
resume-your-turn = Move { $number }, your turn
resume-turn = Move { $number }, { $side } to move
title-computer = Against level { $level }
title-watch = Level { $red } against { $black }
welcome-question = New to Xiangqi?
welcome-title = Learn by playing
welcome-detail = About 15 minutes
welcome-button = Lessons
welcome-next = Your next lesson
welcome-progress = { $done } of { $count } done
home-rating = Rating { $rating }
home-rating-provisional = Rating about { $rating }
home-next-game = Your next game
home-no-win = Your first win without help is waiting
home-best-win = Best win: level { $level }
home-today = Today
home-lesson = Lesson { $number } of { $count }
home-mistakes = { $count ->
    [one] One mistake to put right
    *[other] { $count } mistakes to put right
    }
home-mistakes-detail = From your own games
home-puzzles-detail = They get harder as you improve

## A new game

start = Start
level = Level
red-level = Red’s level
black-level = Black’s level
level-name = Level { $level }
level-beaten = Level { $level }, beaten
band-beginner = Beginner
band-casual = Casual
band-club = Club
band-master = Master
about-level-1 = Level 1 knows how the pieces move, and often leaves them to be taken.
about-level-2 = Level 2 grabs what it can, and overlooks many threats.
about-level-3 = Level 3 guards its pieces, but misses attacks from afar.
about-level-4 = Level 4 punishes a loose piece, and still falls for forks.
about-level-5 = Level 5 sees simple traps, and misses deep ones.
about-level-6 = Level 6 rarely gives anything away. You will need a plan.
about-level-7 = Level 7 calculates a few moves ahead, and sets traps of its own.
about-level-8 = Level 8 attacks well and defends stubbornly.
about-level-9 = Level 9 turns small advantages into wins.
about-level-10 = Level 10 calculates deeply, and seldom errs.
about-level-11 = Level 11 is close to the engine’s full strength.
about-level-12 = Level 12 holds nothing back. The longer it thinks, the stronger it is.
think-time = Thinking time for a move
you-play = You play
role-red = Red
role-random = Random
role-black = Black
role-watch = Watch
opponent = Opponent
opponent-computer = The computer
opponent-friend = A friend
match-strength = Match my strength
face-far-side = Sit face to face
face-far-side-detail = The far side’s pieces face their player
odds = Handicap
odds-from-computer = The computer gives you these odds, and the game is unrated.
odds-from-red = Red gives Black these odds.
clock = Clock
clock-detail = Each side’s time, and what every move adds. The clocks stop while the game is closed.
clock-control = { $minutes } min + { $seconds } s
clock-own = Or set your own
clock-use = Use this clock
dial-minutes = Time for each side
dial-increment = Added for each move
dial-less = { $name }: less
dial-more = { $name }: more
move-time = Limit for each move
move-time-detail = Whoever takes longer over one move loses, whatever is left on the clock.

## Settings

settings = Settings
pieces = Pieces
pieces-simplified = Simplified
pieces-traditional = Traditional
pieces-pictures = Pictures
board = Board
board-wood = Wood
board-jade = Jade
board-contrast = High contrast
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
text-size = Text size
language = Language
notation = Moves are written as
playing = Playing
sound = Sound
calls = Spoken calls
calls-detail = Check, capture and mate, if the device has a voice
haptics = Vibration
legal-points = Show where a piece can go
confirm-move = Confirm each move
confirm-move-detail = A second tap plays it
mark-hanging = Mark pieces in danger
mark-hanging-detail = Those that the opponent can win
blunder-check = Ask before a blunder
blunder-check-detail = And show the reply. A warning makes the game unrated
move-limit = Draw after so many moves with no capture
limit-fifty = 50 (Asian)
limit-sixty = 60 (Chinese)
from-next-game = This applies from the next game. One that has begun keeps its limit.
about = About
about-app = Xiangqi { $version }. Free software, with no ads and no account.
licences = Licences
rules = How games are ruled
rules-ending = Games follow the Asian rules, as the World Xiangqi Federation does. A side with no legal move loses, whether or not it is in check.
rules-check = When a position comes a third time, a side that checked with every move loses.
rules-chase = So does a side that chased one unprotected piece with every move, or a chariot with a horse or cannon. Generals and soldiers may chase, and an offer to exchange is no chase. Any other repetition is a draw.
rules-limit = The game is drawn after 50 moves each with no capture, counting at most ten checks, or when neither side has a piece that can cross the river.
rules-mainland = The Chinese Xiangqi Association is stricter: it also forbids endless mate threats, mixing checks with chases, and chasing several pieces in turn. Those are draws here. Its 60-move limit can be chosen in Settings.

## Notices

notice-saved = Saved.
notice-copied = Copied.
notice-nothing-pasted = There is no text to paste.
notice-failed = That did not work: { $cause }
notice-crashed = Xiangqi stopped unexpectedly last time. Your game is kept.
copy-report = Copy report
notice-damaged = { $file } is damaged. It has been kept as { $kept }.
notice-newer = { $file } is from a newer version of Xiangqi, and is left as it is. Update the app to use it.
notice-cannot-read = { $file } cannot be read ({ $cause }), and is left as it is.
notice-cannot-write = Cannot save: { $cause }. You can play on, and all is saved as soon as it can be.
cause-full = the storage is full
cause-read-only = the data folder is read-only
cause-in-use = another copy of Xiangqi is using the data folder
cause-no-folder = the data folder is missing
cause-other = the storage has failed
cause-cut-short = it is damaged or cut short
