-- Brings the end of that day forward, wherever it is stored. A room that an engine has in memory does not notice.
WITH held AS (SELECT (extract(epoch FROM ends_at) * 1000)::bigint::text AS ms FROM engine.days WHERE day = '1814-05-09'),
logs AS (
    UPDATE engine.log SET entry = replace(entry, ms, (extract(epoch FROM now()) * 1000)::bigint::text)
    FROM held WHERE strpos(entry, ms) > 0 RETURNING room
),
alarms AS (UPDATE engine.rooms SET due_at = now() WHERE due_at IS NOT NULL AND id IN (TABLE logs))
UPDATE engine.days SET ends_at = now() WHERE day = '1814-05-09';
