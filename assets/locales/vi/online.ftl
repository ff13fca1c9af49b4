## Finding each other

online-name = Tên của bạn (không bắt buộc)
online-wifi = Cùng mạng Wi-Fi
online-host = Mở ván cờ
online-host-hint = Bạn của bạn chỉ cần quét mã, không cần cài ứng dụng.
online-nearby-none = Đang tìm ván cờ gần đây…
online-nearby-game = { $name } mời chơi
online-nearby-unnamed = Ván cờ gần đây
online-invited = Bạn được mời?
online-link-or-code = Liên kết hoặc mã phòng
online-paste = Dán
online-join = Vào chơi
online-watch = Xem
online-internet = Qua Internet
online-server = Địa chỉ máy chủ
online-server-hint = Ai cũng có thể tự chạy máy chủ bằng “xiangqi serve”.
online-create = Tạo phòng
online-start = Mời bạn chơi
online-clock-hint = Số phút cho mỗi bên, cộng số giây cho mỗi nước.
online-slip-link = Đây không phải liên kết ván cờ hay mã sáu ký tự.
online-slip-server = Hãy nhập địa chỉ máy chủ, ví dụ example.org.
online-slip-code-needs-server = Mã phòng cần có máy chủ. Hãy nhập bên dưới, hoặc dùng cả liên kết.

## Waiting

online-scan-wifi = Bạn của bạn vào cùng Wi-Fi hoặc điểm phát của bạn, rồi quét mã này bằng máy ảnh.
online-scan-internet = Gửi liên kết cho bạn của bạn, hoặc để họ quét mã này.
online-no-wifi = Hãy kết nối Wi-Fi hoặc bật điểm phát. Mã sẽ hiện ở đây.
online-qr = Mã QR của liên kết
online-room-code = Mã phòng
online-share = Chia sẻ
online-copy = Sao chép
online-share-text = Chơi cờ tướng với mình nhé: { $link }
online-waiting = Đang chờ bạn của bạn…
online-waiting-players = Đang chờ người chơi…
online-connecting = Đang kết nối…
online-knocked = Đang chờ chủ phòng đồng ý…
online-knock = { $name } muốn vào chơi
online-someone = Một người gần đây
online-cancel = Hủy
online-back = Quay lại
online-running = Đang mở ván cờ với bạn bè

## The game

online-friend = Đối thủ
online-away = Tạm vắng
online-left = Đã rời
online-spectators = { $count } người xem
online-watching = Đang xem
online-friend-away = Đối thủ tạm vắng. Chỗ vẫn được giữ.
online-friend-left = Đối thủ đã rời phòng.
online-reconnecting = Mất kết nối. Đang kết nối lại…
online-resigning = Bạn đã xin thua. Việc này có hiệu lực khi kết nối lại.
online-host-gone = Chủ phòng không trả lời, hoặc đã rời Wi-Fi. Đang kết nối lại…
online-draw = Xin hòa
online-say = Nhắn
online-pieces-pictures = Hiện quân bằng hình
online-pieces-characters = Hiện quân bằng chữ Hán
online-download = Tải ván cờ
online-leave = Rời phòng
online-copy-link = Sao chép liên kết phòng
online-leave-question = Ván cờ chưa kết thúc
online-leave-for-now = Tạm rời và giữ chỗ
online-away-as-host = Phòng vẫn mở khi ứng dụng còn chạy, và đồng hồ không dừng.
online-away-as-guest = Đồng hồ vẫn chạy.
online-leave-resign = Xin thua và rời phòng
online-leave-unfinished = Rời đi, để ván dang dở
online-unfinished-detail = Bạn bỏ chỗ. Các nước đi vẫn được lưu.
online-leave-invitation = Bạn của bạn chưa vào
online-wait-on = Chờ tiếp
online-away-inviting = Liên kết vẫn dùng được, và đồng hồ có thể chạy khi bạn vắng.
online-close-room = Đóng phòng
online-stay = Chơi tiếp
online-asks-undo = Đối thủ xin đi lại.
online-asks-draw = Đối thủ xin hòa.
online-asks-rematch = Đối thủ muốn chơi ván nữa.
online-asked-undo = Bạn đã xin đi lại…
online-asked-draw = Bạn đã xin hòa…
online-asked-rematch = Bạn đã mời chơi ván nữa…
online-declined-undo = Đối thủ không cho đi lại.
online-declined-draw = Đối thủ không đồng ý hòa.
online-declined-rematch = Đối thủ không muốn chơi nữa.
online-phrase-hello = Xin chào!
online-phrase-good-move = Nước hay!
online-phrase-oops = Ôi thôi!
online-phrase-one-moment = Chờ chút nhé…
online-phrase-thanks = Cảm ơn!
online-phrase-good-game = Ván cờ hay!

## What can go wrong

online-unreachable = Không có phản hồi. Hãy kiểm tra địa chỉ và kết nối. Vẫn đang thử…
online-unreachable-wifi = Không có phản hồi. Hai máy phải dùng chung Wi-Fi hoặc điểm phát. Vẫn đang thử…
online-not-a-server = Không có máy chủ cờ tướng ở địa chỉ này.
online-certificate = Chứng chỉ của máy chủ này không đáng tin, nên chưa có gì được gửi đi.
online-processor = Thiết bị này không thể kết nối bảo mật từ ứng dụng. Hãy mở liên kết bằng trình duyệt.
online-cannot-host = Thiết bị này không thể mở ván cờ: { $cause }
online-no-such-room = Không có phòng này. Có thể mã bị sai, hoặc phòng đã đóng.
online-code-taken = Mã này vừa có phòng khác dùng. Hãy tạo lại.
online-seats-taken = Cả hai chỗ đều đã có người.
online-wrong-secret = Chỗ của bạn trong phòng này không còn nữa.
online-host-declined = Chủ phòng đã từ chối.
online-replaced = Ván cờ này đang được mở ở nơi khác.
online-play-here = Chơi ở đây
online-room-closed = Phòng đã đóng.
online-full = Ở đây đã hết chỗ. Hãy thử lại sau.
online-too-many-attempts = Thử quá nhiều lần. Hãy chờ một phút rồi thử lại.
online-unknown-version = Hai bên dùng phiên bản khác nhau. Hãy cập nhật ứng dụng.
online-misunderstood = Không hiểu được dữ liệu từ phía bên kia.
online-try-again = Thử lại

## In a browser

online-guest-invited = Bạn được mời chơi một ván cờ.
online-guest-front = Chơi với bạn bè. Không cần tài khoản, không cần ứng dụng.
online-host-unreachable = Không liên lạc được với chủ phòng. Có thể ứng dụng của họ đã đóng, hoặc một trong hai người đã rời Wi-Fi. Đang thử lại…
online-slip-code = Mã phòng gồm sáu chữ cái và chữ số.
