SELECT count(*) FROM digest_rounds AS run JOIN digest_rounds AS other USING (ranking)
WHERE run.seq = (SELECT seq FROM results WHERE id = ?1)
  AND (other.score, other.finished_ms, other.id) <= (run.score, run.finished_ms, run.id)
