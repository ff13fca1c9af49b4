## My games

my-games = 我的棋譜
search = 搜尋棋手、布局、賽事、日期
shelf-all = 全部
shelf-played = 我下的
shelf-set-up = 擺的局面
shelf-imported = 匯入的
library-loading = 正在整理棋譜……
library-importing = 正在匯入……
library-count = { $count ->
    [0] 沒有符合的棋譜
    *[other] 共 { $count } 局
    }
library-empty = 你下過的每一局都會儲存在這裡，也可以匯入其他軟體和網頁上的棋譜。
show-more = 顯示更多
versus = { $red } 對 { $black }
a-position = 局面
start-odds = { $odds }
start-pieces = { $count } 子局面
start-forces = { $red }對{ $black }
force-and = { $list }{ $next }
force-lone = 單{ $piece }
force-pieces = { $count ->
    [1] { $piece }
    [2] 雙{ $piece }
    [3] 三{ $piece }
    [4] 四{ $piece }
    *[other] 五{ $piece }
    }
a-game = 棋譜
move-count = { $count } 回合
unfinished = 未下完
you-won = 勝
you-lost = 負
game-menu = 這一局的更多操作
rename = 重新命名
game-name = 名稱
save = 儲存
done = 完成
delete = 刪除
delete-collection = 刪除整個棋譜集
notice-deleted = 已刪除。
restore = 復原
export-all = 將全部棋譜匯出為 PGN
export-folder = 匯出這些棋譜
library-menu = 備份與垃圾桶
folder-menu = 此資料夾的更多操作
folder-empty = 此資料夾裡已沒有棋譜。
pasted-games = 貼上的棋譜
a-page = 文字頁
library-exporting = 正在匯出……
notice-transferred = 棋譜已處理完畢。
show-outcome = 查看
notice-unwritten = 無法產生檔案。{ $why }
transfer-stopped = 已停止。再次開啟同一檔案，即可補上其餘部分。
transfer-cannot-write = 無法儲存：{ $cause }。

## The bin

notice-binned = 已移到垃圾桶。
bin = 垃圾桶
bin-rule = 刪除的內容會保留 { $days } 天。
bin-empty = 垃圾桶是空的
bin-days-left = 還剩 { $count } 天
put-back = 還原
empty-bin = 清空垃圾桶
empty-bin-question = 將永久刪除 { $count } 局棋譜，無法復原。
delete-for-good = 永久刪除

## Backups

back-up = 全部備份
back-up-detail = 棋譜、進度和設定，存成一個檔案
restore-backup = 從備份還原
restore-backup-detail = 補上缺少的，保留較新的
library-backing-up = 正在備份……
library-restoring = 正在還原……
restore-done = 已還原
restore-partial = 已還原一部分
restore-failed = 未還原任何內容
restore-updated = { $count } 局已更新，先前的修改在垃圾桶裡。
restore-profile = 進度和設定已是最新。
restore-set-aside = 有 { $count } 局含有僅見於備份的著法或註解，已放入垃圾桶。
restore-unreadable = 備份中有 { $count } 處無法讀取。

## Importing

import = 匯入棋譜
import-file = 開啟檔案
import-file-detail = PGN、XQF、CBR、CBL 等或其 ZIP 壓縮檔，最大 { $most } MB
import-paste = 貼上
import-paste-detail = 網頁上的著法、東萍格式或 FEN
import-done = 匯入完成
import-failed = 沒有匯入任何棋譜
import-added = 新增 { $count } 局。
import-known = 有 { $count } 局以前已經匯入。
import-problems = { $count } 處問題
import-more = 另有 { $count } 處。
import-partial = 已匯入一部分
import-reread = 已重新讀取 { $count } 局。
import-encoding = 以 { $encoding } 編碼讀取
other-encoding = 有亂碼？換一種編碼
encodings = 選擇檔案編碼
encoding-gbk = 中文，大陸常用
encoding-big5 = 中文，台灣、香港常用
encoding-utf-8 = 各種語言，較新的軟體常用
encoding-utf-16le = Windows 的「Unicode」
encoding-utf-16be = Windows 的「Unicode big endian」
encoding-windows-1258 = 越南文，舊軟體常用
encoding-windows-1252 = 西歐語言
open-game = 開啟
problem-game = 第 { $number } 局
problem-line = 第 { $number } 行
problem-byte = 第 { $number } 位元組
problem-move = 第 { $number } 回合{ $side }
cause-no-game = 沒有找到棋譜。可以讀取 PGN、XQF、CBR、CBL、CBF、PFC、東萍格式、FEN、著法列表，或它們的 ZIP 壓縮檔。如果文字已損壞或是 UTF-16，請選擇編碼。
cause-che = 這是 QQ 象棋的棋譜（.che），無法讀取。請先另存為 PGN 或 XQF。
cause-mxq = 這是弈天棋緣的棋譜（.mxq），無法讀取。請先另存為 PGN 或 XQF。
cause-ccm = 這是中國遊戲中心的棋譜（.ccm），無法讀取。請先另存為 PGN 或 XQF。
cause-opening-book = 這是引擎的開局庫或其他資料庫，裡面沒有棋譜。
cause-archive = 只能讀取一般的 ZIP 壓縮檔，且不能層層相套。請先解壓縮。
cause-sealed = 這個檔案設有密碼，或壓縮方式少見。請先解壓縮。
cause-unreadable = 無法讀取檔案。
cause-gap = 回合序號不連續，可能缺少著法。
cause-stray-file = 這個檔案裡沒有棋譜。
cause-encoding = 有些文字不符合所用的編碼。
cause-too-large-unpacked = 壓縮檔或棋庫解壓縮後不能超過 { $most } MB。
cause-too-many-files = 一個壓縮檔最多 { $most } 個檔案。
cause-too-large-game = 一局不能超過 { $most } MB。
cause-too-long-line = 一路著法最多 { $most } 步。
cause-too-long-tag = 一項對局資訊最多 { $most } 個字。
cause-too-long-comment = 一則註解最多 { $most } 個字。
cause-too-many-comments = 一局的註解總共最多 { $most } 個字。
cause-damaged = 棋譜已損壞或不完整。
cause-start = 起始局面有誤：{ $why }
cause-unbalanced = 括號不成對。
cause-stray-text = 這段文字不屬於棋譜。
cause-unsupported = 無法識別這部分格式。
cause-too-many-bytes = 檔案不能超過 { $most } MB。
cause-too-many-games = 一個檔案最多 { $most } 局。
cause-too-many-moves = 一局最多 { $most } 步。
cause-too-many-variations = 同一處的變著超過 { $most } 個。
cause-too-many-tags = 一局最多 { $most } 項對局資訊。
loss-game = { $cause }這一局沒有匯入。
loss-moves = { $cause }這一局已匯入，但缺少此後的著法。
loss-play = { $cause }此後的著法以文字保留。
loss-detail = { $cause }已略去。
read-unreadable = 這不是任何一種記譜法的著法。
read-no-such-piece = 沒有{ $piece }能這樣走。
read-ambiguous = 這步棋有歧義：可能是 { $a }，也可能是 { $b }。
read-out-of-turn = 應該輪到另一方走。
read-blocked = 這步棋被棋子擋住了。
read-check = 走這步棋後己方會被將軍。
read-wrong-shape = 這個棋子不能走到那裡。
fen-ranks = FEN 應有用「/」分開的 10 行，這裡有 { $count } 行。
fen-rank-length = FEN 的第 { $rank } 橫線有 { $count } 個點，應為 9 個。
fen-letter = FEN 中的「{ $text }」不是棋子。
fen-turn = 走棋方應為 w、r 或 b，而不是「{ $text }」。
fen-counter = FEN 中的「{ $text }」不是回合數。

## Sharing

share = 分享
share-picture = 目前局面的圖片
share-text = 文字棋譜
share-pgn = PGN 檔案
share-xqf = XQF 檔案
save-pgn = 另存為 PGN 檔案
copy-dhtmlxq = 複製東萍格式
copy-fen = 複製局面（FEN）
notice-left-out = 這種格式放不下棋譜的部分內容，PGN 檔案可以完整儲存。

## Replay

replay = 打譜
replay-help = 可以逐步打譜，也可以直接走棋，試試自己的想法。
previous = 上一步
next = 下一步
autoplay = 自動播放
scrubber = 進度
variations = 變著
variation-count = 這裡有 { $count } 種走法
trying-a-line = 正在試走，原棋譜不受影響。
in-a-variation = 這是變著。
taken-back = 這步棋後來悔掉了。
main-line = 回到主線
keep-line = 存為變著
delete-line = 刪除這個變著
promote-line = 設為主線
cut-line = 刪除此後的著法
notice-promoted = 已設為主線。
notice-changed-copy = 已在副本中修改，原對局保持不變。
page-back = 上一頁
page-on = 下一頁
play-from-here = 從這裡接著下
edit-comment = 註解
details = 對局資訊
tag-event = 賽事
tag-site = 地點
tag-date = 日期
tag-round = 輪次
tag-red-team = 紅方隊伍
tag-black-team = 黑方隊伍
tag-opening = 開局
unplayable = 棋譜此後的著法沒有應將，無法走出：

## Review and analysis

review = 復盤
reviewing = 正在復盤…… { $percent }%
stop = 停止
mistakes = 失誤
go-over-mistakes = 逐一檢討失誤
try-again = 再試一次
give-up = 看答案
review-better-exists = 這裡有更好的走法，你找得到嗎？
retry-prompt = 替{ $side }找一步比{ $move }更好的棋。
retry-solved = 對了，這步好多了。
retry-wrong = 還有更好的走法。
analyse = 分析
play-best-line = 演示走法
lead = { $side } +{ $lead }
lead-even = 均勢
lead-won = { $side }勝定
lead-winning = { $side }勝勢
lead-mate = { $side } { $count } 步殺

## Setting up a position

set-up = 擺棋
editor-help = 可以移動棋子，或從棋盒裡新增。{ $side }先走。
editor-place = 點一個標出的位置，放上{ $piece }。
editor-generals = 雙方都必須有將帥，可以在九宮內移動它們。
editor-not-there = { $piece }不能放在那裡。
editor-erase = 點一個棋子，把它拿走。
editor-no-move = { $side }已經無子可動，棋局已結束。
editor-turn = { $side }先
editor-undo = 復原
editor-play = 開始對弈
tray-piece = { $piece }，還剩 { $count } 個
erase = 拿走
clear = 清空
solve = 電腦破解
reset = 恢復開局
keep-position = 存入我的棋譜
open-position = 開啟存過的局面
edit-position = 修改局面
notice-already-kept = 我的棋譜裡已經有這個局面了。
editor-doubled = 兩個{ $piece }沒過河就在同一條直線上，實戰中不會出現。仍然可以下。
paste-fen = 貼上 FEN
type-fen = 輸入 FEN
fen = FEN
