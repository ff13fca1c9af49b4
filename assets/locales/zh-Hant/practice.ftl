## Shared

practice-daily = 今日一題
practice-solve = 開始解題
practice-solve-again = 再解一次
practice-streak =
    { $days ->
        [0] 每天都有新題目
       *[other] 已連續 { $days } 天
    }
practice-rated = 依我的棋力出題
practice-themes = 依主題練習
practice-mistakes = 我的錯題
practice-mistakes-due = { $count } 題待複習
practice-mistakes-later =
    { $days ->
        [1] 明天再複習
       *[other] { $days } 天後再複習
    }
practice-mistakes-none = 復盤之後，走錯的局面會出現在這裡
practice-failed = 沒做對的題目
practice-failed-about = 不看提示、一次做對之後，題目就會從這裡移除。由易到難排列。
practice-failed-none = 全部都做對了。
practice-failed-more = 後面還有 { $count } 題。
practice-puzzle-rating = 解題等級分
practice-endgames = 實用殘局
practice-rating = 我的等級分
practice-your-rating = 等級分 { $rating }
practice-provisional-rating = 暫定 { $rating } 分
practice-follow-arrow = 照著箭頭走：{ $move }。
practice-restart = 重來
practice-skip = 跳過
practice-retry = 再試一次
practice-next = 繼續
practice-next-puzzle = 下一題
practice-finished = 已完成

## Puzzles

puzzle-goal-mate = { $side }先走，{ $moves } 步殺
puzzle-goal-material = { $side }先走，得子
puzzle-goal-improve = { $side }有更好的走法
puzzle-difficulty = 難度 { $rating }
puzzle-rated = { $prompt }看提示就不計分。
puzzle-hinted = 難度 { $rating } · 看了提示，不計分
puzzle-unrated = 難度 { $rating } · 重做不計分
puzzle-from-your-game = 出自你的對局
puzzle-prompt-mate =
    { $moves ->
        [1] 找出一步致勝的著法。
       *[other] 無論對方怎麼應，都要在 { $moves } 步內成殺。
    }
puzzle-prompt-material = 找出得子的著法。
puzzle-prompt-improve = 你當時走了{ $move }。找一步更好的棋。
puzzle-judging = 看看這步棋……
puzzle-continues = 走對了，繼續。
puzzle-slower = 這樣也能贏，但還有更快的殺法。
puzzle-wrong = 這步不對
puzzle-answered = { $side }可以應{ $move }。
puzzle-solved = 答對了
puzzle-theme-mate-in-one = 一步殺
puzzle-theme-mate-in-two = 兩步殺
puzzle-theme-mate-in-three = 三步殺
puzzle-theme-long-mate = 四至七步殺
puzzle-theme-sacrifice = 棄子
puzzle-theme-fork = 捉雙
puzzle-theme-pin = 牽制與串打
puzzle-theme-discovery = 閃擊與抽將
puzzle-theme-trap = 困子
puzzle-theme-combination = 組合戰術

## The rating

rating-provisional = 剛開始起伏較大，下十盤左右就會穩定。目前約與 { $level } 級相當。
rating-settled = 你的棋力與 { $level } 級相當。
rating-provisional-mark = 暫定
rating-explained = 不讓子、不看提示、不悔棋的人機對局才計分，每盤最多增減 200 分。這個分數只適用於本程式。
rating-history = 紀錄
stake-open = 計分對局，悔棋或看提示則不計分
stake-hint = 看了提示，不計分
stake-undo = 悔過棋，不計分
stake-warning = 教練提醒過，不計分
stake-level-changed = 中途換了級別，不計分
stake-odds = 讓子讓先，不計分
stake-set-position = 從指定局面開始，不計分
stake-too-short = 還沒走滿一回合，不計分
stake-already-counted = 已依第一次的結果計分
stake-unknown = 不計分
rating-joint-history = 對局和解題合併計分時的紀錄
rating-games = 對局
rating-puzzles = 解題
rating-puzzles-provisional = 剛開始起伏較大，做十題左右就會穩定。
rating-puzzles-settled = 練習題和每日一題都依這個分數挑選。
rating-puzzles-explained = 每一題只計第一次嘗試，看了提示就不計分。每題最多增減 60 分。
match-strength-on = 電腦依你的等級分 { $rating } 來下
match-strength-off = 棋逢對手，棋力可在兩級之間
experience = 你下過多少象棋？
experience-detail = 好為你挑選合適的對手和題目
experience-why = 用來挑選最初的對手和題目，之後依你的成績調整。
experience-new = 剛入門
experience-new-detail = 還在學棋子的走法
experience-occasional = 偶爾下
experience-occasional-detail = 懂規則，下過一些
experience-regular = 經常下
experience-regular-detail = 常和朋友或在網路上下，懂一些開局
experience-club = 專門練過
experience-club-detail = 進過棋社或參加過比賽
rating-game = 對電腦 { $level } 級
rating-days-ago =
    { $days ->
        [0] 今天
        [1] 昨天
       *[other] { $days } 天前
    }

## Lessons

lesson-introduction = 從第一步棋到第一盤棋，大約十五分鐘。
lesson-pieces = 不認得漢字？可以改用圖形棋子。
lesson-characters = 漢字
lesson-begin = 開始學習
lesson-continue = 繼續學習
lesson-next = 下一課：{ $lesson }
lesson-first-game = 下第一盤棋
lesson-your-move = 你執紅，請走棋。
lesson-collect =
    { $count ->
        [1] 吃掉圈出的棋子，黑方會等你。
       *[other] 吃掉圈出的 { $count } 個棋子，黑方會等你。
    }
lesson-done = 走得好
lesson-stranded = 這樣走就再也吃不到了。
lesson-no-check = 這步棋沒有將軍。
lesson-no-mate = 黑方還有路可走。
lesson-other-move = 這步棋合乎規則，但不是這裡要練的走法。
lesson-mirrored = 走左邊也一樣好。下面以右邊為例。
lesson-skipped = 補上跳過的 { $count } 個練習，這一課才算學完。
lesson-misread = 這步棋記作{ $move }。
lesson-follow-arrow = 照著箭頭走。
lesson-board = 認識棋盤
lesson-board-1 = 棋子放在線的交叉點上。將死對方底線正中的將，就贏了。先點一個紅棋，再點它能走的位置。
lesson-chariot = 車
lesson-chariot-1 = 車（紅方寫作俥）是最強的棋子。它沿直線走，遠近不限；走到對方棋子的位置，就把它吃掉。
lesson-chariot-2 = 車不能越子。自己的兵擋在前面，繞過去吧。
lesson-cannon = 炮
lesson-cannon-1 = 炮（黑方寫作砲）的走法和車一樣，但吃子時必須隔一個棋子，不論紅黑，這叫炮架。隔著自己的馬打過去。
lesson-cannon-2 = 沒有炮架就不能吃子。先把炮移到兵的後面，再開炮。
lesson-horse = 馬
lesson-horse-1 = 馬（紅方寫作傌）走「日」字：先直走一步，再向外斜走一步。
lesson-horse-2 = 馬的第一步上有棋子就走不了，這叫蹩馬腿，也叫拐馬腳。先把炮移開，再用馬吃子。
lesson-soldier = 兵和卒
lesson-soldier-1 = 兵每次向前走一步，吃子也一樣。過河以後還可以橫走，但永遠不能後退。
lesson-elephant = 相和象
lesson-elephant-1 = 相走「田」字：斜著走兩格。它負責防守，不能過河。
lesson-elephant-2 = 「田」字中心有棋子就走不了，這叫塞象眼。這裡只有一個相能吃子。
lesson-advisor = 仕和士
lesson-advisor-1 = 畫著斜線的九個點叫九宮。仕每次斜走一步，不能出九宮。
lesson-general = 帥和將
lesson-general-1 = 帥也不能出九宮。它每次沿直線走一步，同樣可以吃子。
lesson-check = 將軍
lesson-check-1 = 攻擊對方的將，叫做將軍。用車將軍。
lesson-check-2 = 被將軍時必須馬上應將。把帥移出黑車的直線。
lesson-check-3 = 也可以吃掉將軍的棋子，或者擋住它。墊一個子試試。
lesson-check-4 = 黑炮借你的馬做炮架將軍。把炮架撤走，或者再墊一個子。
lesson-facing = 王不見王
lesson-facing-1 = 將和帥不能在一條直線上直接相對。所以要先把帥移開，馬才能動。
lesson-mate = 怎樣才算贏
lesson-mate-1 = 將軍而對方無法應將，就是將死，你就贏了。帥已經控制中路，用車完成最後一擊。
lesson-mate-2 = 即使沒被將軍，無棋可走也算輸，這叫困斃。走一步兵，讓黑將動彈不得。
lesson-classics = 五種基本殺法
lesson-classics-1 = 一個炮可以做另一個炮的炮架。一步殺。
lesson-classics-2 = 馬控制著黑將兩側，又正好做炮架。一步殺。
lesson-classics-3 = 黑將被自己的士堵住了。借士做炮架，一步殺。
lesson-classics-4 = 車封住了黑將向前的路。用馬將軍。
lesson-classics-5 = 雙車交替進攻：一個守住橫線，另一個在相鄰的橫線將軍。兩步殺。
lesson-value = 棋子的價值
lesson-value-1 = 車算 9 分，炮和馬各約 4 分，仕和相各 2 分，兵 1 分。吃掉那個可以白吃的棋子。
lesson-notation = 看懂棋譜
lesson-notation-1 = 雙方都從自己的右邊數起，替直線編號。{ $move }：{ $from }路的{ $piece }橫走（{ $way }）到{ $to }路。請走這一步。
lesson-notation-2 = 「{ $way }」是向前。沿直線進退時，最後的數字是步數。請走{ $move }。
lesson-notation-3 = 「{ $way }」是向後。馬、相、仕斜著走，最後的數字是落在哪一路。請走{ $move }。
lesson-coordinates = 直線從紅方左邊起是 a 到 i，橫線從紅方底線起是 0 到 9。{ $move } 就是從 { $from } 走到 { $to }。請走這一步。
lesson-opening = 如何開局
lesson-opening-1 = 最常見的開局是當頭炮。把右邊的炮平到中路。
lesson-opening-2 = 黑方跳馬保住了中卒。你也一樣：把右馬朝中間跳上來。
lesson-opening-3 = 要盡早出車。把右車平到馬讓出的那條線上，然後就可以下一盤了。

## Endgames

drill-introduction = 電腦在這些殘局中不會走錯。你一旦錯失勝機或和機，它會馬上告訴你。
drill-to-win = 例勝
drill-to-hold = 守和
drill-open-win = 最快還需 { $moves } 步取勝。
drill-open-hold = 再堅守 { $moves } 步。
drill-achieved-win = 贏了
drill-achieved-hold = 守和了
drill-spoilt-win = 勝機錯過了：黑方現在可以守和。
drill-spoilt-hold = 這步棋之後，黑方必勝。
drill-would-repeat = 這樣走局面會重複三次，就前功盡棄了。請變著，或重新開始。
drill-repeated = 這個局面出現過了，再重複一次就是和棋。
drill-soldier = 單兵勝孤將
drill-soldier-how = 用帥控制一條直線，再用兵封住最後的去路。兵不要走到底線。
drill-horse = 單馬勝孤將
drill-horse-how = 不必將死，困斃也是贏。一半要靠帥助攻。
drill-chariot-advisors = 單車勝雙士
drill-chariot-advisors-how = 用帥牽住一個士，再用車去捉。
drill-chariot-elephants = 單車勝雙象
drill-chariot-elephants-how = 塞住象眼或牽住中象，讓雙象無法互保。
drill-chariot-horse = 單車勝單馬
drill-chariot-horse-how = 牽住黑馬，或者將軍的同時捉馬。
drill-two-soldiers = 雙兵勝雙士
drill-two-soldiers-how = 兩個兵從兩側逼近，用帥助攻。兵不能後退，不要走得太低。
drill-cannon-advisor = 炮仕勝雙士
drill-cannon-advisor-how = 炮留在後方，用仕做炮架。
drill-chariot-three-guards = 單車勝單缺士
drill-chariot-three-guards-how = 孤士沒有照應。借帥助攻，先把它吃掉。
drill-horse-advisor = 單馬擒單士
drill-horse-advisor-how = 經典殘局。用馬控制黑將，用帥走等著，逼士走開再捉。
drill-hold-soldier = 單仕守和單卒
drill-hold-soldier-how = 保護好仕，並且始終給自己留一步可走的棋。
drill-hold-horse = 單相守和單馬
drill-hold-horse-how = 帥和相分在兩側，這叫「門東戶西」，黑馬就無法兼顧。
drill-hold-chariot = 仕相全守和單車
drill-hold-chariot-how = 仕相在中路連環，走不破壞陣形的等著。
