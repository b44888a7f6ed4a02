SELECT hand, target, solver_version, seq, origin FROM memo WHERE seq > ?1 ORDER BY seq
