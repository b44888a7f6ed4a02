title-adults = For adults
door-title = Ask an adult
door-ask = Adults: enter these four digits to go on.
door-again = That was not it. Enter these four instead.
door-digit =
    { $digit ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[9] nine
    }
adults-children = Your children
adults-tools = Teaching and tools
adults-week = What each child did, and what to try next.
adults-players = Rename, join, remove or bring back.
adults-backups = Keep the records safe, or move them.
adults-worksheets = Hands to print, with their answers.
adults-reports = How each pupil did in your matches.
adults-statistics = Charts and lists of all the hands.
adults-sync = Share records with another computer.
adults-log = What was played, and what went wrong.
question-no = No, go back
