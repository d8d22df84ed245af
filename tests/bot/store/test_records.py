import json

import pytest
from pydantic import ValidationError

from bot.store.closing import Closed
from bot.store.migrations.records import record_6
from bot.store.records import TableRecord


@pytest.mark.parametrize("record", ['{"host": 424242, "seats": [', '{"seats": [{"user_id": 424242}]}'])
def test_a_damaged_table_is_reported_without_its_user_ids(record):
    with pytest.raises(ValidationError) as caught:
        TableRecord.model_validate_json(record)
    assert "424242" not in str(caught.value)


def migrated(saved_lists=(), **fields):
    stored = json.dumps({"game": "duel", "host": 1, "seats": []} | fields)
    return TableRecord.model_validate_json(record_6(stored, json.dumps(saved_lists)))


# No release that stored sentences let the players agree to stop.
@pytest.mark.parametrize("because", [each for each in Closed if each != Closed.AGREED])
def test_why_a_table_closed_becomes_an_id(because):
    record = migrated(closed_because=(sentence := str(because.words(2))))
    assert (record.closed_because, str(record.why_closed)) == (because, sentence)


def test_a_member_keeps_a_name_that_looks_like_ours():
    seats = [{"name": "Hard computer", "user_id": 1}, {"name": "Hard computer 2", "computer": "hard"}]
    names = [(seat.nickname, seat.name) for seat in migrated(seats=seats).seats]
    assert names == [("Hard computer", "Hard computer"), ("", "🤖 Hard computer 2")]


@pytest.mark.parametrize("stored", ["{", "[]", '{"seats": [1]}'])
def test_a_damaged_record_does_not_stop_the_migration(stored):
    assert record_6(stored, "[]") == stored
