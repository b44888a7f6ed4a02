page-tagline = First to make 24 wins!
page-host = Host
page-solver = Solver
page-numbers = 2 to 6 numbers
page-join-race = Join the race
page-instructions = Tap a card, a sign, and another card to join them. Go on until one card is left.
page-the-hands = The hands
page-needs-javascript = This page needs JavaScript.
page-open-by-address = Open this page by the host's IP address.
page-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
page-version = This page is from another release of Math24. Reload it.
page-bad-message = The host didn't understand this page. Reload it.
page-too-fast = Too many taps in a short time. Join again to go on.
page-too-many-guesses = Too many wrong codes. Wait a minute.
page-host-left = The host has left, so the room is closed.
page-unreachable = The host can't be reached. Are you on the same Wi-Fi?
page-bad-cards = Check the numbers: { $why }.
page-bad-target = Check the target: { $why }.
page-close-room = Close the room for everyone? What was played is kept.
page-give-up-seat = Leave the match and lose your points?
page-points = { $points } pt
page-next = Next
page-you-take-round = You take the round! { $seconds } s
page-a-solution = A solution
page-seconds = Seconds
page-off = Off
page-only-here = Only this computer can join
page-scan-or-open = Scan, or open
page-rules-summary = Rounds: { $rounds } · { $seconds } s each
page-you = { $name } (you)
