## The explorer

explorer = Tra khai cuộc
tab-masters = Cao thủ
tab-library = Của tôi
tab-engine = Máy
explorer-legend = Đỏ · hòa · Đen, %
explorer-results = Đỏ thắng { $red }%, hòa { $draws }%, Đen thắng { $black }%
explorer-no-masters = Quá ít ván cao thủ đi đến thế cờ này. Hãy xem máy đi thế nào.
explorer-no-games = Không có ván nào đi đến thế cờ này.
explorer-games = Các ván
explorer-restart = Về đầu ván
explorer-credit = Về các số liệu này
explorer-how = Mỗi nước kèm số ván và tỉ lệ Đỏ thắng, hòa, Đen thắng. Các thứ tự nước đi khác nhau và thế đối xứng được tính chung. Một thế cờ cần có ít nhất ba ván.
explorer-source = Thống kê từ 27.761 ván cao thủ trong Chinese Chess Practical Dataset của Yu-Han Tseng và Bo-Nian Chen, giấy phép CC BY 4.0. Muốn xem từng ván, hãy nhập tệp ZIP của github.com/Yvonne761/Chinese-Chess-Practical-Dataset.
explorer-scope = Tính những ván nào
scope-all = Tất cả các ván và bộ sưu tập
scope-played = Các ván tôi đã chơi
scope-played-as = Các ván tôi cầm { $side }
library-indexing = Đang lập chỉ mục các ván…

## Analysis

analysis-depth = Độ sâu { $depth }
analysis-running = Đang tính…
analysis-finished = Đã xong
analysis-without = Bỏ qua { $moves }
analysis-stop = Tắt máy phân tích
analysis-lines = Số biến hiển thị
analysis-lines-detail = Càng ít biến, máy càng tính sâu trong cùng thời gian.
what-else = Nước khác?
all-moves = Mọi nước

## The repertoire

repertoire = Khai cuộc của tôi
prepare = Thêm vào khai cuộc của tôi
prepare-short = Lưu biến
prepare-help = Một biến là các nước dẫn đến thế cờ này. Hãy chọn bên bạn cầm.
prepare-line = Biến này, tôi cầm { $side }
prepare-all = Mọi biến của ván này, tôi cầm { $side }
prepared-already = Đã có trong khai cuộc của bạn
notice-prepared =
    { $count ->
        [0] Biến này đã có sẵn.
       *[other] Đã thêm { $count } biến vào khai cuộc của bạn.
    }
repertoire-empty = Chưa có biến nào
repertoire-help = Thêm các biến bạn muốn đi từ mục tra khai cuộc hoặc từ một ván cờ, rồi luyện ở đây cho thuộc.
repertoire-count = Cần thuộc { $count } nước. Hôm nay ôn { $due } nước.
add-lines = Thêm biến
remove-line = Xóa biến này
unnamed-opening = Khai cuộc ít gặp
line-due =
    { $days ->
        [0] Ôn hôm nay
        [1] Ôn ngày mai
       *[other] Ôn sau { $days } ngày
    }
home-lines = { $count } nước khai cuộc cần ôn
begin-drill = Luyện tập
lines-due = Còn { $count } nước
next-line = Biến tiếp
explore = Mở trong tra khai cuộc
line-your-move = Hãy đi nước bạn đã chuẩn bị cho { $side }.
line-right = Đúng nước này.
line-opponent-begins = Đỏ đi trước.
line-other = Nước này cũng có trong biến của bạn, nhưng giờ cần ôn nước kia.
line-wrong = Biến của bạn là { $move }, không phải { $tried }. Hãy đi nước đó để tiếp tục.
line-answer = Biến của bạn là { $move }. Hãy đi nước đó để tiếp tục.
line-over =
    { $count ->
        [0] Bạn đã thuộc biến này.
       *[other] Có { $count } nước chưa thuộc.
    }
line-next-day =
    { $days ->
        [0] Hôm nay vẫn còn nước cần ôn.
        [1] Hôm nay xong rồi, mai ôn tiếp.
       *[other] Hôm nay xong rồi, { $days } ngày nữa ôn tiếp.
    }
left-by-you = Ở nước { $number } bạn đi { $played }, lệch khỏi biến đã chuẩn bị là { $prepared }.
left-by-opponent = Ở nước { $number } đối thủ đi { $played }, ngoài các biến bạn chuẩn bị.
left-at-end = Bạn đã đi hết biến chuẩn bị, cho đến trước { $played } ở nước { $number }.

## Guess the move

guess = Đoán nước đi
guess-switch = Đổi bên
guess-points = { $points } / { $most } điểm
guess-asked = { $side } đi nước nào tiếp?
guess-same = Đoán đúng!
guess-better = Hay hơn ván thực!
guess-as-good = Hay không kém.
guess-playable = Đi được.
guess-doubtful = Chưa hay.
guess-poor = Nước sai.
guess-compared = Bạn: { $guess } ({ $ours }). Ván thực: { $played } ({ $theirs }).
guess-score = Bạn đạt { $percent }%.
guess-over = Hết ván. Bạn đoán đúng { $matches } trong { $count } nước.

## Entering a game

enter-game = Ghi ván cờ
enter-more = Ghi tiếp hoặc sửa nước đi
enter-help = Đi lần lượt nước của hai bên. Muốn sửa, lùi lại và đi lại nước đó.
take-back = Xóa nước
type-moves = Gõ nước đi
add-moves = Thêm
typed-help = Một nước hoặc cả ván, theo ký hiệu nào cũng được, ví dụ { $example }.
typed-count = Đã đọc được { $count } nước.
typed-fault = Nước { $number }, { $side }, “{ $text }”: { $why }
notice-corrected =
    { $count ->
        [0] Đã sửa nước đi.
       *[other] Đã sửa. { $count } nước sau không còn khớp.
    }
edit-details = Sửa kỳ thủ và kết quả
score = Kết quả
score-red = Đỏ thắng
score-draw = Hòa
score-black = Đen thắng
score-none = Chưa có
played-side = Tôi cầm
played-neither = Không bên nào

## Filtering the list

filter = Lọc
filter-any = Bất kỳ
filter-position = Thế cờ
filter-position-detail = Đi đến đó, rồi chạm Các ván
filter-this-position = Thế cờ này
filter-side = Bên cầm quân
filter-side-detail = Của bạn, hoặc của kỳ thủ mà bạn đang tìm.
filter-as = Cầm { $side }
filter-remove = Bỏ lọc: { $name }
filter-done =
    { $count ->
        [0] Không có ván nào
       *[other] Xem { $count } ván
    }

## Where I go wrong

habits = Điểm yếu của tôi
habits-too-few = Chưa đủ ván để kết luận
habits-too-few-detail = Cần ít nhất { $fewest } ván bạn đã chơi xong, hiện có { $count }. Ván tự ghi sẽ được tính khi bạn cho biết mình cầm bên nào.
habits-too-few-reviews = Chưa đủ ván được đánh giá để biết điểm yếu của bạn: cần { $fewest } ván.
habits-basis = Dựa trên { $count } ván, trong đó { $reviewed } ván đã đánh giá.
habits-no-pattern = Hiện chưa có điểm yếu nào nổi bật.
habits-commonest = Lỗi hay mắc nhất: { $name }.
habits-weakest = Giai đoạn yếu nhất: { $name }.
habits-review = Đánh giá { $count } ván còn lại
habits-reviewing = Ván { $number } / { $count }
habits-mistakes = Các loại lỗi
habits-by-phase = Độ chính xác theo giai đoạn
habits-over-time = Độ chính xác theo thời gian
habits-trend = { $count } ván đã đánh giá gần nhất. Trung bình { $latest } ván cuối là { $percent }%.
habits-moves = { $count } nước
habits-by-level = Kết quả theo cấp
habits-by-side = Kết quả theo bên
habits-by-opening = Kết quả theo khai cuộc
habits-people = Đấu với người
habits-form = { $won } thắng · { $drawn } hòa · { $lost } thua
habits-practise = Luyện { $count } thế cờ này
habits-puzzles = Bài tập cùng loại
phase-opening = Khai cuộc
phase-middlegame = Trung cuộc
phase-endgame = Tàn cuộc
failing-hangs = Để mất quân
failing-hangs-advice = Trước khi đi, hãy xem quân đó có bị ăn ở chỗ mới không, và nó đang giữ quân nào.
failing-tactic = Dính đòn chiến thuật
failing-tactic-advice = Trước khi đi, hãy thử mọi nước chiếu, ăn quân và bắt đôi của đối thủ.
failing-mated = Không thấy đòn sát của đối thủ
failing-mated-advice = Khi quân địch áp sát cung, mỗi nước hãy đếm đường thoát của tướng.
failing-material = Bỏ lỡ cơ hội ăn quân
failing-material-advice = Sau mỗi nước của đối thủ, hãy xem họ bỏ trống quân nào.
failing-mate = Bỏ lỡ đòn sát
failing-mate-advice = Hãy tính hết các nước chiếu trước, kể cả nước thí quân.
failing-development = Ra quân chậm
failing-development-advice = Hãy ra xe, mã trước khi đi một quân hai lần.
failing-defence = Làm hở phòng thủ
failing-defence-advice = Giữ sĩ tượng liền nhau, và đừng vội đi tướng.
failing-trade = Đổi quân sai
failing-trade-advice = Chỉ đổi quân khi đang ưu, và giữ lại các quân đang tấn công.
failing-ground = Mất tiên
failing-ground-advice = Hãy xem quân nào có thể đứng tốt hơn, cả của bạn lẫn đối thủ.
failing-rule = Lặp nước bất lợi
failing-rule-advice = Chiếu dai hay đuổi dai bị xử thua, lặp nước khác thì hòa. Hãy đổi nước kịp thời.
failing-other = Các lỗi khác
failing-other-advice = Có nước hay hơn nhiều, nhưng không có lý do đơn giản.
