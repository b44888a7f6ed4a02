level-name-mine = My level
progress-too-hard = These hands are tough! Try gentler ones first?
progress-play-gentler = Play “{ $preset }”
progress-title = Progress
progress-nothing-yet = Play a few hands, and watch yourself grow here.
progress-your-rating = Your rating
progress-up = Up { $points } in your last { $hands } new hands!
progress-how-it-rises = It goes up as you solve new hands faster, without hints.
progress-hands-played = hands played
progress-solved-alone = solved without hints
progress-of-all-hands = of the { $all } hands that make 24
progress-chart = How your rating has gone
progress-chart-legend = From when you began to today. Taller is better.
progress-rating-after =
    { $hands ->
        [one] { $rating } after { $hands } new hand
       *[other] { $rating } after { $hands } new hands
    }
progress-techniques = Your tricks
progress-fill-the-bar = Solve hands without hints to fill the bars.
progress-not-met = You haven't met this one lately.
progress-solved-lately = You solved { $solved } of your last { $played }.
progress-needs-practice = Practise this one next
progress-not-in-rules = Your rules leave this one out.
progress-practise = Practise
progress-practise-this = Practise: { $technique }
home-progress = See how you are growing.
