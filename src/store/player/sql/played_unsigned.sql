SELECT EXISTS (SELECT 1 FROM digest_owners WHERE owner IN ($OWNERS) AND played_here AND player_id IS NULL)
