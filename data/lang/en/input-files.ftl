# Words that are read in users' files. A column's name is in lower case, without spaces or punctuation, and # is its number.
column-hand = puzzle | puzzles | hand | hands | cards | nums | numbers | input
column-card = a | b | c | d | e | f | card# | num# | number# | n# | c#
column-target = target | targets | targetnumber | targetvalue | targetsum | goal | make
column-answer = answer | answers | studentanswer | pupilanswer
column-index = no | nr | id | idx | index | row | line | round | unnamed0
list-numerals = { "" }
list-before-number = { "" }
list-after-number = { "" }
list-suits = S | H | D
reply-label = Answer | ANSWER
date-units = { "" }
date-months = january | february | march | april | may | june | july | august | september | october | november | december
