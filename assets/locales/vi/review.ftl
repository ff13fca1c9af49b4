## The summary

accuracy = chính xác
review-deeper = Đang xét kỹ: nước { $number } / { $count }
review-doubtful = Đang kiểm lại các nước đáng ngờ
review-stopped = Đã tạm dừng xét kỹ
review-pending = Biểu đồ này mới là nhận định ban đầu. Diễn biến và các thời điểm then chốt sẽ có sau khi xét kỹ.
review-nothing = Chưa có nước đi nào để phân tích.
carry-on = Tiếp tục
key-moments = Thời điểm then chốt
go-through-game = Xem lại từng nước
retry-mistakes = Đi lại { $count } nước sai của tôi
next-mistake = Nước sai tiếp theo

## The story. $who and $other are a side’s name, or story-you.

story-you = bạn
story-opening = Ván cờ khai cuộc bằng { $opening }.
story-left-book = Ván cờ khai cuộc bằng { $opening }, và { $who } rời sách ở nước { $number }.
story-slip = Ở nước { $number }, { $who } đi { $move }, { $gist }.
story-slip-unpunished = Ở nước { $number }, { $who } đi { $move }, { $gist }, nhưng { $other } bỏ lỡ cơ hội.
story-clean = Hai bên đều không có sai lầm lớn.
story-decided = Ván cờ ngã ngũ ở nước { $number }, khi { $who } đi { $move }, { $gist }.
story-turned = Bước ngoặt đến ở nước { $number }, khi { $who } đi { $move }, { $gist }.
story-outplayed = { $who } giữ ưu thế từ nước { $number } đến hết ván.
story-unrewarded = Khi ván cờ kết thúc, { $who } đang ưu thế trên bàn cờ.
story-escaped = { $who } vẫn thắng thế ở nước { $number }, nhưng { $other } đã gỡ lại được.
story-level = Đến cuối ván, thế cờ cân bằng.
story-hanging =
    { $count ->
        [1] { $who } để hớ { $pieces }.
       *[other] { $who } để hớ { $count } quân: { $pieces }.
    }

## What a move does, in the few words that follow its name

gist-allows-mate =
    { $moves ->
        [1] bị chiếu hết ngay
       *[other] bị sát cục trong { $moves } nước
    }
gist-misses-mate =
    { $moves ->
        [1] bỏ lỡ nước chiếu hết
       *[other] bỏ lỡ sát cục { $moves } nước
    }
gist-loses =
    { $paid ->
        [0] mất { $bare }
       *[other] mất { $bare }, chỉ đổi được { $gives }
    }
gist-wins =
    { $paid ->
        [0] ăn { $bare }
       *[other] đổi { $gives } lấy { $wins }
    }
gist-allows =
    { $motif ->
        [fork] bị bắt đôi, { $sum }
        [pin] bị ghim, { $sum }
        [skewer] bị xiên, { $sum }
        [discovery] bị đòn mở, { $sum }
        [trap] bị vây, { $sum }
       *[other] { $sum }
    }
gist-misses =
    { $motif ->
        [fork] bỏ lỡ đòn bắt đôi { $sum }
        [pin] bỏ lỡ đòn ghim { $sum }
        [skewer] bỏ lỡ đòn xiên { $sum }
        [discovery] bỏ lỡ đòn mở { $sum }
        [trap] bỏ lỡ đòn vây { $sum }
       *[other] bỏ lỡ cơ hội { $sum }
    }
gist-win-thrown-away = đánh mất thế thắng
gist-lead-to-loss = biến ưu thế thành thế thua
gist-gives-ground = làm thế cờ kém đi
gist-draws = để ván cờ bị xử hòa
gist-forfeits = bị xử thua vì lặp nước
gist-concedes = để đối phương { $inroad }
gist-forgoes = bỏ lỡ cơ hội { $inroad }
gist-mate-threat = dọa sát
gist-hollow-cannon = đặt Pháo trống
gist-guard-taken = phá { $kind }
gist-checks = chiếu liên tiếp
gist-horse-at-palace = đưa Mã áp sát cung
gist-pin = ghim { $kind }
gist-general-driven = buộc { $kind } rời vị trí
gist-central-cannon = đặt Pháo trấn trung lộ
gist-bottom-cannon = đưa Pháo xuống đáy
gist-soldier-at-palace = đưa { $soldier } áp sát cung
gist-soldier-crosses = đưa { $soldier } qua sông
gist-chariot-invades = đưa Xe thâm nhập
gist-horse-crosses = đưa Mã qua sông
gist-chase = bắt { $kind } giành tiên
gist-drawn-ending = dẫn đến tàn cuộc hòa
gist-palace-horse = đưa Mã nhập cung
gist-trapped = để { $kind } bị vây
gist-early-general = đưa { $kind } ra quá sớm
gist-broken-guards = tách rời hai { $kind }
gist-trade-behind = đổi quân khi đang kém
gist-trade-of-attacker = đổi mất { $kind } đang tấn công
gist-trade = đổi quân không lợi
gist-retreat = rút quân không cần thiết
gist-horse-stuck = để Mã kẹt trong cung
gist-chariot-at-home = chậm ra Xe
gist-horse-at-home = chậm lên Mã
gist-guards-apart = chưa củng cố { $kind }
gist-leaves-book = rời sách khai cuộc
gist-unprevented = không ngăn được { $reply }
gist-free-piece = bỏ lỡ một quân không được giữ
gist-only-win = nước thắng duy nhất
gist-only-lead = nước duy nhất giữ ưu thế
gist-only-defence = nước phòng thủ duy nhất
gist-strongest = nước mạnh nhất
