board-undo = Undo
board-reset = Reset
board-show-solution = Show solution
board-find-another = Find another
board-play-it-again = Play it again
board-next-puzzle = Next puzzle
board-new-puzzle = New puzzle
board-streak-days =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
board-help-merge = Pick a card, a sign and another card. They merge, in the second card's place.
board-help-undo = Keep merging. Undo takes a move back, and Hint helps a little at a time.
board-help-win = You win when one card is left and it is the number to make. In this picture, that is { $example }.
board-help-parallel-merge = Pick a card, a sign and another card. The same slots merge in both worlds.
board-help-parallel-win = You win when both worlds end on 24.
board-help-swap = Swap exchanges two cards in one world alone. Hard and Expert need it.
board-help-shield = These cards can't make 95. So merge into the shield: pick a card, a sign, and the shielded card last.
board-help-rewind = Pick an earlier step to rewind. The other cards come back, but the Time Lord's shield keeps its new number.
board-help-rewind-win = Now merge everything into the target: 7, 8 and 10 make 5, and 19 × 5 = 95.
board-lets-play = Let's play
board-keys = Keys: 1–{ $cards } cards, { $signs } signs, Esc cancel, H hint, R reset.
board-keys-values = Keys, while the table has the focus: type the cards' values and { $signs }, as in 4+3. Enter ends a number, and the arrows and Space pick any card. Esc cancel, H hint, R reset.
board-keys-swap = U undo, S swap.
board-keys-steps = Tab reaches the steps to rewind to.
board-keys-new = N new puzzle.
board-keys-rewind = A, B and C rewind.
board-keys-parallel = U undo, S swap, 5–8 the second world's cards.
board-keys-undo = U undo.
board-moves = Moves
board-none-yet = None yet.
board-solutions-found = Solutions found: { $found } of { $all }
board-shown = { $solution } (shown)
board-solved-today-new-hand = Solved for today! A new hand comes tomorrow.
board-seen-todays-solution = You have seen today's solution. A new hand comes tomorrow.
board-solve-without-show-solution = Solve it without Show solution to add a day.
board-your-best = Your best: { $days }
board-puzzle-id = Puzzle ID
board-copy-link = Copy the link
board-copy-refused = Copying isn't allowed here. Select the text and copy it yourself.
board-copy-the-id = Copy the ID
board-another-puzzles-id = Another puzzle's ID
board-open-the-id = Open the ID
board-missed-puzzles-come-back =
    { $count ->
        [one] { $count } missed puzzle will come back.
       *[other] { $count } missed puzzles will come back.
    }
board-world = World { $world }
board-slot-empty = Slot { $slot }: empty
board-slot = Slot { $slot }: { $value }
board-slot-of-world = World { $world }, { $slot }
board-protected = { $slot }, protected
board-rewind-deal = Rewind to the deal
board-rewind-to-step = Rewind to step { $step }
board-it-would-give = It would give { $cards }
board-the-deal = The deal
board-step = Step { $step }
board-make-in-both = Make { $target } in both
board-rewinds-left = Rewinds left: { $count }
board-swap = Swap
board-both-sums = { $one } and { $other }
board-thinking = Thinking…
board-the-solution = The solution
board-thats-how-done = That's how it's done
board-now-try-yourself = Now try it yourself, or move on.
board-made = You made { $target } in { $seconds } s
board-solution-met = You have met this solution before
board-found-all-solutions = You found all { $all } solutions!
board-found-solutions = A star for solution { $found } of { $all }
board-makes-in-both = That makes { $one } and { $other }, but both must be { $target }
board-makes = That makes { $value }, not { $target }
board-undo-a-move = Undo a move, or reset and try again.
board-puzzle-cant-won = This puzzle can't be won.
board-leads-only-solutions-met = This leads only to solutions that you have met
board-pick-two-cards-one = Pick two cards of one world to swap them.
board-pick-card-swap = Pick the card to swap it with, in the same world.
board-click-to-rewind = Pick an earlier step to rewind.
board-now-pick-sign = Now pick a sign.
board-pick-first-card = Pick the first card.
board-pick-second-card = Pick the second card. The result lands in its place.
board-merge-on = Merge on, or rewind: pick an earlier step to go back to it.
board-pick-a-card = Pick a card, a sign and another card.
board-missed-one-before = You missed this one before
board-pick-a-slot = Pick a slot, a sign and another slot. Both worlds make the same move.
board-change-shielded-card = Change the shielded card, then rewind to get the others back.
board-ask-to-show = Show today's solution?
board-ask-to-show-detail = Then today won't count for your streak. Hints are free.
board-keep-trying = Keep trying
board-show-it = Show it
board-place-in-list = Hand { $place } of { $count }
board-share = Share
board-swap-cards = Swap { $one } and { $other } in world { $world }
board-praise = Correct! { $answer }
board-looked-up-adds-no-day = This hand was looked up, so it adds no day.
