-- A finished public room's place among the records in bulk. Rooms are not committed in the order of `ended_at`, so a
-- reader who went by that would pass some over. This is given after the commit: it is never before `ended_at`, and is
-- later than any that a reader has seen.
ALTER TABLE rooms ADD published_at timestamptz;
CREATE INDEX rooms_unpublished ON rooms (ended_at) WHERE public AND status = 'finished' AND published_at IS NULL;
CREATE INDEX rooms_published ON rooms (published_at, id) WHERE published_at IS NOT NULL;
CREATE INDEX rooms_published_by_game ON rooms (game, published_at, id) WHERE published_at IS NOT NULL;

-- One row: the latest `published_at`. Its lock makes publishers take turns.
CREATE TABLE publishing (latest timestamptz NOT NULL DEFAULT 'epoch');
INSERT INTO publishing DEFAULT VALUES;
