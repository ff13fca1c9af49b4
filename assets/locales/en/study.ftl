## The explorer

explorer = Opening explorer
tab-masters = Masters
tab-library = My games
tab-engine = Engine
explorer-legend = Red · draw · Black, %
explorer-results = Red wins { $red }%, drawn { $draws }%, Black wins { $black }%
explorer-no-masters = Too few masters’ games reached this position. The engine can take it from here.
explorer-no-games = None of these games reached this position.
explorer-games = Games
explorer-restart = Back to the start
explorer-credit = About these figures
explorer-how = Each move has its number of games, and the shares that Red won, drew and lost. Other orders of moves and mirror images count together. A position needs three games to be here.
explorer-source = Counted from 27,761 masters’ games in the Chinese Chess Practical Dataset, by Yu-Han Tseng and Bo-Nian Chen, under CC BY 4.0. To have the games themselves, import the ZIP of github.com/Yvonne761/Chinese-Chess-Practical-Dataset.
explorer-scope = Which games
scope-all = All games and collections
scope-played = Games that I played
scope-played-as = My games as { $side }
library-indexing = Indexing your games…

## Analysis

analysis-depth = Depth { $depth }
analysis-running = Still thinking…
analysis-finished = Finished
analysis-without = Without { $moves }
analysis-stop = Stop the engine
analysis-lines = Lines to show
analysis-lines-detail = With fewer lines, the engine looks deeper in the same time.
what-else = What else?
all-moves = All moves

## The repertoire

repertoire = My repertoire
prepare = Add to my repertoire
prepare-short = Learn it
prepare-help = A line is the moves that lead to the board. Choose the side that you play in it.
prepare-line = This line, as { $side }
prepare-all = Every line of this record, as { $side }
prepared-already = In your repertoire
notice-prepared =
    { $count ->
        [0] It is in your repertoire already.
        [one] Added to your repertoire.
       *[other] { $count } lines were added to your repertoire.
    }
repertoire-empty = No lines yet
repertoire-help = Add the lines that you want to play from the explorer or from a record, and drill them here until you know them.
repertoire-count = Moves to know: { $count }. Due today: { $due }.
add-lines = Add lines
remove-line = Remove this line
unnamed-opening = An unusual opening
line-due =
    { $days ->
        [0] Due today
        [1] Due tomorrow
       *[other] Due in { $days } days
    }
home-lines =
    { $count ->
        [one] One opening move to recall
       *[other] { $count } opening moves to recall
    }
begin-drill = Drill
lines-due = { $count } due
next-line = Next line
explore = Open in the explorer
line-your-move = Play your move for { $side }.
line-right = That is your move.
line-opponent-begins = Red begins.
line-other = That is one of your moves too, but another is due here. Play that one.
line-wrong = Your line has { $move } here, not { $tried }. Play it to go on.
line-answer = Your line has { $move } here. Play it to go on.
line-over =
    { $count ->
        [0] You know this line.
        [one] One move had to be shown.
       *[other] { $count } moves had to be shown.
    }
line-next-day =
    { $days ->
        [0] More is due today.
        [1] That is all until tomorrow.
       *[other] That is all for { $days } days.
    }
left-by-you = You left your repertoire at move { $number } with { $played }. Your line has { $prepared }.
left-by-opponent = Your opponent left your repertoire at move { $number } with { $played }.
left-at-end = You followed your repertoire to its end, before { $played } at move { $number }.

## Guess the move

guess = Guess the move
guess-switch = Other side
guess-points = { $points } of { $most } points
guess-asked = What does { $side } play next?
guess-same = The same move.
guess-better = Better than the game.
guess-as-good = Just as good.
guess-playable = Playable.
guess-doubtful = Doubtful.
guess-poor = A mistake.
guess-compared = Yours: { $guess } ({ $ours }). The game: { $played } ({ $theirs }).
guess-score = You scored { $percent }%.
guess-over = The game is over. You found { $matches } of { $count } moves.

## Entering a game

enter-game = Enter a game
enter-more = Enter or correct moves
enter-help = Make both sides’ moves. To correct one, go back and make it again.
take-back = Delete last
type-moves = Type moves
add-moves = Add them
typed-help = One move or a whole game, in any notation, such as { $example }.
typed-count =
    { $count ->
        [one] 1 move is read.
       *[other] { $count } moves are read.
    }
typed-fault = Move { $number }, { $side }, “{ $text }”: { $why }
notice-corrected =
    { $count ->
        [0] The move is corrected.
        [one] Corrected. 1 later move no longer fits.
       *[other] Corrected. { $count } later moves no longer fit.
    }
edit-details = Edit players and result
score = Result
score-red = Red won
score-draw = Draw
score-black = Black won
score-none = None
played-side = I played
played-neither = Neither

## Filtering the list

filter = Filter
filter-any = Any
filter-position = Position
filter-position-detail = Play to it, then tap Games
filter-this-position = This position
filter-side = Side
filter-side-detail = Your own, or that of a player whom you search for.
filter-as = As { $side }
filter-remove = Remove the filter: { $name }
filter-done =
    { $count ->
        [0] No game matches
        [one] Show 1 game
       *[other] Show { $count } games
    }

## Where I go wrong

habits = Where I go wrong
habits-too-few = Too few games to tell
habits-too-few-detail = It takes { $fewest } finished games of your own, and you have { $count }. A game that you enter counts once you say which side you played.
habits-too-few-reviews = Too few games are reviewed to tell where you go wrong: it takes { $fewest }.
habits-basis = From { $count } games, { $reviewed } of them reviewed.
habits-no-pattern = No weakness stands out so far.
habits-commonest = Your commonest mistake: { $name }.
habits-weakest = Your weakest phase: { $name }.
habits-review =
    { $count ->
        [one] Review 1 more game
       *[other] Review { $count } more games
    }
habits-reviewing = Game { $number } of { $count }
habits-mistakes = Kinds of mistake
habits-by-phase = Accuracy by phase
habits-over-time = Accuracy over time
habits-trend = Your last { $count } reviewed games. The latest { $latest } average { $percent }%.
habits-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
habits-by-level = Results by level
habits-by-side = Results by side
habits-by-opening = Results by opening
habits-people = Against people
habits-form = { $won } won · { $drawn } drawn · { $lost } lost
habits-practise =
    { $count ->
        [one] Practise this position
       *[other] Practise { $count } positions
    }
habits-puzzles = Puzzles of this kind
phase-opening = Opening
phase-middlegame = Middlegame
phase-endgame = Endgame
failing-hangs = Leaving a piece to be taken
failing-hangs-advice = Before you move, look at what can take the piece where it lands, and at what it stops guarding.
failing-tactic = Walking into a tactic
failing-tactic-advice = Before you move, try each check, capture and double attack that your opponent would have.
failing-mated = Overlooking a mate against you
failing-mated-advice = When pieces gather near your palace, count your general’s ways out at every move.
failing-material = Missing a piece to win
failing-material-advice = After each of your opponent’s moves, ask what it has left unguarded.
failing-mate = Missing a mate
failing-mate-advice = Look through all your checks first, even those that give up a piece.
failing-development = Slow development
failing-development-advice = Bring out your chariots and horses before you move a piece twice.
failing-defence = Loosening your defence
failing-defence-advice = Keep your advisors and elephants linked, and your general at home.
failing-trade = The wrong trade
failing-trade-advice = Trade when you are ahead, and keep the pieces that attack.
failing-ground = Giving up the initiative
failing-ground-advice = Ask which piece could stand better, for your opponent as well as for you.
failing-rule = Repeating moves
failing-rule-advice = Endless checks or chases lose, and other repetitions draw. Change your move in time.
failing-other = Other mistakes
failing-other-advice = The review found a much better move here, but no simple reason.
