title-countdown = Countdown
home-countdown = Six tiles. How near can you get?
countdown-rules = Make the number from any of the six tiles, with whole numbers only. Exactly: 10 points. Up to 5 away: 7 points. Up to 10 away: 5 points.
countdown-large = Large tiles
countdown-points = Points
countdown-perfect = Perfect
countdown-next = Next round
countdown-stop = Stop on { $value }
countdown-so-far =
    { $points ->
        [0] Nearest so far: { $value }, which is { $distance } away.
       *[other] Nearest so far: { $value }, which is { $distance } away and worth { $points } points.
    }
countdown-points-won =
    { $points ->
        [0] No points
       *[other] { $points } points
    }
countdown-exact = Exactly! { $sum }
countdown-nearest = { $sum } is { $distance } away. Nobody can get nearer!
countdown-near = { $sum } is { $distance } away.
countdown-way = A way to make { $value }
countdown-best = The best is { $value }, which is { $distance } away
