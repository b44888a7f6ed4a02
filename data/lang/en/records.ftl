records-newer = { $path } is from a newer release of Math24, so it is left as it is and nothing is saved
records-database = cannot use { $path }: { $cause }
records-io = cannot use { $path }: { $cause }
records-set-aside = the player's records were damaged; the old file is kept as { $path } (results rescued: { $rescued })
