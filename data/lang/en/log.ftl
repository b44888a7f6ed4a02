log-lowest-level-shown = Lowest level shown
log-all = All
log-info = Info
log-warnings = Warnings
log-errors = Errors
log-empty = Nothing in the log at this level.
log-some-entries-are-missing = Some entries are missing.
