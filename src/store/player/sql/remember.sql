INSERT OR REPLACE INTO memo (seq, hand, target, solver_version, complete, solutions, checksum, origin)
VALUES (coalesce((SELECT max(seq) FROM memo), 0) + ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
