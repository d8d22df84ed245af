-- Each public message that a table owes or holds. `bot/store/posts.py` explains the columns.
-- A row can outlive its table, for as long as it shows a member's own words.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    first INTEGER NOT NULL DEFAULT 0,
    last INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    sent_at REAL,
    owed INTEGER NOT NULL DEFAULT 1,
    correcting INTEGER NOT NULL DEFAULT 0,
    user_id INTEGER,
    game TEXT
);
CREATE INDEX posts_by_table ON posts (table_id);

-- The stories of deleted tables, which are still shown.
CREATE TABLE quotes (
    table_id INTEGER NOT NULL,
    guild_id INTEGER,
    turn INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
);

CREATE TEMP VIEW public AS SELECT id, guild_id, channel_id, parent_id, stage, shown, position,
    iif(json_valid(record), record, '{}') AS record
FROM tables WHERE status != 'tutorial' AND channel_id NOT NULL;

-- Scenes and fanfics are written once more, since a correction that Discord refused used to be forgotten.
INSERT INTO posts (table_id, guild_id, channel_id, kind, first, last, message_id, correcting)
SELECT public.id, guild_id, channel_id, 'scene', json_extract(value, '$.first'), json_extract(value, '$.last'),
    json_extract(value, '$.message_id'), 1
FROM public, json_each(shown, '$.scenes') WHERE json_extract(value, '$.message_id');

INSERT INTO posts (table_id, guild_id, channel_id, kind, first, message_id, sent_at, owed)
SELECT id, guild_id, channel_id,
    CASE json_extract(shown, '$.status')
        WHEN 'playing' THEN 'table' WHEN 'over' THEN iif(position IS NULL, 'lobby', 'result') ELSE 'lobby'
    END,
    coalesce(json_extract(shown, '$.turn'), 0), json_extract(shown, '$.message_id'),
    coalesce(json_extract(shown, '$.posted_at'), 0), stage IS NOT json_extract(shown, '$.stage')
FROM public WHERE json_extract(shown, '$.message_id');

INSERT INTO posts (table_id, guild_id, channel_id, kind, last, message_id, correcting)
SELECT id, guild_id, channel_id, 'fanfic', json_extract(shown, '$.fanfic.last'),
    json_extract(shown, '$.fanfic.message_id'), json_extract(shown, '$.fanfic.message_id') NOT NULL
FROM public WHERE json_extract(shown, '$.fanfic.message_id')
    OR json_type(shown, '$.fanfic.version') = 'null' AND json_extract(shown, '$.retelling');

INSERT INTO posts (table_id, guild_id, channel_id, kind, message_id, owed)
SELECT id, guild_id, channel_id, 'ping', json_extract(shown, '$.ping_id'), 0
FROM public WHERE json_extract(shown, '$.ping_id');

-- Who opened a thread was not noted. It was most likely whoever named its table, or else the host.
INSERT INTO posts (table_id, guild_id, channel_id, kind, owed, user_id, game)
SELECT min(id), guild_id, channel_id, 'thread', 0,
    coalesce(json_extract(record, '$.named_by'), json_extract(record, '$.host')), json_extract(record, '$.game')
FROM public WHERE parent_id NOT NULL GROUP BY channel_id;
DELETE FROM posts WHERE kind = 'thread' AND user_id IS NULL;

DROP VIEW public;
UPDATE tables SET shown = json_remove(
    shown, '$.message_id', '$.posted_at', '$.ping_id', '$.scenes', '$.fanfic', '$.retelling'
);
