SELECT coalesce(sum(played), 0), coalesce(sum(solved), 0) FROM digest_rounds WHERE owner IN ($OWNERS)
