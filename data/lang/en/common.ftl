title-solve = Solve
title-timed = Timed
title-speed-run = Speed run
title-parallel-worlds = Parallel worlds
title-time-rewind = Time rewind
title-practice = Practice
title-daily-puzzle = Daily puzzle
title-versus = Versus
title-history = History
title-statistics = Statistics
title-worksheets = Worksheets
title-sync = Sync
title-log = Log
title-settings = Settings
title-about = About
app-name = Math24
home = Home
solving-every-hand = Solving every hand, just this once…
your-answer = Your answer
type-click-cards-signs = Type, or pick the cards and signs
check-answer = Check answer
plus = Plus
minus = Minus
times = Times
divided-by = Divided by
open-bracket = Open bracket
close-bracket = Close bracket
erase = Erase
older = Older
newer = Newer
face-down-card = Face-down card
empty-slot = Empty slot
card = Card { $value }
level-name-easy = Easy
level-name-medium = Medium
level-name-hard = Hard
level-name-expert = Expert
level = Level
seconds-left = Seconds left
dismiss = Dismiss
lower-the-target = Lower the target
target = Target
raise-the-target = Raise the target
copy-text = Copy { $text }
how-to-play = How to play
hint = Hint
make-target = Make { $target }
play = Play
language = Language
cards = Cards
deck-to-king = A to K
deck-to-ten = 1 to 10 only
give-up = Give up
start = Start
address = Address
token = Token
computer = Computer
mixed = Mixed
long-date =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }, { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
copied = Copied
you-win = You win!
no-solution = No solution.
saved-as = Saved as { $path }
title-rush = Rush
title-rules = House rules
back = Back
