week-title = The week
week-sheet-title = A week of Math24
week-child = Whose week
week-earlier = Earlier week
week-later = Later week
week-date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
week-dates = { $first } – { $last } { $year }
week-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
week-summary =
    { $days ->
        [0] No play in these seven days.
       *[other]
            Played on { $days } of these seven days, for about { $minutes ->
                [one] a minute
               *[other] { $minutes } minutes
            } in all.
    }
week-before =
    The week before: { $days ->
        [one] 1 day
       *[other] { $days } days
    }, { $minutes } min, { $alone } solved alone.
week-last-played = Before this, last played on { $date } { $year }.
week-nothing-before = Nothing was played before this week.
week-days =
    { $count ->
        [one] day played
       *[other] days played
    }
week-minutes =
    { $count ->
        [one] minute
       *[other] minutes
    }
week-alone =
    { $count ->
        [one] hand solved alone
       *[other] hands solved alone
    }
week-helped = solved with help
week-missed = missed
week-new-stars =
    { $count ->
        [one] new star
       *[other] new stars
    }
week-legend = A hand is one puzzle: a few cards to turn into a target, usually 24, with + − × ÷. Help is a hint, a lesson's coaching or a solution looked up. Some misses are normal: the game deals hands that stretch a child.
week-days-title = Minutes each day
week-days-legend = Time spent on hands. One hand counts for { $most } minutes at most.
week-day-story = { $date }: { $minutes } min, { $alone } alone, { $helped } with help, { $missed } missed
week-lessons-title = Lessons
week-no-lessons = No lesson was finished this week.
week-lesson-name = “{ $name }”
week-lessons-finished =
    { $count ->
        [one] Finished one lesson: { $names }.
       *[other] Finished { $count } lessons: { $names }.
    }
week-stars = Stars so far: { $stars } of { $all }. Each lesson has three to win.
week-rating-title = Rating
week-no-rating = No rating yet. It comes with the first hands played outside the lessons.
week-first-rating = { $rating }, in its first week. Early ratings are rough.
week-rating-up = { $rating }, up { $points } this week.
week-rating-down = { $rating }, down { $points } this week.
week-rating-level = { $rating }, the same as a week before.
week-rating-legend = Everyone starts at 1000. It rises as hands are solved faster and without help. The shaded band is this week.
week-advice-title = What to try next
week-weakest = The weakest technique at present is “{ $technique }”: { $solved } of the last { $played } hands that need it were solved alone.
week-going-well = No technique is going badly. Even in “{ $technique }”, { $solved } of the last { $played } hands were solved alone.
week-going-well-something-new = The techniques played enough to judge are all going well. “{ $technique }” has hardly come up yet.
week-too-few = Too few hands have been played to tell which technique is weakest.
week-take-lesson = Open Learn, and do lesson { $number }, “{ $name }”, together.
week-practise = Let your child open Progress, press Practise beside “{ $technique }”, and play five hands.
week-review = Open Learn, and do the Mixed review together.
week-example = Try this one on paper: make { $target } from { $numbers }, using each number once.
week-example-idea = If your child is stuck: { $idea }
week-example-answer = One answer: { $steps }.
week-print-title = Print this page
