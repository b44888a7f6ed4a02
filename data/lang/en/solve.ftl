solve-file-of-hands = File of hands
solve-type-its-path = Type its path, or drop it here
solve-solve-file = Solve file
solve-stop = Stop
solve-solving-the-file = Solving the file
solve-one-hand-line = One hand a line, as text, Excel, CSV or JSON. A file with an Answer column is marked. The results are saved beside the file.
solve-rest-saved-file = The rest is in the saved file.
solve-add = Add { $card }
solve-solve = Solve
solve-load-file = Load File
solve-result = Result
solve-solving = Solving…
solve-enter-hand-press-solve = Enter a hand and press Solve
solve-copy = Copy
solve-distinct-solutions =
    { $count ->
        [one] { $count } distinct solution
       *[other] { $count } distinct solutions
    }
solve-copy-all = Copy all
solve-show-more = Show more
solve-why = { $why } A practised player takes about { $seconds } s.
solve-numbers = { $count } numbers
solve-written = Solutions written
solve-in-one-line = In one line
solve-in-steps = In steps
solve-numbers-used = Numbers used
solve-use-all = Use all numbers
solve-use-some = Some will do
solve-extrapolated = { $why } This level is extrapolated from hands of four cards.
solve-reach = It makes { $count } of 100 targets
solve-profile-legend = The solutions for each target. Pick a bar to see them.
solve-profile-bar = Solutions for { $target }: { $count }.
solve-closest = The closest is { $sum }, which is { $distance } away.
