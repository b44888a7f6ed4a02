INSERT INTO results (seq, id, finished_ms, player, round, mode, outcome, max_card, time_ms, origin)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)
