-- One row, from which a request with a `key` derives its tokens. Each database makes its own.
CREATE TABLE key_secret (secret TEXT NOT NULL);
INSERT INTO key_secret (secret) VALUES (gen_random_uuid()::text || gen_random_uuid()::text);

-- The name's UTS 39 skeletons, as written and in lower case. The server fills them in for older accounts.
ALTER TABLE accounts ADD COLUMN likeness TEXT;
ALTER TABLE accounts ADD COLUMN lower_likeness TEXT;
CREATE UNIQUE INDEX accounts_by_likeness ON accounts (likeness);
CREATE UNIQUE INDEX accounts_by_lower_likeness ON accounts (lower_likeness);
-- Counted so that no `key` outlives one.
ALTER TABLE accounts ADD COLUMN revocations BIGINT NOT NULL DEFAULT 0;

-- Why the last mail was not delivered, if the mail server refused it.
ALTER TABLE accounts ADD COLUMN refusal TEXT;
ALTER TABLE subscriptions ADD COLUMN refusal TEXT;

-- A time zone, quiet hours and the hour of a digest, as JSON.
ALTER TABLE accounts ADD COLUMN schedule TEXT;
ALTER TABLE subscriptions ADD COLUMN schedule TEXT;

-- One row, from which the key that signs pushes is derived. Browsers are bound to it, so a backup keeps it.
CREATE TABLE push_secret (secret TEXT NOT NULL);
INSERT INTO push_secret (secret) VALUES (gen_random_uuid()::text || gen_random_uuid()::text);
-- Push subscriptions, as JSON. An account's goes with its token, and a guest's belongs to one device of a seat.
ALTER TABLE tokens ADD COLUMN push TEXT;
CREATE TABLE pushes (
    match_id UUID NOT NULL,
    side     TEXT NOT NULL,
    device   BIGINT NOT NULL,
    push     TEXT NOT NULL,
    PRIMARY KEY (match_id, side, device)
);

-- What a rated match did to the account's rating.
ALTER TABLE listings ADD COLUMN rating_before DOUBLE PRECISION;
ALTER TABLE listings ADD COLUMN rating_after DOUBLE PRECISION;

-- Matches that still have an empty seat, and when each is removed.
CREATE TABLE vacancies (
    match_id UUID PRIMARY KEY,
    due      BIGINT NOT NULL
);
CREATE INDEX vacancies_by_due ON vacancies (due);

-- A node of an older version that is still running can then no longer keep the clocks going.
ALTER TABLE uptime RENAME COLUMN beat TO last_beat;

-- Each scenario that a match has, with every value filled in. The three parts are JSON.
CREATE TABLE scenarios (
    hash     TEXT PRIMARY KEY,
    format   BIGINT NOT NULL,
    public   TEXT NOT NULL,
    attacker TEXT NOT NULL,
    defender TEXT NOT NULL,
    source   TEXT NOT NULL -- the file that it came from, for people
);

-- Matches from before that, with their files. The server converts each and its rows as it starts.
CREATE TABLE unconverted (
    match_id UUID PRIMARY KEY,
    source   TEXT NOT NULL
);
INSERT INTO unconverted SELECT id, scenario FROM matches;
ALTER TABLE matches DROP COLUMN scenario;
ALTER TABLE matches ADD COLUMN scenario_hash TEXT REFERENCES scenarios (hash) DEFERRABLE INITIALLY DEFERRED;
CREATE INDEX matches_by_scenario ON matches (scenario_hash);

-- The side that alone needs to hear of a row, or nothing.
ALTER TABLE match_rows ADD COLUMN secret_of TEXT NOT NULL DEFAULT '';
-- Once a match is over, all the rows before this one, one to a line, compressed with Zstandard.
ALTER TABLE match_rows ADD COLUMN earlier BYTEA;
-- A node of an older version names no `secret_of`, and so can no longer append.
ALTER TABLE match_rows ALTER COLUMN secret_of DROP DEFAULT;

-- A packed row has given its key up, so this refuses it to a node that has fallen behind.
CREATE FUNCTION refuse_a_packed_row() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    IF EXISTS (SELECT 1 FROM match_rows WHERE match_id = NEW.match_id AND number > NEW.number AND earlier IS NOT NULL) THEN
        RAISE foreign_key_violation;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER refuse_a_packed_row AFTER INSERT ON match_rows FOR EACH ROW EXECUTE FUNCTION refuse_a_packed_row();

-- The armies that each account has saved, as JSON.
CREATE TABLE armies (
    account_id UUID NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name_key   TEXT NOT NULL,
    saved      TEXT NOT NULL,
    PRIMARY KEY (account_id, name_key)
);

-- The scenarios that accounts have published, as their latest revisions have them.
CREATE TABLE library (
    id         TEXT PRIMARY KEY,
    account_id UUID NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    file_id    TEXT NOT NULL,
    visibility TEXT NOT NULL,
    featured   BIGINT, -- a revision's number
    taken_down BOOLEAN NOT NULL DEFAULT FALSE,
    ruleset    TEXT NOT NULL,
    size       TEXT NOT NULL,
    length     TEXT NOT NULL,
    nations    TEXT NOT NULL, -- this and the next are in lower case, to be searched
    words      TEXT NOT NULL,
    revised_at BIGINT NOT NULL,
    entry      TEXT NOT NULL, -- JSON
    UNIQUE (account_id, file_id)
);
-- Each is resolved, as a match's scenario is, so that nothing can change it.
CREATE TABLE revisions (
    library_id TEXT NOT NULL REFERENCES library (id) ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    bytes      BIGINT NOT NULL,
    ruleset    TEXT NOT NULL,
    format     BIGINT NOT NULL,
    public     TEXT NOT NULL,
    attacker   TEXT NOT NULL,
    defender   TEXT NOT NULL,
    source     TEXT NOT NULL,
    PRIMARY KEY (library_id, number)
);
-- The revision that a match uses, as JSON.
ALTER TABLE matches ADD COLUMN origin TEXT;

-- What accounts are working on in the editor.
CREATE TABLE drafts (
    account_id UUID NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    id         UUID NOT NULL,
    version    BIGINT NOT NULL,
    window_id  UUID NOT NULL, -- the last to save it
    saved_at   BIGINT NOT NULL,
    bytes      BIGINT NOT NULL,
    heading    TEXT NOT NULL, -- JSON, as is the next, which may hold any character
    source     TEXT NOT NULL,
    PRIMARY KEY (account_id, id)
);

-- How each match between two people ended, for its scenario's record of play.
CREATE TABLE results (
    match_id      UUID PRIMARY KEY,
    scenario_hash TEXT NOT NULL,
    winner        TEXT NOT NULL, -- a side, or nothing
    turns         BIGINT NOT NULL
);
CREATE INDEX results_by_scenario ON results (scenario_hash);
-- The bots' games of a scenario, as JSON.
CREATE TABLE trials (
    scenario_hash TEXT PRIMARY KEY,
    library_id    TEXT REFERENCES library (id) ON DELETE CASCADE,
    games         BIGINT NOT NULL,
    trial         TEXT NOT NULL
);
CREATE INDEX trials_by_library ON trials (library_id);

ALTER TABLE accounts ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
-- Whether it may use the operator's page.
ALTER TABLE accounts ADD COLUMN operator BOOLEAN NOT NULL DEFAULT FALSE;
CREATE TABLE blocks (
    account_id UUID NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    blocked_id UUID NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (account_id, blocked_id)
);
-- What waits for the operator.
CREATE TABLE complaints (
    id         UUID PRIMARY KEY,
    author_id  UUID REFERENCES accounts (id) ON DELETE SET NULL, -- of what is complained of
    created_at BIGINT NOT NULL,
    complaint  TEXT NOT NULL -- JSON
);

-- The finished matches that are listed.
CREATE TABLE archive (
    match_id UUID PRIMARY KEY,
    ruleset  TEXT NOT NULL,
    words    TEXT NOT NULL, -- its scenario's id and title in lower case, to be searched
    ended_at BIGINT NOT NULL,
    counts   BOOLEAN NOT NULL, -- in its players' results
    entry    TEXT NOT NULL -- JSON
);
CREATE INDEX archive_by_date ON archive (ended_at);
CREATE TABLE archived_players (
    match_id    UUID NOT NULL REFERENCES archive (match_id) ON DELETE CASCADE,
    seat        TEXT NOT NULL,
    account_id  UUID REFERENCES accounts (id) ON DELETE SET NULL,
    entered_as  TEXT, -- his name in a tournament
    entered_key TEXT NOT NULL,
    rating      DOUBLE PRECISION, -- after the match
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX archived_players_by_account ON archived_players (account_id);
CREATE INDEX archived_players_by_name ON archived_players (entered_key);

-- After-action reports.
CREATE TABLE write_ups (
    id         UUID PRIMARY KEY,
    match_id   UUID NOT NULL,
    seat       TEXT NOT NULL,
    title      TEXT NOT NULL,
    byline     TEXT NOT NULL,
    published  BOOLEAN NOT NULL,
    taken_down BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE (match_id, seat)
);
CREATE TABLE write_up_notes (
    write_up_id UUID NOT NULL REFERENCES write_ups (id) ON DELETE CASCADE,
    step        BIGINT NOT NULL,
    note        TEXT NOT NULL, -- JSON
    PRIMARY KEY (write_up_id, step)
);

-- A long match's state as of one row, so that it loads quickly. Only the build that wrote it reads it.
CREATE TABLE saved_states (
    match_id UUID PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    build    TEXT NOT NULL,
    state    TEXT NOT NULL -- JSON
);

-- The keys of a seat's later requests, which its match does not hold in memory.
CREATE TABLE request_keys (
    match_id UUID NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat     TEXT NOT NULL,
    key      UUID NOT NULL,
    digest   BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat, key)
);
