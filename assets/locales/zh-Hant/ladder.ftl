## The solver

solver = 電腦破解
solver-searching = 正在計算……
solver-mate =
    { $moves ->
        [1] { $side }下一步成殺
       *[other] { $side } { $moves } 步內成殺
    }
solver-likely-win = 看來是{ $side }勝
solver-likely-draw = 看來是和棋
solver-unclear = 還算不清
solver-proved = 已證明
solver-unproved = 未能證明
solver-unproved-after = 未能證明 · 已算 { $seconds } 秒
solver-still-searching = 仍在計算……
solver-next = 下一步{ $move }。也可以試走別的棋。
solver-only-win = 只找到{ $move }這一步能贏。
solver-only-hold = 只找到{ $move }這一步不輸。
solver-try-fails = { $tried }不行，對方應以{ $move }。
solver-try-answered = 走{ $tried }，對方最好應以{ $move }。
solver-line-ends = 變化到此為止。可以接著試走。
solver-perpetual = { $advice } 長將判負，只能拖延。
solver-trap = 陷阱：{ $move }，{ $verdict }。
solver-show-trap = 看陷阱
solver-longer = 再算一會
solver-stop = 停止

## The ladder

ladder = 殘局闖關
home-ladder = 殘局闖關 · 第 { $number } 關
ladder-stage = 第 { $number } 關
ladder-begin = 挑戰第 { $number } 關
ladder-next = 下一關
ladder-chapter = 第 { $number } 章 · { $topic }
ladder-chapters = 全部章節
ladder-classics = 江湖四大名局
ladder-classic-open = 紅先和 · 你能守住嗎？
ladder-classic-held = 已守和
classic-seven-stars = 七星聚會
classic-earthworms = 蚯蚓降龍
classic-wild-horse = 野馬操田
classic-lone-journey = 千里獨行
ladder-books = 我匯入的棋書
ladder-choose-book = 選一本棋書
ladder-choose-book-detail = 在「我的棋譜」裡打開棋書的選單，選「當作闖關來下」
play-as-ladder = 當作闖關來下
ladder-no-problems = 這裡的棋譜都是從開局下起的，沒有可以闖關的殘局。
ladder-too-many = 這裡只列出前 { $most } 局。其餘的請按資料夾分別來下。
ladder-task-win = { $side }先行，取勝
ladder-task-hold = { $side }先行，守和
ladder-prompt-win = 對方會全力防守，請找出勝法。
ladder-prompt-hold = 只要不輸，就算過關。
ladder-winning = 接著下。
ladder-holding = 繼續守住。
ladder-refuted = { $verdict }：{ $moves }
ladder-no-win = 這樣走看不到勝法
ladder-doubted = 這步看來不行
ladder-astray = 錯在前面的某一步。先悔棋，再看提示。
ladder-play-on = 接著下
ladder-explain = 用電腦破解來看
ladder-cleared = 過關
ladder-as-known = 整個解法都走完了。
ladder-by-tables = 按殘局庫，這個殘局已經不會輸了。
ladder-agreed = 電腦找不到勝法，同意和棋。
ladder-unsound = 這局無法闖關：先走的一方必敗，或者棋譜讀不出來。
idea-mate = 有一步棋可以立刻取勝。
idea-sacrifice = 想想棄子。
idea-check = 這一步要將軍，但不是棄子。
idea-capture = 這一步要吃子。
idea-escape = 先應將，想清楚每種應法的後果。
idea-quiet = 這是一步緩著：不將軍，也不吃子。
topic-first-steps = 初試身手
topic-first-steps-about = 黑方馬上就要贏了，你得搶先一步。
topic-sacrifices = 棄子攻殺
topic-sacrifices-about = 棄子打通線路，或者引開守子。
topic-quiet-moves = 緩著做殺
topic-quiet-moves-about = 光靠將軍贏不了，其中得有一步緩著。
topic-won-endings = 巧入勝殘
topic-won-endings-about = 先逼成必勝的殘局，再把它贏下來。
topic-draws = 絕處求和
topic-draws-about = 紅方危在旦夕，只有一步棋守得住。
topic-long-mates = 連將殺
topic-long-mates-about = 連將六七步，一步也不能緩。
topic-longer-mates = 長線連殺
topic-longer-mates-about = 八九步的殺局。先想好殺形，再找次序。
topic-marathons = 十步以上
topic-marathons-about = 和古譜裡的名局一樣長。

## The endings of the tables

practice-endings = 各類殘局
endings-introduction = 每點一次就出一個新局面，或取勝，或守和，電腦不會走錯。
ending-name = { $strong } 對 { $weak }
drill-fresh = 贏下這個殘局
drill-fresh-how = 按殘局庫，紅方必勝。帥可以助攻，困斃也算贏。
drill-hold-fresh = 守和這個殘局
drill-hold-fresh-how = 按殘局庫，紅方可以守和。別丟子，也別讓自己無棋可走。
