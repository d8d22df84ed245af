-- The lines of a game's story, so that its scenes and its fanfic agree. A line is a digest of its template.
CREATE TABLE told_lines (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    slot TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, turn, slot)
) WITHOUT ROWID;

-- The lines that each server has heard. The latest has the highest id.
CREATE TABLE heard_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    line TEXT NOT NULL,
    UNIQUE (guild_id, line)
);
