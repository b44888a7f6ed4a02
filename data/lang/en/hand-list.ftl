hand-list-line = line { $line }: { $flaw }
hand-list-not-cards = cards go from 1 to 13
hand-list-no-target = the rules have a range of targets, so the hand needs its own, such as = 12
hand-list-low-target = the target must be 1 or more
hand-list-unsolvable = { $hand } can't make { $target } under these rules
hand-list-past-the-end = a list ends after { $most } hands, and the rest is not read
