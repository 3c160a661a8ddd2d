CREATE TABLE events (
    seq   INTEGER PRIMARY KEY, -- the number of the row's first event
    count INTEGER NOT NULL,    -- 1, or the length of a run of ticks
    at    INTEGER NOT NULL,    -- milliseconds since 1970, UTC
    actor TEXT NOT NULL,
    kind  TEXT NOT NULL,
    data  TEXT NOT NULL,       -- the event's fields as JSON
    hash  BLOB NOT NULL        -- BLAKE3 of the previous hash and this row
) STRICT;

CREATE INDEX events_besides_ticks ON events (seq) WHERE kind <> 'tick';

CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'events cannot be changed'); END;

CREATE TRIGGER events_are_never_deleted BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'events cannot be deleted'); END;

-- INSERT OR REPLACE deletes without firing the trigger above.
CREATE TRIGGER events_are_never_replaced BEFORE INSERT ON events
WHEN NEW.seq <= (SELECT max(seq) FROM events)
BEGIN SELECT RAISE(ABORT, 'events can only be appended'); END;

CREATE VIEW history AS
SELECT seq, count, strftime('%Y-%m-%d %H:%M:%f', at / 1000.0, 'unixepoch') AS utc, actor, kind,
       iif(kind = 'created', json_remove(data, '$.pack'), data) AS data, lower(hex(hash)) AS hash
FROM events;
