## Grades

coach-grade-best = 最佳
coach-grade-good = 好棋
coach-grade-inaccuracy = 軟著
coach-grade-mistake = 錯著
coach-grade-blunder = 敗著
coach-verdict-best = { $move }是最佳著法
coach-verdict-good = { $move }是好棋
coach-verdict-inaccuracy = { $move }是軟著
coach-verdict-mistake = { $move }是錯著
coach-verdict-blunder = { $move }是敗著
coach-better = 應走：{ $move }
coach-accuracy = { $side }：準確率 { $percent }%
coach-turning-points = 轉折點：{ $moves }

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
deed-hanging = 白吃一{ $victim }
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
deed-mate-threat = 借叫殺{ $wins }
deed-check = 借將軍搶先，{ $wins }
deed-pursuit = 捉{ $victim }，{ $wins }
deed-combination = { $moves } 步之內{ $wins }
inroad-mate-threat = 叫殺
inroad-hollow-cannon = 架起空頭炮，{ $general }前無法補子
inroad-general-driven = 逼{ $general }離開原位
inroad-soldier-crosses = { $soldier }順利過河

spoils-free = 得{ $wins }
spoils-for = 以{ $gives }換{ $wins }
spoils-count =
    { $count ->
        [1] 一{ $piece }
        [2] 雙{ $piece }
        [3] 三{ $piece }
        [4] 四{ $piece }
       *[other] 五{ $piece }
    }
spoils-and = { $item }{ $rest }
spoils-comma = { $item }{ $rest }

lapse-walked = { $victim }走到這裡不安全，會被{ $by }吃掉。
lapse-ignored = { $victim }正被捉，這步棋沒有解圍，會被{ $by }吃掉。
lapse-unguarded = { $guard }一走開，{ $victim }就失去保護，會被{ $by }吃掉。
lapse-unguarded-pair = 這個{ $victim }一走開，另一個就失去保護，會被{ $by }吃掉。
lapse-in-all = { $sentence }{ $side }{ $wins }。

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
