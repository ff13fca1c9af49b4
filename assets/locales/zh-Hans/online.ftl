## Finding each other

online-name = 你的名字（可不填）
online-wifi = 同一 Wi-Fi
online-host = 发起对局
online-host-hint = 好友扫码即可加入，无需安装。
online-nearby-none = 正在查找附近的对局…
online-nearby-game = { $name } 发起的对局
online-nearby-unnamed = 附近的对局
online-invited = 收到邀请？
online-link-or-code = 链接或房间号
online-paste = 粘贴
online-join = 加入
online-watch = 观战
online-internet = 通过互联网
online-server = 服务器地址
online-server-hint = 任何人都可以用“xiangqi serve”架设服务器。
online-create = 创建房间
online-start = 邀请好友
online-clock-hint = 每方的分钟数 + 每步加秒。
online-slip-link = 这不是对局链接，也不是六位房间号。
online-slip-server = 请输入服务器地址，例如 example.org。
online-slip-code-needs-server = 使用房间号需要先在下方填写服务器，或改用完整链接。

## Waiting

online-scan-wifi = 请好友连上同一 Wi-Fi 或你的热点，再用相机扫码。
online-scan-internet = 把链接发给好友，或请对方扫码。
online-no-wifi = 请连接 Wi-Fi 或打开热点，二维码随后会显示在这里。
online-qr = 链接的二维码
online-room-code = 房间号
online-share = 分享
online-copy = 复制
online-share-text = 来和我下盘象棋吧：{ $link }
online-waiting = 等待好友加入…
online-waiting-players = 等待棋手入座…
online-connecting = 正在连接…
online-knocked = 等待房主同意…
online-knock = { $name } 想和你对弈
online-someone = 附近的棋友
online-cancel = 取消
online-back = 返回
online-running = 与好友的对局正在进行

## The game

online-friend = 好友
online-away = 暂离
online-left = 已离开
online-spectators = { $count } 人观战
online-watching = 观战
online-friend-away = 好友暂时离开，座位已保留。
online-friend-left = 好友已离开。
online-reconnecting = 连接中断，正在重连…
online-resigning = 你已认输，连接恢复后生效。
online-host-gone = 房主没有回应，或已离开这个 Wi-Fi。正在重连…
online-draw = 求和
online-say = 短语
online-pieces-pictures = 使用图形棋子
online-pieces-characters = 使用汉字棋子
online-download = 下载棋谱
online-leave = 离开
online-copy-link = 复制房间链接
online-leave-question = 对局尚未结束
online-leave-for-now = 暂时离开，保留座位
online-away-as-host = 应用运行期间房间保持开放，计时不会停。
online-away-as-guest = 计时不会暂停。
online-leave-resign = 认输并离开
online-leave-unfinished = 离开，不计胜负
online-unfinished-detail = 放弃座位，棋谱留在“我的棋谱”里。
online-leave-invitation = 好友还没有来
online-wait-on = 继续等待
online-away-inviting = 邀请链接仍然有效，计时可能在你回来前开始。
online-close-room = 关闭房间
online-stay = 继续对局
online-asks-undo = 好友请求悔棋。
online-asks-draw = 好友提议和棋。
online-asks-rematch = 好友想再来一局。
online-asked-undo = 已请求悔棋…
online-asked-draw = 已提议和棋…
online-asked-rematch = 已邀请再来一局…
online-declined-undo = 好友不同意悔棋。
online-declined-draw = 好友不同意和棋。
online-declined-rematch = 好友不想再下了。
online-phrase-hello = 你好！
online-phrase-good-move = 好棋！
online-phrase-oops = 哎呀！
online-phrase-one-moment = 请稍等…
online-phrase-thanks = 谢谢！
online-phrase-good-game = 下得真精彩！

## What can go wrong

online-unreachable = 没有响应。请检查地址和网络。仍在尝试…
online-unreachable-wifi = 没有响应。两部手机须连接同一 Wi-Fi 或热点。仍在尝试…
online-not-a-server = 这个地址上没有象棋服务器。
online-certificate = 该服务器的证书不可信，未向它发送任何内容。
online-processor = 此设备无法在应用内建立安全连接。请改用浏览器打开链接。
online-cannot-host = 此设备无法发起对局：{ $cause }
online-no-such-room = 找不到这个房间。可能是房间号有误，或房间已关闭。
online-code-taken = 这个房间号刚被占用，请重新创建。
online-seats-taken = 两个座位都有人了。
online-wrong-secret = 你在这个房间的座位已失效。
online-host-declined = 房主拒绝了你的请求。
online-replaced = 这局棋已在别处打开。
online-play-here = 在这里继续
online-room-closed = 房间已关闭。
online-full = 这里已满员，请稍后再试。
online-too-many-attempts = 尝试次数过多，请一分钟后再试。
online-unknown-version = 双方版本不同，请更新应用。
online-misunderstood = 无法识别对方发来的消息。
online-try-again = 重试

## In a browser

online-guest-invited = 有人邀请你下一盘棋。
online-guest-front = 和好友下棋，无需注册，无需安装。
online-host-unreachable = 联系不上房主。可能是对方的应用已关闭，或有一方离开了这个 Wi-Fi。正在重试…
online-slip-code = 房间号由六位字母和数字组成。
