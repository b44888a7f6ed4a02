records-newer = { $path } is from a newer release of Math24, so it is left as it is; new rounds wait for that release
records-damaged = { $path } is damaged, and can't be set aside for a rescue: { $cause }
records-database = cannot use { $path }: { $cause }
records-io = cannot use { $path }: { $cause }
records-set-aside = the player's records were damaged; the old file is kept as { $path } (results rescued: { $rescued })
