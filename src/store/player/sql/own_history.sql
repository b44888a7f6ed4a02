SELECT id, finished_ms, player, round FROM results
WHERE seq IN (SELECT seq FROM digest_rounds WHERE owner IN ($OWNERS) AND (?1 IS NULL OR mode = ?1))
ORDER BY finished_ms, seq
