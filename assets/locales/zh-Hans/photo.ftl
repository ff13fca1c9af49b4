## Getting a picture

from-photo = 拍照摆棋
photo-kinds = 街头棋摊、截图、棋书上的局面，拍下来就能摆好。
take-photo = 拍照
pick-picture = 选择图片
paste-picture = 粘贴图片
photo-tip-whole = 把整个棋盘拍进去。从哪一边拍都行，俯拍最准。
photo-tip-share = 也可以在别的应用里把图片分享过来。
photo-tip-drop = 也可以把图片拖进这个窗口。
photo-tip-private = 图片只在本机识别，不保存，也不上传。
photo-reading = 正在识别…
photo-nothing-pasted = 剪贴板里没有图片。
photo-no-picture = 这个文件不是图片。请用 JPEG、PNG 或 WebP。
photo-other-format = 无法读取 { $format } 图片。请用 JPEG、PNG 或 WebP，或者截个图再试。
photo-damaged = 图片已损坏或不完整。
photo-too-many-bytes = 文件太大，最多 { $most } MB。
photo-too-many-pixels = 图片太大，最多 { $most } 百万像素。

## Placing the corners

photo-corners-title = 框出棋盘
photo-no-board = 没找到棋盘。如果图里有，请把圆圈拖到棋盘线的四个角上。
photo-drag-corners = 把圆圈拖到棋盘线的四个角上，也就是开局时车的位置。
photo-crooked = 这样框不出棋盘。请在四个角上各放一个圆圈。
photo-corner = 第 { $number } 个角，可用方向键移动。
another-picture = 换一张
read-picture = 识别

## Checking the position

check-title = 核对局面
check-doubtful = 圈出的 { $count } 处看不太清，请逐个点选正确的棋子。
check-clear = 哪里不对，点一下就能改。别忘了选谁先走。
check-hold = 按住棋盘可对照原图。
check-comparing = 这是摆正后的原图。点一个位置就能修改。
check-general = 如果将帅不在这里，请点它所在的位置，再选将帅。
check-point = { $point } 上是什么棋子？
check-nothing = 没有棋子
other-pieces = 其他棋子
compare = 原图
place-corners = 重框
end-check = 用棋盒继续摆
