-- How many of its cards a game is dealt, and how much room its pictures take.
ALTER TABLE uploads ADD COLUMN dealt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE uploads ADD COLUMN picture_bytes INTEGER NOT NULL DEFAULT 0;
-- Set once its uploader has offered a draft to the server's admins.
ALTER TABLE uploads ADD COLUMN proposed INTEGER NOT NULL DEFAULT 0;

UPDATE uploads SET dealt = iif(json_valid(stored), (
    SELECT count(*) FROM json_each(stored, '$.cards') WHERE coalesce(json_extract(value, '$.unplayable'), '') = ''
), cards);
