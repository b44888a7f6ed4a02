SELECT target, solution_count, needs_fractions, seconds, level FROM puzzles WHERE a = ?1 AND b = ?2 AND c = ?3 AND d = ?4
