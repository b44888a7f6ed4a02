worksheet-count = a sheet has 1 to { $most } hands
worksheet-copies = there can be 1 to { $most } copies
worksheet-long-title = the title has room for { $most } characters
worksheet-unprintable = the font has no '{ $missing }'; leave it out of the title
worksheet-too-few-hands = only { $available } hands fit these choices; ask for fewer, or choose another level, target or highest card
worksheet-too-few-sheets = only { $available } hands fit these choices, too few to make every copy different; ask for fewer hands or copies
worksheet-pdf = the PDF could not be made: { $cause }
