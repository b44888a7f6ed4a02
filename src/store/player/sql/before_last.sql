SELECT finished_ms, seq FROM results ORDER BY finished_ms DESC, seq DESC LIMIT 1 OFFSET ?1
