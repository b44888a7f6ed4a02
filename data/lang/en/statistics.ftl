statistics-pick-hand-see-solutions = Pick a hand to see its solutions.
statistics-counting = Counting…
statistics-hands-are-solvable = of { $hands } hands are solvable
statistics-of-all-hands = of all hands
statistics-deals-real-deck = of deals from a real deck
statistics-distinct-solutions = distinct solutions
statistics-hands-by-number-solutions = Hands by number of solutions
statistics-solutions-legend = How many hands have 1, 2, 3… distinct solutions.
statistics-solvable-hands-each-target = Solvable hands for each target
statistics-targets-legend = Targets from 1 to 100. Click a bar to choose its target.
statistics-hands-by-level = Hands by level
statistics-the-most-solutions = The most solutions
statistics-hands-need-fraction =
    { $count ->
        [one] { $count } hand needs a fraction
       *[other] { $count } hands need a fraction
    }
statistics-what-one-rewind-adds = What one rewind adds, for the targets 1 to 100
statistics-rescued = of { $unsolvable } unsolvable hands and targets are won
statistics-what-had-no-solution = of what had no solution
statistics-more-hands-make-target = more hands make this target
statistics-time-rewind-puzzles = Time rewind puzzles
statistics-rewind-by-length = Time rewind puzzles by length
statistics-fewest-merges-win = The fewest merges that win, with one protected card and one rewind.
statistics-easy-time = under 6.5 s with practice
statistics-medium-time = 6.5 to 10 s
statistics-hard-time = 10 to 20 s
statistics-expert-time = 20 s or more
statistics-solutions-bar = Distinct solutions: { $solutions }. Hands: { $hands }.
statistics-target-bar = { $solvable } of { $hands } hands make { $target }.
statistics-merges-bar = Puzzles won in { $merges } merges: { $puzzles }.
