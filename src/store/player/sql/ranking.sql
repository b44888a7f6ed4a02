SELECT results.id, results.finished_ms, player, round FROM digest_rounds AS run JOIN results USING (seq)
WHERE ranking = ?1
ORDER BY score, run.finished_ms, run.id
LIMIT ?2
