timed-you = You
timed-next-hand = Next hand
timed-other-solutions = Other solutions
timed-win = You win in { $seconds } s: { $answer }
timed-time-is-up = Time's up! The computer wins.
timed-the-computer-wins = The computer wins.
timed-its-solution = Its solution: { $solution } = { $target }
timed-rules = Use every card to make the number before the clock runs out, or the computer wins.
timed-seconds = Seconds
