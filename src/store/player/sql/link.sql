SELECT progress FROM peers WHERE server = ?1
