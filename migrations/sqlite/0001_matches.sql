-- What is fixed when a match is created.
CREATE TABLE matches (
    id             BLOB PRIMARY KEY,
    ruleset        TEXT NOT NULL,
    scenario_id    TEXT NOT NULL,
    optional_rules TEXT NOT NULL, -- a JSON list of names
    seed           TEXT NOT NULL,
    created_at     INTEGER NOT NULL,
    scenario       TEXT NOT NULL  -- the match's own copy of the file
) STRICT;

-- One row for each request that changed a match. Rows are appended by rowid, and only the index is ordered by match.
CREATE TABLE match_rows (
    match_id BLOB NOT NULL REFERENCES matches (id),
    number   INTEGER NOT NULL,
    body     TEXT NOT NULL,
    UNIQUE (match_id, number)
) STRICT;
