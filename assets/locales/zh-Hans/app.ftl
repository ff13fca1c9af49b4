app-name = 中国象棋
language-name = 简体中文
back = 返回
close = 关闭
dismiss = 知道了
none = 无
seconds = { $count } 秒
disconnected = 连接已断开。棋局已保存，正在重试……

## Home

play-computer = 人机对弈
two-players = 双人对弈
two-players-detail = 同一部手机
play-online = 联网对战
play-online-detail = 扫码即可加入
puzzles = 杀法练习
puzzles-detail = 今日一题
learn = 学下棋
learn-detail = 从走法学起
continue = 继续对局
unfinished-game = 未下完的棋局
resume-your-turn = 第 { $number } 回合，轮到你走
resume-turn = 第 { $number } 回合，轮到{ $side }
title-computer = 对电脑 · { $level } 级
title-watch = 电脑 { $red } 级对 { $black } 级
welcome-question = 第一次下象棋？
welcome-title = 边下边学
welcome-detail = 十五分钟就能开局
welcome-button = 开始学习

## A new game

start = 开始
level = 难度
red-level = 红方难度
black-level = 黑方难度
level-name = { $level } 级
level-beaten = { $level } 级，已战胜
band-beginner = 入门
band-casual = 业余
band-club = 高手
band-master = 大师
about-level-1 = 1 级刚学会走棋，常常白白丢子。
about-level-2 = 2 级见子就吃，很多威胁都看不到。
about-level-3 = 3 级会保护棋子，但常漏看远处的攻击。
about-level-4 = 4 级会抓住你的漏着，但还会被捉双。
about-level-5 = 5 级看得出简单的陷阱，深一些的就看不到了。
about-level-6 = 6 级很少送子，想赢得有计划。
about-level-7 = 7 级能算好几步，还会自己设陷阱。
about-level-8 = 8 级攻守兼备，十分顽强。
about-level-9 = 9 级能把小优势一点点变成胜势。
about-level-10 = 10 级算路很深，极少失误。
about-level-11 = 11 级已接近引擎的全部实力。
about-level-12 = 12 级全力以赴，想得越久就越强。
think-time = 每步思考时间
you-play = 你执
role-red = 红先
role-random = 随机
role-black = 黑后
role-watch = 观战
opponent = 对手
opponent-computer = 电脑
opponent-friend = 朋友
match-strength = 匹配我的棋力
face-far-side = 面对面对坐
face-far-side-detail = 对面的棋子朝向对方
odds = 让子让先
odds-from-computer = 由电脑让你。
odds-from-red = 由红方让黑方。
clock = 计时
clock-detail = 每方的总用时，以及每走一步的加秒。离开棋局时暂停计时。
clock-control = { $minutes } 分钟 + { $seconds } 秒

## Settings

settings = 设置
pieces = 棋子
pieces-simplified = 简体
pieces-traditional = 繁体
pieces-pictures = 图形
board = 棋盘
board-wood = 原木
board-jade = 青玉
board-contrast = 高对比
theme = 外观
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
language = 语言
notation = 记谱方式
playing = 对局
sound = 音效
haptics = 振动
legal-points = 显示可走的位置
confirm-move = 落子确认
confirm-move-detail = 再点一次才走棋
mark-hanging = 标出危险的棋子
mark-hanging-detail = 对方可以得子时提醒你
blunder-check = 走出败着前提醒
blunder-check-detail = 并指出对方的反击
move-limit = 自然限着（未吃子回合数）
limit-fifty = 50（亚洲规则）
limit-sixty = 60（中国规则）
about = 关于
about-app = 中国象棋 { $version }。自由软件，没有广告，无需账号。
licences = 开源许可
rules = 胜负与棋例
rules-ending = 对局采用世界象棋联合会通行的亚洲规则。被将死或无子可动（困毙）都算输。
rules-check = 同一局面第三次出现时，步步将军（长将）的一方判负。
rules-chase = 步步捉同一个无根子，或用马、炮长捉车，也判负。将帅和兵卒可以长捉，邀兑不算捉。其余的循环都判和。
rules-limit = 连续 50 回合未吃子（将军最多计十次），或双方都没有能过河的棋子，判和。
rules-mainland = 中国象棋协会的规则更严：长杀、一将一杀、一将一捉、分捉多子也都禁止，这些在这里判和。其 60 回合自然限着可以在设置里选用。

## Notices

notice-saved = 已保存。
notice-copied = 已复制。
notice-failed = 操作没有成功：{ $cause }
notice-crashed = 上次意外退出了，棋局已保存。
copy-report = 复制报告
notice-damaged = { $file } 已损坏（{ $cause }），原文件已另存为 { $kept }。
notice-newer = { $file } 来自更新的版本，已原样保留。请更新应用后再使用。
notice-cannot-read = 无法读取 { $file }（{ $cause }），已原样保留。
notice-cannot-write = 无法保存：{ $cause }。可以继续下棋，每走一步都会重试。
cause-full = 存储空间已满
cause-read-only = 数据文件夹是只读的
