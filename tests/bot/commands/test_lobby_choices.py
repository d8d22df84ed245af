"""A lobby lists a few targets and paces, and the rest are one tap away."""

import pytest


async def test_rare_choices_wait_behind_a_button_and_stay_listed_once_picked(server):
    (ann,) = server.people("Ann")
    await ann.slash("play")
    rare = {"13 points", "Live, 3 minutes a turn"}
    listed = (await ann.press("Options")).options
    assert [each for each in listed if "point" in each] == [
        "A short game (5 points)",
        "The usual (11 points)",
        "A long game (16 points)",
    ]
    assert rare.isdisjoint(listed)
    assert rare <= set((await ann.press("More choices")).options)
    await ann.choose("Target score", "13 points")
    assert rare.intersection((await ann.press("Options")).options) == {"13 points"}


@pytest.mark.parametrize(("label", "points"), [("A short", 4), ("A long", 13), ("2 points", 2)])
async def test_a_games_length_sets_its_target_for_the_size_of_the_table(server, label, points):
    await server.start(*server.people("Ann", "Bob", "Cyd", "Dee"), Target=label)
    assert (await server.match()).state.target == points
