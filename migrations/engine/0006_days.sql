-- The days of the daily deal. Each is drawn the day before, so that its commitment can be read beforehand.
CREATE TABLE days (
    -- As YYYY-MM-DD, which is how the shuffle takes it.
    day     text COLLATE "C" PRIMARY KEY,
    ends_at timestamptz NOT NULL,
    secret  bytea NOT NULL CHECK (length(secret) = 32)
);
