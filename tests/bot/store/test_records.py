import pytest
from pydantic import ValidationError

from bot.store.records import TableRecord


@pytest.mark.parametrize("record", ['{"host": 424242, "seats": [', '{"seats": [{"user_id": 424242}]}'])
def test_a_damaged_table_is_reported_without_its_user_ids(record):
    with pytest.raises(ValidationError) as caught:
        TableRecord.model_validate_json(record)
    assert "424242" not in str(caught.value)
