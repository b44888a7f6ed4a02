SELECT id, finished_ms, player, round, seq, origin IS NULL FROM results
WHERE seq > coalesce((SELECT max(seq) FROM digest_rounds), 0)
ORDER BY seq LIMIT ?1
