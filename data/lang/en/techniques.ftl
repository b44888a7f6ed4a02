technique-adding = Adding and taking away
technique-adding-idea = Add the cards up, and take away what is too much.
technique-times-tables = Times tables
technique-times-tables-idea = Make two numbers from a times table, then multiply them.
technique-doubling = Doubles
technique-doubling-idea = Make half of what you need, and a 2 to double it.
technique-spare-cards = Spare cards
technique-spare-cards-idea = Turn the spare cards into a 1 or a 0, which changes nothing.
technique-add-last = Add the rest
technique-add-last-idea = Multiply or divide to get close, then add what is missing.
technique-overshoot = Go over, come back
technique-overshoot-idea = Make a bit too much, then take the extra away.
technique-dividing = Big numbers and dividing
technique-dividing-idea = Make a big number on the way, or divide at the end.
technique-fractions = Fractions
technique-fractions-idea = Go through a fraction: it turns whole again in the end.
deal-no-hand-for-technique = no hand under these rules needs "{ $technique }"
technique-named = { $said } · { $technique }
technique-explained = { $technique }: { $idea }
technique-in-each-world = World 1: { $one }. World 2: { $other }.
technique-then = { $technique } { $next }
technique-after = { $said }. { $technique }
thought-keep-card =
    { $card ->
        [8] You have an 8. { $question }
        [11] You have an 11. { $question }
       *[other] You have a { $card }. { $question }
    }
thought-keep-value = You have { $one }. { $question }
thought-can-the-others =
    { $others ->
        [2] Can the other two make { $other }?
        [3] Can the other three make { $other }?
       *[other] Can the other four make { $other }?
    }
thought-two-groups =
    { $others ->
        [2] Can two cards make { $one }, and the other two { $other }?
       *[other] Can two cards make { $one }, and the other three { $other }?
    }
thought-which-sign = Which sign turns { $one } and { $other } into { $target }?
thought-both-endings = Can world 1 end with { $one }, and world 2 with { $other }?
thought-sign-for-both = Which sign works in both worlds?
thought-with-swap = { $thought } Try a Swap on the way.
thought-shield = Can you make { $value } under the shield, and then rewind?
thought-empty-shield = What if you used up a shielded card, and then rewound?
thought-rewind-now = The shield holds what you need. Which cards do you want back?
thought-and-more = { $thought } Hint again for more.
