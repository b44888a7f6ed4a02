INSERT OR REPLACE INTO digest_puzzles (owner, puzzle, acquaintance, rated_ms, due_ms, solved) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
