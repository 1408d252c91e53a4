-- One row, from which a request with a `key` derives its tokens. Each database makes its own.
CREATE TABLE key_secret (secret TEXT NOT NULL) STRICT;
INSERT INTO key_secret (secret) VALUES (hex(randomblob(32)));

-- The name's UTS 39 skeletons, as written and in lower case. The server fills them in for older accounts.
ALTER TABLE accounts ADD COLUMN likeness TEXT;
ALTER TABLE accounts ADD COLUMN lower_likeness TEXT;
CREATE UNIQUE INDEX accounts_by_likeness ON accounts (likeness);
CREATE UNIQUE INDEX accounts_by_lower_likeness ON accounts (lower_likeness);
-- Counted so that no `key` outlives one.
ALTER TABLE accounts ADD COLUMN revocations INTEGER NOT NULL DEFAULT 0;

-- Why the last mail was not delivered, if the mail server refused it.
ALTER TABLE accounts ADD COLUMN refusal TEXT;
ALTER TABLE subscriptions ADD COLUMN refusal TEXT;

-- Matches that still have an empty seat, and when each is removed.
CREATE TABLE vacancies (
    match_id BLOB PRIMARY KEY,
    due      INTEGER NOT NULL
) STRICT;
CREATE INDEX vacancies_by_due ON vacancies (due);
