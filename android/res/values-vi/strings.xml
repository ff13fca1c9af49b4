<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Xiangqi</string>
    <string name="network_game">Ván cờ qua mạng</string>
    <string name="file_too_large">Tệp lớn hơn %1$d MB.</string>
    <string name="no_camera">Thiết bị này không có ứng dụng máy ảnh.</string>
    <string name="file_unavailable">Ứng dụng kia không cung cấp tệp.</string>

    <string name="cannot_start">Xiangqi không khởi động được</string>
    <string name="try_again">Thử lại</string>
    <string name="copy_report">Sao chép báo cáo</string>
    <string name="report_copied">Đã sao chép báo cáo</string>
    <string name="open_settings">Mở cài đặt</string>
    <string name="no_library">Chương trình của trò chơi không nạp được trên điện thoại này.</string>
    <string name="no_library_remedy">Hãy cài đè Xiangqi bằng tệp APK dành cho bộ xử lý của máy (có ghi trong báo cáo). Đừng gỡ cài đặt trước, vì các ván cờ sẽ bị xóa.</string>
    <string name="no_web_view">Trò chơi được vẽ bằng Android System WebView, nhưng thành phần này chưa có hoặc đã bị tắt.</string>
    <string name="no_web_view_remedy">Hãy bật Android System WebView trong cài đặt, hoặc cài từ cửa hàng ứng dụng. Trên Android 8 và 9, hãy bật cả Chrome.</string>
    <string name="old_web_view">Trò chơi được vẽ bằng Android System WebView, nhưng bản trên điện thoại này quá cũ.</string>
    <string name="old_web_view_remedy">Hãy cập nhật Android System WebView lên bản %1$d trở lên trong cửa hàng ứng dụng, hoặc cập nhật hệ thống. Trên Android 8 và 9, hãy cập nhật cả Chrome.</string>
    <string name="no_loopback">Ứng dụng bị chặn truy cập mạng. Ngay cả khi ngoại tuyến, ứng dụng vẫn cần quyền này để kết nối với màn hình của chính nó bên trong điện thoại.</string>
    <string name="no_loopback_remedy">Trong cài đặt, hãy cho phép Xiangqi dùng Wi-Fi và dữ liệu di động. Nếu bạn dùng tường lửa hoặc VPN, hãy cho phép cả ở đó.</string>
    <string name="no_page">Android System WebView không vẽ được màn hình trò chơi.</string>
    <string name="no_page_remedy">Hãy đóng các ứng dụng khác rồi thử lại. Nếu vẫn lỗi, hãy cập nhật Android System WebView và cho phép Xiangqi trong tường lửa hoặc VPN.</string>
    <string name="crash">Ứng dụng đã dừng trước khi hiện được màn hình đầu tiên.</string>
    <string name="crash_remedy">Hãy thử lại. Nếu vẫn lỗi, hãy sao chép báo cáo và gửi cho chúng tôi qua nơi bạn tải ứng dụng. Đừng gỡ cài đặt hay xóa dữ liệu, vì các ván cờ sẽ bị xóa.</string>
</resources>
