SELECT count(*) FROM results WHERE ?1 IS NULL OR mode = ?1
