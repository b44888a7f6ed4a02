-- Tells a sync whether this is still the file that it has read so far.
CREATE TABLE identity (id TEXT NOT NULL) STRICT;
INSERT INTO identity VALUES (lower(hex(randomblob(16))));

CREATE TABLE memo (
    seq            INTEGER PRIMARY KEY, -- bytes written so far, so the oldest entries are a range of it
    hand           TEXT NOT NULL,       -- sorted
    target         INTEGER NOT NULL,
    solver_version INTEGER NOT NULL,
    complete       INTEGER NOT NULL,
    solutions      TEXT NOT NULL,       -- easiest first, set apart by spaces
    checksum       INTEGER NOT NULL,
    origin         INTEGER,             -- NULL: solved here; else the sync that brought it
    UNIQUE (hand, target)
) STRICT;
