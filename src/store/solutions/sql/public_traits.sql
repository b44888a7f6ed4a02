SELECT target, add_sub, no_div, whole, why FROM puzzle_traits WHERE a = ?1 AND b = ?2 AND c = ?3 AND d = ?4
