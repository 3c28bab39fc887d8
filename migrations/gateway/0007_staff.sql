-- `players`, `webhooks` and `admin_log` gain no column: a running 0.1.0 has `SELECT *` prepared on them.

CREATE TABLE roles (
    player uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    role text NOT NULL
);

-- API keys with the `admin` scope. To an older release they are ordinary keys.
CREATE TABLE admin_keys (credential uuid PRIMARY KEY REFERENCES credentials ON DELETE CASCADE);

-- The rest of a line of the log.
CREATE TABLE admin_acts (
    id uuid PRIMARY KEY REFERENCES admin_log ON DELETE CASCADE,
    -- Null for the admin token.
    actor uuid,
    role text NOT NULL,
    until timestamptz
);
CREATE INDEX admin_acts_by_actor ON admin_acts (actor);
CREATE INDEX admin_log_by_target ON admin_log (target, id);
CREATE INDEX routine_acts ON admin_log (at) WHERE act IN ('make_player', 'make_link', 'open_room');

-- Sign-in links that staff have made.
CREATE TABLE staff_links (
    hash bytea PRIMARY KEY,
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    maker uuid REFERENCES players ON DELETE CASCADE,
    -- With no maker, a keyed digest of the admin token, so that changing that ends its links.
    token bytea,
    next text,
    recovery boolean NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX staff_links_by_player ON staff_links (player);
CREATE INDEX staff_links_by_maker ON staff_links (maker);

-- Table talk, for as long as it may be reported.
CREATE TABLE talk (
    id uuid PRIMARY KEY,
    room uuid NOT NULL,
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    name text NOT NULL,
    text text NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    -- The seated, but for those who had muted or blocked the speaker.
    hearers uuid[] NOT NULL
);
CREATE INDEX talk_by_room ON talk (room, id);
CREATE INDEX talk_by_player ON talk (player);
CREATE INDEX talk_by_time ON talk (at);

CREATE TABLE reports (
    id uuid PRIMARY KEY,
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    reporter uuid REFERENCES players ON DELETE SET NULL,
    room uuid,
    reason text NOT NULL,
    status text NOT NULL DEFAULT 'open',
    created_at timestamptz NOT NULL DEFAULT now(),
    closed_at timestamptz
);
CREATE INDEX reports_by_player ON reports (player, id);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_status ON reports (status, id);
CREATE INDEX reports_by_time ON reports (created_at);

-- Copies of lines of `talk`, which last as long as their report.
CREATE TABLE reported_talk (
    report uuid NOT NULL REFERENCES reports ON DELETE CASCADE,
    LIKE talk,
    PRIMARY KEY (report, id),
    FOREIGN KEY (player) REFERENCES players ON DELETE CASCADE
);
CREATE INDEX reported_talk_by_player ON reported_talk (player);

-- A ban is `players.ban_reason`, as in 0.1.0. Its row here says when it ends, and holds only while the reasons agree.
CREATE TABLE sanctions (
    player uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('ban', 'silence')),
    reason text NOT NULL,
    until timestamptz,
    PRIMARY KEY (player, kind)
);
CREATE INDEX sanctions_by_end ON sanctions (until) WHERE until IS NOT NULL;

-- The look of the name that a moderator last took from a player, who may not have it back.
CREATE TABLE forfeited_names (
    player uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    folded_skeleton text NOT NULL
);

-- Players who have been erased or renamed, until the old name is gone from everywhere.
CREATE TABLE renamings (
    player uuid PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- The last room that this pass has done.
    after uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000',
    is_last_pass boolean NOT NULL DEFAULT false,
    due_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX notices_by_sender ON notices ((about::jsonb #>> '{by,id}')) WHERE about LIKE '%"by"%';

-- In the next three, `partner` is an account's id, or the nil UUID for the operators together.
CREATE TABLE partner_fish (
    partner uuid PRIMARY KEY,
    day date NOT NULL,
    given bigint NOT NULL
);

CREATE TABLE partner_rooms (
    room uuid PRIMARY KEY,
    partner uuid NOT NULL,
    reference text,
    expires_at timestamptz NOT NULL
);
CREATE INDEX partner_rooms_by_expiry ON partner_rooms (expires_at);

-- In `webhooks` and `webhook_holds`, the `url` of one of these is `partner:` and the id.
CREATE TABLE partner_receivers (
    partner uuid PRIMARY KEY,
    url text NOT NULL,
    secret text NOT NULL
);
CREATE INDEX due_partner_webhooks ON webhooks (due_at) WHERE due_at IS NOT NULL AND url LIKE 'partner:%';
