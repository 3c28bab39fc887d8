SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA engine;
CREATE SCHEMA gateway;
CREATE SCHEMA ledger;
CREATE SCHEMA matchmaking;
CREATE FUNCTION engine.mention_leaver() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO engine.mentions SELECT OLD.player, id FROM engine.rooms WHERE id = OLD.room ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION engine.mention_unseated() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO engine.mentions SELECT unnest(NEW.unseated), NEW.id ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION gateway.note_name() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO gateway.names (player, name, is_account) VALUES (NEW.id, NEW.name, NEW.kind = 'account')
    ON CONFLICT (player) DO UPDATE
    SET name = excluded.name, is_account = excluded.is_account,
        folded = NULL, skeleton = NULL, folded_skeleton = NULL, claimed = false
    WHERE (names.name, names.is_account) <> (excluded.name, excluded.is_account);
    RETURN NULL;
END $$;
CREATE FUNCTION ledger.keep_account() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.kind = 'purse' AND OLD.closed AND OLD.player IS NULL AND OLD.room IS NULL
        AND substr(OLD.id::text, 15, 1) = '7' AND OLD.id <= (SELECT purse FROM ledger.horizon) THEN
        RETURN OLD;
    END IF;
    RAISE EXCEPTION 'the ledger is append-only: DELETE on accounts is refused';
END
$$;
CREATE FUNCTION ledger.keep_instruction() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF (SELECT purse FROM ledger.idle_instructions WHERE id = OLD.id) <= (SELECT purse FROM ledger.horizon) THEN
        RETURN OLD;
    END IF;
    RAISE EXCEPTION 'the ledger is append-only: DELETE on instructions is refused';
END
$$;
CREATE FUNCTION ledger.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the ledger is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END
$$;
CREATE FUNCTION ledger.refuse_late_hold() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF substr(NEW.id::text, 15, 1) = '7' AND NEW.id <= (SELECT purse FROM ledger.horizon) THEN
        RAISE unique_violation USING MESSAGE = format('purse %s is behind the horizon', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE engine.days (
    day text NOT NULL COLLATE pg_catalog."C",
    ends_at timestamp with time zone NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT days_secret_check CHECK ((length(secret) = 32))
);
CREATE TABLE engine.downtime (
    id boolean DEFAULT true NOT NULL,
    served_at timestamp with time zone DEFAULT now() NOT NULL,
    lost_ms bigint DEFAULT 0 NOT NULL,
    CONSTRAINT downtime_id_check CHECK (id)
);
CREATE TABLE engine.engines (
    id uuid NOT NULL,
    url text NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    live_rooms integer DEFAULT 0 NOT NULL
);
CREATE TABLE engine.facts (
    consumer smallint NOT NULL,
    id text NOT NULL,
    fact bytea NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE TABLE engine.log (
    room uuid NOT NULL,
    seq integer NOT NULL,
    entry text NOT NULL
);
CREATE TABLE engine.mentions (
    player uuid NOT NULL,
    room uuid NOT NULL
);
CREATE TABLE engine.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE engine.outbox (
    room uuid NOT NULL,
    "position" bigint NOT NULL,
    shard smallint NOT NULL,
    instruction bytea NOT NULL,
    written_at timestamp with time zone DEFAULT now() NOT NULL,
    refusal text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE TABLE engine.packed_logs (
    packed bytea NOT NULL
)
INHERITS (engine.log);
CREATE TABLE engine.packing (
    ended_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    room uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);
CREATE TABLE engine.publishing (
    latest timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL
);
CREATE TABLE engine.reviews (
    room uuid NOT NULL,
    seat smallint NOT NULL,
    review text NOT NULL
);
CREATE TABLE engine.rooms (
    id uuid NOT NULL,
    shard smallint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    public boolean NOT NULL,
    purses uuid[] NOT NULL,
    summary text NOT NULL,
    ended_at timestamp with time zone,
    unseated uuid[],
    host uuid,
    due_at timestamp with time zone,
    asleep_as text,
    clock_ms bigint,
    clock_seq integer,
    published_at timestamp with time zone,
    CONSTRAINT rooms_status_check CHECK ((status = ANY (ARRAY['waiting'::text, 'playing'::text, 'finished'::text, 'void'::text])))
);
CREATE TABLE engine.seats (
    room uuid NOT NULL,
    player uuid NOT NULL,
    ended_at timestamp with time zone
);
CREATE TABLE engine.shards (
    shard smallint NOT NULL,
    owner uuid,
    epoch bigint DEFAULT 0 NOT NULL
);
CREATE TABLE engine.unindexed (
    after uuid NOT NULL
);
CREATE TABLE gateway.admin_acts (
    id uuid NOT NULL,
    actor uuid,
    role text NOT NULL,
    until timestamp with time zone
);
CREATE TABLE gateway.admin_keys (
    credential uuid NOT NULL
);
CREATE TABLE gateway.admin_log (
    id uuid NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    address text NOT NULL,
    act text NOT NULL,
    target text NOT NULL,
    amount bigint,
    reason text NOT NULL,
    outcome text NOT NULL
);
CREATE TABLE gateway.audit (
    id boolean DEFAULT true NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    book_problems text[] DEFAULT '{}'::text[] NOT NULL,
    books_checked_at timestamp with time zone,
    purse_problems text[] DEFAULT '{}'::text[] NOT NULL,
    purses_checked_at timestamp with time zone,
    oldest_settlement_ms bigint DEFAULT 0 NOT NULL,
    purses_rest_until timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    CONSTRAINT audit_id_check CHECK (id)
);
CREATE TABLE gateway.blocks (
    player uuid NOT NULL,
    blocked uuid NOT NULL
);
CREATE TABLE gateway.changes (
    id bigint NOT NULL,
    player uuid NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE gateway.changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME gateway.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE gateway.credentials (
    id uuid NOT NULL,
    hash bytea NOT NULL,
    player uuid NOT NULL,
    access text NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    used_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT credentials_access_check CHECK ((access = ANY (ARRAY['read'::text, 'play'::text, 'session'::text])))
);
CREATE TABLE gateway.daily_tries (
    player uuid NOT NULL,
    day text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL,
    room uuid NOT NULL,
    begun_at timestamp with time zone DEFAULT now() NOT NULL,
    ended_at timestamp with time zone,
    result integer
);
CREATE TABLE gateway.players (
    id uuid NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    login text,
    password_hash text,
    issuer text,
    subject text,
    bot_account boolean DEFAULT false NOT NULL,
    ban_reason text,
    topped_up_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT players_kind_check CHECK ((kind = ANY (ARRAY['guest'::text, 'account'::text, 'partner'::text])))
);
CREATE VIEW gateway.daily_results AS
 SELECT daily_tries.day,
    daily_tries.game,
    daily_tries.player,
    daily_tries.room,
    daily_tries.ended_at,
    daily_tries.result
   FROM gateway.daily_tries
  WHERE ((daily_tries.result IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM gateway.players
          WHERE ((players.id = daily_tries.player) AND (players.ban_reason IS NOT NULL))))));
CREATE TABLE gateway.emails (
    player uuid NOT NULL,
    address text,
    folded text,
    confirmed_at timestamp with time zone,
    pending text,
    code_hash bytea,
    code_expires_at timestamp with time zone,
    invitations boolean DEFAULT true NOT NULL,
    turns boolean DEFAULT true NOT NULL
);
CREATE TABLE gateway.forfeited_names (
    player uuid NOT NULL,
    folded_skeleton text NOT NULL
);
CREATE TABLE gateway.friend_requests (
    asker uuid NOT NULL,
    asked uuid NOT NULL,
    id uuid NOT NULL,
    withdrawn boolean DEFAULT false NOT NULL,
    declined boolean NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE gateway.friends (
    player uuid NOT NULL,
    friend uuid NOT NULL
);
CREATE TABLE gateway.grants (
    id uuid NOT NULL,
    player uuid NOT NULL,
    amount bigint NOT NULL,
    reason text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    due_at timestamp with time zone DEFAULT (now() + '00:00:02'::interval) NOT NULL
);
CREATE TABLE gateway.links (
    player uuid NOT NULL,
    hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE gateway.listings (
    player uuid NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE gateway.mail_quotas (
    key uuid NOT NULL,
    sent integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE gateway.mails (
    id uuid NOT NULL,
    player uuid NOT NULL,
    kind text NOT NULL,
    notice uuid NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now(),
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE gateway.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE gateway.mutes (
    player uuid NOT NULL,
    muted uuid NOT NULL
);
CREATE TABLE gateway.names (
    player uuid NOT NULL,
    name text NOT NULL,
    is_account boolean NOT NULL,
    folded text COLLATE pg_catalog."C",
    skeleton text COLLATE pg_catalog."C",
    folded_skeleton text COLLATE pg_catalog."C",
    claimed boolean DEFAULT false NOT NULL
);
CREATE TABLE gateway.notices (
    player uuid NOT NULL,
    id uuid NOT NULL,
    type text NOT NULL,
    cause uuid NOT NULL,
    about text NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    read boolean DEFAULT false NOT NULL
);
CREATE TABLE gateway.overdue_purses (
    purse uuid NOT NULL,
    waits_for text NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE gateway.partner_fish (
    partner uuid NOT NULL,
    day date NOT NULL,
    given bigint NOT NULL
);
CREATE TABLE gateway.partner_receivers (
    partner uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE gateway.partner_rooms (
    room uuid NOT NULL,
    partner uuid NOT NULL,
    reference text,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE gateway.recoveries (
    credential uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE gateway.recovery_codes (
    player uuid NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE gateway.renamings (
    player uuid NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    after uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    is_last_pass boolean DEFAULT false NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE gateway.reported_talk (
    report uuid NOT NULL,
    id uuid NOT NULL,
    room uuid NOT NULL,
    player uuid NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    at timestamp with time zone NOT NULL,
    hearers uuid[] NOT NULL
);
CREATE TABLE gateway.reports (
    id uuid NOT NULL,
    player uuid NOT NULL,
    reporter uuid,
    room uuid,
    reason text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_at timestamp with time zone,
    club uuid,
    tournament uuid,
    named text
);
CREATE TABLE gateway.requests (
    key bytea NOT NULL,
    id uuid NOT NULL,
    fingerprint bytea NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    busy_until timestamp with time zone NOT NULL,
    status smallint,
    body bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    done boolean
);
CREATE TABLE gateway.roles (
    player uuid NOT NULL,
    role text NOT NULL
);
CREATE TABLE gateway.sanctions (
    player uuid NOT NULL,
    kind text NOT NULL,
    reason text NOT NULL,
    until timestamp with time zone,
    CONSTRAINT sanctions_kind_check CHECK ((kind = ANY (ARRAY['ban'::text, 'silence'::text])))
);
CREATE TABLE gateway.staff_links (
    hash bytea NOT NULL,
    player uuid NOT NULL,
    maker uuid,
    token bytea,
    next text,
    recovery boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE gateway.talk (
    id uuid NOT NULL,
    room uuid NOT NULL,
    player uuid NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    hearers uuid[] NOT NULL
);
CREATE TABLE gateway.webhook_holds (
    url text NOT NULL,
    until timestamp with time zone NOT NULL
);
CREATE TABLE gateway.webhooks (
    id uuid NOT NULL,
    message text NOT NULL,
    url text NOT NULL,
    type text NOT NULL,
    body text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now(),
    delivered boolean DEFAULT false NOT NULL,
    error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE ledger.accounts (
    id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    balance bigint NOT NULL,
    held bigint NOT NULL,
    version bigint NOT NULL,
    player uuid,
    room uuid,
    closed boolean NOT NULL,
    CONSTRAINT accounts_held_check CHECK ((held >= 0)),
    CONSTRAINT accounts_kind_check CHECK ((kind = ANY (ARRAY['wallet'::text, 'bankroll'::text, 'purse'::text, 'pot'::text]))),
    CONSTRAINT closed_purses_are_empty CHECK (((NOT closed) OR (balance = 0))),
    CONSTRAINT no_overdraft CHECK ((balance >= 0))
)
WITH (fillfactor='85');
CREATE TABLE ledger.audit (
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    added bigint DEFAULT 0 NOT NULL,
    next_account uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    finding text[] DEFAULT '{}'::text[] NOT NULL,
    found text[] DEFAULT '{}'::text[] NOT NULL,
    finished_at timestamp with time zone
);
CREATE TABLE ledger.transfers (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    amount bigint NOT NULL,
    from_id uuid NOT NULL,
    to_id uuid NOT NULL,
    payer uuid,
    payee uuid,
    room uuid,
    is_hold boolean NOT NULL,
    from_kind text NOT NULL COLLATE pg_catalog."C",
    to_kind text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    note text NOT NULL,
    instruction text NOT NULL,
    CONSTRAINT transfers_amount_check CHECK ((amount > 0))
);
CREATE VIEW ledger.entries AS
 SELECT transfers.id AS transfer,
    transfers.at,
    side.kind,
    side.account,
    side.amount,
    transfers.reason,
    transfers.room
   FROM ledger.transfers,
    LATERAL ( VALUES (transfers.from_kind,transfers.from_id,(- transfers.amount)), (transfers.to_kind,transfers.to_id,transfers.amount)) side(kind, account, amount);
CREATE TABLE ledger.horizon (
    purse uuid NOT NULL
);
CREATE TABLE ledger.house_top_ups (
    day date NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT house_top_ups_amount_check CHECK ((amount > 0))
);
CREATE TABLE ledger.idle_instructions (
    id text NOT NULL COLLATE pg_catalog."C",
    purse uuid NOT NULL
);
CREATE TABLE ledger.instructions (
    id text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    refusal bytea
);
CREATE TABLE ledger.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE ledger.tallies (
    id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    total numeric NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE ledger.transfers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME ledger.transfers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE matchmaking.bulletins (
    id uuid NOT NULL,
    bulletin bytea NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE matchmaking.club_results (
    club uuid NOT NULL,
    room uuid NOT NULL,
    player uuid NOT NULL,
    game text NOT NULL,
    at timestamp with time zone NOT NULL,
    points bigint NOT NULL,
    won boolean NOT NULL,
    net bigint NOT NULL
);
CREATE TABLE matchmaking.club_rooms (
    club uuid NOT NULL,
    room uuid NOT NULL,
    invite text,
    is_over boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE matchmaking.clubs (
    id uuid NOT NULL,
    name text NOT NULL,
    named_by uuid,
    open boolean NOT NULL,
    invite text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE matchmaking.entries (
    tournament uuid NOT NULL,
    player uuid NOT NULL,
    entry text NOT NULL,
    is_in boolean NOT NULL,
    purse uuid,
    is_held boolean NOT NULL
);
CREATE TABLE matchmaking.listed_players (
    player uuid NOT NULL
);
CREATE TABLE matchmaking.meetings (
    day date NOT NULL,
    player uuid NOT NULL,
    game text NOT NULL,
    opponent uuid NOT NULL,
    matches integer NOT NULL
);
CREATE TABLE matchmaking.members (
    club uuid NOT NULL,
    player uuid NOT NULL,
    role text NOT NULL,
    joined_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT members_role_check CHECK ((role = ANY (ARRAY['organiser'::text, 'member'::text, 'removed'::text])))
);
CREATE TABLE matchmaking.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE matchmaking.people (
    player uuid NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    bot_account boolean NOT NULL,
    is_banned boolean DEFAULT false NOT NULL
);
CREATE TABLE matchmaking.rated_rooms (
    room uuid NOT NULL,
    rated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE matchmaking.ratings (
    player uuid NOT NULL,
    game text NOT NULL,
    mean double precision NOT NULL,
    uncertainty double precision NOT NULL,
    figure integer NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL,
    opponents uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    carried_over boolean DEFAULT false NOT NULL
);
CREATE TABLE matchmaking.tickets (
    id uuid NOT NULL,
    player uuid NOT NULL,
    name text NOT NULL,
    bot_account boolean NOT NULL,
    game text NOT NULL,
    seats integer NOT NULL,
    stake bigint NOT NULL,
    options text NOT NULL,
    buy_in bigint NOT NULL,
    partner uuid,
    bots_after_seconds integer,
    strength double precision NOT NULL,
    purse uuid NOT NULL,
    state text DEFAULT 'holding'::text NOT NULL,
    room uuid,
    seat integer,
    due_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    ended_at timestamp with time zone,
    kind text DEFAULT ''::text NOT NULL,
    avoided uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    CONSTRAINT tickets_check CHECK (((room IS NOT NULL) = (state = ANY (ARRAY['claimed'::text, 'matched'::text])))),
    CONSTRAINT tickets_check1 CHECK (((ended_at IS NULL) = (state = ANY (ARRAY['holding'::text, 'waiting'::text, 'claimed'::text])))),
    CONSTRAINT tickets_state_check CHECK ((state = ANY (ARRAY['holding'::text, 'waiting'::text, 'claimed'::text, 'matched'::text, 'cancelled'::text, 'expired'::text])))
);
CREATE TABLE matchmaking.tournament_tables (
    tournament uuid NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    state text NOT NULL
);
CREATE TABLE matchmaking.tournaments (
    id uuid NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    name text NOT NULL,
    named_by uuid,
    organiser uuid NOT NULL,
    club uuid,
    listed boolean NOT NULL,
    heading text NOT NULL,
    due_at timestamp with time zone,
    ended_at timestamp with time zone
);
INSERT INTO engine.days VALUES ('2026-12-31', '2027-01-01 00:00:00+00', '\xd8797d23a36fc1737f431c735b517f5c9590b2874816b1d9a9c2b788e035d70c');
INSERT INTO engine.days VALUES ('2027-01-01', '2027-01-02 00:00:00+00', '\xa852fe477388d65d0a3a0cfa5729d3fed2d6b4dd9187d0f9b8e6a43495d12a14');
INSERT INTO engine.downtime VALUES (true, '2026-12-31 14:50:39.14324+00', 0);
INSERT INTO engine.engines VALUES ('01a2cc94-aa2b-707f-869a-1a6786152c73', 'http://127.0.0.1:36789', '2026-12-31 14:50:42.142087+00', 13);
INSERT INTO engine.facts VALUES (1, '01a2cc94-d538-733e-92b2-d888b1cb6116-finished', '\x0a2d30316132636339342d643533382d373333652d393262322d6438383862316362363131362d66696e6973686564100218c0c5d3e4ac34222430316132636339342d643533382d373333652d393262322d6438383862316362363131362a0763617373696e6f300338035233122d0a2465663334313766382d343764352d346438382d393866392d393763613636303132363939120546616e6e7920062803523f0801122e0a2439646564336238312d343636352d343435302d393831382d313861636563333138653434120645646d756e64180120faffffffffffffffff01', '2026-12-31 14:50:39.169688+00');
INSERT INTO engine.facts VALUES (3, '01a2cc94-d538-733e-92b2-d888b1cb6116-finished', '\x0a2d30316132636339342d643533382d373333652d393262322d6438383862316362363131362d66696e6973686564100218c0c5d3e4ac34222430316132636339342d643533382d373333652d393262322d6438383862316362363131362a0763617373696e6f30033803523f0801122e0a2439646564336238312d343636352d343435302d393831382d313861636563333138653434120645646d756e64180120faffffffffffffffff01', '2026-12-31 14:50:39.169688+00');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 1, '{"at":1798728626676,"did":{"opened_needing":{"features":["terms","daily"],"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"talk":false,"invite":null,"host":"c4f378a9-f433-4a5c-b697-1ead386cff71","expires_at":1798815026673,"secret":"d8797d23a36fc1737f431c735b517f5c9590b2874816b1d9a9c2b788e035d70c","practice":true,"terms":{"for_fish":false,"rated":false,"advised":false,"watchable":false,"listed":false,"origin":"player"},"daily":{"day":"2026-12-31","ends_at":1798761600000,"ranked_by":"margin"}},"players":[{"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria","kind":"account","purse":null,"chosen_seat":0},{"id":"a8a19cde-a211-466a-9063-f89f846c2b42","name":"Mr Hurst","level":"steady","purse":null}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 2, '{"at":1798728626676,"did":{"started":{"seating":[0,1],"buy_in":2}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 3, '{"at":1798728626706,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 4, '{"at":1798728626711,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"7D","take":["7S"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 5, '{"at":1798728626716,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QH"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 6, '{"at":1798728626719,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"KS"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 7, '{"at":1798728626724,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 8, '{"at":1798728626728,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"5C","take":["5H"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 9, '{"at":1798728626733,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 10, '{"at":1798728626735,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"AC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 11, '{"at":1798728626742,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AS"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 12, '{"at":1798728626747,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"TH","take":["AS","8S","AC"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 13, '{"at":1798728626753,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"KD"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 14, '{"at":1798728626757,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"6H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 15, '{"at":1798728626765,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 16, '{"at":1798728626770,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"3C","take":["3H","3D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 17, '{"at":1798728626776,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 18, '{"at":1798728626780,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"6D","take":["6H"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 19, '{"at":1798728626788,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 20, '{"at":1798728626794,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"2C"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 21, '{"at":1798728626809,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"4C","take":["2H","2C"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 22, '{"at":1798728626813,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"QD","take":["QH"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 23, '{"at":1798728626822,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 24, '{"at":1798728626827,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"JD","take":["JC"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 25, '{"at":1798728626834,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"8D","take":["8C"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 26, '{"at":1798728626837,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"3S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 27, '{"at":1798728626845,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"KC","take":["KS"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 28, '{"at":1798728626851,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"KH","take":["KD"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 29, '{"at":1798728626859,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QS"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 30, '{"at":1798728626862,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"JH"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 31, '{"at":1798728626868,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"TD"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 32, '{"at":1798728626872,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"5S","take":["5D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 33, '{"at":1798728626877,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 34, '{"at":1798728626880,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"AD"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 35, '{"at":1798728626888,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TC","take":["TD"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 36, '{"at":1798728626892,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"AH","take":["AD"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 37, '{"at":1798728626899,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 38, '{"at":1798728626904,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"4D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 39, '{"at":1798728626914,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7C","take":["3S","7H","4D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 40, '{"at":1798728626918,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"4S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 41, '{"at":1798728626926,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"4H","take":["4S"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 42, '{"at":1798728626929,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"6S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 43, '{"at":1798728626936,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 44, '{"at":1798728626941,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"9H","take":["9S","9D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 45, '{"at":1798728626949,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JS"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 46, '{"at":1798728626953,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"6C","take":["6S"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 47, '{"at":1798728626962,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 48, '{"at":1798728626965,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"2S","take":["2D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 49, '{"at":1798728626972,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9C"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 50, '{"at":1798728626975,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"TS"}}},"net":[-2,2],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 1, '{"at":1798728627026,"did":{"opened_needing":{"features":["terms","daily"],"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"talk":false,"invite":null,"host":"403083e4-d1d8-431c-823e-aa7acdcfa684","expires_at":1798815027025,"secret":"d8797d23a36fc1737f431c735b517f5c9590b2874816b1d9a9c2b788e035d70c","practice":true,"terms":{"for_fish":false,"rated":false,"advised":false,"watchable":false,"listed":false,"origin":"player"},"daily":{"day":"2026-12-31","ends_at":1798761600000,"ranked_by":"margin"}},"players":[{"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia","kind":"account","purse":null,"chosen_seat":0},{"id":"1aca1aaf-dd50-444c-833b-f7f9c8b1e74d","name":"Mr Hurst","level":"steady","purse":null}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 2, '{"at":1798728627026,"did":{"started":{"seating":[0,1],"buy_in":2}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 3, '{"at":1798728627040,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 4, '{"at":1798728627046,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"KS"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 5, '{"at":1798728627053,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 6, '{"at":1798728627058,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"7D","take":["7S"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 7, '{"at":1798728627065,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 8, '{"at":1798728627068,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"5C","take":["5H"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 9, '{"at":1798728627077,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QH"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 10, '{"at":1798728627081,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"AC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 11, '{"at":1798728627088,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 12, '{"at":1798728627096,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"3C","take":["3H","3D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 13, '{"at":1798728627108,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"KD"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 14, '{"at":1798728627112,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"6H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 15, '{"at":1798728627119,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"AS","take":["AC"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 16, '{"at":1798728627124,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"6D","take":["6H"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 17, '{"at":1798728627130,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 18, '{"at":1798728627133,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"TH","take":["8S","2H"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 19, '{"at":1798728627140,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 20, '{"at":1798728627144,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"QD","take":["QH"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 21, '{"at":1798728627149,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4C"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 22, '{"at":1798728627153,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"JD","take":["JC"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 23, '{"at":1798728627159,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 24, '{"at":1798728627163,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"2C"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 25, '{"at":1798728627169,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"8D","take":["8C"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 26, '{"at":1798728627173,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"3S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 27, '{"at":1798728627177,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"KC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 28, '{"at":1798728627183,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"KH","take":["KS","KD","KC"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 29, '{"at":1798728627191,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"TD"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 30, '{"at":1798728627195,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"JH"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 31, '{"at":1798728627201,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QC"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 32, '{"at":1798728627205,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"5S","take":["3S","5D","2C"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 33, '{"at":1798728627210,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QS","take":["QC"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 34, '{"at":1798728627213,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"AD"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 35, '{"at":1798728627220,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TC","take":["AD","9D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 36, '{"at":1798728627225,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"4S","take":["4C"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 37, '{"at":1798728627231,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 38, '{"at":1798728627234,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"4D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 39, '{"at":1798728627240,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7C","take":["7H"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 40, '{"at":1798728627243,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"AH"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 41, '{"at":1798728627249,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"4H","take":["4D"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 42, '{"at":1798728627254,"did":{"moved":{"seat":1,"by":"house","move":{"type":"trail","card":"6S"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 43, '{"at":1798728627259,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9C"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 44, '{"at":1798728627265,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"TS","take":["9S","AH","TD"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 45, '{"at":1798728627273,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8H"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 46, '{"at":1798728627276,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"6C","take":["6S"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 47, '{"at":1798728627282,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JS"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 48, '{"at":1798728627285,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"9H","take":["9C"]}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 49, '{"at":1798728627291,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798761600000}');
INSERT INTO engine.log VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 50, '{"at":1798728627294,"did":{"moved":{"seat":1,"by":"house","move":{"type":"capture","card":"2S","take":["2D"]}}},"net":[-2,2],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 1, '{"at":1798728627318,"did":{"opened_needing":{"features":["terms","tournament"],"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"talk":true,"tournament":{"id":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":1,"table":1},"club":"01a2cc94-b190-7294-85c2-aa63eaa58bd5","invite":"8a335de683c97af481e3831bb094bc55","host":null,"expires_at":1798730427317,"secret":"4d048665aa0077ed8c05e9bfbcd2cce8f330bb69716f865216a7f4b77bcfe3cf","practice":true,"terms":{"for_fish":false,"rated":false,"advised":false,"watchable":true,"listed":false,"origin":"tournament"}},"players":[{"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia","kind":"account","purse":null,"chosen_seat":0},{"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria","kind":"account","purse":null,"chosen_seat":1}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 2, '{"at":1798728627318,"did":{"started":{"seating":[0,1],"buy_in":2}},"deadline":1798815027318}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 3, '{"at":1798728627374,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"7D"}}},"deadline":1798815027374}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 4, '{"at":1798728627387,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9D","take":["2H","7D","9C"]}}},"deadline":1798815027387}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 5, '{"at":1798728627397,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QD"}}},"deadline":1798815027397}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 6, '{"at":1798728627411,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5S"}}},"deadline":1798815027411}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 7, '{"at":1798728627422,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KC"}}},"deadline":1798815027422}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 8, '{"at":1798728627433,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JH"}}},"deadline":1798815027433}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 9, '{"at":1798728627443,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AH"}}},"deadline":1798815027443}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 10, '{"at":1798728627458,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"5C","take":["AH","4D"]}}},"deadline":1798815027458}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 11, '{"at":1798728627471,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"KD","take":["KC"]}}},"deadline":1798815027471}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 12, '{"at":1798728627485,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6H"}}},"deadline":1798815027485}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 13, '{"at":1798728627496,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3S"}}},"deadline":1798815027496}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 14, '{"at":1798728627511,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"8D","take":["8C"]}}},"deadline":1798815027511}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 15, '{"at":1798728627520,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"JC","take":["JH"]}}},"deadline":1798815027520}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 16, '{"at":1798728627533,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798815027533}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 17, '{"at":1798728627543,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4S"}}},"deadline":1798815027543}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 18, '{"at":1798728627559,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7H","take":["3S","4S"]}}},"deadline":1798815027559}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 19, '{"at":1798728627570,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798815027570}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 20, '{"at":1798728627585,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9H","take":["9S"]}}},"deadline":1798815027585}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 21, '{"at":1798728627594,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AC"}}},"deadline":1798815027594}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 22, '{"at":1798728627607,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QC","take":["QD"]}}},"deadline":1798815027607}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 23, '{"at":1798728627615,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2S"}}},"deadline":1798815027615}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 24, '{"at":1798728627628,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"3D","take":["2D","AC"]}}},"deadline":1798815027628}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 25, '{"at":1798728627640,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"TH"}}},"deadline":1798815027640}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 26, '{"at":1798728627655,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AS"}}},"deadline":1798815027655}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 27, '{"at":1798728627666,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JS"}}},"deadline":1798815027666}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 28, '{"at":1798728627678,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TD","take":["TH"]}}},"deadline":1798815027678}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 29, '{"at":1798728627687,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4H"}}},"deadline":1798815027687}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 30, '{"at":1798728627698,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"6C","take":["AS","2S","5S","4H","6H"]}}},"deadline":1798815027698}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 31, '{"at":1798728627705,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KH"}}},"deadline":1798815027705}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 32, '{"at":1798728627716,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AD"}}},"deadline":1798815027716}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 33, '{"at":1798728627724,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798815027724}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 34, '{"at":1798728627735,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3H"}}},"deadline":1798815027735}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 35, '{"at":1798728627742,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8S","take":["7S","AD"]}}},"deadline":1798815027742}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 36, '{"at":1798728627753,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"JD","take":["JS"]}}},"deadline":1798815027753}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 37, '{"at":1798728627762,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QS"}}},"deadline":1798815027762}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 38, '{"at":1798728627774,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6S"}}},"deadline":1798815027774}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 39, '{"at":1798728627782,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3C"}}},"deadline":1798815027782}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 40, '{"at":1798728627793,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8H"}}},"deadline":1798815027793}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 41, '{"at":1798728627802,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4C"}}},"deadline":1798815027802}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 42, '{"at":1798728627816,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2C"}}},"deadline":1798815027816}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 43, '{"at":1798728627837,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"5H","take":["3H","2C"]}}},"deadline":1798815027837}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 44, '{"at":1798728627853,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798815027853}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 45, '{"at":1798728627865,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"KS","take":["KH"]}}},"deadline":1798815027865}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 46, '{"at":1798728627878,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6D"}}},"deadline":1798815027878}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 47, '{"at":1798728627887,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TS","take":["6S","4C"]}}},"deadline":1798815027887}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 48, '{"at":1798728627899,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QH","take":["QS"]}}},"deadline":1798815027899}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 49, '{"at":1798728627907,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"TC"}}},"deadline":1798815027907}');
INSERT INTO engine.log VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 50, '{"at":1798728627917,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7C"}}},"net":[2,-2],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', 1, '{"at":1798728628290,"did":{"opened_needing":{"features":["terms","tournament"],"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"talk":true,"tournament":{"id":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":2,"table":1},"club":"01a2cc94-b190-7294-85c2-aa63eaa58bd5","invite":"8a335de683c97af481e3831bb094bc55","host":null,"expires_at":1798730428290,"secret":"3a576ed6b54877301fc16990131b31982764967cee59c09e12e5f6d90f6ca554","practice":true,"terms":{"for_fish":false,"rated":false,"advised":false,"watchable":true,"listed":false,"origin":"tournament"}},"players":[{"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia","kind":"account","purse":null,"chosen_seat":0},{"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria","kind":"account","purse":null,"chosen_seat":1}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', 2, '{"at":1798728628290,"did":{"started":{"seating":[0,1],"buy_in":2}},"deadline":1798815028290}');
INSERT INTO engine.log VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', 3, '{"at":1798728628378,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"5D","take":["5C"]}}},"deadline":1798815028378}');
INSERT INTO engine.log VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', 4, '{"at":1798728628391,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6D"}}},"deadline":1798815028391}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 1, '{"at":1798728628560,"did":{"opened":{"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730428549,"secret":"3c236659e7205005fbb25cf98ec281625e88d08d30797898815feadbc219999b","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-b946-7594-933a-e9c6a93c52c5","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 2, '{"at":1798728628577,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-b958-72ad-a85e-4c46a7f3d823"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 3, '{"at":1798728628577,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815028577}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 4, '{"at":1798728628587,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"5C","take":["5H"]}}},"deadline":1798815028587}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 5, '{"at":1798728628595,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QS"}}},"deadline":1798815028595}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 6, '{"at":1798728628605,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4D"}}},"deadline":1798815028605}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 7, '{"at":1798728628613,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"TD"}}},"deadline":1798815028613}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 8, '{"at":1798728628624,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5S"}}},"deadline":1798815028624}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 9, '{"at":1798728628632,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"3H","take":["3C"]}}},"deadline":1798815028632}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 10, '{"at":1798728628642,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QH","take":["QS"]}}},"deadline":1798815028642}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 11, '{"at":1798728628650,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JH"}}},"deadline":1798815028650}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 12, '{"at":1798728628663,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4S"}}},"deadline":1798815028663}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 13, '{"at":1798728628670,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AH"}}},"deadline":1798815028670}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 14, '{"at":1798728628680,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"JS","take":["JH"]}}},"deadline":1798815028680}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 15, '{"at":1798728628687,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"4C","take":["4S","4D"]}}},"deadline":1798815028687}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 16, '{"at":1798728628698,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AC"}}},"deadline":1798815028698}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 17, '{"at":1798728628706,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"AS","take":["AH"]}}},"deadline":1798815028706}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 18, '{"at":1798728628716,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3D"}}},"deadline":1798815028716}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 19, '{"at":1798728628724,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JC"}}},"deadline":1798815028724}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 20, '{"at":1798728628734,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AD"}}},"deadline":1798815028734}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 21, '{"at":1798728628741,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798815028741}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 22, '{"at":1798728628751,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"6D","take":["5D","AC"]}}},"deadline":1798815028751}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 23, '{"at":1798728628758,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"6C"}}},"deadline":1798815028758}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 24, '{"at":1798728628768,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"6H","take":["6C"]}}},"deadline":1798815028768}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 25, '{"at":1798728628775,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"KC","take":["KH"]}}},"deadline":1798815028775}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 26, '{"at":1798728628788,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QD"}}},"deadline":1798815028788}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 27, '{"at":1798728628797,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2S"}}},"deadline":1798815028797}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 28, '{"at":1798728628808,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4H"}}},"deadline":1798815028808}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 29, '{"at":1798728628816,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"7D","take":["2S","5S","4H","3D"]}}},"deadline":1798815028816}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 30, '{"at":1798728628829,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"KS"}}},"deadline":1798815028829}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 31, '{"at":1798728628838,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QC"}}},"deadline":1798815028838}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 32, '{"at":1798728628853,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8H"}}},"deadline":1798815028853}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 33, '{"at":1798728628867,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"9C"}}},"deadline":1798815028867}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 34, '{"at":1798728628880,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798815028880}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 35, '{"at":1798728628888,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2H"}}},"deadline":1798815028888}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 36, '{"at":1798728628900,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TC","take":["AD","TD","9C"]}}},"deadline":1798815028900}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 37, '{"at":1798728628910,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8S","take":["8H"]}}},"deadline":1798815028910}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 38, '{"at":1798728628922,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8D"}}},"deadline":1798815028922}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 39, '{"at":1798728628930,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TH","take":["TS","2H","8D"]}}},"deadline":1798815028930}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 40, '{"at":1798728628941,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9H"}}},"deadline":1798815028941}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 41, '{"at":1798728628949,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2C"}}},"deadline":1798815028949}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 42, '{"at":1798728628961,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9D","take":["9H"]}}},"deadline":1798815028961}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 43, '{"at":1798728628971,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3S"}}},"deadline":1798815028971}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 44, '{"at":1798728628984,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7H","take":["3S","2D","2C"]}}},"deadline":1798815028984}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 45, '{"at":1798728628992,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"6S"}}},"deadline":1798815028992}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 46, '{"at":1798728629003,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"KD","take":["KS"]}}},"deadline":1798815029003}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 47, '{"at":1798728629013,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"8C"}}},"deadline":1798815029013}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 48, '{"at":1798728629024,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798815029024}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 49, '{"at":1798728629033,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"JD","take":["JC"]}}},"deadline":1798815029033}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 50, '{"at":1798728629045,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798815029045}');
INSERT INTO engine.log VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 51, '{"at":1798728629053,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"7C"}}},"net":[-6,6],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 22, '{"at":1798728632395,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032395}');
INSERT INTO engine.log VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 1, '{"at":1798728629098,"did":{"opened":{"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730429088,"secret":"96425270eaf7114e3d69f6ed9d080df8667dff8e8704177e5503a8ec8c51c495","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-bb61-75d8-9cc2-9dd0ee96b59c","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 2, '{"at":1798728629112,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-bb70-73d7-ad50-a606fc235030"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 3, '{"at":1798728629112,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815029112}');
INSERT INTO engine.log VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 4, '{"at":1798728629121,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AS"}}},"deadline":1798815029121}');
INSERT INTO engine.log VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 5, '{"at":1798728629131,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6C"}}},"deadline":1798815029131}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 1, '{"at":1798728629146,"did":{"opened":{"charter":{"game":"speculation","rules_version":1,"seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730429137,"secret":"e1f6ac6d415d87a2ca370932849423a75c1ba0b6127d8c0c218906e805ba8d30","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-bb91-77c0-8e03-a67deaf42b4d","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 2, '{"at":1798728629162,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-bba1-71cf-acff-01cca2f43794"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 3, '{"at":1798728629179,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-bbb2-719c-8d19-a9e23c9da5a5"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 4, '{"at":1798728629179,"did":{"started":{"seating":[2,0,1],"buy_in":39}},"deadline":1798815029179}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 5, '{"at":1798728629193,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798815029193}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 6, '{"at":1798728629201,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029201}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 7, '{"at":1798728629213,"did":{"moved":{"seat":0,"by":"player","move":{"type":"sell"}}},"deadline":1798815029213}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 8, '{"at":1798728629226,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029226}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 9, '{"at":1798728629236,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029236}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 10, '{"at":1798728629249,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029249}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 11, '{"at":1798728629257,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798815029257}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 12, '{"at":1798728629267,"did":{"moved":{"seat":0,"by":"player","move":{"type":"keep"}}},"deadline":1798815029267}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 13, '{"at":1798728629281,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029281}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 14, '{"at":1798728629294,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029294}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 15, '{"at":1798728629307,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029307}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 16, '{"at":1798728629320,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029320}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 17, '{"at":1798728629329,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029329}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 18, '{"at":1798728629348,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029348}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 19, '{"at":1798728629372,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815037372,"net":[7,-3,-4]}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 20, '{"at":1798728629390,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029390}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 21, '{"at":1798728629401,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":2}}},"deadline":1798815029401}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 22, '{"at":1798728629411,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","amount":3}}},"deadline":1798815029411}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 23, '{"at":1798728629425,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798815029425}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 24, '{"at":1798728629440,"did":{"moved":{"seat":1,"by":"player","move":{"type":"keep"}}},"deadline":1798815029440}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 25, '{"at":1798728629450,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029450}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 26, '{"at":1798728629463,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029463}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 27, '{"at":1798728629485,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":2}}},"deadline":1798815029485}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 28, '{"at":1798728629499,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798815029499}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 29, '{"at":1798728629510,"did":{"moved":{"seat":2,"by":"player","move":{"type":"keep"}}},"deadline":1798815029510}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 30, '{"at":1798728629522,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029522}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 31, '{"at":1798728629537,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029537}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 32, '{"at":1798728629546,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029546}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 33, '{"at":1798728629558,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029558}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 34, '{"at":1798728629574,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029574}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 35, '{"at":1798728629584,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029584}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 36, '{"at":1798728629596,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029596}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 37, '{"at":1798728629613,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815037613,"net":[4,-6,2]}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 38, '{"at":1798728629629,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029629}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 39, '{"at":1798728629644,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":2}}},"deadline":1798815029644}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 40, '{"at":1798728629657,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798815029657}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 41, '{"at":1798728629667,"did":{"moved":{"seat":2,"by":"player","move":{"type":"sell"}}},"deadline":1798815029667}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 42, '{"at":1798728629679,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029679}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 43, '{"at":1798728629690,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029690}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 44, '{"at":1798728629702,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029702}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 45, '{"at":1798728629711,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029711}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 46, '{"at":1798728629724,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029724}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 47, '{"at":1798728629734,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815037734,"net":[1,-2,1]}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 48, '{"at":1798728629755,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029755}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 49, '{"at":1798728629764,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798815029764}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 50, '{"at":1798728629777,"did":{"moved":{"seat":0,"by":"player","move":{"type":"keep"}}},"deadline":1798815029777}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 51, '{"at":1798728629792,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029792}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 52, '{"at":1798728629805,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029805}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 53, '{"at":1798728629817,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029817}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 54, '{"at":1798728629832,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029832}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 55, '{"at":1798728629843,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798815029843}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 56, '{"at":1798728629856,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798815029856}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 57, '{"at":1798728629873,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798815029873}');
INSERT INTO engine.log VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 58, '{"at":1798728629884,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"net":[7,-5,-2],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 1, '{"at":1798728629935,"did":{"opened":{"charter":{"game":"speculation","rules_version":1,"seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730429923,"secret":"10ca2f30d57b4793956ff402bff8bfdaaf74f6b46cbb88aa3a5952dcbc63d938","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-bea4-74d2-92b8-7d28b87591a7","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 2, '{"at":1798728629951,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-beb7-7525-8d42-5201e4164cc3"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 3, '{"at":1798728629969,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-bec7-74d7-9686-9e99c66a6433"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 4, '{"at":1798728629969,"did":{"started":{"seating":[2,1,0],"buy_in":39}},"deadline":1798815029969}');
INSERT INTO engine.log VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 5, '{"at":1798728629993,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798815029993}');
INSERT INTO engine.log VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 6, '{"at":1798728630008,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798815030008}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 1, '{"at":1798728630027,"did":{"opened":{"charter":{"game":"whist","rules_version":1,"seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730430017,"secret":"f8e8fdffff4d91baf046abcea1e7693b42abf21dd6aa27a1e1c07911cf98bec7","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-bf02-72ea-91a2-43dfb9679b31","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 2, '{"at":1798728630044,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-bf12-71b2-8484-a9a3a78f3f48"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 3, '{"at":1798728630061,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-bf22-7118-b846-7c974311b626"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 4, '{"at":1798728630077,"did":{"sat":{"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","purse":"01a2cc94-bf33-712e-b646-5c35950b1bd3"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 5, '{"at":1798728630077,"did":{"started":{"seating":[1,3,2,0],"buy_in":24}},"deadline":1798815030077}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 6, '{"at":1798728630090,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798815030090}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 7, '{"at":1798728630108,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798815030108}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 8, '{"at":1798728630120,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798815030120}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 9, '{"at":1798728630135,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798815030135}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 10, '{"at":1798728630147,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798815030147}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 11, '{"at":1798728630165,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798815030165}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 12, '{"at":1798728630172,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815030172}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 13, '{"at":1798728630185,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815030185}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 14, '{"at":1798728630195,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798815030195}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 15, '{"at":1798728630209,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815030209}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 16, '{"at":1798728630220,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798815030220}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 17, '{"at":1798728630238,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815030238}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 18, '{"at":1798728630253,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815030253}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 19, '{"at":1798728630264,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798815030264}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 20, '{"at":1798728630280,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798815030280}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 21, '{"at":1798728630289,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798815030289}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 22, '{"at":1798728630301,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815030301}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 23, '{"at":1798728630330,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815030330}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 24, '{"at":1798728630340,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815030340}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 25, '{"at":1798728630359,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798815030359}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 26, '{"at":1798728630373,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815030373}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 27, '{"at":1798728630392,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798815030392}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 28, '{"at":1798728630401,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798815030401}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 29, '{"at":1798728630419,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798815030419}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 30, '{"at":1798728630431,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815030431}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 31, '{"at":1798728630450,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798815030450}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 32, '{"at":1798728630459,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798815030459}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 33, '{"at":1798728630473,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815030473}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 34, '{"at":1798728630492,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798815030492}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 35, '{"at":1798728630502,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798815030502}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 36, '{"at":1798728630518,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798815030518}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 37, '{"at":1798728630530,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798815030530}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 38, '{"at":1798728630544,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TH"}}},"deadline":1798815030544}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 39, '{"at":1798728630555,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"3S"}}},"deadline":1798815030555}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 40, '{"at":1798728630573,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815030573}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 41, '{"at":1798728630582,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815030582}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 42, '{"at":1798728630596,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815030596}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 43, '{"at":1798728630615,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815030615}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 44, '{"at":1798728630644,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815030644}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 45, '{"at":1798728630659,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798815030659}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 46, '{"at":1798728630674,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798815030674}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 47, '{"at":1798728630684,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815030684}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 48, '{"at":1798728630698,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798815030698}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 49, '{"at":1798728630708,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798815030708}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 50, '{"at":1798728630717,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815030717}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 51, '{"at":1798728630730,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815030730}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 52, '{"at":1798728630738,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798815030738}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 53, '{"at":1798728630748,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815030748}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 54, '{"at":1798728630757,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815030757}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 55, '{"at":1798728630771,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798815030771}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 56, '{"at":1798728630778,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798815030778}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 57, '{"at":1798728630789,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798815038789,"net":[0,0,0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 58, '{"at":1798728630803,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815030803}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 59, '{"at":1798728630810,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798815030810}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 60, '{"at":1798728630822,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815030822}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 61, '{"at":1798728630833,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815030833}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 62, '{"at":1798728630848,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815030848}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 63, '{"at":1798728630855,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815030855}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 64, '{"at":1798728630867,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815030867}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 65, '{"at":1798728630878,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815030878}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 66, '{"at":1798728630891,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798815030891}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 67, '{"at":1798728630903,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815030903}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 68, '{"at":1798728630918,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798815030918}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 69, '{"at":1798728630925,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815030925}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 70, '{"at":1798728630932,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815030932}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 71, '{"at":1798728630944,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815030944}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 72, '{"at":1798728630954,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798815030954}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 73, '{"at":1798728630973,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815030973}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 74, '{"at":1798728630980,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798815030980}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 75, '{"at":1798728630996,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815030996}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 76, '{"at":1798728631010,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798815031010}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 77, '{"at":1798728631027,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798815031027}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 78, '{"at":1798728631042,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815031042}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 79, '{"at":1798728631049,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798815031049}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 80, '{"at":1798728631062,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815031062}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 81, '{"at":1798728631072,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798815031072}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 82, '{"at":1798728631081,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798815031081}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 83, '{"at":1798728631093,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TH"}}},"deadline":1798815031093}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 84, '{"at":1798728631105,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798815031105}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 85, '{"at":1798728631121,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798815031121}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 86, '{"at":1798728631134,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798815031134}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 87, '{"at":1798728631149,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815031149}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 88, '{"at":1798728631165,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815031165}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 89, '{"at":1798728631173,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798815031173}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 90, '{"at":1798728631185,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798815031185}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 91, '{"at":1798728631195,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798815031195}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 92, '{"at":1798728631211,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798815031211}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 93, '{"at":1798728631219,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798815031219}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 94, '{"at":1798728631229,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798815031229}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 95, '{"at":1798728631242,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798815031242}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 96, '{"at":1798728631249,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798815031249}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 97, '{"at":1798728631262,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"3S"}}},"deadline":1798815031262}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 98, '{"at":1798728631274,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815031274}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 99, '{"at":1798728631290,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798815031290}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 100, '{"at":1798728631297,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798815031297}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 101, '{"at":1798728631311,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815031311}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 102, '{"at":1798728631324,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798815031324}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 103, '{"at":1798728631342,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798815031342}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 104, '{"at":1798728631351,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798815031351}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 105, '{"at":1798728631368,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815031368}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 106, '{"at":1798728631383,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798815031383}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 107, '{"at":1798728631395,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815031395}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 108, '{"at":1798728631411,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798815031411}');
INSERT INTO engine.log VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 109, '{"at":1798728631421,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8D"}}},"net":[-9,9,-9,9],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 34, '{"at":1798728631870,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798815031870}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 1, '{"at":1798728631459,"did":{"opened":{"charter":{"game":"whist","rules_version":1,"seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730431451,"secret":"53a6ece4c1ad020d6944de7ae550a4dcbbc953bfe688ba9f8d164827cf907431","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c49b-73f1-84ad-779d801a00e2","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 2, '{"at":1798728631474,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c4aa-715d-b8a7-2271fe0819c7"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 3, '{"at":1798728631490,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-c4b9-70ef-a741-55dd460545b7"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 4, '{"at":1798728631509,"did":{"sat":{"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","purse":"01a2cc94-c4ca-72ec-9713-cdf64fd5dab7"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 5, '{"at":1798728631509,"did":{"started":{"seating":[1,2,3,0],"buy_in":24}},"deadline":1798815031509}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 6, '{"at":1798728631528,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815031528}');
INSERT INTO engine.log VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 7, '{"at":1798728631536,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815031536}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 1, '{"at":1798728631551,"did":{"opened":{"charter":{"game":"cribbage","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730431542,"secret":"3acfbca7568a1ad199ca0c83cb47acbf364cc50fc8959b303c6b4c0b200a093e","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c4f7-7758-8ad1-b12080afea23","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 2, '{"at":1798728631565,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c505-704a-abb6-475619916cf2"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 3, '{"at":1798728631565,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815031565}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 4, '{"at":1798728631574,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["6S","8D"]}}},"deadline":1798815031565}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 5, '{"at":1798728631586,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["JD","5C"]}}},"deadline":1798815031586}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 6, '{"at":1798728631593,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815031593}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 7, '{"at":1798728631604,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798815031604}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 8, '{"at":1798728631611,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798815031611}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 9, '{"at":1798728631621,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798815031621}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 10, '{"at":1798728631629,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815039629,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 11, '{"at":1798728631637,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["8H","5D"]}}},"deadline":1798815039629}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 12, '{"at":1798728631648,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["QH","4C"]}}},"deadline":1798815031648}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 13, '{"at":1798728631663,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798815031663}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 14, '{"at":1798728631671,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798815031671}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 15, '{"at":1798728631681,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798815031681}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 16, '{"at":1798728631689,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798815031689}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 17, '{"at":1798728631700,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815031700}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 18, '{"at":1798728631707,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798815039707,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 19, '{"at":1798728631716,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["6D","KD"]}}},"deadline":1798815039707}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 20, '{"at":1798728631727,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["7H","5D"]}}},"deadline":1798815031727}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 21, '{"at":1798728631736,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798815031736}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 22, '{"at":1798728631746,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798815031746}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 23, '{"at":1798728631755,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815031755}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 24, '{"at":1798728631765,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815039765,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 25, '{"at":1798728631773,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["2D","AC"]}}},"deadline":1798815039765}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 26, '{"at":1798728631784,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["8D","KD"]}}},"deadline":1798815031784}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 27, '{"at":1798728631796,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815031796}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 28, '{"at":1798728631804,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798815031804}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 29, '{"at":1798728631816,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815031816}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 30, '{"at":1798728631824,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815031824}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 31, '{"at":1798728631836,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798815039836,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 32, '{"at":1798728631848,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["AS","8H"]}}},"deadline":1798815039836}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 33, '{"at":1798728631862,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["AD","5C"]}}},"deadline":1798815031862}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 35, '{"at":1798728631883,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815031883}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 36, '{"at":1798728631891,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815031891}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 37, '{"at":1798728631902,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798815039902,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 38, '{"at":1798728631912,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["4D","QD"]}}},"deadline":1798815039902}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 39, '{"at":1798728631927,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["7S","AH"]}}},"deadline":1798815031927}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 40, '{"at":1798728631940,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815031940}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 41, '{"at":1798728631948,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798815031948}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 42, '{"at":1798728631959,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815031959}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 43, '{"at":1798728631969,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815039969,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 44, '{"at":1798728631978,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["5S","KS"]}}},"deadline":1798815039969}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 45, '{"at":1798728631992,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["JS","3C"]}}},"deadline":1798815031992}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 46, '{"at":1798728632004,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798815032004}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 47, '{"at":1798728632020,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815032020}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 48, '{"at":1798728632029,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798815032029}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 49, '{"at":1798728632040,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815032040}');
INSERT INTO engine.log VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 50, '{"at":1798728632051,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AD"}}},"net":[3,-3],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 1, '{"at":1798728632088,"did":{"opened":{"charter":{"game":"cribbage","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730432078,"secret":"e104b6c214237f00a58768c2faf27004876cf9e1f0192964dfb12abb08994855","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c70f-7182-85e9-29ceda7a30ce","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 2, '{"at":1798728632102,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c71e-7065-bc87-9b6e56530ab3"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 3, '{"at":1798728632102,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815032102}');
INSERT INTO engine.log VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 4, '{"at":1798728632110,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["4D","5C"]}}},"deadline":1798815032102}');
INSERT INTO engine.log VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 5, '{"at":1798728632121,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["7H","JH"]}}},"deadline":1798815032121}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 1, '{"at":1798728632136,"did":{"opened":{"charter":{"game":"vingt-un","rules_version":1,"seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730432127,"secret":"37d6f41b21c9cf4fd6efe1d0934397ded443ad024ca2374c15942edffef30075","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c740-72ff-b19d-807f92205bd4","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 2, '{"at":1798728632153,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c74e-7720-8c46-4cb1a3362927"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 3, '{"at":1798728632170,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-c75f-72e5-beaa-1f8eabc23a01"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 4, '{"at":1798728632170,"did":{"started":{"seating":[2,0,1],"buy_in":132}},"deadline":1798815032170}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 5, '{"at":1798728632183,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798815032183}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 6, '{"at":1798728632197,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798815032197}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 7, '{"at":1798728632205,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798815032205}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 8, '{"at":1798728632217,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798815040217,"net":[0,-3,3]}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 9, '{"at":1798728632234,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798815032234}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 10, '{"at":1798728632244,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032244}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 11, '{"at":1798728632256,"did":{"moved":{"seat":0,"by":"player","move":{"type":"draw"}}},"deadline":1798815040256,"net":[0,0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 12, '{"at":1798728632273,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798815032273}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 13, '{"at":1798728632281,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032281}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 14, '{"at":1798728632289,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798815032289}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 15, '{"at":1798728632302,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798815040302,"net":[3,-3,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 16, '{"at":1798728632318,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798815032318}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 17, '{"at":1798728632325,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032325}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 18, '{"at":1798728632334,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032334}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 19, '{"at":1798728632346,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798815040346,"net":[9,-6,-3]}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 20, '{"at":1798728632372,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798815032372}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 21, '{"at":1798728632387,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798815032387}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 23, '{"at":1798728632407,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798815040407,"net":[6,-9,3]}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 24, '{"at":1798728632426,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798815032426}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 25, '{"at":1798728632436,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032436}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 26, '{"at":1798728632447,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032447}');
INSERT INTO engine.log VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 27, '{"at":1798728632458,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"net":[12,-12,0],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 1, '{"at":1798728632494,"did":{"opened":{"charter":{"game":"vingt-un","rules_version":1,"seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730432487,"secret":"9fd741ff749806c49ec817c60d2cd433249a6dad627391642a607114cf8a8113","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c8a7-70ba-b766-2f53c8cb0d76","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 2, '{"at":1798728632513,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c8b6-7092-9549-53add3a6dbea"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 3, '{"at":1798728632527,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-c8c7-73df-8ec6-c454a74ec4c5"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 4, '{"at":1798728632527,"did":{"started":{"seating":[1,0,2],"buy_in":132}},"deadline":1798815040527,"net":[-6,12,-6]}');
INSERT INTO engine.log VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 5, '{"at":1798728632544,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798815032544}');
INSERT INTO engine.log VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 6, '{"at":1798728632560,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798815032560}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 1, '{"at":1798728632575,"did":{"opened":{"charter":{"game":"commerce","rules_version":1,"seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730432566,"secret":"ce52803349eddb76a73bf3ffe184092dfae1e11d7c0f6bb861685db7a2b14aed","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c8f7-71cb-a277-28c64ba4d46a","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 2, '{"at":1798728632589,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c905-7594-b78c-e3de91edeb46"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 3, '{"at":1798728632604,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-c914-72e1-af5d-3415c1a9388f"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 4, '{"at":1798728632604,"did":{"started":{"seating":[0,1,2],"buy_in":72}},"deadline":1798815032604}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 5, '{"at":1798728632611,"did":{"moved":{"seat":0,"by":"player","move":{"type":"barter","card":"JS"}}},"deadline":1798815032611}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 6, '{"at":1798728632621,"did":{"moved":{"seat":1,"by":"player","move":{"type":"give","card":"AD"}}},"deadline":1798815032621}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 7, '{"at":1798728632630,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798815040630,"net":[-3,9,-6]}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 8, '{"at":1798728632641,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798815040641,"net":[-9,6,3]}');
INSERT INTO engine.log VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 9, '{"at":1798728632657,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"net":[-9,-3,12],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 1, '{"at":1798728632698,"did":{"opened":{"charter":{"game":"commerce","rules_version":1,"seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730432681,"secret":"d243333e705153b51ecab932862c41ae531db197885489257879252338cf77aa","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c96a-75f5-bfd2-4935e1c30117","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 2, '{"at":1798728632711,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c980-7439-b6d4-23352582d764"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 3, '{"at":1798728632723,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-c98c-707d-aade-0d1e83b81392"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 4, '{"at":1798728632723,"did":{"started":{"seating":[0,2,1],"buy_in":72}},"deadline":1798815032723}');
INSERT INTO engine.log VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 5, '{"at":1798728632735,"did":{"moved":{"seat":1,"by":"player","move":{"type":"buy","card":"AS"}}},"deadline":1798815032735}');
INSERT INTO engine.log VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 6, '{"at":1798728632745,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798815032745}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 1, '{"at":1798728632760,"did":{"opened":{"charter":{"game":"quadrille","rules_version":1,"seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730432751,"secret":"8c509c8d8dfac251ab13b4a9a8ac8f47a52a460304f9f582fc78b6ae5f47020d","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-c9b0-72a7-b832-b5b2a0b5336c","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 2, '{"at":1798728632773,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-c9be-7150-a167-e364f84884fc"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 3, '{"at":1798728632786,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-c9cb-70f6-9b58-c7ea05154b8d"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 4, '{"at":1798728632799,"did":{"sat":{"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","purse":"01a2cc94-c9d7-719a-8f91-a6a56035b12a"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 5, '{"at":1798728632799,"did":{"started":{"seating":[3,0,2,1],"buy_in":300}},"deadline":1798815032799}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 6, '{"at":1798728632816,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","contract":"ask_leave"}}},"deadline":1798815032816}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 7, '{"at":1798728632827,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","contract":"vole"}}},"deadline":1798815032827}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 8, '{"at":1798728632835,"did":{"moved":{"seat":3,"by":"player","move":{"type":"pass"}}},"deadline":1798815032835}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 9, '{"at":1798728632848,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798815032848}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 10, '{"at":1798728632866,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798815032866}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 11, '{"at":1798728632889,"did":{"moved":{"seat":2,"by":"player","move":{"type":"name","trumps":"D"}}},"deadline":1798815032889}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 12, '{"at":1798728632909,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798815032909}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 13, '{"at":1798728632929,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815032929}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 14, '{"at":1798728632936,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815032936}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 15, '{"at":1798728632945,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798815032945}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 16, '{"at":1798728632954,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798815032954}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 17, '{"at":1798728632964,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798815032964}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 18, '{"at":1798728632982,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798815032982}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 19, '{"at":1798728632994,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815032994}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 20, '{"at":1798728633014,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815033014}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 21, '{"at":1798728633022,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798815033022}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 22, '{"at":1798728633031,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798815033031}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 23, '{"at":1798728633047,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815033047}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 24, '{"at":1798728633062,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815033062}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 25, '{"at":1798728633078,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798815033078}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 26, '{"at":1798728633087,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798815033087}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 27, '{"at":1798728633098,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815033098}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 28, '{"at":1798728633112,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798815033112}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 29, '{"at":1798728633124,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798815033124}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 30, '{"at":1798728633131,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798815033131}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 31, '{"at":1798728633140,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798815033140}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 32, '{"at":1798728633154,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815033154}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 33, '{"at":1798728633165,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815033165}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 34, '{"at":1798728633172,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"3S"}}},"deadline":1798815033172}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 35, '{"at":1798728633181,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798815033181}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 36, '{"at":1798728633197,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798815033197}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 37, '{"at":1798728633209,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798815033209}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 38, '{"at":1798728633217,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815033217}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 39, '{"at":1798728633226,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815033226}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 40, '{"at":1798728633236,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815033236}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 41, '{"at":1798728633249,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798815033249}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 42, '{"at":1798728633261,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798815033261}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 43, '{"at":1798728633270,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815033270}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 44, '{"at":1798728633287,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815033287}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 45, '{"at":1798728633303,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798815033303}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 46, '{"at":1798728633311,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798815033311}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 47, '{"at":1798728633322,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815033322}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 48, '{"at":1798728633330,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798815033330}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 49, '{"at":1798728633342,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798815033342}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 50, '{"at":1798728633358,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798815033358}');
INSERT INTO engine.log VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 51, '{"at":1798728633375,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AC"}}},"net":[33,33,-99,33],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 1, '{"at":1798728633412,"did":{"opened":{"charter":{"game":"quadrille","rules_version":1,"seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730433403,"secret":"b7fb515fb5054b4d81d9f068021424849aac5d7c251f1f24dc120dea828d4356","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-cc3c-75ed-bbe6-7df5a31ab5d4","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 2, '{"at":1798728633429,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-cc4c-73f7-8d52-b37dba37c82f"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 3, '{"at":1798728633444,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-cc5b-756c-ada8-7ca5d435676a"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 4, '{"at":1798728633457,"did":{"sat":{"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","purse":"01a2cc94-cc69-7175-84d7-2028e6d4a500"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 5, '{"at":1798728633457,"did":{"started":{"seating":[2,0,1,3],"buy_in":300}},"deadline":1798815033457}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 6, '{"at":1798728633468,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","contract":"vole"}}},"deadline":1798815033468}');
INSERT INTO engine.log VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 7, '{"at":1798728633483,"did":{"moved":{"seat":3,"by":"player","move":{"type":"pass"}}},"deadline":1798815033483}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 1, '{"at":1798728633498,"did":{"opened_needing":{"features":["options"],"charter":{"game":"modern-casino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730433489,"secret":"8337ea8c44a6bb90c772a2f962a9bf0b0962c6557b8a8d4fefe6db34e7816e23","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-cc92-77d4-a56b-d84722276c0c","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 2, '{"at":1798728633514,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-cca1-72f9-8cf5-c157a06fbe63"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 3, '{"at":1798728633514,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815033514}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 4, '{"at":1798728633530,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4C"}}},"deadline":1798815033530}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 5, '{"at":1798728633538,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3C"}}},"deadline":1798815033538}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 6, '{"at":1798728633551,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5H"}}},"deadline":1798815033551}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 7, '{"at":1798728633560,"did":{"moved":{"seat":1,"by":"player","move":{"type":"build","card":"AD","value":3,"with":["2C","3C"]}}},"deadline":1798815033560}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 8, '{"at":1798728633570,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AC"}}},"deadline":1798815033570}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 9, '{"at":1798728633577,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"5S","take":["5H","AC","4C"]}}},"deadline":1798815033577}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 10, '{"at":1798728633587,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4H"}}},"deadline":1798815033587}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 11, '{"at":1798728633595,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"3D","take":["AD","2C","3C"]}}},"deadline":1798815033595}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 12, '{"at":1798728633604,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"TD"}}},"deadline":1798815033604}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 13, '{"at":1798728633611,"did":{"moved":{"seat":1,"by":"player","move":{"type":"build","card":"AS","value":8,"with":["7H"]}}},"deadline":1798815033611}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 14, '{"at":1798728633620,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8D"}}},"deadline":1798815033620}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 15, '{"at":1798728633627,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8H","take":["AS","7H"]}}},"deadline":1798815033627}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 16, '{"at":1798728633637,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6D"}}},"deadline":1798815033637}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 17, '{"at":1798728633644,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KS"}}},"deadline":1798815033644}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 18, '{"at":1798728633653,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798815033653}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 19, '{"at":1798728633660,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QC"}}},"deadline":1798815033660}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 20, '{"at":1798728633669,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TS","take":["4H","6D"]}}},"deadline":1798815033669}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 21, '{"at":1798728633675,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"QS","take":["QC"]}}},"deadline":1798815033675}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 22, '{"at":1798728633684,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"KD","take":["KS"]}}},"deadline":1798815033684}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 23, '{"at":1798728633691,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"TC"}}},"deadline":1798815033691}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 24, '{"at":1798728633705,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2H"}}},"deadline":1798815033705}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 25, '{"at":1798728633712,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JC"}}},"deadline":1798815033712}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 26, '{"at":1798728633722,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"KC"}}},"deadline":1798815033722}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 27, '{"at":1798728633728,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5C"}}},"deadline":1798815033728}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 28, '{"at":1798728633737,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3S"}}},"deadline":1798815033737}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 29, '{"at":1798728633745,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"9H","take":["3S","6H"]}}},"deadline":1798815033745}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 30, '{"at":1798728633754,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7D"}}},"deadline":1798815033754}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 31, '{"at":1798728633761,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"7C","take":["2H","5D","7D"]}}},"deadline":1798815033761}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 32, '{"at":1798728633770,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JH"}}},"deadline":1798815033770}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 33, '{"at":1798728633778,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"9D","take":["9C"]}}},"deadline":1798815033778}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 34, '{"at":1798728633787,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"JS","take":["JH"]}}},"deadline":1798815033787}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 35, '{"at":1798728633793,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QD"}}},"deadline":1798815033793}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 36, '{"at":1798728633802,"did":{"moved":{"seat":0,"by":"player","move":{"type":"build","card":"AH","value":9,"with":["8D"]}}},"deadline":1798815033802}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 37, '{"at":1798728633808,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2S"}}},"deadline":1798815033808}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 38, '{"at":1798728633817,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QH","take":["QD"]}}},"deadline":1798815033817}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 39, '{"at":1798728633824,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"8C"}}},"deadline":1798815033824}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 40, '{"at":1798728633833,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9S","take":["AH","8D"]}}},"deadline":1798815033833}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 41, '{"at":1798728633841,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798815033841}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 42, '{"at":1798728633850,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6S"}}},"deadline":1798815033850}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 43, '{"at":1798728633857,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"7S","take":["2D","5C"]}}},"deadline":1798815033857}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 44, '{"at":1798728633866,"did":{"moved":{"seat":0,"by":"player","move":{"type":"build","card":"4D","value":10,"with":["2S","6S","8C"]}}},"deadline":1798815033866}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 45, '{"at":1798728633873,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"KH","take":["KC"]}}},"deadline":1798815033873}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 46, '{"at":1798728633883,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TH","take":["2S","6S","4D","8C"]}}},"deadline":1798815033883}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 47, '{"at":1798728633890,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"8S"}}},"deadline":1798815033890}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 48, '{"at":1798728633899,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6C"}}},"deadline":1798815033899}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 49, '{"at":1798728633905,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"JD","take":["JC"]}}},"deadline":1798815033905}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 50, '{"at":1798728633914,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3H"}}},"deadline":1798815033914}');
INSERT INTO engine.log VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 51, '{"at":1798728633922,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4S"}}},"net":[-3,3],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 1, '{"at":1798728633953,"did":{"opened_needing":{"features":["options"],"charter":{"game":"modern-casino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730433945,"secret":"1ccce437b713d9efa00d8c349d674ee709d2b0878c391665bc5f2209ff9fb925","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-ce5a-763a-9642-f8a1cd9ec786","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 2, '{"at":1798728633967,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-ce67-7538-9797-d07d0c295116"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 3, '{"at":1798728633967,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815033967}');
INSERT INTO engine.log VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 4, '{"at":1798728633982,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8D"}}},"deadline":1798815033982}');
INSERT INTO engine.log VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 5, '{"at":1798728633989,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8C","take":["8H"]}}},"deadline":1798815033989}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 1, '{"at":1798728634003,"did":{"opened_needing":{"features":["options"],"charter":{"game":"piquet","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730433994,"secret":"46113ef5149a039a1031561d30e358ee3b41fd9d8eb777bfcac28c807e3fdcc3","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-ce8b-7479-80a5-670eba3bee09","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 2, '{"at":1798728634018,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-ce9b-7665-a01b-8c311047d3b8"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 3, '{"at":1798728634018,"did":{"started":{"seating":[0,1],"buy_in":6}},"deadline":1798815034018}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 4, '{"at":1798728634034,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["QH","KH","QD"]}}},"deadline":1798815034034}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 5, '{"at":1798728634041,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["7H","7C"]}}},"deadline":1798815034041}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 6, '{"at":1798728634052,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815034052}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 7, '{"at":1798728634060,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815034060}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 8, '{"at":1798728634067,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815034067}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 9, '{"at":1798728634076,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815034076}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 10, '{"at":1798728634083,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815034083}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 11, '{"at":1798728634094,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815034094}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 12, '{"at":1798728634101,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815034101}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 13, '{"at":1798728634111,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815034111}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 14, '{"at":1798728634119,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815034119}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 15, '{"at":1798728634129,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798815034129}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 16, '{"at":1798728634136,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815034136}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 17, '{"at":1798728634147,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815034147}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 18, '{"at":1798728634154,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TH"}}},"deadline":1798815034154}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 19, '{"at":1798728634164,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815034164}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 20, '{"at":1798728634174,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798815034174}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 21, '{"at":1798728634182,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815034182}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 22, '{"at":1798728634192,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815034192}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 23, '{"at":1798728634199,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798815034199}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 24, '{"at":1798728634209,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815034209}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 25, '{"at":1798728634216,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815034216}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 26, '{"at":1798728634226,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815034226}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 27, '{"at":1798728634232,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815034232}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 28, '{"at":1798728634240,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798815034240}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 29, '{"at":1798728634249,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798815042249,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 30, '{"at":1798728634257,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["KS","KH","JD","QD"]}}},"deadline":1798815034257}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 31, '{"at":1798728634266,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["AD","AC"]}}},"deadline":1798815034266}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 32, '{"at":1798728634273,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798815034273}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 33, '{"at":1798728634282,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815034282}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 34, '{"at":1798728634293,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815034293}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 35, '{"at":1798728634300,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798815034300}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 36, '{"at":1798728634310,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798815034310}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 37, '{"at":1798728634317,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815034317}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 38, '{"at":1798728634327,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798815034327}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 39, '{"at":1798728634336,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815034336}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 40, '{"at":1798728634343,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815034343}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 41, '{"at":1798728634358,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798815034358}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 42, '{"at":1798728634366,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815034366}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 43, '{"at":1798728634377,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798815034377}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 44, '{"at":1798728634387,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798815034387}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 45, '{"at":1798728634398,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798815034398}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 46, '{"at":1798728634407,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815034407}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 47, '{"at":1798728634418,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815034418}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 48, '{"at":1798728634430,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815034430}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 49, '{"at":1798728634441,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815034441}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 50, '{"at":1798728634451,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815034451}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 51, '{"at":1798728634458,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798815034458}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 52, '{"at":1798728634467,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815034467}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 53, '{"at":1798728634474,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815034474}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 54, '{"at":1798728634484,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815034484}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 55, '{"at":1798728634491,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815042491,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 56, '{"at":1798728634502,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["TS"]}}},"deadline":1798815034502}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 57, '{"at":1798728634510,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["TH","JH","JD","TC","QC"]}}},"deadline":1798815034510}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 58, '{"at":1798728634519,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798815034519}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 59, '{"at":1798728634528,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815034528}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 60, '{"at":1798728634535,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815034535}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 61, '{"at":1798728634550,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798815034550}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 62, '{"at":1798728634558,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815034558}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 63, '{"at":1798728634569,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798815034569}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 64, '{"at":1798728634577,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798815034577}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 65, '{"at":1798728634586,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798815034586}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 66, '{"at":1798728634594,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815034594}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 67, '{"at":1798728634604,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815034604}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 68, '{"at":1798728634616,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798815034616}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 69, '{"at":1798728634624,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815034624}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 70, '{"at":1798728634635,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815034635}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 71, '{"at":1798728634642,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815034642}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 72, '{"at":1798728634649,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798815034649}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 73, '{"at":1798728634659,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815034659}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 74, '{"at":1798728634667,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798815034667}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 75, '{"at":1798728634678,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798815034678}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 76, '{"at":1798728634687,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815034687}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 77, '{"at":1798728634696,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815034696}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 78, '{"at":1798728634703,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815034703}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 79, '{"at":1798728634713,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815034713}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 80, '{"at":1798728634723,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815034723}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 81, '{"at":1798728634734,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815042734,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 82, '{"at":1798728634741,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["QH","9D","QD"]}}},"deadline":1798815034741}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 83, '{"at":1798728634752,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["KH","JD","JC"]}}},"deadline":1798815034752}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 84, '{"at":1798728634759,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815034759}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 85, '{"at":1798728634769,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815034769}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 86, '{"at":1798728634777,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798815034777}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 87, '{"at":1798728634787,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815034787}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 88, '{"at":1798728634799,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815034799}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 89, '{"at":1798728634808,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798815034808}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 90, '{"at":1798728634819,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815034819}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 91, '{"at":1798728634827,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798815034827}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 92, '{"at":1798728634836,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815034836}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 93, '{"at":1798728634846,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815034846}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 94, '{"at":1798728634858,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798815034858}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 95, '{"at":1798728634866,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798815034866}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 96, '{"at":1798728634877,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798815034877}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 97, '{"at":1798728634885,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798815034885}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 98, '{"at":1798728634894,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815034894}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 99, '{"at":1798728634905,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815034905}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 100, '{"at":1798728634912,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815034912}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 101, '{"at":1798728634924,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815034924}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 102, '{"at":1798728634936,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815034936}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 103, '{"at":1798728634947,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798815034947}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 104, '{"at":1798728634956,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815034956}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 105, '{"at":1798728634968,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798815034968}');
INSERT INTO engine.log VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 106, '{"at":1798728634976,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7D"}}},"net":[6,-6],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 1, '{"at":1798728635016,"did":{"opened_needing":{"features":["options"],"charter":{"game":"piquet","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730435005,"secret":"192320ef240a05ef4fe31478c07413bd7d98585aefc214b886dfdc957ab78b5b","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-d27d-7404-b265-8ca9ff366c48","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 2, '{"at":1798728635032,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-d28e-719c-ad0a-f7e6072fd36a"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 3, '{"at":1798728635032,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798815035032}');
INSERT INTO engine.log VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 4, '{"at":1798728635045,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["9S","8D","8C"]}}},"deadline":1798815035045}');
INSERT INTO engine.log VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 5, '{"at":1798728635052,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["AH","QC"]}}},"deadline":1798815035052}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 44, '{"at":1798728635495,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815035495}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 45, '{"at":1798728635502,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798815035502}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 1, '{"at":1798728635069,"did":{"opened_needing":{"features":["options"],"charter":{"game":"loo","rules_version":1,"seats":3,"stake":3,"buy_in":60,"options":{},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730435060,"secret":"5f511b35ca15a89dc15266614f1218ad8869bd9e665bdc04bff0bb7357e1278c","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-d2b5-71cd-97e3-99fe1e9944d8","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 2, '{"at":1798728635083,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-d2c4-75e3-9d95-4a00b6144389"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 3, '{"at":1798728635099,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-d2d1-716c-b2c1-4e347a38808d"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 4, '{"at":1798728635099,"did":{"started":{"seating":[1,2,0],"buy_in":60}},"deadline":1798815035099}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 5, '{"at":1798728635108,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stay","discard":["7D","2C"]}}},"deadline":1798815035108}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 6, '{"at":1798728635121,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stay","discard":["5D","JD","7C"]}}},"deadline":1798815035121}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 7, '{"at":1798728635135,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stay","discard":["AH","JH","6C"]}}},"deadline":1798815035135}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 8, '{"at":1798728635143,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815035143}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 9, '{"at":1798728635153,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798815035153}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 10, '{"at":1798728635168,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815035168}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 11, '{"at":1798728635175,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798815035175}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 12, '{"at":1798728635186,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798815035186}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 13, '{"at":1798728635201,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798815035201}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 14, '{"at":1798728635212,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798815035212}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 15, '{"at":1798728635220,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798815035220}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 16, '{"at":1798728635230,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798815035230}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 17, '{"at":1798728635240,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815035240}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 18, '{"at":1798728635249,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798815035249}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 19, '{"at":1798728635261,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798815035261}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 20, '{"at":1798728635269,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798815035269}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 21, '{"at":1798728635280,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798815035280}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 22, '{"at":1798728635294,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798815043294,"net":[-12,12,-15]}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 23, '{"at":1798728635306,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stay","discard":["9S","4H","8D"]}}},"deadline":1798815035306}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 24, '{"at":1798728635318,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stay","discard":["6H","7H","KH"]}}},"deadline":1798815035318}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 25, '{"at":1798728635324,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stay","discard":["9H"]}}},"deadline":1798815035324}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 26, '{"at":1798728635332,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798815035332}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 27, '{"at":1798728635342,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TH"}}},"deadline":1798815035342}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 28, '{"at":1798728635347,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798815035347}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 29, '{"at":1798728635353,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798815035353}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 30, '{"at":1798728635362,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798815035362}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 31, '{"at":1798728635374,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798815035374}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 32, '{"at":1798728635380,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798815035380}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 33, '{"at":1798728635388,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798815035388}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 34, '{"at":1798728635402,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798815035402}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 35, '{"at":1798728635408,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815035408}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 36, '{"at":1798728635417,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815035417}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 37, '{"at":1798728635427,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798815035427}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 38, '{"at":1798728635434,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798815035434}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 39, '{"at":1798728635447,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798815035447}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 40, '{"at":1798728635458,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798815043458,"net":[-27,21,-9]}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 41, '{"at":1798728635471,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stay","discard":["9H","3D"]}}},"deadline":1798815035471}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 42, '{"at":1798728635477,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stay","discard":["6S","8S","4H","7D"]}}},"deadline":1798815035477}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 43, '{"at":1798728635485,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stay","discard":["5S","7S"]}}},"deadline":1798815035485}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 46, '{"at":1798728635509,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798815035509}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 47, '{"at":1798728635520,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798815035520}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 48, '{"at":1798728635526,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798815035526}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 49, '{"at":1798728635535,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798815035535}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 50, '{"at":1798728635548,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798815035548}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 51, '{"at":1798728635554,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798815035554}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 52, '{"at":1798728635564,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798815035564}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 53, '{"at":1798728635576,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798815035576}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 54, '{"at":1798728635582,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798815035582}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 55, '{"at":1798728635590,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798815035590}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 56, '{"at":1798728635597,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798815035597}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 57, '{"at":1798728635607,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798815035607}');
INSERT INTO engine.log VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 58, '{"at":1798728635612,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4C"}}},"net":[-4,11,-7],"finished":true}');
INSERT INTO engine.log VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 1, '{"at":1798728635639,"did":{"opened_needing":{"features":["options"],"charter":{"game":"loo","rules_version":1,"seats":3,"stake":3,"buy_in":60,"options":{},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730435632,"secret":"6d4d412631931115206371395c00fcfc01e122761826022cccb6caca2429c994","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-d4f0-72e8-bb9b-3153477fc42a","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 2, '{"at":1798728635650,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-d4fc-74dd-969e-3b497731001d"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 3, '{"at":1798728635661,"did":{"sat":{"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","purse":"01a2cc94-d507-74a7-a0de-5356e1c276c6"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 4, '{"at":1798728635661,"did":{"started":{"seating":[2,1,0],"buy_in":60}},"deadline":1798815035661}');
INSERT INTO engine.log VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 5, '{"at":1798728635670,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stay","discard":["QS","QH"]}}},"deadline":1798815035670}');
INSERT INTO engine.log VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 6, '{"at":1798728635677,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stay","discard":["KS","8D","5C"]}}},"deadline":1798815035677}');
INSERT INTO engine.log VALUES ('01a2cc94-d520-72ac-af18-55ee270c2399', 1, '{"at":1798728635689,"did":{"opened":{"charter":{"game":"whist","rules_version":1,"seats":4,"stake":3,"buy_in":15,"options":{"variant":"long","rubber":true},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730435682,"secret":"d15123710b7d183649eb03a355a7725e0a6858f0a43a0eb8801d8a4b52cb14c1","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-d522-7318-966d-04b6340a9c15","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d520-72ac-af18-55ee270c2399', 2, '{"at":1798728635700,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-d52e-746e-acec-4c949b52d150"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 1, '{"at":1798728635713,"did":{"opened":{"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"talk":true,"invite":null,"host":"ef3417f8-47d5-4d88-98f9-97ca66012699","expires_at":1798730435705,"secret":"3d35d22a8cbc21bc8e23e2f2d192b6e00962654023f661f3718a950928544b17","practice":false},"players":[{"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","purse":"01a2cc94-d53a-7561-a0c2-3cd330e1d27a","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 2, '{"at":1798728635724,"did":{"sat":{"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","purse":"01a2cc94-d546-7050-b00f-aab377ed6d6d"}}}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 3, '{"at":1798728635724,"did":{"started":{"seating":[0,1],"buy_in":6}},"deadline":1798815035724}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 4, '{"at":1798728638801,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"6H"}}},"deadline":1798815038801}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 5, '{"at":1798728638814,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"JD","take":["JH"]}}},"deadline":1798815038814}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 6, '{"at":1798728638826,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"QC","take":["QS"]}}},"deadline":1798815038826}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 7, '{"at":1798728638833,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"6D","take":["6S"]}}},"deadline":1798815038833}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 8, '{"at":1798728638841,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"9H"}}},"deadline":1798815038841}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 9, '{"at":1798728638848,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3H"}}},"deadline":1798815038848}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 10, '{"at":1798728638856,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JC"}}},"deadline":1798815038856}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 11, '{"at":1798728638862,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4D"}}},"deadline":1798815038862}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 12, '{"at":1798728638870,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KS"}}},"deadline":1798815038870}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 13, '{"at":1798728638875,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798815038875}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 14, '{"at":1798728638885,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"6C","take":["6H"]}}},"deadline":1798815038885}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 15, '{"at":1798728638893,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"3D","take":["3H"]}}},"deadline":1798815038893}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 16, '{"at":1798728638901,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"4S","take":["4D"]}}},"deadline":1798815038901}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 17, '{"at":1798728638907,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QD"}}},"deadline":1798815038907}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 18, '{"at":1798728638917,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5S"}}},"deadline":1798815038917}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 19, '{"at":1798728638923,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QH","take":["QD"]}}},"deadline":1798815038923}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 20, '{"at":1798728638931,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798815038931}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 21, '{"at":1798728638938,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"2H","take":["2D"]}}},"deadline":1798815038938}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 22, '{"at":1798728638948,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"JS","take":["JC"]}}},"deadline":1798815038948}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 23, '{"at":1798728638954,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8D"}}},"deadline":1798815038954}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 24, '{"at":1798728638962,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2C"}}},"deadline":1798815038962}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 25, '{"at":1798728638971,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"5H","take":["5S"]}}},"deadline":1798815038971}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 26, '{"at":1798728638981,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3C"}}},"deadline":1798815038981}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 27, '{"at":1798728638988,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"TH"}}},"deadline":1798815038988}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 28, '{"at":1798728638996,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"KC","take":["KD"]}}},"deadline":1798815038996}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 29, '{"at":1798728639002,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9C","take":["9H"]}}},"deadline":1798815039002}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 30, '{"at":1798728639010,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"7D"}}},"deadline":1798815039010}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 31, '{"at":1798728639016,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8C"}}},"deadline":1798815039016}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 32, '{"at":1798728639025,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TC","take":["2C","8C"]}}},"deadline":1798815039025}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 33, '{"at":1798728639032,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AD"}}},"deadline":1798815039032}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 34, '{"at":1798728639040,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4H"}}},"deadline":1798815039040}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 35, '{"at":1798728639046,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798815039046}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 36, '{"at":1798728639054,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"4C","take":["AD","3C"]}}},"deadline":1798815039054}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 37, '{"at":1798728639062,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798815039062}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 38, '{"at":1798728639073,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AH"}}},"deadline":1798815039073}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 39, '{"at":1798728639079,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TD","take":["AH","4H","TH","5D"]}}},"deadline":1798815039079}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 40, '{"at":1798728639087,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8H","take":["8D"]}}},"deadline":1798815039087}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 41, '{"at":1798728639094,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AC"}}},"deadline":1798815039094}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 42, '{"at":1798728639102,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3S"}}},"deadline":1798815039102}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 43, '{"at":1798728639107,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"AS"}}},"deadline":1798815039107}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 44, '{"at":1798728639116,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8S","take":["AS","7D"]}}},"deadline":1798815039116}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 45, '{"at":1798728639122,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"KH","take":["KS"]}}},"deadline":1798815039122}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 46, '{"at":1798728639129,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TS","take":["9S","AC"]}}},"deadline":1798815039129}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 47, '{"at":1798728639135,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7C","take":["7S"]}}},"deadline":1798815039135}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 48, '{"at":1798728639145,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5C"}}},"deadline":1798815039145}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 49, '{"at":1798728639152,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9D"}}},"deadline":1798815039152}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 50, '{"at":1798728639161,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2S"}}},"deadline":1798815039161}');
INSERT INTO engine.log VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 51, '{"at":1798728639168,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7H","take":["2S","5C"]}}},"net":[6,-6],"finished":true}');
INSERT INTO engine.migrations VALUES (2, 'refusals', '2026-12-31 14:50:24.170531+00', true, '\xf3b0de0ef34f5c82c48d0a76a1b13cc19d25a9dbe6eab330ee468ba121caa1c2f6b93292a36ae15169120260d80fe3ea', 667639);
INSERT INTO engine.migrations VALUES (3, 'packed_logs', '2026-12-31 14:50:24.170531+00', true, '\xd35772e7c6d381b4d49b3d86068094e5714b6be11d3700220bc3a64323a95e28999c5805eafa35a8a5bd01c475f43983', 4593909);
INSERT INTO engine.migrations VALUES (4, 'slow_rooms', '2026-12-31 14:50:24.170531+00', true, '\xc9dd3c9fc5e6d68eaeb924dba1568bfff496c71bb5062af35ce6615abbb6cbcb971e4d35c3830536e5c7f1feae0c0608', 5206716);
INSERT INTO engine.migrations VALUES (5, 'mentions', '2026-12-31 14:50:24.170531+00', true, '\x1120ff706a54c8114da50a39dd8b6e6f5cd2098ca9bb407379125bc3a4c3a5334eed99d42b7720d70de5b79cce06b7dd', 5604941);
INSERT INTO engine.migrations VALUES (6, 'days', '2026-12-31 14:50:24.170531+00', true, '\x2817eb8bbdc5d3b51c9af58a2e0d6e7472fa82ec9ea6c56a366d277388405eefa8522c24651d2bd8fd327b2d2b4f1293', 3096807);
INSERT INTO engine.migrations VALUES (7, 'published', '2026-12-31 14:50:24.170531+00', true, '\x59ef1b7743a88bf97a932f855a218485abdb4d3b835dfb810ccf13e520a3f9f085b78db566ad9442e42176cc21c8390c', 5017171);
INSERT INTO engine.migrations VALUES (1, 'rooms', '2026-12-31 14:50:24.170531+00', true, '\x1c9c8a8a937436000a5ee0b65a1ae7dd0a307c3df2c882ba08060a466b723f0e25f857b20057a6595bd82df937473263', 25755299);
INSERT INTO engine.outbox VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 2, 22, '\x0a2730316132636339342d643533382d373333652d393262322d6438383862316362363131362f353132a0020a2430316132636339342d643533382d373333652d393262322d64383838623163623631313612550a2430316132636339342d643534362d373035302d623030662d616162333737656436643664122430316132636339342d643533612d373536312d613063322d336364333330653164323761180322057374616b6512550a2430316132636339342d643534362d373035302d623030662d616162333737656436643664122430316132636339342d643533612d373536312d613063322d336364333330653164323761180322056c757263681a2430316132636339342d643533612d373536312d613063322d3363643333306531643237611a2430316132636339342d643534362d373035302d623030662d616162333737656436643664', '2026-12-31 14:50:39.169688+00', NULL);
INSERT INTO engine.packing VALUES ('1970-01-01 00:00:00+00', '00000000-0000-0000-0000-000000000000');
INSERT INTO engine.publishing VALUES ('1970-01-01 00:00:00+00');
INSERT INTO engine.rooms VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 154, 'cassino', 'finished', false, '{}', '{"id":"01a2cc94-b1da-727e-9c3d-ce717bc4329a","game":"cassino","status":"finished","seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":true,"daily":{"day":"2026-12-31","ends_at":"2027-01-01T00:00:00.000Z","result":-7},"players":[{"seat":0,"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":true,"seeded":false,"played_by_house":false},{"seat":1,"id":"a8a19cde-a211-466a-9063-f89f846c2b42","name":"Mr Hurst","kind":"house","bot":true,"level":"steady","bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,7],"net":[-2,2],"created_at":"2026-12-31T14:50:26.676Z","ended_at":"2026-12-31T14:50:26.975Z","result":{"winners":[1],"places":[2,1]}}', '2026-12-31 14:50:26.975+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', 239, 'cassino', 'finished', false, '{}', '{"id":"01a2cc94-b34d-7293-bda0-da36d7fa65ef","game":"cassino","status":"finished","seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":true,"daily":{"day":"2026-12-31","ends_at":"2027-01-01T00:00:00.000Z","result":-5},"players":[{"seat":0,"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":true,"seeded":false,"played_by_house":false},{"seat":1,"id":"1aca1aaf-dd50-444c-833b-f7f9c8b1e74d","name":"Mr Hurst","kind":"house","bot":true,"level":"steady","bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,5],"net":[-2,2],"created_at":"2026-12-31T14:50:27.026Z","ended_at":"2026-12-31T14:50:27.294Z","result":{"winners":[1],"places":[2,1]}}', '2026-12-31 14:50:27.294+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', 40, 'cassino', 'playing', false, '{}', '{"id":"01a2cc94-b839-77f8-aaa3-8ddf0c536f28","game":"cassino","status":"playing","seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"private":true,"practice":true,"tournament":{"id":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":2,"table":1},"club":"01a2cc94-b190-7294-85c2-aa63eaa58bd5","players":[{"seat":0,"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":true,"seeded":false,"played_by_house":false},{"seat":1,"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":true,"seeded":false,"played_by_house":false}],"scores":[0,0],"net":[0,0],"created_at":"2026-12-31T14:50:28.290Z","ended_at":null,"result":null,"to_act":[1],"deadline":"2027-01-01T14:50:28.391Z"}', NULL, NULL, NULL, NULL, NULL, 1798815028391, 4, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 172, 'cassino', 'playing', true, '{01a2cc94-bb70-73d7-ad50-a606fc235030,01a2cc94-bb61-75d8-9cc2-9dd0ee96b59c}', '{"id":"01a2cc94-bb5d-72bf-858a-a4b5dae04dac","game":"cassino","status":"playing","seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0],"net":[0,0],"created_at":"2026-12-31T14:50:29.098Z","ended_at":null,"result":null,"to_act":[1],"deadline":"2027-01-01T14:50:29.131Z"}', NULL, NULL, NULL, NULL, NULL, 1798815029131, 5, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 111, 'cassino', 'finished', false, '{}', '{"id":"01a2cc94-b46b-74fa-84d7-8f609995d36f","game":"cassino","status":"finished","seats":2,"stake":1,"buy_in":2,"options":{"target":1},"turn_seconds":86400,"private":true,"practice":true,"tournament":{"id":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":1,"table":1},"club":"01a2cc94-b190-7294-85c2-aa63eaa58bd5","players":[{"seat":0,"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":true,"seeded":false,"played_by_house":false},{"seat":1,"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":true,"seeded":false,"played_by_house":false}],"scores":[9,0],"net":[2,-2],"created_at":"2026-12-31T14:50:27.318Z","ended_at":"2026-12-31T14:50:27.917Z","result":{"winners":[0],"places":[1,2]}}', '2026-12-31 14:50:27.917+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 44, 'cassino', 'finished', true, '{}', '{"id":"01a2cc94-b943-7588-a948-ba651f50a12c","game":"cassino","status":"finished","seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,3],"net":[-6,6],"created_at":"2026-12-31T14:50:28.560Z","ended_at":"2026-12-31T14:50:29.053Z","result":{"winners":[1],"places":[2,1]}}', '2026-12-31 14:50:29.053+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 197, 'vingt-un', 'playing', true, '{01a2cc94-c8b6-7092-9549-53add3a6dbea,01a2cc94-c8a7-70ba-b766-2f53c8cb0d76,01a2cc94-c8c7-73df-8ec6-c454a74ec4c5}', '{"id":"01a2cc94-c8a5-75a9-9935-691e32f511c5","game":"vingt-un","status":"playing","seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":2,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[-6,12,-6],"created_at":"2026-12-31T14:50:32.494Z","ended_at":null,"result":null,"to_act":[0],"deadline":"2027-01-01T14:50:32.560Z"}', NULL, NULL, NULL, NULL, NULL, 1798815032560, 6, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 61, 'commerce', 'finished', true, '{}', '{"id":"01a2cc94-c8f4-712d-9b4d-5c599224513d","game":"commerce","status":"finished","seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[-9,-3,12],"created_at":"2026-12-31T14:50:32.575Z","ended_at":"2026-12-31T14:50:32.657Z","result":{"winners":[2],"places":[3,2,1]}}', '2026-12-31 14:50:32.657+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 59, 'quadrille', 'playing', true, '{01a2cc94-cc4c-73f7-8d52-b37dba37c82f,01a2cc94-cc5b-756c-ada8-7ca5d435676a,01a2cc94-cc3c-75ed-bbe6-7df5a31ab5d4,01a2cc94-cc69-7175-84d7-2028e6d4a500}', '{"id":"01a2cc94-cc38-7098-84f3-76f2bf86fd3b","game":"quadrille","status":"playing","seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":3,"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[0,0,0,0],"created_at":"2026-12-31T14:50:33.412Z","ended_at":null,"result":null,"to_act":[0],"deadline":"2027-01-01T14:50:33.483Z"}', NULL, NULL, NULL, NULL, NULL, 1798815033483, 7, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 114, 'speculation', 'finished', true, '{}', '{"id":"01a2cc94-bb8f-738d-9cc7-ffe4f3277772","game":"speculation","status":"finished","seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0],"net":[7,-5,-2],"created_at":"2026-12-31T14:50:29.146Z","ended_at":"2026-12-31T14:50:29.884Z","result":{"winners":[0],"places":[1,3,2]}}', '2026-12-31 14:50:29.884+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 227, 'commerce', 'playing', true, '{01a2cc94-c96a-75f5-bfd2-4935e1c30117,01a2cc94-c98c-707d-aade-0d1e83b81392,01a2cc94-c980-7439-b6d4-23352582d764}', '{"id":"01a2cc94-c967-7511-891b-d0b4d90d87e3","game":"commerce","status":"playing","seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[0,0,0],"created_at":"2026-12-31T14:50:32.698Z","ended_at":null,"result":null,"to_act":[2],"deadline":"2027-01-01T14:50:32.745Z"}', NULL, NULL, NULL, NULL, NULL, 1798815032745, 6, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 161, 'quadrille', 'finished', true, '{}', '{"id":"01a2cc94-c9ad-77f3-901b-5217e7ec84a1","game":"quadrille","status":"finished","seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":3,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0,0],"net":[33,33,-99,33],"created_at":"2026-12-31T14:50:32.760Z","ended_at":"2026-12-31T14:50:33.375Z","result":{"winners":[0,1,3],"places":[1,1,4,1]}}', '2026-12-31 14:50:33.375+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 22, 'modern-casino', 'finished', true, '{}', '{"id":"01a2cc94-cc90-7159-96fa-6e2fd6666416","game":"modern-casino","status":"finished","seats":2,"stake":3,"buy_in":6,"options":{"variant":"classic","sweeps":true,"target":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[2,9],"net":[-3,3],"created_at":"2026-12-31T14:50:33.498Z","ended_at":"2026-12-31T14:50:33.922Z","result":{"winners":[1],"places":[2,1]}}', '2026-12-31 14:50:33.922+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 117, 'speculation', 'playing', true, '{01a2cc94-bec7-74d7-9686-9e99c66a6433,01a2cc94-beb7-7525-8d42-5201e4164cc3,01a2cc94-bea4-74d2-92b8-7d28b87591a7}', '{"id":"01a2cc94-bea1-7073-ae98-a37cc3aa8c75","game":"speculation","status":"playing","seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0],"net":[0,0,0],"created_at":"2026-12-31T14:50:29.935Z","ended_at":null,"result":null,"to_act":[2],"deadline":"2027-01-01T14:50:30.008Z"}', NULL, NULL, NULL, NULL, NULL, 1798815030008, 6, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 61, 'modern-casino', 'playing', true, '{01a2cc94-ce67-7538-9797-d07d0c295116,01a2cc94-ce5a-763a-9642-f8a1cd9ec786}', '{"id":"01a2cc94-ce57-774f-9c35-0c57329c623d","game":"modern-casino","status":"playing","seats":2,"stake":3,"buy_in":6,"options":{"variant":"classic","sweeps":true,"target":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0],"net":[0,0],"created_at":"2026-12-31T14:50:33.953Z","ended_at":null,"result":null,"to_act":[0],"deadline":"2027-01-01T14:50:33.989Z"}', NULL, NULL, NULL, NULL, NULL, 1798815033989, 5, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 30, 'piquet', 'playing', true, '{01a2cc94-d28e-719c-ad0a-f7e6072fd36a,01a2cc94-d27d-7404-b265-8ca9ff366c48}', '{"id":"01a2cc94-d27b-7789-adba-0474855d021e","game":"piquet","status":"playing","seats":2,"stake":3,"buy_in":6,"options":{"variant":"hundred"},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0],"net":[0,0],"created_at":"2026-12-31T14:50:35.016Z","ended_at":null,"result":null,"to_act":[0],"deadline":"2027-01-01T14:50:35.052Z"}', NULL, NULL, NULL, NULL, NULL, 1798815035052, 5, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 234, 'piquet', 'finished', true, '{}', '{"id":"01a2cc94-ce89-7078-bf13-7cde5e85c3ea","game":"piquet","status":"finished","seats":2,"stake":3,"buy_in":6,"options":{"variant":"hundred"},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[100,39],"net":[6,-6],"created_at":"2026-12-31T14:50:34.003Z","ended_at":"2026-12-31T14:50:34.976Z","result":{"winners":[0],"places":[1,2]}}', '2026-12-31 14:50:34.976+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 7, 'loo', 'finished', true, '{}', '{"id":"01a2cc94-d2b2-7658-b8b7-09a59e90ce07","game":"loo","status":"finished","seats":3,"stake":3,"buy_in":60,"options":{"deals":3},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":2,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[-4,11,-7],"created_at":"2026-12-31T14:50:35.069Z","ended_at":"2026-12-31T14:50:35.612Z","result":{"winners":[1],"places":[2,1,3]}}', '2026-12-31 14:50:35.612+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 217, 'whist', 'finished', true, '{}', '{"id":"01a2cc94-beff-724d-9db8-29b0e4bbe4d9","game":"whist","status":"finished","seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":2,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":3,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[-9,9,-9,9],"created_at":"2026-12-31T14:50:30.027Z","ended_at":"2026-12-31T14:50:31.421Z","result":{"winners":[1,3],"places":[2,1,2,1]}}', '2026-12-31 14:50:31.421+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 11, 'whist', 'playing', true, '{01a2cc94-c4ca-72ec-9713-cdf64fd5dab7,01a2cc94-c49b-73f1-84ad-779d801a00e2,01a2cc94-c4aa-715d-b8a7-2271fe0819c7,01a2cc94-c4b9-70ef-a741-55dd460545b7}', '{"id":"01a2cc94-c499-7481-814b-a6a41644b80b","game":"whist","status":"playing","seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ede6a8dc-3285-480c-8aff-29cab0a46943","name":"Henry","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":2,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":3,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[0,0,0,0],"created_at":"2026-12-31T14:50:31.459Z","ended_at":null,"result":null,"to_act":[2],"deadline":"2027-01-01T14:50:31.536Z"}', NULL, NULL, NULL, NULL, NULL, 1798815031536, 7, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 186, 'cribbage', 'playing', true, '{01a2cc94-c71e-7065-bc87-9b6e56530ab3,01a2cc94-c70f-7182-85e9-29ceda7a30ce}', '{"id":"01a2cc94-c70c-7186-bf99-0a02eb3dffba","game":"cribbage","status":"playing","seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0],"net":[0,0],"created_at":"2026-12-31T14:50:32.088Z","ended_at":null,"result":null,"to_act":[1],"deadline":"2027-01-01T14:50:32.121Z"}', NULL, NULL, NULL, NULL, NULL, 1798815032121, 5, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 238, 'cribbage', 'finished', true, '{}', '{"id":"01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee","game":"cribbage","status":"finished","seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[61,37],"net":[3,-3],"created_at":"2026-12-31T14:50:31.551Z","ended_at":"2026-12-31T14:50:32.051Z","result":{"winners":[0],"places":[1,2]}}', '2026-12-31 14:50:32.051+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 92, 'vingt-un', 'finished', true, '{}', '{"id":"01a2cc94-c73d-71a9-8307-05e332fac55c","game":"vingt-un","status":"finished","seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0],"net":[12,-12,0],"created_at":"2026-12-31T14:50:32.136Z","ended_at":"2026-12-31T14:50:32.458Z","result":{"winners":[0],"places":[1,3,2]}}', '2026-12-31 14:50:32.458+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 176, 'loo', 'playing', true, '{01a2cc94-d507-74a7-a0de-5356e1c276c6,01a2cc94-d4fc-74dd-969e-3b497731001d,01a2cc94-d4f0-72e8-bb9b-3153477fc42a}', '{"id":"01a2cc94-d4ee-7398-84d6-503660e3d2b0","game":"loo","status":"playing","seats":3,"stake":3,"buy_in":60,"options":{"deals":3},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"1f0d7fec-ee75-4696-af0a-4e2b0bf1351b","name":"Mary","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0],"net":[0,0,0],"created_at":"2026-12-31T14:50:35.639Z","ended_at":null,"result":null,"to_act":[0],"deadline":"2027-01-01T14:50:35.677Z"}', NULL, NULL, NULL, NULL, NULL, 1798815035677, 6, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-d520-72ac-af18-55ee270c2399', 153, 'whist', 'waiting', true, '{01a2cc94-d522-7318-966d-04b6340a9c15,01a2cc94-d52e-746e-acec-4c949b52d150}', '{"id":"01a2cc94-d520-72ac-af18-55ee270c2399","game":"whist","status":"waiting","seats":4,"stake":3,"buy_in":15,"options":{"variant":"long","rubber":true},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[0,0,0,0],"created_at":"2026-12-31T14:50:35.689Z","ended_at":null,"result":null,"expires_at":"2026-12-31T15:20:35.682Z"}', NULL, NULL, NULL, '2026-12-31 15:20:35.682+00', 'waiting', NULL, 2, NULL);
INSERT INTO engine.rooms VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 22, 'cassino', 'finished', true, '{}', '{"id":"01a2cc94-d538-733e-92b2-d888b1cb6116","game":"cassino","status":"finished","seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":false,"players":[{"seat":0,"id":"ef3417f8-47d5-4d88-98f9-97ca66012699","name":"Fanny","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"9ded3b81-4665-4450-9818-18acec318e44","name":"Edmund","kind":"account","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[3,0],"net":[6,-6],"created_at":"2026-12-31T14:50:35.713Z","ended_at":"2026-12-31T14:50:39.168Z","result":{"winners":[0],"places":[1,2]}}', '2026-12-31 14:50:39.168+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-b1da-727e-9c3d-ce717bc4329a', 'c4f378a9-f433-4a5c-b697-1ead386cff71', '2026-12-31 14:50:26.975+00');
INSERT INTO engine.seats VALUES ('01a2cc94-b34d-7293-bda0-da36d7fa65ef', '403083e4-d1d8-431c-823e-aa7acdcfa684', '2026-12-31 14:50:27.294+00');
INSERT INTO engine.seats VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', '403083e4-d1d8-431c-823e-aa7acdcfa684', '2026-12-31 14:50:27.917+00');
INSERT INTO engine.seats VALUES ('01a2cc94-b46b-74fa-84d7-8f609995d36f', 'c4f378a9-f433-4a5c-b697-1ead386cff71', '2026-12-31 14:50:27.917+00');
INSERT INTO engine.seats VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', '403083e4-d1d8-431c-823e-aa7acdcfa684', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-b839-77f8-aaa3-8ddf0c536f28', 'c4f378a9-f433-4a5c-b697-1ead386cff71', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:29.053+00');
INSERT INTO engine.seats VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:29.053+00');
INSERT INTO engine.seats VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-bb5d-72bf-858a-a4b5dae04dac', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:29.884+00');
INSERT INTO engine.seats VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:29.884+00');
INSERT INTO engine.seats VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '2026-12-31 14:50:29.884+00');
INSERT INTO engine.seats VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-bea1-7073-ae98-a37cc3aa8c75', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:31.421+00');
INSERT INTO engine.seats VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:31.421+00');
INSERT INTO engine.seats VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '2026-12-31 14:50:31.421+00');
INSERT INTO engine.seats VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', 'ede6a8dc-3285-480c-8aff-29cab0a46943', '2026-12-31 14:50:31.421+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c499-7481-814b-a6a41644b80b', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:32.051+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:32.051+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c70c-7186-bf99-0a02eb3dffba', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:32.458+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:32.458+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '2026-12-31 14:50:32.458+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:32.657+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:32.657+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '2026-12-31 14:50:32.657+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c967-7511-891b-d0b4d90d87e3', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:33.375+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:33.375+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '2026-12-31 14:50:33.375+00');
INSERT INTO engine.seats VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 'ede6a8dc-3285-480c-8aff-29cab0a46943', '2026-12-31 14:50:33.375+00');
INSERT INTO engine.seats VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-cc38-7098-84f3-76f2bf86fd3b', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:33.922+00');
INSERT INTO engine.seats VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:33.922+00');
INSERT INTO engine.seats VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-ce57-774f-9c35-0c57329c623d', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:34.976+00');
INSERT INTO engine.seats VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:34.976+00');
INSERT INTO engine.seats VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d27b-7789-adba-0474855d021e', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:35.612+00');
INSERT INTO engine.seats VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:35.612+00');
INSERT INTO engine.seats VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '2026-12-31 14:50:35.612+00');
INSERT INTO engine.seats VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d4ee-7398-84d6-503660e3d2b0', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d520-72ac-af18-55ee270c2399', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d520-72ac-af18-55ee270c2399', '9ded3b81-4665-4450-9818-18acec318e44', NULL);
INSERT INTO engine.seats VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '2026-12-31 14:50:39.168+00');
INSERT INTO engine.seats VALUES ('01a2cc94-d538-733e-92b2-d888b1cb6116', '9ded3b81-4665-4450-9818-18acec318e44', '2026-12-31 14:50:39.168+00');
INSERT INTO engine.shards VALUES (0, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (1, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (2, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (3, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (4, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (5, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (6, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (7, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (8, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (9, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (10, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (11, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (12, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (13, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (14, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (15, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (16, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (17, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (18, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (19, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (20, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (21, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (22, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (23, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (24, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (25, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (26, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (27, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (28, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (29, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (30, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (31, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (32, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (33, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (34, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (35, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (36, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (37, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (38, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (39, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (40, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (41, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (42, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (43, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (44, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (45, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (46, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (47, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (48, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (49, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (50, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (51, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (52, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (53, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (54, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (55, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (56, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (57, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (58, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (59, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (60, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (61, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (62, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (63, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (64, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (65, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (66, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (67, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (68, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (69, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (70, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (71, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (72, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (73, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (74, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (75, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (76, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (77, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (78, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (79, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (80, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (81, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (82, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (83, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (84, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (85, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (86, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (87, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (88, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (89, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (90, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (91, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (92, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (93, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (94, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (95, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (96, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (97, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (98, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (99, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (100, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (101, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (102, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (103, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (104, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (105, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (106, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (107, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (108, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (109, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (110, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (111, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (112, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (113, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (114, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (115, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (116, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (117, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (118, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (119, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (120, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (121, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (122, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (123, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (124, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (125, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (126, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (127, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (128, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (129, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (130, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (131, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (132, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (133, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (134, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (135, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (136, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (137, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (138, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (139, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (140, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (141, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (142, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (143, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (144, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (145, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (146, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (147, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (148, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (149, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (150, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (151, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (152, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (153, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (154, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (155, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (156, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (157, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (158, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (159, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (160, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (161, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (162, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (163, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (164, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (165, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (166, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (167, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (168, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (169, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (170, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (171, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (172, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (173, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (174, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (175, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (176, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (177, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (178, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (179, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (180, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (181, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (182, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (183, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (184, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (185, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (186, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (187, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (188, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (189, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (190, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (191, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (192, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (193, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (194, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (195, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (196, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (197, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (198, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (199, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (200, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (201, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (202, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (203, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (204, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (205, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (206, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (207, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (208, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (209, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (210, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (211, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (212, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (213, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (214, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (215, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (216, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (217, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (218, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (219, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (220, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (221, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (222, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (223, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (224, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (225, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (226, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (227, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (228, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (229, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (230, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (231, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (232, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (233, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (234, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (235, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (236, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (237, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (238, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (239, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (240, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (241, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (242, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (243, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (244, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (245, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (246, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (247, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (248, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (249, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (250, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (251, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (252, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (253, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (254, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO engine.shards VALUES (255, '01a2cc94-aa2b-707f-869a-1a6786152c73', 1);
INSERT INTO gateway.audit VALUES (true, '2026-12-31 14:51:25.347875+00', '2026-12-31 14:50:24.332102+00', '{}', '2026-12-31 14:50:24.608+00', '{}', '2026-12-31 14:50:25.364006+00', 0, '2026-12-31 14:50:25.364006+00');
INSERT INTO gateway.credentials VALUES ('01a2cc94-b0fd-761e-9d93-de1956413312', '\xa46b1907db2a8a746975f21e1a205d9d7ffd315499b73f043ef0d740a04c1221', 'c4f378a9-f433-4a5c-b697-1ead386cff71', 'session', '', '2026-12-31 14:50:26.429003+00', '2026-12-31 14:50:26.429003+00');
INSERT INTO gateway.credentials VALUES ('01a2cc94-b165-7550-a53e-dc8279c3d797', '\x8a134d96236a83c3f476a6f46da66bb8dabdd58401ad17888efa54850cf1d7f3', '403083e4-d1d8-431c-823e-aa7acdcfa684', 'session', '', '2026-12-31 14:50:26.533743+00', '2026-12-31 14:50:26.533743+00');
INSERT INTO gateway.credentials VALUES ('01a2cc94-b8cd-71a9-9831-0a3c2f81f661', '\x32a14d42bb21ebe362087b2adbab4025a2c96550e1cbe8b657c3010b98233038', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'session', '', '2026-12-31 14:50:28.42912+00', '2026-12-31 14:50:28.42912+00');
INSERT INTO gateway.credentials VALUES ('01a2cc94-b8f7-750a-a353-2e027b6df38b', '\x548af5db36864e69aec312cb2b29fbb50a1214e03232bb0d650f9fb93e276b80', '9ded3b81-4665-4450-9818-18acec318e44', 'session', '', '2026-12-31 14:50:28.47134+00', '2026-12-31 14:50:28.47134+00');
INSERT INTO gateway.credentials VALUES ('01a2cc94-b919-7411-8f49-7da87f9b7a3e', '\x28cac11a796a7468049d7d2ae57d6027c598856e4f2064939ea8fd43ccee3d11', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'session', '', '2026-12-31 14:50:28.505091+00', '2026-12-31 14:50:28.505091+00');
INSERT INTO gateway.credentials VALUES ('01a2cc94-b938-7402-a322-914c30cddb5c', '\xfff2693a9a53ddde51cc887d17d2370e04e5147229a675b46bb7636c3f2ed140', 'ede6a8dc-3285-480c-8aff-29cab0a46943', 'session', '', '2026-12-31 14:50:28.536357+00', '2026-12-31 14:50:28.536357+00');
INSERT INTO gateway.daily_tries VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '2026-12-31', 'cassino', '01a2cc94-b1da-727e-9c3d-ce717bc4329a', '2026-12-31 14:50:26.651775+00', '2026-12-31 14:50:26.975+00', -7);
INSERT INTO gateway.daily_tries VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', '2026-12-31', 'cassino', '01a2cc94-b34d-7293-bda0-da36d7fa65ef', '2026-12-31 14:50:27.021396+00', '2026-12-31 14:50:27.294+00', -5);
INSERT INTO gateway.friends VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', 'c4f378a9-f433-4a5c-b697-1ead386cff71');
INSERT INTO gateway.friends VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '403083e4-d1d8-431c-823e-aa7acdcfa684');
INSERT INTO gateway.migrations VALUES (2, 'names_repeats_and_holds', '2026-12-31 14:50:24.332102+00', true, '\xb54e9ad8b602ccd599af36701bd3dbbf5744094853d1925192bf3fd23d7a281f6c2f83f7e57b0861b4766421583c3a7a', 14134406);
INSERT INTO gateway.migrations VALUES (3, 'audit', '2026-12-31 14:50:24.332102+00', true, '\x17be502b71f7a48d2c103d7b05ca0d13a1f132336521c2f10abd29ad2ab4d80f728da9e292742383259a2eb921f319f4', 6407012);
INSERT INTO gateway.migrations VALUES (4, 'notices', '2026-12-31 14:50:24.332102+00', true, '\x85e85e47951abbdacdcdc730f87a0a29c786192f5de24ee449a9ec7a4554b13e7dbe7cc7ec6fb2b57f32d16d4af87504', 6288170);
INSERT INTO gateway.migrations VALUES (5, 'friends', '2026-12-31 14:50:24.332102+00', true, '\xaa97511f9c541840d6d54aa23cfd000f4393e44f521382b7b6a1a3add3e0d48ea9ee0ce172fc7f7148080391a637d31d', 13417715);
INSERT INTO gateway.migrations VALUES (6, 'mail_and_recovery', '2026-12-31 14:50:24.332102+00', true, '\x3555deaa6aa56158b898598a0f51f6b21b2bddc68cf82bcf054eac7c73f540f44893d3979af42b83168edf091f8b642e', 22258223);
INSERT INTO gateway.migrations VALUES (7, 'staff', '2026-12-31 14:50:24.332102+00', true, '\x0320a46a62dfbba33fada479bb0d57524cdbd733142072cee3ee511cf753e342a24c134c5a63e58f5d5f5556ab8622bf', 56333404);
INSERT INTO gateway.migrations VALUES (8, 'reported_names', '2026-12-31 14:50:24.332102+00', true, '\x13d1531d29c3ef91f30c5a4ffc9a865967f3fca5c3abad30e77acac162f332207151f1bf7d0409127a0948dc17a897ce', 837708);
INSERT INTO gateway.migrations VALUES (9, 'daily', '2026-12-31 14:50:24.332102+00', true, '\x96714e2fc377f1f61adc4b8f6a46f67cd2f6e13c9c012f70af6c0381c6ae7bb586a979e2303392ee136e05b0e5f44204', 9496747);
INSERT INTO gateway.migrations VALUES (1, 'players', '2026-12-31 14:50:24.332102+00', true, '\xa066040561aee80c2d59681d5fc08bdf7e651042ccf4189506695e78ecd85b80a00274cbb6b0914d6f98ec1b61fbe32b', 39175938);
INSERT INTO gateway.names VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', 'Maria', true, 'maria', 'Maria', 'rnaria', true);
INSERT INTO gateway.names VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', 'Julia', true, 'julia', 'Julia', 'julia', true);
INSERT INTO gateway.names VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'Fanny', true, 'fanny', 'Fanny', 'fanny', true);
INSERT INTO gateway.names VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'Edmund', true, 'edmund', 'Edrnund', 'edrnund', true);
INSERT INTO gateway.names VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'Mary', true, 'mary', 'Mary', 'rnary', true);
INSERT INTO gateway.names VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', 'Henry', true, 'henry', 'Henry', 'henry', true);
INSERT INTO gateway.notices VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-b1b2-7445-8c52-7a0a855b4c75', 'friend_request', '01a2cc94-b1b1-71bc-81b9-dd975958aca6', '{"by":{"id":"c4f378a9-f433-4a5c-b697-1ead386cff71","name":"Maria"}}', '2026-12-31 14:50:26.614308+00', false);
INSERT INTO gateway.notices VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b330-727c-ade3-6e2b7f17e0d9', 'friend_accepted', '01a2cc94-b1b1-71bc-81b9-dd975958aca6', '{"by":{"id":"403083e4-d1d8-431c-823e-aa7acdcfa684","name":"Julia"}}', '2026-12-31 14:50:26.994863+00', false);
INSERT INTO gateway.notices VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-b669-773f-92f4-81574d9ce0f5', 'tournament_round', '01a2cc94-b46b-74fa-84d7-8f609995d36f', '{"room":"01a2cc94-b46b-74fa-84d7-8f609995d36f","game":"cassino","tournament":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":1,"table":1}', '2026-12-31 14:50:27.8225+00', false);
INSERT INTO gateway.notices VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b669-773f-92f4-81585ddb9652', 'tournament_round', '01a2cc94-b46b-74fa-84d7-8f609995d36f', '{"room":"01a2cc94-b46b-74fa-84d7-8f609995d36f","game":"cassino","tournament":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":1,"table":1}', '2026-12-31 14:50:27.82261+00', false);
INSERT INTO gateway.notices VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b66f-7764-b575-3acff911b470', 'your_turn', '01a2cc94-b46b-74fa-84d7-8f609995d36f', '{"room":"01a2cc94-b46b-74fa-84d7-8f609995d36f","game":"cassino","deadline":"2027-01-01T14:50:27.318Z"}', '2026-12-31 14:50:27.825712+00', false);
INSERT INTO gateway.notices VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-b66f-7764-b575-3ad0cc73e566', 'your_turn', '01a2cc94-b46b-74fa-84d7-8f609995d36f', '{"room":"01a2cc94-b46b-74fa-84d7-8f609995d36f","game":"cassino","deadline":"2027-01-01T14:50:27.374Z"}', '2026-12-31 14:50:27.825775+00', false);
INSERT INTO gateway.notices VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b876-7782-b700-0d5d5c46ce35', 'match_finished', '01a2cc94-b46b-74fa-84d7-8f609995d36f', '{"room":"01a2cc94-b46b-74fa-84d7-8f609995d36f","game":"cassino"}', '2026-12-31 14:50:28.343902+00', false);
INSERT INTO gateway.notices VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b876-7782-b700-0d5ec3894bc2', 'your_turn', '01a2cc94-b839-77f8-aaa3-8ddf0c536f28', '{"room":"01a2cc94-b839-77f8-aaa3-8ddf0c536f28","game":"cassino","deadline":"2027-01-01T14:50:28.290Z"}', '2026-12-31 14:50:28.34396+00', false);
INSERT INTO gateway.notices VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-b876-7782-b700-0d5f20fdcb09', 'tournament_round', '01a2cc94-b839-77f8-aaa3-8ddf0c536f28', '{"room":"01a2cc94-b839-77f8-aaa3-8ddf0c536f28","game":"cassino","tournament":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":2,"table":1}', '2026-12-31 14:50:28.347561+00', false);
INSERT INTO gateway.notices VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b876-7782-b700-0d60ca0712b0', 'tournament_round', '01a2cc94-b839-77f8-aaa3-8ddf0c536f28', '{"room":"01a2cc94-b839-77f8-aaa3-8ddf0c536f28","game":"cassino","tournament":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","round":2,"table":1}', '2026-12-31 14:50:28.347643+00', false);
INSERT INTO gateway.notices VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-ba78-7307-80bf-15881a6e061d', 'your_turn', '01a2cc94-b839-77f8-aaa3-8ddf0c536f28', '{"room":"01a2cc94-b839-77f8-aaa3-8ddf0c536f28","game":"cassino","deadline":"2027-01-01T14:50:28.378Z"}', '2026-12-31 14:50:28.858916+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bc7d-721a-95e5-686730af690e', 'match_finished', '01a2cc94-b943-7588-a948-ba651f50a12c', '{"room":"01a2cc94-b943-7588-a948-ba651f50a12c","amount":-6,"game":"cassino"}', '2026-12-31 14:50:29.375472+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-be83-72c2-99e7-308653a11aca', 'match_finished', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '{"room":"01a2cc94-bb8f-738d-9cc7-ffe4f3277772","amount":7,"game":"speculation"}', '2026-12-31 14:50:29.897274+00', false);
INSERT INTO gateway.notices VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-be83-72c2-99e7-30875fb58716', 'match_finished', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '{"room":"01a2cc94-bb8f-738d-9cc7-ffe4f3277772","amount":-5,"game":"speculation"}', '2026-12-31 14:50:29.897382+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c675-7403-8741-4cb5c850ff72', 'match_finished', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', '{"room":"01a2cc94-beff-724d-9db8-29b0e4bbe4d9","amount":9,"game":"whist"}', '2026-12-31 14:50:31.927296+00', false);
INSERT INTO gateway.notices VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c675-7403-8741-4cb45dfe38b2', 'match_finished', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', '{"room":"01a2cc94-beff-724d-9db8-29b0e4bbe4d9","amount":-9,"game":"whist"}', '2026-12-31 14:50:31.927343+00', false);
INSERT INTO gateway.notices VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c675-7403-8741-4cb37ca2e541', 'match_finished', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', '{"room":"01a2cc94-beff-724d-9db8-29b0e4bbe4d9","amount":-9,"game":"whist"}', '2026-12-31 14:50:31.927355+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c879-77bd-9c4d-8610f3ad7f8a', 'match_finished', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', '{"room":"01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee","amount":3,"game":"cribbage"}', '2026-12-31 14:50:32.441656+00', false);
INSERT INTO gateway.notices VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ca78-747d-9bae-0be81116a0d7', 'match_finished', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '{"room":"01a2cc94-c8f4-712d-9b4d-5c599224513d","amount":-9,"game":"commerce"}', '2026-12-31 14:50:32.953412+00', false);
INSERT INTO gateway.notices VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ca78-747d-9bae-0be73434cebc', 'match_finished', '01a2cc94-c73d-71a9-8307-05e332fac55c', '{"room":"01a2cc94-c73d-71a9-8307-05e332fac55c","game":"vingt-un"}', '2026-12-31 14:50:32.953456+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-ca78-747d-9bae-0be9c06786ad', 'match_finished', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '{"room":"01a2cc94-c8f4-712d-9b4d-5c599224513d","amount":-3,"game":"commerce"}', '2026-12-31 14:50:32.953474+00', false);
INSERT INTO gateway.notices VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-ca78-747d-9bae-0be60a7dad1f', 'match_finished', '01a2cc94-c73d-71a9-8307-05e332fac55c', '{"room":"01a2cc94-c73d-71a9-8307-05e332fac55c","amount":-12,"game":"vingt-un"}', '2026-12-31 14:50:32.953484+00', false);
INSERT INTO gateway.notices VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc77-73d7-9d66-692ae76cea49', 'match_finished', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '{"room":"01a2cc94-c9ad-77f3-901b-5217e7ec84a1","amount":33,"game":"quadrille"}', '2026-12-31 14:50:33.464195+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-cc77-73d7-9d66-69282859d574', 'match_finished', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '{"room":"01a2cc94-c9ad-77f3-901b-5217e7ec84a1","amount":33,"game":"quadrille"}', '2026-12-31 14:50:33.464259+00', false);
INSERT INTO gateway.notices VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-cc77-73d7-9d66-6929b4afd208', 'match_finished', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '{"room":"01a2cc94-c9ad-77f3-901b-5217e7ec84a1","amount":33,"game":"quadrille"}', '2026-12-31 14:50:33.464276+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-ce77-71e8-8a35-8d2aeaf28d80', 'match_finished', '01a2cc94-cc90-7159-96fa-6e2fd6666416', '{"room":"01a2cc94-cc90-7159-96fa-6e2fd6666416","amount":-3,"game":"modern-casino"}', '2026-12-31 14:50:33.976473+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d26e-7711-9652-cdb6a79cbcbf', 'match_finished', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', '{"room":"01a2cc94-ce89-7078-bf13-7cde5e85c3ea","amount":-6,"game":"piquet"}', '2026-12-31 14:50:34.990855+00', false);
INSERT INTO gateway.notices VALUES ('9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d662-75b7-9f7a-9179a23fbed4', 'match_finished', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '{"room":"01a2cc94-d2b2-7658-b8b7-09a59e90ce07","amount":-7,"game":"loo"}', '2026-12-31 14:50:36.003077+00', false);
INSERT INTO gateway.notices VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d662-75b7-9f7a-9178ab108437', 'match_finished', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '{"room":"01a2cc94-d2b2-7658-b8b7-09a59e90ce07","amount":-4,"game":"loo"}', '2026-12-31 14:50:36.003131+00', false);
INSERT INTO gateway.players VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', 'Maria', 'account', 'maria', '$argon2id$v=19$m=19456,t=2,p=1$s/lok+qBpdWJausT+srnDw$GDY38IxC8mYNxFj4BCM4p158QLTDm1jH5gpUjEPouWE', NULL, NULL, false, NULL, NULL, '2026-12-31 14:50:26.429003+00', '2026-12-31 14:50:26.429003+00');
INSERT INTO gateway.players VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', 'Julia', 'account', 'julia', '$argon2id$v=19$m=19456,t=2,p=1$wnk7Ic0sxPHwc/yupRlkcg$vn2eoV6XZyuzW7LPlmVbt/eC1HFwv25xgb/eOLqvZSc', NULL, NULL, false, NULL, NULL, '2026-12-31 14:50:26.533743+00', '2026-12-31 14:50:26.533743+00');
INSERT INTO gateway.players VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'Fanny', 'account', 'fanny', '$argon2id$v=19$m=19456,t=2,p=1$mKfDXWt+OEwsRoydAjIYkw$vacqZHywOD3t8Hx9jXRWryY2vR+HW/9Yk34Dre4ioIU', NULL, NULL, false, NULL, NULL, '2026-12-31 14:50:28.42912+00', '2026-12-31 14:50:28.42912+00');
INSERT INTO gateway.players VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'Edmund', 'account', 'edmund', '$argon2id$v=19$m=19456,t=2,p=1$7YeX/aZSngUurcpHMJb5Ig$jEB40JJvb1B5zjwr/By4S5xOY41/zRCfF9MUIZIwj0w', NULL, NULL, false, NULL, NULL, '2026-12-31 14:50:28.47134+00', '2026-12-31 14:50:28.47134+00');
INSERT INTO gateway.players VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'Mary', 'account', 'mary', '$argon2id$v=19$m=19456,t=2,p=1$cmV3VbaxmoAyueGThU26QQ$GnZqWSrVZupFfI05LBous/2Ag5z1xzivSa1lqGqRRQk', NULL, NULL, false, NULL, NULL, '2026-12-31 14:50:28.505091+00', '2026-12-31 14:50:28.505091+00');
INSERT INTO gateway.players VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', 'Henry', 'account', 'henry', '$argon2id$v=19$m=19456,t=2,p=1$bjMUApPAtWHPk4kPJKqL+Q$KyD+J75GrqGNItgUzBx3N+bikvNEvMl4ofIe5eOFCAk', NULL, NULL, false, NULL, NULL, '2026-12-31 14:50:28.536357+00', '2026-12-31 14:50:28.536357+00');
INSERT INTO ledger.accounts VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', 'wallet', 4990, 10, 2, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-b1c2-7621-b5e1-93c39a9f5267', 'purse', 10, 0, 1, 'c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b19d-71ea-b955-35cdc8e988e3', false);
INSERT INTO ledger.accounts VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', 'wallet', 4990, 10, 2, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-b33d-76de-8b08-b1f9176e6abf', 'purse', 10, 0, 1, '403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-b19d-71ea-b955-35cdc8e988e3', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bf02-72ea-91a2-43dfb9679b31', 'purse', 0, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bf12-71b2-8484-a9a3a78f3f48', 'purse', 0, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-b946-7594-933a-e9c6a93c52c5', 'purse', 0, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-b943-7588-a948-ba651f50a12c', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-b958-72ad-a85e-4c46a7f3d823', 'purse', 0, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-b943-7588-a948-ba651f50a12c', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bf22-7118-b846-7c974311b626', 'purse', 0, 0, 2, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bb61-75d8-9cc2-9dd0ee96b59c', 'purse', 6, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb5d-72bf-858a-a4b5dae04dac', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bf33-712e-b646-5c35950b1bd3', 'purse', 0, 0, 2, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bb70-73d7-ad50-a606fc235030', 'purse', 6, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb5d-72bf-858a-a4b5dae04dac', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c49b-73f1-84ad-779d801a00e2', 'purse', 24, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c499-7481-814b-a6a41644b80b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c8a7-70ba-b766-2f53c8cb0d76', 'purse', 144, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8a5-75a9-9935-691e32f511c5', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c4aa-715d-b8a7-2271fe0819c7', 'purse', 24, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c499-7481-814b-a6a41644b80b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c4b9-70ef-a741-55dd460545b7', 'purse', 24, 0, 1, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c499-7481-814b-a6a41644b80b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c4ca-72ec-9713-cdf64fd5dab7', 'purse', 24, 0, 1, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c499-7481-814b-a6a41644b80b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c4f7-7758-8ad1-b12080afea23', 'purse', 0, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c505-704a-abb6-475619916cf2', 'purse', 0, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c70f-7182-85e9-29ceda7a30ce', 'purse', 6, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c70c-7186-bf99-0a02eb3dffba', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c71e-7065-bc87-9b6e56530ab3', 'purse', 6, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c70c-7186-bf99-0a02eb3dffba', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bb91-77c0-8e03-a67deaf42b4d', 'purse', 0, 0, 5, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bba1-71cf-acff-01cca2f43794', 'purse', 0, 0, 5, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', 'purse', 0, 0, 5, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 'pot', 0, 0, 4, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bea4-74d2-92b8-7d28b87591a7', 'purse', 39, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bea1-7073-ae98-a37cc3aa8c75', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-beb7-7525-8d42-5201e4164cc3', 'purse', 39, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bea1-7073-ae98-a37cc3aa8c75', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-bec7-74d7-9686-9e99c66a6433', 'purse', 39, 0, 1, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bea1-7073-ae98-a37cc3aa8c75', false);
INSERT INTO ledger.accounts VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'wallet', 4256, 621, 32, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'wallet', 4367, 666, 46, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'wallet', 4322, 744, 46, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', 'wallet', 4700, 324, 7, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c740-72ff-b19d-807f92205bd4', 'purse', 0, 0, 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c73d-71a9-8307-05e332fac55c', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c74e-7720-8c46-4cb1a3362927', 'purse', 0, 0, 7, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c75f-72e5-beaa-1f8eabc23a01', 'purse', 0, 0, 7, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c73d-71a9-8307-05e332fac55c', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c8b6-7092-9549-53add3a6dbea', 'purse', 126, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c8a5-75a9-9935-691e32f511c5', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c8c7-73df-8ec6-c454a74ec4c5', 'purse', 126, 0, 2, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8a5-75a9-9935-691e32f511c5', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c8f7-71cb-a277-28c64ba4d46a', 'purse', 0, 0, 4, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8f4-712d-9b4d-5c599224513d', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c905-7594-b78c-e3de91edeb46', 'purse', 0, 0, 4, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c8f4-712d-9b4d-5c599224513d', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c914-72e1-af5d-3415c1a9388f', 'purse', 0, 0, 4, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8f4-712d-9b4d-5c599224513d', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', 'pot', 0, 0, 3, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c96a-75f5-bfd2-4935e1c30117', 'purse', 72, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c967-7511-891b-d0b4d90d87e3', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c980-7439-b6d4-23352582d764', 'purse', 72, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c967-7511-891b-d0b4d90d87e3', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c98c-707d-aade-0d1e83b81392', 'purse', 72, 0, 1, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c967-7511-891b-d0b4d90d87e3', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', 'purse', 0, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c9be-7150-a167-e364f84884fc', 'purse', 0, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', 'purse', 0, 0, 2, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c9d7-719a-8f91-a6a56035b12a', 'purse', 0, 0, 2, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 'pot', 0, 0, 1, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-cc3c-75ed-bbe6-7df5a31ab5d4', 'purse', 300, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-cc4c-73f7-8d52-b37dba37c82f', 'purse', 300, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-cc5b-756c-ada8-7ca5d435676a', 'purse', 300, 0, 1, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-cc69-7175-84d7-2028e6d4a500', 'purse', 300, 0, 1, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-cc92-77d4-a56b-d84722276c0c', 'purse', 0, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc90-7159-96fa-6e2fd6666416', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-cca1-72f9-8cf5-c157a06fbe63', 'purse', 0, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-cc90-7159-96fa-6e2fd6666416', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-ce5a-763a-9642-f8a1cd9ec786', 'purse', 6, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce57-774f-9c35-0c57329c623d', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-ce67-7538-9797-d07d0c295116', 'purse', 6, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-ce57-774f-9c35-0c57329c623d', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-ce8b-7479-80a5-670eba3bee09', 'purse', 0, 0, 2, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-ce9b-7665-a01b-8c311047d3b8', 'purse', 0, 0, 2, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d27d-7404-b265-8ca9ff366c48', 'purse', 6, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d27b-7789-adba-0474855d021e', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d28e-719c-ad0a-f7e6072fd36a', 'purse', 6, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d27b-7789-adba-0474855d021e', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', 'purse', 0, 0, 4, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d2c4-75e3-9d95-4a00b6144389', 'purse', 0, 0, 4, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d2d1-716c-b2c1-4e347a38808d', 'purse', 0, 0, 4, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 'pot', 0, 0, 3, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d4f0-72e8-bb9b-3153477fc42a', 'purse', 60, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d4ee-7398-84d6-503660e3d2b0', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d4fc-74dd-969e-3b497731001d', 'purse', 60, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d4ee-7398-84d6-503660e3d2b0', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d507-74a7-a0de-5356e1c276c6', 'purse', 60, 0, 1, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d4ee-7398-84d6-503660e3d2b0', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d522-7318-966d-04b6340a9c15', 'purse', 15, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d520-72ac-af18-55ee270c2399', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d52e-746e-acec-4c949b52d150', 'purse', 15, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d520-72ac-af18-55ee270c2399', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d53a-7561-a0c2-3cd330e1d27a', 'purse', 6, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d538-733e-92b2-d888b1cb6116', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-d546-7050-b00f-aab377ed6d6d', 'purse', 6, 0, 1, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d538-733e-92b2-d888b1cb6116', false);
INSERT INTO ledger.accounts VALUES ('01a2cc94-e13a-7785-9f7a-792fc5a012bd', 'purse', 60, 0, 1, 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, false);
INSERT INTO ledger.audit VALUES ('2026-12-31 14:51:24.608875+00', 0, '00000000-0000-0000-0000-000000000000', '{}', '{}', '2026-12-31 14:50:24.608875+00');
INSERT INTO ledger.horizon VALUES ('00000000-0000-0000-0000-000000000000');
INSERT INTO ledger.instructions VALUES ('grant:c4f378a9-f433-4a5c-b697-1ead386cff71', '\x373efb6f55dc02690cb77493dc6e049a', NULL);
INSERT INTO ledger.instructions VALUES ('grant:403083e4-d1d8-431c-823e-aa7acdcfa684', '\x99ecf5cb237e382a82546a8680be1494', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-b1c2-7621-b5e1-93c39a9f5267/hold', '\x8ec5dbf40e68eaec9bff30c04789282c', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-b33d-76de-8b08-b1f9176e6abf/hold', '\xc43f4050069b5ee64a0551a47fc99ffb', NULL);
INSERT INTO ledger.instructions VALUES ('grant:ef3417f8-47d5-4d88-98f9-97ca66012699', '\x27d2bada9ae94bded0bb26064cc2ac4e', NULL);
INSERT INTO ledger.instructions VALUES ('grant:9ded3b81-4665-4450-9818-18acec318e44', '\xfb053a2b842a4fe175328c90f1eaaac0', NULL);
INSERT INTO ledger.instructions VALUES ('grant:1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '\x79bd0a9af8f90cb06e760622885129d5', NULL);
INSERT INTO ledger.instructions VALUES ('grant:ede6a8dc-3285-480c-8aff-29cab0a46943', '\xe59871a2f1eea62d514930e9eb2b02a3', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-b946-7594-933a-e9c6a93c52c5', '\x544695ce487a5d708854badefc50235f', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-b958-72ad-a85e-4c46a7f3d823', '\x4be75957e8fed186d4b2572601175e2b', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c/51', '\x34cc9c662cd15146f24e6c9ace8e63f1', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bb61-75d8-9cc2-9dd0ee96b59c', '\x776357c3de6521a3f887257dd3611f8d', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bb70-73d7-ad50-a606fc235030', '\xde83b1a6e9b0141d0c040faf17198c32', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '\x7b6835f7ab5c145adfbd883f0825176a', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bba1-71cf-acff-01cca2f43794', '\x341a6d8756ee994afdb9735260ec06f5', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '\xa17e299d2a5522916f3fd226990a5f58', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772/19', '\x9c40af3261e7c18674b6aec387ba4e5c', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772/37', '\x919288d35c8276ea404f42a104bfacd8', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772/47', '\x35558efe21ad58602d0161ad87244132', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58', '\xd8e9db5a98d5722b13fc1cc281bbcc5c', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bea4-74d2-92b8-7d28b87591a7', '\xac05bb8362ce2a247634567e1edc0060', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-beb7-7525-8d42-5201e4164cc3', '\xd74ba84297816a21f9925fc6cca07775', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bec7-74d7-9686-9e99c66a6433', '\xee40f40a9ce407bce77c93bc26798b31', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bf02-72ea-91a2-43dfb9679b31', '\xe9c88bfb2c837f495ab47f73dc0e7760', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bf12-71b2-8484-a9a3a78f3f48', '\xfb56c6c75a10439895b178d08ec6ac42', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bf22-7118-b846-7c974311b626', '\x20d452753af8e22161a746ffd5834f9a', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-bf33-712e-b646-5c35950b1bd3', '\x81a0a1ce5abb70652bc5ce0bc5a34c80', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109', '\x8a9326d14804aa510614c36b0db136d0', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c49b-73f1-84ad-779d801a00e2', '\xf0d855737aba8e1c60ddc8a4144f23de', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c4aa-715d-b8a7-2271fe0819c7', '\x8668276d28c48213c99c4102877c1299', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c4b9-70ef-a741-55dd460545b7', '\x7cad4517ea8d70b8ddd2491424ec5915', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c4ca-72ec-9713-cdf64fd5dab7', '\x0f3a3eee46712a48e7b59b3069f5a3f3', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c4f7-7758-8ad1-b12080afea23', '\xdfbac6e7c5cd9758c5cb5f168cf4a4e6', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c505-704a-abb6-475619916cf2', '\xdf2fd27c0ba87e4677fe8ecb890de3fc', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee/50', '\x25b113e43d61af2ec85f23fe50df8d59', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c70f-7182-85e9-29ceda7a30ce', '\x222fde8c1905fab933d44ff65f9e06bf', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c71e-7065-bc87-9b6e56530ab3', '\xaf3d60854b09ffeb6fde87c770b95793', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c740-72ff-b19d-807f92205bd4', '\xd9e2f3a3e2d885473e721102fca3e220', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c74e-7720-8c46-4cb1a3362927', '\x0b0d6ba1473d423dfb39f93e1f8b7707', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '\x956a27d4de0e41862e26e64a17021b19', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c/8', '\x505145d57500cca41ffe46e9debb34b3', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c/11', '\x735e9370fc3480b5cf260ef92e6e1caa', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c/15', '\xa8381891fb4a9a6ab7cf7b4e7b9ffc13', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c/19', '\x56e00743f6650ff79bf1acda39699353', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c/23', '\xc2d621b46e13452cf4be391a2a660ad3', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c/27', '\x603f0333faef7f4f4ad61512dbaaea7e', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c8a7-70ba-b766-2f53c8cb0d76', '\x4dd792e0b8373102545d778add0be327', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c8b6-7092-9549-53add3a6dbea', '\x438561008b0927bb80b3a9fb08d833f5', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c8c7-73df-8ec6-c454a74ec4c5', '\x7e65a5789bf87b304c83cd16c3c0a315', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c8a5-75a9-9935-691e32f511c5/4', '\x63c1e4e0ca72eaa7cd9426c707bb9d60', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c8f7-71cb-a277-28c64ba4d46a', '\xc545e4824b4e1a65ffbeae456a77a06a', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c905-7594-b78c-e3de91edeb46', '\xa9faa59412fa0ac19ed048a2c9906756', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c914-72e1-af5d-3415c1a9388f', '\x5f5cce8a994333125682bee3f51aacac', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d/7', '\xe2ec69f21417e20953b8d6433e9889c0', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d/8', '\x4e7dfabe623a300eaf56f1d8d1cb1bf0', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d/9', '\x83c13227f50cece46a2c63d41bc4e90a', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c96a-75f5-bfd2-4935e1c30117', '\xa75be79a896197223f74d84192f62256', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c980-7439-b6d4-23352582d764', '\xd56ce18bff2cdbb0c5c3a40ac1637002', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c98c-707d-aade-0d1e83b81392', '\x4447662f915b61547d46037864b96297', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', '\xa1e9a3045aa2de7b9968984ae1de64de', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c9be-7150-a167-e364f84884fc', '\x7be99a62457b32da4e44d354c81c24b3', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '\xc0b02fe81abbdcd35b1c55180944ea29', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-c9d7-719a-8f91-a6a56035b12a', '\x894111335e0314c39009052b64249daa', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51', '\x3c63746101262c1f846d4c9a5fe68327', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-cc3c-75ed-bbe6-7df5a31ab5d4', '\x1ed3bafe1faec345d02ab5d6f641d8df', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-cc4c-73f7-8d52-b37dba37c82f', '\xf99ea306720e47d69cc11cd25f074b81', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-cc5b-756c-ada8-7ca5d435676a', '\x65ced80b4caed64e525816d03afd87b5', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-cc69-7175-84d7-2028e6d4a500', '\x82cd49efb653bfa50eb5487a756a86b4', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-cc92-77d4-a56b-d84722276c0c', '\x6623ce38b28c7f13db443f4295c14267', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-cca1-72f9-8cf5-c157a06fbe63', '\xd0cf9dce15d8726841bce4db0bdeb719', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416/51', '\x5aabd199042fc9e661dda7e0d6273761', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-ce5a-763a-9642-f8a1cd9ec786', '\x06eef1c7e31afca25f3c40f5b592de9f', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-ce67-7538-9797-d07d0c295116', '\xc259c2128c3eede5dda03e7945c32300', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-ce8b-7479-80a5-670eba3bee09', '\xfc2e13fa7a2fa21eff491a2f5eaef772', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-ce9b-7665-a01b-8c311047d3b8', '\x55feb5ac7d628a9ea482f02d47465331', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea/106', '\x93af1b08c363b64556e3bebec94f5f35', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d27d-7404-b265-8ca9ff366c48', '\xf1bbcfdd0be35054e87ac9c5891668e1', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d28e-719c-ad0a-f7e6072fd36a', '\x38fed6ef097496442c9470fb9b680f46', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', '\xde35e7360ae8e986407628cb1a68bf2b', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d2c4-75e3-9d95-4a00b6144389', '\x8f95fa2b1ae3dc8a72420093dc76fcce', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d2d1-716c-b2c1-4e347a38808d', '\x57a676159502a2d4bccb0b524e500ced', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07/22', '\x378778b5f2cbce8e4884d9f7bfda07a9', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07/40', '\xbdad7e3d32d1d4b7cd4f19292b753ea0', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58', '\x95c3d0419dca61eaf476217db7a3375b', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d4f0-72e8-bb9b-3153477fc42a', '\x3205a0cff97f76a7459319a966f156f2', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d4fc-74dd-969e-3b497731001d', '\x77245c95c21d2c3b323301370bed6b3c', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d507-74a7-a0de-5356e1c276c6', '\x2f5c1b1349d01228c734ad0f5422e9e2', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d522-7318-966d-04b6340a9c15', '\xba9d8852f749eb87a00552e83a58fcc3', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d52e-746e-acec-4c949b52d150', '\x86891d7a9e37ae697ce978304e91c0c6', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d53a-7561-a0c2-3cd330e1d27a', '\x420545274eb7ab0237b693dc6e2b85db', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2cc94-d546-7050-b00f-aab377ed6d6d', '\xa75acdcf277193e80e064590106677d1', NULL);
INSERT INTO ledger.instructions VALUES ('01a2cc94-e13a-7785-9f7a-792fc5a012bd/hold', '\x39ae4fb6b6c2c654f217de46d560a17f', NULL);
INSERT INTO ledger.migrations VALUES (2, 'upkeep', '2026-12-31 14:50:24.117736+00', true, '\xb90334fdf5c7bb7529bc2114eeeafc75928ac578da6174f6ae729ca72f434623733326d1cc08279ebde66038e9b69af6', 13933450);
INSERT INTO ledger.migrations VALUES (1, 'books', '2026-12-31 14:50:24.117736+00', true, '\x16a7a026c04b8b21b819eedc5d27da09b41f443b4dd350ede15346ed765395e06cac0d36e3714a416fedf2c2cfdcb418', 16358720);
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-31 14:50:26.460046+00', 5000, '00000000-0000-0000-0000-000000000000', 'c4f378a9-f433-4a5c-b697-1ead386cff71', NULL, 'c4f378a9-f433-4a5c-b697-1ead386cff71', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:c4f378a9-f433-4a5c-b697-1ead386cff71');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-31 14:50:26.539038+00', 5000, '00000000-0000-0000-0000-000000000000', '403083e4-d1d8-431c-823e-aa7acdcfa684', NULL, '403083e4-d1d8-431c-823e-aa7acdcfa684', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:403083e4-d1d8-431c-823e-aa7acdcfa684');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-31 14:50:26.633174+00', 10, 'c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b1c2-7621-b5e1-93c39a9f5267', 'c4f378a9-f433-4a5c-b697-1ead386cff71', NULL, '01a2cc94-b19d-71ea-b955-35cdc8e988e3', true, 'wallet', 'purse', 'buy_in', '', '01a2cc94-b1c2-7621-b5e1-93c39a9f5267/hold');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-31 14:50:27.010608+00', 10, '403083e4-d1d8-431c-823e-aa7acdcfa684', '01a2cc94-b33d-76de-8b08-b1f9176e6abf', '403083e4-d1d8-431c-823e-aa7acdcfa684', NULL, '01a2cc94-b19d-71ea-b955-35cdc8e988e3', true, 'wallet', 'purse', 'buy_in', '', '01a2cc94-b33d-76de-8b08-b1f9176e6abf/hold');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-31 14:50:28.439232+00', 5000, '00000000-0000-0000-0000-000000000000', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:ef3417f8-47d5-4d88-98f9-97ca66012699');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-31 14:50:28.47735+00', 5000, '00000000-0000-0000-0000-000000000000', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:9ded3b81-4665-4450-9818-18acec318e44');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-31 14:50:28.509769+00', 5000, '00000000-0000-0000-0000-000000000000', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:1f0d7fec-ee75-4696-af0a-4e2b0bf1351b');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-31 14:50:28.541122+00', 5000, '00000000-0000-0000-0000-000000000000', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:ede6a8dc-3285-480c-8aff-29cab0a46943');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-31 14:50:28.558706+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-b946-7594-933a-e9c6a93c52c5', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-b943-7588-a948-ba651f50a12c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-b946-7594-933a-e9c6a93c52c5');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-31 14:50:28.575378+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-b958-72ad-a85e-4c46a7f3d823', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-b943-7588-a948-ba651f50a12c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-b958-72ad-a85e-4c46a7f3d823');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-31 14:50:29.059758+00', 3, '01a2cc94-b958-72ad-a85e-4c46a7f3d823', '01a2cc94-b946-7594-933a-e9c6a93c52c5', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-b943-7588-a948-ba651f50a12c', false, 'purse', 'purse', 'stake', '', '01a2cc94-b943-7588-a948-ba651f50a12c/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-31 14:50:29.059758+00', 3, '01a2cc94-b958-72ad-a85e-4c46a7f3d823', '01a2cc94-b946-7594-933a-e9c6a93c52c5', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-b943-7588-a948-ba651f50a12c', false, 'purse', 'purse', 'lurch', '', '01a2cc94-b943-7588-a948-ba651f50a12c/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-31 14:50:29.059758+00', 12, '01a2cc94-b946-7594-933a-e9c6a93c52c5', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-b943-7588-a948-ba651f50a12c', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-b943-7588-a948-ba651f50a12c/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-31 14:50:29.096572+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb61-75d8-9cc2-9dd0ee96b59c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bb5d-72bf-858a-a4b5dae04dac', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bb61-75d8-9cc2-9dd0ee96b59c');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-31 14:50:29.11078+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb70-73d7-ad50-a606fc235030', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bb5d-72bf-858a-a4b5dae04dac', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bb70-73d7-ad50-a606fc235030');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (16, '2026-12-31 14:50:29.144722+00', 39, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bb91-77c0-8e03-a67deaf42b4d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (17, '2026-12-31 14:50:29.160976+00', 39, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bba1-71cf-acff-01cca2f43794', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bba1-71cf-acff-01cca2f43794');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (18, '2026-12-31 14:50:29.177548+00', 39, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bbb2-719c-8d19-a9e23c9da5a5');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (19, '2026-12-31 14:50:29.382436+00', 3, '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (20, '2026-12-31 14:50:29.382436+00', 3, '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (21, '2026-12-31 14:50:29.382436+00', 3, '01a2cc94-bba1-71cf-acff-01cca2f43794', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (22, '2026-12-31 14:50:29.382436+00', 1, '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '01a2cc94-bba1-71cf-acff-01cca2f43794', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'purse', 'card_sale', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (23, '2026-12-31 14:50:29.382436+00', 9, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '01a2cc94-bba1-71cf-acff-01cca2f43794', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'pot', 'purse', 'pot', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (24, '2026-12-31 14:50:29.619333+00', 3, '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/37');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (25, '2026-12-31 14:50:29.619333+00', 3, '01a2cc94-bba1-71cf-acff-01cca2f43794', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/37');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (26, '2026-12-31 14:50:29.619333+00', 3, '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/37');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (27, '2026-12-31 14:50:29.619333+00', 9, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'pot', 'purse', 'pot', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/37');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (28, '2026-12-31 14:50:29.74271+00', 3, '01a2cc94-bba1-71cf-acff-01cca2f43794', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/47');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (29, '2026-12-31 14:50:29.74271+00', 3, '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/47');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (30, '2026-12-31 14:50:29.74271+00', 3, '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/47');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (31, '2026-12-31 14:50:29.74271+00', 2, '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'purse', 'card_sale', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/47');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (32, '2026-12-31 14:50:29.74271+00', 9, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'pot', 'purse', 'pot', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/47');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (33, '2026-12-31 14:50:29.89565+00', 3, '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (34, '2026-12-31 14:50:29.89565+00', 3, '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (35, '2026-12-31 14:50:29.89565+00', 3, '01a2cc94-bba1-71cf-acff-01cca2f43794', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'purse', 'pot', 'ante', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (36, '2026-12-31 14:50:29.89565+00', 9, '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '01a2cc94-bba1-71cf-acff-01cca2f43794', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', false, 'pot', 'purse', 'pot', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (37, '2026-12-31 14:50:29.89565+00', 46, '01a2cc94-bba1-71cf-acff-01cca2f43794', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (38, '2026-12-31 14:50:29.89565+00', 34, '01a2cc94-bbb2-719c-8d19-a9e23c9da5a5', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (39, '2026-12-31 14:50:29.89565+00', 37, '01a2cc94-bb91-77c0-8e03-a67deaf42b4d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-bb8f-738d-9cc7-ffe4f3277772/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (40, '2026-12-31 14:50:29.932841+00', 39, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bea4-74d2-92b8-7d28b87591a7', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-bea1-7073-ae98-a37cc3aa8c75', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bea4-74d2-92b8-7d28b87591a7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (41, '2026-12-31 14:50:29.949922+00', 39, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-beb7-7525-8d42-5201e4164cc3', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-bea1-7073-ae98-a37cc3aa8c75', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-beb7-7525-8d42-5201e4164cc3');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (42, '2026-12-31 14:50:29.968104+00', 39, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bec7-74d7-9686-9e99c66a6433', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-bea1-7073-ae98-a37cc3aa8c75', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bec7-74d7-9686-9e99c66a6433');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (43, '2026-12-31 14:50:30.025358+00', 24, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-bf02-72ea-91a2-43dfb9679b31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bf02-72ea-91a2-43dfb9679b31');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (44, '2026-12-31 14:50:30.041354+00', 24, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-bf12-71b2-8484-a9a3a78f3f48', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bf12-71b2-8484-a9a3a78f3f48');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (45, '2026-12-31 14:50:30.059221+00', 24, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-bf22-7118-b846-7c974311b626', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bf22-7118-b846-7c974311b626');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (46, '2026-12-31 14:50:30.074973+00', 24, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-bf33-712e-b646-5c35950b1bd3', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-bf33-712e-b646-5c35950b1bd3');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (47, '2026-12-31 14:50:31.428369+00', 9, '01a2cc94-bf33-712e-b646-5c35950b1bd3', '01a2cc94-bf02-72ea-91a2-43dfb9679b31', 'ede6a8dc-3285-480c-8aff-29cab0a46943', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', false, 'purse', 'purse', 'game', '', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (48, '2026-12-31 14:50:31.428369+00', 9, '01a2cc94-bf22-7118-b846-7c974311b626', '01a2cc94-bf12-71b2-8484-a9a3a78f3f48', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', false, 'purse', 'purse', 'game', '', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (49, '2026-12-31 14:50:31.428369+00', 15, '01a2cc94-bf33-712e-b646-5c35950b1bd3', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (50, '2026-12-31 14:50:31.428369+00', 33, '01a2cc94-bf02-72ea-91a2-43dfb9679b31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (51, '2026-12-31 14:50:31.428369+00', 15, '01a2cc94-bf22-7118-b846-7c974311b626', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (52, '2026-12-31 14:50:31.428369+00', 33, '01a2cc94-bf12-71b2-8484-a9a3a78f3f48', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-beff-724d-9db8-29b0e4bbe4d9/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (53, '2026-12-31 14:50:31.458115+00', 24, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c49b-73f1-84ad-779d801a00e2', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c499-7481-814b-a6a41644b80b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c49b-73f1-84ad-779d801a00e2');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (54, '2026-12-31 14:50:31.472425+00', 24, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c4aa-715d-b8a7-2271fe0819c7', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c499-7481-814b-a6a41644b80b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c4aa-715d-b8a7-2271fe0819c7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (55, '2026-12-31 14:50:31.488674+00', 24, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c4b9-70ef-a741-55dd460545b7', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c499-7481-814b-a6a41644b80b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c4b9-70ef-a741-55dd460545b7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (56, '2026-12-31 14:50:31.507461+00', 24, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c4ca-72ec-9713-cdf64fd5dab7', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, '01a2cc94-c499-7481-814b-a6a41644b80b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c4ca-72ec-9713-cdf64fd5dab7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (57, '2026-12-31 14:50:31.549717+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c4f7-7758-8ad1-b12080afea23', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c4f7-7758-8ad1-b12080afea23');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (58, '2026-12-31 14:50:31.564014+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c505-704a-abb6-475619916cf2', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c505-704a-abb6-475619916cf2');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (59, '2026-12-31 14:50:32.058016+00', 3, '01a2cc94-c4f7-7758-8ad1-b12080afea23', '01a2cc94-c505-704a-abb6-475619916cf2', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', false, 'purse', 'purse', 'stake', '', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee/50');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (60, '2026-12-31 14:50:32.058016+00', 9, '01a2cc94-c505-704a-abb6-475619916cf2', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee/50');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (61, '2026-12-31 14:50:32.058016+00', 3, '01a2cc94-c4f7-7758-8ad1-b12080afea23', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee/50');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (62, '2026-12-31 14:50:32.086532+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c70f-7182-85e9-29ceda7a30ce', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c70c-7186-bf99-0a02eb3dffba', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c70f-7182-85e9-29ceda7a30ce');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (63, '2026-12-31 14:50:32.100509+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c71e-7065-bc87-9b6e56530ab3', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c70c-7186-bf99-0a02eb3dffba', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c71e-7065-bc87-9b6e56530ab3');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (64, '2026-12-31 14:50:32.134903+00', 132, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c740-72ff-b19d-807f92205bd4', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c73d-71a9-8307-05e332fac55c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c740-72ff-b19d-807f92205bd4');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (65, '2026-12-31 14:50:32.151425+00', 132, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c74e-7720-8c46-4cb1a3362927', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c73d-71a9-8307-05e332fac55c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c74e-7720-8c46-4cb1a3362927');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (66, '2026-12-31 14:50:32.168532+00', 132, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c73d-71a9-8307-05e332fac55c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c75f-72e5-beaa-1f8eabc23a01');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (67, '2026-12-31 14:50:32.223426+00', 3, '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '01a2cc94-c74e-7720-8c46-4cb1a3362927', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'overdrawn', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (68, '2026-12-31 14:50:32.223426+00', 3, '01a2cc94-c74e-7720-8c46-4cb1a3362927', '01a2cc94-c740-72ff-b19d-807f92205bd4', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'stake', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (69, '2026-12-31 14:50:32.263268+00', 3, '01a2cc94-c740-72ff-b19d-807f92205bd4', '01a2cc94-c74e-7720-8c46-4cb1a3362927', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'overdrawn', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/11');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (70, '2026-12-31 14:50:32.263268+00', 3, '01a2cc94-c74e-7720-8c46-4cb1a3362927', '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '9ded3b81-4665-4450-9818-18acec318e44', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'stake', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/11');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (71, '2026-12-31 14:50:32.308624+00', 3, '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '01a2cc94-c74e-7720-8c46-4cb1a3362927', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'overdrawn', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/15');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (72, '2026-12-31 14:50:32.353567+00', 3, '01a2cc94-c740-72ff-b19d-807f92205bd4', '01a2cc94-c74e-7720-8c46-4cb1a3362927', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'overdrawn', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (73, '2026-12-31 14:50:32.353567+00', 3, '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '01a2cc94-c74e-7720-8c46-4cb1a3362927', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'stake', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (74, '2026-12-31 14:50:32.414084+00', 3, '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '01a2cc94-c74e-7720-8c46-4cb1a3362927', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'overdrawn', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/23');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (75, '2026-12-31 14:50:32.414084+00', 3, '01a2cc94-c74e-7720-8c46-4cb1a3362927', '01a2cc94-c740-72ff-b19d-807f92205bd4', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'stake', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/23');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (76, '2026-12-31 14:50:32.414084+00', 3, '01a2cc94-c74e-7720-8c46-4cb1a3362927', '01a2cc94-c740-72ff-b19d-807f92205bd4', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'vingt_un', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/23');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (77, '2026-12-31 14:50:32.465338+00', 3, '01a2cc94-c740-72ff-b19d-807f92205bd4', '01a2cc94-c74e-7720-8c46-4cb1a3362927', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'overdrawn', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (78, '2026-12-31 14:50:32.465338+00', 3, '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '01a2cc94-c74e-7720-8c46-4cb1a3362927', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', false, 'purse', 'purse', 'stake', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (79, '2026-12-31 14:50:32.465338+00', 144, '01a2cc94-c74e-7720-8c46-4cb1a3362927', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c73d-71a9-8307-05e332fac55c', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (80, '2026-12-31 14:50:32.465338+00', 120, '01a2cc94-c75f-72e5-beaa-1f8eabc23a01', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c73d-71a9-8307-05e332fac55c', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (81, '2026-12-31 14:50:32.465338+00', 132, '01a2cc94-c740-72ff-b19d-807f92205bd4', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c73d-71a9-8307-05e332fac55c', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c73d-71a9-8307-05e332fac55c/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (82, '2026-12-31 14:50:32.49354+00', 132, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8a7-70ba-b766-2f53c8cb0d76', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c8a5-75a9-9935-691e32f511c5', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c8a7-70ba-b766-2f53c8cb0d76');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (83, '2026-12-31 14:50:32.51025+00', 132, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c8b6-7092-9549-53add3a6dbea', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c8a5-75a9-9935-691e32f511c5', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c8b6-7092-9549-53add3a6dbea');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (84, '2026-12-31 14:50:32.525707+00', 132, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8c7-73df-8ec6-c454a74ec4c5', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c8a5-75a9-9935-691e32f511c5', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c8c7-73df-8ec6-c454a74ec4c5');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (85, '2026-12-31 14:50:32.535192+00', 6, '01a2cc94-c8b6-7092-9549-53add3a6dbea', '01a2cc94-c8a7-70ba-b766-2f53c8cb0d76', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8a5-75a9-9935-691e32f511c5', false, 'purse', 'purse', 'natural', '', '01a2cc94-c8a5-75a9-9935-691e32f511c5/4');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (86, '2026-12-31 14:50:32.535192+00', 6, '01a2cc94-c8c7-73df-8ec6-c454a74ec4c5', '01a2cc94-c8a7-70ba-b766-2f53c8cb0d76', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8a5-75a9-9935-691e32f511c5', false, 'purse', 'purse', 'natural', '', '01a2cc94-c8a5-75a9-9935-691e32f511c5/4');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (87, '2026-12-31 14:50:32.573584+00', 72, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c8f7-71cb-a277-28c64ba4d46a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (88, '2026-12-31 14:50:32.588109+00', 72, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c905-7594-b78c-e3de91edeb46', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c905-7594-b78c-e3de91edeb46');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (89, '2026-12-31 14:50:32.602828+00', 72, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c914-72e1-af5d-3415c1a9388f', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c914-72e1-af5d-3415c1a9388f');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (90, '2026-12-31 14:50:32.635008+00', 3, '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', '01a2cc94-c8f4-712d-9b4d-5c599224513d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (91, '2026-12-31 14:50:32.635008+00', 3, '01a2cc94-c905-7594-b78c-e3de91edeb46', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (92, '2026-12-31 14:50:32.635008+00', 3, '01a2cc94-c914-72e1-af5d-3415c1a9388f', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (93, '2026-12-31 14:50:32.635008+00', 9, '01a2cc94-c8f4-712d-9b4d-5c599224513d', '01a2cc94-c905-7594-b78c-e3de91edeb46', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'pot', 'purse', 'pool', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (94, '2026-12-31 14:50:32.635008+00', 3, '01a2cc94-c914-72e1-af5d-3415c1a9388f', '01a2cc94-c905-7594-b78c-e3de91edeb46', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'purse', 'forfeit', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (95, '2026-12-31 14:50:32.64723+00', 3, '01a2cc94-c905-7594-b78c-e3de91edeb46', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (96, '2026-12-31 14:50:32.64723+00', 3, '01a2cc94-c914-72e1-af5d-3415c1a9388f', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (97, '2026-12-31 14:50:32.64723+00', 3, '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', '01a2cc94-c8f4-712d-9b4d-5c599224513d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (98, '2026-12-31 14:50:32.64723+00', 9, '01a2cc94-c8f4-712d-9b4d-5c599224513d', '01a2cc94-c914-72e1-af5d-3415c1a9388f', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'pot', 'purse', 'pool', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (99, '2026-12-31 14:50:32.64723+00', 3, '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', '01a2cc94-c914-72e1-af5d-3415c1a9388f', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'purse', 'forfeit', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (100, '2026-12-31 14:50:32.662126+00', 3, '01a2cc94-c914-72e1-af5d-3415c1a9388f', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (101, '2026-12-31 14:50:32.662126+00', 3, '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', '01a2cc94-c8f4-712d-9b4d-5c599224513d', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (102, '2026-12-31 14:50:32.662126+00', 3, '01a2cc94-c905-7594-b78c-e3de91edeb46', '01a2cc94-c8f4-712d-9b4d-5c599224513d', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'pot', 'ante', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (103, '2026-12-31 14:50:32.662126+00', 9, '01a2cc94-c8f4-712d-9b4d-5c599224513d', '01a2cc94-c914-72e1-af5d-3415c1a9388f', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'pot', 'purse', 'pool', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (104, '2026-12-31 14:50:32.662126+00', 3, '01a2cc94-c905-7594-b78c-e3de91edeb46', '01a2cc94-c914-72e1-af5d-3415c1a9388f', '9ded3b81-4665-4450-9818-18acec318e44', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'purse', 'forfeit', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (105, '2026-12-31 14:50:32.662126+00', 3, '01a2cc94-c905-7594-b78c-e3de91edeb46', '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8f4-712d-9b4d-5c599224513d', false, 'purse', 'purse', 'forfeit', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (106, '2026-12-31 14:50:32.662126+00', 63, '01a2cc94-c8f7-71cb-a277-28c64ba4d46a', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c8f4-712d-9b4d-5c599224513d', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (107, '2026-12-31 14:50:32.662126+00', 69, '01a2cc94-c905-7594-b78c-e3de91edeb46', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c8f4-712d-9b4d-5c599224513d', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (108, '2026-12-31 14:50:32.662126+00', 84, '01a2cc94-c914-72e1-af5d-3415c1a9388f', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c8f4-712d-9b4d-5c599224513d', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c8f4-712d-9b4d-5c599224513d/9');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (109, '2026-12-31 14:50:32.69655+00', 72, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c96a-75f5-bfd2-4935e1c30117', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c967-7511-891b-d0b4d90d87e3', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c96a-75f5-bfd2-4935e1c30117');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (110, '2026-12-31 14:50:32.709674+00', 72, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c980-7439-b6d4-23352582d764', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c967-7511-891b-d0b4d90d87e3', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c980-7439-b6d4-23352582d764');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (111, '2026-12-31 14:50:32.722248+00', 72, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c98c-707d-aade-0d1e83b81392', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c967-7511-891b-d0b4d90d87e3', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c98c-707d-aade-0d1e83b81392');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (112, '2026-12-31 14:50:32.759164+00', 300, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c9b0-72a7-b832-b5b2a0b5336c');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (113, '2026-12-31 14:50:32.77245+00', 300, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c9be-7150-a167-e364f84884fc', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c9be-7150-a167-e364f84884fc');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (114, '2026-12-31 14:50:32.784862+00', 300, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c9cb-70f6-9b58-c7ea05154b8d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (115, '2026-12-31 14:50:32.798485+00', 300, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c9d7-719a-8f91-a6a56035b12a', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-c9d7-719a-8f91-a6a56035b12a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (116, '2026-12-31 14:50:33.382428+00', 3, '01a2cc94-c9d7-719a-8f91-a6a56035b12a', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'pot', 'ante', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (117, '2026-12-31 14:50:33.382428+00', 3, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'pot', 'ante', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (118, '2026-12-31 14:50:33.382428+00', 3, '01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'pot', 'ante', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (119, '2026-12-31 14:50:33.382428+00', 3, '01a2cc94-c9be-7150-a167-e364f84884fc', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'pot', 'ante', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (120, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9be-7150-a167-e364f84884fc', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'purse', 'sans_prendre', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (121, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9d7-719a-8f91-a6a56035b12a', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'purse', 'sans_prendre', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (122, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'purse', 'sans_prendre', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (123, '2026-12-31 14:50:33.382428+00', 24, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9be-7150-a167-e364f84884fc', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'purse', 'vole', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (124, '2026-12-31 14:50:33.382428+00', 24, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9d7-719a-8f91-a6a56035b12a', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'purse', 'vole', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (125, '2026-12-31 14:50:33.382428+00', 24, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'purse', 'vole', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (126, '2026-12-31 14:50:33.382428+00', 12, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'purse', 'pot', 'beast', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (127, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '01a2cc94-c9d7-719a-8f91-a6a56035b12a', NULL, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (128, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (129, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (130, '2026-12-31 14:50:33.382428+00', 6, '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '01a2cc94-c9be-7150-a167-e364f84884fc', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (131, '2026-12-31 14:50:33.382428+00', 333, '01a2cc94-c9be-7150-a167-e364f84884fc', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (132, '2026-12-31 14:50:33.382428+00', 333, '01a2cc94-c9d7-719a-8f91-a6a56035b12a', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (133, '2026-12-31 14:50:33.382428+00', 201, '01a2cc94-c9cb-70f6-9b58-c7ea05154b8d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (134, '2026-12-31 14:50:33.382428+00', 333, '01a2cc94-c9b0-72a7-b832-b5b2a0b5336c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-c9ad-77f3-901b-5217e7ec84a1/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (135, '2026-12-31 14:50:33.410952+00', 300, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc3c-75ed-bbe6-7df5a31ab5d4', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-cc3c-75ed-bbe6-7df5a31ab5d4');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (136, '2026-12-31 14:50:33.428018+00', 300, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-cc4c-73f7-8d52-b37dba37c82f', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-cc4c-73f7-8d52-b37dba37c82f');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (137, '2026-12-31 14:50:33.442429+00', 300, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-cc5b-756c-ada8-7ca5d435676a', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-cc5b-756c-ada8-7ca5d435676a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (138, '2026-12-31 14:50:33.456107+00', 300, 'ede6a8dc-3285-480c-8aff-29cab0a46943', '01a2cc94-cc69-7175-84d7-2028e6d4a500', 'ede6a8dc-3285-480c-8aff-29cab0a46943', NULL, '01a2cc94-cc38-7098-84f3-76f2bf86fd3b', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-cc69-7175-84d7-2028e6d4a500');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (139, '2026-12-31 14:50:33.496853+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc92-77d4-a56b-d84722276c0c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-cc90-7159-96fa-6e2fd6666416', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-cc92-77d4-a56b-d84722276c0c');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (140, '2026-12-31 14:50:33.511777+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-cca1-72f9-8cf5-c157a06fbe63', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-cc90-7159-96fa-6e2fd6666416', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-cca1-72f9-8cf5-c157a06fbe63');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (141, '2026-12-31 14:50:33.928839+00', 3, '01a2cc94-cca1-72f9-8cf5-c157a06fbe63', '01a2cc94-cc92-77d4-a56b-d84722276c0c', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc90-7159-96fa-6e2fd6666416', false, 'purse', 'purse', 'stake', '', '01a2cc94-cc90-7159-96fa-6e2fd6666416/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (142, '2026-12-31 14:50:33.928839+00', 3, '01a2cc94-cca1-72f9-8cf5-c157a06fbe63', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-cc90-7159-96fa-6e2fd6666416', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-cc90-7159-96fa-6e2fd6666416/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (143, '2026-12-31 14:50:33.928839+00', 9, '01a2cc94-cc92-77d4-a56b-d84722276c0c', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-cc90-7159-96fa-6e2fd6666416', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-cc90-7159-96fa-6e2fd6666416/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (144, '2026-12-31 14:50:33.952091+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce5a-763a-9642-f8a1cd9ec786', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-ce57-774f-9c35-0c57329c623d', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-ce5a-763a-9642-f8a1cd9ec786');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (145, '2026-12-31 14:50:33.96479+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-ce67-7538-9797-d07d0c295116', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-ce57-774f-9c35-0c57329c623d', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-ce67-7538-9797-d07d0c295116');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (146, '2026-12-31 14:50:34.001905+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce8b-7479-80a5-670eba3bee09', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-ce8b-7479-80a5-670eba3bee09');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (147, '2026-12-31 14:50:34.017304+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-ce9b-7665-a01b-8c311047d3b8', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-ce9b-7665-a01b-8c311047d3b8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (148, '2026-12-31 14:50:34.982013+00', 3, '01a2cc94-ce9b-7665-a01b-8c311047d3b8', '01a2cc94-ce8b-7479-80a5-670eba3bee09', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', false, 'purse', 'purse', 'stake', '', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea/106');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (149, '2026-12-31 14:50:34.982013+00', 3, '01a2cc94-ce9b-7665-a01b-8c311047d3b8', '01a2cc94-ce8b-7479-80a5-670eba3bee09', '9ded3b81-4665-4450-9818-18acec318e44', 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', false, 'purse', 'purse', 'lurch', '', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea/106');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (150, '2026-12-31 14:50:34.982013+00', 12, '01a2cc94-ce8b-7479-80a5-670eba3bee09', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-ce89-7078-bf13-7cde5e85c3ea/106');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (151, '2026-12-31 14:50:35.014945+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d27d-7404-b265-8ca9ff366c48', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d27b-7789-adba-0474855d021e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d27d-7404-b265-8ca9ff366c48');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (152, '2026-12-31 14:50:35.031217+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d28e-719c-ad0a-f7e6072fd36a', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d27b-7789-adba-0474855d021e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d28e-719c-ad0a-f7e6072fd36a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (153, '2026-12-31 14:50:35.067709+00', 60, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d2b5-71cd-97e3-99fe1e9944d8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (154, '2026-12-31 14:50:35.08231+00', 60, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d2c4-75e3-9d95-4a00b6144389', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d2c4-75e3-9d95-4a00b6144389');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (155, '2026-12-31 14:50:35.0978+00', 60, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d2d1-716c-b2c1-4e347a38808d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d2d1-716c-b2c1-4e347a38808d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (156, '2026-12-31 14:50:35.300354+00', 15, '01a2cc94-d2d1-716c-b2c1-4e347a38808d', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'purse', 'pot', 'ante', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/22');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (157, '2026-12-31 14:50:35.300354+00', 12, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'trick', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/22');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (158, '2026-12-31 14:50:35.300354+00', 3, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2d1-716c-b2c1-4e347a38808d', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'trick', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/22');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (159, '2026-12-31 14:50:35.300354+00', 15, '01a2cc94-d2c4-75e3-9d95-4a00b6144389', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'purse', 'pot', 'loo', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/22');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (160, '2026-12-31 14:50:35.463389+00', 15, '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'purse', 'pot', 'ante', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/40');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (161, '2026-12-31 14:50:35.463389+00', 6, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2c4-75e3-9d95-4a00b6144389', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'trick', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/40');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (162, '2026-12-31 14:50:35.463389+00', 24, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'trick', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/40');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (163, '2026-12-31 14:50:35.463389+00', 15, '01a2cc94-d2d1-716c-b2c1-4e347a38808d', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'purse', 'pot', 'loo', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/40');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (164, '2026-12-31 14:50:35.617261+00', 15, '01a2cc94-d2c4-75e3-9d95-4a00b6144389', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'purse', 'pot', 'ante', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (165, '2026-12-31 14:50:35.617261+00', 18, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2d1-716c-b2c1-4e347a38808d', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'trick', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (166, '2026-12-31 14:50:35.617261+00', 12, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2c4-75e3-9d95-4a00b6144389', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'trick', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (167, '2026-12-31 14:50:35.617261+00', 15, '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'purse', 'pot', 'loo', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (168, '2026-12-31 14:50:35.617261+00', 5, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2d1-716c-b2c1-4e347a38808d', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (169, '2026-12-31 14:50:35.617261+00', 5, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (170, '2026-12-31 14:50:35.617261+00', 5, '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '01a2cc94-d2c4-75e3-9d95-4a00b6144389', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', false, 'pot', 'purse', 'pool_share', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (171, '2026-12-31 14:50:35.617261+00', 56, '01a2cc94-d2d1-716c-b2c1-4e347a38808d', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (172, '2026-12-31 14:50:35.617261+00', 71, '01a2cc94-d2b5-71cd-97e3-99fe1e9944d8', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (173, '2026-12-31 14:50:35.617261+00', 53, '01a2cc94-d2c4-75e3-9d95-4a00b6144389', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2cc94-d2b2-7658-b8b7-09a59e90ce07/58');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (174, '2026-12-31 14:50:35.638235+00', 60, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d4f0-72e8-bb9b-3153477fc42a', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d4ee-7398-84d6-503660e3d2b0', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d4f0-72e8-bb9b-3153477fc42a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (175, '2026-12-31 14:50:35.649299+00', 60, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d4fc-74dd-969e-3b497731001d', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d4ee-7398-84d6-503660e3d2b0', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d4fc-74dd-969e-3b497731001d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (176, '2026-12-31 14:50:35.660027+00', 60, '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', '01a2cc94-d507-74a7-a0de-5356e1c276c6', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', NULL, '01a2cc94-d4ee-7398-84d6-503660e3d2b0', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d507-74a7-a0de-5356e1c276c6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (177, '2026-12-31 14:50:35.687945+00', 15, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d522-7318-966d-04b6340a9c15', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d520-72ac-af18-55ee270c2399', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d522-7318-966d-04b6340a9c15');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (178, '2026-12-31 14:50:35.699287+00', 15, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d52e-746e-acec-4c949b52d150', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d520-72ac-af18-55ee270c2399', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d52e-746e-acec-4c949b52d150');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (179, '2026-12-31 14:50:35.711659+00', 6, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-d53a-7561-a0c2-3cd330e1d27a', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, '01a2cc94-d538-733e-92b2-d888b1cb6116', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d53a-7561-a0c2-3cd330e1d27a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (180, '2026-12-31 14:50:35.72331+00', 6, '9ded3b81-4665-4450-9818-18acec318e44', '01a2cc94-d546-7050-b00f-aab377ed6d6d', '9ded3b81-4665-4450-9818-18acec318e44', NULL, '01a2cc94-d538-733e-92b2-d888b1cb6116', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2cc94-d546-7050-b00f-aab377ed6d6d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (181, '2026-12-31 14:50:38.7866+00', 60, 'ef3417f8-47d5-4d88-98f9-97ca66012699', '01a2cc94-e13a-7785-9f7a-792fc5a012bd', 'ef3417f8-47d5-4d88-98f9-97ca66012699', NULL, NULL, true, 'wallet', 'purse', 'buy_in', '', '01a2cc94-e13a-7785-9f7a-792fc5a012bd/hold');
INSERT INTO matchmaking.club_results VALUES ('01a2cc94-b190-7294-85c2-aa63eaa58bd5', '01a2cc94-b46b-74fa-84d7-8f609995d36f', '403083e4-d1d8-431c-823e-aa7acdcfa684', 'cassino', '2026-12-31 14:50:27.917+00', 2, true, 0);
INSERT INTO matchmaking.club_results VALUES ('01a2cc94-b190-7294-85c2-aa63eaa58bd5', '01a2cc94-b46b-74fa-84d7-8f609995d36f', 'c4f378a9-f433-4a5c-b697-1ead386cff71', 'cassino', '2026-12-31 14:50:27.917+00', 0, false, 0);
INSERT INTO matchmaking.club_rooms VALUES ('01a2cc94-b190-7294-85c2-aa63eaa58bd5', '01a2cc94-b46b-74fa-84d7-8f609995d36f', NULL, true, '2026-12-31 14:50:28.278977+00');
INSERT INTO matchmaking.clubs VALUES ('01a2cc94-b190-7294-85c2-aa63eaa58bd5', 'Sotherton', 'c4f378a9-f433-4a5c-b697-1ead386cff71', false, 'a3b24aded8043384663d6720', '2026-12-31 14:50:26.579091+00');
INSERT INTO matchmaking.entries VALUES ('01a2cc94-b19d-71ea-b955-35cdc8e988e3', '403083e4-d1d8-431c-823e-aa7acdcfa684', '{"player":"403083e4-d1d8-431c-823e-aa7acdcfa684","fee":{"held":"01a2cc94-b33d-76de-8b08-b1f9176e6abf"},"presence":"present","partner":null,"rating":1000,"entered_at":1798728627006,"drawn":{"entrant":"403083e4-d1d8-431c-823e-aa7acdcfa684","order":0,"round":1},"asked_in":0}', true, '01a2cc94-b33d-76de-8b08-b1f9176e6abf', true);
INSERT INTO matchmaking.entries VALUES ('01a2cc94-b19d-71ea-b955-35cdc8e988e3', 'c4f378a9-f433-4a5c-b697-1ead386cff71', '{"player":"c4f378a9-f433-4a5c-b697-1ead386cff71","fee":{"held":"01a2cc94-b1c2-7621-b5e1-93c39a9f5267"},"presence":"present","partner":null,"rating":1000,"entered_at":1798728626626,"drawn":{"entrant":"c4f378a9-f433-4a5c-b697-1ead386cff71","order":1,"round":1},"asked_in":0}', true, '01a2cc94-b1c2-7621-b5e1-93c39a9f5267', true);
INSERT INTO matchmaking.listed_players VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71');
INSERT INTO matchmaking.listed_players VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684');
INSERT INTO matchmaking.listed_players VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699');
INSERT INTO matchmaking.listed_players VALUES ('9ded3b81-4665-4450-9818-18acec318e44');
INSERT INTO matchmaking.listed_players VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b');
INSERT INTO matchmaking.listed_players VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943');
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'speculation', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'speculation', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'speculation', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'whist', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'whist', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ede6a8dc-3285-480c-8aff-29cab0a46943', 'whist', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'whist', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'cribbage', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'cribbage', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'commerce', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'vingt-un', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'commerce', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'vingt-un', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'commerce', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'vingt-un', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'quadrille', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'quadrille', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ede6a8dc-3285-480c-8aff-29cab0a46943', 'quadrille', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'quadrille', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'modern-casino', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'modern-casino', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'piquet', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'piquet', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'loo', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', '9ded3b81-4665-4450-9818-18acec318e44', 'loo', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.meetings VALUES ('2026-12-31', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'loo', '00000000-0000-0000-0000-000000000000', 1);
INSERT INTO matchmaking.members VALUES ('01a2cc94-b190-7294-85c2-aa63eaa58bd5', 'c4f378a9-f433-4a5c-b697-1ead386cff71', 'organiser', '2026-12-31 14:50:26.579091+00');
INSERT INTO matchmaking.members VALUES ('01a2cc94-b190-7294-85c2-aa63eaa58bd5', '403083e4-d1d8-431c-823e-aa7acdcfa684', 'member', '2026-12-31 14:50:27.000918+00');
INSERT INTO matchmaking.migrations VALUES (2, 'opponents', '2026-12-31 14:50:24.241924+00', true, '\x26e3543059aebfba66bdf142e3604f41b33674ef2e10a5f76a948c24e9b799f2073a4a959fd2a7a8b7cace266d0d3760', 5325528);
INSERT INTO matchmaking.migrations VALUES (3, 'kinds', '2026-12-31 14:50:24.241924+00', true, '\xde598e7148c7e381378b586f1fc50b4b2a41c949ce70166a083a738b5072951f8ab00b43127dfc2d727c029aef20a39f', 784157);
INSERT INTO matchmaking.migrations VALUES (4, 'avoided', '2026-12-31 14:50:24.241924+00', true, '\x316de5a7f55783b4e4d43d84236b7bfebf3174351371c39ba0d6016f3d8da9aa8fe8b9b4a3c3a782dc196fd7aa1b570b', 818092);
INSERT INTO matchmaking.migrations VALUES (5, 'tournaments_and_clubs', '2026-12-31 14:50:24.241924+00', true, '\xb8863b880be3a2e7541849d58e757e426025d8290e495d4f01a2a3b2a5c64af9fa304e5932ed7003653e598e343d21c8', 40037421);
INSERT INTO matchmaking.migrations VALUES (1, 'tickets', '2026-12-31 14:50:24.241924+00', true, '\x05048c84e199e3f29ad77790ddc89468970e83609a4f58df2edf5415081a29680f393db6a09e6c7f6624bba82eea0883', 16588600);
INSERT INTO matchmaking.people VALUES ('c4f378a9-f433-4a5c-b697-1ead386cff71', 'Maria', 'account', false, false);
INSERT INTO matchmaking.people VALUES ('403083e4-d1d8-431c-823e-aa7acdcfa684', 'Julia', 'account', false, false);
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-b943-7588-a948-ba651f50a12c', '2026-12-31 14:50:29.286676+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-bb8f-738d-9cc7-ffe4f3277772', '2026-12-31 14:50:30.312876+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-beff-724d-9db8-29b0e4bbe4d9', '2026-12-31 14:50:31.8431+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-c4f5-73fd-bd5f-e976f0e0b4ee', '2026-12-31 14:50:32.362385+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-c73d-71a9-8307-05e332fac55c', '2026-12-31 14:50:32.886622+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-c8f4-712d-9b4d-5c599224513d', '2026-12-31 14:50:32.886622+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-c9ad-77f3-901b-5217e7ec84a1', '2026-12-31 14:50:33.404842+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-cc90-7159-96fa-6e2fd6666416', '2026-12-31 14:50:34.42067+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-ce89-7078-bf13-7cde5e85c3ea', '2026-12-31 14:50:35.441051+00');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2cc94-d2b2-7658-b8b7-09a59e90ce07', '2026-12-31 14:50:35.954827+00');
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'cassino', 25, 8.333333333333334, 1000, 1, 0, '{}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'cassino', 25, 8.333333333333334, 1000, 1, 1, '{}', false);
INSERT INTO matchmaking.ratings VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'speculation', 22.916666666666664, 8.20102431896606, 933, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'speculation', 27.083333333333336, 8.20102431896606, 1099, 1, 1, '{1f0d7fec-ee75-4696-af0a-4e2b0bf1351b}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'speculation', 25, 8.20102431896606, 1016, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'whist', 24.149482728200283, 8.282911033467325, 972, 1, 0, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'whist', 25.850517271799717, 8.282911033467325, 1040, 1, 1, '{ede6a8dc-3285-480c-8aff-29cab0a46943}', false);
INSERT INTO matchmaking.ratings VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', 'whist', 24.149482728200283, 8.282911033467325, 972, 1, 0, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'whist', 25.850517271799717, 8.282911033467325, 1040, 1, 1, '{ede6a8dc-3285-480c-8aff-29cab0a46943}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'cribbage', 27.083333333333332, 8.202091535428972, 1099, 1, 1, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'cribbage', 22.916666666666668, 8.202091535428972, 932, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'commerce', 27.083333333333336, 8.20102431896606, 1099, 1, 1, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'vingt-un', 22.916666666666664, 8.20102431896606, 933, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'commerce', 25, 8.20102431896606, 1016, 1, 0, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'vingt-un', 27.083333333333336, 8.20102431896606, 1099, 1, 1, '{1f0d7fec-ee75-4696-af0a-4e2b0bf1351b}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'commerce', 22.916666666666664, 8.20102431896606, 933, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'vingt-un', 25, 8.20102431896606, 1016, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'quadrille', 22.916666666666668, 8.199921217313857, 933, 1, 0, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'quadrille', 25.694444444444443, 8.199921217313857, 1044, 1, 1, '{ede6a8dc-3285-480c-8aff-29cab0a46943}', false);
INSERT INTO matchmaking.ratings VALUES ('ede6a8dc-3285-480c-8aff-29cab0a46943', 'quadrille', 25.694444444444443, 8.199921217313857, 1044, 1, 1, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'quadrille', 25.694444444444443, 8.199921217313857, 1044, 1, 1, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'modern-casino', 22.916666666666668, 8.202091535428972, 932, 1, 0, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'modern-casino', 27.083333333333332, 8.202091535428972, 1099, 1, 1, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'piquet', 22.916666666666668, 8.202091535428972, 932, 1, 0, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'piquet', 27.083333333333332, 8.202091535428972, 1099, 1, 1, '{9ded3b81-4665-4450-9818-18acec318e44}', false);
INSERT INTO matchmaking.ratings VALUES ('1f0d7fec-ee75-4696-af0a-4e2b0bf1351b', 'loo', 25, 8.20102431896606, 1016, 1, 0, '{ef3417f8-47d5-4d88-98f9-97ca66012699}', false);
INSERT INTO matchmaking.ratings VALUES ('9ded3b81-4665-4450-9818-18acec318e44', 'loo', 22.916666666666664, 8.20102431896606, 933, 1, 0, '{1f0d7fec-ee75-4696-af0a-4e2b0bf1351b}', false);
INSERT INTO matchmaking.ratings VALUES ('ef3417f8-47d5-4d88-98f9-97ca66012699', 'loo', 27.083333333333336, 8.20102431896606, 1099, 1, 1, '{1f0d7fec-ee75-4696-af0a-4e2b0bf1351b}', false);
INSERT INTO matchmaking.tickets VALUES ('01a2cc94-e138-7777-ba70-c206dab556a5', 'ef3417f8-47d5-4d88-98f9-97ca66012699', 'Fanny', false, 'commerce', 12, 1, '{"deals":12}', 60, NULL, NULL, 1916.6666666666665, '01a2cc94-e13a-7785-9f7a-792fc5a012bd', 'waiting', NULL, NULL, NULL, '2026-12-31 14:50:38.782137+00', '2026-12-31 14:50:38.77827+00', NULL, 'account', '{}');
INSERT INTO matchmaking.tournament_tables VALUES ('01a2cc94-b19d-71ea-b955-35cdc8e988e3', 1, 1, '{"round":1,"number":1,"entrants":["403083e4-d1d8-431c-823e-aa7acdcfa684","c4f378a9-f433-4a5c-b697-1ead386cff71"],"players":["403083e4-d1d8-431c-823e-aa7acdcfa684","c4f378a9-f433-4a5c-b697-1ead386cff71"],"rooms":["01a2cc94-b46b-74fa-84d7-8f609995d36f"],"voids":0,"stage":{"played":[{"net":2,"score":9},{"net":-2,"score":0}]}}');
INSERT INTO matchmaking.tournament_tables VALUES ('01a2cc94-b19d-71ea-b955-35cdc8e988e3', 2, 1, '{"round":2,"number":1,"entrants":["403083e4-d1d8-431c-823e-aa7acdcfa684","c4f378a9-f433-4a5c-b697-1ead386cff71"],"players":["403083e4-d1d8-431c-823e-aa7acdcfa684","c4f378a9-f433-4a5c-b697-1ead386cff71"],"rooms":["01a2cc94-b839-77f8-aaa3-8ddf0c536f28"],"voids":0,"stage":"playing"}');
INSERT INTO matchmaking.tournaments VALUES ('01a2cc94-b19d-71ea-b955-35cdc8e988e3', 11, 'Theatricals', 'c4f378a9-f433-4a5c-b697-1ead386cff71', 'c4f378a9-f433-4a5c-b697-1ead386cff71', '01a2cc94-b190-7294-85c2-aa63eaa58bd5', false, '{"id":"01a2cc94-b19d-71ea-b955-35cdc8e988e3","organiser":"c4f378a9-f433-4a5c-b697-1ead386cff71","club":"01a2cc94-b190-7294-85c2-aa63eaa58bd5","created_at":1798728626591,"terms":{"game":"cassino","format":"swiss","sides":[0,1],"options":["{\"target\":1}"],"rounds":2,"entry_fee":10,"turn_seconds":86400,"break_seconds":0,"starts_at":null,"series":null,"by_spread":false,"skunk":null},"progress":{"status":"playing","round":2,"rounds":2,"entrants":2,"ended_at":null,"next_round_at":null,"heard_at":1798728628281,"payout":"nothing","is_settled":false,"cancel_reason":null,"next":null,"empty_dates":0},"seed":"da0dcebc-837a-4184-bab3-dfdca5ace1df"}', '2027-01-01 14:50:28.281+00', NULL);
SELECT pg_catalog.setval('gateway.changes_id_seq', 1, false);
SELECT pg_catalog.setval('ledger.transfers_id_seq', 181, true);
ALTER TABLE ONLY engine.days
    ADD CONSTRAINT days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY engine.downtime
    ADD CONSTRAINT downtime_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.engines
    ADD CONSTRAINT engines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (consumer, id);
ALTER TABLE ONLY engine.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY engine.mentions
    ADD CONSTRAINT mentions_pkey PRIMARY KEY (player, room);
ALTER TABLE ONLY engine.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY engine.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (room, "position");
ALTER TABLE ONLY engine.packed_logs
    ADD CONSTRAINT packed_logs_pkey PRIMARY KEY (room);
ALTER TABLE ONLY engine.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (room, seat);
ALTER TABLE ONLY engine.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY engine.shards
    ADD CONSTRAINT shards_pkey PRIMARY KEY (shard);
ALTER TABLE ONLY gateway.admin_acts
    ADD CONSTRAINT admin_acts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.admin_keys
    ADD CONSTRAINT admin_keys_pkey PRIMARY KEY (credential);
ALTER TABLE ONLY gateway.admin_log
    ADD CONSTRAINT admin_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player, blocked);
ALTER TABLE ONLY gateway.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.credentials
    ADD CONSTRAINT credentials_hash_key UNIQUE (hash);
ALTER TABLE ONLY gateway.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.daily_tries
    ADD CONSTRAINT daily_tries_pkey PRIMARY KEY (player, day, game);
ALTER TABLE ONLY gateway.daily_tries
    ADD CONSTRAINT daily_tries_room_key UNIQUE (room);
ALTER TABLE ONLY gateway.emails
    ADD CONSTRAINT emails_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.forfeited_names
    ADD CONSTRAINT forfeited_names_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.friend_requests
    ADD CONSTRAINT friend_requests_pkey PRIMARY KEY (asker, asked);
ALTER TABLE ONLY gateway.friends
    ADD CONSTRAINT friends_pkey PRIMARY KEY (player, friend);
ALTER TABLE ONLY gateway.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.links
    ADD CONSTRAINT links_hash_key UNIQUE (hash);
ALTER TABLE ONLY gateway.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.mail_quotas
    ADD CONSTRAINT mail_quotas_pkey PRIMARY KEY (key);
ALTER TABLE ONLY gateway.mails
    ADD CONSTRAINT mails_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.mails
    ADD CONSTRAINT mails_player_kind_notice_key UNIQUE (player, kind, notice);
ALTER TABLE ONLY gateway.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY gateway.mutes
    ADD CONSTRAINT mutes_pkey PRIMARY KEY (player, muted);
ALTER TABLE ONLY gateway.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player, id);
ALTER TABLE ONLY gateway.notices
    ADD CONSTRAINT notices_player_type_cause_key UNIQUE (player, type, cause);
ALTER TABLE ONLY gateway.overdue_purses
    ADD CONSTRAINT overdue_purses_pkey PRIMARY KEY (purse);
ALTER TABLE ONLY gateway.partner_fish
    ADD CONSTRAINT partner_fish_pkey PRIMARY KEY (partner);
ALTER TABLE ONLY gateway.partner_receivers
    ADD CONSTRAINT partner_receivers_pkey PRIMARY KEY (partner);
ALTER TABLE ONLY gateway.partner_rooms
    ADD CONSTRAINT partner_rooms_pkey PRIMARY KEY (room);
ALTER TABLE ONLY gateway.players
    ADD CONSTRAINT players_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY gateway.players
    ADD CONSTRAINT players_login_key UNIQUE (login);
ALTER TABLE ONLY gateway.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.recoveries
    ADD CONSTRAINT recoveries_pkey PRIMARY KEY (credential);
ALTER TABLE ONLY gateway.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.renamings
    ADD CONSTRAINT renamings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.reported_talk
    ADD CONSTRAINT reported_talk_pkey PRIMARY KEY (report, id);
ALTER TABLE ONLY gateway.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (key);
ALTER TABLE ONLY gateway.roles
    ADD CONSTRAINT roles_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.sanctions
    ADD CONSTRAINT sanctions_pkey PRIMARY KEY (player, kind);
ALTER TABLE ONLY gateway.staff_links
    ADD CONSTRAINT staff_links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY gateway.talk
    ADD CONSTRAINT talk_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.webhook_holds
    ADD CONSTRAINT webhook_holds_pkey PRIMARY KEY (url);
ALTER TABLE ONLY gateway.webhooks
    ADD CONSTRAINT webhooks_message_url_key UNIQUE (message, url);
ALTER TABLE ONLY gateway.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ledger.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id, kind);
ALTER TABLE ONLY ledger.house_top_ups
    ADD CONSTRAINT house_top_ups_pkey PRIMARY KEY (day, number);
ALTER TABLE ONLY ledger.idle_instructions
    ADD CONSTRAINT idle_instructions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ledger.instructions
    ADD CONSTRAINT instructions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ledger.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY ledger.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (id, kind);
ALTER TABLE ONLY matchmaking.bulletins
    ADD CONSTRAINT bulletins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaking.club_results
    ADD CONSTRAINT club_results_pkey PRIMARY KEY (club, room, player);
ALTER TABLE ONLY matchmaking.club_rooms
    ADD CONSTRAINT club_rooms_pkey PRIMARY KEY (club, room);
ALTER TABLE ONLY matchmaking.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaking.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (tournament, player);
ALTER TABLE ONLY matchmaking.listed_players
    ADD CONSTRAINT listed_players_pkey PRIMARY KEY (player);
ALTER TABLE ONLY matchmaking.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (day, player, game, opponent);
ALTER TABLE ONLY matchmaking.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (club, player);
ALTER TABLE ONLY matchmaking.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY matchmaking.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (player);
ALTER TABLE ONLY matchmaking.rated_rooms
    ADD CONSTRAINT rated_rooms_pkey PRIMARY KEY (room);
ALTER TABLE ONLY matchmaking.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY matchmaking.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaking.tournament_tables
    ADD CONSTRAINT tournament_tables_pkey PRIMARY KEY (tournament, round, number);
ALTER TABLE ONLY matchmaking.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
CREATE INDEX facts_due ON engine.facts USING btree (consumer, due_at);
CREATE INDEX mentions_by_room ON engine.mentions USING btree (room);
CREATE INDEX rooms_awake ON engine.rooms USING btree (shard) WHERE ((ended_at IS NULL) AND (asleep_as IS DISTINCT FROM status));
CREATE INDEX rooms_due ON engine.rooms USING btree (due_at) WHERE ((ended_at IS NULL) AND (due_at IS NOT NULL));
CREATE INDEX rooms_ended ON engine.rooms USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX rooms_live ON engine.rooms USING btree (shard) WHERE (ended_at IS NULL);
CREATE INDEX rooms_lobby ON engine.rooms USING btree (status, id) WHERE public;
CREATE INDEX rooms_lobby_by_game ON engine.rooms USING btree (game, status, id) WHERE public;
CREATE INDEX rooms_published ON engine.rooms USING btree (published_at, id) WHERE (published_at IS NOT NULL);
CREATE INDEX rooms_published_by_game ON engine.rooms USING btree (game, published_at, id) WHERE (published_at IS NOT NULL);
CREATE INDEX rooms_unpublished ON engine.rooms USING btree (ended_at) WHERE (public AND (status = 'finished'::text) AND (published_at IS NULL));
CREATE INDEX rooms_unseated ON engine.rooms USING gin (unseated) WITH (fastupdate=off) WHERE (unseated IS NOT NULL);
CREATE INDEX seats_history ON engine.seats USING btree (player, room);
CREATE INDEX seats_recent ON engine.seats USING btree (player, ended_at);
CREATE INDEX admin_acts_by_actor ON gateway.admin_acts USING btree (actor);
CREATE INDEX admin_log_by_target ON gateway.admin_log USING btree (target, id);
CREATE INDEX banned_players ON gateway.players USING btree (id) WHERE (ban_reason IS NOT NULL);
CREATE INDEX blocks_by_blocked ON gateway.blocks USING btree (blocked);
CREATE INDEX changes_by_time ON gateway.changes USING btree (at);
CREATE UNIQUE INDEX claimed_folded_skeletons ON gateway.names USING btree (folded_skeleton) WHERE claimed;
CREATE UNIQUE INDEX claimed_skeletons ON gateway.names USING btree (skeleton) WHERE claimed;
CREATE INDEX credentials_by_player ON gateway.credentials USING btree (player);
CREATE INDEX daily_standings ON gateway.daily_tries USING btree (day, game, result DESC, ended_at, player) WHERE (result IS NOT NULL);
CREATE INDEX daily_tries_by_age ON gateway.daily_tries USING btree (begun_at);
CREATE INDEX due_mails ON gateway.mails USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX due_partner_webhooks ON gateway.webhooks USING btree (due_at) WHERE ((due_at IS NOT NULL) AND (url ~~ 'partner:%'::text));
CREATE INDEX due_webhooks ON gateway.webhooks USING btree (url, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX emails_by_address ON gateway.emails USING btree (folded);
CREATE INDEX failed_webhooks ON gateway.webhooks USING btree (id) WHERE (error IS NOT NULL);
CREATE INDEX friend_requests_by_asked ON gateway.friend_requests USING btree (asked, at);
CREATE INDEX friend_requests_by_time ON gateway.friend_requests USING btree (at);
CREATE INDEX friends_by_friend ON gateway.friends USING btree (friend);
CREATE INDEX grants_by_player ON gateway.grants USING btree (player);
CREATE INDEX grants_by_time ON gateway.grants USING btree (due_at);
CREATE INDEX idle_guests ON gateway.players USING btree (seen_at) WHERE (kind = 'guest'::text);
CREATE INDEX idle_sessions ON gateway.credentials USING btree (used_at) WHERE (access = 'session'::text);
CREATE INDEX mail_quotas_by_expiry ON gateway.mail_quotas USING btree (expires_at);
CREATE INDEX mails_by_expiry ON gateway.mails USING btree (expires_at);
CREATE INDEX mutes_by_muted ON gateway.mutes USING btree (muted);
CREATE INDEX names_by_folded_skeleton ON gateway.names USING btree (folded_skeleton) WHERE (folded_skeleton IS NOT NULL);
CREATE INDEX names_by_skeleton ON gateway.names USING btree (skeleton) WHERE (skeleton IS NOT NULL);
CREATE INDEX names_by_start ON gateway.names USING btree (folded);
CREATE INDEX notices_by_sender ON gateway.notices USING btree ((((about)::jsonb #>> '{by,id}'::text[]))) WHERE (about ~~ '%"by"%'::text);
CREATE INDEX notices_by_time ON gateway.notices USING btree (at);
CREATE INDEX partner_rooms_by_expiry ON gateway.partner_rooms USING btree (expires_at);
CREATE INDEX players_by_name ON gateway.players USING btree (lower(name) text_pattern_ops);
CREATE INDEX reported_talk_by_player ON gateway.reported_talk USING btree (player);
CREATE INDEX reports_by_player ON gateway.reports USING btree (player, id);
CREATE INDEX reports_by_reporter ON gateway.reports USING btree (reporter);
CREATE INDEX reports_by_status ON gateway.reports USING btree (status, id);
CREATE INDEX reports_by_time ON gateway.reports USING btree (created_at);
CREATE INDEX requests_by_time ON gateway.requests USING btree (created_at);
CREATE INDEX routine_acts ON gateway.admin_log USING btree (at) WHERE (act = ANY (ARRAY['make_player'::text, 'make_link'::text, 'open_room'::text]));
CREATE INDEX sanctions_by_end ON gateway.sanctions USING btree (until) WHERE (until IS NOT NULL);
CREATE INDEX staff_links_by_maker ON gateway.staff_links USING btree (maker);
CREATE INDEX staff_links_by_player ON gateway.staff_links USING btree (player);
CREATE INDEX talk_by_player ON gateway.talk USING btree (player);
CREATE INDEX talk_by_room ON gateway.talk USING btree (room, id);
CREATE INDEX talk_by_time ON gateway.talk USING btree (at);
CREATE INDEX unfolded_names ON gateway.names USING btree (is_account DESC, player) WHERE (folded IS NULL);
CREATE INDEX webhooks_by_time ON gateway.webhooks USING btree (created_at);
CREATE INDEX idle_instructions_by_purse ON ledger.idle_instructions USING btree (purse);
CREATE INDEX open_purses ON ledger.accounts USING btree (player) WHERE ((kind = 'purse'::text) AND (NOT closed));
CREATE INDEX transfers_by_payee ON ledger.transfers USING btree (payee, is_hold, id) WHERE (payee IS NOT NULL);
CREATE INDEX transfers_by_payer ON ledger.transfers USING btree (payer, is_hold, id) WHERE (payer IS NOT NULL);
CREATE INDEX transfers_in_order ON ledger.transfers USING btree (id);
CREATE INDEX bulletins_due ON matchmaking.bulletins USING btree (due_at);
CREATE INDEX club_results_by_player ON matchmaking.club_results USING btree (player);
CREATE INDEX club_results_by_time ON matchmaking.club_results USING btree (club, at);
CREATE INDEX club_rooms_by_time ON matchmaking.club_rooms USING btree (created_at);
CREATE INDEX clubs_by_namer ON matchmaking.clubs USING btree (named_by);
CREATE INDEX entries_by_player ON matchmaking.entries USING btree (player);
CREATE INDEX entries_with_purses ON matchmaking.entries USING btree (tournament) WHERE (purse IS NOT NULL);
CREATE INDEX live_club_rooms ON matchmaking.club_rooms USING btree (club, room) WHERE (NOT is_over);
CREATE INDEX members_by_player ON matchmaking.members USING btree (player);
CREATE UNIQUE INDEX one_ticket_a_queue ON matchmaking.tickets USING btree (player, game, seats, stake, options) WHERE (ended_at IS NULL);
CREATE INDEX open_clubs ON matchmaking.clubs USING btree (id) WHERE open;
CREATE INDEX rated_rooms_by_time ON matchmaking.rated_rooms USING btree (rated_at);
CREATE INDEX ratings_best_first ON matchmaking.ratings USING btree (game, figure DESC, player);
CREATE INDEX tickets_claimed ON matchmaking.tickets USING btree (room) WHERE (state = 'claimed'::text);
CREATE INDEX tickets_due ON matchmaking.tickets USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tickets_ended_by_player ON matchmaking.tickets USING btree (player, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX tickets_live ON matchmaking.tickets USING btree (created_at) WHERE (ended_at IS NULL);
CREATE INDEX tournaments_by_club ON matchmaking.tournaments USING btree (club, id) WHERE (club IS NOT NULL);
CREATE INDEX tournaments_by_organiser ON matchmaking.tournaments USING btree (organiser);
CREATE INDEX tournaments_due ON matchmaking.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_ended ON matchmaking.tournaments USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX tournaments_live ON matchmaking.tournaments USING btree (id) WHERE (ended_at IS NULL);
CREATE TRIGGER mention_leaver AFTER DELETE ON engine.seats FOR EACH ROW WHEN ((old.ended_at IS NULL)) EXECUTE FUNCTION engine.mention_leaver();
CREATE TRIGGER mention_unseated AFTER INSERT OR UPDATE OF unseated ON engine.rooms FOR EACH ROW WHEN ((new.unseated IS NOT NULL)) EXECUTE FUNCTION engine.mention_unseated();
CREATE TRIGGER note_name AFTER INSERT OR UPDATE OF name, kind ON gateway.players FOR EACH ROW EXECUTE FUNCTION gateway.note_name();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.house_top_ups FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON ledger.instructions FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.transfers FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER kept BEFORE DELETE ON ledger.accounts FOR EACH ROW EXECUTE FUNCTION ledger.keep_account();
CREATE TRIGGER kept BEFORE DELETE ON ledger.instructions FOR EACH ROW EXECUTE FUNCTION ledger.keep_instruction();
CREATE TRIGGER never_back BEFORE UPDATE ON ledger.horizon FOR EACH ROW WHEN ((new.purse < old.purse)) EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER never_removed BEFORE TRUNCATE ON ledger.accounts FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER never_removed BEFORE DELETE OR TRUNCATE ON ledger.horizon FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER not_late AFTER INSERT ON ledger.accounts FOR EACH ROW WHEN (((new.kind = 'purse'::text) AND ((NOT new.closed) OR (new.player IS NOT NULL) OR (new.room IS NOT NULL)))) EXECUTE FUNCTION ledger.refuse_late_hold();
ALTER TABLE ONLY engine.mentions
    ADD CONSTRAINT mentions_room_fkey FOREIGN KEY (room) REFERENCES engine.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY engine.packed_logs
    ADD CONSTRAINT packed_logs_room_fkey FOREIGN KEY (room) REFERENCES engine.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.admin_acts
    ADD CONSTRAINT admin_acts_id_fkey FOREIGN KEY (id) REFERENCES gateway.admin_log(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.admin_keys
    ADD CONSTRAINT admin_keys_credential_fkey FOREIGN KEY (credential) REFERENCES gateway.credentials(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.blocks
    ADD CONSTRAINT blocks_blocked_fkey FOREIGN KEY (blocked) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.blocks
    ADD CONSTRAINT blocks_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.credentials
    ADD CONSTRAINT credentials_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.daily_tries
    ADD CONSTRAINT daily_tries_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.emails
    ADD CONSTRAINT emails_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.forfeited_names
    ADD CONSTRAINT forfeited_names_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.friend_requests
    ADD CONSTRAINT friend_requests_asked_fkey FOREIGN KEY (asked) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.friend_requests
    ADD CONSTRAINT friend_requests_asker_fkey FOREIGN KEY (asker) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.friends
    ADD CONSTRAINT friends_friend_fkey FOREIGN KEY (friend) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.friends
    ADD CONSTRAINT friends_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.links
    ADD CONSTRAINT links_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.mails
    ADD CONSTRAINT mails_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.mutes
    ADD CONSTRAINT mutes_muted_fkey FOREIGN KEY (muted) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.mutes
    ADD CONSTRAINT mutes_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.names
    ADD CONSTRAINT names_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.notices
    ADD CONSTRAINT notices_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.recoveries
    ADD CONSTRAINT recoveries_credential_fkey FOREIGN KEY (credential) REFERENCES gateway.credentials(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.recovery_codes
    ADD CONSTRAINT recovery_codes_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.reported_talk
    ADD CONSTRAINT reported_talk_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.reported_talk
    ADD CONSTRAINT reported_talk_report_fkey FOREIGN KEY (report) REFERENCES gateway.reports(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.reports
    ADD CONSTRAINT reports_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.reports
    ADD CONSTRAINT reports_reporter_fkey FOREIGN KEY (reporter) REFERENCES gateway.players(id) ON DELETE SET NULL;
ALTER TABLE ONLY gateway.roles
    ADD CONSTRAINT roles_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.sanctions
    ADD CONSTRAINT sanctions_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.staff_links
    ADD CONSTRAINT staff_links_maker_fkey FOREIGN KEY (maker) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.staff_links
    ADD CONSTRAINT staff_links_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.talk
    ADD CONSTRAINT talk_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY matchmaking.club_results
    ADD CONSTRAINT club_results_club_room_fkey FOREIGN KEY (club, room) REFERENCES matchmaking.club_rooms(club, room) ON DELETE CASCADE;
ALTER TABLE ONLY matchmaking.club_rooms
    ADD CONSTRAINT club_rooms_club_fkey FOREIGN KEY (club) REFERENCES matchmaking.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY matchmaking.entries
    ADD CONSTRAINT entries_tournament_fkey FOREIGN KEY (tournament) REFERENCES matchmaking.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY matchmaking.members
    ADD CONSTRAINT members_club_fkey FOREIGN KEY (club) REFERENCES matchmaking.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY matchmaking.tournament_tables
    ADD CONSTRAINT tournament_tables_tournament_fkey FOREIGN KEY (tournament) REFERENCES matchmaking.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY matchmaking.tournaments
    ADD CONSTRAINT tournaments_club_fkey FOREIGN KEY (club) REFERENCES matchmaking.clubs(id) ON DELETE CASCADE;
