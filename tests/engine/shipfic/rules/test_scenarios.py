"""Runs the scenarios, and proves that they notice the loss of any card's power or condition."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.conditions import OnGrid
from engine.shipfic.cards.library import DEFAULT_START, CardSet
from engine.shipfic.cards.plays import Replace
from engine.shipfic.scenario import run_file
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.runner import packs_for, run
from engine.shipfic.state.variants import BOOST, VARIANTS
from tests.engine.shipfic.scenario_files import FOLDER, PACKS, scenarios

EXAMPLES = Path(__file__).parents[5] / "shared" / "scenarios" / "examples.toml"
ALWAYS, NEVER = OnGrid(count=1), OnGrid(count=99)


@cache
def naming():
    """Scenarios by each title or id that they use."""
    found = defaultdict(list)
    for scenario in scenarios():
        for word in {*scenario.ponies.values(), *parts(scenario, str)}:
            found[word].append(scenario)
    return found


def failures(scenario, card=None):
    """With `card` in place of the real one that has its id."""
    packs = packs_for(scenario, FOLDER)
    if card:
        packs = [
            pack.model_copy(update={"cards": tuple(card if c.id == card.id else c for c in pack.cards)})
            for pack in packs
        ]
    state = lay_out(scenario, packs)
    if card and card.id == DEFAULT_START:  # It is not taken from the packs.
        state.cards = CardSet({**state.cards, card.id: card}.values())
    return run(scenario, state).failures


def notices(scenario, stripped):
    try:
        return bool(failures(scenario, stripped))
    except IndexError:
        # A Start that has lost its protection can be discarded, and has no successor.
        assert stripped.type == "start"
        return True


def losses(card):
    """Each piece of a card, as (what is lost, the fields without it)."""
    for field in ("power", "plays", "standing"):
        pieces = getattr(card, field)
        for i, piece in enumerate(pieces):
            yield type(piece).__name__, {field: pieces[:i] + pieces[i + 1 :]}
    if (replace := card.play(Replace)) and replace != Replace():
        yield "what sets its Replace apart", {"plays": (Replace(),)}
    if card.disguise:
        yield "its disguise", {"disguise": None}
    if card.ponies > 1:
        yield "its Pony count", {"ponies": 1}
    if card.gains:
        yield "the keywords it gains", {"gains": ()}
    if not card.copyable and card.type == "pony" and (card.power or card.standing):
        yield "its ban on copying", {"copyable": True}
    if card.condition:
        yield "a way to win it", {"condition": NEVER}
        yield "a way to miss it", {"condition": ALWAYS}


@pytest.mark.parametrize("scenario", scenarios(), ids=lambda scenario: scenario.name)
def test_scenario(scenario):
    assert failures(scenario) == []


@pytest.mark.skipif(not EXAMPLES.exists(), reason="the reference material is not beside this checkout")
def test_reference_examples():
    assert {result.name: result.failures for result in run_file(EXAMPLES) if result.failures} == {}


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.id)
def test_a_scenario_fails_without_each_piece_of_each_card(pack):
    unnoticed = []
    for card in pack.cards:
        candidates = naming()[card.id] + naming()[card.title]
        candidates.sort(key=lambda scenario: card.title not in scenario.name)
        for lost, fields in losses(card):
            stripped = Card(**{name: fields.get(name, getattr(card, name)) for name in Card.model_fields})
            if not any(notices(scenario, stripped) for scenario in candidates):
                unnoticed.append(f"{card.id}: {lost}")
    assert unnoticed == []


def test_each_variant_has_a_scenario():
    # Early Game Boost only changes the deal, which test_rulings.py checks.
    assert {variant for scenario in scenarios() for variant in scenario.variants} == VARIANTS.keys() - {BOOST}


def test_each_faq_entry_has_a_scenario():
    words = {word.strip("(),") for scenario in scenarios() for word in scenario.name.split()}
    # F55 is about secrecy, which test_rulings.py checks.
    assert [number for number in range(1, 82) if f"F{number}" not in words] == [55]
