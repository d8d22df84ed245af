-- Counts are kept apart by `mode`, which `bot/store/results.py` explains. Nothing says whom the games so far
-- were against, so they stay together, except in the one game that is against nobody.
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    best INTEGER,
    PRIMARY KEY (guild_id, user_id, game, mode)
) WITHOUT ROWID;
INSERT INTO results
SELECT guild_id, user_id, game, iif(game = 'adventure', 'unopposed', 'earlier'), played, won, best FROM old_results;
DROP TABLE old_results;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

-- How a game ended for one member. It outlives its table, and names nobody else, so each is erased alone.
-- `ended_at` is by the wall clock, and `moved` is the change in their rating.
CREATE TABLE finishes (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    ended_at REAL NOT NULL,
    side INTEGER NOT NULL,
    verdict TEXT NOT NULL,
    score INTEGER,
    moved INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX finishes_by_member ON finishes (user_id, guild_id, ended_at);
CREATE INDEX finishes_by_date ON finishes (guild_id, game, ended_at);
