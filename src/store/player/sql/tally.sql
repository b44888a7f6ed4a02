SELECT count(*) FILTER (WHERE outcome = 'won'), count(*) FILTER (WHERE outcome = 'lost')
FROM digest_rounds WHERE owner IN digest_owners AND mode = ?1
