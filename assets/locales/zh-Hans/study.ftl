## The explorer

explorer = 开局研究
tab-masters = 大师
tab-library = 我的棋谱
tab-engine = 引擎
explorer-legend = 红胜 · 和 · 黑胜（%）
explorer-results = 红胜 { $red }%，和棋 { $draws }%，黑胜 { $black }%
explorer-no-masters = 走到这个局面的大师对局太少，可以看看引擎怎么走。
explorer-no-games = 这些棋谱里没有走到这个局面的。
explorer-games = 棋谱
explorer-restart = 回到开始
explorer-credit = 数据说明
explorer-how = 每一着后面是对局数，以及红胜、和棋、黑胜的比例。殊途同归和左右对称的局面合并统计，不足三局的局面不收录。
explorer-source = 统计自 Chinese Chess Practical Dataset 的 27,761 局大师对局，作者 Yu-Han Tseng、Bo-Nian Chen，采用 CC BY 4.0 许可。想看对局本身，可导入 github.com/Yvonne761/Chinese-Chess-Practical-Dataset 的 ZIP 文件。
explorer-scope = 统计范围
scope-all = 全部棋谱
scope-played = 我下的对局
scope-played-as = 我执{ $side }的对局
library-indexing = 正在为棋谱建立索引……

## Analysis

analysis-depth = 深度 { $depth }
analysis-running = 计算中……
analysis-finished = 已算完
analysis-without = 已排除 { $moves }
analysis-stop = 关闭引擎
analysis-lines = 显示几路变化
analysis-lines-detail = 变化越少，同样的时间里算得越深。
what-else = 变着
all-moves = 取消排除

## The repertoire

repertoire = 我的布局
prepare = 加入我的布局
prepare-short = 加入布局
prepare-help = 把走到当前局面的着法存为一路变化。请选择你执哪一方。
prepare-line = 这路变化，我执{ $side }
prepare-all = 本谱全部变化，我执{ $side }
prepared-already = 已在我的布局里
notice-prepared =
    { $count ->
        [0] 已经在我的布局里了。
        [1] 已加入我的布局。
       *[other] 已加入 { $count } 路变化。
    }
repertoire-empty = 还没有变化
repertoire-help = 从开局研究或棋谱里加入你想走的变化，再到这里反复练熟。
repertoire-count = 共 { $count } 着要记，今天该复习 { $due } 着。
add-lines = 添加变化
remove-line = 删除这路变化
unnamed-opening = 冷门布局
line-due =
    { $days ->
        [0] 今天该复习
        [1] 明天复习
       *[other] { $days } 天后复习
    }
home-lines = { $count } 着布局该复习了
begin-drill = 练布局
lines-due = 还有 { $count } 着
next-line = 下一路
explore = 到开局研究里看
line-your-move = 你执{ $side }，走出准备好的一着。
line-right = 对，就是这着。
line-opponent-begins = 红方先走。
line-other = 这着也是你的布局，不过现在该复习另一着。
line-wrong = 你准备的是{ $move }，不是{ $tried }。走出这着再继续。
line-answer = 你准备的是{ $move }。走出这着再继续。
line-over =
    { $count ->
        [0] 这路变化全走对了。
       *[other] 有 { $count } 着没记住。
    }
line-next-day =
    { $days ->
        [0] 今天还有要复习的。
        [1] 今天练完了，明天再来。
       *[other] 今天练完了，{ $days } 天后再来。
    }
left-by-you = 第 { $number } 回合你走了{ $played }，偏离了自己的布局，准备的是{ $prepared }。
left-by-opponent = 第 { $number } 回合对手走了{ $played }，你的布局里没有这着。
left-at-end = 你按准备的布局走完了，从第 { $number } 回合的{ $played }起是新局面。

## Guess the move

guess = 猜着法
guess-switch = 换边
guess-points = { $points } / { $most } 分
guess-asked = { $side }下一着怎么走？
guess-same = 猜中了！
guess-better = 比实战更好！
guess-as-good = 和实战一样好。
guess-playable = 也可以走。
guess-doubtful = 不够好。
guess-poor = 这是错着。
guess-compared = 你走{ $guess }（{ $ours }），实战是{ $played }（{ $theirs }）。
guess-score = 得分率 { $percent }%
guess-over = 棋谱走完了。猜了 { $count } 着，猜中 { $matches } 着。

## Entering a game

enter-game = 录入对局
enter-more = 续录或修改着法
enter-help = 依次走出双方的着法。录错了，退回去重走即可。
take-back = 删末着
type-moves = 输入着法
add-moves = 添加
typed-help = 可以输入一着或整局，记法不限，例如{ $example }。
typed-count = 已识别 { $count } 着。
typed-fault = 第 { $number } 回合{ $side }的“{ $text }”：{ $why }
notice-corrected =
    { $count ->
        [0] 已改正这一着。
       *[other] 已改正，后面有 { $count } 着接不上了。
    }
edit-details = 修改棋手与结果
score = 结果
score-red = 红胜
score-draw = 和棋
score-black = 黑胜
score-none = 未定
played-side = 我执
played-neither = 不是我下的

## Filtering the list

filter = 筛选
filter-any = 不限
filter-position = 局面
filter-position-detail = 走到该局面，再点“棋谱”
filter-this-position = 这个局面
filter-side = 执哪一方
filter-side-detail = 指你自己；搜索了棋手时，指这位棋手。
filter-as = 执{ $side }
filter-remove = 取消筛选：{ $name }
filter-done =
    { $count ->
        [0] 没有符合的棋谱
       *[other] 查看 { $count } 局
    }

## Where I go wrong

habits = 我的弱点
habits-too-few = 对局太少，还看不出来
habits-too-few-detail = 至少要有 { $fewest } 局你下完的棋，现在有 { $count } 局。录入的对局，注明你执哪一方就会算进来。
habits-too-few-reviews = 复盘过的对局太少，还看不出弱点，至少要 { $fewest } 局。
habits-basis = 根据 { $count } 局棋，其中 { $reviewed } 局已复盘。
habits-no-pattern = 目前没有特别突出的弱点。
habits-commonest = 最常犯的错：{ $name }。
habits-weakest = 最薄弱的阶段：{ $name }。
habits-review = 复盘其余 { $count } 局
habits-reviewing = 正在复盘第 { $number } / { $count } 局
habits-mistakes = 常见错误
habits-by-phase = 各阶段准确率
habits-over-time = 准确率走势
habits-trend = 最近 { $count } 局复盘过的棋，最后 { $latest } 局平均 { $percent }%。
habits-moves = { $count } 着
habits-by-level = 各等级战绩
habits-by-side = 先后手战绩
habits-by-opening = 各布局战绩
habits-people = 对真人
habits-form = { $won } 胜 { $drawn } 和 { $lost } 负
habits-practise = 练这 { $count } 个局面
habits-puzzles = 做同类练习题
phase-opening = 开局
phase-middlegame = 中局
phase-endgame = 残局
failing-hangs = 送子、漏保
failing-hangs-advice = 走子之前，先看落点会不会被吃，再看它原来保着谁。
failing-tactic = 中了对方的战术
failing-tactic-advice = 走子之前，替对手想一遍将军、吃子和捉双。
failing-mated = 漏看对方的杀棋
failing-mated-advice = 对方子力逼近九宫时，每一步都数一数将帅的退路。
failing-material = 错过得子
failing-material-advice = 对手每走一步，都看看有没有留下无根子。
failing-mate = 错过杀棋
failing-mate-advice = 先把所有将军的着法算一遍，弃子的也要算。
failing-development = 出子太慢
failing-development-advice = 先把车马开出来，不要反复走同一个子。
failing-defence = 自乱士象
failing-defence-advice = 保持士象相连，将帅不要轻易离位。
failing-trade = 兑子不当
failing-trade-advice = 占优时再兑子，正在进攻的子力要留住。
failing-ground = 丢失先手
failing-ground-advice = 想想哪个子还能占到更好的位置，对手的也要想。
failing-rule = 循环着法吃亏
failing-rule-advice = 长将、长捉判负，其他循环判和，要及时变着。
failing-other = 其他错着
failing-other-advice = 复盘找到了好得多的着法，但原因一两句说不清。
