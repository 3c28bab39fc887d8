-- A player's one try at a day's deal of a game. The row is written before its room is opened, so every request
-- for it leads to the same room.
CREATE TABLE daily_tries (
    player   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    day      text COLLATE "C" NOT NULL,
    game     text NOT NULL,
    room     uuid NOT NULL UNIQUE,
    begun_at timestamptz NOT NULL DEFAULT now(),
    ended_at timestamptz,
    -- Null unless the match was finished.
    result   integer,
    PRIMARY KEY (player, day, game)
);
CREATE INDEX daily_standings ON daily_tries (day, game, result DESC, ended_at, player) WHERE result IS NOT NULL;
CREATE INDEX daily_tries_by_age ON daily_tries (begun_at);

-- So that standings pass over the banned without reading every finisher's row.
CREATE INDEX banned_players ON players (id) WHERE ban_reason IS NOT NULL;
CREATE VIEW daily_results AS
    SELECT day, game, player, room, ended_at, result FROM daily_tries
    WHERE result IS NOT NULL AND NOT EXISTS (SELECT FROM players WHERE id = player AND ban_reason IS NOT NULL);
