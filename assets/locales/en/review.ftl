## The summary

accuracy = accuracy
review-deeper = Looking deeper: move { $number } of { $count }
review-doubtful = Checking the doubtful moves
review-stopped = The deeper look is paused
review-pending = This graph is a first impression. The story and the key moments come after the deeper look.
review-nothing = There are no moves to review yet.
carry-on = Carry on
key-moments = Key moments
go-through-game = Go through the game
retry-mistakes =
    { $count ->
        [one] Try my mistake again
       *[other] Try my { $count } mistakes again
    }
next-mistake = Next mistake

## The story. $who and $other are a side’s name, or story-you.

story-you = you
story-opening = The opening was the { $opening }.
story-left-book = The opening was the { $opening }, and { $who } left the book at move { $number }.
story-slip = At move { $number } { $who } played { $move }, which { $gist }.
story-slip-unpunished = At move { $number } { $who } played { $move }, which { $gist }, but { $other } let the chance go.
story-clean = Neither side made a serious mistake.
story-decided = The game was decided at move { $number }, when { $who } played { $move }, which { $gist }.
story-turned = The game turned at move { $number }, when { $who } played { $move }, which { $gist }.
story-outplayed = { $who } stayed ahead from move { $number } to the end.
story-unrewarded = { $who } stood better when the game ended.
story-escaped = { $who } still had a winning position at move { $number }, but { $other } fought back.
story-level = The position was level at the end.
story-hanging =
    { $count ->
        [one] { $who } left { $pieces } hanging.
       *[other] { $who } left { $count } pieces hanging: { $pieces }.
    }

## What a move does, in the few words that follow its name

gist-allows-mate =
    { $moves ->
        [1] allows mate in one
       *[other] allows mate in { $moves }
    }
gist-misses-mate =
    { $moves ->
        [1] misses mate in one
       *[other] misses mate in { $moves }
    }
gist-loses =
    { $paid ->
        [0] loses { $wins }
       *[other] loses { $wins } for { $gives }
    }
gist-wins =
    { $paid ->
        [0] { $wins }
       *[other] { $wins } for { $gives }
    }
gist-allows =
    { $motif ->
        [fork] { $sum } to a fork
        [pin] { $sum } to a pin
        [skewer] { $sum } to a skewer
        [discovery] { $sum } to a discovered attack
        [trap] { $sum } to a trap
       *[other] { $sum }
    }
gist-misses =
    { $motif ->
        [fork] misses a fork that wins { $sum }
        [pin] misses a pin that wins { $sum }
        [skewer] misses a skewer that wins { $sum }
        [discovery] misses a discovered attack that wins { $sum }
        [trap] misses a trap that wins { $sum }
       *[other] misses the chance to win { $sum }
    }
gist-win-thrown-away = throws away the win
gist-lead-to-loss = turns a lead into a lost position
gist-gives-ground = gives ground
gist-draws = allows a draw
gist-forfeits = loses by the rules of repetition
gist-concedes = lets the opponent { $inroad }
gist-forgoes = misses the chance to { $inroad }
gist-mate-threat = threaten mate
gist-hollow-cannon = set up a hollow cannon
gist-guard-taken = take an { $kind }
gist-checks = attack with checks
gist-horse-at-palace = bring a horse to the palace
gist-pin = pin the { $kind }
gist-general-driven = drive the { $kind } out
gist-central-cannon = post a central cannon
gist-bottom-cannon = sink a cannon
gist-soldier-at-palace = bring a { $soldier } to the palace
gist-soldier-crosses = get a { $soldier } across the river
gist-chariot-invades = invade with a chariot
gist-horse-crosses = get a horse across the river
gist-chase = gain time against the { $kind }
gist-drawn-ending = leads to a drawn ending
gist-palace-horse = puts a horse in the centre of the palace
gist-trapped = lets the { $kind } be shut in
gist-early-general = moves the { $kind } too early
gist-broken-guards = parts the two { $kind }s
gist-trade-behind = trades pieces while behind
gist-trade-of-attacker = trades off an attacking { $kind }
gist-trade = makes a bad exchange
gist-retreat = retreats without need
gist-horse-stuck = leaves a horse in the centre of the palace
gist-chariot-at-home = leaves a chariot undeveloped
gist-horse-at-home = leaves a horse undeveloped
gist-guards-apart = leaves the { $kind }s apart
gist-leaves-book = leaves the book
gist-unprevented = fails to prevent { $reply }
gist-free-piece = misses an unguarded piece
gist-only-win = the only winning move
gist-only-lead = the only move that keeps the lead
gist-only-defence = the only defence
gist-strongest = far the strongest move
