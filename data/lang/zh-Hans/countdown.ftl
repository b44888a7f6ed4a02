title-countdown = 数字倒计时
home-countdown = 六个数，你能算得多接近？
countdown-rules = 算出的数越接近目标数越好。六个数不必都用，每一步都要是整数。正好算出得 10 分，相差不超过 5 得 7 分，不超过 10 得 5 分。不可能更接近时，记一次完美。
countdown-large = 要几个大数（25、50、75、100）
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
countdown-nearest = 你的结果是 { $sum }，差 { $distance }。不可能更接近了！
countdown-near = 你的结果是 { $sum }，差 { $distance }。
countdown-way = 这样可以算出 { $value }
countdown-best = { $target } 算不出来，最接近的是 { $value }
countdown-pick = 先选一个数，再选运算符号，然后选另一个数。
countdown-review-closest = 最接近的结果：{ $answer }
