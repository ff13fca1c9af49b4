## Shared

practice-daily = Thế cờ hôm nay
practice-solve = Giải ngay
practice-solve-again = Giải lại
practice-streak =
    { $days ->
        [0] Mỗi ngày một thế mới
       *[other] { $days } ngày liên tiếp
    }
practice-rated = Giải thế cờ vừa sức
practice-themes = Theo chủ đề
practice-mistakes = Sai lầm của tôi
practice-mistakes-due = { $count } thế cần sửa
practice-mistakes-later =
    { $days ->
        [1] Ngày mai ôn tiếp
       *[other] { $days } ngày nữa ôn tiếp
    }
practice-mistakes-none = Phân tích một ván, các sai lầm sẽ hiện ở đây
practice-failed = Thế cờ chưa giải được
practice-failed-about = Mỗi thế ở đây đến khi bạn giải được mà không cần gợi ý và không đi sai. Thế dễ xếp trước.
practice-failed-none = Bạn đã giải lại hết rồi.
practice-failed-more = Còn { $count } thế nữa.
practice-puzzle-rating = Điểm giải thế
practice-endgames = Tàn cuộc cơ bản
practice-rating = Điểm của tôi
practice-your-rating = Điểm { $rating }
practice-provisional-rating = Tạm tính { $rating }
practice-follow-arrow = Đi theo mũi tên: { $move }.
practice-restart = Làm lại
practice-skip = Bỏ qua
practice-retry = Thử lại
practice-next = Tiếp
practice-next-puzzle = Thế tiếp theo
practice-finished = Đã xong

## Puzzles

puzzle-goal-mate = { $side } thắng trong { $moves } nước
puzzle-goal-material = { $side } đi và lời quân
puzzle-goal-improve = { $side } có nước hay hơn
puzzle-difficulty = Độ khó { $rating }
puzzle-rated = { $prompt } Xem gợi ý sẽ không tính điểm.
puzzle-hinted = Độ khó { $rating } · đã xem gợi ý, không tính điểm
puzzle-unrated = Độ khó { $rating } · giải lại không tính điểm
puzzle-from-your-game = Từ ván cờ của bạn
puzzle-prompt-mate =
    { $moves ->
        [1] Tìm nước thắng ngay.
       *[other] Thắng trong { $moves } nước, dù đối phương chống đỡ thế nào.
    }
puzzle-prompt-material = Tìm cách ăn hơn quân.
puzzle-prompt-improve = Bạn đã đi { $move }. Hãy tìm nước hay hơn.
puzzle-judging = Để xem…
puzzle-continues = Đúng rồi. Tiếp tục.
puzzle-slower = Nước đó cũng thắng, nhưng có cách nhanh hơn.
puzzle-wrong = Chưa đúng
puzzle-answered = { $side } đáp lại bằng { $move }.
puzzle-solved = Đã giải xong
puzzle-theme-mate-in-one = Sát 1 nước
puzzle-theme-mate-in-two = Sát 2 nước
puzzle-theme-mate-in-three = Sát 3 nước
puzzle-theme-long-mate = Sát 4–7 nước
puzzle-theme-sacrifice = Thí quân
puzzle-theme-fork = Bắt đôi
puzzle-theme-pin = Ghim và xiên
puzzle-theme-discovery = Đòn mở, chiếu rút
puzzle-theme-trap = Vây quân
puzzle-theme-combination = Đòn phối hợp

## The rating

rating-provisional = Lúc đầu điểm lên xuống nhiều, khoảng mười ván sẽ ổn định. Hiện cấp { $level } vừa sức bạn.
rating-settled = Cấp { $level } vừa sức bạn.
rating-provisional-mark = Tạm tính
rating-explained = Chỉ tính các ván với máy không chấp, không gợi ý, không đi lại. Mỗi ván thay đổi tối đa 200 điểm. Thang điểm là của riêng ứng dụng này.
rating-history = Lịch sử
stake-open = Tính điểm, trừ khi đi lại hoặc xem gợi ý
stake-hint = Không tính điểm: đã xem gợi ý
stake-undo = Không tính điểm: đã đi lại
stake-warning = Không tính điểm: đã được nhắc
stake-level-changed = Không tính điểm: đã đổi cấp
stake-odds = Không tính điểm: ván chấp
stake-set-position = Không tính điểm: từ thế xếp sẵn
stake-too-short = Không tính điểm: ván chưa kịp đánh
stake-already-counted = Đã tính theo kết quả đầu tiên
stake-unknown = Không tính điểm
rating-joint-history = Khi ván đấu và thế cờ còn tính chung điểm
rating-games = Ván đấu
rating-puzzles = Thế cờ
rating-puzzles-provisional = Lúc đầu điểm lên xuống nhiều, khoảng mười thế sẽ ổn định.
rating-puzzles-settled = Các thế cờ, kể cả thế hôm nay, được chọn theo điểm này.
rating-puzzles-explained = Chỉ tính lần thử đầu ở mỗi thế, trừ khi bạn xem gợi ý. Mỗi thế thay đổi tối đa 60 điểm.
match-strength-on = Máy chơi ngang điểm của bạn: { $rating }
match-strength-off = Ván cân sức, kể cả ở giữa hai cấp
experience = Bạn đã chơi cờ tướng nhiều chưa?
experience-detail = Để chọn đối thủ và thế cờ vừa sức
experience-why = Để chọn đối thủ và thế cờ ban đầu. Sau đó sẽ theo kết quả của bạn.
experience-new = Mới học
experience-new-detail = Còn đang học cách đi quân
experience-occasional = Thỉnh thoảng
experience-occasional-detail = Biết luật, đã chơi một ít
experience-regular = Thường xuyên
experience-regular-detail = Chơi với bạn bè hoặc trên mạng, biết vài khai cuộc
experience-club = Có tập luyện
experience-club-detail = Chơi ở câu lạc bộ hoặc thi đấu giải
rating-game = Ván với máy cấp { $level }
rating-days-ago =
    { $days ->
        [0] Hôm nay
        [1] Hôm qua
       *[other] { $days } ngày trước
    }

## Lessons

lesson-introduction = Từ nước đi đầu tiên đến ván cờ đầu tiên, trong khoảng mười lăm phút.
lesson-pieces = Chưa quen chữ Hán? Hãy dùng quân hình vẽ.
lesson-characters = Chữ Hán
lesson-begin = Bắt đầu
lesson-continue = Học tiếp
lesson-next = Tiếp: { $lesson }
lesson-first-game = Chơi ván đầu tiên
lesson-your-move = Bạn cầm Đỏ. Mời bạn đi.
lesson-collect =
    { $count ->
        [1] Hãy ăn quân được khoanh. Đen sẽ chờ.
       *[other] Hãy ăn { $count } quân được khoanh. Đen sẽ chờ.
    }
lesson-done = Tốt lắm
lesson-stranded = Từ đó không thể ăn được nữa.
lesson-no-check = Nước đó chưa chiếu Tướng.
lesson-no-mate = Đen vẫn còn đường thoát.
lesson-other-move = Nước đó hợp lệ, nhưng không phải nước bài này yêu cầu.
lesson-mirrored = Đi bên trái cũng tốt như vậy. Bài học tiếp tục với bên phải.
lesson-skipped = Làm nốt { $count } bước đã bỏ qua để hoàn thành bài này.
lesson-misread = Nước đó được ghi là { $move }.
lesson-follow-arrow = Đi theo mũi tên.
lesson-board = Bàn cờ
lesson-board-1 = Quân cờ đứng ở giao điểm các đường. Bắt được Tướng đối phương, ở giữa hàng cuối, là thắng. Chạm một quân đỏ, rồi chạm điểm nó đi được.
lesson-chariot = Xe
lesson-chariot-1 = Xe là quân mạnh nhất. Xe đi thẳng bao xa cũng được, và ăn quân bằng cách đến đúng chỗ quân đó.
lesson-chariot-2 = Xe không được nhảy. Tốt nhà đang chắn đường, hãy đi vòng.
lesson-cannon = Pháo
lesson-cannon-1 = Pháo đi như Xe, nhưng muốn ăn phải nhảy qua đúng một quân bất kỳ, gọi là ngòi. Hãy bắn qua Mã nhà.
lesson-cannon-2 = Không có ngòi thì không ăn được. Đưa Pháo ra sau Tốt nhà rồi hãy bắn.
lesson-horse = Mã
lesson-horse-1 = Mã đi một bước thẳng, rồi một bước chéo ra ngoài.
lesson-horse-2 = Có quân đứng ở bước thẳng thì Mã bị cản chân. Dời Pháo đi trước, rồi dùng Mã ăn quân.
lesson-soldier = Tốt
lesson-soldier-1 = Tốt đi và ăn một bước về phía trước. Qua sông rồi thì được đi ngang, nhưng không bao giờ lùi.
lesson-elephant = Tượng
lesson-elephant-1 = Tượng đi chéo đúng hai bước. Tượng là quân phòng thủ, không bao giờ qua sông.
lesson-elephant-2 = Có quân đứng giữa đường thì Tượng bị cản mắt. Ở đây chỉ một Tượng ăn được.
lesson-advisor = Sĩ
lesson-advisor-1 = Chín điểm có gạch chéo là cung. Sĩ đi chéo một bước và không ra khỏi cung.
lesson-general = Tướng
lesson-general-1 = Tướng cũng chỉ ở trong cung, mỗi lần đi thẳng một bước, và cũng ăn được quân.
lesson-check = Chiếu tướng
lesson-check-1 = Tấn công Tướng gọi là chiếu. Hãy dùng Xe chiếu Tướng.
lesson-check-2 = Bị chiếu thì phải gỡ ngay. Hãy đưa Tướng tránh khỏi đường Xe.
lesson-check-3 = Cũng có thể ăn quân đang chiếu, hoặc cản nó. Hãy đưa một quân vào cản.
lesson-check-4 = Pháo đen lấy Mã của bạn làm ngòi để chiếu. Hãy rút ngòi, hoặc thêm một quân vào giữa.
lesson-facing = Lộ mặt Tướng
lesson-facing-1 = Hai Tướng không được đối mặt mà không có quân ở giữa. Vì vậy Tướng phải tránh sang bên thì Mã mới đi được.
lesson-mate = Thắng cờ
lesson-mate-1 = Chiếu mà đối phương không gỡ được là chiếu hết, và thắng. Tướng bạn đã giữ cột giữa. Hãy kết thúc bằng Xe.
lesson-mate-2 = Bên hết nước đi cũng thua, dù không bị chiếu. Hãy đi Tốt để Đen hết nước.
lesson-classics = Năm đòn sát cơ bản
lesson-classics-1 = Pháo này có thể làm ngòi cho Pháo kia. Chiếu hết trong một nước.
lesson-classics-2 = Mã đang giữ hai bên Tướng, lại làm ngòi rất tốt. Chiếu hết trong một nước.
lesson-classics-3 = Sĩ đen đang bịt lối Tướng. Lấy Sĩ làm ngòi, chiếu hết trong một nước.
lesson-classics-4 = Xe đã chặn Tướng tiến lên. Hãy chiếu bằng Mã.
lesson-classics-5 = Hai Xe thay nhau: một Xe giữ hàng, Xe kia chiếu ở hàng bên cạnh. Chiếu hết trong hai nước.
lesson-value = Giá trị các quân
lesson-value-1 = Xe tính 9, Pháo hoặc Mã 4, Sĩ hoặc Tượng 2, Tốt 1. Hãy ăn quân mà bạn không phải trả giá.
lesson-notation = Đọc nước đi
lesson-notation-1 = Mỗi bên đánh số cột từ bên phải của mình. { $move } là Pháo ({ $piece }) ở cột { $from } bình ({ $way }) sang cột { $to }. Hãy đi nước đó.
lesson-notation-2 = { $piece } là Xe, “{ $way }” là tấn. Khi đi dọc, số cuối là số bước. Hãy đi { $move }.
lesson-notation-3 = { $piece } là Mã, “{ $way }” là thoái. Với quân đi chéo, số cuối là cột nó đến. Hãy đi { $move }.
lesson-coordinates = Cột là a đến i từ bên trái của Đỏ, hàng là 0 đến 9 từ phía Đỏ. { $move } là đi từ { $from } đến { $to }. Hãy đi nước đó.
lesson-opening = Khai cuộc
lesson-opening-1 = Khai cuộc phổ biến nhất là Pháo đầu. Đưa Pháo bên phải vào cột giữa.
lesson-opening-2 = Mã đen đã giữ Tốt đầu. Bạn cũng vậy: lên Mã bên phải, hướng vào giữa.
lesson-opening-3 = Hãy ra Xe sớm. Đưa Xe bên phải sang cột Mã vừa rời. Vậy là bạn đã sẵn sàng.

## Endgames

drill-introduction = Máy chơi các thế này hoàn hảo, và báo ngay khi bạn để tuột kết quả.
drill-to-win = Thắng
drill-to-hold = Thủ hòa
drill-open-win = Đi đúng, bạn thắng sau { $moves } nước.
drill-open-hold = Hãy thủ thêm { $moves } nước.
drill-achieved-win = Đã thắng
drill-achieved-hold = Đã thủ hòa
drill-spoilt-win = Nước đó làm mất thế thắng: Đen thủ được rồi.
drill-spoilt-hold = Sau nước đó, Đen chắc thắng.
drill-would-repeat = Nước đó dẫn đến lặp thế lần ba, hỏng mất kết quả. Hãy tìm nước khác, hoặc làm lại.
drill-repeated = Thế cờ này đã xuất hiện rồi. Lặp lần ba là hòa.
drill-soldier = Một Tốt thắng Tướng trơ
drill-soldier-how = Dùng Tướng giữ một cột, rồi dùng Tốt chặn điểm cuối. Đừng để Tốt xuống đáy.
drill-horse = Một Mã thắng Tướng trơ
drill-horse-how = Không cần chiếu hết: Đen hết nước đi là bạn thắng. Tướng làm một nửa công việc.
drill-chariot-advisors = Xe thắng hai Sĩ
drill-chariot-advisors-how = Dùng Tướng ghim một Sĩ, rồi đưa Xe bắt.
drill-chariot-elephants = Xe thắng hai Tượng
drill-chariot-elephants-how = Cản mắt hoặc ghim Tượng để hai Tượng không giữ được nhau.
drill-chariot-horse = Xe thắng Mã
drill-chariot-horse-how = Ghim Mã, hoặc vừa chiếu vừa bắt Mã.
drill-two-soldiers = Hai Tốt thắng hai Sĩ
drill-two-soldiers-how = Áp sát từ hai bên, có Tướng trợ công. Tốt không lùi được nên đừng vội.
drill-cannon-advisor = Pháo Sĩ thắng hai Sĩ
drill-cannon-advisor-how = Giữ Pháo ở nhà, lấy Sĩ làm ngòi.
drill-chariot-three-guards = Xe thắng khuyết Sĩ
drill-chariot-three-guards-how = Sĩ lẻ không có bạn giữ. Nhờ Tướng trợ công để ăn nó trước.
drill-horse-advisor = Mã thắng một Sĩ
drill-horse-advisor-how = Thế cờ kinh điển. Dùng Mã khóa Tướng, đi Tướng chờ cho đến khi Sĩ buộc phải đi.
drill-hold-soldier = Một Sĩ hòa một Tốt
drill-hold-soldier-how = Giữ Sĩ an toàn, và luôn chừa một nước để đi.
drill-hold-horse = Một Tượng hòa một Mã
drill-hold-horse-how = Để Tướng và Tượng ở hai phía, Mã sẽ không bắt được cả hai.
drill-hold-chariot = Sĩ Tượng toàn hòa Xe
drill-hold-chariot-how = Giữ Sĩ Tượng liên kết ở giữa, và đi những nước chờ không phá thế.
