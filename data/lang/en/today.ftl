title-today = Today
today-suns =
    { $count ->
        [one] 1 sun
       *[other] { $count } suns in a row
    }
