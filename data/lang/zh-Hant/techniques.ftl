technique-adding = 加加減減
technique-adding-idea = 把牌加起來，多了就減掉。
technique-times-tables = 乘法口訣
technique-times-tables-idea = 先湊出口訣裡的兩個數，再相乘。
technique-doubling = 翻一倍
technique-doubling-idea = 先湊出一半，再乘 2。
technique-spare-cards = 多餘的牌
technique-spare-cards-idea = 把多餘的牌變成 1 或 0，得數就不會變。
technique-add-last = 差幾補幾
technique-add-last-idea = 先用乘除靠近目標，差幾就加幾。
technique-overshoot = 多幾減幾
technique-overshoot-idea = 先湊一個大一點的數，多幾就減幾。
technique-dividing = 大數和除法
technique-dividing-idea = 中間先湊一個大數，或者最後用除法。
technique-fractions = 巧用分數
technique-fractions-idea = 中間出現分數也不怕，最後會變回整數。
deal-no-hand-for-technique = 這套規則下沒有要用「{ $technique }」的牌
technique-named = { $said } · { $technique }
technique-explained = { $technique }：{ $idea }
technique-in-each-world = 世界 1：{ $one }。世界 2：{ $other }。
technique-then = { $technique }{ $next }
technique-after = { $said }。{ $technique }
thought-keep-card = 你有一張 { $card }。{ $question }
thought-keep-value = 你有 { $one }。{ $question }
thought-can-the-others =
    { $others ->
        [2] 另外兩張能湊出 { $other } 嗎？
        [3] 另外三張能湊出 { $other } 嗎？
       *[other] 另外四張能湊出 { $other } 嗎？
    }
thought-two-groups =
    { $others ->
        [2] 能用兩張牌湊出 { $one }，另外兩張湊出 { $other } 嗎？
       *[other] 能用兩張牌湊出 { $one }，另外三張湊出 { $other } 嗎？
    }
thought-which-sign = { $one } 和 { $other } 用哪個符號能得到 { $target }？
thought-both-endings = 最後一步，世界 1 能算 { $one }，世界 2 能算 { $other } 嗎？
thought-sign-for-both = 哪個符號在兩個世界裡都行？
thought-with-swap = { $thought }中間試試交換。
thought-shield = 能先在盾牌下湊出 { $value }，再回溯嗎？
thought-empty-shield = 先把盾牌下的牌用掉，再回溯，會怎麼樣？
thought-rewind-now = 盾牌下的數已經湊好了。你想拿回哪幾張牌？
thought-and-more = { $thought }再點一次，提示更多。
