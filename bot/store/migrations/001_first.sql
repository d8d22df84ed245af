-- Times are on the table clock, which stands still while the bot is down.
CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    time REAL NOT NULL
);

-- The cards that games began with, shared by every game with the same cards.
CREATE TABLE card_sets (
    digest TEXT PRIMARY KEY,
    cards TEXT NOT NULL
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER,
    channel_id INTEGER,
    parent_id INTEGER,
    status TEXT NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    saved_at REAL NOT NULL,
    due_at REAL NOT NULL,
    stage TEXT NOT NULL,
    shown TEXT NOT NULL DEFAULT '{}',
    card_set TEXT,
    record TEXT NOT NULL,
    position TEXT,
    previous_position TEXT
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_due ON tables (due_at);
CREATE INDEX tables_by_guild ON tables (guild_id);

-- Everybody whom a table's record names.
CREATE TABLE players (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seated INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    seat INTEGER,
    only_seat INTEGER,
    turn INTEGER NOT NULL
);
CREATE INDEX events_by_table ON events (table_id);

CREATE TABLE frames (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    frame TEXT NOT NULL
);
CREATE INDEX frames_by_table ON frames (table_id);

CREATE TABLE results (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    best INTEGER,
    PRIMARY KEY (guild_id, user_id, game)
) WITHOUT ROWID;

CREATE TABLE members (
    user_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE saved_texts (
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (user_id, kind, name)
);

CREATE TABLE channel_packs (
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    packs TEXT NOT NULL,
    PRIMARY KEY (channel_id, game)
);

-- `offered_by` is set until that member confirms the upload.
CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    pack_id TEXT NOT NULL,
    title TEXT NOT NULL,
    cards INTEGER NOT NULL,
    offered_by INTEGER,
    offered_at REAL NOT NULL,
    report TEXT NOT NULL,
    stored TEXT NOT NULL
);
CREATE INDEX uploads_by_guild ON uploads (guild_id, game);

CREATE TABLE departed_guilds (
    guild_id INTEGER PRIMARY KEY,
    departed_at REAL NOT NULL
);
