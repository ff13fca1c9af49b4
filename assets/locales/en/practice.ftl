## Shared

practice-daily = Today’s puzzle
practice-solve = Solve it
practice-solve-again = Solve again
practice-streak =
    { $days ->
        [0] A new one every day
        [1] 1 day in a row
       *[other] { $days } days in a row
    }
practice-rated = Puzzles at my level
practice-themes = By theme
practice-mistakes = My own mistakes
practice-mistakes-due = { $count } to put right
practice-mistakes-later =
    { $days ->
        [1] The next returns tomorrow
       *[other] The next returns in { $days } days
    }
practice-mistakes-none = Review a game, and its mistakes return here
practice-failed = Puzzles I missed
practice-failed-about = Each stays here until you solve it with no hint and no wrong move. The easiest come first.
practice-failed-none = You have put them all right.
practice-failed-more = And { $count } more after these.
practice-puzzle-rating = Puzzle rating
practice-endgames = Basic endgames
practice-rating = My rating
practice-your-rating = Rating { $rating }
practice-provisional-rating = Provisional { $rating }
practice-follow-arrow = Follow the arrow: { $move }.
practice-restart = Restart
practice-skip = Skip
practice-retry = Try again
practice-next = Next
practice-next-puzzle = Next puzzle
practice-finished = Done

## Puzzles

puzzle-goal-mate = { $side } mates in { $moves }
puzzle-goal-material = { $side } wins material
puzzle-goal-improve = { $side } can do better
puzzle-difficulty = Difficulty { $rating }
puzzle-rated = { $prompt } A hint makes it unrated.
puzzle-hinted = Difficulty { $rating } · unrated after a hint
puzzle-unrated = Difficulty { $rating } · only a first try is rated
puzzle-from-your-game = From a game of yours
puzzle-prompt-mate =
    { $moves ->
        [1] Find the move that wins at once.
       *[other] Force mate in { $moves } moves, whatever the defence.
    }
puzzle-prompt-material = Find the moves that win a piece.
puzzle-prompt-improve = You played { $move } here. Find a better move.
puzzle-judging = Let’s see…
puzzle-continues = Right. Keep going.
puzzle-slower = That wins too, but there is a quicker mate.
puzzle-wrong = Not that one
puzzle-answered = { $side } answers { $move }.
puzzle-solved = Solved
puzzle-theme-mate-in-one = Mate in 1
puzzle-theme-mate-in-two = Mate in 2
puzzle-theme-mate-in-three = Mate in 3
puzzle-theme-long-mate = Mate in 4 to 7
puzzle-theme-sacrifice = Sacrifices
puzzle-theme-fork = Forks
puzzle-theme-pin = Pins and skewers
puzzle-theme-discovery = Discoveries
puzzle-theme-trap = Trapped pieces
puzzle-theme-combination = Combinations

## The rating

rating-provisional = It moves in big steps until about ten games have settled it. For now, level { $level } is your match.
rating-settled = Level { $level } is your match.
rating-provisional-mark = Provisional
rating-explained = It counts games against the computer with no odds, hint or undo. A game moves it by 200 at most. The scale is this app’s own.
rating-history = History
stake-open = Rated, unless you undo or take a hint
stake-hint = Unrated: you took a hint
stake-undo = Unrated: you took a move back
stake-warning = Unrated: the coach warned you
stake-level-changed = Unrated: the level was changed
stake-odds = Unrated: a game at odds
stake-set-position = Unrated: from a set position
stake-too-short = Unrated: it had hardly begun
stake-already-counted = Unrated: its first result counted
stake-unknown = Unrated
rating-joint-history = When games and puzzles shared a rating
rating-games = Games
rating-puzzles = Puzzles
rating-puzzles-provisional = It moves in big steps until about ten puzzles have settled it.
rating-puzzles-settled = Your puzzles, and today’s, are chosen by it.
rating-puzzles-explained = It counts your first try at each puzzle, unless you take a hint. A puzzle moves it by 60 at most.
match-strength-on = The computer plays at your rating, { $rating }
match-strength-off = An equal opponent, between levels if need be
experience = How much have you played?
experience-detail = For opponents and puzzles that suit you
experience-why = It sets your first opponents and puzzles. Your results soon take over.
experience-new = I’m new
experience-new-detail = Still learning how the pieces move
experience-occasional = Now and then
experience-occasional-detail = I know the rules, and have played a little
experience-regular = Often
experience-regular-detail = With friends or online, and I know some openings
experience-club = Seriously
experience-club-detail = In a club or in tournaments
rating-game = Game against level { $level }
rating-days-ago =
    { $days ->
        [0] Today
        [1] Yesterday
       *[other] { $days } days ago
    }

## Lessons

lesson-introduction = From the first move to your first game, in about fifteen minutes.
lesson-pieces = Don’t read Chinese? Play with pictures.
lesson-characters = Characters
lesson-begin = Begin
lesson-continue = Continue
lesson-next = Next: { $lesson }
lesson-first-game = Play your first game
lesson-your-move = Your move. You play Red.
lesson-collect =
    { $count ->
        [1] Take the ringed piece. Black will wait.
       *[other] Take the { $count } ringed pieces. Black will wait.
    }
lesson-done = Well done
lesson-stranded = From there you can’t reach it any more.
lesson-no-check = That doesn’t attack the general.
lesson-no-mate = Black still has a way out.
lesson-other-move = That is legal, but it isn’t the move that this step asks for.
lesson-mirrored = That is as good on the left. The lesson goes on with the right.
lesson-skipped = { $count ->
    [one] The step that you skipped is still to do.
    *[other] The { $count } steps that you skipped are still to do.
    }
lesson-misread = That move is written { $move }.
lesson-follow-arrow = Follow the arrow.
lesson-board = The board
lesson-board-1 = Pieces stand where the lines cross. You win by trapping the enemy general, at the middle of the far edge. Tap any red piece, then a point where it can go.
lesson-chariot = The chariot
lesson-chariot-1 = The chariot is the strongest piece. It goes any distance along a line, and captures by landing on an enemy.
lesson-chariot-2 = It can’t jump. Your own soldier is in the way, so go round.
lesson-cannon = The cannon
lesson-cannon-1 = The cannon moves like a chariot, but captures only by jumping exactly one piece of either colour: its screen. Fire over your horse.
lesson-cannon-2 = No screen, no capture. First bring the cannon behind your soldier, then fire.
lesson-horse = The horse
lesson-horse-1 = The horse goes one step along a line, then one step diagonally outwards.
lesson-horse-2 = It can’t jump: a piece on that first step blocks its leg. Move your cannon out of the way, then capture.
lesson-soldier = The soldier
lesson-soldier-1 = The soldier moves and captures one step forward. Across the river it may also step sideways. It never goes back.
lesson-elephant = The elephant
lesson-elephant-1 = The elephant goes exactly two steps diagonally. It is a defender, and never crosses the river.
lesson-elephant-2 = A piece halfway blocks the elephant’s eye. Only one of your elephants can capture here.
lesson-advisor = The advisor
lesson-advisor-1 = The nine points marked with an X are the palace. An advisor moves one step diagonally, and never leaves it.
lesson-general = The general
lesson-general-1 = The general stays in the palace too. He moves one step along a line, and can capture like any piece.
lesson-check = Check
lesson-check-1 = An attack on the general is called check. Give check with your chariot.
lesson-check-2 = A check must be answered at once. Step out of the chariot’s line.
lesson-check-3 = You can also take the attacker, or block it. Put a piece in the way.
lesson-check-4 = This cannon checks over your own horse. Take its screen away, or put a second piece between.
lesson-facing = Facing generals
lesson-facing-1 = The two generals may never face each other with nothing between. So your horse is stuck until your general steps aside.
lesson-mate = Winning
lesson-mate-1 = A check with no answer is checkmate, and wins. Your general already bars the middle file. Finish with the chariot.
lesson-mate-2 = A side with no legal move loses too, even when not in check. Move your soldier so that Black can’t move.
lesson-classics = Five classic mates
lesson-classics-1 = One cannon can be the screen for another. Mate in one.
lesson-classics-2 = Your horse covers both points beside the general, and makes a fine screen. Mate in one.
lesson-classics-3 = The general’s own advisors are in his way. Use one as a screen. Mate in one.
lesson-classics-4 = Your chariot stops the general from stepping forward. Check with the horse.
lesson-classics-5 = Two chariots take turns: one holds a rank while the other checks on the next. Mate in two.
lesson-value = What pieces are worth
lesson-value-1 = Count a chariot as 9, a cannon or horse as 4, an advisor or elephant as 2, and a soldier as 1. Take the piece that costs you nothing.
lesson-notation = Reading moves
lesson-notation-1 = Each side numbers the files from its right. { $move } is the cannon ({ $piece }) on file { $from } going sideways ({ $way }) to file { $to }. Play it.
lesson-notation-2 = { $piece } is the chariot, and “{ $way }” is forward. Along a file, the last number counts the steps. Play { $move }.
lesson-notation-3 = { $piece } is the horse, and “{ $way }” is back. For a piece that moves diagonally, the last number is its new file. Play { $move }.
lesson-coordinates = Files are a to i from Red’s left, and ranks 0 to 9 from Red’s side. { $move } goes from { $from } to { $to }. Play it.
lesson-opening = Your first moves
lesson-opening-1 = The most popular start aims at the centre. Slide your right cannon to the middle file.
lesson-opening-2 = Black’s horse now guards the middle soldier. Do the same: bring your right horse up, towards the centre.
lesson-opening-3 = Bring a chariot out early. Step the right one onto the file that your horse has left. Then you are ready to play.

## Endgames

drill-introduction = The computer plays these perfectly, and tells you the moment that a result slips away.
drill-to-win = Win
drill-to-hold = Hold the draw
drill-open-win =
    { $moves ->
        [1] You can win with one more move.
       *[other] With best play you win in { $moves } moves.
    }
drill-open-hold =
    { $moves ->
        [1] Hold on for one more move.
       *[other] Hold on for { $moves } more moves.
    }
drill-achieved-win = Won
drill-achieved-hold = You held the draw
drill-spoilt-win = That lets the win slip: Black can now hold.
drill-spoilt-hold = After that move, Black can force a win.
drill-would-repeat = That leads to a third repetition, and spoils the result. Find another move, or start again.
drill-repeated = You have been here before. A third time is a draw.
drill-soldier = Soldier against general
drill-soldier-how = Hold a file with your general, and take away the last point with the soldier. Keep it off the back rank.
drill-horse = Horse against general
drill-horse-how = You need no checkmate: leaving Black without a move wins. Your general does half the work.
drill-chariot-advisors = Chariot against two advisors
drill-chariot-advisors-how = Pin an advisor with your general, then attack it with the chariot.
drill-chariot-elephants = Chariot against two elephants
drill-chariot-elephants-how = Block an elephant’s eye or pin it, so that the two no longer guard each other.
drill-chariot-horse = Chariot against horse
drill-chariot-horse-how = Pin the horse, or attack it and the general at once.
drill-two-soldiers = Two soldiers against two advisors
drill-two-soldiers-how = Close in from both sides, with your general behind one. A soldier never goes back, so don’t hurry.
drill-cannon-advisor = Cannon and advisor against two advisors
drill-cannon-advisor-how = Keep the cannon at home, where your advisor can be its screen.
drill-chariot-three-guards = Chariot against three guards
drill-chariot-three-guards-how = The lone advisor has no partner. Win it first, with your general’s help.
drill-horse-advisor = Horse against advisor
drill-horse-advisor-how = The classic study. Tie the general down with the horse, and wait with your own general until the advisor must move.
drill-hold-soldier = Advisor against soldier
drill-hold-soldier-how = Keep the advisor safe, and always keep a move in hand.
drill-hold-horse = Elephant against horse
drill-hold-horse-how = Keep the general and the elephant on opposite sides, so that the horse can’t attack both.
drill-hold-chariot = All four guards against chariot
drill-hold-chariot-how = Keep the guards linked in the centre, and wait with the moves that break nothing.
