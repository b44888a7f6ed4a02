SELECT id, finished_ms, player, round, seq, origin FROM results WHERE seq > ?1 ORDER BY seq
