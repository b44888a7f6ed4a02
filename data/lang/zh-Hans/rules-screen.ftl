rules-badge = 规则：{ $name }
rules-custom = 自定义
rules-about-first-sums = 20 以内的加法和减法。
rules-about-times-tables = 三张牌，用上乘法。
rules-about-school = 10 以内的牌，只用整数。
rules-about-classic = 整副牌，算 24 点。
rules-about-five-cards = 多一张牌，都要用上。
rules-about-custom = 自己选牌数、运算符号和目标数。
rules-cards-dealt = 每题几张牌
rules-highest-card = 最大的牌
rules-signs = 运算符号
rules-on-the-way = 分数和负数
rules-any-numbers = 可以用
rules-whole-numbers = 只用整数
rules-faces-count = J、Q、K 算几
rules-each = 都算 { $worth }
rules-to-make = 要算出的数
rules-one-number = 固定一个数
rules-a-range = 在范围里选
rules-from = 最小
rules-to = 最大
rules-presets = 现成的玩法
rules-done = 完成
rules-all-signs = 加减乘除，可以用分数
rules-task =
    { $size ->
        [3] 三
        [5] 五
       *[4] 四
    }张牌各用一次，用 { $signs } 算出 { $target }。
rules-task-any =
    { $size ->
        [3] 三
        [5] 五
       *[4] 四
    }张牌各用一次，用 { $signs } 算出目标数。
