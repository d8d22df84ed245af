"""Duels that each version saved."""

import json
from pathlib import Path

import pytest

from engine.core.errors import BadSave
from engine.core.match import Match
from engine.core.save import Save
from engine.duel.game import DUEL
from tests.engine.duel.table import plans, shorts

SAVES = Path(__file__).parent / "saves"


def stored(name):
    return Save(**json.loads((SAVES / name).read_text("utf-8")))


def test_a_version_1_save_opens_in_the_middle_of_a_power():
    match = Match.load(DUEL, stored("v1-mid-power.json"))
    DUEL.check(match.state)
    assert not match.restarted
    # Pinkie Pie boosted past Spike, whose Farewell has drawn two cards and now asks for a discard.
    assert (match.turn, match.active, match.prompt.seat, match.prompt.key) == (6, 1, 0, "discard")
    view = match.view(0)
    assert (
        shorts(sorted(held.card.number for held in view.hand))
        == "A-C04 A-SPR02 A-SPR03 A-SPR04 A-SR01 A-U01 A-U02"
    )
    assert view.sides[1].lines[1].item.title == "Pinkie's Flying Balloon"
    assert match.standing_orders(1)[0][1] == "automatic"
    match.answer(0, ["SD01A-SPR03#1"])
    assert shorts(match.state.sides[0].retired) == "A-C05 A-SPR01 A-SPR03 A-U03"
    while match.prompt:
        match.time_out()
    assert match.outcome.winners


def test_a_save_that_names_an_unknown_card_is_refused():
    save = stored("v1-mid-power.json")
    with pytest.raises(BadSave, match="does not define"):
        Match.load(DUEL, save._replace(position=save.position.replace("SD01-RR01", "SD01-RR99")))


def reopened(name):
    """Saved again beside its first cards, as the store does."""
    save = stored(name)
    match = Match.load(DUEL, save._replace(position=Match.load(DUEL, save).save().position))
    assert not match.restarted
    return match


def test_a_version_1_save_plays_on_with_the_corrected_cards():
    cards = reopened("v1-mid-power.json").state.cards
    assert "Retire a rival character with up to 2" in str(cards["SD01E-C07"].text)
    assert "Take back a retired Rainbow Dash" in str(cards["SD01E-C08"].text)
    assert "each character of yours" in str(cards["SD01F-C07"].text)


def test_a_version_1_action_that_a_corrected_card_changes_is_restarted():
    # SD01E-C07 was asking which Rainbow Dash to take back.
    position = (SAVES / "v1-corrected-card.position.json").read_text("utf-8")
    match = Match.load(DUEL, stored("v1-mid-power.json")._replace(position=position))
    assert (match.restarted, match.prompt.key) == (True, "advance")


def test_a_version_1_contact_phase_ends_in_the_order_that_it_began_in():
    match = reopened("v1-mid-power.json")
    assert match.state.lines_ahead == (2, 1, 0)
    while match.turn < 8:
        match.time_out()
    assert (match.active, match.state.lines_ahead) == (1, (0, 1, 2))


def test_a_version_2_save_opens_in_the_middle_of_a_farewell():
    match = reopened("v2-mid-farewell.json")
    DUEL.check(match.state)
    assert (match.prompt.key, match.prompt.seat) == ("card", 0)
    assert [shorts(each.leaving) for each in match.state.sides] == ["3-CR12", ""]
    assert [plans(each) for each in match.state.sides] == [". . 3-CR12 3-GR06", ". . . 2-SPR26"]
    assert any(plan and plan.seen_by for each in match.state.sides for plan in each.plans)
    assert any(one.treat for each in match.state.sides for _, one in each.characters())
    while match.prompt:
        match.time_out()


@pytest.mark.parametrize("checkpoint", ["[]", "{}", '{"sides": [1]}', "{"])
def test_a_damaged_version_1_save_is_refused(checkpoint):
    save = stored("v1-mid-power.json")
    with pytest.raises(BadSave, match="damaged"):
        Match.load(
            DUEL, save._replace(position=json.dumps(json.loads(save.position) | {"checkpoint": checkpoint}))
        )
