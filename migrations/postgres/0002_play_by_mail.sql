-- One row. A server writes it every second, and a longer gap is downtime. Times are in milliseconds.
CREATE TABLE uptime (
    beat BIGINT NOT NULL, -- the time of day
    play BIGINT NOT NULL  -- all the time that a server has been up
);
INSERT INTO uptime (beat, play) VALUES (0, 0);

-- When a match next has something to do by itself. This and every other `due` leave downtime out.
CREATE TABLE alarms (
    match_id UUID PRIMARY KEY,
    due      BIGINT NOT NULL
);
CREATE INDEX alarms_by_due ON alarms (due);

-- Mail and webhooks that have yet to go. A row says only what is to be said, and holds no secret.
CREATE TABLE outbox (
    id       UUID PRIMARY KEY,
    owner    UUID NOT NULL, -- a match or an account
    side     TEXT NOT NULL, -- for a notice that the seat's next wait replaces
    webhook  BOOLEAN NOT NULL,
    body     TEXT NOT NULL,
    due      BIGINT NOT NULL,
    attempts BIGINT NOT NULL
);
CREATE INDEX outbox_by_due ON outbox (due);
CREATE INDEX outbox_by_owner ON outbox (owner);

-- Where a seat's notices go. They are no part of a match's rows, so that they can be removed.
CREATE TABLE subscriptions (
    match_id  UUID NOT NULL,
    side      TEXT NOT NULL,
    address   TEXT,
    confirmed BOOLEAN NOT NULL,
    stopped   BOOLEAN NOT NULL, -- no mail, not even to the seat's account
    webhook   TEXT,
    PRIMARY KEY (match_id, side)
);

CREATE TABLE accounts (
    id          UUID PRIMARY KEY,
    name        TEXT NOT NULL,
    name_key    TEXT NOT NULL UNIQUE, -- normalised and case-folded
    password    TEXT NOT NULL,        -- Argon2id
    address     TEXT,
    unconfirmed TEXT,
    notices     BOOLEAN NOT NULL
);
CREATE INDEX accounts_by_address ON accounts (lower(address));

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    id         UUID NOT NULL,
    account_id UUID NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account_id);

-- The links in mails, other than those to a seat.
CREATE TABLE codes (
    hash       TEXT PRIMARY KEY,
    owner      UUID NOT NULL, -- a match or an account
    purpose    TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX codes_by_owner ON codes (owner);
CREATE INDEX codes_by_expiry ON codes (expires_at);

-- An index of the seats that accounts hold, written with each of a match's rows.
CREATE TABLE listings (
    match_id   UUID NOT NULL,
    side       TEXT NOT NULL,
    account_id UUID NOT NULL,
    named      BOOLEAN NOT NULL, -- whether the opponent may know whose it is
    body       TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, side)
);
CREATE INDEX listings_by_account ON listings (account_id);

CREATE TABLE challenges (
    match_id    UUID PRIMARY KEY,
    account_id  UUID NOT NULL,
    opponent_id UUID,
    ruleset     TEXT NOT NULL,
    body        TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);

CREATE TABLE ratings (
    account_id UUID NOT NULL,
    ruleset    TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games      BIGINT NOT NULL,
    PRIMARY KEY (account_id, ruleset)
);
