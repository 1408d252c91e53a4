-- What is fixed when a match is created.
CREATE TABLE matches (
    id             UUID PRIMARY KEY,
    ruleset        TEXT NOT NULL,
    scenario_id    TEXT NOT NULL,
    optional_rules TEXT NOT NULL, -- a JSON list of names
    seed           TEXT NOT NULL,
    created_at     BIGINT NOT NULL,
    scenario       TEXT NOT NULL  -- the match's own copy of the file
);

-- One row for each request that changed a match. The key decides between two nodes that append at once.
CREATE TABLE match_rows (
    match_id UUID NOT NULL REFERENCES matches (id),
    number   BIGINT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
