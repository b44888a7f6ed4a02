-- Every name here starts with `digest_`. Any change to a statement, even to its comments, makes each file digest its
-- results again: so when the code that fills these tables changes its meaning, say so here.

CREATE TABLE digest_rounds (     -- one for each result; only `seq` if this release can't read it
    seq         INTEGER PRIMARY KEY,
    finished_ms INTEGER,
    mode        TEXT,
    outcome     TEXT,
    owner       INTEGER,         -- in `digest_owners`
    played      INTEGER,         -- the hands that count for progress
    solved      INTEGER,
    day         TEXT,            -- of a daily puzzle
    ranking     TEXT,            -- this and the next two: of a run that is ranked
    score       INTEGER,         -- lower is better
    id          TEXT
) STRICT;
CREATE INDEX digest_by_date ON digest_rounds (finished_ms, seq, mode) WHERE mode IS NOT NULL;
CREATE INDEX digest_by_owner ON digest_rounds (owner, finished_ms, seq, mode, outcome, played, solved);
CREATE INDEX digest_by_day ON digest_rounds (owner, day, finished_ms, seq, outcome) WHERE day IS NOT NULL;
CREATE INDEX digest_by_rank ON digest_rounds (ranking, score, finished_ms, id) WHERE ranking IS NOT NULL;

CREATE TRIGGER digest_forget AFTER DELETE ON results BEGIN
    DELETE FROM digest_rounds WHERE seq = old.seq;
END;

CREATE TABLE digest_puzzles (    -- what someone has done with a puzzle
    owner        INTEGER NOT NULL,
    puzzle       TEXT NOT NULL,  -- with its cards in order
    acquaintance TEXT NOT NULL,  -- JSON; the next three columns follow from it, for searching
    rated_ms     INTEGER,        -- of the first attempt, if that can be rated
    due_ms       INTEGER,        -- if it was missed, and is yet to be learnt
    solved       TEXT,           -- the classic hand that it counts as, once it is solved
    PRIMARY KEY (owner, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX digest_by_trial ON digest_puzzles (owner, rated_ms) WHERE rated_ms IS NOT NULL;
CREATE INDEX digest_by_due ON digest_puzzles (owner, due_ms) WHERE due_ms IS NOT NULL;
CREATE INDEX digest_by_solved ON digest_puzzles (owner, solved) WHERE solved IS NOT NULL;

CREATE TABLE digest_owners (     -- each way in which rounds are signed; `Roster::signer` says which player it means
    owner       INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    player_id   TEXT,
    played_here INTEGER NOT NULL
) STRICT;
CREATE INDEX digest_by_name ON digest_owners (name, player_id);
