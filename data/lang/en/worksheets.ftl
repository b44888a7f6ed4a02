worksheets-sheets-to-print = Sheets to print, with an answer key. Each pupil gets different hands of equal difficulty.
worksheets-hands-each = Hands each
worksheets-pupils = Pupils
worksheets-paper = Paper
worksheets-title = Title
worksheets-title-hint = Optional, such as the class and week
worksheets-save-as = Save as
worksheets-choose-where-save = Choose where to save
worksheets-making-the-pdf = Making the PDF…
worksheets-make-pdf = Make PDF
worksheets-open-pdf = Open PDF
worksheets-answer-key-starts-page = The answer key starts on page { $key }
worksheets-key = Answer key
worksheets-list =
    { $count ->
        [one] The sheets take the { $count } hand of your list.
       *[other] The sheets choose among the { $count } hands of your list.
    }
worksheets-source = Which hands
worksheets-by-level = By level
worksheets-by-technique = Technique
worksheets-own-list = My list
worksheets-own-hands = Your hands, one on each line
worksheets-load-hands = Load a file of hands
worksheets-all-hands = All
worksheets-usable-hands =
    { $count ->
        [one] { $count } hand can be used
       *[other] { $count } hands can be used
    }
worksheets-left-out =
    { $count ->
        [one] { $count } line is left out.
       *[other] { $count } lines are left out.
    }
worksheets-key-short = One answer
worksheets-key-full = All
worksheets-key-full-in-steps = All, in steps
worksheets-level-on-page = Level on the pupil's page
worksheets-level-shown = Shown
worksheets-level-left-off = Left off
