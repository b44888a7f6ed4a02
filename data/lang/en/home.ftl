home-practice = No clock, and hints to help.
home-timed = Beat the clock.
home-speed-run = Ten hands, as fast as you can.
home-daily = One a day. Keep your streak.
home-parallel = Every move plays two hands.
home-rewind = Turn back time to win.
home-solve = Every solution of any hand.
home-versus = Race friends, or a whole class.
home-versus-computer = Race against the computer.
home-rush = How many before time runs out?
home-continue = Continue: { $game }
home-go-on = Go on where you stopped.
home-solved = You have solved { $solved } of the { $all } hands.
home-daily-solved =
    { $count ->
        [one] Solved today! { $count } day in a row.
       *[other] Solved today! { $count } days in a row.
    }
home-daily-waits =
    { $count ->
        [one] { $count } day in a row. Keep it going!
       *[other] { $count } days in a row. Keep it going!
    }
home-daily-seen = A new hand comes tomorrow.
home-due =
    { $count ->
        [one] { $count } hand to try again.
       *[other] { $count } hands to try again.
    }
home-lesson-under-way = Go on: { $lesson }
home-lesson-next = Next: { $lesson }
home-more = More games
home-today-start = About five minutes
home-today-done = Done! See you tomorrow.
home-mistakes = Try missed hands again.
