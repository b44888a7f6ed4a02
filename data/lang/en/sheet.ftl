sheet-title = Make { $target }
sheet-name = Name
sheet-class = Class
sheet-date = Date
sheet-instruction = Use each card exactly once, with { $signs } and brackets, to make { $target }. { $letters }.
sheet-letters-to-king = A = 1, J = 11, Q = 12, K = 13
sheet-letters-ace = A = 1
sheet-mixed-levels = Mixed levels
sheet-number = Sheet { $number }
sheet-key = Answer key
sheet-footer = Math24 · set { $seed }
worksheet-count = a sheet has 1 to { $most } hands
worksheet-copies = there can be 1 to { $most } copies
worksheet-long-title = the title has room for { $most } characters
worksheet-unprintable = the font has no '{ $missing }'; leave it out of the title
worksheet-too-few-hands = only { $available } hands fit these choices; ask for fewer, or choose another level, target or highest card
worksheet-too-few-sheets = only { $available } hands fit these choices, too few to make every copy different; ask for fewer hands or copies
worksheet-pdf = the PDF could not be made: { $cause }
sheet-title-any = Make the number
sheet-instruction-any = Use each card exactly once, with { $signs } and brackets, to make the number shown. { $letters }.
sheet-letters-faces = A = 1, and J, Q and K = { $worth }
sheet-step-a-line = Write one step on each line. { $rule }
sheet-rule-fractions = Fractions and numbers below 0 are allowed on the way.
sheet-rule-below-zero = Numbers below 0 are allowed on the way.
sheet-rule-whole = No fractions, nothing below 0.
sheet-rule-not-below-zero = Nothing below 0.
sheet-key-marking = An answer is right if it uses each card once, with { $signs }, and makes the number, even if it is not here.
sheet-key-short = Each hand has one solution here, in steps. There may be others.
sheet-key-full = Each hand has one solution of every kind here, the most usual first.
sheet-key-some = Each hand has up to { $most } solutions here, the most usual first.
worksheet-short-list =
    { $available ->
        [0] the list has no hand that can be used
        [one] the list has only { $available } hand that can be used
       *[other] the list has only { $available } hands that can be used
    }
worksheet-nothing-missed = no hand was missed, so there is nothing to print
worksheet-repeats = there are too few hands for so many copies; hands that lie in the same place and order as on another sheet: { $repeats }
sheet-tip = { $technique }: { $idea }
sheet-pupil-number = Number
sheet-time = Time
sheet-score = Score
sheet-contest-instruction = Use each number exactly once, with { $signs } and brackets, to make { $target }.
sheet-contest-instruction-any = Use each number exactly once, with { $signs } and brackets, to make the number shown.
sheet-whole-expression = Write one whole expression on each line. { $rule }
sheet-key-expression = Each hand has one solution here. There may be others.
worksheet-fewer-levels = these rules have enough hands for only { $levels } of the three levels
