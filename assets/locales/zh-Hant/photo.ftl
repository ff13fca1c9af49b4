## Getting a picture

from-photo = 拍照擺棋
photo-kinds = 街頭棋攤、截圖、棋書上的局面，拍下來就能擺好。
take-photo = 拍照
pick-picture = 選擇圖片
paste-picture = 貼上圖片
photo-tip-whole = 把整個棋盤拍進去。從哪一邊拍都行，俯拍最準。
photo-tip-share = 也可以在別的應用程式裡把圖片分享過來。
photo-tip-drop = 也可以把圖片拖進這個視窗。
photo-tip-private = 圖片只在本機辨識，不儲存，也不上傳。
photo-reading = 正在辨識…
photo-nothing-pasted = 剪貼簿裡沒有圖片。
photo-no-picture = 這個檔案不是圖片。請用 JPEG、PNG 或 WebP。
photo-other-format = 無法讀取 { $format } 圖片。請用 JPEG、PNG 或 WebP，或者截個圖再試。
photo-damaged = 圖片已損壞或不完整。
photo-too-many-bytes = 檔案太大，最多 { $most } MB。
photo-too-many-pixels = 圖片太大，最多 { $most } 百萬像素。

## Placing the corners

photo-corners-title = 框出棋盤
photo-no-board = 沒找到棋盤。如果圖裡有，請把圓圈拖到棋盤線的四個角上。
photo-drag-corners = 把圓圈拖到棋盤線的四個角上，也就是開局時車的位置。
photo-crooked = 這樣框不出棋盤。請在四個角上各放一個圓圈。
photo-corner = 第 { $number } 個角，可用方向鍵移動。
another-picture = 換一張
read-picture = 辨識

## Checking the position

check-title = 核對局面
check-doubtful = 圈出的 { $count } 處看不太清，請逐個點選正確的棋子。
check-clear = 哪裡不對，點一下就能改。別忘了選誰先走。
check-hold = 按住棋盤可對照原圖。
check-comparing = 這是擺正後的原圖。點一個位置就能修改。
check-general = 如果將帥不在這裡，請點它所在的位置，再選將帥。
check-point = { $point } 上是什麼棋子？
check-nothing = 沒有棋子
other-pieces = 其他棋子
compare = 原圖
place-corners = 重框
end-check = 用棋盒繼續擺
