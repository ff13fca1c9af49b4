## Finding each other

online-name = 你的名字（可不填）
online-wifi = 同一 Wi-Fi
online-host = 發起對局
online-host-hint = 好友掃碼即可加入，無需安裝。
online-nearby-none = 正在尋找附近的對局…
online-nearby-game = { $name } 發起的對局
online-nearby-unnamed = 附近的對局
online-invited = 收到邀請？
online-link-or-code = 連結或房號
online-paste = 貼上
online-join = 加入
online-watch = 觀戰
online-internet = 透過網際網路
online-server = 伺服器位址
online-server-hint = 任何人都可以用「xiangqi serve」架設伺服器。
online-create = 建立房間
online-start = 邀請好友
online-clock-hint = 每方的分鐘數 + 每步加秒。
online-slip-link = 這不是對局連結，也不是六位房號。
online-slip-server = 請輸入伺服器位址，例如 example.org。
online-slip-code-needs-server = 使用房號需要先在下方填寫伺服器，或改用完整連結。

## Waiting

online-scan-wifi = 請好友連上同一 Wi-Fi 或你的熱點，再用相機掃碼。
online-scan-internet = 把連結傳給好友，或請對方掃碼。
online-no-wifi = 請連上 Wi-Fi 或開啟熱點，QR 碼隨後會顯示在這裡。
online-qr = 連結的 QR 碼
online-room-code = 房號
online-share = 分享
online-copy = 複製
online-share-text = 來和我下盤象棋吧：{ $link }
online-waiting = 等待好友加入…
online-waiting-players = 等待棋手入座…
online-connecting = 正在連線…
online-knocked = 等待房主同意…
online-knock = { $name } 想和你對弈
online-someone = 附近的棋友
online-cancel = 取消
online-back = 返回
online-running = 與好友的對局正在進行

## The game

online-friend = 好友
online-away = 暫離
online-left = 已離開
online-spectators = { $count } 人觀戰
online-watching = 觀戰
online-friend-away = 好友暫時離開，座位已保留。
online-friend-left = 好友已離開。
online-reconnecting = 連線中斷，正在重新連線…
online-resigning = 你已認輸，連線恢復後生效。
online-host-gone = 房主沒有回應，或已離開這個 Wi-Fi。正在重新連線…
online-draw = 求和
online-say = 短語
online-pieces-pictures = 使用圖形棋子
online-pieces-characters = 使用漢字棋子
online-download = 下載棋譜
online-leave = 離開
online-copy-link = 複製房間連結
online-leave-question = 對局尚未結束
online-leave-for-now = 暫時離開，保留座位
online-away-as-host = App 執行期間房間保持開放，計時不會停。
online-away-as-guest = 計時不會暫停。
online-leave-resign = 認輸並離開
online-leave-unfinished = 離開，不計勝負
online-unfinished-detail = 放棄座位，棋譜留在「我的棋譜」裡。
online-leave-invitation = 好友還沒有來
online-wait-on = 繼續等待
online-away-inviting = 邀請連結仍然有效，計時可能在你回來前開始。
online-close-room = 關閉房間
online-stay = 繼續對局
online-asks-undo = 好友請求悔棋。
online-asks-draw = 好友提議和棋。
online-asks-rematch = 好友想再來一局。
online-asked-undo = 已請求悔棋…
online-asked-draw = 已提議和棋…
online-asked-rematch = 已邀請再來一局…
online-declined-undo = 好友不同意悔棋。
online-declined-draw = 好友不同意和棋。
online-declined-rematch = 好友不想再下了。
online-phrase-hello = 你好！
online-phrase-good-move = 好棋！
online-phrase-oops = 哎呀！
online-phrase-one-moment = 請稍等…
online-phrase-thanks = 謝謝！
online-phrase-good-game = 下得真精彩！

## What can go wrong

online-unreachable = 沒有回應。請檢查位址和網路。仍在嘗試…
online-unreachable-wifi = 沒有回應。兩支手機須連上同一 Wi-Fi 或熱點。仍在嘗試…
online-not-a-server = 這個位址上沒有象棋伺服器。
online-certificate = 該伺服器的憑證不可信，未向它傳送任何內容。
online-processor = 此裝置無法在應用程式內建立安全連線。請改用瀏覽器開啟連結。
online-cannot-host = 此裝置無法發起對局：{ $cause }
online-no-such-room = 找不到這個房間。可能是房號有誤，或房間已關閉。
online-code-taken = 這個房號剛被占用，請重新建立。
online-seats-taken = 兩個座位都有人了。
online-wrong-secret = 你在這個房間的座位已失效。
online-host-declined = 房主拒絕了你的請求。
online-replaced = 這局棋已在別處開啟。
online-play-here = 在這裡繼續
online-room-closed = 房間已關閉。
online-full = 這裡已額滿，請稍後再試。
online-too-many-attempts = 嘗試次數過多，請一分鐘後再試。
online-unknown-version = 雙方版本不同，請更新應用程式。
online-misunderstood = 無法辨識對方傳來的訊息。
online-try-again = 重試

## In a browser

online-guest-invited = 有人邀請你下一盤棋。
online-guest-front = 和好友下棋，無需註冊，無需安裝。
online-host-unreachable = 聯絡不上房主。可能是對方的應用程式已關閉，或有一方離開了這個 Wi-Fi。正在重試…
online-slip-code = 房號由六位字母和數字組成。
