value-division-by-zero = it divides by zero
value-too-large = its value is too large to hold exactly
answer-empty = the answer is empty
answer-too-long = the answer is longer than { $most } characters
answer-too-deep = brackets go more than { $most } deep
answer-unexpected = '{ $found }' at position { $at } is not a card, a bracket or one of + - * /
answer-word = "{ $word }" at position { $at } is not a card; words and functions are not allowed
answer-forbidden-operator = "{ $sign }" at position { $at } is not allowed; use only + - * /
answer-decimal = decimals are not allowed (position { $at })
answer-leading-zero = the number at position { $at } starts with a 0
answer-too-large = the number at position { $at } is larger than any card
answer-leading-minus = the minus sign at position { $at } has no number before it; a card can't be made negative
answer-missing-number = a number is missing at position { $at }
answer-missing-operator = an operator is missing at position { $at }
answer-unclosed = the bracket at position { $at } is never closed
answer-unopened = the bracket at position { $at } closes nothing
answer-mismatched = the bracket at position { $opened } is closed by another kind at position { $at }
answer-ambiguous-division = a multiplication implied after a division (position { $at }) can be read in two ways; write the * or add brackets
answer-after-equals = only a number or an expression may follow the = at position { $at }
answer-other-value = it makes { $value }, not { $target }
answer-wrong-result = it makes { $value }, but { $stated } is written after the =
answer-wrong-link = both sides of an = must be equal, but "{ $written }" is { $stated }, not { $value }
answer-wrong-left = the numbers left after step { $step } are { $left }, not those in its list
answer-not-in-hand = { $number } is not in the hand
answer-glued = { $number } is not in the hand; cards can't be joined into a longer number
answer-repeated = { $number } is used { $used } times, but the hand has only { $held }
answer-unused =
    { $count ->
        [one] { $numbers } is left over; use every card once
       *[other] { $numbers } are left over; use every card once
    }
verdict-correct = Correct!
verdict-incorrect = Incorrect.
verdict-invalid = Invalid input.
