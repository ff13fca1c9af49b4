## Grades

coach-grade-best = 最佳
coach-grade-good = 正常
coach-grade-inaccuracy = 軟著
coach-grade-mistake = 錯著
coach-grade-blunder = 漏著
coach-grade-praised = 好棋
coach-grade-losing = 敗著
coach-verdict-best = { $move }是最佳著法
coach-verdict-good = { $move }沒有問題
coach-verdict-inaccuracy = { $move }是軟著
coach-verdict-mistake = { $move }是錯著
coach-verdict-blunder = { $move }是漏著
coach-verdict-praised = { $move }是好棋
coach-verdict-losing = { $move }是敗著
coach-better = 應走：{ $move }
coach-accuracy = { $side }：準確率 { $percent }%
coach-turning-points = 轉折點：{ $moves }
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
piece-rear = 後{ $piece }

## Sentences around a deed

coach-moves =
    { $steps ->
        [0] { $move }
        [1] { $first }，再{ $move }
       *[other] { $first }，隨後{ $move }
    }
coach-allows = { $side }可走{ $moves }，{ $deed }。
coach-misses = 錯過了機會：{ $moves }，{ $deed }。
coach-solution = { $moves }，{ $deed }。
coach-ends = 這步棋使對局結束。{ $ruling }。
coach-ends-next = 對方再走一步，對局即告結束。{ $ruling }。

## What a move does

deed-mate =
    { $moves ->
        [1] 一步成殺
       *[other] { $moves } 步成殺
    }
deed-named = { $deed }（{ $name }）
deed-hanging = 白吃{ $victim }
deed-hanging-lost = 白吃{ $victim }，{ $wins }
deed-capture = { $wins }
deed-fork = 同時捉{ $other }和{ $victim }，{ $wins }
deed-fork-pair = 捉雙{ $victim }，{ $wins }
deed-fork-check = 將軍的同時捉{ $victim }，{ $wins }
deed-pin = 捉住被牽制的{ $victim }（身後是{ $other }），{ $wins }
deed-skewer = 串打{ $other }和{ $victim }，{ $wins }
deed-discovery = 閃擊，讓{ $other }捉{ $victim }，{ $wins }
deed-discovery-check = 借{ $other }抽將，{ $wins }
deed-trap = 困住{ $victim }，使其無處可逃，{ $wins }
deed-undermining = 先吃掉保護{ $victim }的{ $other }，{ $wins }
deed-mate-threat = 借叫殺搶先，{ $wins }
deed-check = 借將軍搶先，{ $wins }
deed-pursuit = 捉{ $victim }，{ $wins }
deed-combination = { $moves } 步之內{ $wins }
inroad-mate-threat = 叫殺
inroad-hollow-cannon = 架起空頭炮，{ $target }前無法補子
inroad-general-driven = 逼{ $target }離開原位
inroad-soldier-crosses = { $soldier }順利過河
inroad-guard-taken = 破{ $kind }，防線出現缺口
inroad-checks = 連續將軍，攻勢猛烈
inroad-horse-at-palace = 馬逼近九宮，威脅{ $target }
inroad-pin = 牽制住{ $target }
inroad-central-cannon = 炮鎮中路，拴住{ $target }前的兩個守子
inroad-bottom-cannon = 炮沉底線，瞄住{ $target }
inroad-soldier-at-palace = { $soldier }逼近九宮
inroad-chariot-invades = 車深入腹地
inroad-horse-crosses = 馬順利過河
inroad-chase = 捉{ $target }搶先

spoils =
    { $paid ->
        [0] 得{ $wins }
       *[other] 以{ $gives }換{ $wins }
    }
spoils-lost =
    { $paid ->
        [0] { $loser }丟{ $bare }
       *[other] { $loser }丟{ $bare }，只換回{ $gives }
    }
spoils-count =
    { $count ->
        [1] 一{ $piece }
        [2] 雙{ $piece }
        [3] 三{ $piece }
        [4] 四{ $piece }
        [5] 五{ $piece }
       *[other] { $count } { $piece }
    }
spoils-and = { $item }{ $rest }
spoils-comma = { $item }{ $rest }

lapse-walked = { $victim }走到這裡不安全，會被{ $by }吃掉。
lapse-traded = 兌子吃虧：{ $victim }會被{ $by }吃回。
lapse-ignored = { $victim }正被捉，這步棋沒有解圍，會被{ $by }吃掉。
lapse-unguarded = { $guard }一走開，{ $victim }就失去保護，會被{ $by }吃掉。
lapse-unguarded-pair = 這個{ $victim }一走開，另一個就失去保護，會被{ $by }吃掉。
lapse-in-all =
    { $paid ->
        [0] { $loser }丟{ $bare }。
       *[other] { $loser }丟{ $bare }，只換回{ $gives }。
    }

## Ideas that a move goes against. $move is the first of the line, and $reply the opponent’s.

flaw-drawn-ending = 正常走下去會進入例和殘局。
flaw-palace-horse = 窩心馬：馬堵在九宮中心，擋住了{ $advisor }的路，自己也不容易跳出來。
flaw-trapped = { $opponent }走{ $reply }之後，{ $piece }被困，沒有安全的去處。
flaw-early-general = 對方進攻子力還很多，{ $kind }過早離位，容易被將軍。
flaw-broken-guards = 雙{ $kind }原本相連，這步棋把它們拆散了。
flaw-trade-behind = 用{ $kind }兌{ $other }。{ $side }子力落後，兌子只對領先的一方有利。
flaw-trade-of-attacker = 兌子不划算：已經過河的{ $kind }，換了還沒過河的{ $other }。
flaw-trade = 用{ $kind }兌{ $other }，對{ $opponent }有利。
flaw-retreat = { $kind }本來沒有危險，卻退回己方，放鬆了壓力。
flaw-horse-stuck = 窩心馬還堵著{ $advisor }的路，應該先走{ $move }把它跳出來。
flaw-chariot-at-home = { $piece }還在原位。開局要儘快出車，{ $move }正是時候。
flaw-horse-at-home = { $piece }還在原位，應該先走{ $move }。
flaw-guards-apart = 防線需要鞏固：{ $move }，讓雙{ $kind }相連。
flaw-leaves-book = 這步棋脫離了棋譜，譜著是{ $move }。
flaw-unprevented = { $opponent }可以走{ $reply }了，而{ $move }本可以防住這一手。
flaw-free-piece = 錯過了機會：{ $move }，吃掉無根的{ $target }。
swing-win-thrown-away = 這步棋葬送了勝勢。
swing-win-to-loss = 這步棋把勝勢走成了敗勢。
swing-lead-to-loss = 這步棋把優勢走成了敗勢。

## Praise

merit-only-win = 只有這一步能保持勝勢。
merit-only-lead = 只有這一步能保持優勢。
merit-only-defence = 其他走法都會陷入劣勢。
merit-strongest = 這一步比其他走法都強得多。

## Hints

hint-in-check = { $piece }正在將軍。可以吃掉它、擋住它，或者避開。
hint-threat = { $side }下一步想走{ $moves }，{ $deed }。
hint-mate-ahead = 你有殺棋。把每一步將軍都想一想。
hint-gain-ahead = 對方沒有緊迫的威脅，而你有得子的機會。
hint-no-threat = 對方沒有緊迫的威脅。哪個棋子還能發揮更大作用？
hint-piece = 看看這個{ $piece }。
hint-resists = 對方已有殺棋，{ $move }能堅持得最久。
hint-answers-check = { $move }是最好的應將方法。
hint-stops-mate = { $move }，解殺。
hint-sacrifices-to-survive = { $move }，棄{ $piece }解殺。
hint-sacrifices = { $move }，棄{ $piece }，這是最強的走法。
hint-checks = { $move }，將軍。
hint-saves = { $move }，保住{ $piece }。
hint-takes = { $move }，吃{ $piece }。
hint-threatens-mate = { $move }，叫殺。
hint-attacks = { $move }，捉{ $piece }。
hint-develops = { $move }，出動{ $piece }。
hint-crosses-river = { $move }，{ $piece }過河後還能橫走。
hint-improves = 引擎推薦{ $move }。

## Odds

coach-handicap-two-moves = 讓二先
coach-handicap-three-moves = 讓三先
coach-handicap-horse = 讓單馬
coach-handicap-two-horses = 讓雙馬
coach-handicap-chariot = 讓一車

## The classic mates

mate-story = { $name }：{ $how }
mate-name-stalemate = 困斃
mate-how-stalemate = 雖未被將軍，但無子可動，同樣判負。
mate-name-throat-cut = 大刀剜心
mate-how-throat-cut = 車強吃中心士，打開九宮。
mate-name-horse-cannon = 馬後炮
mate-how-horse-cannon = 炮以馬為架將軍，馬封住兩側的退路。
mate-name-chariot-between-cannons = 夾車炮
mate-how-chariot-between-cannons = 車和雙炮集中在一側進攻。
mate-name-double-cannons = 重炮
mate-how-double-cannons = 前炮做後炮的炮架，墊子也無濟於事。
mate-name-heaven-and-earth = 天地炮
mate-how-heaven-and-earth = 一炮鎮中路，一炮沉底線。
mate-name-iron-bolt = 鐵門栓
mate-how-iron-bolt = 中炮拴住守子，車或兵封住將門。
mate-name-smothered-palace = 悶宮
mate-how-smothered-palace = 將帥被自己的士堵住，士又成了炮架。
mate-name-two-horses = 雙馬飲泉
mate-how-two-horses = 一馬將軍，一馬封住退路。
mate-name-spring-horse = 拔簧馬
mate-how-spring-horse = 車讓開馬腿，借馬將軍。
mate-name-elbow-horse = 臥槽馬
mate-how-elbow-horse = 馬跳到底象前一格，直逼九宮。
mate-name-octagonal-horse = 八角馬
mate-how-octagonal-horse = 馬與將帥成對角，使其寸步難行。
mate-name-palace-corner-horse = 掛角馬
mate-how-palace-corner-horse = 馬在士角將軍。
mate-name-angler-horse = 釣魚馬
mate-how-angler-horse = 馬控制宮心和底士位，配合車兵成殺。
mate-name-side-tiger = 側面虎
mate-how-side-tiger = 高釣馬控制側翼，車將軍成殺。
mate-name-two-chariots = 雙車錯
mate-how-two-chariots = 一車將軍，一車封住退路。
mate-name-two-ghosts = 二鬼拍門
mate-how-two-ghosts = 兩個兵卒逼近九宮，合力成殺。
mate-name-facing-generals = 白臉將
mate-how-facing-generals = 將帥不能照面，因此無路可逃。
mate-name-smothered = 悶殺
mate-how-smothered = 將帥的退路被自己的棋子堵住。
mate-name-double-check = 雙將
mate-how-double-check = 兩子同時將軍，無法兼顧。
