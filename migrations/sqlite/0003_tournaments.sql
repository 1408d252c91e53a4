CREATE TABLE tournaments (
    id         BLOB PRIMARY KEY,
    head       INTEGER NOT NULL, -- the number of its last row
    briefed    INTEGER NOT NULL, -- the last row that its matches are known to have been told of
    due        INTEGER,          -- when it next has something to do by itself
    listing    TEXT NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_due ON tournaments (due);
CREATE INDEX tournaments_by_update ON tournaments (updated_at);

-- One row for each request that changed a tournament.
CREATE TABLE tournament_rows (
    tournament_id BLOB NOT NULL REFERENCES tournaments (id),
    number        INTEGER NOT NULL,
    body          TEXT NOT NULL,
    UNIQUE (tournament_id, number)
) STRICT;

-- A match's result, written with its last row, and deleted with the tournament's row that takes it in.
CREATE TABLE reports (
    match_id      BLOB PRIMARY KEY,
    tournament_id BLOB NOT NULL,
    body          TEXT NOT NULL
) STRICT;
