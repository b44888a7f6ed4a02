SELECT id, finished_ms, player, round FROM results
WHERE mode = 'speed-run' AND outcome = 'won' AND max_card = ?1
ORDER BY time_ms, finished_ms, id
LIMIT ?2
