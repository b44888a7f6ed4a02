speed-run-ranking-to-king = Ranking, cards A to K
speed-run-ranking-to-ten = Ranking, cards 1 to 10
speed-run-no-runs-yet = No runs yet. First place is waiting for you!
speed-run-name = Name
speed-run-time = Time
speed-run-hints = Hints
speed-run-date = Date
speed-run-this-run = This run
speed-run-your-hands = Your hands
speed-run-hint-count =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
speed-run-show-solution = Show solution (+30 s)
speed-run-hands-solved = Hands solved
speed-run-time-so-far = Time so far
speed-run-again = Again
speed-run-rules = Ten hands, from easy to hard. Runs without hints rank first. A second hint on a hand adds 30 seconds.
speed-run-ten-hands-in = Ten hands in { $time }.
speed-run-finished = Finished!
