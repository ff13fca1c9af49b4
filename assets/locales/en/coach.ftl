## Grades

coach-grade-best = Best
coach-grade-good = Good
coach-grade-inaccuracy = Inaccuracy
coach-grade-mistake = Mistake
coach-grade-blunder = Blunder
coach-grade-praised = Great move
coach-grade-losing = Losing move
coach-verdict-best = { $move } is the best move
coach-verdict-good = { $move } is sound
coach-verdict-inaccuracy = { $move } is inaccurate
coach-verdict-mistake = { $move } is a mistake
coach-verdict-blunder = { $move } is a blunder
coach-verdict-praised = { $move } is a great move
coach-verdict-losing = { $move } is the losing move
coach-better = Better: { $move }
coach-accuracy = { $side }: accuracy { $percent }%
coach-turning-points = Turning points: { $moves }
two-sentences = { $first } { $second }

## Which of several pieces

piece-on-file = { $piece } on file { $file }
piece-on-point = { $piece } on { $point }
piece-central = central { $piece }
piece-front = front { $piece }
piece-rear = rear { $piece }

## Sentences around a deed. $move does it, $steps of the same side’s moves after $first.

coach-moves =
    { $steps ->
        [0] { $move }
        [1] { $first } and then { $move }
       *[other] { $first } and later { $move }
    }
coach-allows = This allows { $moves }, which { $deed }.
coach-misses = This misses { $moves }, which { $deed }.
coach-solution =
    { $steps ->
        [0] { $move } { $deed }.
       *[other] { $first } prepares { $move }, which { $deed }.
    }
coach-ends = This ends the game. { $ruling }.
coach-ends-next = The reply ends the game. { $ruling }.

## What a move does. $wins is spoils or spoils-lost.

deed-mate =
    { $moves ->
        [1] is mate
       *[other] forces mate in { $moves }
    }
deed-named = { $deed } ({ $name })
deed-hanging = takes the { $victim } for nothing
deed-hanging-lost = takes the { $victim } for nothing
deed-capture = { $wins }
deed-fork = forks the { $other } and the { $victim }, and { $wins }
deed-fork-pair = forks two { $victim }s, and { $wins }
deed-fork-check = checks while attacking the { $victim }, and { $wins }
deed-pin = uses the pin of the { $victim } to the { $other }, and { $wins }
deed-skewer = skewers the { $other } and the { $victim } behind it, and { $wins }
deed-discovery = opens the { $other }’s attack on the { $victim }, and { $wins }
deed-discovery-check = opens a check from the { $other }, and { $wins }
deed-trap = leaves the { $victim } no safe point, and { $wins }
deed-undermining = takes the { $other } that guards the { $victim }, and { $wins }
deed-mate-threat = threatens mate, and so { $wins }
deed-check = gains time with a check, and { $wins }
deed-pursuit = goes after the { $victim }, and { $wins }
deed-combination = { $wins } within { $moves } moves
inroad-mate-threat = threatens mate
inroad-hollow-cannon = aims a cannon at the { $target } with nothing between: no piece can block that file
inroad-general-driven = drives the { $target } from home
inroad-soldier-crosses = brings a { $soldier } safely across the river
inroad-guard-taken = takes an { $kind } and breaks the guards
inroad-checks = keeps up the checks on the { $target }
inroad-horse-at-palace = brings a horse within reach of the palace
inroad-pin = pins the { $target }
inroad-central-cannon = posts a cannon on the central file, where it ties down two defenders
inroad-bottom-cannon = sinks a cannon to the { $target }’s back rank
inroad-soldier-at-palace = brings a { $soldier } up to the palace
inroad-chariot-invades = brings a chariot deep behind the lines
inroad-horse-crosses = brings a horse safely across the river
inroad-chase = gains time by attacking the { $target }

spoils =
    { $paid ->
        [0] wins { $wins }
       *[other] wins { $wins } for { $gives }
    }
spoils-lost =
    { $paid ->
        [0] wins { $wins }
       *[other] wins { $wins } for { $gives }
    }
spoils-count =
    { $count ->
        [1]
            { $kind ->
                [advisor] an { $piece }
                [elephant] an { $piece }
               *[other] a { $piece }
            }
        [2] two { $piece }s
       [3] three { $piece }s
       *[other] { $count } { $piece }s
    }
spoils-and = { $item } and { $rest }
spoils-comma = { $item }, { $rest }

lapse-walked = The { $victim } is not safe there: the { $by } takes it.
lapse-traded = A bad exchange: the { $by } takes the { $victim } in return.
lapse-ignored = The { $victim } was under attack, and still is: the { $by } takes it.
lapse-unguarded = The { $guard } was guarding the { $victim }, which the { $by } now takes.
lapse-unguarded-pair = One { $victim } was guarding the other, which the { $by } now takes.
lapse-in-all =
    { $paid ->
        [0] { $loser } loses { $wins }.
       *[other] { $loser } loses { $wins } for { $gives }.
    }

## Ideas that a move goes against. $move is the first of the line, and $reply the opponent’s.

flaw-drawn-ending = Best play now reaches an ending that is a known draw.
flaw-palace-horse = A horse in the centre of the palace blocks its own advisors, and is hard to bring out again.
flaw-trapped = After { $reply }, the { $piece } is shut in: it has no safe move.
flaw-early-general = The { $kind } leaves home too early. With so many attackers on the board, he is open to checks there.
flaw-broken-guards = The two { $kind }s were guarding each other, and now are not.
flaw-trade-behind = This trades the { $kind } for the { $other }. { $side } is behind, and trades help the side that is ahead.
flaw-trade-of-attacker = A bad exchange: the { $kind } was across the river, and goes for the { $other }, which was not.
flaw-trade = The exchange of the { $kind } for the { $other } suits { $opponent }.
flaw-retreat = The { $kind } retreats over the river, though it was safe where it stood.
flaw-horse-stuck = The horse in the centre of the palace still blocks the advisors. { $move } brings it out.
flaw-chariot-at-home = The { $piece } is still at home, and chariots should come out early. { $move } develops it.
flaw-horse-at-home = The { $piece } is still at home. { $move } develops it.
flaw-guards-apart = The defence needed closing up: { $move } makes the { $kind }s guard each other.
flaw-leaves-book = This leaves the book, which plays { $move } here.
flaw-unprevented = This lets { $opponent } play { $reply }, which { $move } would have prevented.
flaw-free-piece = This misses { $move }, which takes the unguarded { $target }.
swing-win-thrown-away = The win is thrown away.
swing-win-to-loss = A winning position has become a lost one.
swing-lead-to-loss = The better position has become a lost one.

## Praise

merit-only-win = No other move keeps a winning position.
merit-only-lead = No other move keeps the lead.
merit-only-defence = Every other move leaves a bad position.
merit-strongest = It is far stronger than any other move.

## Hints

hint-in-check = You are in check from the { $piece }. Take it, block it, or step away.
hint-threat = { $side } threatens { $moves }, which { $deed }.
hint-mate-ahead = You can force mate. Look at every check.
hint-gain-ahead = Nothing urgent is threatened, and there is something to win.
hint-no-threat = Nothing urgent is threatened. Which piece could do more?
hint-piece = Look at the { $piece }.
hint-resists = Best play leads to mate, and { $move } holds out longest.
hint-answers-check = { $move } is the best way out of check.
hint-stops-mate = { $move } stops the mate.
hint-sacrifices-to-survive = { $move } offers the { $piece }, to hold off the mate.
hint-sacrifices = { $move } gives up the { $piece }, and is still the strongest move.
hint-checks = { $move } gives check.
hint-saves = { $move } saves the { $piece }.
hint-takes = { $move } takes the { $piece }.
hint-threatens-mate = { $move } threatens mate.
hint-attacks = { $move } attacks the { $piece }.
hint-develops = { $move } brings the { $piece } into play.
hint-crosses-river = { $move } crosses the river, where a { $piece } can also move sideways.
hint-improves = { $move } is the engine’s choice here.

## Odds

coach-handicap-two-moves = Two moves
coach-handicap-three-moves = Three moves
coach-handicap-horse = One horse
coach-handicap-two-horses = Two horses
coach-handicap-chariot = A chariot

## The classic mates

mate-story = { $name }: { $how }
mate-name-stalemate = Stalemate
mate-how-stalemate = a side with no legal move loses, even out of check.
mate-name-throat-cut = Throat cut
mate-how-throat-cut = a chariot cuts out the central advisor and opens the palace.
mate-name-horse-cannon = Cannon behind horse
mate-how-horse-cannon = the cannon checks over the horse, which bars the side steps.
mate-name-chariot-between-cannons = Chariot and two cannons
mate-how-chariot-between-cannons = all three attack from one wing.
mate-name-double-cannons = Double cannons
mate-how-double-cannons = one cannon is the other’s screen, so blocking does not help.
mate-name-heaven-and-earth = Heaven and earth cannons
mate-how-heaven-and-earth = one cannon holds the centre file, and one the back rank.
mate-name-iron-bolt = Iron bolt
mate-how-iron-bolt = the central cannon pins the guards while the door is shut beside the general.
mate-name-smothered-palace = Smothered palace
mate-how-smothered-palace = the general’s own advisors wall him in, and one is the cannon’s screen.
mate-name-two-horses = Two horses at the spring
mate-how-two-horses = one horse checks while the other closes the way out.
mate-name-spring-horse = Spring-loaded horse
mate-how-spring-horse = the chariot steps off the horse’s leg and lets it check.
mate-name-elbow-horse = Elbow horse
mate-how-elbow-horse = the horse strikes into the palace from in front of the elephant’s home.
mate-name-octagonal-horse = Octagonal horse
mate-how-octagonal-horse = from the opposite corner, the horse bars both of the general’s steps.
mate-name-palace-corner-horse = Palace corner horse
mate-how-palace-corner-horse = the horse checks from a corner of the palace.
mate-name-angler-horse = Angler horse
mate-how-angler-horse = the horse covers the palace’s centre and corner while another piece closes in.
mate-name-side-tiger = Tiger at the side
mate-how-side-tiger = the horse holds the flank while the chariot checks.
mate-name-two-chariots = Two chariots
mate-how-two-chariots = one chariot checks while the other closes the way out.
mate-name-two-ghosts = Two ghosts at the door
mate-how-two-ghosts = two soldiers close in on the palace.
mate-name-facing-generals = Facing generals
mate-how-facing-generals = the generals may not face each other, so there is no way out.
mate-name-smothered = Smothered mate
mate-how-smothered = the general’s own pieces stand in his way.
mate-name-double-check = Double check
mate-how-double-check = two pieces check at once, and no move answers both.
