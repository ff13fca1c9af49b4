## Shared

practice-daily = 今日一题
practice-solve = 开始解题
practice-solve-again = 再做一遍
practice-streak =
    { $days ->
        [0] 每天一道新题
       *[other] 已连续 { $days } 天
    }
practice-rated = 按我的水平出题
practice-themes = 按主题练习
practice-mistakes = 我的错题
practice-mistakes-due = { $count } 题待复习
practice-mistakes-later =
    { $days ->
        [1] 明天再复习
       *[other] { $days } 天后再复习
    }
practice-mistakes-none = 复盘之后，走错的局面会出现在这里
practice-failed = 没做对的题
practice-failed-about = 不看提示、一次做对之后，题目就会从这里移除。由易到难排列。
practice-failed-none = 全部都做对了。
practice-failed-more = 后面还有 { $count } 题。
practice-puzzle-rating = 做题等级分
practice-endgames = 实用残局
practice-rating = 我的等级分
practice-your-rating = 等级分 { $rating }
practice-provisional-rating = 暂定 { $rating } 分
practice-follow-arrow = 按箭头走：{ $move }。
practice-restart = 重来
practice-skip = 跳过
practice-retry = 再试一次
practice-next = 继续
practice-next-puzzle = 下一题
practice-finished = 已完成

## Puzzles

puzzle-goal-mate = { $side }先走，{ $moves } 步杀
puzzle-goal-material = { $side }先走，得子
puzzle-goal-improve = { $side }有更好的走法
puzzle-difficulty = 难度 { $rating }
puzzle-rated = { $prompt }看提示就不计分。
puzzle-hinted = 难度 { $rating } · 看了提示，不计分
puzzle-unrated = 难度 { $rating } · 重做不计分
puzzle-from-your-game = 出自你的对局
puzzle-prompt-mate =
    { $moves ->
        [1] 找出一步制胜的着法。
       *[other] 无论对方怎样应，都要在 { $moves } 步内成杀。
    }
puzzle-prompt-material = 找出得子的着法。
puzzle-prompt-improve = 你当时走了{ $move }。找一步更好的棋。
puzzle-judging = 看看这步棋……
puzzle-continues = 走对了，继续。
puzzle-slower = 这样也能赢，但还有更快的杀法。
puzzle-wrong = 这步不对
puzzle-answered = { $side }可以应{ $move }。
puzzle-solved = 解出来了
puzzle-theme-mate-in-one = 一步杀
puzzle-theme-mate-in-two = 两步杀
puzzle-theme-mate-in-three = 三步杀
puzzle-theme-long-mate = 四至七步杀
puzzle-theme-sacrifice = 弃子
puzzle-theme-fork = 捉双
puzzle-theme-pin = 牵制与串打
puzzle-theme-discovery = 闪击与抽将
puzzle-theme-trap = 困子
puzzle-theme-combination = 组合战术

## The rating

rating-provisional = 开始时起伏较大，下十盘左右就稳定了。暂时与 { $level } 级相当。
rating-settled = 你的水平与 { $level } 级相当。
rating-provisional-mark = 暂定
rating-explained = 不让子、不看提示、不悔棋的人机对局才计分，每盘最多增减 200 分。这个分数只用于本应用。
rating-history = 记录
stake-open = 计分对局，悔棋或看提示则不计分
stake-hint = 看了提示，不计分
stake-undo = 悔过棋，不计分
stake-warning = 教练提醒过，不计分
stake-level-changed = 中途换了级别，不计分
stake-odds = 让子让先，不计分
stake-set-position = 从指定局面开始，不计分
stake-too-short = 还没走满一回合，不计分
stake-already-counted = 已按第一次的结果计分
stake-unknown = 不计分
rating-joint-history = 对局和做题合并计分时的记录
rating-games = 对局
rating-puzzles = 做题
rating-puzzles-provisional = 开始时起伏较大，做十题左右就稳定了。
rating-puzzles-settled = 练习题和每日一题都按这个分数挑选。
rating-puzzles-explained = 每道题只计第一次尝试，看了提示就不计分。每题最多增减 60 分。
match-strength-on = 电脑按你的等级分 { $rating } 来下
match-strength-off = 棋逢对手，棋力可在两级之间
experience = 你下过多少象棋？
experience-detail = 好为你挑选合适的对手和题目
experience-why = 用来挑选最初的对手和题目，之后按你的成绩调整。
experience-new = 刚入门
experience-new-detail = 还在学棋子的走法
experience-occasional = 偶尔下
experience-occasional-detail = 懂规则，下过一些
experience-regular = 经常下
experience-regular-detail = 常和朋友或在网上下，懂一些开局
experience-club = 专门练过
experience-club-detail = 进过棋社或参加过比赛
rating-game = 对电脑 { $level } 级
rating-days-ago =
    { $days ->
        [0] 今天
        [1] 昨天
       *[other] { $days } 天前
    }

## Lessons

lesson-introduction = 从第一步棋到第一盘棋，大约十五分钟。
lesson-pieces = 不认识汉字？可以用图形棋子。
lesson-characters = 汉字
lesson-begin = 开始学习
lesson-continue = 继续学习
lesson-next = 下一课：{ $lesson }
lesson-first-game = 下第一盘棋
lesson-your-move = 你执红，请走棋。
lesson-collect =
    { $count ->
        [1] 吃掉圈出的棋子，黑方会等你。
       *[other] 吃掉圈出的 { $count } 个棋子，黑方会等你。
    }
lesson-done = 走得好
lesson-stranded = 这样走就再也吃不到了。
lesson-no-check = 这步棋没有将军。
lesson-no-mate = 黑方还有路可走。
lesson-other-move = 这步棋合乎规则，但不是这里要练的走法。
lesson-mirrored = 走左边也一样好。下面以右边为例。
lesson-skipped = 补上跳过的 { $count } 个练习，这一课才算学完。
lesson-misread = 这步棋记作{ $move }。
lesson-follow-arrow = 按箭头走。
lesson-board = 认识棋盘
lesson-board-1 = 棋子放在线的交叉点上。捉死对方底线正中的将，就赢了。点一个红子，再点它能去的位置。
lesson-chariot = 车
lesson-chariot-1 = 车是最强的棋子。它沿直线走，远近不限；走到对方棋子的位置，就把它吃掉。
lesson-chariot-2 = 车不能越子。自己的兵挡在前面，绕过去吧。
lesson-cannon = 炮
lesson-cannon-1 = 炮的走法和车一样，但吃子时必须隔一个棋子，不论红黑，这叫炮架。隔着自己的马打过去。
lesson-cannon-2 = 没有炮架就不能吃子。先把炮移到兵的后面，再开炮。
lesson-horse = 马
lesson-horse-1 = 马走“日”字：先直走一步，再向外斜走一步。
lesson-horse-2 = 马的第一步上有棋子就走不了，这叫蹩马腿。先把炮走开，再用马吃子。
lesson-soldier = 兵和卒
lesson-soldier-1 = 兵每次向前走一步，吃子也一样。过河以后还可以横走，但永远不能后退。
lesson-elephant = 相和象
lesson-elephant-1 = 相走“田”字：斜着走两格。它负责防守，不能过河。
lesson-elephant-2 = “田”字中心有棋子就走不了，这叫塞象眼。这里只有一个相能吃子。
lesson-advisor = 仕和士
lesson-advisor-1 = 画着斜线的九个点叫九宫。仕每次斜走一步，不能出九宫。
lesson-general = 帅和将
lesson-general-1 = 帅也不能出九宫。它每次沿直线走一步，同样可以吃子。
lesson-check = 将军
lesson-check-1 = 攻击对方的将，叫做将军。用车将军。
lesson-check-2 = 被将军时必须马上应将。把帅移出黑车的直线。
lesson-check-3 = 也可以吃掉将军的棋子，或者挡住它。垫一个子试试。
lesson-check-4 = 黑炮借你的马做炮架将军。把炮架撤走，或者再垫一个子。
lesson-facing = 将帅不能照面
lesson-facing-1 = 将和帅不能在一条直线上直接相对。所以要先把帅走开，马才能动。
lesson-mate = 怎样算赢
lesson-mate-1 = 将军而对方无法应将，就是将死，你就赢了。帅已经控制中路，用车完成最后一击。
lesson-mate-2 = 即使没被将军，无棋可走也算输，这叫困毙。走一步兵，让黑将动弹不得。
lesson-classics = 五种基本杀法
lesson-classics-1 = 一个炮可以做另一个炮的炮架。一步杀。
lesson-classics-2 = 马控制着黑将两侧，又正好做炮架。一步杀。
lesson-classics-3 = 黑将被自己的士堵住了。借士做炮架，一步杀。
lesson-classics-4 = 车封住了黑将向前的路。用马将军。
lesson-classics-5 = 双车交替进攻：一个守住横线，另一个在相邻的横线将军。两步杀。
lesson-value = 棋子的价值
lesson-value-1 = 车算 9 分，炮和马各约 4 分，仕和相各 2 分，兵 1 分。吃掉那个可以白吃的棋子。
lesson-notation = 看懂棋谱
lesson-notation-1 = 双方都从自己的右边数起，给直线编号。{ $move }：{ $from }路的{ $piece }横走（{ $way }）到{ $to }路。请走这一步。
lesson-notation-2 = “{ $way }”是向前。沿直线进退时，最后的数字是步数。请走{ $move }。
lesson-notation-3 = “{ $way }”是向后。马、相、仕斜着走，最后的数字是落在哪一路。请走{ $move }。
lesson-coordinates = 直线从红方左边起是 a 到 i，横线从红方底线起是 0 到 9。{ $move } 就是从 { $from } 走到 { $to }。请走这一步。
lesson-opening = 怎样开局
lesson-opening-1 = 最常见的开局是当头炮。把右边的炮平到中路。
lesson-opening-2 = 黑方跳马保住了中卒。你也一样：把右马朝中间跳上来。
lesson-opening-3 = 要尽早出车。把右车平到马让出的那条线上，然后就可以下一盘了。

## Endgames

drill-introduction = 电脑在这些残局中不会走错。你一旦错失胜机或和机，它会马上告诉你。
drill-to-win = 例胜
drill-to-hold = 守和
drill-open-win = 最快还需 { $moves } 步取胜。
drill-open-hold = 再坚守 { $moves } 步。
drill-achieved-win = 赢了
drill-achieved-hold = 守和了
drill-spoilt-win = 胜机错过了：黑方现在可以守和。
drill-spoilt-hold = 这步棋之后，黑方必胜。
drill-would-repeat = 这样走局面会重复三次，就前功尽弃了。请变着，或重新开始。
drill-repeated = 这个局面出现过了，再重复一次就是和棋。
drill-soldier = 单兵胜孤将
drill-soldier-how = 用帅控制一条直线，再用兵封住最后的去路。兵不要走到底线。
drill-horse = 单马胜孤将
drill-horse-how = 不必将死，困毙也是赢。帅要承担一半的工作。
drill-chariot-advisors = 单车胜双士
drill-chariot-advisors-how = 用帅牵住一个士，再用车去捉。
drill-chariot-elephants = 单车胜双象
drill-chariot-elephants-how = 塞住象眼或牵住中象，让双象失去联系。
drill-chariot-horse = 单车胜单马
drill-chariot-horse-how = 牵住黑马，或者将军的同时捉马。
drill-two-soldiers = 双兵胜双士
drill-two-soldiers-how = 两个兵从两侧逼近，用帅助攻。兵不能后退，不要走得太低。
drill-cannon-advisor = 炮仕胜双士
drill-cannon-advisor-how = 炮留在后方，用仕做炮架。
drill-chariot-three-guards = 单车胜单缺士
drill-chariot-three-guards-how = 孤士没有照应。借帅助攻，先把它吃掉。
drill-horse-advisor = 单马擒单士
drill-horse-advisor-how = 经典残局。用马控制黑将，用帅走等着，逼士走开再捉。
drill-hold-soldier = 单仕和单卒
drill-hold-soldier-how = 保护好仕，并且始终给自己留一步可走的棋。
drill-hold-horse = 单相和单马
drill-hold-horse-how = 帅和相分在两侧，这叫“门东户西”，黑马就无法兼顾。
drill-hold-chariot = 仕相全和单车
drill-hold-chariot-how = 仕相在中路连环，走不破坏阵形的等着。
