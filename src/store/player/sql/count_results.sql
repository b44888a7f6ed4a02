SELECT count(*) FROM digest_rounds WHERE mode IS NOT NULL AND (?1 IS NULL OR mode = ?1)
