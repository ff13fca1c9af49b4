## The summary

accuracy = 準確率
review-deeper = 深入分析：第 { $number } / { $count } 回合
review-doubtful = 正在複核有疑問的著法
review-stopped = 深入分析已暫停
review-pending = 這張圖只是初步判斷。深入分析完成後，會給出全局點評和關鍵時刻。
review-nothing = 還沒有可以復盤的著法。
carry-on = 繼續
key-moments = 關鍵時刻
go-through-game = 逐步回看
retry-mistakes = 重走我的 { $count } 步失誤
next-mistake = 下一個失誤

## The story. $who and $other are a side’s name, or story-you.

story-you = 你
story-opening = 本局以{ $opening }開局。
story-left-book = 本局以{ $opening }開局，{ $who }在第 { $number } 回合脫譜。
story-slip = 第 { $number } 回合，{ $who }走{ $move }，{ $gist }。
story-slip-unpunished = 第 { $number } 回合，{ $who }走{ $move }，{ $gist }，但{ $other }沒有抓住機會。
story-clean = 雙方都沒有明顯的錯著。
story-decided = 勝負在第 { $number } 回合分出：{ $who }走{ $move }，{ $gist }。
story-turned = 轉折出現在第 { $number } 回合：{ $who }走{ $move }，{ $gist }。
story-outplayed = { $who }從第 { $number } 回合起一直保持優勢。
story-unrewarded = 對局結束時，{ $who }在盤面上佔優。
story-escaped = { $who }到第 { $number } 回合仍是勝勢，但{ $other }扳了回來。
story-level = 對局結束時，局面均勢。
story-hanging =
    { $count ->
        [1] { $who }把{ $pieces }放在了對方口裡。
       *[other] { $who }有 { $count } 次把棋子放在對方口裡：{ $pieces }。
    }

## What a move does, in the few words that follow its name

gist-allows-mate =
    { $moves ->
        [1] 會被一步殺
       *[other] 讓對方形成 { $moves } 步殺
    }
gist-misses-mate =
    { $moves ->
        [1] 錯過一步殺
       *[other] 錯過 { $moves } 步殺
    }
gist-loses =
    { $paid ->
        [0] 丟{ $bare }
       *[other] 以{ $wins }換{ $gives }，吃虧
    }
gist-wins =
    { $paid ->
        [0] 得{ $bare }
       *[other] 以{ $gives }換{ $wins }
    }
gist-allows =
    { $motif ->
        [fork] 被捉雙，{ $sum }
        [pin] 被牽制，{ $sum }
        [skewer] 被串打，{ $sum }
        [discovery] 被閃擊，{ $sum }
        [trap] 被困，{ $sum }
       *[other] { $sum }
    }
gist-misses =
    { $motif ->
        [fork] 錯過捉雙{ $sum }的機會
        [pin] 錯過借牽制{ $sum }的機會
        [skewer] 錯過串打{ $sum }的機會
        [discovery] 錯過閃擊{ $sum }的機會
        [trap] 錯過困子{ $sum }的機會
       *[other] 錯過{ $sum }的機會
    }
gist-win-thrown-away = 葬送勝勢
gist-lead-to-loss = 由優勢轉為敗勢
gist-gives-ground = 局面受損
gist-draws = 被判和棋
gist-forfeits = 犯規判負
gist-concedes = 讓對方{ $inroad }
gist-forgoes = 錯過{ $inroad }的機會
gist-mate-threat = 叫殺
gist-hollow-cannon = 架空頭炮
gist-guard-taken = 破{ $kind }
gist-checks = 連續將軍
gist-horse-at-palace = 進馬逼宮
gist-pin = 牽制{ $kind }
gist-general-driven = 逼{ $kind }離位
gist-central-cannon = 鎮中炮
gist-bottom-cannon = 沉底炮
gist-soldier-at-palace = 進{ $soldier }逼宮
gist-soldier-crosses = 渡{ $soldier }過河
gist-chariot-invades = 進車深入
gist-horse-crosses = 躍馬過河
gist-chase = 捉{ $kind }搶先
gist-drawn-ending = 走成例和殘局
gist-palace-horse = 走成窩心馬
gist-trapped = { $kind }被困
gist-early-general = { $kind }過早離位
gist-broken-guards = 拆散了雙{ $kind }
gist-trade-behind = 子力落後還兌子
gist-trade-of-attacker = 兌掉了過河{ $kind }
gist-trade = 兌子不當
gist-retreat = 無故退{ $kind }
gist-horse-stuck = 窩心馬沒有跳出
gist-chariot-at-home = 出車太慢
gist-horse-at-home = 出馬太慢
gist-guards-apart = 沒有及時補{ $kind }
gist-leaves-book = 脫離棋譜
gist-unprevented = 沒有防住{ $reply }
gist-free-piece = 沒有吃掉對方的無根子
gist-only-win = 唯一的取勝之著
gist-only-lead = 唯一保持優勢的著法
gist-only-defence = 唯一的防守之著
gist-strongest = 最有力的一著
