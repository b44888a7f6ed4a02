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
worksheets-kind = Kind of sheet
worksheets-kind-cards = Cards and steps
worksheets-kind-contest = Contest
worksheets-papers = Who gets which paper
worksheets-same = Same for all
worksheets-different = All different
worksheets-three-levels = Three levels
worksheets-preview = Preview of the page
worksheets-other-hands = Other hands
worksheets-next-page = Next page
worksheets-one-paper = One paper, to print as many times as you need. With its key, the PDF has { $pages } pages.
worksheets-many-papers = { $papers } different papers. With their key, the PDF has { $pages } pages.
