hand-list-line = line { $line }: { $flaw }
hand-list-not-cards = cards go from 1 to 13
hand-list-no-target = the rules have a range of targets, so the hand needs its own, such as = 12
hand-list-low-target = the target must be 1 or more
hand-list-unsolvable = { $hand } can't make { $target } under these rules
hand-list-past-the-end = a list ends after { $most } hands, and the rest is not read
hand-list-which-target = Which number is to be made?
hand-list-column-in-doubt = The numbers in “{ $name }” look like targets.
hand-list-last-in-doubt = The last number of each hand looks like its target.
hand-list-make-column = Make the numbers in “{ $name }”
hand-list-make-last = Make the last number
hand-list-make-usual = Make { $target }
hand-list-not-targets = They are not targets
hand-list-answer-first = First say which number is to be made.
hand-list-more-remarks = …and { $count } more.
hand-list-in-file = In { $name }:
hand-list-too-large = the list is larger than { $most } MB; copy the hands into a file of their own
hand-list-mend-lines = Lines to mend or delete: { $count }
hand-list-not-in-use = This list is not in use yet
hand-list-rest-in-box = The lines named below can't be played. The others are in the box, ready to use.
hand-list-state-targets = { $question } End each line in its target, as in 1 2 3 4 = 10
