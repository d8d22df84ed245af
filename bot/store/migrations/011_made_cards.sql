-- A mark is random. It is in the id of the member's pack, and begins the names of their pictures.
CREATE TABLE makers (
    user_id INTEGER PRIMARY KEY,
    mark TEXT NOT NULL
);

CREATE TABLE made_cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    revision INTEGER NOT NULL,
    stored TEXT NOT NULL
);
CREATE INDEX made_cards_by_user ON made_cards (user_id, game);

-- A pack of a member's own cards stays theirs. `revisions` is JSON: each card's, by its id.
ALTER TABLE uploads ADD COLUMN user_id INTEGER;
ALTER TABLE uploads ADD COLUMN revisions TEXT NOT NULL DEFAULT '{}';
-- One that is brought to a single table has 0 for its guild.
ALTER TABLE uploads ADD COLUMN table_id INTEGER REFERENCES tables ON DELETE CASCADE;
CREATE INDEX uploads_by_table ON uploads (table_id) WHERE table_id NOT NULL;
