title-reports = Reports
report-no-match-yet = No report yet
report-how-to-get-one = Host a room for your class. Each hand that is played shows up here.
report-choose-match = Choose a match
report-pupil-count =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
report-hand-count =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
report-wrong-count =
    { $count ->
        [one] { $count } wrong answer
       *[other] { $count } wrong answers
    }
report-point-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
report-damaged = rounds that are damaged and left out: { $unreadable }
report-hardest = The hardest hands
report-none-missed = No hand was missed.
report-solved-by = { $solvers } of { $tried } solved it
report-median = median { $seconds } s
report-worksheet = Worksheet of missed hands
report-save-csv = Save as CSV
report-save-in = Save in
report-open = Open
report-more-options = More options
report-pupils = Pupils by hands
report-legend = A tick has the seconds taken, a cross is a miss, a flag means that someone else was quicker, and a dash was not played. Wrong answers are in brackets. Choose a pupil to see their answers.
report-earlier-hands = Earlier hands
report-later-hands = Later hands
report-solved = Solved
report-wrong = Wrong
report-points = Points
report-pupil-solved = solved { $solved } of { $hands }
report-solved-in = solved in { $seconds } s
report-not-solved = not solved
report-beaten = someone else was quicker
report-removed = removed by the host
report-removed-pupil = Removed: { $name }
report-not-played = not played
report-hand = Hand { $number }
report-not-saved = This report is not saved yet, and is lost if the game closes now. Make room on the disk, or save it as CSV on another drive.
report-forget = Forget this match
report-forget-question = Forget this match for good?
report-forget-detail = Its report, with the pupils' names, scores and answers, is deleted from this computer and from its automatic backups. It can't be undone. Files that you saved yourself are kept.
report-forget-yes = Yes, forget it
