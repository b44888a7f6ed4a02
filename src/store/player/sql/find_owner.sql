SELECT owner FROM digest_owners WHERE name = ?1 AND player_id IS ?2 AND played_here = ?3
