app-name = Cờ tướng
language-name = Tiếng Việt
back = Quay lại
close = Đóng
dismiss = Đã hiểu
none = Không
seconds = { $count } giây
disconnected = Mất kết nối. Ván cờ đã được lưu; đang thử lại…

## Home

play-computer = Đấu với máy
two-players = Hai người
two-players-detail = Trên cùng một máy
play-online = Đấu qua mạng
play-online-detail = Quét mã để vào
puzzles = Cờ thế
puzzles-detail = Mỗi ngày một bài
learn = Học cờ
learn-detail = Từ nước đi đầu tiên
continue = Chơi tiếp
unfinished-game = Ván đang dở
resume-your-turn = Nước { $number }, đến lượt bạn
resume-turn = Nước { $number }, đến lượt { $side }
title-computer = Đấu máy cấp { $level }
title-watch = Cấp { $red } đấu cấp { $black }
welcome-question = Mới chơi cờ tướng?
welcome-title = Vừa chơi vừa học
welcome-detail = Khoảng 15 phút
welcome-button = Bài đầu tiên

## A new game

start = Bắt đầu
level = Cấp độ
red-level = Cấp của Đỏ
black-level = Cấp của Đen
level-name = Cấp { $level }
level-beaten = Cấp { $level }, đã thắng
band-beginner = Nhập môn
band-casual = Nghiệp dư
band-club = Cao thủ
band-master = Đại sư
about-level-1 = Cấp 1 mới biết đi quân và hay để mất quân.
about-level-2 = Cấp 2 thấy quân là ăn và bỏ sót nhiều mối đe dọa.
about-level-3 = Cấp 3 biết giữ quân nhưng hay sót đòn từ xa.
about-level-4 = Cấp 4 biết bắt quân sơ hở nhưng vẫn mắc đòn bắt đôi.
about-level-5 = Cấp 5 thấy bẫy đơn giản nhưng sót bẫy sâu.
about-level-6 = Cấp 6 hiếm khi cho không quân. Bạn cần có kế hoạch.
about-level-7 = Cấp 7 tính trước vài nước và biết giăng bẫy.
about-level-8 = Cấp 8 công hay, thủ chắc.
about-level-9 = Cấp 9 biến ưu thế nhỏ thành chiến thắng.
about-level-10 = Cấp 10 tính sâu và hiếm khi sai.
about-level-11 = Cấp 11 gần bằng toàn bộ sức mạnh của máy.
about-level-12 = Cấp 12 đánh hết sức. Nghĩ càng lâu càng mạnh.
think-time = Thời gian nghĩ mỗi nước
you-play = Bạn cầm
role-red = Đỏ
role-random = Tùy ý
role-black = Đen
role-watch = Xem
opponent = Đối thủ
opponent-computer = Máy
opponent-friend = Bạn bè
match-strength = Vừa sức với tôi
face-far-side = Ngồi đối diện
face-far-side-detail = Quân bên kia quay về phía đối thủ
odds = Chấp
odds-from-computer = Máy chấp bạn.
odds-from-red = Đỏ chấp Đen.
clock = Đồng hồ
clock-detail = Thời gian mỗi bên và số giây cộng thêm mỗi nước. Đồng hồ dừng khi đóng ván cờ.
clock-control = { $minutes } phút + { $seconds } giây

## Settings

settings = Cài đặt
pieces = Quân cờ
pieces-simplified = Giản thể
pieces-traditional = Phồn thể
pieces-pictures = Hình vẽ
board = Bàn cờ
board-wood = Gỗ
board-jade = Ngọc
board-contrast = Tương phản
theme = Giao diện
theme-system = Hệ thống
theme-light = Sáng
theme-dark = Tối
language = Ngôn ngữ
notation = Cách ghi nước đi
playing = Khi chơi
sound = Âm thanh
haptics = Rung
legal-points = Hiện các ô đi được
confirm-move = Xác nhận nước đi
confirm-move-detail = Chạm lần nữa mới đi
mark-hanging = Đánh dấu quân gặp nguy
mark-hanging-detail = Những quân đối phương ăn được có lợi
blunder-check = Hỏi trước nước sai nặng
blunder-check-detail = Và chỉ ra nước trừng phạt
move-limit = Hòa sau số nước không ăn quân
limit-fifty = 50 (châu Á)
limit-sixty = 60 (Trung Quốc)
about = Giới thiệu
about-app = Cờ tướng { $version }. Phần mềm tự do, không quảng cáo, không tài khoản.
licences = Giấy phép
rules = Cách phân xử ván cờ
rules-ending = Ván cờ theo luật châu Á, như Liên đoàn Cờ tướng Thế giới. Bên hết nước đi sẽ thua, dù có bị chiếu hay không.
rules-check = Khi một thế cờ lặp lại lần thứ ba, bên nước nào cũng chiếu sẽ thua.
rules-chase = Bên nước nào cũng đuổi một quân không căn, hoặc dùng Mã, Pháo đuổi Xe, cũng thua. Tướng và Tốt được đuổi mãi; mời đổi quân không phải là đuổi. Các kiểu lặp lại khác đều hòa.
rules-limit = Ván cờ hòa sau 50 nước mỗi bên không ăn quân (chỉ tính tối đa mười nước chiếu), hoặc khi hai bên hết quân qua sông được.
rules-mainland = Luật của Hiệp hội Cờ tướng Trung Quốc chặt hơn: cấm cả dọa hết liên tục, xen kẽ chiếu với đuổi, và đuổi lần lượt nhiều quân. Ở đây các trường hợp đó xử hòa. Có thể chọn giới hạn 60 nước trong Cài đặt.

## Notices

notice-saved = Đã lưu.
notice-copied = Đã sao chép.
notice-failed = Không thực hiện được: { $cause }
notice-crashed = Lần trước ứng dụng dừng đột ngột. Ván cờ vẫn được giữ.
copy-report = Chép báo cáo
notice-damaged = { $file } bị hỏng ({ $cause }). Tệp được giữ lại với tên { $kept }.
notice-newer = { $file } thuộc phiên bản mới hơn nên được giữ nguyên. Hãy cập nhật ứng dụng.
notice-cannot-read = Không đọc được { $file } ({ $cause }); tệp được giữ nguyên.
notice-cannot-write = Không lưu được: { $cause }. Bạn vẫn chơi tiếp được; ứng dụng sẽ thử lưu lại sau mỗi nước.
cause-full = bộ nhớ đã đầy
cause-read-only = thư mục dữ liệu chỉ cho đọc
