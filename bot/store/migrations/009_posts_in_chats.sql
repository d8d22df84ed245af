-- A post in a chat can be sent and changed only through interactions.
ALTER TABLE posts ADD COLUMN in_chat INTEGER NOT NULL DEFAULT 0;
