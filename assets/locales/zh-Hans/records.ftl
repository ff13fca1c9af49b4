## My games

my-games = 我的棋谱
search = 搜索棋手、布局、赛事、日期
shelf-all = 全部
shelf-played = 我下的
shelf-set-up = 摆的局面
shelf-imported = 导入的
library-loading = 正在整理棋谱……
library-importing = 正在导入……
library-count = { $count ->
    [0] 没有符合的棋谱
    *[other] 共 { $count } 局
    }
library-empty = 你下过的每一局都会保存在这里，也可以导入其他软件和网页上的棋谱。
show-more = 显示更多
versus = { $red } 对 { $black }
a-position = 局面
start-odds = { $odds }
start-pieces = { $count } 子局面
start-forces = { $red }对{ $black }
force-and = { $list }{ $next }
force-lone = 单{ $piece }
force-pieces = { $count ->
    [1] { $piece }
    [2] 双{ $piece }
    [3] 三{ $piece }
    [4] 四{ $piece }
    *[other] 五{ $piece }
    }
a-game = 棋谱
move-count = { $count } 回合
unfinished = 未下完
you-won = 胜
you-lost = 负
game-menu = 这一局的更多操作
rename = 重命名
game-name = 名称
save = 保存
done = 完成
delete = 删除
delete-collection = 删除整个棋谱集
notice-deleted = 已删除。
restore = 撤销
export-all = 将全部棋谱导出为 PGN
export-folder = 导出这些棋谱
library-menu = 备份与回收站
folder-menu = 此文件夹的更多操作
folder-empty = 此文件夹里已没有棋谱。
pasted-games = 粘贴的棋谱
a-page = 文字页
library-exporting = 正在导出……
notice-transferred = 棋谱已处理完毕。
show-outcome = 查看
notice-unwritten = 无法生成文件。{ $why }
transfer-stopped = 已停止。再次打开同一文件，即可补上其余部分。
transfer-cannot-write = 无法保存：{ $cause }。

## The bin

notice-binned = 已移到回收站。
bin = 回收站
bin-rule = 删除的内容会保留 { $days } 天。
bin-empty = 回收站是空的
bin-days-left = 还剩 { $count } 天
put-back = 恢复
empty-bin = 清空回收站
empty-bin-question = 将永久删除 { $count } 局棋谱，无法撤销。
delete-for-good = 永久删除

## Backups

back-up = 全部备份
back-up-detail = 棋谱、进度和设置，存为一个文件
restore-backup = 从备份恢复
restore-backup-detail = 补上缺少的，保留较新的
library-backing-up = 正在备份……
library-restoring = 正在恢复……
restore-done = 已恢复
restore-partial = 已恢复一部分
restore-failed = 未恢复任何内容
restore-updated = { $count } 局已更新，之前的改动在回收站里。
restore-profile = 进度和设置已是最新。
restore-set-aside = 有 { $count } 局含有仅见于备份的着法或注释，已放入回收站。
restore-unreadable = 备份中有 { $count } 处无法读取。

## Importing

import = 导入棋谱
import-file = 打开文件
import-file-detail = PGN、XQF、CBR、CBL 等或其 ZIP 压缩包，最大 { $most } MB
import-paste = 粘贴
import-paste-detail = 网页上的着法、东萍格式或 FEN
import-done = 导入完成
import-failed = 没有导入任何棋谱
import-added = 新增 { $count } 局。
import-known = 有 { $count } 局以前已经导入。
import-problems = { $count } 处问题
import-more = 另有 { $count } 处。
import-partial = 已导入一部分
import-reread = 已重新读取 { $count } 局。
import-encoding = 按 { $encoding } 编码读取
other-encoding = 有乱码？换一种编码
encodings = 选择文件编码
encoding-gbk = 中文，大陆常用
encoding-big5 = 中文，台湾、香港常用
encoding-utf-8 = 各种语言，较新的软件常用
encoding-utf-16le = Windows 的“Unicode”
encoding-utf-16be = Windows 的“Unicode big endian”
encoding-windows-1258 = 越南文，旧软件常用
encoding-windows-1252 = 西欧语言
open-game = 打开
problem-game = 第 { $number } 局
problem-line = 第 { $number } 行
problem-byte = 第 { $number } 字节
problem-move = 第 { $number } 回合{ $side }
cause-no-game = 没有找到棋谱。可以读取 PGN、XQF、CBR、CBL、CBF、PFC、东萍格式、FEN、着法列表，或它们的 ZIP 压缩包。如果文字已损坏或是 UTF-16，请选择编码。
cause-che = 这是 QQ 象棋的棋谱（.che），无法读取。请先另存为 PGN 或 XQF。
cause-mxq = 这是弈天棋缘的棋谱（.mxq），无法读取。请先另存为 PGN 或 XQF。
cause-ccm = 这是中国游戏中心的棋谱（.ccm），无法读取。请先另存为 PGN 或 XQF。
cause-opening-book = 这是引擎的开局库或其他数据库，里面没有棋谱。
cause-archive = 只能读取普通的 ZIP 压缩包，且不能层层嵌套。请先解压。
cause-sealed = 这个文件设有密码，或压缩方式少见。请先解压。
cause-unreadable = 无法读取文件。
cause-gap = 回合序号不连续，可能缺少着法。
cause-stray-file = 这个文件里没有棋谱。
cause-encoding = 有些文字不符合所用的编码。
cause-too-large-unpacked = 压缩包或棋库解压后不能超过 { $most } MB。
cause-too-many-files = 一个压缩包最多 { $most } 个文件。
cause-too-large-game = 一局不能超过 { $most } MB。
cause-too-long-line = 一路着法最多 { $most } 步。
cause-too-long-tag = 一项对局信息最多 { $most } 个字。
cause-too-long-comment = 一条注释最多 { $most } 个字。
cause-too-many-comments = 一局的注释总共最多 { $most } 个字。
cause-damaged = 棋谱已损坏或不完整。
cause-start = 起始局面有误：{ $why }
cause-unbalanced = 括号不成对。
cause-stray-text = 这段文字不属于棋谱。
cause-unsupported = 无法识别这部分格式。
cause-too-many-bytes = 文件不能超过 { $most } MB。
cause-too-many-games = 一个文件最多 { $most } 局。
cause-too-many-moves = 一局最多 { $most } 步。
cause-too-many-variations = 同一处的变着超过 { $most } 个。
cause-too-many-tags = 一局最多 { $most } 项对局信息。
loss-game = { $cause }这一局没有导入。
loss-moves = { $cause }这一局已导入，但缺少此后的着法。
loss-play = { $cause }此后的着法以文字保留。
loss-detail = { $cause }已略去。
read-unreadable = 这不是任何一种记谱法的着法。
read-no-such-piece = 没有{ $piece }能这样走。
read-ambiguous = 这步棋有歧义：可能是 { $a }，也可能是 { $b }。
read-out-of-turn = 应该轮到另一方走。
read-blocked = 这步棋被棋子挡住了。
read-check = 走这步棋后己方会被将军。
read-wrong-shape = 这个棋子不能走到那里。
fen-ranks = FEN 应有用“/”分开的 10 行，这里有 { $count } 行。
fen-rank-length = FEN 的第 { $rank } 横线有 { $count } 个点，应为 9 个。
fen-letter = FEN 中的“{ $text }”不是棋子。
fen-turn = 走棋方应为 w、r 或 b，而不是“{ $text }”。
fen-counter = FEN 中的“{ $text }”不是回合数。

## Sharing

share = 分享
share-picture = 当前局面的图片
share-text = 文字棋谱
share-pgn = PGN 文件
share-xqf = XQF 文件
save-pgn = 另存为 PGN 文件
copy-dhtmlxq = 复制东萍格式
copy-fen = 复制局面（FEN）
notice-left-out = 这种格式放不下棋谱的部分内容，PGN 文件可以完整保存。

## Replay

replay = 打谱
replay-help = 可以逐步打谱，也可以直接走棋，试试自己的想法。
previous = 上一步
next = 下一步
autoplay = 自动播放
scrubber = 进度
variations = 变着
variation-count = 这里有 { $count } 种走法
trying-a-line = 正在试走，原棋谱不受影响。
in-a-variation = 这是变着。
taken-back = 这步棋后来悔掉了。
main-line = 回到主线
keep-line = 存为变着
delete-line = 删除这个变着
promote-line = 设为主线
cut-line = 删除此后的着法
notice-promoted = 已设为主线。
notice-changed-copy = 已在副本中修改，原对局保持不变。
page-back = 上一页
page-on = 下一页
play-from-here = 从这里接着下
edit-comment = 注释
details = 对局信息
tag-event = 赛事
tag-site = 地点
tag-date = 日期
tag-round = 轮次
tag-red-team = 红方单位
tag-black-team = 黑方单位
tag-opening = 开局
unplayable = 棋谱此后的着法没有应将，无法走出：

## Review and analysis

review = 复盘
reviewing = 正在复盘…… { $percent }%
stop = 停止
mistakes = 失误
go-over-mistakes = 逐个看失误
try-again = 再试一次
give-up = 看答案
review-better-exists = 这里有更好的走法，你能找到吗？
retry-prompt = 替{ $side }找一步比{ $move }更好的棋。
retry-solved = 对了，这步好多了。
retry-wrong = 还有更好的走法。
analyse = 分析
play-best-line = 演示走法
lead = { $side } +{ $lead }
lead-even = 均势
lead-won = { $side }胜定
lead-winning = { $side }胜势
lead-mate = { $side } { $count } 步杀

## Setting up a position

set-up = 摆棋
editor-help = 可以移动棋子，或从棋盒里添加。{ $side }先走。
editor-place = 点一个标出的位置，放上{ $piece }。
editor-generals = 双方都必须有将帅，可以在九宫内移动它们。
editor-not-there = { $piece }不能放在那里。
editor-erase = 点一个棋子，把它拿走。
editor-no-move = { $side }已经无子可动，棋局已结束。
editor-turn = { $side }先
editor-undo = 撤销
editor-play = 开始对弈
tray-piece = { $piece }，还剩 { $count } 个
erase = 拿走
clear = 清空
solve = 电脑破解
reset = 恢复开局
keep-position = 存入我的棋谱
open-position = 打开存过的局面
edit-position = 修改局面
notice-already-kept = 我的棋谱里已经有这个局面了。
editor-doubled = 两个{ $piece }没过河就在同一条直线上，实战中不会出现。仍然可以下。
paste-fen = 粘贴 FEN
type-fen = 输入 FEN
fen = FEN
