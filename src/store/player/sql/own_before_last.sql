SELECT finished_ms, seq FROM digest_rounds WHERE owner IN ($OWNERS) ORDER BY finished_ms DESC, seq DESC LIMIT 1 OFFSET ?1
