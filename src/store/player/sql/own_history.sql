SELECT id, finished_ms, player, round FROM own_results
WHERE ?1 IS NULL OR mode = ?1
ORDER BY finished_ms, seq
