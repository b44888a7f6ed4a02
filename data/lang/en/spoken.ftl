# The tags of the voices that can read this language, the best first.
spoken-by-voices = en-US|en-GB|en
spoken-plus = plus
spoken-minus = minus
spoken-times = times
spoken-divided-by = divided by
spoken-equals = equals
spoken-negative = negative
spoken-fraction = { $top } over { $bottom }
spoken-open-bracket = open bracket
spoken-close-bracket = close bracket
spoken-ace = ace
spoken-jack = jack
spoken-queen = queen
spoken-king = king
spoken-sample = I will read lessons and hints to you.
spoken-who-is-playing = Who is playing? Press your picture.
spoken-answer =
    { $place ->
        [1] The first picture: { $words }.
        [2] The second picture: { $words }.
       *[other] The third picture: { $words }.
    }
spoken-start-today = Press the big yellow button to play.
spoken-go-on = Press the yellow button to go on.
spoken-press = Press the yellow button: { $button }.
spoken-press-for-lesson = Press the yellow button for your next lesson: { $lesson }.
spoken-stars =
    { $stars ->
        [one] { $lesson }: you have { $stars } star.
       *[other] { $lesson }: you have { $stars } stars.
    }
sound-mute = Turn sound off
sound-unmute = Turn sound on
sound-repeat = Say it again
sound-read-aloud = Read lessons and hints aloud
sound-reading-on = Read aloud
sound-reading-off = Don't read
sound-no-voice = This device has no voice for English. Add one in its speech settings.
