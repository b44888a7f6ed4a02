SELECT count(*) FROM results AS run JOIN results AS other USING (mode, outcome, max_card)
WHERE run.id = ?1 AND mode = 'speed-run' AND outcome = 'won'
  AND (other.time_ms, other.finished_ms, other.id) <= (run.time_ms, run.finished_ms, run.id)
