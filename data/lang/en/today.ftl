title-today = Today
today-suns =
    { $count ->
        [one] 1 sun
       *[other] { $count } suns in a row
    }
today-progress = { $done } of { $count } hands done
today-finish = Finish
today-done = Done for today!
today-good-try = Good try!
today-no-sun = Solve one hand for today's sun. Hints are fine!
today-hands =
    { $count ->
        [one] 1 hand solved
       *[other] { $count } hands solved
    }
today-mended =
    { $count ->
        [one] 1 mistake put right
       *[other] { $count } mistakes put right
    }
today-stars =
    { $count ->
        [one] 1 new star
       *[other] { $count } new stars
    }
today-rating = Rating up { $gain }, to { $rating }
today-play-on = Play on
today-go-home = All done
