calendar-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-past-days = Past days
calendar-todays-puzzle = Today's puzzle
calendar-earlier = Earlier month
calendar-later = Later month
calendar-solved = Solved on the day
calendar-solved-later = Solved later
calendar-day-solved = { $date }: solved on the day
calendar-day-solved-later = { $date }: solved later
calendar-outside-the-streak = A past day's puzzle doesn't change your streak.
calendar-hand-is-todays = That day's hand is also one of today's. Pick it tomorrow.
