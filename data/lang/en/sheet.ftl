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
sheet-key-note = The distinct solutions of each hand, easiest first. Any rearrangement of one is right too.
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
sheet-instruction-whole = { $task } No fractions, nothing below 0.
sheet-letters-faces = A = 1, and J, Q and K = { $worth }
sheet-key-note-some = Up to { $most } distinct solutions of each hand, easiest first. Others may be right too.
