SELECT coalesce((SELECT max(seq) FROM results), 0),
       coalesce((SELECT id FROM results ORDER BY seq DESC LIMIT 1), ''),
       coalesce((SELECT max(seq) FROM memo), 0)
