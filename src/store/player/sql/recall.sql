SELECT complete, solutions, checksum FROM memo WHERE hand = ?1 AND target = ?2 AND solver_version = ?3
