## Getting a picture

from-photo = Xếp cờ từ ảnh
photo-kinds = Đọc thế cờ từ bàn cờ thật, ảnh chụp màn hình hoặc trang sách.
take-photo = Chụp ảnh
pick-picture = Chọn ảnh
paste-picture = Dán ảnh
photo-tip-whole = Hãy lấy trọn bàn cờ. Chụp từ phía nào cũng được, từ trên xuống là tốt nhất.
photo-tip-share = Bạn cũng có thể chia sẻ ảnh từ ứng dụng khác sang đây.
photo-tip-drop = Bạn cũng có thể kéo ảnh thả vào cửa sổ này.
photo-tip-private = Ảnh được đọc ngay trên máy này, không lưu lại và không gửi đi đâu.
photo-reading = Đang đọc ảnh…
photo-nothing-pasted = Bộ nhớ tạm không có ảnh nào.
photo-no-picture = Tệp này không phải ảnh. Hãy dùng JPEG, PNG hoặc WebP.
photo-other-format = Không đọc được ảnh { $format }. Hãy dùng JPEG, PNG, WebP, hoặc chụp màn hình ảnh này.
photo-damaged = Ảnh bị hỏng hoặc không đầy đủ.
photo-too-many-bytes = Tệp quá lớn: tối đa { $most } MB.
photo-too-many-pixels = Ảnh quá lớn: tối đa { $most } megapixel.

## Placing the corners

photo-corners-title = Khoanh bàn cờ
photo-no-board = Không tìm thấy bàn cờ. Nếu có, hãy kéo các vòng tròn tới bốn góc của lưới.
photo-drag-corners = Kéo các vòng tròn tới bốn góc của lưới, nơi đặt xe lúc đầu ván.
photo-crooked = Đó chưa phải bốn góc bàn cờ. Hãy đặt mỗi góc lưới một vòng tròn.
photo-corner = Góc { $number }. Dùng phím mũi tên để di chuyển.
another-picture = Ảnh khác
read-picture = Đọc ảnh

## Checking the position

check-title = Kiểm tra thế cờ
check-doubtful = Có { $count } điểm khoanh tròn khó đọc. Hãy chọn đúng quân cho từng điểm.
check-clear = Điểm nào sai, hãy chạm để sửa. Nhớ chọn bên đi trước.
check-hold = Nhấn giữ bàn cờ để xem ảnh gốc.
check-comparing = Đây là ảnh của bạn đã được nắn thẳng. Chạm một điểm để sửa.
check-general = Nếu tướng ở chỗ khác, hãy chạm điểm đó rồi chọn tướng.
check-point = Quân nào ở { $point }?
check-nothing = Không có quân
other-pieces = Quân khác
compare = Ảnh gốc
place-corners = Chỉnh góc
end-check = Xếp tiếp bằng khay quân
