INSERT INTO digest_owners (name, player_id, played_here) VALUES (?1, ?2, ?3)
