## The summary

accuracy = 准确率
review-deeper = 深入分析：第 { $number } / { $count } 回合
review-doubtful = 正在复核有疑问的着法
review-stopped = 深入分析已暂停
review-pending = 这张图只是初步判断。深入分析完成后，会给出全局点评和关键时刻。
review-nothing = 还没有可以复盘的着法。
carry-on = 继续
key-moments = 关键时刻
go-through-game = 逐步回看
retry-mistakes = 重走我的 { $count } 步失误
next-mistake = 下一个失误

## The story. $who and $other are a side’s name, or story-you.

story-you = 你
story-opening = 本局以{ $opening }开局。
story-left-book = 本局以{ $opening }开局，{ $who }在第 { $number } 回合脱谱。
story-slip = 第 { $number } 回合，{ $who }走{ $move }，{ $gist }。
story-slip-unpunished = 第 { $number } 回合，{ $who }走{ $move }，{ $gist }，但{ $other }没有抓住机会。
story-clean = 双方都没有明显的错着。
story-decided = 胜负在第 { $number } 回合分出：{ $who }走{ $move }，{ $gist }。
story-turned = 转折出现在第 { $number } 回合：{ $who }走{ $move }，{ $gist }。
story-outplayed = { $who }从第 { $number } 回合起一直保持优势。
story-unrewarded = 对局结束时，{ $who }在盘面上占优。
story-escaped = { $who }到第 { $number } 回合仍是胜势，但{ $other }扳了回来。
story-level = 对局结束时，局面均势。
story-hanging =
    { $count ->
        [1] { $who }把{ $pieces }放在了对方口里。
       *[other] { $who }有 { $count } 次把棋子放在对方口里：{ $pieces }。
    }

## What a move does, in the few words that follow its name

gist-allows-mate =
    { $moves ->
        [1] 会被一步杀
       *[other] 让对方形成 { $moves } 步杀
    }
gist-misses-mate =
    { $moves ->
        [1] 错过一步杀
       *[other] 错过 { $moves } 步杀
    }
gist-loses =
    { $paid ->
        [0] 丢{ $bare }
       *[other] 以{ $wins }换{ $gives }，吃亏
    }
gist-wins =
    { $paid ->
        [0] 得{ $bare }
       *[other] 以{ $gives }换{ $wins }
    }
gist-allows =
    { $motif ->
        [fork] 被捉双，{ $sum }
        [pin] 被牵制，{ $sum }
        [skewer] 被串打，{ $sum }
        [discovery] 被闪击，{ $sum }
        [trap] 被困，{ $sum }
       *[other] { $sum }
    }
gist-misses =
    { $motif ->
        [fork] 错过捉双{ $sum }的机会
        [pin] 错过借牵制{ $sum }的机会
        [skewer] 错过串打{ $sum }的机会
        [discovery] 错过闪击{ $sum }的机会
        [trap] 错过困子{ $sum }的机会
       *[other] 错过{ $sum }的机会
    }
gist-win-thrown-away = 葬送胜势
gist-lead-to-loss = 由优势转为败势
gist-gives-ground = 局面受损
gist-draws = 被判和棋
gist-forfeits = 犯规判负
gist-concedes = 让对方{ $inroad }
gist-forgoes = 错过{ $inroad }的机会
gist-mate-threat = 叫杀
gist-hollow-cannon = 架空头炮
gist-guard-taken = 破{ $kind }
gist-checks = 连续将军
gist-horse-at-palace = 进马逼宫
gist-pin = 牵制{ $kind }
gist-general-driven = 逼{ $kind }离位
gist-central-cannon = 镇中炮
gist-bottom-cannon = 沉底炮
gist-soldier-at-palace = 进{ $soldier }逼宫
gist-soldier-crosses = 渡{ $soldier }过河
gist-chariot-invades = 进车深入
gist-horse-crosses = 跃马过河
gist-chase = 捉{ $kind }抢先
gist-drawn-ending = 走成例和残局
gist-palace-horse = 走成窝心马
gist-trapped = { $kind }被困
gist-early-general = { $kind }过早离位
gist-broken-guards = 拆散了双{ $kind }
gist-trade-behind = 子力落后还兑子
gist-trade-of-attacker = 兑掉了过河{ $kind }
gist-trade = 兑子不当
gist-retreat = 无故退{ $kind }
gist-horse-stuck = 窝心马没有跳出
gist-chariot-at-home = 出车太慢
gist-horse-at-home = 出马太慢
gist-guards-apart = 没有及时补{ $kind }
gist-leaves-book = 脱离棋谱
gist-unprevented = 没有防住{ $reply }
gist-free-piece = 没有吃掉对方的无根子
gist-only-win = 唯一的取胜之着
gist-only-lead = 唯一保持优势的着法
gist-only-defence = 唯一的防守之着
gist-strongest = 最有力的一着
