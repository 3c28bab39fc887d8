-- An engine lives while its lease does. Heartbeats touch only this table, never the fence.
CREATE TABLE engines (
    id          uuid PRIMARY KEY,
    url         text NOT NULL,
    lease_until timestamptz NOT NULL,
    live_rooms  integer NOT NULL DEFAULT 0
);

-- The fence. A shard whose owner has no row in `engines` is free.
CREATE TABLE shards (
    shard smallint PRIMARY KEY,
    owner uuid,
    epoch bigint NOT NULL DEFAULT 0
);
INSERT INTO shards (shard) SELECT generate_series(0, 255);

-- A room is its log. The tables below are derived from it, in the statement that extends it.
CREATE TABLE log (
    room  uuid NOT NULL,
    seq   integer NOT NULL,
    entry text NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE TABLE rooms (
    id       uuid PRIMARY KEY,
    shard    smallint NOT NULL,
    game     text NOT NULL,
    status   text NOT NULL CHECK (status IN ('waiting', 'playing', 'finished', 'void')),
    public   boolean NOT NULL,
    purses   uuid[] NOT NULL,
    summary  text NOT NULL,
    ended_at timestamptz
);
CREATE INDEX rooms_live ON rooms (shard) WHERE ended_at IS NULL;
CREATE INDEX rooms_lobby ON rooms (status, id) WHERE public;
CREATE INDEX rooms_lobby_by_game ON rooms (game, status, id) WHERE public;
CREATE INDEX rooms_ended ON rooms (ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE seats (
    room     uuid NOT NULL,
    player   uuid NOT NULL,
    ended_at timestamptz,
    PRIMARY KEY (room, player)
);
CREATE INDEX seats_history ON seats (player, room);
CREATE INDEX seats_recent ON seats (player, ended_at);

-- What the ledger is still to be told, in order of `position` for each room.
CREATE TABLE outbox (
    room        uuid NOT NULL,
    position    bigint NOT NULL,
    shard       smallint NOT NULL,
    instruction bytea NOT NULL,
    written_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (room, position)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

-- What ratings and webhooks are still to hear.
CREATE TABLE facts (
    consumer smallint NOT NULL,
    id       text NOT NULL,
    fact     bytea NOT NULL,
    due_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (consumer, id)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);
CREATE INDEX facts_due ON facts (consumer, due_at);

CREATE TABLE reviews (
    room   uuid NOT NULL,
    seat   smallint NOT NULL,
    review text NOT NULL,
    PRIMARY KEY (room, seat)
);
