SELECT puzzle, acquaintance FROM digest_puzzles WHERE owner = ?1 AND puzzle = ?2
