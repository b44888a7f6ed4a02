statistics-pick-hand-see-solutions = Pick a hand to see its solutions.
statistics-counting = Counting…
statistics-hands-are-solvable = of { $hands } hands are solvable
statistics-of-all-hands = of all hands
statistics-deals-real-deck = of deals from a real deck
statistics-distinct-solutions = distinct solutions
statistics-hands-by-number-solutions = Hands by number of solutions
statistics-solutions-legend = How many hands have 1, 2, 3… distinct solutions. Click any bar to list its hands.
statistics-solvable-hands-each-target = Solvable hands for each target
statistics-targets-legend = Targets from 1 to 100.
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
statistics-fewest-merges-win = The fewest merges that win, with one protected card and one rewind. A bar lists those of your target.
statistics-easy-time = under 6.5 s with practice
statistics-medium-time = 6.5 to 10 s
statistics-hard-time = 10 to 20 s
statistics-expert-time = 20 s or more
statistics-solutions-bar = Distinct solutions: { $solutions }. Hands: { $hands }.
statistics-target-bar = { $solvable } of { $hands } hands make { $target }.
statistics-merges-bar = Puzzles won in { $merges } merges: { $puzzles }.
statistics-rules = Rules
statistics-show = Show
statistics-charts = Charts
statistics-hands = Hands
statistics-charts-for = The charts are for the target { $target }; the list of hands has the whole range.
statistics-too-many-targets = with these cards, a range has at most { $most } targets here; math24-gen find takes more
statistics-extrapolated = { $time } (extrapolated)
statistics-share-bar = { $name }: { $hands }
statistics-list-them = List them all
statistics-which-card-helps = Which card helps most
statistics-cards-legend = Of the deals that hold a card, the percentage that can be solved.
statistics-card-bar = With { $card }: { $solvable } of { $hands } hands, and { $chance } of deals.
statistics-hands-by-kind = Hands by their easiest solution
statistics-hands-by-rule = Solvable hands under each house rule
statistics-the-most-targets = The most targets from 1 to 100
filter-filters = Filters
filter-solvability = Which hands
filter-solvable = Solvable
filter-unsolvable = Unsolvable
filter-all = All
filter-solutions = Solutions
filter-with-cards = With cards
filter-at-most = At most
filter-needs = What it takes
filter-kind = Easiest solution
filter-order = Order
filter-clear = Clear the filters
filter-any = any
filter-needs-multiplication = needs × or ÷
filter-needs-division = needs ÷
filter-needs-rewind = needs a rewind and { $merges } merges
filter-by-cards = by cards
filter-hardest-first = hardest first
filter-easiest-first = easiest first
filter-most-solutions-first = most solutions first
filter-fewest-solutions-first = fewest solutions first
filter-solutions-between = { $least } to { $most } solutions
filter-holding = with { $cards }
filter-limited = the first { $limit }
filter-bad-solutions = for “Solutions”, write a number, or a range such as 2-5
filter-bad-cards = for “With cards”, write cards from A to K with spaces between, such as 8 8 K
filter-bad-limit = for “At most”, write a whole number
filter-rewind-is-classic = Time rewind has four cards, the classic rules and the targets 1 to 100
list-count =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
list-play = Play them
list-print = Print them
list-previous = Previous page
list-next = Next page
list-place = { $first }–{ $last } of { $count }
list-unsolvable = no solution
list-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
list-seconds = { $seconds } s
list-protected = { $card } is protected
