rules-badge = 規則：{ $name }
rules-custom = 自訂
rules-about-first-sums = 20 以內的加法和減法。
rules-about-times-tables = 三張牌，用上乘法。
rules-about-school = 10 以內的牌，只用整數。
rules-about-classic = 整副牌，算 24 點。
rules-about-five-cards = 多一張牌，都要用上。
rules-about-custom = 自己選牌數、運算符號和目標數。
rules-cards-dealt = 每題幾張牌
rules-highest-card = 最大的牌
rules-signs = 運算符號
rules-on-the-way = 分數和負數
rules-any-numbers = 可以用
rules-whole-numbers = 只用整數
rules-faces-count = J、Q、K 算幾
rules-each = 都算 { $worth }
rules-to-make = 要算出的數
rules-one-number = 固定一個數
rules-a-range = 在範圍裡選
rules-from = 最小
rules-to = 最大
rules-presets = 現成的玩法
rules-done = 完成
rules-all-signs = 加減乘除，可以用分數
rules-task =
    { $size ->
        [3] 三
        [5] 五
       *[4] 四
    }張牌各用一次，用 { $signs } 算出 { $target }。
rules-task-any =
    { $size ->
        [3] 三
        [5] 五
       *[4] 四
    }張牌各用一次，用 { $signs } 算出目標數。
