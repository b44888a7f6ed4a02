players-name-taken = { $name } is already a player here. Try a nickname, or add a letter.
players-name-needed = Type a name of your own.
players-name-of-removed = { $name } used to play here. Add a player of that name to bring them back.
