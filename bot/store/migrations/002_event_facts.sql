-- An event is kept as facts, in JSON, and worded when it is shown. Those of version 1 keep their `text`.
ALTER TABLE events ADD COLUMN facts TEXT NOT NULL DEFAULT '{}';

-- Version 1 forgot who had sat in a seat before somebody joined in it. What was said of that seat until then
-- is given to a nameless person, -1, so that the newcomer is not credited with it and cannot read its secrets.
CREATE TEMP TABLE joins AS SELECT table_id, seat, max(id) AS id FROM events WHERE kind = 'join' GROUP BY 1, 2;
UPDATE events SET facts = json_object('people', (
    SELECT json_group_array(iif(
        events.id < (SELECT id FROM joins WHERE table_id = events.table_id AND seat = seats.value), -1, seats.value
    )) FROM json_each('[0, 1, 2, 3, 4, 5, 6, 7]') AS seats
))
WHERE id < (SELECT max(id) FROM joins WHERE table_id = events.table_id);
DROP TABLE joins;
