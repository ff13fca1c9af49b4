## The explorer

explorer = 開局研究
tab-masters = 大師
tab-library = 我的棋譜
tab-engine = 引擎
explorer-legend = 紅勝 · 和 · 黑勝（%）
explorer-results = 紅勝 { $red }%，和棋 { $draws }%，黑勝 { $black }%
explorer-no-masters = 走到這個局面的大師對局太少，可以看看引擎怎麼走。
explorer-no-games = 這些棋譜裡沒有走到這個局面的。
explorer-games = 棋譜
explorer-restart = 回到開始
explorer-credit = 數據說明
explorer-how = 每一著後面是對局數，以及紅勝、和棋、黑勝的比例。殊途同歸和左右對稱的局面合併統計，不足三局的局面不收錄。
explorer-source = 統計自 Chinese Chess Practical Dataset 的 27,761 局大師對局，作者 Yu-Han Tseng、Bo-Nian Chen，採用 CC BY 4.0 授權。想看對局本身，可匯入 github.com/Yvonne761/Chinese-Chess-Practical-Dataset 的 ZIP 檔案。
explorer-scope = 統計範圍
scope-all = 全部棋譜
scope-played = 我下的對局
scope-played-as = 我執{ $side }的對局
library-indexing = 正在為棋譜建立索引……

## Analysis

analysis-depth = 深度 { $depth }
analysis-running = 計算中……
analysis-finished = 已算完
analysis-without = 已排除 { $moves }
analysis-stop = 關閉引擎
analysis-lines = 顯示幾路變化
analysis-lines-detail = 變化越少，同樣的時間裡算得越深。
what-else = 變著
all-moves = 取消排除

## The repertoire

repertoire = 我的布局
prepare = 加入我的布局
prepare-short = 加入布局
prepare-help = 把走到當前局面的著法存為一路變化。請選擇你執哪一方。
prepare-line = 這路變化，我執{ $side }
prepare-all = 本譜全部變化，我執{ $side }
prepared-already = 已在我的布局裡
notice-prepared =
    { $count ->
        [0] 已經在我的布局裡了。
        [1] 已加入我的布局。
       *[other] 已加入 { $count } 路變化。
    }
repertoire-empty = 還沒有變化
repertoire-help = 從開局研究或棋譜里加入你想走的變化，再到這裡反覆練熟。
repertoire-count = 共 { $count } 著要記，今天該複習 { $due } 著。
add-lines = 新增變化
remove-line = 刪除這路變化
unnamed-opening = 冷門布局
line-due =
    { $days ->
        [0] 今天該複習
        [1] 明天複習
       *[other] { $days } 天後複習
    }
home-lines = { $count } 著布局該複習了
begin-drill = 練布局
lines-due = 還有 { $count } 著
next-line = 下一路
explore = 到開局研究裡看
line-your-move = 你執{ $side }，走出準備好的一著。
line-right = 對，就是這著。
line-opponent-begins = 紅方先走。
line-other = 這著也是你的布局，不過現在該複習另一著。
line-wrong = 你準備的是{ $move }，不是{ $tried }。走出這著再繼續。
line-answer = 你準備的是{ $move }。走出這著再繼續。
line-over =
    { $count ->
        [0] 這路變化全走對了。
       *[other] 有 { $count } 著沒記住。
    }
line-next-day =
    { $days ->
        [0] 今天還有要複習的。
        [1] 今天練完了，明天再來。
       *[other] 今天練完了，{ $days } 天後再來。
    }
left-by-you = 第 { $number } 回合你走了{ $played }，偏離了自己的布局，準備的是{ $prepared }。
left-by-opponent = 第 { $number } 回合對手走了{ $played }，你的布局裡沒有這著。
left-at-end = 你按準備的布局走完了，從第 { $number } 回合的{ $played }起是新局面。

## Guess the move

guess = 猜著法
guess-switch = 換邊
guess-points = { $points } / { $most } 分
guess-asked = { $side }下一著怎麼走？
guess-same = 猜中了！
guess-better = 比實戰更好！
guess-as-good = 和實戰一樣好。
guess-playable = 也可以走。
guess-doubtful = 不夠好。
guess-poor = 這是錯著。
guess-compared = 你走{ $guess }（{ $ours }），實戰是{ $played }（{ $theirs }）。
guess-score = 得分率 { $percent }%
guess-over = 棋譜走完了。猜了 { $count } 著，猜中 { $matches } 著。

## Entering a game

enter-game = 輸入對局
enter-more = 續錄或修改著法
enter-help = 依次走出雙方的著法。錄錯了，退回去重走即可。
take-back = 刪末著
type-moves = 輸入著法
add-moves = 加入
typed-help = 可以輸入一著或整局，記法不限，例如{ $example }。
typed-count = 已辨識 { $count } 著。
typed-fault = 第 { $number } 回合{ $side }的「{ $text }」：{ $why }
notice-corrected =
    { $count ->
        [0] 已改正這一著。
       *[other] 已改正，後面有 { $count } 著接不上了。
    }
edit-details = 修改棋手與結果
score = 結果
score-red = 紅勝
score-draw = 和棋
score-black = 黑勝
score-none = 未定
played-side = 我執
played-neither = 不是我下的

## Filtering the list

filter = 篩選
filter-any = 不限
filter-position = 局面
filter-position-detail = 走到該局面，再點「棋譜」
filter-this-position = 這個局面
filter-side = 執哪一方
filter-side-detail = 指你自己；搜尋了棋手時，指這位棋手。
filter-as = 執{ $side }
filter-remove = 取消篩選：{ $name }
filter-done =
    { $count ->
        [0] 沒有符合的棋譜
       *[other] 查看 { $count } 局
    }

## Where I go wrong

habits = 我的弱點
habits-too-few = 對局太少，還看不出來
habits-too-few-detail = 至少要有 { $fewest } 局你下完的棋，現在有 { $count } 局。錄入的對局，註明你執哪一方就會算進來。
habits-too-few-reviews = 復盤過的對局太少，還看不出弱點，至少要 { $fewest } 局。
habits-basis = 根據 { $count } 局棋，其中 { $reviewed } 局已復盤。
habits-no-pattern = 目前沒有特別突出的弱點。
habits-commonest = 最常犯的錯：{ $name }。
habits-weakest = 最薄弱的階段：{ $name }。
habits-review = 復盤其餘 { $count } 局
habits-reviewing = 正在復盤第 { $number } / { $count } 局
habits-mistakes = 常見錯誤
habits-by-phase = 各階段準確率
habits-over-time = 準確率走勢
habits-trend = 最近 { $count } 局復盤過的棋，最後 { $latest } 局平均 { $percent }%。
habits-moves = { $count } 著
habits-by-level = 各等級戰績
habits-by-side = 先後手戰績
habits-by-opening = 各布局戰績
habits-people = 對真人
habits-form = { $won } 勝 { $drawn } 和 { $lost } 負
habits-practise = 練這 { $count } 個局面
habits-puzzles = 做同類練習題
phase-opening = 開局
phase-middlegame = 中局
phase-endgame = 殘局
failing-hangs = 送子、漏保
failing-hangs-advice = 走子之前，先看落點會不會被吃，再看它原來保著誰。
failing-tactic = 中了對方的戰術
failing-tactic-advice = 走子之前，替對手想一遍將軍、吃子和捉雙。
failing-mated = 漏看對方的殺棋
failing-mated-advice = 對方子力逼近九宮時，每一步都數一數將帥的退路。
failing-material = 錯過得子
failing-material-advice = 對手每走一步，都看看有沒有留下無根子。
failing-mate = 錯過殺棋
failing-mate-advice = 先把所有將軍的著法算一遍，棄子的也要算。
failing-development = 出子太慢
failing-development-advice = 先把車馬開出來，不要反覆走同一個子。
failing-defence = 自亂士象
failing-defence-advice = 保持士象相連，將帥不要輕易離位。
failing-trade = 兌子不當
failing-trade-advice = 佔優時再兌子，正在進攻的子力要留住。
failing-ground = 丟失先手
failing-ground-advice = 想想哪個子還能佔到更好的位置，對手的也要想。
failing-rule = 循環著法吃虧
failing-rule-advice = 長將、長捉判負，其他循環判和，要及時變著。
failing-other = 其他錯著
failing-other-advice = 復盤找到了好得多的著法，但原因一兩句說不清。
