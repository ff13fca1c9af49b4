## Sides and pieces

side-red = 紅方
side-black = 黑方
piece-red-general = 帥
piece-red-advisor = 仕
piece-red-elephant = 相
piece-red-horse = 傌
piece-red-chariot = 俥
piece-red-cannon = 炮
piece-red-soldier = 兵
piece-black-general = 將
piece-black-advisor = 士
piece-black-elephant = 象
piece-black-horse = 馬
piece-black-chariot = 車
piece-black-cannon = 砲
piece-black-soldier = 卒
owned-red = 紅{ $piece }
owned-black = 黑{ $piece }

## Why a move is refused

refusal-no-piece = 那裡沒有棋子。
refusal-not-your-turn = 那是對方的棋子，現在輪到{ $side }走。
refusal-own-piece = 不能吃自己的棋子。
refusal-shape-general = { $piece }每次只能沿直線走一步。
refusal-shape-advisor = { $piece }每次只能沿斜線走一步。
refusal-shape-elephant = { $piece }走「田」字：斜著走兩格。
refusal-shape-horse = 馬走「日」字：先直走一步，再斜走一步。
refusal-shape-chariot = 車只能走直線。
refusal-shape-cannon = 炮只能走直線。
refusal-shape-soldier = { $piece }每次只能沿直線走一步。
refusal-leaves-palace = { $piece }不能走出九宮。
refusal-crosses-river = { $piece }不能過河。
refusal-blocked-eye = 塞象眼：{ $other }擋住了{ $piece }的去路。
refusal-blocked-leg = 蹩馬腿：{ $other }擋住了馬的去路。
refusal-blocked-chariot = 車不能越子：{ $other }擋在中間。
refusal-blocked-cannon = 炮不吃子時不能越子：{ $other }擋在中間。
refusal-no-screen = 炮吃子要隔一個棋子，這裡沒有炮架。
refusal-too-many-screens = 炮吃子只能隔一個棋子，這裡隔得太多了。
refusal-soldier-retreats = { $piece }不能後退。
refusal-soldier-not-across = { $piece }過河以後才能橫走。
refusal-generals-face = 將帥不能照面：中間必須有棋子。
refusal-still-in-check = { $other }正在將軍，這步棋不能解將。
refusal-into-check = 不能送將：這樣走會被{ $other }將軍。

## Results

outcome-red-wins = 紅方勝
outcome-black-wins = 黑方勝
outcome-draw = 和棋
ruling = { $outcome }：{ $reason }
reason-checkmate = { $loser }被將死
reason-stalemate = { $loser }無子可動，困斃
reason-perpetual-check = { $loser }長將判負（亞洲規則）
reason-perpetual-chase = { $loser }長捉判負（亞洲規則）
reason-repetition = 局面重複三次，雙方不變（亞洲規則）
reason-move-limit = 達到自然限著，雙方均未吃子
reason-insufficient-material = 雙方都沒有進攻子力
reason-resignation = { $loser }認輸
reason-agreement = 雙方同意和棋
reason-timeout = { $loser }超時

## Impossible positions

setup-no-general = { $side }缺少{ $piece }。
setup-too-many = { $piece }太多了，最多 { $count } 個。
setup-misplaced = { $piece }不可能走到 { $point }。
setup-generals-face = 將帥照面了，中間必須有棋子。
setup-waiting-side-in-check = { $side }正被將軍，應該輪到{ $side }走。
