title-mistakes = Book of mistakes
mistakes-summary =
    { $count ->
        [one] 1 hand to learn
       *[other] { $count } hands to learn
    }{ $due ->
        [0] { "" }
       *[other] , { $due } ready now
    }
mistakes-how = Solve one by yourself on { $days } different days, and it leaves the book.
mistakes-none = Nothing to put right
mistakes-none-detail = A hand that stumps you waits here until you know it. That is how everyone learns.
mistakes-task = Make { $target } with { $signs }
mistakes-task-in-game = { $game }: make { $target }
mistakes-due = Ready now
mistakes-in-minutes =
    { $count ->
        [one] Back in a minute
       *[other] Back in { $count } minutes
    }
mistakes-in-hours =
    { $count ->
        [one] Back in an hour
       *[other] Back in { $count } hours
    }
mistakes-in-days =
    { $count ->
        [one] Back in a day
       *[other] Back in { $count } days
    }
mistakes-wins = Solved on { $wins } of { $all } days
mistakes-drill = Practise { $hand }
mistakes-drill-all = Practise all
mistakes-print = Print
mistakes-printed =
    { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }, with the answers from page { $key }
mistakes-printed-detail = For a day, they count as looked up
mistakes-page = Page { $page } of { $pages }
mistakes-previous-page = Previous page
mistakes-next-page = Next page
