## The solver

solver = 电脑破解
solver-searching = 正在计算……
solver-mate =
    { $moves ->
        [1] { $side }下一步成杀
       *[other] { $side } { $moves } 步内成杀
    }
solver-likely-win = 看来是{ $side }胜
solver-likely-draw = 看来是和棋
solver-unclear = 还算不清
solver-proved = 已证明
solver-unproved = 未能证明
solver-unproved-after = 未能证明 · 已算 { $seconds } 秒
solver-still-searching = 仍在计算……
solver-next = 下一步{ $move }。也可以试走别的棋。
solver-only-win = 只找到{ $move }这一步能赢。
solver-only-hold = 只找到{ $move }这一步不输。
solver-try-fails = { $tried }不行，对方应以{ $move }。
solver-try-answered = 走{ $tried }，对方最好应以{ $move }。
solver-line-ends = 变化到此为止。可以接着试走。
solver-perpetual = { $advice } 长将判负，只能拖延。
solver-trap = 陷阱：{ $move }，{ $verdict }。
solver-show-trap = 看陷阱
solver-longer = 再算一会
solver-stop = 停止

## The ladder

ladder = 残局闯关
home-ladder = 残局闯关 · 第 { $number } 关
ladder-stage = 第 { $number } 关
ladder-begin = 挑战第 { $number } 关
ladder-next = 下一关
ladder-chapter = 第 { $number } 章 · { $topic }
ladder-chapters = 全部章节
ladder-classics = 江湖四大名局
ladder-classic-open = 红先和 · 你能守住吗？
ladder-classic-held = 已守和
classic-seven-stars = 七星聚会
classic-earthworms = 蚯蚓降龙
classic-wild-horse = 野马操田
classic-lone-journey = 千里独行
ladder-books = 我导入的棋书
ladder-choose-book = 选一本棋书
ladder-choose-book-detail = 在“我的棋谱”里打开棋书的菜单，选“当作闯关来下”
play-as-ladder = 当作闯关来下
ladder-no-problems = 这里的棋谱都是从开局下起的，没有可以闯关的残局。
ladder-too-many = 这里只列出前 { $most } 局。其余的请按文件夹分别来下。
ladder-task-win = { $side }先行，取胜
ladder-task-hold = { $side }先行，守和
ladder-prompt-win = 对方会全力防守，请找出胜法。
ladder-prompt-hold = 只要不输，就算过关。
ladder-winning = 接着下。
ladder-holding = 继续守住。
ladder-refuted = { $verdict }：{ $moves }
ladder-no-win = 这样走看不到胜法
ladder-doubted = 这步看来不行
ladder-astray = 错在前面的某一步。先悔棋，再看提示。
ladder-play-on = 接着下
ladder-explain = 用电脑破解来看
ladder-cleared = 过关
ladder-as-known = 整个解法都走完了。
ladder-by-tables = 按残局库，这个残局已经不会输了。
ladder-agreed = 电脑找不到胜法，同意和棋。
ladder-unsound = 这局无法闯关：先走的一方必败，或者棋谱读不出来。
idea-mate = 有一步棋可以立刻取胜。
idea-sacrifice = 想想弃子。
idea-check = 这一步要将军，但不是弃子。
idea-capture = 这一步要吃子。
idea-escape = 先应将，想清楚每种应法的后果。
idea-quiet = 这是一步缓着：不将军，也不吃子。
topic-first-steps = 初试身手
topic-first-steps-about = 黑方马上就要赢了，你得抢先一步。
topic-sacrifices = 弃子攻杀
topic-sacrifices-about = 弃子打通线路，或者引开守子。
topic-quiet-moves = 缓着做杀
topic-quiet-moves-about = 光靠将军赢不了，其中得有一步缓着。
topic-won-endings = 巧入胜残
topic-won-endings-about = 先逼成必胜的残局，再把它赢下来。
topic-draws = 绝处求和
topic-draws-about = 红方危在旦夕，只有一步棋守得住。
topic-long-mates = 连将杀
topic-long-mates-about = 连将六七步，一步也不能缓。
topic-longer-mates = 长线连杀
topic-longer-mates-about = 八九步的杀局。先想好杀形，再找次序。
topic-marathons = 十步以上
topic-marathons-about = 和古谱里的名局一样长。

## The endings of the tables

practice-endings = 各类残局
endings-introduction = 每点一次就出一个新局面，或取胜，或守和，电脑不会走错。
ending-name = { $strong } 对 { $weak }
drill-fresh = 赢下这个残局
drill-fresh-how = 按残局库，红方必胜。帅可以助攻，困毙也算赢。
drill-hold-fresh = 守和这个残局
drill-hold-fresh-how = 按残局库，红方可以守和。别丢子，也别让自己无棋可走。
