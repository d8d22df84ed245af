import pytest

from engine.core.errors import BrokenInvariant
from engine.core.events import Log
from engine.core.match import Match
from engine.core.secrecy import verify_undo
from engine.shipfic.game import SHIPFIC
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


def play_button_mash():
    mash = "workshop-2015/mlg-pro-button-mash"
    match = position(packs=["all"], hand=[mash, "Detention", "Lyra"], other_hand=["Tom", "Gilda"])
    before, answer = match.copy(), (mash, "core/detention", "1,0", TWILIGHT)
    events = match.answer(0, answer)
    verify_undo(before, answer, events, match)
    return match, events


def test_discarding_every_hand_cannot_be_undone():
    match, events = play_button_mash()
    assert "⟦1⟧ discards Gilda and Tom." in [event.text for event in events]
    assert (match.prompt.key, match.can_undo(0)) == ("draw", False)


def test_verifying_catches_button_mash_without_the_seal(monkeypatch):
    monkeypatch.setattr(Log, "seal", lambda log: None)
    with pytest.raises(BrokenInvariant, match="in an event"):
        play_button_mash()


def test_discarding_a_stuck_hand_cannot_be_undone():
    match = position(hand=["Lyra", "Gilda"])
    match.answer(0, ("stuck",))
    assert (match.prompt.key, match.can_undo(0)) == ("draw", False)


def test_winning_a_secret_goal_cannot_be_undone():
    match = position(variants=["private-goals"], goals=["Sadfic"], hand=["Tom"], **row("Lyra"))
    match.answer(0, ("core/tom", "replace", "core/lyra"))
    assert (won(match), match.can_undo(0)) == (["Sadfic"], False)


def test_undo_after_end_turn_takes_back_only_the_ending_and_says_so():
    match = position(hand=["Tom"], **row("Lyra"))
    match.answer(0, ("core/tom", "replace", "core/lyra"))
    match.answer(0, ("end",))
    match = Match.load(SHIPFIC, match.save())
    assert [event.text for event in match.undo(0)] == ["⟦0⟧ took back the ending of their turn."]
    assert match.view(0).hand == ()
    assert [event.text for event in match.undo(0)] == ["⟦0⟧ took back their last play."]
    assert match.view(0).hand == ("core/tom",)


def test_undoing_what_is_not_a_play_does_not_call_it_one():
    match = position(packs=["multiplicity"], start="Time Traveler Twilight", hand=["Tom"], **row("Lyra"))
    match.answer(0, ("time-travel", "core/lyra"))
    assert [event.text for event in match.undo(0)] == ["⟦0⟧ took back their last choice."]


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
