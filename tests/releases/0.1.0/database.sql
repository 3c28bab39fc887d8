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
CREATE FUNCTION ledger.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'the ledger is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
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
    written_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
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
CREATE TABLE gateway.grants (
    id uuid NOT NULL,
    player uuid NOT NULL,
    amount bigint NOT NULL,
    reason text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    due_at timestamp with time zone DEFAULT (now() + '00:00:02'::interval) NOT NULL
);
CREATE TABLE gateway.listings (
    player uuid NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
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
CREATE TABLE gateway.requests (
    key bytea NOT NULL,
    id uuid NOT NULL,
    fingerprint bytea NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    busy_until timestamp with time zone NOT NULL,
    status smallint,
    body bytea,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
CREATE TABLE ledger.house_top_ups (
    day date NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT house_top_ups_amount_check CHECK ((amount > 0))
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
ALTER TABLE ledger.transfers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME ledger.transfers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE matchmaking.listed_players (
    player uuid NOT NULL
);
CREATE TABLE matchmaking.migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE matchmaking.rated_rooms (
    room uuid NOT NULL
);
CREATE TABLE matchmaking.ratings (
    player uuid NOT NULL,
    game text NOT NULL,
    mean double precision NOT NULL,
    uncertainty double precision NOT NULL,
    figure integer NOT NULL,
    matches integer NOT NULL,
    wins integer NOT NULL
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
    CONSTRAINT tickets_check CHECK (((room IS NOT NULL) = (state = ANY (ARRAY['claimed'::text, 'matched'::text])))),
    CONSTRAINT tickets_check1 CHECK (((ended_at IS NULL) = (state = ANY (ARRAY['holding'::text, 'waiting'::text, 'claimed'::text])))),
    CONSTRAINT tickets_state_check CHECK ((state = ANY (ARRAY['holding'::text, 'waiting'::text, 'claimed'::text, 'matched'::text, 'cancelled'::text, 'expired'::text])))
);
INSERT INTO engine.engines VALUES ('01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 'http://127.0.0.1:46139', '2026-12-25 07:47:55.408545+00', 8);
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 1, '{"at":1798184826640,"did":{"opened":{"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186626487,"secret":"7df13326eaabc19c2f6bf57d964e75a419f962175be1adb9da0e21aa881f63b8"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2a-f682-70fe-b683-2b07705e7a23","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 2, '{"at":1798184826729,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2a-f750-77f4-9e78-3485b551cc09"}}}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 3, '{"at":1798184826729,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798271226729}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 4, '{"at":1798184826817,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798271226817}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 5, '{"at":1798184826880,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TD","take":["TC"]}}},"deadline":1798271226880}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 6, '{"at":1798184826940,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"6H","take":["AH","5D"]}}},"deadline":1798271226940}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 7, '{"at":1798184827033,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AS"}}},"deadline":1798271227033}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 8, '{"at":1798184827128,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QD"}}},"deadline":1798271227128}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 9, '{"at":1798184827153,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"QS","take":["QD"]}}},"deadline":1798271227153}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 10, '{"at":1798184827245,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8D"}}},"deadline":1798271227245}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 11, '{"at":1798184827281,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8S","take":["8D"]}}},"deadline":1798271227281}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 12, '{"at":1798184827347,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"JD","take":["JC"]}}},"deadline":1798271227347}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 13, '{"at":1798184827444,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KC"}}},"deadline":1798271227444}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 14, '{"at":1798184827575,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5C"}}},"deadline":1798271227575}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 15, '{"at":1798184827632,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"7C"}}},"deadline":1798271227632}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 16, '{"at":1798184827689,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9D","take":["AS","AD","7C"]}}},"deadline":1798271227689}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 17, '{"at":1798184827747,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"9C"}}},"deadline":1798271227747}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 18, '{"at":1798184827793,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6C"}}},"deadline":1798271227793}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 19, '{"at":1798184827825,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4D"}}},"deadline":1798271227825}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 20, '{"at":1798184827858,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2S"}}},"deadline":1798271227858}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 21, '{"at":1798184827901,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"6S"}}},"deadline":1798271227901}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 22, '{"at":1798184827942,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3C"}}},"deadline":1798271227942}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 23, '{"at":1798184827995,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TS","take":["2S","3C","5C"]}}},"deadline":1798271227995}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 24, '{"at":1798184828059,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TH","take":["6S","4D"]}}},"deadline":1798271228059}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 25, '{"at":1798184828166,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798271228166}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 26, '{"at":1798184828254,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4H"}}},"deadline":1798271228254}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 27, '{"at":1798184828342,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5H"}}},"deadline":1798271228342}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 28, '{"at":1798184828409,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"KD","take":["KC"]}}},"deadline":1798271228409}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 29, '{"at":1798184828470,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"4S","take":["4H"]}}},"deadline":1798271228470}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 30, '{"at":1798184828545,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3D"}}},"deadline":1798271228545}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 31, '{"at":1798184828612,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3S"}}},"deadline":1798271228612}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 32, '{"at":1798184828724,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798271228724}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 33, '{"at":1798184828787,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"7H","take":["7S"]}}},"deadline":1798271228787}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 34, '{"at":1798184828885,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"8C","take":["3S","5H"]}}},"deadline":1798271228885}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 35, '{"at":1798184828941,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4C"}}},"deadline":1798271228941}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 36, '{"at":1798184829011,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7D","take":["3D","4C"]}}},"deadline":1798271229011}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 37, '{"at":1798184829059,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KS"}}},"deadline":1798271229059}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 38, '{"at":1798184829157,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"6D","take":["6C"]}}},"deadline":1798271229157}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 39, '{"at":1798184829225,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"QC"}}},"deadline":1798271229225}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 40, '{"at":1798184829288,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2C"}}},"deadline":1798271229288}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 41, '{"at":1798184829328,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"QH","take":["QC"]}}},"deadline":1798271229328}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 42, '{"at":1798184829417,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"2H","take":["2C"]}}},"deadline":1798271229417}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 10, '{"at":1798184857769,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798271257769}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 43, '{"at":1798184829466,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2D"}}},"deadline":1798271229466}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 44, '{"at":1798184829541,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3H"}}},"deadline":1798271229541}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 45, '{"at":1798184829608,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AC"}}},"deadline":1798271229608}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 46, '{"at":1798184829680,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9H"}}},"deadline":1798271229680}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 47, '{"at":1798184829770,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KH"}}},"deadline":1798271229770}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 48, '{"at":1798184829904,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5S"}}},"deadline":1798271229904}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 49, '{"at":1798184829977,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"8H","take":["5S","2D","AC"]}}},"deadline":1798271229977}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 50, '{"at":1798184830040,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"JH"}}},"deadline":1798271230040}');
INSERT INTO engine.log VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 51, '{"at":1798184830085,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"JS","take":["JH"]}}},"net":[-6,6],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 1, '{"at":1798184830328,"did":{"opened":{"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186630283,"secret":"095eeef8140c57b467cbc1ffdbd39f0f2810b66a008ce5f60dcd1b90d6c6eed5"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-0555-7175-b180-a4822cf055fc","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 2, '{"at":1798184830393,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-059a-708d-899a-3e177a703bf1"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 3, '{"at":1798184830393,"did":{"started":{"seating":[0,1],"buy_in":6}},"deadline":1798271230393}');
INSERT INTO engine.log VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 4, '{"at":1798184830576,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"4D","take":["4S"]}}},"deadline":1798271230576}');
INSERT INTO engine.log VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 5, '{"at":1798184830625,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8C"}}},"deadline":1798271230625}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 1, '{"at":1798184830774,"did":{"opened":{"charter":{"game":"speculation","rules_version":1,"seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186630704,"secret":"38af74344903a26964d97f8b09d9abd299396d28a822a70372c699c2341478fd"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-070f-70f4-9f4c-fc09ace98733","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 2, '{"at":1798184830852,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 3, '{"at":1798184830972,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-07dd-77cd-8ea0-a579e1db5515"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 4, '{"at":1798184830972,"did":{"started":{"seating":[1,2,0],"buy_in":39}},"deadline":1798271230972}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 5, '{"at":1798184831100,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798271231100}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 6, '{"at":1798184831154,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798271231154}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 7, '{"at":1798184831238,"did":{"moved":{"seat":2,"by":"player","move":{"type":"keep"}}},"deadline":1798271231238}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 8, '{"at":1798184831350,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271231350}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 9, '{"at":1798184831390,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271231390}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 10, '{"at":1798184831481,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271231481}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 11, '{"at":1798184831640,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271231640}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 12, '{"at":1798184831718,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271231718}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 13, '{"at":1798184831837,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271231837}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 14, '{"at":1798184832048,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271232048}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 15, '{"at":1798184832099,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271240099,"net":[-3,-3,6]}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 16, '{"at":1798184832214,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798271232214}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 17, '{"at":1798184832291,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798271232291}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 18, '{"at":1798184832418,"did":{"moved":{"seat":0,"by":"player","move":{"type":"keep"}}},"deadline":1798271232418}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 19, '{"at":1798184832496,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271232496}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 20, '{"at":1798184832608,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271232608}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 21, '{"at":1798184832720,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271232720}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 22, '{"at":1798184832774,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798271232774}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 23, '{"at":1798184832857,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798271232857}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 24, '{"at":1798184832942,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271232942}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 25, '{"at":1798184833026,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271233026}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 26, '{"at":1798184833158,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271233158}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 27, '{"at":1798184833254,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271233254}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 28, '{"at":1798184833347,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271241347,"net":[3,-6,3]}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 29, '{"at":1798184833410,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798271233410}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 30, '{"at":1798184833532,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":2}}},"deadline":1798271233532}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 31, '{"at":1798184833627,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798271233627}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 32, '{"at":1798184833696,"did":{"moved":{"seat":1,"by":"player","move":{"type":"sell"}}},"deadline":1798271233696}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 33, '{"at":1798184833768,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271233768}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 34, '{"at":1798184833827,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271233827}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 35, '{"at":1798184833872,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271233872}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 36, '{"at":1798184833921,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271233921}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 37, '{"at":1798184833997,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271233997}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 38, '{"at":1798184834056,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271242056,"net":[7,-7,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 39, '{"at":1798184834201,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798271234201}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 40, '{"at":1798184834254,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":2}}},"deadline":1798271234254}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 41, '{"at":1798184834444,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798271234444}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 42, '{"at":1798184834571,"did":{"moved":{"seat":2,"by":"player","move":{"type":"keep"}}},"deadline":1798271234571}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 43, '{"at":1798184834816,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271234816}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 44, '{"at":1798184834920,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271234920}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 45, '{"at":1798184835096,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271235096}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 46, '{"at":1798184835285,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798271235285}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 47, '{"at":1798184835444,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798271235444}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 48, '{"at":1798184835717,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271235717}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 49, '{"at":1798184835788,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"deadline":1798271235788}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 50, '{"at":1798184835898,"did":{"moved":{"seat":2,"by":"player","move":{"type":"turn"}}},"deadline":1798271235898}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 51, '{"at":1798184835991,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798271235991}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 52, '{"at":1798184836026,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798271236026}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 53, '{"at":1798184836074,"did":{"moved":{"seat":2,"by":"player","move":{"type":"keep"}}},"deadline":1798271236074}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 54, '{"at":1798184836128,"did":{"moved":{"seat":0,"by":"player","move":{"type":"turn"}}},"deadline":1798271236128}');
INSERT INTO engine.log VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 55, '{"at":1798184836233,"did":{"moved":{"seat":1,"by":"player","move":{"type":"turn"}}},"net":[4,-10,6],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 1, '{"at":1798184836447,"did":{"opened":{"charter":{"game":"speculation","rules_version":1,"seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186636397,"secret":"bf352e47416926e4880c0e902b359b6c40d9c3ce500430e03cde19b58696119d"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-1d36-703d-8f85-eb66f1bed108","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 2, '{"at":1798184836537,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-1d91-7255-b07c-975c33b2ac96"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 3, '{"at":1798184836617,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-1ded-74d7-95fe-fd9f02c19cf5"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 4, '{"at":1798184836617,"did":{"started":{"seating":[0,1,2],"buy_in":39}},"deadline":1798271236617}');
INSERT INTO engine.log VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 5, '{"at":1798184836709,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798271236709}');
INSERT INTO engine.log VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 6, '{"at":1798184836802,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","amount":1}}},"deadline":1798271236802}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 1, '{"at":1798184836862,"did":{"opened":{"charter":{"game":"whist","rules_version":1,"seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186636831,"secret":"9ca722ac75ff055bad705fb126c9c2b34e1384519ec5c244d13386f26b107bc9"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-1ee0-72b2-8e36-8f3463095ffc","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 2, '{"at":1798184836928,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-1f23-74be-892c-9f6f56850c19"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 3, '{"at":1798184836991,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-1f5d-7720-bc5e-d5278e66c6db"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 4, '{"at":1798184837066,"did":{"sat":{"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","purse":"01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 5, '{"at":1798184837066,"did":{"started":{"seating":[2,1,0,3],"buy_in":24}},"deadline":1798271237066}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 6, '{"at":1798184837144,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798271237144}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 7, '{"at":1798184837192,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798271237192}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 8, '{"at":1798184837247,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798271237247}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 9, '{"at":1798184837382,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798271237382}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 10, '{"at":1798184837484,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798271237484}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 11, '{"at":1798184837575,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798271237575}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 12, '{"at":1798184837701,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798271237701}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 13, '{"at":1798184837752,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798271237752}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 14, '{"at":1798184837847,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798271237847}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 15, '{"at":1798184837899,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798271237899}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 16, '{"at":1798184837983,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798271237983}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 17, '{"at":1798184838062,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798271238062}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 18, '{"at":1798184838117,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798271238117}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 19, '{"at":1798184838261,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798271238261}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 20, '{"at":1798184838388,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798271238388}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 21, '{"at":1798184838449,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798271238449}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 22, '{"at":1798184838491,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798271238491}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 23, '{"at":1798184838574,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798271238574}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 24, '{"at":1798184838648,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798271238648}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 25, '{"at":1798184838677,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798271238677}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 26, '{"at":1798184838778,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798271238778}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 27, '{"at":1798184838841,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798271238841}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 28, '{"at":1798184838897,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798271238897}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 29, '{"at":1798184839026,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798271239026}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 30, '{"at":1798184839134,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798271239134}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 31, '{"at":1798184839214,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798271239214}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 32, '{"at":1798184839273,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798271239273}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 33, '{"at":1798184839300,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798271239300}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 34, '{"at":1798184839391,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798271239391}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 35, '{"at":1798184839472,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798271239472}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 36, '{"at":1798184839521,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798271239521}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 37, '{"at":1798184839594,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798271239594}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 38, '{"at":1798184839704,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3S"}}},"deadline":1798271239704}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 39, '{"at":1798184839804,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798271239804}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 40, '{"at":1798184839881,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798271239881}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 41, '{"at":1798184840008,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798271240008}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 42, '{"at":1798184840071,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798271240071}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 43, '{"at":1798184840174,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798271240174}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 44, '{"at":1798184840243,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798271240243}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 45, '{"at":1798184840295,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798271240295}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 46, '{"at":1798184840361,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798271240361}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 47, '{"at":1798184840420,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"TH"}}},"deadline":1798271240420}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 48, '{"at":1798184840518,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798271240518}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 49, '{"at":1798184840594,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798271240594}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 50, '{"at":1798184840633,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798271240633}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 51, '{"at":1798184840876,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798271240876}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 52, '{"at":1798184841034,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798271241034}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 53, '{"at":1798184841130,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798271241130}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 54, '{"at":1798184841175,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798271241175}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 55, '{"at":1798184841200,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798271241200}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 56, '{"at":1798184841285,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798271241285}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 57, '{"at":1798184841364,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798271249364,"net":[0,0,0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 58, '{"at":1798184841443,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798271241443}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 59, '{"at":1798184841491,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798271241491}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 60, '{"at":1798184841642,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798271241642}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 61, '{"at":1798184841715,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798271241715}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 62, '{"at":1798184841767,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798271241767}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 63, '{"at":1798184841833,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798271241833}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 64, '{"at":1798184841877,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798271241877}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 65, '{"at":1798184841942,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798271241942}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 66, '{"at":1798184842022,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9C"}}},"deadline":1798271242022}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 67, '{"at":1798184842104,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798271242104}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 68, '{"at":1798184842189,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798271242189}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 69, '{"at":1798184842236,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798271242236}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 70, '{"at":1798184842289,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798271242289}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 71, '{"at":1798184842334,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3S"}}},"deadline":1798271242334}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 72, '{"at":1798184842384,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798271242384}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 73, '{"at":1798184842513,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798271242513}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 74, '{"at":1798184842588,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798271242588}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 75, '{"at":1798184842642,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798271242642}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 76, '{"at":1798184842686,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798271242686}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 77, '{"at":1798184842848,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798271242848}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 78, '{"at":1798184842939,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798271242939}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 79, '{"at":1798184843013,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798271243013}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 80, '{"at":1798184843212,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798271243212}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 81, '{"at":1798184843368,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798271243368}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 82, '{"at":1798184843562,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798271243562}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 83, '{"at":1798184843733,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798271243733}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 84, '{"at":1798184843819,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798271243819}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 85, '{"at":1798184843893,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"8C"}}},"deadline":1798271243893}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 86, '{"at":1798184843968,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798271243968}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 87, '{"at":1798184844173,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798271244173}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 88, '{"at":1798184844336,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798271244336}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 89, '{"at":1798184844453,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TH"}}},"deadline":1798271244453}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 90, '{"at":1798184844512,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"8D"}}},"deadline":1798271244512}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 91, '{"at":1798184844656,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798271244656}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 92, '{"at":1798184844757,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798271244757}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 93, '{"at":1798184844882,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798271244882}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 94, '{"at":1798184845097,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798271245097}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 95, '{"at":1798184845280,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798271245280}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 96, '{"at":1798184845381,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798271245381}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 97, '{"at":1798184845574,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"9S"}}},"deadline":1798271245574}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 98, '{"at":1798184845709,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798271245709}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 99, '{"at":1798184845873,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798271245873}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 100, '{"at":1798184846021,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798271246021}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 101, '{"at":1798184846357,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798271246357}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 102, '{"at":1798184846478,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798271246478}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 103, '{"at":1798184846572,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798271246572}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 104, '{"at":1798184846656,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798271246656}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 105, '{"at":1798184846921,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798271246921}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 106, '{"at":1798184847068,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798271247068}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 107, '{"at":1798184847209,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798271247209}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 108, '{"at":1798184847291,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798271247291}');
INSERT INTO engine.log VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 109, '{"at":1798184847350,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"4S"}}},"net":[9,-9,9,-9],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 1, '{"at":1798184847571,"did":{"opened":{"charter":{"game":"whist","rules_version":1,"seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186647504,"secret":"7d4ae17d23ac3c272bf94a38f008c3b1ae94847e0e803cab1c940633328777f7"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-4891-76f4-9097-c053d0b088b7","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 2, '{"at":1798184847656,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-48ef-74a9-94af-f74c812de7f2"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 3, '{"at":1798184847753,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-4950-7364-9a1e-99c20272a715"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 4, '{"at":1798184847829,"did":{"sat":{"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","purse":"01a2ac2b-49b9-7260-879b-c995ccce6116"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 5, '{"at":1798184847829,"did":{"started":{"seating":[2,0,3,1],"buy_in":24}},"deadline":1798271247829}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 6, '{"at":1798184847899,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798271247899}');
INSERT INTO engine.log VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 7, '{"at":1798184847981,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"TD"}}},"deadline":1798271247981}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 1, '{"at":1798184848089,"did":{"opened":{"charter":{"game":"cribbage","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186648038,"secret":"a3e270a85737d0acdef1b2242c8420030a858f47897e45b5d8000635eac6154b"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-4aaa-7287-9048-b9d107a29361","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 2, '{"at":1798184848161,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-4b08-7740-a23d-4b7a3eb878a3"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 3, '{"at":1798184848161,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798271248161}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 4, '{"at":1798184848188,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["3D","6D"]}}},"deadline":1798271248161}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 5, '{"at":1798184848241,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["8D","KD"]}}},"deadline":1798271248241}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 6, '{"at":1798184848304,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798271248304}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 7, '{"at":1798184848336,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798271248336}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 8, '{"at":1798184848385,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798271248385}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 9, '{"at":1798184848432,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798271256432,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 10, '{"at":1798184848472,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["QH","4C"]}}},"deadline":1798271256432}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 11, '{"at":1798184848544,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["AS","KC"]}}},"deadline":1798271248544}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 12, '{"at":1798184848583,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798271248583}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 13, '{"at":1798184848632,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798271248632}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 14, '{"at":1798184848680,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798271248680}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 15, '{"at":1798184848740,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798271248740}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 16, '{"at":1798184848780,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798271248780}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 17, '{"at":1798184848833,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798271256833,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 18, '{"at":1798184848866,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["2S","JD"]}}},"deadline":1798271256833}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 19, '{"at":1798184848904,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["5D","JC"]}}},"deadline":1798271248904}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 20, '{"at":1798184848962,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8H"}}},"deadline":1798271248962}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 21, '{"at":1798184849028,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798271249028}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 22, '{"at":1798184849099,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798271257099,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 23, '{"at":1798184849206,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["JH","2D"]}}},"deadline":1798271257099}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 24, '{"at":1798184849289,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["8S","KH"]}}},"deadline":1798271249289}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 25, '{"at":1798184849343,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798271249343}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 26, '{"at":1798184849404,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798271249404}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 27, '{"at":1798184849433,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9H"}}},"deadline":1798271249433}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 28, '{"at":1798184849506,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798271249506}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 29, '{"at":1798184849548,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798271257548,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 30, '{"at":1798184849595,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["JD","KD"]}}},"deadline":1798271257548}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 31, '{"at":1798184849652,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["9H","3D"]}}},"deadline":1798271249652}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 32, '{"at":1798184849732,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"8S"}}},"deadline":1798271249732}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 33, '{"at":1798184849796,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798271249796}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 34, '{"at":1798184849859,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798271249859}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 35, '{"at":1798184849914,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798271249914}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 36, '{"at":1798184849964,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798271249964}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 37, '{"at":1798184850002,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798271258002,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 38, '{"at":1798184850052,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["4C","6C"]}}},"deadline":1798271258002}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 39, '{"at":1798184850154,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["9H","JD"]}}},"deadline":1798271250154}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 40, '{"at":1798184850237,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798271250237}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 41, '{"at":1798184850307,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798271250307}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 42, '{"at":1798184850437,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798271250437}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 43, '{"at":1798184850524,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TC"}}},"deadline":1798271250524}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 44, '{"at":1798184850594,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798271250594}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 45, '{"at":1798184850677,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798271258677,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 46, '{"at":1798184850815,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["5S","7S"]}}},"deadline":1798271258677}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 47, '{"at":1798184850982,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["3C","4C"]}}},"deadline":1798271250982}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 48, '{"at":1798184851079,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"TS"}}},"deadline":1798271251079}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 49, '{"at":1798184851137,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"9D"}}},"deadline":1798271251137}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 50, '{"at":1798184851246,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798271259246,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 51, '{"at":1798184851338,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["2H","AD"]}}},"deadline":1798271259246}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 52, '{"at":1798184851480,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["KH","6D"]}}},"deadline":1798271251480}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 53, '{"at":1798184851549,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798271251549}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 54, '{"at":1798184851671,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798271251671}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 55, '{"at":1798184851768,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798271251768}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 56, '{"at":1798184851855,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798271251855}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 57, '{"at":1798184851936,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798271251936}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 58, '{"at":1798184852056,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798271260056,"net":[0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 59, '{"at":1798184852121,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["4S","KD"]}}},"deadline":1798271260056}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 60, '{"at":1798184852203,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["6S","9S"]}}},"deadline":1798271252203}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 61, '{"at":1798184852353,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7C"}}},"deadline":1798271252353}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 62, '{"at":1798184852393,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798271252393}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 63, '{"at":1798184852527,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798271252527}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 64, '{"at":1798184852583,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798271252583}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 65, '{"at":1798184852654,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798271252654}');
INSERT INTO engine.log VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 66, '{"at":1798184852694,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6C"}}},"net":[-3,3],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 1, '{"at":1798184853004,"did":{"opened":{"charter":{"game":"cribbage","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186652937,"secret":"3bdca6bb1a14d071b5c0aa023b1bd9cbf8e22c13754967ea8fcacdc5a4c2b068"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-5dcb-7341-b602-f06ba381354b","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 2, '{"at":1798184853201,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-5e90-74b4-b4a1-23fc339e9259"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 3, '{"at":1798184853201,"did":{"started":{"seating":[0,1],"buy_in":6}},"deadline":1798271253201}');
INSERT INTO engine.log VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 4, '{"at":1798184853270,"did":{"moved":{"seat":0,"by":"player","move":{"type":"discard","cards":["5S","9D"]}}},"deadline":1798271253201}');
INSERT INTO engine.log VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 5, '{"at":1798184853354,"did":{"moved":{"seat":1,"by":"player","move":{"type":"discard","cards":["6C","JC"]}}},"deadline":1798271253354}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 8, '{"at":1798184857357,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271265357,"net":[3,-6,3]}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 9, '{"at":1798184857597,"did":{"moved":{"seat":0,"by":"player","move":{"type":"buy","card":"3C"}}},"deadline":1798271257597}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 1, '{"at":1798184853462,"did":{"opened":{"charter":{"game":"vingt-un","rules_version":1,"seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186653412,"secret":"c08bb819994913b4d06ed7a45b8f1b5adadd06c8e93717647546fae7729a76de"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 2, '{"at":1798184853592,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-6033-708f-96bc-3b47d0cac9cd"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 3, '{"at":1798184853665,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-6078-7277-a907-fd0840630123"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 4, '{"at":1798184853665,"did":{"started":{"seating":[1,2,0],"buy_in":132}},"deadline":1798271253665}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 5, '{"at":1798184853756,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798271253756}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 6, '{"at":1798184853847,"did":{"moved":{"seat":2,"by":"player","move":{"type":"draw"}}},"deadline":1798271253847}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 7, '{"at":1798184853940,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271253940}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 8, '{"at":1798184854011,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798271262011,"net":[6,-3,-3]}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 9, '{"at":1798184854149,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271254149}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 10, '{"at":1798184854284,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271254284}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 11, '{"at":1798184854375,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798271262375,"net":[0,0,0]}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 12, '{"at":1798184854504,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271254504}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 13, '{"at":1798184854581,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271254581}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 14, '{"at":1798184854722,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798271262722,"net":[-6,3,3]}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 15, '{"at":1798184854837,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798271254837}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 16, '{"at":1798184854930,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271254930}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 17, '{"at":1798184855027,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271255027}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 18, '{"at":1798184855121,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798271263121,"net":[-9,3,6]}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 19, '{"at":1798184855176,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798271255176}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 20, '{"at":1798184855276,"did":{"moved":{"seat":1,"by":"player","move":{"type":"draw"}}},"deadline":1798271255276}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 21, '{"at":1798184855323,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271255323}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 22, '{"at":1798184855396,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271255396}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 23, '{"at":1798184855521,"did":{"moved":{"seat":0,"by":"player","move":{"type":"draw"}}},"deadline":1798271255521}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 24, '{"at":1798184855705,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"deadline":1798271263705,"net":[-3,0,3]}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 25, '{"at":1798184855761,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271255761}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 26, '{"at":1798184855857,"did":{"moved":{"seat":2,"by":"player","move":{"type":"stand"}}},"deadline":1798271255857}');
INSERT INTO engine.log VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 27, '{"at":1798184855993,"did":{"moved":{"seat":0,"by":"player","move":{"type":"stand"}}},"net":[-9,3,6],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 1, '{"at":1798184856244,"did":{"opened":{"charter":{"game":"vingt-un","rules_version":1,"seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186656196,"secret":"629633a4b87824c1b9c657cdaf3cf65c966a287885b46cb1deeb5b22fc64c02d"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-6a8d-7232-8799-a626a3a144b1","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 2, '{"at":1798184856364,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-6aee-7562-a914-35c1368b9153"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 3, '{"at":1798184856494,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-6b79-72a6-831e-501310a33ea8"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 4, '{"at":1798184856494,"did":{"started":{"seating":[0,2,1],"buy_in":132}},"deadline":1798271256494}');
INSERT INTO engine.log VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 5, '{"at":1798184856625,"did":{"moved":{"seat":0,"by":"player","move":{"type":"draw"}}},"deadline":1798271256625}');
INSERT INTO engine.log VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 6, '{"at":1798184856674,"did":{"moved":{"seat":0,"by":"player","move":{"type":"draw"}}},"deadline":1798271256674}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 1, '{"at":1798184856766,"did":{"opened":{"charter":{"game":"commerce","rules_version":1,"seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186656709,"secret":"c5c28feac93e0c686c3a702ae079979ae6890a91e7f4e4dd3a0c786819670218"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-6c88-73b8-8eab-991586f253d0","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 2, '{"at":1798184856888,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-6d03-750e-b542-01518b91041e"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 3, '{"at":1798184856981,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-6d54-70aa-9e06-62df4fdba331"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 4, '{"at":1798184856981,"did":{"started":{"seating":[2,1,0],"buy_in":72}},"deadline":1798271256981}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 5, '{"at":1798184857095,"did":{"moved":{"seat":1,"by":"player","move":{"type":"buy","card":"AC"}}},"deadline":1798271257095}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 6, '{"at":1798184857220,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271265220,"net":[-6,-3,9]}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 7, '{"at":1798184857304,"did":{"moved":{"seat":2,"by":"player","move":{"type":"buy","card":"AC"}}},"deadline":1798271257304}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 11, '{"at":1798184857924,"did":{"moved":{"seat":1,"by":"player","move":{"type":"barter","card":"9D"}}},"deadline":1798271257924}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 12, '{"at":1798184857985,"did":{"moved":{"seat":2,"by":"player","move":{"type":"give","card":"QH"}}},"deadline":1798271257985}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 13, '{"at":1798184858100,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798271258100}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 14, '{"at":1798184858149,"did":{"moved":{"seat":2,"by":"player","move":{"type":"buy","card":"5S"}}},"deadline":1798271258149}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 15, '{"at":1798184858288,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798271258288}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 16, '{"at":1798184858461,"did":{"moved":{"seat":0,"by":"player","move":{"type":"barter","card":"AD"}}},"deadline":1798271258461}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 17, '{"at":1798184858668,"did":{"moved":{"seat":1,"by":"player","move":{"type":"give","card":"4D"}}},"deadline":1798271258668}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 18, '{"at":1798184858898,"did":{"moved":{"seat":0,"by":"player","move":{"type":"pass"}}},"deadline":1798271258898}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 19, '{"at":1798184858990,"did":{"moved":{"seat":1,"by":"player","move":{"type":"barter","card":"KH"}}},"deadline":1798271258990}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 20, '{"at":1798184859041,"did":{"moved":{"seat":2,"by":"player","move":{"type":"give","card":"4C"}}},"deadline":1798271259041}');
INSERT INTO engine.log VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 21, '{"at":1798184859103,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"net":[-3,-9,12],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 1, '{"at":1798184859437,"did":{"opened":{"charter":{"game":"commerce","rules_version":1,"seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186659328,"secret":"3c79805da0a539677be8e6984718a60f85e67300d6f7b0151b09a90aa2726faa"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-76c4-7288-a49e-e93cd7c83e4a","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 2, '{"at":1798184859554,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-7753-7521-82c5-2783c8ace3ab"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 3, '{"at":1798184859651,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-77bb-70f7-b14f-d1955a98967f"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 4, '{"at":1798184859651,"did":{"started":{"seating":[2,0,1],"buy_in":72}},"deadline":1798271259651}');
INSERT INTO engine.log VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 5, '{"at":1798184859707,"did":{"moved":{"seat":1,"by":"player","move":{"type":"buy","card":"AS"}}},"deadline":1798271259707}');
INSERT INTO engine.log VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 6, '{"at":1798184859754,"did":{"moved":{"seat":1,"by":"player","move":{"type":"stand"}}},"deadline":1798271267754,"net":[9,-6,-3]}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 1, '{"at":1798184859846,"did":{"opened":{"charter":{"game":"quadrille","rules_version":1,"seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186659829,"secret":"6f0cce60d0a7f5510ce61f81d9d110b0c36130c3d93c4c85180bb57e84ab21ad"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 2, '{"at":1798184859905,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-78de-7039-b7f9-49d9518b10b0"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 3, '{"at":1798184860000,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-7936-70cc-9c17-d552100fb88a"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 4, '{"at":1798184860191,"did":{"sat":{"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","purse":"01a2ac2b-79e4-71e8-9dc1-8a85496db126"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 5, '{"at":1798184860191,"did":{"started":{"seating":[2,1,0,3],"buy_in":300}},"deadline":1798271260191}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 6, '{"at":1798184860263,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","contract":"sans_prendre"}}},"deadline":1798271260263}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 7, '{"at":1798184860298,"did":{"moved":{"seat":1,"by":"player","move":{"type":"pass"}}},"deadline":1798271260298}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 8, '{"at":1798184860360,"did":{"moved":{"seat":2,"by":"player","move":{"type":"bid","contract":"vole"}}},"deadline":1798271260360}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 9, '{"at":1798184860449,"did":{"moved":{"seat":3,"by":"player","move":{"type":"pass"}}},"deadline":1798271260449}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 10, '{"at":1798184860510,"did":{"moved":{"seat":0,"by":"player","move":{"type":"bid","contract":"vole"}}},"deadline":1798271260510}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 11, '{"at":1798184860544,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798271260544}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 12, '{"at":1798184860593,"did":{"moved":{"seat":0,"by":"player","move":{"type":"name","trumps":"D"}}},"deadline":1798271260593}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 13, '{"at":1798184860681,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7H"}}},"deadline":1798271260681}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 14, '{"at":1798184860734,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"KH"}}},"deadline":1798271260734}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 15, '{"at":1798184860757,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"QH"}}},"deadline":1798271260757}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 16, '{"at":1798184860824,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"AH"}}},"deadline":1798271260824}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 17, '{"at":1798184860876,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3S"}}},"deadline":1798271260876}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 18, '{"at":1798184860913,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4S"}}},"deadline":1798271260913}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 19, '{"at":1798184860987,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"KS"}}},"deadline":1798271260987}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 20, '{"at":1798184861079,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QS"}}},"deadline":1798271261079}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 21, '{"at":1798184861180,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6D"}}},"deadline":1798271261180}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 22, '{"at":1798184861250,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"QD"}}},"deadline":1798271261250}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 23, '{"at":1798184861293,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"JD"}}},"deadline":1798271261293}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 24, '{"at":1798184861329,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"7D"}}},"deadline":1798271261329}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 25, '{"at":1798184861356,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"2S"}}},"deadline":1798271261356}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 26, '{"at":1798184861409,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6S"}}},"deadline":1798271261409}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 27, '{"at":1798184861512,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"JS"}}},"deadline":1798271261512}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 28, '{"at":1798184861567,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2D"}}},"deadline":1798271261567}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 29, '{"at":1798184861623,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"3C"}}},"deadline":1798271261623}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 30, '{"at":1798184861695,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"4C"}}},"deadline":1798271261695}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 31, '{"at":1798184861836,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"JC"}}},"deadline":1798271261836}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 32, '{"at":1798184861922,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5C"}}},"deadline":1798271261922}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 33, '{"at":1798184862065,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"4D"}}},"deadline":1798271262065}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 34, '{"at":1798184862148,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5D"}}},"deadline":1798271262148}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 35, '{"at":1798184862187,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"AD"}}},"deadline":1798271262187}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 36, '{"at":1798184862232,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"KD"}}},"deadline":1798271262232}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 37, '{"at":1798184862298,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"6H"}}},"deadline":1798271262298}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 38, '{"at":1798184862338,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"JH"}}},"deadline":1798271262338}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 39, '{"at":1798184862415,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"3H"}}},"deadline":1798271262415}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 40, '{"at":1798184862464,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"2H"}}},"deadline":1798271262464}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 41, '{"at":1798184862492,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"3D"}}},"deadline":1798271262492}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 42, '{"at":1798184862604,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"6C"}}},"deadline":1798271262604}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 43, '{"at":1798184862675,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"AC"}}},"deadline":1798271262675}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 44, '{"at":1798184862759,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"2C"}}},"deadline":1798271262759}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 45, '{"at":1798184862807,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"7S"}}},"deadline":1798271262807}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 46, '{"at":1798184862843,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"4H"}}},"deadline":1798271262843}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 47, '{"at":1798184862882,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"5S"}}},"deadline":1798271262882}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 48, '{"at":1798184862953,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"KC"}}},"deadline":1798271262953}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 49, '{"at":1798184863018,"did":{"moved":{"seat":0,"by":"player","move":{"type":"play","card":"5H"}}},"deadline":1798271263018}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 50, '{"at":1798184863089,"did":{"moved":{"seat":1,"by":"player","move":{"type":"play","card":"QC"}}},"deadline":1798271263089}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 51, '{"at":1798184863132,"did":{"moved":{"seat":2,"by":"player","move":{"type":"play","card":"AS"}}},"deadline":1798271263132}');
INSERT INTO engine.log VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 52, '{"at":1798184863289,"did":{"moved":{"seat":3,"by":"player","move":{"type":"play","card":"7C"}}},"net":[-99,33,33,33],"finished":true}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 1, '{"at":1798184863502,"did":{"opened":{"charter":{"game":"quadrille","rules_version":1,"seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186663464,"secret":"9c45cb3c4dde09b040c8689e593702f87de72acf98f3b50972f09c174cf92677"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-86ea-744d-aaeb-fb210d77e39f","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 2, '{"at":1798184863575,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-8741-74e4-b617-ef832039d838"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 3, '{"at":1798184863734,"did":{"sat":{"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","purse":"01a2ac2b-878b-7587-947e-b2aec633369b"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 4, '{"at":1798184863873,"did":{"sat":{"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","purse":"01a2ac2b-883f-7531-9d71-8226583730ea"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 5, '{"at":1798184863873,"did":{"started":{"seating":[3,0,2,1],"buy_in":300}},"deadline":1798271263873}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 6, '{"at":1798184863997,"did":{"moved":{"seat":1,"by":"player","move":{"type":"bid","contract":"sans_prendre"}}},"deadline":1798271263997}');
INSERT INTO engine.log VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 7, '{"at":1798184864081,"did":{"moved":{"seat":2,"by":"player","move":{"type":"pass"}}},"deadline":1798271264081}');
INSERT INTO engine.log VALUES ('01a2ac2b-8964-7125-8291-83b1c66bedc8', 1, '{"at":1798184864150,"did":{"opened":{"charter":{"game":"whist","rules_version":1,"seats":4,"stake":3,"buy_in":15,"options":{"variant":"long","rubber":true},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186664113,"secret":"eacbdcba5761ad9d60a1b1357cada8e9e9503960bdd07fe58a3bd3d2a42cd3c6"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-8971-724c-a9af-86650f1a6bab","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-8964-7125-8291-83b1c66bedc8', 2, '{"at":1798184864298,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-89c3-7257-b862-c5b41b3f05a2"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 1, '{"at":1798184864423,"did":{"opened":{"charter":{"game":"cassino","rules_version":1,"seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"practice":false,"talk":true,"invite":null,"host":"a766ab1f-df68-4fc6-9516-ace338ea167c","expires_at":1798186664352,"secret":"4befd7f00cf3e0f69cac732b17001b860ad12b584f0710eb3132bfae44f8ebe0"},"players":[{"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","purse":"01a2ac2b-8a64-761d-93d6-74efc15b4cce","seed":"a seed"}]}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 2, '{"at":1798184864528,"did":{"sat":{"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","purse":"01a2ac2b-8ad2-7113-9b26-9cd6b9937cb6"}}}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 3, '{"at":1798184864528,"did":{"started":{"seating":[1,0],"buy_in":6}},"deadline":1798271264528}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 4, '{"at":1798184868462,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2C"}}},"deadline":1798271268462}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 5, '{"at":1798184868497,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3H"}}},"deadline":1798271268497}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 6, '{"at":1798184868562,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QC"}}},"deadline":1798271268562}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 7, '{"at":1798184868602,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"8S"}}},"deadline":1798271268602}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 8, '{"at":1798184868657,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"2D","take":["2C"]}}},"deadline":1798271268657}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 9, '{"at":1798184868754,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"4D","take":["4H"]}}},"deadline":1798271268754}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 10, '{"at":1798184868799,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6D"}}},"deadline":1798271268799}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 11, '{"at":1798184868862,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TH","take":["3H","7C"]}}},"deadline":1798271268862}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 12, '{"at":1798184868933,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"4S"}}},"deadline":1798271268933}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 13, '{"at":1798184868970,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"6H","take":["6D"]}}},"deadline":1798271268970}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 14, '{"at":1798184869080,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9S"}}},"deadline":1798271269080}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 15, '{"at":1798184869152,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JH"}}},"deadline":1798271269152}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 16, '{"at":1798184869189,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9D","take":["4S","5S","9S"]}}},"deadline":1798271269189}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 17, '{"at":1798184869242,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JC"}}},"deadline":1798271269242}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 18, '{"at":1798184869355,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"8C","take":["8S"]}}},"deadline":1798271269355}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 19, '{"at":1798184869416,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5C"}}},"deadline":1798271269416}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 20, '{"at":1798184869492,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"7D"}}},"deadline":1798271269492}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 21, '{"at":1798184869555,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"QD","take":["QC"]}}},"deadline":1798271269555}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 22, '{"at":1798184869636,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"7H","take":["7D"]}}},"deadline":1798271269636}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 23, '{"at":1798184869706,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"KS"}}},"deadline":1798271269706}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 24, '{"at":1798184869836,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3C"}}},"deadline":1798271269836}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 25, '{"at":1798184869886,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"8H"}}},"deadline":1798271269886}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 26, '{"at":1798184869957,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"QS"}}},"deadline":1798271269957}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 27, '{"at":1798184870062,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AS"}}},"deadline":1798271270062}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 28, '{"at":1798184870201,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"3D"}}},"deadline":1798271270201}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 29, '{"at":1798184870226,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AH"}}},"deadline":1798271270226}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 30, '{"at":1798184870261,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"9H","take":["AS","3C","5C"]}}},"deadline":1798271270261}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 31, '{"at":1798184870308,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"JD","take":["JH","JC"]}}},"deadline":1798271270308}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 32, '{"at":1798184870370,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"TS"}}},"deadline":1798271270370}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 33, '{"at":1798184870512,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"4C"}}},"deadline":1798271270512}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 34, '{"at":1798184870605,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"2H"}}},"deadline":1798271270605}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 35, '{"at":1798184870647,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"6S","take":["2H","4C"]}}},"deadline":1798271270647}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 36, '{"at":1798184870704,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"8D"}}},"deadline":1798271270704}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 37, '{"at":1798184870746,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"AD","take":["AH"]}}},"deadline":1798271270746}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 38, '{"at":1798184870876,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"QH","take":["QS"]}}},"deadline":1798271270876}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 39, '{"at":1798184870952,"did":{"moved":{"seat":1,"by":"player","move":{"type":"capture","card":"TD","take":["TS"]}}},"deadline":1798271270952}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 40, '{"at":1798184871067,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"9C"}}},"deadline":1798271271067}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 41, '{"at":1798184871097,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"5D"}}},"deadline":1798271271097}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 42, '{"at":1798184871196,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"5H"}}},"deadline":1798271271196}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 43, '{"at":1798184871241,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"2S"}}},"deadline":1798271271241}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 44, '{"at":1798184871295,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"TC","take":["2S","3D","5D"]}}},"deadline":1798271271295}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 45, '{"at":1798184871356,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"7S"}}},"deadline":1798271271356}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 46, '{"at":1798184871452,"did":{"moved":{"seat":0,"by":"player","move":{"type":"capture","card":"KC","take":["KS","KH"]}}},"deadline":1798271271452}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 47, '{"at":1798184871522,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"3S"}}},"deadline":1798271271522}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 48, '{"at":1798184871630,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"6C"}}},"deadline":1798271271630}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 49, '{"at":1798184871675,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"AC"}}},"deadline":1798271271675}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 50, '{"at":1798184871760,"did":{"moved":{"seat":0,"by":"player","move":{"type":"trail","card":"KD"}}},"deadline":1798271271760}');
INSERT INTO engine.log VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 51, '{"at":1798184871810,"did":{"moved":{"seat":1,"by":"player","move":{"type":"trail","card":"JS"}}},"net":[6,-6],"finished":true}');
INSERT INTO engine.migrations VALUES (1, 'rooms', '2026-12-25 07:47:01.504709+00', true, '\x1c9c8a8a937436000a5ee0b65a1ae7dd0a307c3df2c882ba08060a466b723f0e25f857b20057a6595bd82df937473263', 179464243);
INSERT INTO engine.outbox VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 2, 210, '\x0a2730316132616332622d386135312d373737632d613936312d6165313665356437643164322f353132a0020a2430316132616332622d386135312d373737632d613936312d61653136653564376431643212550a2430316132616332622d386136342d373631642d393364362d373465666331356234636365122430316132616332622d386164322d373131332d396232362d396364366239393337636236180322057374616b6512550a2430316132616332622d386136342d373631642d393364362d373465666331356234636365122430316132616332622d386164322d373131332d396232362d396364366239393337636236180322056c757263681a2430316132616332622d386164322d373131332d396232362d3963643662393933376362361a2430316132616332622d386136342d373631642d393364362d373465666331356234636365', '2026-12-25 07:47:51.814415+00');
INSERT INTO engine.rooms VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 78, 'cassino', 'finished', true, '{}', '{"id":"01a2ac2a-f658-77d6-a16f-fb4080674c4e","game":"cassino","seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:06.640Z","ended_at":"2026-12-25T07:47:10.085Z","status":"finished","players":[{"seat":0,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,5],"net":[-6,6]}', '2026-12-25 07:47:10.085+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 202, 'cassino', 'playing', true, '{01a2ac2b-0555-7175-b180-a4822cf055fc,01a2ac2b-059a-708d-899a-3e177a703bf1}', '{"id":"01a2ac2b-0544-76df-8e2e-5e87d42496ca","game":"cassino","seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:10.328Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0],"net":[0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 147, 'speculation', 'playing', true, '{01a2ac2b-1d36-703d-8f85-eb66f1bed108,01a2ac2b-1d91-7255-b07c-975c33b2ac96,01a2ac2b-1ded-74d7-95fe-fd9f02c19cf5}', '{"id":"01a2ac2b-1d1f-75ca-9e3f-227437fb9393","game":"speculation","seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:16.447Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[0,0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 112, 'speculation', 'finished', true, '{}', '{"id":"01a2ac2b-06db-75aa-8f16-56bc4dc01170","game":"speculation","seats":3,"stake":3,"buy_in":39,"options":{"deals":4,"variant":"standard"},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:10.774Z","ended_at":"2026-12-25T07:47:16.233Z","status":"finished","players":[{"seat":0,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":2,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[4,-10,6]}', '2026-12-25 07:47:16.233+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 69, 'whist', 'finished', true, '{}', '{"id":"01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445","game":"whist","seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:16.862Z","ended_at":"2026-12-25T07:47:27.350Z","status":"finished","players":[{"seat":0,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":3,"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[9,-9,9,-9]}', '2026-12-25 07:47:27.35+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 244, 'whist', 'playing', true, '{01a2ac2b-48ef-74a9-94af-f74c812de7f2,01a2ac2b-49b9-7260-879b-c995ccce6116,01a2ac2b-4891-76f4-9097-c053d0b088b7,01a2ac2b-4950-7364-9a1e-99c20272a715}', '{"id":"01a2ac2b-4884-73f9-a9e2-53f44b9acaf4","game":"whist","seats":4,"stake":3,"buy_in":24,"options":{"variant":"short","rubber":false},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:27.571Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":3,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[0,0,0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 102, 'cribbage', 'finished', true, '{}', '{"id":"01a2ac2b-4a9d-76c5-934b-3128fedfe166","game":"cribbage","seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:28.089Z","ended_at":"2026-12-25T07:47:32.694Z","status":"finished","players":[{"seat":0,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[46,61],"net":[-3,3]}', '2026-12-25 07:47:32.694+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 136, 'cribbage', 'playing', true, '{01a2ac2b-5dcb-7341-b602-f06ba381354b,01a2ac2b-5e90-74b4-b4a1-23fc339e9259}', '{"id":"01a2ac2b-5dbc-72b1-ab6b-3a34833fd488","game":"cribbage","seats":2,"stake":3,"buy_in":6,"options":{"variant":"five_card"},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:33.004Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0],"net":[0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 17, 'commerce', 'finished', true, '{}', '{"id":"01a2ac2b-6c75-7053-bb7c-4505f641fb11","game":"commerce","seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:36.766Z","ended_at":"2026-12-25T07:47:39.103Z","status":"finished","players":[{"seat":0,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0],"net":[-3,-9,12]}', '2026-12-25 07:47:39.103+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 224, 'vingt-un', 'finished', true, '{}', '{"id":"01a2ac2b-5f94-752d-9e9a-69141be7a0e0","game":"vingt-un","seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:33.462Z","ended_at":"2026-12-25T07:47:35.993Z","status":"finished","players":[{"seat":0,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":2,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[-9,3,6]}', '2026-12-25 07:47:35.993+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 44, 'vingt-un', 'playing', true, '{01a2ac2b-6a8d-7232-8799-a626a3a144b1,01a2ac2b-6b79-72a6-831e-501310a33ea8,01a2ac2b-6aee-7562-a914-35c1368b9153}', '{"id":"01a2ac2b-6a73-775a-a09c-4c9858efb82c","game":"vingt-un","seats":3,"stake":3,"buy_in":132,"options":{"deals":6,"ties_pay_dealer":false},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:36.244Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0],"net":[0,0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 142, 'commerce', 'playing', true, '{01a2ac2b-7753-7521-82c5-2783c8ace3ab,01a2ac2b-77bb-70f7-b14f-d1955a98967f,01a2ac2b-76c4-7288-a49e-e93cd7c83e4a}', '{"id":"01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e","game":"commerce","seats":3,"stake":3,"buy_in":72,"options":{"deals":3},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:39.437Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0],"net":[0,0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 182, 'quadrille', 'finished', true, '{}', '{"id":"01a2ac2b-78a4-7674-981d-7c1afb6f0ab6","game":"quadrille","seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:39.846Z","ended_at":"2026-12-25T07:47:43.289Z","status":"finished","players":[{"seat":0,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":3,"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[-99,33,33,33]}', '2026-12-25 07:47:43.289+00');
INSERT INTO engine.rooms VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 175, 'quadrille', 'playing', true, '{01a2ac2b-8741-74e4-b617-ef832039d838,01a2ac2b-883f-7531-9d71-8226583730ea,01a2ac2b-878b-7587-947e-b2aec633369b,01a2ac2b-86ea-744d-aaeb-fb210d77e39f}', '{"id":"01a2ac2b-86df-7204-9f41-5fe5c30dbfaf","game":"quadrille","seats":4,"stake":3,"buy_in":300,"options":{"deals":1},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:43.502Z","ended_at":null,"status":"playing","players":[{"seat":0,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"6093e1ce-fe45-4f17-b99c-9b5aea5b8009","name":"Henry","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":2,"id":"e37742d0-21fb-44ed-8bab-e4123195098b","name":"Mary","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":3,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[0,0,0,0],"net":[0,0,0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-8964-7125-8291-83b1c66bedc8', 200, 'whist', 'waiting', true, '{01a2ac2b-8971-724c-a9af-86650f1a6bab,01a2ac2b-89c3-7257-b862-c5b41b3f05a2}', '{"id":"01a2ac2b-8964-7125-8291-83b1c66bedc8","game":"whist","seats":4,"stake":3,"buy_in":15,"options":{"variant":"long","rubber":true},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:44.150Z","ended_at":null,"status":"waiting","players":[{"seat":0,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false},{"seat":1,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false}],"scores":[0,0,0,0],"net":[0,0,0,0]}', NULL);
INSERT INTO engine.rooms VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 210, 'cassino', 'finished', true, '{}', '{"id":"01a2ac2b-8a51-777c-a961-ae16e5d7d1d2","game":"cassino","seats":2,"stake":3,"buy_in":6,"options":{"target":1},"turn_seconds":86400,"private":false,"practice":false,"created_at":"2026-12-25T07:47:44.423Z","ended_at":"2026-12-25T07:47:51.810Z","status":"finished","players":[{"seat":0,"id":"6dfb38c3-1a21-4a1b-97cb-de04b1954742","name":"Edmund","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":false,"played_by_house":false},{"seat":1,"id":"a766ab1f-df68-4fc6-9516-ace338ea167c","name":"Fanny","bot":false,"level":null,"bot_account":false,"chose_seat":false,"seeded":true,"played_by_house":false}],"scores":[3,0],"net":[6,-6]}', '2026-12-25 07:47:51.81+00');
INSERT INTO engine.seats VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:10.085+00');
INSERT INTO engine.seats VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:10.085+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-0544-76df-8e2e-5e87d42496ca', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:16.233+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:16.233+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'e37742d0-21fb-44ed-8bab-e4123195098b', '2026-12-25 07:47:16.233+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-1d1f-75ca-9e3f-227437fb9393', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:27.35+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:27.35+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', 'e37742d0-21fb-44ed-8bab-e4123195098b', '2026-12-25 07:47:27.35+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '2026-12-25 07:47:27.35+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:32.694+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:32.694+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:35.993+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:35.993+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0', 'e37742d0-21fb-44ed-8bab-e4123195098b', '2026-12-25 07:47:35.993+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-6a73-775a-a09c-4c9858efb82c', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:39.103+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:39.103+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'e37742d0-21fb-44ed-8bab-e4123195098b', '2026-12-25 07:47:39.103+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:43.289+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:43.289+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 'e37742d0-21fb-44ed-8bab-e4123195098b', '2026-12-25 07:47:43.289+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '2026-12-25 07:47:43.289+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-8964-7125-8291-83b1c66bedc8', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-8964-7125-8291-83b1c66bedc8', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL);
INSERT INTO engine.seats VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '2026-12-25 07:47:51.81+00');
INSERT INTO engine.seats VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '2026-12-25 07:47:51.81+00');
INSERT INTO engine.shards VALUES (0, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (1, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (2, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (3, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (4, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (5, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (6, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (7, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (8, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (9, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (10, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (11, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (12, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (13, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (14, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (15, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (16, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (17, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (18, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (19, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (20, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (21, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (22, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (23, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (24, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (25, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (26, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (27, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (28, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (29, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (30, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (31, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (32, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (33, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (34, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (35, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (36, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (37, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (38, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (39, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (40, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (41, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (42, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (43, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (44, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (45, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (46, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (47, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (48, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (49, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (50, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (51, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (52, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (53, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (54, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (55, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (56, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (57, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (58, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (59, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (60, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (61, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (62, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (63, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (64, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (65, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (66, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (67, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (68, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (69, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (70, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (71, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (72, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (73, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (74, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (75, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (76, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (77, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (78, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (79, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (80, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (81, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (82, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (83, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (84, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (85, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (86, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (87, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (88, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (89, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (90, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (91, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (92, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (93, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (94, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (95, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (96, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (97, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (98, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (99, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (100, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (101, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (102, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (103, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (104, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (105, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (106, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (107, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (108, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (109, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (110, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (111, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (112, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (113, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (114, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (115, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (116, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (117, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (118, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (119, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (120, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (121, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (122, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (123, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (124, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (125, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (126, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (127, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (128, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (129, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (130, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (131, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (132, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (133, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (134, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (135, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (136, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (137, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (138, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (139, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (140, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (141, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (142, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (143, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (144, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (145, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (146, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (147, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (148, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (149, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (150, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (151, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (152, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (153, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (154, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (155, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (156, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (157, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (158, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (159, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (160, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (161, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (162, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (163, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (164, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (165, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (166, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (167, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (168, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (169, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (170, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (171, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (172, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (173, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (174, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (175, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (176, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (177, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (178, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (179, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (180, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (181, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (182, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (183, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (184, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (185, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (186, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (187, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (188, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (189, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (190, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (191, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (192, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (193, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (194, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (195, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (196, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (197, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (198, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (199, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (200, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (201, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (202, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (203, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (204, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (205, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (206, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (207, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (208, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (209, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (210, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (211, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (212, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (213, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (214, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (215, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (216, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (217, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (218, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (219, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (220, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (221, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (222, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (223, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (224, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (225, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (226, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (227, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (228, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (229, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (230, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (231, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (232, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (233, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (234, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (235, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (236, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (237, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (238, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (239, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (240, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (241, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (242, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (243, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (244, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (245, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (246, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (247, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (248, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (249, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (250, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (251, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (252, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (253, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (254, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO engine.shards VALUES (255, '01a2ac2a-e7f6-7347-97cb-62a2d7da8f9b', 1);
INSERT INTO gateway.credentials VALUES ('01a2ac2a-f2fe-7719-b468-2acf576a0f13', '\x7f91d8eefb85e2924528ef4758d7985672d94ded6d2e205ead69ff8ce81717b4', 'a766ab1f-df68-4fc6-9516-ace338ea167c', 'session', '', '2026-12-25 07:47:05.605968+00', '2026-12-25 07:47:05.605968+00');
INSERT INTO gateway.credentials VALUES ('01a2ac2a-f413-74dc-a336-0305380b3e1c', '\x3954fb2d5c1607c7668fca4ab76da1258b2a38edf5aa5a31a479250c77a793f4', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'session', '', '2026-12-25 07:47:05.878078+00', '2026-12-25 07:47:05.878078+00');
INSERT INTO gateway.credentials VALUES ('01a2ac2a-f4e2-703c-9f67-c3afe198b1e2', '\xd0c2d7632dafaa995efb8415e605a436620745bafe0a22da0694f32627ec5e83', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'session', '', '2026-12-25 07:47:06.083983+00', '2026-12-25 07:47:06.083983+00');
INSERT INTO gateway.credentials VALUES ('01a2ac2a-f61d-769a-b63f-f18ccce2369a', '\xeffde6e10c1a4651e53a36b383d91d0d9b87297d2b7a076d01c830bbfa048b61', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', 'session', '', '2026-12-25 07:47:06.397597+00', '2026-12-25 07:47:06.397597+00');
INSERT INTO gateway.migrations VALUES (1, 'players', '2026-12-25 07:47:01.821913+00', true, '\xa066040561aee80c2d59681d5fc08bdf7e651042ccf4189506695e78ecd85b80a00274cbb6b0914d6f98ec1b61fbe32b', 211621473);
INSERT INTO gateway.players VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'Fanny', 'account', 'fanny', '$argon2id$v=19$m=19456,t=2,p=1$WJFIzxaWsVfQm8KsJdXrZw$uK/ZSPF1PZVauV7E+ur1ZBT0JJmAJuXHX5OpEx587/w', NULL, NULL, false, NULL, NULL, '2026-12-25 07:47:05.605968+00', '2026-12-25 07:47:05.605968+00');
INSERT INTO gateway.players VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'Edmund', 'account', 'edmund', '$argon2id$v=19$m=19456,t=2,p=1$x7XSRIzCJIiXV02Xot7P+A$tYFjyh+Zutoh7BmeTCp434Dxifc8ScgLu/iYgZbho/M', NULL, NULL, false, NULL, NULL, '2026-12-25 07:47:05.878078+00', '2026-12-25 07:47:05.878078+00');
INSERT INTO gateway.players VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'Mary', 'account', 'mary', '$argon2id$v=19$m=19456,t=2,p=1$/m6FzlS6nUK2mKyRLuooow$LwpXCKFmQyd7VMXk8kwxwUzDnXk9tl5nlOYZO5UvFf8', NULL, NULL, false, NULL, NULL, '2026-12-25 07:47:06.083983+00', '2026-12-25 07:47:06.083983+00');
INSERT INTO gateway.players VALUES ('6093e1ce-fe45-4f17-b99c-9b5aea5b8009', 'Henry', 'account', 'henry', '$argon2id$v=19$m=19456,t=2,p=1$db+kbEcCfXJvH5T4296JkQ$mElTwQHe0PaxhzNFCk/Qu0LhuSVWY08mzSDW+y2zM3E', NULL, NULL, false, NULL, NULL, '2026-12-25 07:47:06.397597+00', '2026-12-25 07:47:06.397597+00');
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b', 'purse', 0, 0, 2, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-76c4-7288-a49e-e93cd7c83e4a', 'purse', 69, 0, 2, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-4891-76f4-9097-c053d0b088b7', 'purse', 24, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-7753-7521-82c5-2783c8ace3ab', 'purse', 81, 0, 2, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2a-f682-70fe-b683-2b07705e7a23', 'purse', 0, 0, 2, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2a-f658-77d6-a16f-fb4080674c4e', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2a-f750-77f4-9e78-3485b551cc09', 'purse', 0, 0, 2, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2a-f658-77d6-a16f-fb4080674c4e', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-48ef-74a9-94af-f74c812de7f2', 'purse', 24, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-0555-7175-b180-a4822cf055fc', 'purse', 6, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-0544-76df-8e2e-5e87d42496ca', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-77bb-70f7-b14f-d1955a98967f', 'purse', 66, 0, 2, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-059a-708d-899a-3e177a703bf1', 'purse', 6, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-0544-76df-8e2e-5e87d42496ca', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-4950-7364-9a1e-99c20272a715', 'purse', 24, 0, 1, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-49b9-7260-879b-c995ccce6116', 'purse', 24, 0, 1, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 'pot', 0, 0, 1, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'wallet', 4335, 561, 27, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-4aaa-7287-9048-b9d107a29361', 'purse', 0, 0, 2, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-4a9d-76c5-934b-3128fedfe166', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-4b08-7740-a23d-4b7a3eb878a3', 'purse', 0, 0, 2, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-4a9d-76c5-934b-3128fedfe166', true);
INSERT INTO ledger.accounts VALUES ('6093e1ce-fe45-4f17-b99c-9b5aea5b8009', 'wallet', 4700, 324, 7, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-5dcb-7341-b602-f06ba381354b', 'purse', 6, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-5e90-74b4-b4a1-23fc339e9259', 'purse', 6, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', 'purse', 0, 0, 6, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6033-708f-96bc-3b47d0cac9cd', 'purse', 0, 0, 7, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-070f-70f4-9f4c-fc09ace98733', 'purse', 0, 0, 5, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', 'purse', 0, 0, 5, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-07dd-77cd-8ea0-a579e1db5515', 'purse', 0, 0, 5, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'pot', 0, 0, 4, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6078-7277-a907-fd0840630123', 'purse', 0, 0, 7, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1d36-703d-8f85-eb66f1bed108', 'purse', 39, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-1d1f-75ca-9e3f-227437fb9393', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6c88-73b8-8eab-991586f253d0', 'purse', 0, 0, 4, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1d91-7255-b07c-975c33b2ac96', 'purse', 39, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-1d1f-75ca-9e3f-227437fb9393', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6d03-750e-b542-01518b91041e', 'purse', 0, 0, 4, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1ded-74d7-95fe-fd9f02c19cf5', 'purse', 39, 0, 1, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-1d1f-75ca-9e3f-227437fb9393', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6d54-70aa-9e06-62df4fdba331', 'purse', 0, 0, 4, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6a8d-7232-8799-a626a3a144b1', 'purse', 132, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6a73-775a-a09c-4c9858efb82c', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'pot', 0, 0, 3, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6aee-7562-a914-35c1368b9153', 'purse', 132, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6a73-775a-a09c-4c9858efb82c', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-6b79-72a6-831e-501310a33ea8', 'purse', 132, 0, 1, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6a73-775a-a09c-4c9858efb82c', false);
INSERT INTO ledger.accounts VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'wallet', 4418, 609, 35, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1ee0-72b2-8e36-8f3463095ffc', 'purse', 0, 0, 2, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1f23-74be-892c-9f6f56850c19', 'purse', 0, 0, 2, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-1f5d-7720-bc5e-d5278e66c6db', 'purse', 0, 0, 2, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true);
INSERT INTO ledger.accounts VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'wallet', 4396, 657, 35, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', 'purse', 0, 0, 2, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-78de-7039-b7f9-49d9518b10b0', 'purse', 0, 0, 2, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-7936-70cc-9c17-d552100fb88a', 'purse', 0, 0, 2, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-79e4-71e8-9dc1-8a85496db126', 'purse', 0, 0, 2, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 'pot', 0, 0, 1, NULL, NULL, false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-86ea-744d-aaeb-fb210d77e39f', 'purse', 300, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-8741-74e4-b617-ef832039d838', 'purse', 300, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-878b-7587-947e-b2aec633369b', 'purse', 300, 0, 1, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-883f-7531-9d71-8226583730ea', 'purse', 300, 0, 1, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-8971-724c-a9af-86650f1a6bab', 'purse', 15, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-8964-7125-8291-83b1c66bedc8', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-89c3-7257-b862-c5b41b3f05a2', 'purse', 15, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-8964-7125-8291-83b1c66bedc8', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-8a64-761d-93d6-74efc15b4cce', 'purse', 6, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-8ad2-7113-9b26-9cd6b9937cb6', 'purse', 6, 0, 1, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', false);
INSERT INTO ledger.accounts VALUES ('01a2ac2b-9986-7377-a201-95a733be7860', 'purse', 60, 0, 1, 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, false);
INSERT INTO ledger.instructions VALUES ('grant:a766ab1f-df68-4fc6-9516-ace338ea167c', '\x1ac2cc92ed9c6206ade09eadf52aa06c', NULL);
INSERT INTO ledger.instructions VALUES ('grant:6dfb38c3-1a21-4a1b-97cb-de04b1954742', '\xe34554cbd4bd4aa86acb3d8b181cc8ea', NULL);
INSERT INTO ledger.instructions VALUES ('grant:e37742d0-21fb-44ed-8bab-e4123195098b', '\x540cbfd81c9dc6f63856cd08559895cb', NULL);
INSERT INTO ledger.instructions VALUES ('grant:6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '\xa692934f9e160ef89b1aea4437a77cc5', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2a-f682-70fe-b683-2b07705e7a23', '\xc4814a77821aeb029023c3ece302033f', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2a-f750-77f4-9e78-3485b551cc09', '\x9e86aa92794e2b95f7235d84cf045b16', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e/51', '\x2a38a112733ee2b0fe99898dfa08b364', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-0555-7175-b180-a4822cf055fc', '\x8eefdc85b6c0b2f33364e9c1a464a91b', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-059a-708d-899a-3e177a703bf1', '\xe2b82440d191c9ee2a4c509977320784', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-070f-70f4-9f4c-fc09ace98733', '\xc4133a7e7b6c346e321273e9b425ce02', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '\xe27bcb295e1bb23e894039d471d90fe4', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-07dd-77cd-8ea0-a579e1db5515', '\xb89e2db3029336376a07ef68bc476ff2', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170/15', '\x3e294df90de73643ed72e6b177da2307', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170/28', '\xa73c8c79ad152ec20f027ca8f71acede', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170/38', '\x9d51b5b2c06cf8b2cca166308e89dfc4', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170/55', '\x354b01c4a2e9e0a9d531b23adba96083', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1d36-703d-8f85-eb66f1bed108', '\xee451569766a2adfab276119282cd3d7', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1d91-7255-b07c-975c33b2ac96', '\xd01e3d1c5c073c36e698f6a49e8d505a', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1ded-74d7-95fe-fd9f02c19cf5', '\xc630c0d20efa6876e064b896fa56c08d', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1ee0-72b2-8e36-8f3463095ffc', '\x8a83e6ce7928d547228e8609b9f9e7d0', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1f23-74be-892c-9f6f56850c19', '\x333653963c497ca0e070bbe770e12b14', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1f5d-7720-bc5e-d5278e66c6db', '\x5582e186d77a7de569b824fc27a912b5', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b', '\x53173fee4ca44414b55a5d8a34f7597a', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109', '\x02ed058801418f899658b665f3daf78d', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-4891-76f4-9097-c053d0b088b7', '\x72fa0e93c24b013c5691ae6eaee20c14', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-48ef-74a9-94af-f74c812de7f2', '\x86c03aff267dc60306f715d351854cfc', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-4950-7364-9a1e-99c20272a715', '\xcae571432bc109e643366d011c2d953b', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-49b9-7260-879b-c995ccce6116', '\xfb8d30c657b5c7691c3c477c8f808f33', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-4aaa-7287-9048-b9d107a29361', '\x23b86811fddf8626fc2477e43a8b0170', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-4b08-7740-a23d-4b7a3eb878a3', '\x7d8fb0a6d48938f6ce3ba9ace47916fe', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166/66', '\x057048ccc807c410d821274dda3f6a85', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-5dcb-7341-b602-f06ba381354b', '\x094cc0a9025a523ee68604fc47009aa0', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-5e90-74b4-b4a1-23fc339e9259', '\xaf83d36a86470d0540f27c8c948f70e3', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', '\xb1906727d277d59222f451c539fe152a', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6033-708f-96bc-3b47d0cac9cd', '\x5fe46d0479b95da8cafb184161320dd5', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6078-7277-a907-fd0840630123', '\x5d46d073669183b343c1508872644f1f', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0/8', '\x1f7b61b05b3b3467c6af22e20dea04a7', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0/11', '\x8630b6088cd12fb8a5f2ce3719be2ba5', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0/14', '\x8630b6088cd12fb8a5f2ce3719be2ba5', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0/18', '\xb04900b6d5c37475722ff02bbd62a3c5', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0/24', '\xca5c76eb34d91094e9f87d92826ac7c6', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0/27', '\x080e9fb1dd637a58eff83e91a6ac77ef', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6a8d-7232-8799-a626a3a144b1', '\x61562d1b43d04a503058273a657a1a68', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6aee-7562-a914-35c1368b9153', '\x1cd6e889ffb570627fa4b2ea4760fa44', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6b79-72a6-831e-501310a33ea8', '\x54ba5b2707e9fe8ab8e83e980b65ec70', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6c88-73b8-8eab-991586f253d0', '\x1e79547501aa52ae18a4f2876cd4d49c', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6d03-750e-b542-01518b91041e', '\x7a99a40a36b0fa310c2c2cfa60cdbd35', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-6d54-70aa-9e06-62df4fdba331', '\xef44b79c1b31bee55bee5febb5123759', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11/6', '\x97c29a42c37765be3ca8316e80b70772', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11/8', '\x11bd3388a90e36bcb1040db168688736', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11/21', '\x2c7e76be4fb00682f325a288c98949d4', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-76c4-7288-a49e-e93cd7c83e4a', '\x685f943655c23452366d15b669523b7f', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-7753-7521-82c5-2783c8ace3ab', '\x28f365208fc1211f7147d5720c28e5bd', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-77bb-70f7-b14f-d1955a98967f', '\x196a86f452e17a4d95ebd2fd6aa01bb1', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e/6', '\x2a1883aa6347ede314c451b40ac00861', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', '\xd70bca2f4b3dfd2e58a38e52f7247820', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-78de-7039-b7f9-49d9518b10b0', '\x3523fe3b26b8c4aacf53d8cd5de6e547', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-7936-70cc-9c17-d552100fb88a', '\xe86214e9682071408ab8fdbda25ca415', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-79e4-71e8-9dc1-8a85496db126', '\xb4c2d24b57ff6bd39f8bbcf0b8cd47f5', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52', '\x0399cb2354b5d99a7b4ff7d5931ae655', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-86ea-744d-aaeb-fb210d77e39f', '\x707c4bb1bf53eb3b9676502dc49acb58', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-8741-74e4-b617-ef832039d838', '\xa7008c9f2ce1e693669e2c171d2d5142', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-878b-7587-947e-b2aec633369b', '\xeed2d06ccfa656ae0aa9dfedb224521f', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-883f-7531-9d71-8226583730ea', '\x52a72e5df075796e40a986a2d4edc9bc', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-8971-724c-a9af-86650f1a6bab', '\xca4bfe6f22cb0ac78236cf8d1476d661', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-89c3-7257-b862-c5b41b3f05a2', '\x213fd5428f769d6386799e2e56a7b08e', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-8a64-761d-93d6-74efc15b4cce', '\x5c1f286a0ec32ad063c76d1656d0629b', NULL);
INSERT INTO ledger.instructions VALUES ('hold/01a2ac2b-8ad2-7113-9b26-9cd6b9937cb6', '\x7a883e94fa9d65f28b59bce83d23d301', NULL);
INSERT INTO ledger.instructions VALUES ('01a2ac2b-9986-7377-a201-95a733be7860/hold', '\x2189486c8ad215e4d06cf2d8fdd57052', NULL);
INSERT INTO ledger.migrations VALUES (1, 'books', '2026-12-25 07:47:01.329715+00', true, '\x16a7a026c04b8b21b819eedc5d27da09b41f443b4dd350ede15346ed765395e06cac0d36e3714a416fedf2c2cfdcb418', 131486756);
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-25 07:47:05.692071+00', 5000, '00000000-0000-0000-0000-000000000000', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:a766ab1f-df68-4fc6-9516-ace338ea167c');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-25 07:47:05.901059+00', 5000, '00000000-0000-0000-0000-000000000000', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:6dfb38c3-1a21-4a1b-97cb-de04b1954742');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-25 07:47:06.102427+00', 5000, '00000000-0000-0000-0000-000000000000', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:e37742d0-21fb-44ed-8bab-e4123195098b');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-25 07:47:06.40999+00', 5000, '00000000-0000-0000-0000-000000000000', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, false, 'mint', 'wallet', 'welcome', '', 'grant:6093e1ce-fe45-4f17-b99c-9b5aea5b8009');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-25 07:47:06.625858+00', 6, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2a-f682-70fe-b683-2b07705e7a23', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2a-f658-77d6-a16f-fb4080674c4e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2a-f682-70fe-b683-2b07705e7a23');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-25 07:47:06.720699+00', 6, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2a-f750-77f4-9e78-3485b551cc09', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2a-f658-77d6-a16f-fb4080674c4e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2a-f750-77f4-9e78-3485b551cc09');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-25 07:47:10.176954+00', 3, '01a2ac2a-f750-77f4-9e78-3485b551cc09', '01a2ac2a-f682-70fe-b683-2b07705e7a23', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2a-f658-77d6-a16f-fb4080674c4e', false, 'purse', 'purse', 'stake', '', '01a2ac2a-f658-77d6-a16f-fb4080674c4e/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-25 07:47:10.176954+00', 3, '01a2ac2a-f750-77f4-9e78-3485b551cc09', '01a2ac2a-f682-70fe-b683-2b07705e7a23', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2a-f658-77d6-a16f-fb4080674c4e', false, 'purse', 'purse', 'lurch', '', '01a2ac2a-f658-77d6-a16f-fb4080674c4e/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (9, '2026-12-25 07:47:10.176954+00', 12, '01a2ac2a-f682-70fe-b683-2b07705e7a23', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2a-f658-77d6-a16f-fb4080674c4e', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2a-f658-77d6-a16f-fb4080674c4e/51');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (10, '2026-12-25 07:47:10.311107+00', 6, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-0555-7175-b180-a4822cf055fc', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-0544-76df-8e2e-5e87d42496ca', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-0555-7175-b180-a4822cf055fc');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (11, '2026-12-25 07:47:10.38706+00', 6, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-059a-708d-899a-3e177a703bf1', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-0544-76df-8e2e-5e87d42496ca', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-059a-708d-899a-3e177a703bf1');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (12, '2026-12-25 07:47:10.767243+00', 39, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-070f-70f4-9f4c-fc09ace98733', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-070f-70f4-9f4c-fc09ace98733');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (13, '2026-12-25 07:47:10.835729+00', 39, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (14, '2026-12-25 07:47:10.963505+00', 39, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-07dd-77cd-8ea0-a579e1db5515');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (15, '2026-12-25 07:47:12.139373+00', 3, '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/15');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (16, '2026-12-25 07:47:12.139373+00', 3, '01a2ac2b-070f-70f4-9f4c-fc09ace98733', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/15');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (17, '2026-12-25 07:47:12.139373+00', 3, '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/15');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (18, '2026-12-25 07:47:12.139373+00', 9, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'pot', 'purse', 'pot', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/15');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (19, '2026-12-25 07:47:13.37952+00', 3, '01a2ac2b-070f-70f4-9f4c-fc09ace98733', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/28');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (20, '2026-12-25 07:47:13.37952+00', 3, '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/28');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (21, '2026-12-25 07:47:13.37952+00', 3, '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/28');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (22, '2026-12-25 07:47:13.37952+00', 9, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'pot', 'purse', 'pot', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/28');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (23, '2026-12-25 07:47:14.109217+00', 3, '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/38');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (24, '2026-12-25 07:47:14.109217+00', 3, '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/38');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (25, '2026-12-25 07:47:14.109217+00', 3, '01a2ac2b-070f-70f4-9f4c-fc09ace98733', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/38');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (26, '2026-12-25 07:47:14.109217+00', 2, '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', '01a2ac2b-070f-70f4-9f4c-fc09ace98733', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'purse', 'card_sale', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/38');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (27, '2026-12-25 07:47:14.109217+00', 9, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'pot', 'purse', 'pot', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/38');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (28, '2026-12-25 07:47:16.269749+00', 3, '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (29, '2026-12-25 07:47:16.269749+00', 3, '01a2ac2b-070f-70f4-9f4c-fc09ace98733', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (30, '2026-12-25 07:47:16.269749+00', 3, '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'purse', 'pot', 'ante', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (31, '2026-12-25 07:47:16.269749+00', 9, '01a2ac2b-06db-75aa-8f16-56bc4dc01170', '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', false, 'pot', 'purse', 'pot', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (32, '2026-12-25 07:47:16.269749+00', 43, '01a2ac2b-07dd-77cd-8ea0-a579e1db5515', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (33, '2026-12-25 07:47:16.269749+00', 29, '01a2ac2b-070f-70f4-9f4c-fc09ace98733', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (34, '2026-12-25 07:47:16.269749+00', 45, '01a2ac2b-0760-72f0-8aaa-1ab54bfe98d7', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-06db-75aa-8f16-56bc4dc01170', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-06db-75aa-8f16-56bc4dc01170/55');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (35, '2026-12-25 07:47:16.431949+00', 39, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-1d36-703d-8f85-eb66f1bed108', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-1d1f-75ca-9e3f-227437fb9393', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1d36-703d-8f85-eb66f1bed108');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (36, '2026-12-25 07:47:16.526527+00', 39, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-1d91-7255-b07c-975c33b2ac96', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-1d1f-75ca-9e3f-227437fb9393', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1d91-7255-b07c-975c33b2ac96');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (37, '2026-12-25 07:47:16.605006+00', 39, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-1ded-74d7-95fe-fd9f02c19cf5', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-1d1f-75ca-9e3f-227437fb9393', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1ded-74d7-95fe-fd9f02c19cf5');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (38, '2026-12-25 07:47:16.848513+00', 24, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-1ee0-72b2-8e36-8f3463095ffc', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1ee0-72b2-8e36-8f3463095ffc');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (39, '2026-12-25 07:47:16.9192+00', 24, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-1f23-74be-892c-9f6f56850c19', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1f23-74be-892c-9f6f56850c19');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (40, '2026-12-25 07:47:16.979315+00', 24, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-1f5d-7720-bc5e-d5278e66c6db', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1f5d-7720-bc5e-d5278e66c6db');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (41, '2026-12-25 07:47:17.057228+00', 24, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (42, '2026-12-25 07:47:27.405122+00', 9, '01a2ac2b-1f23-74be-892c-9f6f56850c19', '01a2ac2b-1ee0-72b2-8e36-8f3463095ffc', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', false, 'purse', 'purse', 'game', '', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (43, '2026-12-25 07:47:27.405122+00', 9, '01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b', '01a2ac2b-1f5d-7720-bc5e-d5278e66c6db', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', false, 'purse', 'purse', 'game', '', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (44, '2026-12-25 07:47:27.405122+00', 33, '01a2ac2b-1f5d-7720-bc5e-d5278e66c6db', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (45, '2026-12-25 07:47:27.405122+00', 15, '01a2ac2b-1f23-74be-892c-9f6f56850c19', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (46, '2026-12-25 07:47:27.405122+00', 33, '01a2ac2b-1ee0-72b2-8e36-8f3463095ffc', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (47, '2026-12-25 07:47:27.405122+00', 15, '01a2ac2b-1f9b-7346-b8f9-dc2f88f38b3b', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445/109');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (48, '2026-12-25 07:47:27.547159+00', 24, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-4891-76f4-9097-c053d0b088b7', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-4891-76f4-9097-c053d0b088b7');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (49, '2026-12-25 07:47:27.640945+00', 24, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-48ef-74a9-94af-f74c812de7f2', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-48ef-74a9-94af-f74c812de7f2');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (50, '2026-12-25 07:47:27.738865+00', 24, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-4950-7364-9a1e-99c20272a715', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-4950-7364-9a1e-99c20272a715');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (51, '2026-12-25 07:47:27.814185+00', 24, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-49b9-7260-879b-c995ccce6116', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '01a2ac2b-4884-73f9-a9e2-53f44b9acaf4', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-49b9-7260-879b-c995ccce6116');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (52, '2026-12-25 07:47:28.075704+00', 6, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-4aaa-7287-9048-b9d107a29361', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-4a9d-76c5-934b-3128fedfe166', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-4aaa-7287-9048-b9d107a29361');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (53, '2026-12-25 07:47:28.149027+00', 6, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-4b08-7740-a23d-4b7a3eb878a3', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-4a9d-76c5-934b-3128fedfe166', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-4b08-7740-a23d-4b7a3eb878a3');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (54, '2026-12-25 07:47:32.759521+00', 3, '01a2ac2b-4b08-7740-a23d-4b7a3eb878a3', '01a2ac2b-4aaa-7287-9048-b9d107a29361', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-4a9d-76c5-934b-3128fedfe166', false, 'purse', 'purse', 'stake', '', '01a2ac2b-4a9d-76c5-934b-3128fedfe166/66');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (55, '2026-12-25 07:47:32.759521+00', 3, '01a2ac2b-4b08-7740-a23d-4b7a3eb878a3', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-4a9d-76c5-934b-3128fedfe166', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-4a9d-76c5-934b-3128fedfe166/66');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (56, '2026-12-25 07:47:32.759521+00', 9, '01a2ac2b-4aaa-7287-9048-b9d107a29361', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-4a9d-76c5-934b-3128fedfe166', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-4a9d-76c5-934b-3128fedfe166/66');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (57, '2026-12-25 07:47:32.984423+00', 6, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5dcb-7341-b602-f06ba381354b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-5dcb-7341-b602-f06ba381354b');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (58, '2026-12-25 07:47:33.182873+00', 6, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5e90-74b4-b4a1-23fc339e9259', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-5dbc-72b1-ab6b-3a34833fd488', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-5e90-74b4-b4a1-23fc339e9259');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (59, '2026-12-25 07:47:33.458868+00', 132, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (60, '2026-12-25 07:47:33.587937+00', 132, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6033-708f-96bc-3b47d0cac9cd');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (61, '2026-12-25 07:47:33.658889+00', 132, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6078-7277-a907-fd0840630123', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6078-7277-a907-fd0840630123');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (62, '2026-12-25 07:47:34.075869+00', 3, '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', '01a2ac2b-6078-7277-a907-fd0840630123', 'a766ab1f-df68-4fc6-9516-ace338ea167c', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'overdrawn', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (63, '2026-12-25 07:47:34.075869+00', 3, '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', '01a2ac2b-6078-7277-a907-fd0840630123', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (64, '2026-12-25 07:47:34.425764+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/11');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (65, '2026-12-25 07:47:34.425764+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/11');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (66, '2026-12-25 07:47:34.772054+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/14');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (67, '2026-12-25 07:47:34.772054+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/14');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (68, '2026-12-25 07:47:35.155687+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/18');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (69, '2026-12-25 07:47:35.724359+00', 3, '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', '01a2ac2b-6078-7277-a907-fd0840630123', 'a766ab1f-df68-4fc6-9516-ace338ea167c', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/24');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (70, '2026-12-25 07:47:35.724359+00', 3, '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', '01a2ac2b-6078-7277-a907-fd0840630123', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/24');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (71, '2026-12-25 07:47:36.034631+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (72, '2026-12-25 07:47:36.034631+00', 3, '01a2ac2b-6078-7277-a907-fd0840630123', '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', false, 'purse', 'purse', 'stake', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (73, '2026-12-25 07:47:36.034631+00', 123, '01a2ac2b-6078-7277-a907-fd0840630123', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (74, '2026-12-25 07:47:36.034631+00', 135, '01a2ac2b-5fac-71e1-ae61-a27acaa3ee9d', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (75, '2026-12-25 07:47:36.034631+00', 138, '01a2ac2b-6033-708f-96bc-3b47d0cac9cd', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-5f94-752d-9e9a-69141be7a0e0/27');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (76, '2026-12-25 07:47:36.235443+00', 132, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6a8d-7232-8799-a626a3a144b1', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-6a73-775a-a09c-4c9858efb82c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6a8d-7232-8799-a626a3a144b1');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (77, '2026-12-25 07:47:36.34432+00', 132, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6aee-7562-a914-35c1368b9153', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-6a73-775a-a09c-4c9858efb82c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6aee-7562-a914-35c1368b9153');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (78, '2026-12-25 07:47:36.463952+00', 132, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6b79-72a6-831e-501310a33ea8', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-6a73-775a-a09c-4c9858efb82c', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6b79-72a6-831e-501310a33ea8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (79, '2026-12-25 07:47:36.750729+00', 72, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c88-73b8-8eab-991586f253d0', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6c88-73b8-8eab-991586f253d0');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (80, '2026-12-25 07:47:36.87306+00', 72, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6d03-750e-b542-01518b91041e', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6d03-750e-b542-01518b91041e');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (81, '2026-12-25 07:47:36.94928+00', 72, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6d54-70aa-9e06-62df4fdba331', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-6d54-70aa-9e06-62df4fdba331');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (82, '2026-12-25 07:47:37.251534+00', 3, '01a2ac2b-6d03-750e-b542-01518b91041e', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (83, '2026-12-25 07:47:37.251534+00', 3, '01a2ac2b-6c88-73b8-8eab-991586f253d0', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (84, '2026-12-25 07:47:37.251534+00', 3, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (85, '2026-12-25 07:47:37.251534+00', 3, '01a2ac2b-6d03-750e-b542-01518b91041e', '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'purse', 'purchase', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (86, '2026-12-25 07:47:37.251534+00', 9, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', '01a2ac2b-6c88-73b8-8eab-991586f253d0', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'pot', 'purse', 'pool', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (87, '2026-12-25 07:47:37.251534+00', 3, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '01a2ac2b-6d03-750e-b542-01518b91041e', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'purse', 'forfeit', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (88, '2026-12-25 07:47:37.251534+00', 3, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '01a2ac2b-6c88-73b8-8eab-991586f253d0', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'purse', 'forfeit', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (89, '2026-12-25 07:47:37.387687+00', 3, '01a2ac2b-6c88-73b8-8eab-991586f253d0', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (90, '2026-12-25 07:47:37.387687+00', 3, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (91, '2026-12-25 07:47:37.387687+00', 3, '01a2ac2b-6d03-750e-b542-01518b91041e', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (92, '2026-12-25 07:47:37.387687+00', 3, '01a2ac2b-6c88-73b8-8eab-991586f253d0', '01a2ac2b-6d03-750e-b542-01518b91041e', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'purse', 'purchase', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (93, '2026-12-25 07:47:37.387687+00', 9, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', '01a2ac2b-6d54-70aa-9e06-62df4fdba331', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'pot', 'purse', 'pool', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (94, '2026-12-25 07:47:37.387687+00', 3, '01a2ac2b-6d03-750e-b542-01518b91041e', '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'purse', 'forfeit', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/8');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (95, '2026-12-25 07:47:39.128609+00', 3, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (96, '2026-12-25 07:47:39.128609+00', 3, '01a2ac2b-6d03-750e-b542-01518b91041e', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (97, '2026-12-25 07:47:39.128609+00', 3, '01a2ac2b-6c88-73b8-8eab-991586f253d0', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'pot', 'ante', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (98, '2026-12-25 07:47:39.128609+00', 3, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', '01a2ac2b-6c88-73b8-8eab-991586f253d0', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'purse', 'purse', 'purchase', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (99, '2026-12-25 07:47:39.128609+00', 9, '01a2ac2b-6c75-7053-bb7c-4505f641fb11', '01a2ac2b-6c88-73b8-8eab-991586f253d0', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', false, 'pot', 'purse', 'pool', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (100, '2026-12-25 07:47:39.128609+00', 69, '01a2ac2b-6d54-70aa-9e06-62df4fdba331', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (101, '2026-12-25 07:47:39.128609+00', 63, '01a2ac2b-6d03-750e-b542-01518b91041e', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (102, '2026-12-25 07:47:39.128609+00', 84, '01a2ac2b-6c88-73b8-8eab-991586f253d0', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-6c75-7053-bb7c-4505f641fb11', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-6c75-7053-bb7c-4505f641fb11/21');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (103, '2026-12-25 07:47:39.429004+00', 72, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-76c4-7288-a49e-e93cd7c83e4a', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-76c4-7288-a49e-e93cd7c83e4a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (104, '2026-12-25 07:47:39.523836+00', 72, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-7753-7521-82c5-2783c8ace3ab', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-7753-7521-82c5-2783c8ace3ab');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (105, '2026-12-25 07:47:39.610433+00', 72, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-77bb-70f7-b14f-d1955a98967f', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-77bb-70f7-b14f-d1955a98967f');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (106, '2026-12-25 07:47:39.780368+00', 3, '01a2ac2b-77bb-70f7-b14f-d1955a98967f', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false, 'purse', 'pot', 'ante', '', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (107, '2026-12-25 07:47:39.780368+00', 3, '01a2ac2b-76c4-7288-a49e-e93cd7c83e4a', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false, 'purse', 'pot', 'ante', '', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (108, '2026-12-25 07:47:39.780368+00', 3, '01a2ac2b-7753-7521-82c5-2783c8ace3ab', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false, 'purse', 'pot', 'ante', '', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (109, '2026-12-25 07:47:39.780368+00', 3, '01a2ac2b-77bb-70f7-b14f-d1955a98967f', '01a2ac2b-7753-7521-82c5-2783c8ace3ab', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false, 'purse', 'purse', 'purchase', '', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (110, '2026-12-25 07:47:39.780368+00', 9, '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', '01a2ac2b-7753-7521-82c5-2783c8ace3ab', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e', false, 'pot', 'purse', 'pool', '', '01a2ac2b-76b8-7482-94ba-05e0fdc6cf8e/6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (111, '2026-12-25 07:47:39.840669+00', 300, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (112, '2026-12-25 07:47:39.878394+00', 300, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-78de-7039-b7f9-49d9518b10b0', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-78de-7039-b7f9-49d9518b10b0');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (113, '2026-12-25 07:47:39.978575+00', 300, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-7936-70cc-9c17-d552100fb88a', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-7936-70cc-9c17-d552100fb88a');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (114, '2026-12-25 07:47:40.173136+00', 300, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-79e4-71e8-9dc1-8a85496db126', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-79e4-71e8-9dc1-8a85496db126');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (115, '2026-12-25 07:47:43.326436+00', 3, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'pot', 'ante', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (116, '2026-12-25 07:47:43.326436+00', 3, '01a2ac2b-78de-7039-b7f9-49d9518b10b0', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'pot', 'ante', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (117, '2026-12-25 07:47:43.326436+00', 3, '01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'pot', 'ante', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (118, '2026-12-25 07:47:43.326436+00', 3, '01a2ac2b-79e4-71e8-9dc1-8a85496db126', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'pot', 'ante', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (119, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-78de-7039-b7f9-49d9518b10b0', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'purse', 'sans_prendre', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (120, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'purse', 'sans_prendre', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (121, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-79e4-71e8-9dc1-8a85496db126', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'purse', 'sans_prendre', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (122, '2026-12-25 07:47:43.326436+00', 24, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-78de-7039-b7f9-49d9518b10b0', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'purse', 'vole', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (123, '2026-12-25 07:47:43.326436+00', 24, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', 'e37742d0-21fb-44ed-8bab-e4123195098b', 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'purse', 'vole', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (124, '2026-12-25 07:47:43.326436+00', 24, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-79e4-71e8-9dc1-8a85496db126', 'e37742d0-21fb-44ed-8bab-e4123195098b', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'purse', 'vole', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (125, '2026-12-25 07:47:43.326436+00', 12, '01a2ac2b-7936-70cc-9c17-d552100fb88a', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'purse', 'pot', 'beast', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (126, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '01a2ac2b-7936-70cc-9c17-d552100fb88a', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'pot', 'purse', 'pool_share', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (127, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '01a2ac2b-78de-7039-b7f9-49d9518b10b0', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'pot', 'purse', 'pool_share', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (128, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'pot', 'purse', 'pool_share', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (129, '2026-12-25 07:47:43.326436+00', 6, '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', '01a2ac2b-79e4-71e8-9dc1-8a85496db126', NULL, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', false, 'pot', 'purse', 'pool_share', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (130, '2026-12-25 07:47:43.326436+00', 201, '01a2ac2b-7936-70cc-9c17-d552100fb88a', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (131, '2026-12-25 07:47:43.326436+00', 333, '01a2ac2b-78de-7039-b7f9-49d9518b10b0', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (132, '2026-12-25 07:47:43.326436+00', 333, '01a2ac2b-78b6-718f-84cb-3e2d0e1fbd6d', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (133, '2026-12-25 07:47:43.326436+00', 333, '01a2ac2b-79e4-71e8-9dc1-8a85496db126', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6', true, 'purse', 'wallet', 'buy_in_returned', '', '01a2ac2b-78a4-7674-981d-7c1afb6f0ab6/52');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (134, '2026-12-25 07:47:43.490507+00', 300, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-86ea-744d-aaeb-fb210d77e39f', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-86ea-744d-aaeb-fb210d77e39f');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (135, '2026-12-25 07:47:43.566525+00', 300, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-8741-74e4-b617-ef832039d838', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-8741-74e4-b617-ef832039d838');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (136, '2026-12-25 07:47:43.713929+00', 300, 'e37742d0-21fb-44ed-8bab-e4123195098b', '01a2ac2b-878b-7587-947e-b2aec633369b', 'e37742d0-21fb-44ed-8bab-e4123195098b', NULL, '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-878b-7587-947e-b2aec633369b');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (137, '2026-12-25 07:47:43.84779+00', 300, '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', '01a2ac2b-883f-7531-9d71-8226583730ea', '6093e1ce-fe45-4f17-b99c-9b5aea5b8009', NULL, '01a2ac2b-86df-7204-9f41-5fe5c30dbfaf', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-883f-7531-9d71-8226583730ea');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (138, '2026-12-25 07:47:44.130361+00', 15, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-8971-724c-a9af-86650f1a6bab', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-8964-7125-8291-83b1c66bedc8', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-8971-724c-a9af-86650f1a6bab');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (139, '2026-12-25 07:47:44.250333+00', 15, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-89c3-7257-b862-c5b41b3f05a2', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-8964-7125-8291-83b1c66bedc8', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-89c3-7257-b862-c5b41b3f05a2');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (140, '2026-12-25 07:47:44.39945+00', 6, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-8a64-761d-93d6-74efc15b4cce', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, '01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-8a64-761d-93d6-74efc15b4cce');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (141, '2026-12-25 07:47:44.504375+00', 6, '6dfb38c3-1a21-4a1b-97cb-de04b1954742', '01a2ac2b-8ad2-7113-9b26-9cd6b9937cb6', '6dfb38c3-1a21-4a1b-97cb-de04b1954742', NULL, '01a2ac2b-8a51-777c-a961-ae16e5d7d1d2', true, 'wallet', 'purse', 'buy_in', '', 'hold/01a2ac2b-8ad2-7113-9b26-9cd6b9937cb6');
INSERT INTO ledger.transfers OVERRIDING SYSTEM VALUE VALUES (142, '2026-12-25 07:47:48.318936+00', 60, 'a766ab1f-df68-4fc6-9516-ace338ea167c', '01a2ac2b-9986-7377-a201-95a733be7860', 'a766ab1f-df68-4fc6-9516-ace338ea167c', NULL, NULL, true, 'wallet', 'purse', 'buy_in', '', '01a2ac2b-9986-7377-a201-95a733be7860/hold');
INSERT INTO matchmaking.listed_players VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742');
INSERT INTO matchmaking.listed_players VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b');
INSERT INTO matchmaking.listed_players VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c');
INSERT INTO matchmaking.listed_players VALUES ('6093e1ce-fe45-4f17-b99c-9b5aea5b8009');
INSERT INTO matchmaking.migrations VALUES (1, 'tickets', '2026-12-25 07:47:01.711163+00', true, '\x05048c84e199e3f29ad77790ddc89468970e83609a4f58df2edf5415081a29680f393db6a09e6c7f6624bba82eea0883', 71813721);
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2a-f658-77d6-a16f-fb4080674c4e');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-06db-75aa-8f16-56bc4dc01170');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-1ed2-7791-bcc8-e4c6ecfd2445');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-4a9d-76c5-934b-3128fedfe166');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-5f94-752d-9e9a-69141be7a0e0');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-6c75-7053-bb7c-4505f641fb11');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-78a4-7674-981d-7c1afb6f0ab6');
INSERT INTO matchmaking.rated_rooms VALUES ('01a2ac2b-8a51-777c-a961-ae16e5d7d1d2');
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'speculation', 29.166666666666668, 8.068715304598786, 1198, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'speculation', 20.833333333333332, 8.068715304598786, 865, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'speculation', 25, 8.068715304598786, 1032, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('6093e1ce-fe45-4f17-b99c-9b5aea5b8009', 'whist', 23.29896545640057, 8.232488733601318, 944, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'whist', 23.29896545640057, 8.232488733601318, 944, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'whist', 26.70103454359943, 8.232488733601318, 1080, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'whist', 26.70103454359943, 8.232488733601318, 1080, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'cribbage', 22.916666666666668, 8.202091535428972, 932, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'cribbage', 27.083333333333332, 8.202091535428972, 1099, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'vingt-un', 29.166666666666668, 8.068715304598786, 1198, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'vingt-un', 25, 8.068715304598786, 1032, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'vingt-un', 20.833333333333332, 8.068715304598786, 865, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'commerce', 20.833333333333332, 8.068715304598786, 865, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'commerce', 29.166666666666668, 8.068715304598786, 1198, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'commerce', 25, 8.068715304598786, 1032, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('6093e1ce-fe45-4f17-b99c-9b5aea5b8009', 'quadrille', 27.083333333333332, 7.933096985274905, 1131, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'quadrille', 27.083333333333332, 7.933096985274905, 1131, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'quadrille', 27.083333333333332, 7.933096985274905, 1131, 1, 1);
INSERT INTO matchmaking.ratings VALUES ('e37742d0-21fb-44ed-8bab-e4123195098b', 'quadrille', 18.75, 7.933096985274905, 798, 1, 0);
INSERT INTO matchmaking.ratings VALUES ('6dfb38c3-1a21-4a1b-97cb-de04b1954742', 'cassino', 25.205957839860936, 8.078406536544106, 1039, 2, 1);
INSERT INTO matchmaking.ratings VALUES ('a766ab1f-df68-4fc6-9516-ace338ea167c', 'cassino', 24.794042160139064, 8.078406536544106, 1022, 2, 1);
INSERT INTO matchmaking.tickets VALUES ('01a2ac2b-9982-736d-8a0e-1c281b40ae1d', 'a766ab1f-df68-4fc6-9516-ace338ea167c', 'Fanny', false, 'commerce', 12, 1, '{"deals":12}', 60, NULL, NULL, 2166.666666666667, '01a2ac2b-9986-7377-a201-95a733be7860', 'waiting', NULL, NULL, NULL, '2026-12-25 07:47:48.247952+00', '2026-12-25 07:47:48.247952+00', NULL);
SELECT pg_catalog.setval('gateway.changes_id_seq', 1, false);
SELECT pg_catalog.setval('ledger.transfers_id_seq', 142, true);
ALTER TABLE ONLY engine.engines
    ADD CONSTRAINT engines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (consumer, id);
ALTER TABLE ONLY engine.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY engine.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY engine.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (room, "position");
ALTER TABLE ONLY engine.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (room, seat);
ALTER TABLE ONLY engine.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (room, player);
ALTER TABLE ONLY engine.shards
    ADD CONSTRAINT shards_pkey PRIMARY KEY (shard);
ALTER TABLE ONLY gateway.admin_log
    ADD CONSTRAINT admin_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.credentials
    ADD CONSTRAINT credentials_hash_key UNIQUE (hash);
ALTER TABLE ONLY gateway.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY gateway.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY gateway.mutes
    ADD CONSTRAINT mutes_pkey PRIMARY KEY (player, muted);
ALTER TABLE ONLY gateway.players
    ADD CONSTRAINT players_issuer_subject_key UNIQUE (issuer, subject);
ALTER TABLE ONLY gateway.players
    ADD CONSTRAINT players_login_key UNIQUE (login);
ALTER TABLE ONLY gateway.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY gateway.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (key);
ALTER TABLE ONLY gateway.webhooks
    ADD CONSTRAINT webhooks_message_url_key UNIQUE (message, url);
ALTER TABLE ONLY gateway.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ledger.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id, kind);
ALTER TABLE ONLY ledger.house_top_ups
    ADD CONSTRAINT house_top_ups_pkey PRIMARY KEY (day, number);
ALTER TABLE ONLY ledger.instructions
    ADD CONSTRAINT instructions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ledger.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY matchmaking.listed_players
    ADD CONSTRAINT listed_players_pkey PRIMARY KEY (player);
ALTER TABLE ONLY matchmaking.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY matchmaking.rated_rooms
    ADD CONSTRAINT rated_rooms_pkey PRIMARY KEY (room);
ALTER TABLE ONLY matchmaking.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY matchmaking.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
CREATE INDEX facts_due ON engine.facts USING btree (consumer, due_at);
CREATE INDEX rooms_ended ON engine.rooms USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX rooms_live ON engine.rooms USING btree (shard) WHERE (ended_at IS NULL);
CREATE INDEX rooms_lobby ON engine.rooms USING btree (status, id) WHERE public;
CREATE INDEX rooms_lobby_by_game ON engine.rooms USING btree (game, status, id) WHERE public;
CREATE INDEX seats_history ON engine.seats USING btree (player, room);
CREATE INDEX seats_recent ON engine.seats USING btree (player, ended_at);
CREATE INDEX changes_by_time ON gateway.changes USING btree (at);
CREATE INDEX credentials_by_player ON gateway.credentials USING btree (player);
CREATE INDEX due_webhooks ON gateway.webhooks USING btree (url, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX failed_webhooks ON gateway.webhooks USING btree (id) WHERE (error IS NOT NULL);
CREATE INDEX grants_by_player ON gateway.grants USING btree (player);
CREATE INDEX grants_by_time ON gateway.grants USING btree (due_at);
CREATE INDEX idle_guests ON gateway.players USING btree (seen_at) WHERE (kind = 'guest'::text);
CREATE INDEX idle_sessions ON gateway.credentials USING btree (used_at) WHERE (access = 'session'::text);
CREATE INDEX mutes_by_muted ON gateway.mutes USING btree (muted);
CREATE INDEX players_by_name ON gateway.players USING btree (lower(name) text_pattern_ops);
CREATE INDEX requests_by_time ON gateway.requests USING btree (created_at);
CREATE INDEX webhooks_by_time ON gateway.webhooks USING btree (created_at);
CREATE INDEX transfers_by_payee ON ledger.transfers USING btree (payee, is_hold, id) WHERE (payee IS NOT NULL);
CREATE INDEX transfers_by_payer ON ledger.transfers USING btree (payer, is_hold, id) WHERE (payer IS NOT NULL);
CREATE UNIQUE INDEX one_ticket_a_queue ON matchmaking.tickets USING btree (player, game, seats, stake, options) WHERE (ended_at IS NULL);
CREATE INDEX ratings_best_first ON matchmaking.ratings USING btree (game, figure DESC, player);
CREATE INDEX tickets_claimed ON matchmaking.tickets USING btree (room) WHERE (state = 'claimed'::text);
CREATE INDEX tickets_due ON matchmaking.tickets USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tickets_ended_by_player ON matchmaking.tickets USING btree (player, ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX tickets_live ON matchmaking.tickets USING btree (created_at) WHERE (ended_at IS NULL);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.house_top_ups FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.instructions FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON ledger.transfers FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
CREATE TRIGGER never_removed BEFORE DELETE OR TRUNCATE ON ledger.accounts FOR EACH STATEMENT EXECUTE FUNCTION ledger.refuse_change();
ALTER TABLE ONLY gateway.credentials
    ADD CONSTRAINT credentials_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.mutes
    ADD CONSTRAINT mutes_muted_fkey FOREIGN KEY (muted) REFERENCES gateway.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY gateway.mutes
    ADD CONSTRAINT mutes_player_fkey FOREIGN KEY (player) REFERENCES gateway.players(id) ON DELETE CASCADE;
