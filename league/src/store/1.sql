-- Times are milliseconds since 1970. Ids are never used twice.

CREATE TABLE league (signing_key BLOB NOT NULL) STRICT;

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- A hash of the name in small letters.
    name_key BLOB NOT NULL UNIQUE,
    password TEXT NOT NULL,
    role TEXT NOT NULL DEFAULT 'player' CHECK (role IN ('player', 'moderator', 'admin')),
    -- The reason.
    ban TEXT,
    created INTEGER NOT NULL,
    last_day TEXT,
    -- In bytes, what its heads, deposits and receipts count for.
    bookkeeping INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Logins and failed attempts. A failed one has no kind.
CREATE TABLE logins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER REFERENCES accounts ON DELETE CASCADE,
    name_key BLOB NOT NULL,
    at INTEGER NOT NULL,
    address TEXT,
    agent TEXT,
    kind TEXT CHECK (kind IN ('game', 'site')),
    -- A hash.
    token BLOB UNIQUE,
    expires INTEGER,
    ended INTEGER,
    ending TEXT
) STRICT;
CREATE INDEX logins_by_account ON logins (account);
CREATE INDEX logins_by_name ON logins (name_key, at);
CREATE INDEX logins_by_address ON logins (address, at);

-- The id is a hash of the cookie.
CREATE TABLE sessions (id BLOB PRIMARY KEY, data TEXT NOT NULL, expires INTEGER NOT NULL) STRICT;

CREATE TABLE actions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    -- None on the command line.
    actor INTEGER REFERENCES accounts ON DELETE SET NULL,
    subject INTEGER REFERENCES accounts ON DELETE SET NULL,
    action TEXT NOT NULL
) STRICT;

CREATE TABLE usage (day TEXT, what TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, what)) STRICT, WITHOUT ROWID;

CREATE TABLE packs (fingerprint TEXT PRIMARY KEY, name TEXT NOT NULL, is_built_in INTEGER NOT NULL) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ticket TEXT NOT NULL UNIQUE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    began INTEGER NOT NULL,
    -- The heads at the last deposit that was taken, and after the last receipt that was used.
    deposit_event INTEGER,
    deposit_hash TEXT,
    receipt_event INTEGER,
    receipt_hash TEXT,
    receipts_used INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_by_account ON games (account);

CREATE TABLE heads (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    event INTEGER NOT NULL,
    hash BLOB NOT NULL,
    seen INTEGER NOT NULL,
    PRIMARY KEY (game, event)
) STRICT, WITHOUT ROWID;

-- One without a lot is ruled out for good.
CREATE TABLE deposits (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    hash TEXT NOT NULL,
    at INTEGER NOT NULL,
    lot INTEGER,
    PRIMARY KEY (game, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE receipts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    receipt TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT;

CREATE TABLE lots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint TEXT NOT NULL REFERENCES packs,
    good TEXT NOT NULL,
    count INTEGER NOT NULL CHECK (count > 0),
    name TEXT NOT NULL,
    card TEXT NOT NULL
) STRICT;
CREATE INDEX lots_by_account ON lots (account);

CREATE TABLE trades (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'done', 'cancelled')),
    version INTEGER NOT NULL DEFAULT 1,
    opener INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    partner INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- Whoever has agreed to this version. The second agreement is the swap.
    agreed INTEGER,
    changed INTEGER NOT NULL
) STRICT;
CREATE INDEX trades_by_opener ON trades (opener);
CREATE INDEX trades_by_partner ON trades (partner);

-- Each holds a copy of its lot with the count that is laid down, which outlasts the lot.
CREATE TABLE offers (
    trade INTEGER NOT NULL REFERENCES trades ON DELETE CASCADE,
    lot INTEGER NOT NULL,
    account INTEGER NOT NULL,
    copy TEXT NOT NULL,
    PRIMARY KEY (trade, lot)
) STRICT;
CREATE INDEX offers_by_lot ON offers (lot);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    head TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL REFERENCES packs,
    submitted INTEGER NOT NULL,
    is_hidden INTEGER NOT NULL DEFAULT 0,
    bytes INTEGER NOT NULL,
    marks TEXT NOT NULL,
    -- Why none of it counts as witnessed.
    doubt TEXT
) STRICT;
CREATE INDEX runs_by_account ON runs (account);

-- Both are in gzip.
CREATE TABLE run_files (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    charts BLOB NOT NULL,
    recording BLOB NOT NULL
) STRICT;

CREATE TABLE results (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    fingerprint TEXT NOT NULL REFERENCES packs,
    category TEXT NOT NULL,
    -- A time, or a score below zero, so that less is always better.
    result INTEGER NOT NULL,
    marks TEXT NOT NULL,
    witnessed_percent INTEGER NOT NULL,
    witnessed INTEGER NOT NULL,
    -- The hash that names it, whatever was played after.
    hash TEXT NOT NULL
) STRICT;
CREATE INDEX results_by_run ON results (run);
CREATE INDEX results_by_hash ON results (hash);

CREATE TABLE library (
    name TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    kind TEXT NOT NULL,
    about TEXT NOT NULL,
    shared INTEGER NOT NULL,
    is_hidden INTEGER NOT NULL DEFAULT 0,
    bytes INTEGER NOT NULL,
    bundle TEXT NOT NULL
) STRICT;
CREATE INDEX library_by_account ON library (account);
