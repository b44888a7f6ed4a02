INSERT OR REPLACE INTO peers (server, progress) VALUES (?1, ?2)
