-- All that is kept beside the rounds. The first part of a key says whether it is synced, backed up, or this machine's.
CREATE TABLE facts (
    key    TEXT PRIMARY KEY,
    value  TEXT,            -- NULL: unset
    set_ms INTEGER NOT NULL -- of two facts with one key, the later stands
) STRICT, WITHOUT ROWID;

DROP VIEW own_results;
DROP TABLE settings;
DROP TABLE memo;

-- The ID of the player whose round it is. A guest's round has none.
ALTER TABLE results ADD COLUMN owner TEXT AS (CASE WHEN json_valid(round) THEN json_extract(round, '$.player_id') END);
CREATE INDEX results_by_owner ON results (owner, finished_ms);
DROP INDEX results_by_time;

DELETE FROM peers;
