"""The phone benchmark still runs, and its quick way of measuring agrees with a screenshot."""

import json
import re
from io import BytesIO

from PIL import Image

from benchmarks import phone
from benchmarks.chromium import PHONE_WIDTH
from benchmarks.phone_screen import open_screen


async def test_heights_are_those_of_the_screenshots():
    seen = await phone.play("shipfic", turns=1)
    assert len(seen.panels) > len(seen.tables) == 1
    shots = {"panel": next(iter(seen.panels.values())), "table": next(iter(seen.tables.values()))}
    assert int(re.search(r"The grid: (\d+) Pony", json.dumps(shots["table"].message))[1]) > 1  # Not the deal.
    async with open_screen(PHONE_WIDTH) as screen:
        heights = await screen.heights(shots)
        for name, shot in shots.items():
            assert Image.open(BytesIO(await screen.png(shot))).size == (PHONE_WIDTH, heights[name])
    assert min(heights.values()) > 200
