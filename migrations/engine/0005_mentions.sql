-- With `seats`, every room whose log names a player, so that an erasure reads only those.
CREATE TABLE mentions (
    player uuid NOT NULL,
    room   uuid NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (player, room)
);
CREATE INDEX mentions_by_room ON mentions (room);

-- Triggers, so that what an older release writes is noticed too.
CREATE FUNCTION mention_leaver() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO engine.mentions SELECT OLD.player, id FROM engine.rooms WHERE id = OLD.room ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE FUNCTION mention_unseated() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO engine.mentions SELECT unnest(NEW.unseated), NEW.id ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER mention_unseated AFTER INSERT OR UPDATE OF unseated ON rooms
    FOR EACH ROW WHEN (NEW.unseated IS NOT NULL) EXECUTE FUNCTION mention_unseated();
CREATE TRIGGER mention_leaver AFTER DELETE ON seats
    FOR EACH ROW WHEN (OLD.ended_at IS NULL) EXECUTE FUNCTION mention_leaver();

-- One row, until the logs that are older than those triggers have been read: the last room that has been.
CREATE TABLE unindexed (after uuid NOT NULL);
INSERT INTO unindexed SELECT '00000000-0000-0000-0000-000000000000' WHERE EXISTS (SELECT FROM rooms);
