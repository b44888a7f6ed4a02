settings-your-name = Your name
player = Player
settings-automatic = Automatic
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-results-are-kept = Your results are kept in
