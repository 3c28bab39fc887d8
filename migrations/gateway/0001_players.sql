CREATE TABLE players (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    kind text NOT NULL CHECK (kind IN ('guest', 'account', 'partner')),
    -- An account's name with case and spacing folded. Guests and partners' users may share names.
    login text UNIQUE,
    password_hash text,
    -- Who vouches for a partner's user, and what it calls them.
    issuer text,
    subject text,
    bot_account boolean NOT NULL DEFAULT false,
    ban_reason text,
    topped_up_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    seen_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (issuer, subject)
);
CREATE INDEX players_by_name ON players (lower(name) text_pattern_ops);
CREATE INDEX idle_guests ON players (seen_at) WHERE kind = 'guest';

-- Sessions and API keys. A token is 256 random bits, so a quick hash of it is enough.
CREATE TABLE credentials (
    id uuid PRIMARY KEY,
    hash bytea NOT NULL UNIQUE,
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    access text NOT NULL CHECK (access IN ('read', 'play', 'session')),
    name text NOT NULL DEFAULT '',
    created_at timestamptz NOT NULL DEFAULT now(),
    used_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX credentials_by_player ON credentials (player);
CREATE INDEX idle_sessions ON credentials (used_at) WHERE access = 'session';

CREATE TABLE mutes (
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    muted uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, muted)
);
CREATE INDEX mutes_by_muted ON mutes (muted);

-- Players whose live sessions are out of date. Every gateway polls this, so revoking needs no Redis.
CREATE TABLE changes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player uuid NOT NULL,
    at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX changes_by_time ON changes (at);

-- Fish that are promised, until the ledger has answered.
CREATE TABLE grants (
    id uuid PRIMARY KEY,
    player uuid NOT NULL,
    amount bigint NOT NULL,
    reason text NOT NULL,
    note text NOT NULL DEFAULT '',
    due_at timestamptz NOT NULL DEFAULT now() + interval '2 seconds'
);
CREATE INDEX grants_by_time ON grants (due_at);
CREATE INDEX grants_by_player ON grants (player);

-- Players of whom matchmaking must be told whether they belong on leaderboards.
CREATE TABLE listings (
    player uuid PRIMARY KEY,
    version integer NOT NULL DEFAULT 0,
    due_at timestamptz NOT NULL DEFAULT now()
);

-- Requests that came with an Idempotency-Key.
CREATE TABLE requests (
    -- A hash of the caller and the key.
    key bytea PRIMARY KEY,
    id uuid NOT NULL,
    fingerprint bytea NOT NULL,
    attempts integer NOT NULL DEFAULT 1,
    busy_until timestamptz NOT NULL,
    status smallint,
    body bytea,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX requests_by_time ON requests (created_at);

CREATE TABLE webhooks (
    id uuid PRIMARY KEY,
    -- The fact's id, which the receiver sees as webhook-id.
    message text NOT NULL,
    url text NOT NULL,
    type text NOT NULL,
    body text NOT NULL,
    attempts integer NOT NULL DEFAULT 0,
    -- Null once it is delivered or given up.
    due_at timestamptz DEFAULT now(),
    delivered boolean NOT NULL DEFAULT false,
    error text,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (message, url)
);
CREATE INDEX due_webhooks ON webhooks (url, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX failed_webhooks ON webhooks (id) WHERE error IS NOT NULL;
CREATE INDEX webhooks_by_time ON webhooks (created_at);

CREATE TABLE admin_log (
    id uuid PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now(),
    address text NOT NULL,
    act text NOT NULL,
    target text NOT NULL,
    amount bigint,
    reason text NOT NULL,
    -- `pending`, `done`, or the code of the refusal.
    outcome text NOT NULL
);
