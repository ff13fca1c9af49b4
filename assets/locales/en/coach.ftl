## Grades

coach-grade-best = Best
coach-grade-good = Good
coach-grade-inaccuracy = Inaccuracy
coach-grade-mistake = Mistake
coach-grade-blunder = Blunder
coach-verdict-best = { $move } is the best move
coach-verdict-good = { $move } is a good move
coach-verdict-inaccuracy = { $move } is inaccurate
coach-verdict-mistake = { $move } is a mistake
coach-verdict-blunder = { $move } is a blunder
coach-better = Better: { $move }
coach-accuracy = { $side }: accuracy { $percent }%
coach-turning-points = Turning points: { $moves }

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

## What a move does. $wins is one of the two spoils messages.

deed-mate =
    { $moves ->
        [1] is mate
       *[other] forces mate in { $moves }
    }
deed-named = { $deed } ({ $name })
deed-hanging = takes the { $victim } for nothing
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
inroad-hollow-cannon = aims a cannon at the { $general } with nothing between: no piece can block that file
inroad-general-driven = drives the { $general } from home
inroad-soldier-crosses = brings a { $soldier } safely across the river

spoils-free = wins { $wins }
spoils-for = wins { $wins } for { $gives }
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
lapse-ignored = The { $victim } was under attack, and still is: the { $by } takes it.
lapse-unguarded = The { $guard } was guarding the { $victim }, which the { $by } now takes.
lapse-unguarded-pair = One { $victim } was guarding the other, which the { $by } now takes.
lapse-in-all = { $sentence } { $side } { $wins }.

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
