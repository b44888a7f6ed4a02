title-countdown = 数字倒计时
home-countdown = 六个数，你能算得多接近？
countdown-rules = 用六个数中的任意几个算出目标数，每一步都要是整数。正好算出得 10 分，相差不超过 5 得 7 分，不超过 10 得 5 分。
countdown-large = 大数个数
countdown-points = 得分
countdown-perfect = 完美次数
countdown-next = 下一题
countdown-stop = 就选 { $value }
countdown-so-far =
    { $points ->
        [0] 目前最接近的是 { $value }，差 { $distance }。
       *[other] 目前最接近的是 { $value }，差 { $distance }，可得 { $points } 分。
    }
countdown-points-won =
    { $points ->
        [0] 没有得分
       *[other] 得 { $points } 分
    }
countdown-exact = 正好！{ $sum }
countdown-nearest = { $sum }，差 { $distance }。不可能更接近了！
countdown-near = { $sum }，差 { $distance }。
countdown-way = 这样可以算出 { $value }
countdown-best = 最好的结果是 { $value }，差 { $distance }
