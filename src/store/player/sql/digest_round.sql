INSERT INTO digest_rounds (seq, finished_ms, mode, outcome, owner, played, solved, day, ranking, score, id)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
