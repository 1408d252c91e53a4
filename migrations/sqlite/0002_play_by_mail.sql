-- One row. A server writes it every second, and a longer gap is downtime. Times are in milliseconds.
CREATE TABLE uptime (
    beat INTEGER NOT NULL, -- the time of day
    play INTEGER NOT NULL  -- all the time that a server has been up
) STRICT;
INSERT INTO uptime (beat, play) VALUES (0, 0);

-- When a match next has something to do by itself. This and every other `due` leave downtime out.
CREATE TABLE alarms (
    match_id BLOB PRIMARY KEY,
    due      INTEGER NOT NULL
) STRICT;
CREATE INDEX alarms_by_due ON alarms (due);

-- Mail and webhooks that have yet to go. A row says only what is to be said, and holds no secret.
CREATE TABLE outbox (
    id       BLOB PRIMARY KEY,
    owner    BLOB NOT NULL, -- a match or an account
    side     TEXT NOT NULL, -- for a notice that the seat's next wait replaces
    webhook  INTEGER NOT NULL,
    body     TEXT NOT NULL,
    due      INTEGER NOT NULL,
    attempts INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_due ON outbox (due);
CREATE INDEX outbox_by_owner ON outbox (owner);

-- Where a seat's notices go. They are no part of a match's rows, so that they can be removed.
CREATE TABLE subscriptions (
    match_id  BLOB NOT NULL,
    side      TEXT NOT NULL,
    address   TEXT,
    confirmed INTEGER NOT NULL,
    stopped   INTEGER NOT NULL, -- no mail, not even to the seat's account
    webhook   TEXT,
    PRIMARY KEY (match_id, side)
) STRICT;

CREATE TABLE accounts (
    id          BLOB PRIMARY KEY,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE, -- normalised and case-folded
    password    TEXT NOT NULL,        -- Argon2id
    address     TEXT,
    unconfirmed TEXT,
    notices     INTEGER NOT NULL
) STRICT;
CREATE INDEX accounts_by_address ON accounts (lower(address));

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    id         BLOB NOT NULL,
    account_id BLOB NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_account ON tokens (account_id);

-- The links in mails, other than those to a seat.
CREATE TABLE codes (
    hash       TEXT PRIMARY KEY,
    owner      BLOB NOT NULL, -- a match or an account
    purpose    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX codes_by_owner ON codes (owner);
CREATE INDEX codes_by_expiry ON codes (expires_at);

-- An index of the seats that accounts hold, written with each of a match's rows.
CREATE TABLE listings (
    match_id   BLOB NOT NULL,
    side       TEXT NOT NULL,
    account_id BLOB NOT NULL,
    named      INTEGER NOT NULL, -- whether the opponent may know whose it is
    body       TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    PRIMARY KEY (match_id, side)
) STRICT;
CREATE INDEX listings_by_account ON listings (account_id);

CREATE TABLE challenges (
    match_id    BLOB PRIMARY KEY,
    account_id  BLOB NOT NULL,
    opponent_id BLOB,
    ruleset     TEXT NOT NULL,
    body        TEXT NOT NULL,
    created_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE ratings (
    account_id BLOB NOT NULL,
    ruleset    TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (account_id, ruleset)
) STRICT;
