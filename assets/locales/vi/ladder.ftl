## The solver

solver = Giải thế cờ
solver-searching = Đang tính…
solver-mate =
    { $moves ->
        [1] { $side } thắng ở nước sau
       *[other] { $side } chiếu bí trong { $moves } nước
    }
solver-likely-win = Có lẽ { $side } thắng
solver-likely-draw = Có lẽ hòa
solver-unclear = Chưa rõ kết quả
solver-proved = Đã chứng minh
solver-unproved = Chưa chứng minh
solver-unproved-after = Chưa chứng minh sau { $seconds } giây
solver-still-searching = Vẫn đang tính…
solver-next = Nước tiếp theo là { $move }. Bạn có thể thử nước khác.
solver-only-win = Chỉ tìm thấy { $move } là nước thắng.
solver-only-hold = Chỉ tìm thấy { $move } là nước giữ hòa.
solver-try-fails = { $tried } không được vì có { $move }.
solver-try-answered = Sau { $tried }, nước đáp tốt nhất là { $move }.
solver-line-ends = Biến này dừng ở đây. Bạn có thể thử đi tiếp.
solver-perpetual = { $advice } Chiếu dai chỉ kéo dài, vì bị xử thua.
solver-trap = Bẫy là { $move }. { $verdict }.
solver-show-trap = Xem bẫy
solver-longer = Tính thêm
solver-stop = Dừng

## The ladder

ladder = Vượt ải cờ thế
home-ladder = Vượt ải · ải { $number }
ladder-stage = Ải { $number }
ladder-begin = Chơi ải { $number }
ladder-next = Ải tiếp theo
ladder-chapter = { $number }. { $topic }
ladder-chapters = Tất cả các chương
ladder-classics = Tứ đại danh cục giang hồ
ladder-classic-open = Bạn giữ hòa được không?
ladder-classic-held = Đã giữ hòa
classic-seven-stars = Thất tinh tụ hội
classic-earthworms = Khưu dẫn hàng long
classic-wild-horse = Dã mã thao điền
classic-lone-journey = Thiên lý độc hành
ladder-books = Sách cờ của tôi
ladder-choose-book = Chọn một bộ sưu tập
ladder-choose-book-detail = Trong Ván cờ của tôi, mở menu của nó và chọn “Chơi như vượt ải”
play-as-ladder = Chơi như vượt ải
ladder-no-problems = Không ván nào ở đây bắt đầu từ thế xếp sẵn, nên không có gì để giải.
ladder-too-many = Đây là { $most } thế đầu tiên. Hãy chơi từng thư mục để xem phần còn lại.
ladder-task-win = { $side } đi trước, thắng
ladder-task-hold = { $side } đi trước, hòa
ladder-prompt-win = Hãy tìm cách thắng trước sự phòng thủ tốt nhất.
ladder-prompt-hold = Đừng thua: hòa là qua ải.
ladder-winning = Hãy đi tiếp.
ladder-holding = Hãy giữ tiếp.
ladder-refuted = { $verdict }: { $moves }
ladder-no-win = Sau nước đó không thấy cách thắng
ladder-doubted = Nước này có vẻ không được
ladder-astray = Sai lầm nằm ở nước trước. Hãy đi lại rồi xem gợi ý.
ladder-play-on = Đi tiếp
ladder-explain = Xem lời giải
ladder-cleared = Qua ải
ladder-as-known = Bạn đã đi hết lời giải.
ladder-by-tables = Theo bảng tàn cuộc, thế này không còn thua được.
ladder-agreed = Máy không tìm được cách thắng và đồng ý hòa.
ladder-unsound = Thế này không thể chơi: bên đi trước thua, hoặc không đọc được ván cờ.
idea-mate = Có một nước thắng ngay.
idea-sacrifice = Hãy nghĩ đến thí quân.
idea-check = Nước này là nước chiếu, không phải thí quân.
idea-capture = Hãy ăn quân.
idea-escape = Hãy gỡ chiếu, và xem mỗi cách dẫn tới đâu.
idea-quiet = Đó là một nước êm: không chiếu, không ăn quân.
topic-first-steps = Những bước đầu
topic-first-steps-about = Đen sắp thắng. Hãy nhanh hơn một bước.
topic-sacrifices = Thí quân
topic-sacrifices-about = Thí quân để mở đường, hoặc dụ quân phòng thủ đi.
topic-quiet-moves = Nước êm
topic-quiet-moves-about = Chỉ chiếu thôi thì không đủ. Cần một nước chỉ để dọa.
topic-won-endings = Tàn cuộc thắng
topic-won-endings-about = Ép về một thế tàn thắng, rồi thắng nó.
topic-draws = Giữ hòa
topic-draws-about = Đỏ đang nguy, và chỉ một nước giữ được hòa.
topic-long-mates = Liên chiếu sát
topic-long-mates-about = Sáu, bảy nước chiếu liên tục, không được chậm nước nào.
topic-longer-mates = Liên chiếu dài
topic-longer-mates-about = Tám, chín nước. Hãy hình dung thế bí trước, rồi tìm thứ tự.
topic-marathons = Từ mười nước trở lên
topic-marathons-about = Dài như các thế trong cổ phổ.

## The endings of the tables

practice-endings = Mọi thế tàn
endings-introduction = Mỗi lần chạm là một thế mới, để thắng hoặc giữ hòa trước đối thủ không mắc lỗi.
ending-name = { $strong } đấu { $weak }
drill-fresh = Thắng thế tàn này
drill-fresh-how = Theo bảng tàn cuộc, Đỏ thắng. Tướng có thể trợ công, và khiến Đen hết nước đi cũng là thắng.
drill-hold-fresh = Giữ hòa thế tàn này
drill-hold-fresh-how = Theo bảng tàn cuộc, Đỏ giữ hòa được. Giữ an toàn cho quân, và luôn chừa một nước để đi.
