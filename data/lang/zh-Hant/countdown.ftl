title-countdown = 數字倒數
home-countdown = 六個數，你能算得多接近？
countdown-rules = 算出的數越接近目標數越好。六個數不必都用，每一步都要是整數。正好算出得 10 分，相差不超過 5 得 7 分，不超過 10 得 5 分。不可能更接近時，記一次完美。
countdown-large = 要幾個大數（25、50、75、100）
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
countdown-nearest = 你的結果是 { $sum }，差 { $distance }。不可能更接近了！
countdown-near = 你的結果是 { $sum }，差 { $distance }。
countdown-way = 這樣可以算出 { $value }
countdown-best = { $target } 算不出來，最接近的是 { $value }
countdown-pick = 先選一個數，再選運算符號，然後選另一個數。
countdown-review-closest = 最接近的結果：{ $answer }
