title-countdown = 數字倒數
home-countdown = 六個數，你能算得多接近？
countdown-rules = 用六個數中的任意幾個算出目標數，每一步都要是整數。正好算出得 10 分，相差不超過 5 得 7 分，不超過 10 得 5 分。
countdown-large = 大數個數
countdown-points = 得分
countdown-perfect = 完美次數
countdown-next = 下一題
countdown-stop = 就選 { $value }
countdown-so-far =
    { $points ->
        [0] 目前最接近的是 { $value }，差 { $distance }。
       *[other] 目前最接近的是 { $value }，差 { $distance }，可得 { $points } 分。
    }
countdown-points-won =
    { $points ->
        [0] 沒有得分
       *[other] 得 { $points } 分
    }
countdown-exact = 正好！{ $sum }
countdown-nearest = { $sum }，差 { $distance }。不可能更接近了！
countdown-near = { $sum }，差 { $distance }。
countdown-way = 這樣可以算出 { $value }
countdown-best = 最好的結果是 { $value }，差 { $distance }
