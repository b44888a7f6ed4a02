SELECT id, finished_ms, player, round, seq FROM results WHERE (finished_ms, seq) > (?1, ?2) ORDER BY finished_ms, seq
