SELECT id, finished_ms, player, round, seq FROM results
WHERE (finished_ms, seq) > (?1, ?2) AND +seq IN (SELECT seq FROM digest_rounds WHERE owner IN ($OWNERS))
ORDER BY finished_ms, seq
