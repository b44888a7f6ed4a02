SELECT count(*) FILTER (WHERE outcome = 'won'), count(*) FILTER (WHERE outcome = 'lost')
FROM digest_rounds WHERE owner IN ($OWNERS) AND mode = ?1
