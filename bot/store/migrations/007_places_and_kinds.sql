-- A record holds its place as one value, and a tutorial is a kind of table that is being played.
ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'game';
UPDATE tables SET kind = 'tutorial' WHERE status = 'tutorial' OR channel_id IS NULL;
UPDATE tables SET status = 'playing', stage = 'playing' WHERE status = 'tutorial';

UPDATE tables SET record = json_set(
    json_remove(record, '$.guild_id', '$.channel_id', '$.parent_id'),
    '$.kind', kind,
    '$.status', replace(json_extract(record, '$.status'), 'tutorial', 'playing'),
    '$.place', json_object(
        'type', iif(guild_id IS NULL, 'dm', 'server'),
        'guild_id', guild_id, 'channel_id', coalesce(channel_id, 0), 'parent_id', parent_id
    )
) WHERE json_valid(record);
