technique-adding = 加加减减
technique-adding-idea = 把牌加起来，多了就减掉。
technique-times-tables = 乘法口诀
technique-times-tables-idea = 先凑出口诀里的两个数，再相乘。
technique-doubling = 翻一倍
technique-doubling-idea = 先凑出一半，再乘 2。
technique-spare-cards = 多余的牌
technique-spare-cards-idea = 把多余的牌变成 1 或 0，得数就不会变。
technique-add-last = 差几补几
technique-add-last-idea = 先用乘除靠近目标，差几就加几。
technique-overshoot = 多几减几
technique-overshoot-idea = 先凑一个大一点的数，多几就减几。
technique-dividing = 大数和除法
technique-dividing-idea = 中间先凑一个大数，或者最后用除法。
technique-fractions = 巧用分数
technique-fractions-idea = 中间出现分数也不怕，最后会变回整数。
deal-no-hand-for-technique = 这套规则下没有要用“{ $technique }”的牌
technique-named = { $said } · { $technique }
technique-explained = { $technique }：{ $idea }
technique-in-each-world = 世界 1：{ $one }。世界 2：{ $other }。
technique-then = { $technique }{ $next }
technique-after = { $said }。{ $technique }
thought-keep-card = 你有一张 { $card }。{ $question }
thought-keep-value = 你有 { $one }。{ $question }
thought-can-the-others =
    { $others ->
        [2] 另外两张能凑出 { $other } 吗？
        [3] 另外三张能凑出 { $other } 吗？
       *[other] 另外四张能凑出 { $other } 吗？
    }
thought-two-groups =
    { $others ->
        [2] 能用两张牌凑出 { $one }，另外两张凑出 { $other } 吗？
       *[other] 能用两张牌凑出 { $one }，另外三张凑出 { $other } 吗？
    }
thought-which-sign = { $one } 和 { $other } 用哪个符号能得到 { $target }？
thought-both-endings = 最后一步，世界 1 能算 { $one }，世界 2 能算 { $other } 吗？
thought-sign-for-both = 哪个符号在两个世界里都行？
thought-with-swap = { $thought }中间试试交换。
thought-shield = 能先在盾牌下凑出 { $value }，再回溯吗？
thought-empty-shield = 先把盾牌下的牌用掉，再回溯，会怎么样？
thought-rewind-now = 盾牌下的数已经凑好了。你想拿回哪几张牌？
thought-and-more = { $thought }再点一次，提示更多。
