history-won = Won
history-lost = Lost
history-left = Left
history-no-rounds-yet = No rounds yet
history-every-round-play-kept = Every round you play is kept here.
history-hands-won = { $won } of { $all } hands
history-open-round = Open { $puzzle }, { $date }
history-solved = Solved
