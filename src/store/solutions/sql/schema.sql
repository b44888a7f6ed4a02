CREATE TABLE generator (solver_version INTEGER NOT NULL, model INTEGER NOT NULL);

CREATE TABLE hands (id INTEGER PRIMARY KEY, a INTEGER NOT NULL, b INTEGER NOT NULL, c INTEGER NOT NULL, d INTEGER NOT NULL);

CREATE TABLE targets (target INTEGER PRIMARY KEY);

CREATE TABLE listings (
    id INTEGER PRIMARY KEY, -- hands.id
    checksum INTEGER NOT NULL,
    listing TEXT NOT NULL -- a line for each target: its solutions, easiest first, with a space between
);

-- For the views alone. The program reads listings and profiles.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, -- hands.id * 128 + target
    solution_count INTEGER NOT NULL,
    needs_fractions INTEGER NOT NULL,
    hundredths INTEGER, -- of a second
    line_start INTEGER NOT NULL, -- in the hand's listing, from 1
    line_length INTEGER NOT NULL
);

-- What is in braces is filled in by the build.
CREATE VIEW puzzles AS
SELECT a, b, c, d, target, solution_count, needs_fractions, hundredths / 100.0 AS seconds, {level} AS level
FROM hands CROSS JOIN targets CROSS JOIN entries ON entries.id = hands.id * 128 + target;

CREATE VIEW solutions AS
SELECT a, b, c, d, target, list.key + 1 AS rank, list.value AS expression
FROM hands CROSS JOIN listings ON listings.id = hands.id
CROSS JOIN targets CROSS JOIN entries ON entries.id = hands.id * 128 + target AND solution_count > 0
CROSS JOIN json_each('["' || replace(substr(CAST(listing AS BLOB), line_start, line_length), ' ', '","') || '"]') AS list;

CREATE TABLE profiles (
    id INTEGER PRIMARY KEY, -- hands.id
    checksum INTEGER NOT NULL,
    profile BLOB NOT NULL -- for each target, its solution counts and times under house rules, and its kind
);

CREATE VIEW puzzle_traits AS
SELECT a, b, c, d, target, {add_sub} AS add_sub, {no_div} AS no_div, {whole} AS whole, {why} AS why
FROM hands CROSS JOIN profiles ON profiles.id = hands.id CROSS JOIN targets;

CREATE TABLE rewind_lines (
    id INTEGER PRIMARY KEY, -- the commonest first
    merges INTEGER NOT NULL,
    level INTEGER NOT NULL, -- from 0 for easy
    checksum INTEGER NOT NULL,
    moves TEXT NOT NULL
);

CREATE TABLE rewind_hands (
    id INTEGER PRIMARY KEY, -- hands.id * 16 + the protected card
    checksum INTEGER NOT NULL,
    wins TEXT NOT NULL -- a JSON array of rewind_lines.id * 128 + target, by target
);

CREATE VIEW rewind_puzzles AS
SELECT a, b, c, d, rewind_hands.id % 16 AS protected_card, win.value % 128 AS target, merges, moves,
    CASE level WHEN 0 THEN 'easy' WHEN 1 THEN 'medium' WHEN 2 THEN 'hard' END AS level
FROM hands CROSS JOIN rewind_hands ON rewind_hands.id BETWEEN hands.id * 16 AND hands.id * 16 + 15
CROSS JOIN json_each(wins) AS win CROSS JOIN rewind_lines ON rewind_lines.id = win.value / 128;
