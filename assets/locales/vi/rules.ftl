## Sides and pieces

side-red = Đỏ
side-black = Đen
piece-red-general = Tướng
piece-red-advisor = Sĩ
piece-red-elephant = Tượng
piece-red-horse = Mã
piece-red-chariot = Xe
piece-red-cannon = Pháo
piece-red-soldier = Tốt
piece-black-general = Tướng
piece-black-advisor = Sĩ
piece-black-elephant = Tượng
piece-black-horse = Mã
piece-black-chariot = Xe
piece-black-cannon = Pháo
piece-black-soldier = Tốt
owned-red = { $piece } đỏ
owned-black = { $piece } đen

## Why a move is refused

refusal-no-piece = Ở đó không có quân nào.
refusal-not-your-turn = Đó là quân đối phương: đang đến lượt { $side }.
refusal-own-piece = Không thể ăn quân của mình.
refusal-shape-general = Tướng chỉ đi một bước ngang hoặc dọc.
refusal-shape-advisor = Sĩ chỉ đi chéo một bước.
refusal-shape-elephant = Tượng đi chéo đúng hai bước.
refusal-shape-horse = Mã đi một bước thẳng rồi một bước chéo.
refusal-shape-chariot = Xe chỉ đi theo đường thẳng.
refusal-shape-cannon = Pháo chỉ đi theo đường thẳng.
refusal-shape-soldier = Tốt mỗi lần chỉ đi một bước, không đi chéo.
refusal-leaves-palace = { $piece } không được ra khỏi cung.
refusal-crosses-river = Tượng không được qua sông.
refusal-blocked-eye = Tượng bị cản: { $other } chặn mắt Tượng.
refusal-blocked-leg = Mã bị cản: { $other } chặn chân Mã.
refusal-blocked-chariot = Xe không được nhảy: { $other } đang chắn đường.
refusal-blocked-cannon = Pháo chỉ nhảy khi ăn quân: { $other } đang chắn đường.
refusal-no-screen = Pháo cần một quân làm ngòi mới ăn được.
refusal-too-many-screens = Pháo chỉ được nhảy qua đúng một ngòi.
refusal-soldier-retreats = Tốt không được đi lùi.
refusal-soldier-not-across = Tốt qua sông rồi mới được đi ngang.
refusal-generals-face = Hai Tướng không được đối mặt nhau.
refusal-still-in-check = { $other } đang chiếu, nước này không gỡ được.
refusal-into-check = Đi như vậy Tướng sẽ bị { $other } chiếu.

## Results

outcome-red-wins = Đỏ thắng
outcome-black-wins = Đen thắng
outcome-draw = Hòa
ruling = { $outcome }: { $reason }
reason-checkmate = { $loser } bị chiếu hết
reason-stalemate = { $loser } hết nước đi
reason-perpetual-check = { $loser } chiếu mãi (luật châu Á)
reason-perpetual-chase = { $loser } đuổi mãi một quân (luật châu Á)
reason-repetition = thế cờ lặp lại ba lần (luật châu Á)
reason-move-limit = hết số nước quy định mà không ăn quân
reason-insufficient-material = hai bên đều hết quân tấn công
reason-resignation = { $loser } xin thua
reason-agreement = hai bên đồng ý
reason-timeout = { $loser } hết giờ

## Impossible positions

setup-no-general = Bên { $side } chưa có Tướng.
setup-too-many = Quá nhiều { $piece }: tối đa { $count } quân.
setup-misplaced = { $piece } không thể đứng ở { $point }.
setup-generals-face = Hai Tướng đang đối mặt nhau.
setup-waiting-side-in-check = Bên { $side } đang bị chiếu nên phải đến lượt { $side }.
