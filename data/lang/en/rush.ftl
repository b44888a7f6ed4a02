rush-solvable-hands = Solvable hands
rush-real-deck = Real deck
rush-clock = You start with { $start } seconds. A solved hand adds { $bonus }, and a skipped one costs { $cost }.
rush-rules = { $clock } The hands get harder as they come.
rush-real-deck-rules = { $clock } Hands come as they fall, and some have no solution. Calling that rightly counts as solved; calling it wrongly costs as a skip does.
rush-time-up = Time's up!
rush-total =
    { $solved ->
        [one] You solved { $solved } hand.
       *[other] You solved { $solved } hands.
    }
