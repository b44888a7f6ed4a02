SELECT id, solution_count, needs_fractions, hundredths, checksum, expressions FROM entries WHERE id BETWEEN ?1 AND ?2
