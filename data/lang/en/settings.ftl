settings-your-name = Your name
player = Player
settings-automatic = Automatic
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-deck-note = Many schools play without J, Q and K. Each choice has its own speed run ranking.
settings-results-are-kept = Your results are kept in
