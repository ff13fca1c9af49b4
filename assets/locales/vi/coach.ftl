## Grades

coach-grade-best = Hay nhất
coach-grade-good = Ổn
coach-grade-inaccuracy = Nước yếu
coach-grade-mistake = Sai lầm
coach-grade-blunder = Sai lầm nặng
coach-grade-praised = Nước hay
coach-grade-losing = Nước thua
coach-verdict-best = { $move } là nước hay nhất
coach-verdict-good = { $move } là nước ổn
coach-verdict-inaccuracy = { $move } là nước yếu
coach-verdict-mistake = { $move } là sai lầm
coach-verdict-blunder = { $move } là sai lầm nặng
coach-verdict-praised = { $move } là nước hay
coach-verdict-losing = { $move } là nước thua cờ
coach-better = Nên đi: { $move }
coach-accuracy = { $side }: độ chính xác { $percent }%
coach-turning-points = Bước ngoặt: { $moves }
two-sentences = { $first } { $second }

## Which of several pieces

piece-on-file = { $piece } lộ { $file }
piece-on-point = { $piece } ở { $point }
piece-central = { $piece } giữa
piece-front = { $piece } trước
piece-rear = { $piece } sau

## Sentences around a deed

coach-moves =
    { $steps ->
        [0] { $move }
        [1] { $first } rồi { $move }
       *[other] { $first }, sau đó { $move }
    }
coach-allows = { $side } có thể đi { $moves }, { $deed }.
coach-misses = Bỏ lỡ { $moves }, { $deed }.
coach-solution = { $moves }, { $deed }.
coach-ends = Nước này kết thúc ván cờ. { $ruling }.
coach-ends-next = Nước đáp trả kết thúc ván cờ. { $ruling }.

## What a move does

deed-mate =
    { $moves ->
        [1] thắng ngay
       *[other] sát cục trong { $moves } nước
    }
deed-named = { $deed } ({ $name })
deed-hanging = ăn không { $victim }
deed-hanging-lost = ăn không { $victim }
deed-capture = { $wins }
deed-fork = bắt đôi { $other } và { $victim }, { $wins }
deed-fork-pair = bắt cùng lúc hai { $victim }, { $wins }
deed-fork-check = vừa chiếu vừa bắt { $victim }, { $wins }
deed-pin = bắt { $victim } đang bị ghim vào { $other }, { $wins }
deed-skewer = xiên { $other } và { $victim } phía sau, { $wins }
deed-discovery = mở đường cho { $other } bắt { $victim }, { $wins }
deed-discovery-check = chiếu rút bằng { $other }, { $wins }
deed-trap = vây { $victim } hết đường chạy, { $wins }
deed-undermining = ăn { $other } đang giữ { $victim }, { $wins }
deed-mate-threat = dọa sát, nhờ đó { $wins }
deed-check = chiếu để giành nước, { $wins }
deed-pursuit = bắt { $victim }, { $wins }
deed-combination = { $wins } trong { $moves } nước
inroad-mate-threat = dọa sát
inroad-hollow-cannon = đặt Pháo trống trước { $target }, không quân nào che được
inroad-general-driven = buộc { $target } rời vị trí
inroad-soldier-crosses = đưa { $soldier } qua sông an toàn
inroad-guard-taken = phá { $kind }, làm thủng hàng phòng thủ
inroad-checks = liên tiếp chiếu tướng
inroad-horse-at-palace = đưa Mã áp sát cửu cung
inroad-pin = ghim { $target }
inroad-central-cannon = đặt Pháo trấn trung lộ, ghim hai quân phòng thủ
inroad-bottom-cannon = đưa Pháo xuống đáy, nhắm vào { $target }
inroad-soldier-at-palace = đưa { $soldier } áp sát cửu cung
inroad-chariot-invades = đưa Xe thâm nhập sâu
inroad-horse-crosses = đưa Mã qua sông an toàn
inroad-chase = bắt { $target } để giành tiên

spoils =
    { $paid ->
        [0] được { $wins }
       *[other] đổi { $gives } lấy { $wins }
    }
spoils-lost =
    { $paid ->
        [0] { $loser } mất { $bare }
       *[other] { $loser } mất { $bare }, chỉ đổi được { $gives }
    }
spoils-count =
    { $count ->
        [1] một { $piece }
        [2] hai { $piece }
       *[other] { $count } { $piece }
    }
spoils-and = { $item } và { $rest }
spoils-comma = { $item }, { $rest }

lapse-walked = { $victim } đứng đó không an toàn: { $by } sẽ ăn.
lapse-traded = Đổi quân bị thiệt: { $by } sẽ ăn lại { $victim }.
lapse-ignored = { $victim } đang bị bắt mà chưa được cứu: { $by } sẽ ăn.
lapse-unguarded = { $guard } rời đi nên { $victim } mất quân giữ: { $by } sẽ ăn.
lapse-unguarded-pair = Một { $victim } rời đi nên { $victim } kia mất quân giữ: { $by } sẽ ăn.
lapse-in-all =
    { $paid ->
        [0] { $loser } mất { $bare }.
       *[other] { $loser } mất { $bare }, chỉ đổi được { $gives }.
    }

## Ideas that a move goes against. $move is the first of the line, and $reply the opponent’s.

flaw-drawn-ending = Đi đúng thì sẽ vào thế tàn cuộc hòa.
flaw-palace-horse = Mã nhập cung chắn đường Sĩ, lại khó thoát ra.
flaw-trapped = Sau { $reply }, { $piece } bị vây, không còn nước đi an toàn.
flaw-early-general = { $kind } rời vị trí quá sớm. Đối phương còn nhiều quân tấn công nên rất dễ bị chiếu.
flaw-broken-guards = Hai { $kind } vốn giữ nhau, giờ đã bị tách rời.
flaw-trade-behind = Nước này đổi { $kind } lấy { $other }. { $side } đang kém quân, đổi quân chỉ lợi cho bên hơn.
flaw-trade-of-attacker = Đổi quân không lợi: { $kind } đã qua sông lại đổi lấy { $other } chưa qua sông.
flaw-trade = Đổi { $kind } lấy { $other } có lợi cho { $opponent }.
flaw-retreat = { $kind } không bị bắt mà lại rút về, làm mất sức ép.
flaw-horse-stuck = Mã trong cung vẫn chắn đường Sĩ. { $move } đưa nó ra.
flaw-chariot-at-home = { $piece } vẫn ở vị trí ban đầu. Khai cuộc cần ra Xe sớm: { $move }.
flaw-horse-at-home = { $piece } vẫn ở vị trí ban đầu. Nên đi { $move }.
flaw-guards-apart = Cần củng cố phòng thủ: { $move } để hai { $kind } giữ nhau.
flaw-leaves-book = Nước này rời sách khai cuộc; sách đi { $move }.
flaw-unprevented = Nước này để { $opponent } đi được { $reply }, trong khi { $move } ngăn được.
flaw-free-piece = Bỏ lỡ { $move }, ăn { $target } không có quân giữ.
swing-win-thrown-away = Nước này đánh mất thế thắng.
swing-win-to-loss = Nước này biến thế thắng thành thế thua.
swing-lead-to-loss = Nước này biến ưu thế thành thế thua.

## Praise

merit-only-win = Chỉ nước này giữ được thế thắng.
merit-only-lead = Chỉ nước này giữ được ưu thế.
merit-only-defence = Mọi nước khác đều dẫn đến thế kém.
merit-strongest = Nước này mạnh hơn hẳn mọi nước khác.

## Hints

hint-in-check = { $piece } đang chiếu. Hãy ăn nó, cản nó, hoặc tránh đi.
hint-threat = { $side } dọa đi { $moves }, { $deed }.
hint-mate-ahead = Bạn có đòn sát. Hãy xét từng nước chiếu.
hint-gain-ahead = Không có đe dọa nào gấp, và bạn có thể lời quân.
hint-no-threat = Không có đe dọa nào gấp. Quân nào có thể đứng tốt hơn?
hint-piece = Hãy nhìn quân { $piece }.
hint-resists = Đối phương đã có đòn sát; { $move } cầm cự lâu nhất.
hint-answers-check = { $move } là cách gỡ chiếu tốt nhất.
hint-stops-mate = { $move } giải sát.
hint-sacrifices-to-survive = { $move } thí { $piece } để giải sát.
hint-sacrifices = { $move } thí { $piece }, nhưng vẫn là nước mạnh nhất.
hint-checks = { $move } chiếu tướng.
hint-saves = { $move } cứu { $piece }.
hint-takes = { $move } ăn { $piece }.
hint-threatens-mate = { $move } dọa sát.
hint-attacks = { $move } bắt { $piece }.
hint-develops = { $move } đưa { $piece } vào trận.
hint-crosses-river = { $move } qua sông, từ đó { $piece } đi ngang được.
hint-improves = Máy chọn { $move } ở thế này.

## Odds

coach-handicap-two-moves = Chấp hai tiên
coach-handicap-three-moves = Chấp ba tiên
coach-handicap-horse = Chấp một Mã
coach-handicap-two-horses = Chấp hai Mã
coach-handicap-chariot = Chấp một Xe

## The classic mates

mate-story = { $name }: { $how }
mate-name-stalemate = Hết nước đi
mate-how-stalemate = bên không còn nước đi sẽ thua, dù không bị chiếu.
mate-name-throat-cut = Đại đao xuyên tâm
mate-how-throat-cut = Xe chém Sĩ giữa, phá tung cửu cung.
mate-name-horse-cannon = Mã hậu pháo
mate-how-horse-cannon = Pháo lấy Mã làm ngòi, Mã khóa hai bên.
mate-name-chariot-between-cannons = Giáp xe pháo
mate-how-chariot-between-cannons = Xe và hai Pháo cùng đánh một cánh.
mate-name-double-cannons = Pháo trùng
mate-how-double-cannons = Pháo trước làm ngòi cho Pháo sau, cản cũng vô ích.
mate-name-heaven-and-earth = Thiên địa pháo
mate-how-heaven-and-earth = một Pháo giữ trung lộ, một Pháo giữ đáy.
mate-name-iron-bolt = Thiết môn thuyên
mate-how-iron-bolt = Pháo đầu ghim quân giữ, Xe hoặc Tốt chốt cửa Tướng.
mate-name-smothered-palace = Muộn cung
mate-how-smothered-palace = Sĩ nhà bịt lối Tướng, lại làm ngòi cho Pháo.
mate-name-two-horses = Song mã ẩm tuyền
mate-how-two-horses = một Mã chiếu, một Mã chặn lối thoát.
mate-name-spring-horse = Bạt hoàng mã
mate-how-spring-horse = Xe rời chân Mã để Mã chiếu.
mate-name-elbow-horse = Mã ngọa tào
mate-how-elbow-horse = Mã đứng trước vị trí Tượng đáy, đánh vào cung.
mate-name-octagonal-horse = Mã bát giác
mate-how-octagonal-horse = từ góc đối diện, Mã khóa cả hai lối của Tướng.
mate-name-palace-corner-horse = Mã quải giác
mate-how-palace-corner-horse = Mã chiếu từ góc cung.
mate-name-angler-horse = Mã điếu ngư
mate-how-angler-horse = Mã giữ tâm và góc cung để quân khác áp sát.
mate-name-side-tiger = Trắc diện hổ
mate-how-side-tiger = Mã giữ cánh, Xe chiếu hết.
mate-name-two-chariots = Song xe lệch
mate-how-two-chariots = một Xe chiếu, một Xe chặn lối thoát.
mate-name-two-ghosts = Nhị quỷ gõ cửa
mate-how-two-ghosts = hai Tốt cùng áp sát cửu cung.
mate-name-facing-generals = Lộ mặt Tướng
mate-how-facing-generals = hai Tướng không được đối mặt, nên hết đường thoát.
mate-name-smothered = Muộn sát
mate-how-smothered = quân nhà bịt hết lối của Tướng.
mate-name-double-check = Lưỡng chiếu
mate-how-double-check = hai quân chiếu cùng lúc, không nước nào gỡ được cả hai.
