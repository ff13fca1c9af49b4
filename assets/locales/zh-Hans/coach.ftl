## Grades

coach-grade-best = 最佳
coach-grade-good = 正常
coach-grade-inaccuracy = 软着
coach-grade-mistake = 错着
coach-grade-blunder = 漏着
coach-grade-praised = 好棋
coach-grade-losing = 败着
coach-verdict-best = { $move }是最佳着法
coach-verdict-good = { $move }没有问题
coach-verdict-inaccuracy = { $move }是软着
coach-verdict-mistake = { $move }是错着
coach-verdict-blunder = { $move }是漏着
coach-verdict-praised = { $move }是好棋
coach-verdict-losing = { $move }是败着
coach-better = 应走：{ $move }
coach-accuracy = { $side }：准确率 { $percent }%
coach-turning-points = 转折点：{ $moves }
two-sentences = { $first }{ $second }

## Which of several pieces

piece-on-file =
    { $side ->
        [red]
            { $file ->
                [1] 一路{ $piece }
                [2] 二路{ $piece }
                [3] 三路{ $piece }
                [4] 四路{ $piece }
                [5] 五路{ $piece }
                [6] 六路{ $piece }
                [7] 七路{ $piece }
                [8] 八路{ $piece }
               *[9] 九路{ $piece }
            }
       *[black] { $file }路{ $piece }
    }
piece-on-point = { $point } 的{ $piece }
piece-central = 中{ $piece }
piece-front = 前{ $piece }
piece-rear = 后{ $piece }

## Sentences around a deed

coach-moves =
    { $steps ->
        [0] { $move }
        [1] { $first }，再{ $move }
       *[other] { $first }，随后{ $move }
    }
coach-allows = { $side }可走{ $moves }，{ $deed }。
coach-misses = 错过了机会：{ $moves }，{ $deed }。
coach-solution = { $moves }，{ $deed }。
coach-ends = 这步棋使对局结束。{ $ruling }。
coach-ends-next = 对方再走一步，对局即告结束。{ $ruling }。

## What a move does

deed-mate =
    { $moves ->
        [1] 一步成杀
       *[other] { $moves } 步成杀
    }
deed-named = { $deed }（{ $name }）
deed-hanging = 白吃{ $victim }
deed-hanging-lost = 白吃{ $victim }，{ $wins }
deed-capture = { $wins }
deed-fork = 同时捉{ $other }和{ $victim }，{ $wins }
deed-fork-pair = 捉双{ $victim }，{ $wins }
deed-fork-check = 将军的同时捉{ $victim }，{ $wins }
deed-pin = 捉住被牵制的{ $victim }（身后是{ $other }），{ $wins }
deed-skewer = 串打{ $other }和{ $victim }，{ $wins }
deed-discovery = 闪击，让{ $other }捉{ $victim }，{ $wins }
deed-discovery-check = 借{ $other }抽将，{ $wins }
deed-trap = 困住{ $victim }，使其无处可逃，{ $wins }
deed-undermining = 先吃掉保护{ $victim }的{ $other }，{ $wins }
deed-mate-threat = 借叫杀抢先，{ $wins }
deed-check = 借将军抢先，{ $wins }
deed-pursuit = 捉{ $victim }，{ $wins }
deed-combination = { $moves } 步之内{ $wins }
inroad-mate-threat = 叫杀
inroad-hollow-cannon = 架起空头炮，{ $target }前无法补子
inroad-general-driven = 逼{ $target }离开原位
inroad-soldier-crosses = { $soldier }顺利过河
inroad-guard-taken = 破{ $kind }，防线出现缺口
inroad-checks = 连续将军，攻势猛烈
inroad-horse-at-palace = 马逼近九宫，威胁{ $target }
inroad-pin = 牵制住{ $target }
inroad-central-cannon = 炮镇中路，拴住{ $target }前的两个守子
inroad-bottom-cannon = 炮沉底线，瞄住{ $target }
inroad-soldier-at-palace = { $soldier }逼近九宫
inroad-chariot-invades = 车深入腹地
inroad-horse-crosses = 马顺利过河
inroad-chase = 捉{ $target }抢先

spoils =
    { $paid ->
        [0] 得{ $wins }
       *[other] 以{ $gives }换{ $wins }
    }
spoils-lost =
    { $paid ->
        [0] { $loser }丢{ $bare }
       *[other] { $loser }丢{ $bare }，只换回{ $gives }
    }
spoils-count =
    { $count ->
        [1] 一{ $piece }
        [2] 双{ $piece }
        [3] 三{ $piece }
        [4] 四{ $piece }
        [5] 五{ $piece }
       *[other] { $count } { $piece }
    }
spoils-and = { $item }{ $rest }
spoils-comma = { $item }{ $rest }

lapse-walked = { $victim }走到这里不安全，会被{ $by }吃掉。
lapse-traded = 兑子吃亏：{ $victim }会被{ $by }吃回。
lapse-ignored = { $victim }正被捉，这步棋没有解围，会被{ $by }吃掉。
lapse-unguarded = { $guard }一走开，{ $victim }就失去保护，会被{ $by }吃掉。
lapse-unguarded-pair = 这个{ $victim }一走开，另一个就失去保护，会被{ $by }吃掉。
lapse-in-all =
    { $paid ->
        [0] { $loser }丢{ $bare }。
       *[other] { $loser }丢{ $bare }，只换回{ $gives }。
    }

## Ideas that a move goes against. $move is the first of the line, and $reply the opponent’s.

flaw-drawn-ending = 正常走下去会进入例和残局。
flaw-palace-horse = 窝心马：马堵在九宫中心，挡住了{ $advisor }的路，自己也不容易跳出来。
flaw-trapped = { $opponent }走{ $reply }之后，{ $piece }被困，没有安全的去处。
flaw-early-general = 对方进攻子力还很多，{ $kind }过早离位，容易被将军。
flaw-broken-guards = 双{ $kind }原本相连，这步棋把它们拆散了。
flaw-trade-behind = 用{ $kind }兑{ $other }。{ $side }子力落后，兑子只对领先的一方有利。
flaw-trade-of-attacker = 兑子不划算：已经过河的{ $kind }，换了还没过河的{ $other }。
flaw-trade = 用{ $kind }兑{ $other }，对{ $opponent }有利。
flaw-retreat = { $kind }本来没有危险，却退回己方，放松了压力。
flaw-horse-stuck = 窝心马还堵着{ $advisor }的路，应该先走{ $move }把它跳出来。
flaw-chariot-at-home = { $piece }还在原位。开局要尽快出车，{ $move }正是时候。
flaw-horse-at-home = { $piece }还在原位，应该先走{ $move }。
flaw-guards-apart = 防线需要巩固：{ $move }，让双{ $kind }相连。
flaw-leaves-book = 这步棋脱离了棋谱，谱着是{ $move }。
flaw-unprevented = { $opponent }可以走{ $reply }了，而{ $move }本可以防住这一手。
flaw-free-piece = 错过了机会：{ $move }，吃掉无根的{ $target }。
swing-win-thrown-away = 这步棋葬送了胜势。
swing-win-to-loss = 这步棋把胜势走成了败势。
swing-lead-to-loss = 这步棋把优势走成了败势。

## Praise

merit-only-win = 只有这一步能保持胜势。
merit-only-lead = 只有这一步能保持优势。
merit-only-defence = 其他走法都会陷入劣势。
merit-strongest = 这一步比其他走法都强得多。

## Hints

hint-in-check = { $piece }正在将军。可以吃掉它、挡住它，或者避开。
hint-threat = { $side }下一步想走{ $moves }，{ $deed }。
hint-mate-ahead = 你有杀棋。把每一步将军都想一想。
hint-gain-ahead = 对方没有紧迫的威胁，而你有得子的机会。
hint-no-threat = 对方没有紧迫的威胁。哪个棋子还能发挥更大作用？
hint-piece = 看看这个{ $piece }。
hint-resists = 对方已有杀棋，{ $move }能坚持得最久。
hint-answers-check = { $move }是最好的应将方法。
hint-stops-mate = { $move }，解杀。
hint-sacrifices-to-survive = { $move }，弃{ $piece }解杀。
hint-sacrifices = { $move }，弃{ $piece }，这是最强的走法。
hint-checks = { $move }，将军。
hint-saves = { $move }，保住{ $piece }。
hint-takes = { $move }，吃{ $piece }。
hint-threatens-mate = { $move }，叫杀。
hint-attacks = { $move }，捉{ $piece }。
hint-develops = { $move }，出动{ $piece }。
hint-crosses-river = { $move }，{ $piece }过河后还能横走。
hint-improves = 引擎推荐{ $move }。

## Odds

coach-handicap-two-moves = 让二先
coach-handicap-three-moves = 让三先
coach-handicap-horse = 让单马
coach-handicap-two-horses = 让双马
coach-handicap-chariot = 让一车

## The classic mates

mate-story = { $name }：{ $how }
mate-name-stalemate = 困毙
mate-how-stalemate = 虽未被将军，但无子可动，同样判负。
mate-name-throat-cut = 大刀剜心
mate-how-throat-cut = 车强吃中心士，打开九宫。
mate-name-horse-cannon = 马后炮
mate-how-horse-cannon = 炮以马为架将军，马封住两侧的退路。
mate-name-chariot-between-cannons = 夹车炮
mate-how-chariot-between-cannons = 车和双炮集中在一侧进攻。
mate-name-double-cannons = 重炮
mate-how-double-cannons = 前炮做后炮的炮架，垫子也无济于事。
mate-name-heaven-and-earth = 天地炮
mate-how-heaven-and-earth = 一炮镇中路，一炮沉底线。
mate-name-iron-bolt = 铁门栓
mate-how-iron-bolt = 中炮拴住守子，车或兵封住将门。
mate-name-smothered-palace = 闷宫
mate-how-smothered-palace = 将帅被自己的士堵住，士又成了炮架。
mate-name-two-horses = 双马饮泉
mate-how-two-horses = 一马将军，一马封住退路。
mate-name-spring-horse = 拔簧马
mate-how-spring-horse = 车让开马腿，借马将军。
mate-name-elbow-horse = 卧槽马
mate-how-elbow-horse = 马跳到底象前一格，直逼九宫。
mate-name-octagonal-horse = 八角马
mate-how-octagonal-horse = 马与将帅成对角，使其寸步难行。
mate-name-palace-corner-horse = 挂角马
mate-how-palace-corner-horse = 马在士角将军。
mate-name-angler-horse = 钓鱼马
mate-how-angler-horse = 马控制宫心和底士位，配合车兵成杀。
mate-name-side-tiger = 侧面虎
mate-how-side-tiger = 高钓马控制侧翼，车将军成杀。
mate-name-two-chariots = 双车错
mate-how-two-chariots = 一车将军，一车封住退路。
mate-name-two-ghosts = 二鬼拍门
mate-how-two-ghosts = 两个兵卒逼近九宫，合力成杀。
mate-name-facing-generals = 白脸将
mate-how-facing-generals = 将帅不能照面，因此无路可逃。
mate-name-smothered = 闷杀
mate-how-smothered = 将帅的退路被自己的棋子堵住。
mate-name-double-check = 双将
mate-how-double-check = 两子同时将军，无法兼顾。
