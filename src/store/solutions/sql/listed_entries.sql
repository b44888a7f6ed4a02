SELECT entries.id, solution_count, needs_fractions, hundredths, checksum, expressions
FROM json_each(?1) AS wanted CROSS JOIN entries ON entries.id = wanted.value
