## Sides and pieces

side-red = 红方
side-black = 黑方
piece-red-general = 帅
piece-red-advisor = 仕
piece-red-elephant = 相
piece-red-horse = 马
piece-red-chariot = 车
piece-red-cannon = 炮
piece-red-soldier = 兵
piece-black-general = 将
piece-black-advisor = 士
piece-black-elephant = 象
piece-black-horse = 马
piece-black-chariot = 车
piece-black-cannon = 炮
piece-black-soldier = 卒
owned-red = 红{ $piece }
owned-black = 黑{ $piece }

## Why a move is refused

refusal-no-piece = 那里没有棋子。
refusal-not-your-turn = 那是对方的棋子，现在轮到{ $side }走。
refusal-own-piece = 不能吃自己的棋子。
refusal-shape-general = { $piece }每次只能沿直线走一步。
refusal-shape-advisor = { $piece }每次只能沿斜线走一步。
refusal-shape-elephant = { $piece }走“田”字：斜着走两格。
refusal-shape-horse = 马走“日”字：先直走一步，再斜走一步。
refusal-shape-chariot = 车只能走直线。
refusal-shape-cannon = 炮只能走直线。
refusal-shape-soldier = { $piece }每次只能沿直线走一步。
refusal-leaves-palace = { $piece }不能走出九宫。
refusal-crosses-river = { $piece }不能过河。
refusal-blocked-eye = 塞象眼：{ $other }挡住了{ $piece }的去路。
refusal-blocked-leg = 蹩马腿：{ $other }挡住了马的去路。
refusal-blocked-chariot = 车不能越子：{ $other }挡在中间。
refusal-blocked-cannon = 炮不吃子时不能越子：{ $other }挡在中间。
refusal-no-screen = 炮吃子要隔一个棋子，这里没有炮架。
refusal-too-many-screens = 炮吃子只能隔一个棋子，这里隔得太多了。
refusal-soldier-retreats = { $piece }不能后退。
refusal-soldier-not-across = { $piece }过河以后才能横走。
refusal-generals-face = 将帅不能照面：中间必须有棋子。
refusal-still-in-check = { $other }正在将军，这步棋不能解将。
refusal-into-check = 不能送将：这样走会被{ $other }将军。

## Results

outcome-red-wins = 红方胜
outcome-black-wins = 黑方胜
outcome-draw = 和棋
ruling = { $outcome }：{ $reason }
reason-checkmate = { $loser }被将死
reason-stalemate = { $loser }无子可动，困毙
reason-perpetual-check = { $loser }长将判负（亚洲规则）
reason-perpetual-chase = { $loser }长捉判负（亚洲规则）
reason-repetition = 局面重复三次，双方不变（亚洲规则）
reason-move-limit = 达到自然限着，双方均未吃子
reason-insufficient-material = 双方都没有进攻子力
reason-resignation = { $loser }认输
reason-agreement = 双方同意和棋
reason-timeout = { $loser }超时

## Impossible positions

setup-no-general = { $side }缺少{ $piece }。
setup-too-many = { $piece }太多了，最多 { $count } 个。
setup-misplaced = { $piece }不可能走到 { $point }。
setup-generals-face = 将帅照面了，中间必须有棋子。
setup-waiting-side-in-check = { $side }正被将军，应该轮到{ $side }走。
