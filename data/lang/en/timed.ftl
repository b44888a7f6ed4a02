timed-you = You
timed-next-hand = Next hand
timed-rules = Make 24 from the four cards before the clock runs out, or the computer wins.
timed-other-solutions = Other solutions
timed-win = You win in { $seconds } s: { $answer }
timed-time-is-up = Time's up! The computer wins.
timed-the-computer-wins = The computer wins.
timed-its-solution = Its solution: { $solution } = { $target }
