## Finding each other

online-name = Your name (optional)
online-wifi = On the same Wi-Fi
online-host = Host a game
online-host-hint = Your friend scans a code. They need no app.
online-nearby-none = Looking for games nearby…
online-nearby-game = { $name } offers a game
online-nearby-unnamed = A game nearby
online-invited = Invited?
online-link-or-code = Link or room code
online-paste = Paste
online-join = Join
online-watch = Watch
online-internet = Over the internet
online-server = Server address
online-server-hint = Anyone can run a server, with “xiangqi serve”.
online-create = Create a room
online-start = Invite a friend
online-clock-hint = Minutes for each side, plus seconds for every move.
online-slip-link = That is not a game link or a six-character code.
online-slip-server = Enter a server’s address, such as example.org.
online-slip-code-needs-server = A code needs its server. Enter it below, or use the whole link.

## Waiting

online-scan-wifi = Your friend joins this Wi-Fi or your hotspot, then scans this with their camera.
online-scan-internet = Send your friend the link, or let them scan this.
online-no-wifi = Join a Wi-Fi network or turn on your hotspot. The code will then appear here.
online-qr = QR code of the link
online-room-code = Room code
online-share = Share
online-copy = Copy
online-share-text = Play Xiangqi with me: { $link }
online-waiting = Waiting for your friend…
online-waiting-players = Waiting for the players…
online-connecting = Connecting…
online-knocked = Waiting for the host to accept…
online-knock = { $name } wants to play
online-someone = Someone nearby
online-cancel = Cancel
online-back = Back
online-running = A game with a friend is open

## The game

online-friend = Friend
online-away = Away
online-left = Left
online-spectators = { $count } watching
online-watching = Watching
online-friend-away = Your friend is away. Their seat is kept.
online-friend-left = Your friend has left.
online-reconnecting = Connection lost. Reconnecting…
online-resigning = You have resigned. It counts once the connection is back.
online-host-gone = The host does not answer, or has left the Wi-Fi. Reconnecting…
online-draw = Draw
online-say = Say
online-pieces-pictures = Show pieces as pictures
online-pieces-characters = Show pieces as characters
online-download = Download
online-leave = Leave
online-copy-link = Copy the room’s link
online-leave-question = The game is not over
online-leave-for-now = Leave for now, and keep my seat
online-away-as-host = The room stays open while the app runs, and a clock keeps running.
online-away-as-guest = A clock keeps running.
online-leave-resign = Resign and leave
online-leave-unfinished = Leave it unfinished
online-unfinished-detail = You give up your seat. The moves stay in My games.
online-leave-invitation = Your friend has not come yet
online-wait-on = Keep waiting
online-away-inviting = The link keeps working, and a clock may start without you.
online-close-room = Close the room
online-stay = Keep playing
online-asks-undo = Your friend asks to take back their move.
online-asks-draw = Your friend offers a draw.
online-asks-rematch = Your friend wants a rematch.
online-asked-undo = You asked to take back your move…
online-asked-draw = You offered a draw…
online-asked-rematch = You asked for a rematch…
online-declined-undo = Your friend declined the undo.
online-declined-draw = Your friend declined the draw.
online-declined-rematch = Your friend declined the rematch.
online-phrase-hello = Hello!
online-phrase-good-move = Good move!
online-phrase-oops = Oops!
online-phrase-one-moment = One moment…
online-phrase-thanks = Thanks!
online-phrase-good-game = Good game!

## What can go wrong

online-unreachable = No answer. Check the address and your connection. Still trying…
online-unreachable-wifi = No answer. Both phones must be on the same Wi-Fi or hotspot. Still trying…
online-not-a-server = There is no Xiangqi server at this address.
online-certificate = This server’s certificate cannot be trusted, so nothing was sent to it.
online-processor = This device cannot make secure connections from the app. Open the link in a browser instead.
online-cannot-host = This device cannot host a game: { $cause }
online-no-such-room = There is no such room. The code may be mistyped, or the room has closed.
online-code-taken = Another room has just taken this code. Start again.
online-seats-taken = Both seats are taken.
online-wrong-secret = Your seat in this room is gone.
online-host-declined = The host declined.
online-replaced = This game is now open somewhere else.
online-play-here = Play here
online-room-closed = The room has closed.
online-full = There is no place left here. Try again later.
online-too-many-attempts = Too many attempts. Wait a minute and try again.
online-unknown-version = The two sides have different versions. Update the app.
online-misunderstood = The other side could not be understood.
online-try-again = Try again

## In a browser

online-guest-invited = You are invited to a game.
online-guest-front = Play a friend. No account, and no app.
online-host-unreachable = The host cannot be reached. Their app may be closed, or one of you may have left the Wi-Fi. Trying again…
online-slip-code = A code is six letters and digits.
