SELECT day, outcome FROM digest_rounds INDEXED BY digest_by_day
WHERE owner IN ($OWNERS) AND day IS NOT NULL AND outcome <> 'abandoned'
ORDER BY finished_ms, seq
