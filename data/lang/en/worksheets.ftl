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
