SELECT id, finished_ms, player, round FROM results
WHERE seq IN (
    SELECT seq FROM digest_rounds WHERE mode IS NOT NULL AND (?1 IS NULL OR mode = ?1)
    ORDER BY finished_ms DESC, seq DESC
    LIMIT ?2 OFFSET ?3
)
ORDER BY +finished_ms DESC, seq DESC
