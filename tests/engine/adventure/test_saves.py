import json

import pytest

from engine.adventure.game import ADVENTURE
from engine.core.match import Match
from tests.engine.adventure.table import Table


@pytest.mark.parametrize(("hand", "route"), [(["Helping Hoof"], ["One by one"]), ([], [])])
def test_an_attempt_that_version_1_saved_goes_on(hand, route):
    table = Table({"hand": hand, "supply": {"pink_cube": 3, "blue_cube": 1, "info": 2}}).do(*route, "Attempt")
    save = table.match.save()
    position = json.loads(save.position)
    position["version"], position["entries"][0][3] = 1, ["attempt"]
    opened = Match.load(ADVENTURE, save._replace(position=json.dumps(position)))
    assert (opened.restarted, opened.prompt.key) == (False, table.match.prompt.key)
    assert opened.save() == save
    assert opened.prompt.key != "turn"
