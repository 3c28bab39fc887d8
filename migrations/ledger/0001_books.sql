-- Every account but the mint, whose balance is only ever the sum of its entries.
CREATE TABLE accounts (
    -- A wallet's is its player's, a pot's its room's and a purse's its hold's.
    id uuid NOT NULL,
    kind text COLLATE "C" NOT NULL CHECK (kind IN ('wallet', 'bankroll', 'purse', 'pot')),
    balance bigint NOT NULL CONSTRAINT no_overdraft CHECK (balance >= 0),
    -- Of a wallet: the fish in its player's purses.
    held bigint NOT NULL CHECK (held >= 0),
    -- Rises by one at each write, so that a write decided from an old reading fails.
    version bigint NOT NULL,
    -- The rest are a purse's. The house's have no player, and a ticket's no room until it pays.
    player uuid,
    room uuid,
    closed boolean NOT NULL CONSTRAINT closed_purses_are_empty CHECK (NOT closed OR balance = 0),
    PRIMARY KEY (id, kind)
) WITH (fillfactor = 85);

-- A row is both entries of a transfer, so the two cannot differ.
CREATE TABLE transfers (
    id bigint GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL DEFAULT now(),
    amount bigint NOT NULL CHECK (amount > 0),
    from_id uuid NOT NULL,
    to_id uuid NOT NULL,
    -- The players whose statements show each side.
    payer uuid,
    payee uuid,
    room uuid,
    -- A buy-in held or returned, which wins and loses nothing.
    is_hold boolean NOT NULL,
    from_kind text COLLATE "C" NOT NULL,
    to_kind text COLLATE "C" NOT NULL,
    reason text NOT NULL,
    note text NOT NULL,
    instruction text NOT NULL
);
CREATE INDEX transfers_by_payer ON transfers (payer, is_hold, id) WHERE payer IS NOT NULL;
CREATE INDEX transfers_by_payee ON transfers (payee, is_hold, id) WHERE payee IS NOT NULL;

CREATE VIEW entries AS
SELECT transfers.id AS transfer, at, side.*, reason, room
FROM transfers, LATERAL (VALUES (from_kind, from_id, -amount), (to_kind, to_id, amount)) AS side (kind, account, amount);

CREATE TABLE instructions (
    id text COLLATE "C" PRIMARY KEY,
    fingerprint bytea NOT NULL,
    -- A mansfield.common.v1.Refusal, or null when the instruction was applied.
    refusal bytea
);

-- Numbered within a day, so that two replicas cannot both draw what is left of its cap.
CREATE TABLE house_top_ups (
    day date NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL CHECK (amount > 0),
    PRIMARY KEY (day, number)
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the ledger is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON transfers EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON instructions EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON house_top_ups EXECUTE FUNCTION refuse_change();
CREATE TRIGGER never_removed BEFORE DELETE OR TRUNCATE ON accounts EXECUTE FUNCTION refuse_change();
