records-newer = { $path } is from a newer release of Math24, so it is left as it is; new rounds wait for that release
records-damaged = { $path } is damaged, and can't be set aside for a rescue: { $cause }
records-database = cannot use { $path }: { $cause }
records-io = cannot use { $path }: { $cause }
records-set-aside = the player's records were damaged; the old file is kept as { $path } (results rescued: { $rescued })
rescue-and = { $before }; { $next }
rescue-from-backup = the backup of { $day } filled gaps (rounds: { $rounds }, players: { $players }, match reports: { $reports })
rescue-lost-rounds =
    { $rounds ->
        [one] 1 round is lost
       *[other] { $rounds } rounds are lost
    }
rescue-lost-players = the picture or the rules of { $names } seem to be lost, and can be chosen again
rescue-lost-reports =
    { $reports ->
        [one] 1 match report is missing in whole or in part
       *[other] { $reports } match reports are missing in whole or in part
    }
rescue-lost-more = part of the file is gone altogether, so further rounds, players, rules and reports may be lost
rescue-lost-changes = no round seems to be lost, but names, pictures and rules may be as they were on that day
rescue-lost-nothing = nothing seems to be lost
