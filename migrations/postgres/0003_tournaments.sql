CREATE TABLE tournaments (
    id         UUID PRIMARY KEY,
    head       BIGINT NOT NULL, -- the number of its last row
    briefed    BIGINT NOT NULL, -- the last row that its matches are known to have been told of
    due        BIGINT,          -- when it next has something to do by itself
    listing    TEXT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX tournaments_by_due ON tournaments (due);
CREATE INDEX tournaments_by_update ON tournaments (updated_at);

-- One row for each request that changed a tournament.
CREATE TABLE tournament_rows (
    tournament_id UUID NOT NULL REFERENCES tournaments (id),
    number        BIGINT NOT NULL,
    body          TEXT NOT NULL,
    UNIQUE (tournament_id, number)
);

-- A match's result, written with its last row, and deleted with the tournament's row that takes it in.
CREATE TABLE reports (
    match_id      UUID PRIMARY KEY,
    tournament_id UUID NOT NULL,
    body          TEXT NOT NULL
);
