title-classes = Classes
adults-classes = Your lists of pupils, and how each is doing this term.
classes-promise = Lists are kept on this computer and in its backups. They never sync.
classes-new = New class
classes-change = Change
classes-pupils = { $count ->
    [one] 1 pupil
   *[other] { $count } pupils
    }
classes-name = Name of the class
classes-list = Pupils
classes-list-help = One on each line, with a number if you like: 007 Ann Lee. You can paste them from a spreadsheet.
classes-load = Load a list
classes-save = Save the class
classes-saved = Saved. Pupils on the list: { $count }.
classes-new-term = Start a new term
classes-term-begun = A new term has begun.
classes-ask-term = Start a new term for { $name }?
classes-ask-term-detail = Its table starts empty. Earlier results stay, under All terms.
classes-remove = Remove the class
classes-removed = The class is removed.
classes-ask-remove = Remove { $name } for good?
classes-ask-remove-detail = Its list and the reports of its matches are deleted, from the automatic backups too. That can't be undone.
classes-ask-save = Save these changes?
classes-missing = Taken off the list: { $names }
classes-renamed = Renamed, with the same number and results: { $names }
classes-ask-discard = Leave without saving?
classes-ask-discard-detail = What you have changed here is lost.
classes-discard = Leave
classes-name-needed = give the class a name
classes-name-taken = another class has that name
classes-empty-list = the list has no pupil
classes-which-name = line { $line } has more than a number and a name; put the heading Name above the names
classes-bad-name = line { $line }: { $why }
classes-some-numbered = line { $line } differs from the first: give every pupil a number, or none, and leave out a title
classes-twice = line { $line } repeats an earlier one: two pupils need different numbers
classes-name-headings = name|names|full name|pupil name|student name|pupil|student
classes-number-headings = number|no|no.|id|student id|student number|pupil number|roll no
