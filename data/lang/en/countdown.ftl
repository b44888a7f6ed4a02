title-countdown = Countdown
home-countdown = Six tiles. How near can you get?
countdown-rules = Get as near the target as you can, with whole numbers only. You needn't use every tile. Exactly: 10 points. Up to 5 away: 7 points. Up to 10 away: 5 points. A round is perfect if nobody could get nearer.
countdown-large = Large tiles (25, 50, 75, 100)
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
countdown-nearest = You made { $sum }. That's { $distance } away, and nobody can get nearer!
countdown-near = You made { $sum }. That's { $distance } away.
countdown-way = A way to make { $value }
countdown-best = { $target } can't be made. The closest is { $value }
countdown-pick = Pick a tile, a sign and another tile.
countdown-review-closest = Closest possible: { $answer }
