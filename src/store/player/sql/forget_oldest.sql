DELETE FROM memo WHERE seq <= (SELECT max(seq) FROM memo) - ?1
