INSERT INTO digest_puzzles (owner, puzzle, finished_ms, seq, number, missed, mode) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
ON CONFLICT DO UPDATE SET (finished_ms, seq, number, missed, mode) = (?3, ?4, ?5, ?6, ?7) WHERE ?3 >= finished_ms
