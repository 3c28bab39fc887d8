-- Everyone whom a tournament or a club shows. Nothing else here holds a player's name.
CREATE TABLE people (
    player uuid PRIMARY KEY,
    name text NOT NULL,
    kind text NOT NULL,
    bot_account boolean NOT NULL,
    is_banned boolean NOT NULL DEFAULT false
);

CREATE TABLE clubs (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    -- Whose words the name is. Null for a moderator's, or once they have been erased.
    named_by uuid,
    open boolean NOT NULL,
    invite text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX open_clubs ON clubs (id) WHERE open;
CREATE INDEX clubs_by_namer ON clubs (named_by);

CREATE TABLE members (
    club uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player uuid NOT NULL,
    role text NOT NULL CHECK (role IN ('organiser', 'member', 'removed')),
    joined_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (club, player)
);
CREATE INDEX members_by_player ON members (player);

CREATE TABLE club_rooms (
    club uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    room uuid NOT NULL,
    -- Null for a tournament's room, which is written here only when it ends.
    invite text,
    is_over boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (club, room)
);
CREATE INDEX live_club_rooms ON club_rooms (club, room) WHERE NOT is_over;
CREATE INDEX club_rooms_by_time ON club_rooms (created_at);

CREATE TABLE club_results (
    club uuid NOT NULL,
    room uuid NOT NULL,
    player uuid NOT NULL,
    game text NOT NULL,
    at timestamptz NOT NULL,
    points bigint NOT NULL,
    won boolean NOT NULL,
    net bigint NOT NULL,
    PRIMARY KEY (club, room, player),
    FOREIGN KEY (club, room) REFERENCES club_rooms ON DELETE CASCADE
);
CREATE INDEX club_results_by_time ON club_results (club, at);
CREATE INDEX club_results_by_player ON club_results (player);

-- A tournament is the JSON in `heading`, `entries` and `tournament_tables`. The other columns are for finding it.
CREATE TABLE tournaments (
    id uuid PRIMARY KEY,
    -- Rises with each write, so that one decided from an old reading fails.
    version bigint NOT NULL DEFAULT 1,
    name text NOT NULL,
    named_by uuid,
    organiser uuid NOT NULL,
    club uuid REFERENCES clubs ON DELETE CASCADE,
    listed boolean NOT NULL,
    heading text NOT NULL,
    -- When any replica may next carry it on. Null once it is over and holds no fish.
    due_at timestamptz,
    ended_at timestamptz
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_live ON tournaments (id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_ended ON tournaments (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_by_club ON tournaments (club, id) WHERE club IS NOT NULL;

CREATE TABLE entries (
    tournament uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player uuid NOT NULL,
    entry text NOT NULL,
    -- Neither removed nor leaving.
    is_in boolean NOT NULL,
    -- The fee's, until it has gone home; and whether the ledger is known to have it open.
    purse uuid,
    is_held boolean NOT NULL,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_with_purses ON entries (tournament) WHERE purse IS NOT NULL;

CREATE TABLE tournament_tables (
    tournament uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round integer NOT NULL,
    number integer NOT NULL,
    state text NOT NULL,
    PRIMARY KEY (tournament, round, number)
);

-- What the gateways are still to tell, as notices and webhooks.
CREATE TABLE bulletins (
    id uuid PRIMARY KEY,
    bulletin bytea NOT NULL,
    due_at timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX bulletins_due ON bulletins (due_at);
