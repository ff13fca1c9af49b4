## Around the board

two-computers = 電腦對弈
seat-you = 你
seat-computer = 電腦
chip-your-move = 輪到你走
chip-thinking = 思考中
chip-to-move = 待走
seat-captured = 已吃：{ $pieces }。
seat-lead = 子力領先 { $count } 分。
material = 子力
point-held = 已選中
point-target = 可以走到
spoken-move = { $piece }從 { $from } 走到 { $to }。
spoken-capture = { $piece }從 { $from } 吃掉 { $to } 的{ $taken }。
no-moves = 還沒有走棋。
call-capture = 吃！
call-check = 將軍！
call-checkmate = 絕殺！
call-stalemate = 困斃！

## The line under the board

status-first-move = 先點棋子，再點落點。
status-your-move = 輪到你走。
status-thinking = 電腦正在思考……
status-turn = 輪到{ $side }走。
status-paused = 已暫停，輪到{ $side }走。
status-check = 將軍！{ $side }必須應將。
status-you-are-checked = 將軍！請應將。
status-limit = 再走 { $count } 回合不吃子就判和。
status-considering = 讓我想想……
status-weighing-draw = 你已提和，電腦正在考慮……
status-draw-declined = 電腦不同意和棋，請繼續。
confirm-prompt = 再點一次落點，確認走棋。

## Tools

undo = 悔棋
redo = 恢復
hint = 提示
flip = 翻轉
moves = 棋譜
more = 更多
pause = 暫停
resume = 繼續
step = 單步
rematch = 再來一局
change-level = 調整難度
change-level-unrates = 現在換級別，這盤就不計分了。
offer-draw = 提和
offer-draw-side = { $side }提和
resign = 認輸
resign-side = { $side }認輸
start-over = 另開一局
start-over-detail = 這一局會保留

## Questions

question-draw = { $side }提和，同意嗎？
question-resign = 確定認輸嗎？
question-resign-side = { $side }確定認輸嗎？
accept = 同意
decline = 拒絕
question-perpetual-check = { $attacker }一直在將軍。按亞洲規則，再將就是長將判負。
question-perpetual-chase = { $attacker }一直在捉{ $victim }。按亞洲規則，再捉就是長捉判負。
question-repetition = 這步棋會讓局面第三次重複，按亞洲規則判和。
choose-another = 換一步
play-anyway = 仍然這樣走
play-on = 不判，繼續下
question-blunder = 真的要這樣走嗎？{ $why }
hint-more = 再提示

## The result

result-won = 你贏了
result-lost = 你輸了
result-friend = 對方
result-checkmate = { $moves } 回合絕殺。
result-stalemate = { $loser }無子可動。
result-perpetual-check = { $loser }長將，按亞洲規則判負。
result-perpetual-chase = { $loser }長捉，按亞洲規則判負。
result-repetition = 同一局面出現了三次。
result-move-limit = 已到自然限著，雙方都沒有吃子。
result-insufficient-material = 雙方都沒有能進攻的棋子了。
result-resignation = { $loser }認輸了。
result-agreement = 雙方同意和棋。
result-timeout = { $loser }超時了。
result-slow-move = { $loser }一步棋超過了 { $seconds } 秒的步時。
result-first-win = 首次戰勝 { $level } 級
next-level = 挑戰 { $level } 級

## The terminal

terminal-help = 輸入著法（炮二平五、C2=5、h2e2 都可以），或者：undo 悔棋、hint 提示、fen 局面、resign 認輸、quit 退出。
terminal-again = 再輸入一次就走這步棋。
terminal-reply = 電腦走了 { $move }。
terminal-nothing-to-undo = 沒有可以悔的棋。
