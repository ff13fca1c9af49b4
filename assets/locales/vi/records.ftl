## My games

my-games = Ván cờ của tôi
search = Tìm tên, khai cuộc, ngày
shelf-all = Tất cả
shelf-played = Đã chơi
shelf-set-up = Tự xếp
shelf-imported = Đã nhập
library-loading = Đang tải các ván cờ…
library-importing = Đang nhập…
library-count = { $count ->
    [0] Không có ván nào khớp
    *[other] { $count } ván
    }
library-empty = Mọi ván bạn chơi đều được lưu ở đây. Bạn cũng có thể nhập biên bản từ phần mềm khác và trang web.
show-more = Xem thêm
versus = { $red } – { $black }
a-position = Một thế cờ
start-odds = { $odds }
start-pieces = Thế cờ { $count } quân
start-forces = { $red } đấu { $black }
force-and = { $list } { $next }
force-lone = { $piece } trơ
force-pieces = { $count ->
    [1] { $piece }
    *[other] { $count } { $piece }
    }
a-game = Một ván cờ
move-count = { $count } nước
unfinished = Đang dở
you-won = Thắng
you-lost = Thua
game-menu = Thao tác khác cho ván này
rename = Đổi tên
game-name = Tên
save = Lưu
done = Xong
delete = Xóa
delete-collection = Xóa cả bộ sưu tập
notice-deleted = Đã xóa.
restore = Hoàn tác
export-all = Xuất tất cả ván thành PGN
export-folder = Xuất các ván này
library-menu = Sao lưu và thùng rác
folder-menu = Thêm cho thư mục này
folder-empty = Thư mục này không còn ván nào.
pasted-games = Các ván đã dán
a-page = Trang văn bản
library-exporting = Đang xuất…
notice-transferred = Đã xử lý xong các ván cờ.
show-outcome = Xem
notice-unwritten = Không tạo được tệp. { $why }
transfer-stopped = Bạn đã dừng. Mở lại tệp đó để thêm phần còn lại.
transfer-cannot-write = Không lưu được: { $cause }.

## The bin

notice-binned = Đã chuyển vào thùng rác.
bin = Thùng rác
bin-rule = Những gì bạn xóa được giữ { $days } ngày.
bin-empty = Thùng rác trống
bin-days-left = Còn { $count } ngày
put-back = Lấy lại
empty-bin = Dọn sạch thùng rác
empty-bin-question = { $count } ván sẽ bị xóa vĩnh viễn, không thể hoàn tác.
delete-for-good = Xóa vĩnh viễn

## Backups

back-up = Sao lưu tất cả
back-up-detail = Ván cờ, tiến độ và cài đặt trong một tệp
restore-backup = Khôi phục bản sao lưu
restore-backup-detail = Thêm phần còn thiếu, giữ phần mới hơn
library-backing-up = Đang sao lưu…
library-restoring = Đang khôi phục…
restore-done = Đã khôi phục
restore-partial = Đã khôi phục một phần
restore-failed = Chưa khôi phục được gì
restore-updated = { $count } ván đã được cập nhật. Các thay đổi trước đó nằm trong thùng rác.
restore-profile = Tiến độ và cài đặt của bạn đã được cập nhật.
restore-set-aside = { $count } ván có nước đi hoặc chú thích chỉ có trong bản sao lưu, đã được để trong thùng rác.
restore-unreadable = Không đọc được { $count } phần của bản sao lưu.

## Importing

import = Nhập biên bản
import-file = Mở tệp
import-file-detail = PGN, XQF, CBR, CBL… hoặc tệp ZIP chứa chúng, tối đa { $most } MB
import-paste = Dán
import-paste-detail = Nước đi từ trang web, DhtmlXQ hoặc FEN
import-done = Đã nhập
import-failed = Không nhập được gì
import-added = Đã thêm { $count } ván.
import-known = { $count } ván đã có từ trước.
import-problems = { $count } lỗi
import-more = Và { $count } lỗi nữa.
import-partial = Đã nhập một phần
import-reread = Đã đọc lại { $count } ván.
import-encoding = Đọc theo bảng mã { $encoding }
other-encoding = Lỗi chữ? Chọn bảng mã khác
encodings = Đọc tệp theo bảng mã
encoding-gbk = Tiếng Trung, từ Trung Quốc đại lục
encoding-big5 = Tiếng Trung, từ Đài Loan và Hồng Kông
encoding-utf-8 = Mọi ngôn ngữ, từ phần mềm mới
encoding-utf-16le = “Unicode” trên Windows
encoding-utf-16be = “Unicode big endian” trên Windows
encoding-windows-1258 = Tiếng Việt, từ phần mềm cũ
encoding-windows-1252 = Các tiếng Tây Âu
open-game = Mở
problem-game = Ván { $number }
problem-line = dòng { $number }
problem-byte = byte { $number }
problem-move = nước { $number }, { $side }
cause-no-game = Không tìm thấy ván nào. Ứng dụng đọc được PGN, XQF, CBR, CBL, CBF, PFC, DhtmlXQ, FEN, danh sách nước đi, hoặc tệp ZIP chứa chúng. Nếu văn bản bị hỏng hoặc là UTF-16, hãy chọn bảng mã.
cause-che = Đây là biên bản của QQ Xiangqi (.che), ứng dụng không đọc được. Hãy lưu lại thành PGN hoặc XQF.
cause-mxq = Đây là biên bản của Dịch Thiên (.mxq), ứng dụng không đọc được. Hãy lưu lại thành PGN hoặc XQF.
cause-ccm = Đây là biên bản của China Game Center (.ccm), ứng dụng không đọc được. Hãy lưu lại thành PGN hoặc XQF.
cause-opening-book = Đây là sách khai cuộc của máy hoặc một cơ sở dữ liệu khác, không chứa ván cờ.
cause-archive = Chỉ đọc được tệp ZIP thường, không lồng trong tệp nén khác. Hãy giải nén trước.
cause-sealed = Tệp này có mật khẩu hoặc dùng kiểu nén hiếm gặp. Hãy giải nén trước.
cause-unreadable = Không đọc được tệp.
cause-gap = Số thứ tự này không liên tục, có thể thiếu nước đi.
cause-stray-file = Tệp này không chứa ván cờ nào.
cause-encoding = Có ký tự không khớp với bảng mã đã dùng.
cause-too-large-unpacked = Tệp nén hoặc thư viện tối đa { $most } MB sau khi giải nén.
cause-too-many-files = Mỗi tệp nén tối đa { $most } tệp.
cause-too-large-game = Mỗi ván tối đa { $most } MB.
cause-too-long-line = Mỗi biến tối đa { $most } nước.
cause-too-long-tag = Mỗi thẻ tối đa { $most } ký tự.
cause-too-long-comment = Mỗi lời bình tối đa { $most } ký tự.
cause-too-many-comments = Lời bình của một ván tối đa { $most } ký tự.
cause-damaged = Biên bản bị hỏng hoặc thiếu.
cause-start = Thế cờ ban đầu sai. { $why }
cause-unbalanced = Dấu ngoặc không đủ cặp.
cause-stray-text = Đoạn này không thuộc ván cờ nào.
cause-unsupported = Không rõ phần định dạng này.
cause-too-many-bytes = Tệp tối đa { $most } MB.
cause-too-many-games = Mỗi tệp tối đa { $most } ván.
cause-too-many-moves = Mỗi ván tối đa { $most } nước.
cause-too-many-variations = Có hơn { $most } biến ở một chỗ.
cause-too-many-tags = Mỗi ván tối đa { $most } thẻ.
loss-game = { $cause } Ván này bị bỏ qua.
loss-moves = { $cause } Ván được giữ nhưng thiếu phần sau của biến đó.
loss-play = { $cause } Phần sau của biến được giữ dạng văn bản.
loss-detail = { $cause } Phần đó bị bỏ qua.
read-unreadable = Đây không phải nước đi theo cách ghi nào.
read-no-such-piece = Không có { $piece } nào đi được như vậy.
read-ambiguous = Có thể là { $a } hoặc { $b }.
read-out-of-turn = Đang là lượt bên kia.
read-blocked = Nước đó bị quân khác cản.
read-check = Nước đó để Tướng bị chiếu.
read-wrong-shape = Quân đó không đi được đến đó.
fen-ranks = FEN phải có 10 hàng cách nhau bằng “/”, ở đây có { $count }.
fen-rank-length = Hàng { $rank } của FEN có { $count } điểm thay vì 9.
fen-letter = “{ $text }” trong FEN không phải quân cờ.
fen-turn = Bên đi phải là w, r hoặc b, không phải “{ $text }”.
fen-counter = “{ $text }” trong FEN không phải số nước.

## Sharing

share = Chia sẻ
share-picture = Ảnh thế cờ này
share-text = Biên bản dạng chữ
share-pgn = Tệp PGN
share-xqf = Tệp XQF
save-pgn = Lưu thành tệp PGN
copy-dhtmlxq = Chép cho diễn đàn (DhtmlXQ)
copy-fen = Chép thế cờ (FEN)
notice-left-out = Định dạng này không chứa hết chi tiết của ván. Tệp PGN thì chứa đủ.

## Replay

replay = Xem lại
replay-help = Xem từng nước, hoặc đi quân để thử biến của bạn.
previous = Lùi
next = Tiến
autoplay = Tự chạy
scrubber = Số nước đã đi
variations = Các biến
variation-count = Có { $count } cách đi
trying-a-line = Bạn đang thử biến. Ván gốc không đổi.
in-a-variation = Đây là một biến.
taken-back = Nước này đã được đi lại.
main-line = Về biến chính
keep-line = Giữ biến này
delete-line = Xóa biến này
promote-line = Đặt làm biến chính
cut-line = Xóa các nước sau nước này
notice-promoted = Đã đặt làm biến chính.
notice-changed-copy = Đã sửa trong bản sao. Ván đã chơi vẫn giữ nguyên.
page-back = Trang trước
page-on = Trang sau
play-from-here = Chơi từ đây
edit-comment = Ghi chú
details = Thông tin ván
tag-event = Giải đấu
tag-site = Địa điểm
tag-date = Ngày
tag-round = Vòng
tag-red-team = Đội Đỏ
tag-black-team = Đội Đen
tag-opening = Khai cuộc
unplayable = Biên bản còn các nước bỏ qua nước chiếu:

## Review and analysis

review = Đánh giá
reviewing = Đang đánh giá… { $percent }%
stop = Dừng
mistakes = Nước sai
go-over-mistakes = Xem lại các nước sai
try-again = Thử lại
give-up = Xem đáp án
review-better-exists = Có nước hay hơn. Bạn tìm được không?
retry-prompt = Tìm cho { $side } nước hay hơn { $move }.
retry-solved = Đúng rồi, nước này hay hơn nhiều.
retry-wrong = Vẫn còn nước hay hơn.
analyse = Phân tích
play-best-line = Biến hay nhất
lead = { $side } +{ $lead }
lead-even = Cân bằng
lead-won = { $side } thắng
lead-winning = { $side } thắng thế
lead-mate = { $side } chiếu hết sau { $count } nước

## Setting up a position

set-up = Xếp cờ
editor-help = Di chuyển quân hoặc lấy thêm từ khay. { $side } đi trước.
editor-place = Chạm điểm được đánh dấu để đặt { $piece }.
editor-generals = Mỗi bên phải có Tướng. Bạn có thể dời Tướng trong cung.
editor-not-there = { $piece } không thể đứng ở đó.
editor-erase = Chạm vào quân để bỏ khỏi bàn.
editor-no-move = { $side } đã hết nước đi nên ván cờ đã kết thúc.
editor-turn = { $side } trước
editor-undo = Hoàn tác
editor-play = Chơi
tray-piece = { $piece }, còn { $count }
erase = Bỏ quân
clear = Dọn bàn
solve = Máy giải
reset = Thế cờ ban đầu
keep-position = Lưu vào ván của tôi
open-position = Mở thế đã lưu
edit-position = Sửa thế cờ
notice-already-kept = Thế cờ này đã có trong Ván cờ của tôi.
editor-doubled = Hai { $piece } chưa qua sông không thể cùng một cột trong ván thật. Bạn vẫn có thể chơi.
paste-fen = Dán FEN
type-fen = Nhập FEN
fen = FEN
