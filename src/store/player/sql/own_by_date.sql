SELECT id, finished_ms, player, round, seq FROM results
WHERE (finished_ms, seq) > (?1, ?2)
  AND (SELECT owner FROM digest_rounds WHERE digest_rounds.seq = results.seq) IN ($OWNERS)
ORDER BY finished_ms, seq
