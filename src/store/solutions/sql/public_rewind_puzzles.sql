SELECT target, merges, moves FROM rewind_puzzles WHERE a = ?1 AND b = ?2 AND c = ?3 AND d = ?4 AND protected_card = ?5
