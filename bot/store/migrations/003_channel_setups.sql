-- What `/setup` chose. Here and in `channel_packs`, a server's default is kept under the negative of the
-- server's id: an old server shares the id itself with its first channel.
CREATE TABLE channel_setups (
    channel_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    setup TEXT NOT NULL
);
