SELECT puzzle, acquaintance FROM digest_puzzles
WHERE owner IN ($OWNERS) AND puzzle IN (
    SELECT puzzle FROM digest_puzzles INDEXED BY digest_by_due WHERE owner IN ($OWNERS) AND due_ms <= ?1
)
