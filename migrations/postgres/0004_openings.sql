-- Who opened each match of the last day that is not over, so that no one opens too many.
CREATE TABLE openings (
    match_id   UUID PRIMARY KEY,
    opener     TEXT NOT NULL,  -- the hash of an address
    created_at BIGINT NOT NULL -- the time of day
);
CREATE INDEX openings_by_opener ON openings (opener);
CREATE INDEX openings_by_age ON openings (created_at);
