"""Recorded games play out as they did, word for word."""

from difflib import unified_diff
from itertools import islice

import pytest

from tests.release.transcripts import GAMES, STORED, replay


def test_every_game_has_transcripts():
    assert {path.stem.partition("-")[0] for path in STORED} == set(GAMES)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_the_recorded_moves_give_the_recorded_game(path):
    recorded = path.read_text("utf-8")
    changes = unified_diff(
        recorded.splitlines(), replay(recorded).splitlines(), path.name, "replayed", lineterm=""
    )
    if shown := "\n".join(islice(changes, 60)):
        pytest.fail(f"{shown}\nIf this is meant: python -m tests.release.transcripts write", pytrace=False)
