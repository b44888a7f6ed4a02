SELECT id, finished_ms, player, round FROM results
WHERE ?1 IS NULL OR mode = ?1
ORDER BY finished_ms DESC, seq DESC
LIMIT ?2 OFFSET ?3
