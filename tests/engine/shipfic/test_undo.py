import pytest

from tests.engine.shipfic.positions import position, row, won

TWILIGHT = "core/fanfic-author-twilight"


def test_undo_takes_back_a_play_and_the_goal_that_it_won():
    match = position(goals=["Sadfic"], hand=["Tom", "Gilda"], **row("Lyra"))
    before = match.view(0)
    match.answer(0, ("core/tom", "replace", "core/lyra"))
    assert won(match) == ["Sadfic"]
    match.undo(0)
    assert match.view(0) == before


@pytest.mark.parametrize(
    ("pony", "answer"),
    [
        ("core/bon-bon", ("draw-1-0",)),
        ("core/gilda", ("core/rodeo",)),
        ("no-holds-barred/flickering-oracle", ("pony",)),
        ("gracious-givers/princess-big-macintosh", ("yes",)),
        ("power-gaming/lightning-dust", ("yes",)),
        ("power-gaming/nightmare-gilda", ("left",)),
    ],
)
def test_seeing_a_hidden_card_cannot_be_undone(pony, answer):
    keys = {"goals": ["Rodeo"], "goal_deck": ["Paradox"], "other_hand": ["Tom"]}
    match = position(packs=["all"], hand=[pony, "Detention"], **keys)
    match.answer(0, (pony, "core/detention", "1,0", TWILIGHT))
    assert match.can_undo(0)
    match.answer(0, answer)
    assert not match.can_undo(0)


def test_a_log_line_ends_with_one_stop():
    match = position(hand=["Tom", "Now Kiss!"])
    (event,) = match.answer(0, ("core/tom", "core/now-kiss", "1,0", TWILIGHT))
    assert event.text.endswith("Now Kiss!")


def test_a_title_keeps_its_ellipsis_in_the_log():
    match = position(
        goal_deck=("It's Not EXACTLY Cheating...",), hand=("Zecora", "Detention"), goals=("Rodeo",)
    )
    match.answer(0, match.prompt.default())
    events = match.answer(0, ("core/rodeo",))
    assert "New Goal: It's Not EXACTLY Cheating..." in [event.text for event in events]
