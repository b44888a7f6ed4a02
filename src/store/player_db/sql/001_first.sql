-- Names this file to the machines that sync with it.
CREATE TABLE identity (id TEXT NOT NULL) STRICT;
INSERT INTO identity VALUES (lower(hex(randomblob(16))));

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- One row a finished round. Rows are never changed or deleted.
CREATE TABLE results (
    seq         INTEGER PRIMARY KEY, -- order of arrival in this file
    id          TEXT NOT NULL UNIQUE,
    finished_ms INTEGER NOT NULL,    -- since 1970, UTC
    player      TEXT NOT NULL,
    round       TEXT NOT NULL,       -- JSON; the next four columns repeat parts of it, for searching
    mode        TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    max_card    INTEGER NOT NULL,
    time_ms     INTEGER NOT NULL,
    origin      INTEGER              -- NULL: played here; 0: by a guest or a client; else from one of the peers
) STRICT;
CREATE INDEX results_by_date ON results (finished_ms);
CREATE INDEX results_by_time ON results (mode, outcome, max_card, time_ms);

-- Answers of the live solver.
CREATE TABLE memo (
    seq            INTEGER PRIMARY KEY, -- bytes written so far, so the oldest entries are a range of it
    hand           TEXT NOT NULL,       -- sorted
    target         INTEGER NOT NULL,
    solver_version INTEGER NOT NULL,
    complete       INTEGER NOT NULL,
    solutions      TEXT NOT NULL,       -- easiest first, set apart by spaces
    checksum       INTEGER NOT NULL,
    origin         INTEGER,
    UNIQUE (hand, target)
) STRICT;

-- How far this file has synced with each server.
CREATE TABLE peers (
    server   TEXT PRIMARY KEY,
    progress TEXT NOT NULL -- JSON
) STRICT;

-- The results of whoever sits at this machine: those under their name, and those played here before they chose one.
CREATE VIEW own_results AS
SELECT * FROM results
WHERE iif(player = 'Player', origin IS NULL, player = (SELECT value FROM settings WHERE key = 'name'));
