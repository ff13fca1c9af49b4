## Around the board

two-computers = Máy đấu máy
seat-you = Bạn
seat-computer = Máy
chip-your-move = Đến lượt
chip-thinking = Đang nghĩ
chip-to-move = Đến lượt
seat-captured = Đã ăn: { $pieces }.
seat-lead = Hơn { $count } điểm quân.
material = Lực lượng
point-held = đã chọn
point-target = đi được
spoken-move = { $piece } từ { $from } đến { $to }.
spoken-capture = { $piece } từ { $from } ăn { $taken } ở { $to }.
no-moves = Chưa có nước đi nào.
call-capture = Ăn!
call-check = Chiếu tướng!
call-checkmate = Chiếu bí!
call-stalemate = Hết nước đi!

## The line under the board

status-first-move = Chạm một quân, rồi chạm nơi muốn đi.
status-your-move = Đến lượt bạn.
status-thinking = Máy đang nghĩ…
status-turn = Đến lượt { $side }.
status-paused = Tạm dừng, đến lượt { $side }.
status-check = Chiếu tướng! { $side } phải gỡ.
status-you-are-checked = Chiếu tướng! Hãy cứu Tướng.
status-limit = Thêm { $count } nước không ăn quân sẽ hòa.
status-considering = Để xem nào…
status-weighing-draw = Bạn đã cầu hòa. Máy đang cân nhắc…
status-draw-declined = Máy không đồng ý hòa.
confirm-prompt = Chạm lại điểm đó để đi.

## Tools

undo = Đi lại
redo = Khôi phục
hint = Gợi ý
flip = Lật bàn
moves = Biên bản
more = Thêm
pause = Dừng
resume = Tiếp
step = Một nước
rematch = Đấu lại
change-level = Đổi cấp độ
change-level-unrates = Đổi cấp lúc này thì ván sẽ không tính điểm.
offer-draw = Cầu hòa
offer-draw-side = { $side } cầu hòa
resign = Xin thua
resign-side = { $side } xin thua
start-over = Ván mới
start-over-detail = Ván này vẫn được giữ

## Questions

question-draw = { $side } cầu hòa.
question-resign = Xin thua ván này?
question-resign-side = { $side } xin thua ván này?
accept = Đồng ý
decline = Từ chối
question-perpetual-check = { $attacker } đã chiếu liên tục. Chiếu nữa sẽ thua theo luật châu Á.
question-perpetual-chase = { $attacker } cứ đuổi mãi { $victim }. Đuổi nữa sẽ thua theo luật châu Á.
question-repetition = Nước này lặp lại thế cờ lần thứ ba, sẽ hòa theo luật châu Á.
choose-another = Đi nước khác
play-anyway = Vẫn đi
play-on = Bỏ qua luật
question-blunder = Bạn chắc chứ? { $why }
hint-more = Gợi ý thêm

## The result

result-won = Bạn thắng
result-lost = Bạn thua
result-friend = Đối thủ
result-checkmate = Chiếu bí sau { $moves } nước.
result-stalemate = { $loser } hết nước đi.
result-perpetual-check = { $loser } chiếu dai, nên thua theo luật châu Á.
result-perpetual-chase = { $loser } đuổi dai một quân, nên thua theo luật châu Á.
result-repetition = Một thế cờ lặp lại ba lần.
result-move-limit = Đã hết giới hạn nước đi mà không ăn quân.
result-insufficient-material = Hai bên đều hết quân tấn công.
result-resignation = { $loser } đã xin thua.
result-agreement = Hai bên đồng ý hòa.
result-timeout = { $loser } đã hết giờ.
result-slow-move = { $loser } nghĩ một nước quá { $seconds } giây.
result-first-win = Lần đầu thắng cấp { $level }
next-level = Đấu cấp { $level }

## The terminal

terminal-help = Nhập nước đi theo cách ghi bất kỳ (P2-5, h2e2, C2=5), hoặc: undo, hint, fen, resign, quit.
terminal-again = Nhập lại để đi nước này.
terminal-reply = Máy đi { $move }.
terminal-nothing-to-undo = Bạn chưa có nước nào để đi lại.
