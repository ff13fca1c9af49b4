app-name = 中國象棋
language-name = 繁體中文
back = 返回
close = 關閉
dismiss = 知道了
none = 無
seconds = { $count } 秒
disconnected = 連線已斷開。棋局已儲存，正在重試……

## Home

play-computer = 人機對弈
two-players = 雙人對弈
two-players-detail = 同一部手機
play-online = 連線對戰
play-online-detail = 掃碼即可加入
puzzles = 殺法練習
puzzles-detail = 今日一題
learn = 學下棋
learn-detail = 從走法學起
continue = 繼續對局
unfinished-game = 未下完的棋局
resume-your-turn = 第 { $number } 回合，輪到你走
resume-turn = 第 { $number } 回合，輪到{ $side }
title-computer = 對電腦 · { $level } 級
title-watch = 電腦 { $red } 級對 { $black } 級
welcome-question = 第一次下象棋？
welcome-title = 邊下邊學
welcome-detail = 十五分鐘就能開局
welcome-button = 開始學習

## A new game

start = 開始
level = 難度
red-level = 紅方難度
black-level = 黑方難度
level-name = { $level } 級
level-beaten = { $level } 級，已戰勝
band-beginner = 入門
band-casual = 業餘
band-club = 高手
band-master = 大師
about-level-1 = 1 級剛學會走棋，常常白白丟子。
about-level-2 = 2 級見子就吃，很多威脅都看不到。
about-level-3 = 3 級會保護棋子，但常漏看遠處的攻擊。
about-level-4 = 4 級會抓住你的漏著，但還會被捉雙。
about-level-5 = 5 級看得出簡單的陷阱，深一些的就看不到了。
about-level-6 = 6 級很少送子，想贏得有計劃。
about-level-7 = 7 級能算好幾步，還會自己設陷阱。
about-level-8 = 8 級攻守兼備，十分頑強。
about-level-9 = 9 級能把小優勢一點點變成勝勢。
about-level-10 = 10 級算路很深，極少失誤。
about-level-11 = 11 級已接近引擎的全部實力。
about-level-12 = 12 級全力以赴，想得越久就越強。
think-time = 每步思考時間
you-play = 你執
role-red = 紅先
role-random = 隨機
role-black = 黑後
role-watch = 觀戰
opponent = 對手
opponent-computer = 電腦
opponent-friend = 朋友
match-strength = 匹配我的棋力
face-far-side = 面對面對坐
face-far-side-detail = 對面的棋子朝向對方
odds = 讓子讓先
odds-from-computer = 由電腦讓你。
odds-from-red = 由紅方讓黑方。
clock = 計時
clock-detail = 每方的總用時，以及每走一步的加秒。離開棋局時暫停計時。
clock-control = { $minutes } 分鐘 + { $seconds } 秒

## Settings

settings = 設定
pieces = 棋子
pieces-simplified = 簡體
pieces-traditional = 繁體
pieces-pictures = 圖形
board = 棋盤
board-wood = 原木
board-jade = 青玉
board-contrast = 高對比
theme = 外觀
theme-system = 跟隨系統
theme-light = 淺色
theme-dark = 深色
language = 語言
notation = 記譜方式
playing = 對局
sound = 音效
haptics = 振動
legal-points = 顯示可走的位置
confirm-move = 落子確認
confirm-move-detail = 再點一次才走棋
mark-hanging = 標出危險的棋子
mark-hanging-detail = 對方可以得子時提醒你
blunder-check = 走出敗著前提醒
blunder-check-detail = 並指出對方的反擊
move-limit = 自然限著（未吃子回合數）
limit-fifty = 50（亞洲規則）
limit-sixty = 60（中國規則）
about = 關於
about-app = 中國象棋 { $version }。自由軟體，沒有廣告，無需帳號。
licences = 開源許可
rules = 勝負與棋例
rules-ending = 對局採用世界象棋聯合會通行的亞洲規則。被將死或無子可動（困斃）都算輸。
rules-check = 同一局面第三次出現時，步步將軍（長將）的一方判負。
rules-chase = 步步捉同一個無根子，或用馬、炮長捉車，也判負。將帥和兵卒可以長捉，邀兌不算捉。其餘的循環都判和。
rules-limit = 連續 50 回合未吃子（將軍最多計十次），或雙方都沒有能過河的棋子，判和。
rules-mainland = 中國象棋協會的規則更嚴：長殺、一將一殺、一將一捉、分捉多子也都禁止，這些在這裡判和。其 60 回合自然限著可以在設定裡選用。

## Notices

notice-saved = 已儲存。
notice-copied = 已複製。
notice-failed = 操作沒有成功：{ $cause }
notice-crashed = 上次意外退出了，棋局已儲存。
copy-report = 複製報告
notice-damaged = { $file } 已損壞（{ $cause }），原檔案已另存為 { $kept }。
notice-newer = { $file } 來自更新的版本，已原樣保留。請更新應用後再使用。
notice-cannot-read = 無法讀取 { $file }（{ $cause }），已原樣保留。
notice-cannot-write = 無法儲存：{ $cause }。可以繼續下棋，每走一步都會重試。
cause-full = 儲存空間已滿
cause-read-only = 資料資料夾是隻讀的
