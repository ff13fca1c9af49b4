## Around the board

two-computers = 电脑对弈
seat-you = 你
seat-computer = 电脑
chip-your-move = 轮到你走
chip-thinking = 思考中
chip-to-move = 待走
seat-captured = 已吃：{ $pieces }。
seat-lead = 子力领先 { $count } 分。
material = 子力
point-held = 已选中
point-target = 可以走到
spoken-move = { $piece }从 { $from } 走到 { $to }。
spoken-capture = { $piece }从 { $from } 吃掉 { $to } 的{ $taken }。
no-moves = 还没有走棋。
call-capture = 吃！
call-check = 将军！
call-checkmate = 绝杀！
call-stalemate = 困毙！

## The line under the board

status-first-move = 先点棋子，再点落点。
status-your-move = 轮到你走。
status-thinking = 电脑正在思考……
status-turn = 轮到{ $side }走。
status-paused = 已暂停，轮到{ $side }走。
status-check = 将军！{ $side }必须应将。
status-you-are-checked = 将军！请应将。
status-limit = 再走 { $count } 回合不吃子就判和。
status-considering = 让我想想……
status-weighing-draw = 你已提和，电脑正在考虑……
status-draw-declined = 电脑不同意和棋，请继续。
confirm-prompt = 再点一次落点，确认走棋。

## Tools

undo = 悔棋
redo = 恢复
hint = 提示
flip = 翻转
moves = 棋谱
more = 更多
pause = 暂停
resume = 继续
step = 单步
rematch = 再来一局
change-level = 调整难度
change-level-unrates = 现在换级别，这盘就不计分了。
offer-draw = 提和
offer-draw-side = { $side }提和
resign = 认输
resign-side = { $side }认输
start-over = 另开一局
start-over-detail = 这一局会保留

## Questions

question-draw = { $side }提和，同意吗？
question-resign = 确定认输吗？
question-resign-side = { $side }确定认输吗？
accept = 同意
decline = 拒绝
question-perpetual-check = { $attacker }一直在将军。按亚洲规则，再将就是长将判负。
question-perpetual-chase = { $attacker }一直在捉{ $victim }。按亚洲规则，再捉就是长捉判负。
question-repetition = 这步棋会让局面第三次重复，按亚洲规则判和。
choose-another = 换一步
play-anyway = 仍然这样走
play-on = 不判，继续下
question-blunder = 真的要这样走吗？{ $why }
hint-more = 再提示

## The result

result-won = 你赢了
result-lost = 你输了
result-friend = 对方
result-checkmate = { $moves } 回合绝杀。
result-stalemate = { $loser }无子可动。
result-perpetual-check = { $loser }长将，按亚洲规则判负。
result-perpetual-chase = { $loser }长捉，按亚洲规则判负。
result-repetition = 同一局面出现了三次。
result-move-limit = 已到自然限着，双方都没有吃子。
result-insufficient-material = 双方都没有能进攻的棋子了。
result-resignation = { $loser }认输了。
result-agreement = 双方同意和棋。
result-timeout = { $loser }超时了。
result-slow-move = { $loser }一步棋超过了 { $seconds } 秒的步时。
result-first-win = 首次战胜 { $level } 级
next-level = 挑战 { $level } 级

## The terminal

terminal-help = 输入着法（炮二平五、C2=5、h2e2 都可以），或者：undo 悔棋、hint 提示、fen 局面、resign 认输、quit 退出。
terminal-again = 再输入一次就走这步棋。
terminal-reply = 电脑走了 { $move }。
terminal-nothing-to-undo = 没有可以悔的棋。
