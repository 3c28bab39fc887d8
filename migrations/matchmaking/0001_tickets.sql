CREATE TABLE tickets (
    id uuid PRIMARY KEY,
    player uuid NOT NULL,
    name text NOT NULL,
    bot_account boolean NOT NULL,
    -- These four name the queue.
    game text NOT NULL,
    seats integer NOT NULL,
    stake bigint NOT NULL,
    options text NOT NULL,
    buy_in bigint NOT NULL,
    partner uuid,
    bots_after_seconds integer,
    -- The player's, when the ticket was made.
    strength double precision NOT NULL,
    -- Written here before the ledger hears of it.
    purse uuid NOT NULL,
    state text NOT NULL DEFAULT 'holding'
        CHECK (state IN ('holding', 'waiting', 'claimed', 'matched', 'cancelled', 'expired')),
    room uuid CHECK ((room IS NOT NULL) = (state IN ('claimed', 'matched'))),
    -- Only partners are given seats; the rest are cut for.
    seat integer,
    -- Set while a hold, an opening or a release is owed: when any replica may next try it.
    due_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    seen_at timestamptz NOT NULL DEFAULT now(),
    ended_at timestamptz CHECK ((ended_at IS NULL) = (state IN ('holding', 'waiting', 'claimed')))
);
CREATE UNIQUE INDEX one_ticket_a_queue ON tickets (player, game, seats, stake, options) WHERE ended_at IS NULL;
CREATE INDEX tickets_live ON tickets (created_at) WHERE ended_at IS NULL;
CREATE INDEX tickets_due ON tickets (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tickets_claimed ON tickets (room) WHERE state = 'claimed';
CREATE INDEX tickets_ended_by_player ON tickets (player, ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE ratings (
    player uuid NOT NULL,
    game text NOT NULL,
    mean double precision NOT NULL,
    uncertainty double precision NOT NULL,
    -- What is shown, and ranked by.
    figure integer NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX ratings_best_first ON ratings (game, figure DESC, player);

-- So that a result that is handed out twice counts once.
CREATE TABLE rated_rooms (room uuid PRIMARY KEY);

-- Those who belong on leaderboards.
CREATE TABLE listed_players (player uuid PRIMARY KEY);
