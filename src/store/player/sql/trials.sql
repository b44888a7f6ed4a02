SELECT puzzle, acquaintance FROM digest_puzzles
WHERE owner IN ($OWNERS) AND puzzle IN (
    SELECT puzzle FROM digest_puzzles INDEXED BY digest_by_trial
    WHERE owner IN ($OWNERS) AND rated_ms IS NOT NULL ORDER BY rated_ms DESC, puzzle DESC LIMIT ?1
)
