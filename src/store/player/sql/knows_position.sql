SELECT (?1 = 0 OR EXISTS (SELECT 1 FROM results WHERE seq = ?1 AND id = ?2))
   AND ?3 <= coalesce((SELECT max(seq) FROM memo), 0)
