SELECT count(DISTINCT solved) FROM digest_puzzles INDEXED BY digest_by_solved WHERE owner IN ($OWNERS) AND solved IS NOT NULL
