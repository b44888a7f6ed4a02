SELECT missed, mode FROM digest_puzzles AS miss
WHERE owner IN ($OWNERS) AND missed IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM digest_puzzles AS later
    WHERE later.owner IN ($OWNERS) AND later.puzzle = miss.puzzle
      AND (later.finished_ms, later.seq) > (miss.finished_ms, miss.seq)
)
ORDER BY finished_ms, seq, number
