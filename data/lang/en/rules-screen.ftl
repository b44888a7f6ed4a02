rules-badge = Rules: { $name }
rules-custom = Custom
rules-about-first-sums = Add and take away, up to 20.
rules-about-times-tables = Three cards, with times too.
rules-about-school = Cards to 10, whole numbers.
rules-about-classic = The whole deck. Make 24.
rules-about-five-cards = One more card to use up.
rules-about-custom = Choose the cards, the signs and the number to make.
rules-cards-dealt = Cards dealt
rules-highest-card = Highest card
rules-signs = Signs
rules-on-the-way = Fractions and negative numbers
rules-any-numbers = Allowed
rules-whole-numbers = Whole numbers only
rules-faces-count = J, Q and K count
rules-each = { $worth } each
rules-to-make = Number to make
rules-one-number = Always the same
rules-a-range = From a range
rules-from = From
rules-to = To
rules-presets = Ready-made rules
rules-done = Done
rules-all-signs = + − × ÷, with fractions allowed
rules-task =
    Use all { $size ->
        [3] three
        [5] five
       *[4] four
    } cards with { $signs } to make { $target }.
rules-task-any =
    Use all { $size ->
        [3] three
        [5] five
       *[4] four
    } cards with { $signs } to make the number.
