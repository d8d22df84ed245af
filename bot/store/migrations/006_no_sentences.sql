-- A line of a version 1 log becomes an event that quotes it.
UPDATE events SET facts = json_set(facts, '$.name', kind || '.quoted', '$.terms', json_array(text))
WHERE text != '';
ALTER TABLE events DROP COLUMN text;

UPDATE tables SET record = record_6(record, (
    SELECT json_group_array(json_array(user_id, text)) FROM saved_texts
    WHERE instr(record, '"text":') AND instr(record, json_quote(text))
));

-- Only the duel's frames are lists. Their version 2 added one field, which has a default.
UPDATE frames SET frame = '[2,' || substr(frame, 4) WHERE frame LIKE '[1,%';
