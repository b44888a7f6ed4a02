SELECT owner, name, player_id, played_here FROM digest_owners ORDER BY owner
