"""Invented packs in play."""

from pathlib import Path

import pytest

from engine.core.errors import Refusal
from engine.core.game import Setup
from engine.core.simulate import play, random_computer
from engine.shipfic.cards.card import PACK_FORMAT, Pack
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack
from engine.shipfic.scenario import run_file
from tests.engine.shipfic.importing.invented import HARBOUR, play_strange, row

HERE = Path(__file__).parent


@pytest.mark.parametrize("seed", range(8))
def test_a_game_of_strange_cards_ends(seed):
    assert play_strange(seed, verifying=seed == 0).outcome


EXTREMES = {
    "nothing can leave": ("This card cannot be moved, replaced or discarded.", "Draw 12 cards."),
    "crowds": ("This card counts as 99 Ponies. {copy}", "{love poison} {clone}"),
    "copies of copies": ("{copy} {copy} {copy} Draw a card.", "Swap 12 Ponies."),
    "nothing can stay": ("Discard 12 Ponies from the grid.", "Discard 12 Ships from the grid."),
    "nobody to copy": (
        "Gains the name, keywords and symbols of any Luna of your choice for the rest of the turn.",
        "{keyword change} {race change}",
    ),
}


def extreme_setup(name, seed):
    pony, ship = EXTREMES[name]
    goals = ["You play 2 Ships in one turn.", "Any Pony is shipped with 99 Ponies and 99 Ponies."] * 6
    goals += ["8 Ponies are shipped in a chain. It is worth 3 points if no name repeats."]
    rows = [row("Pony", pony, title=f"Pony {i % 7}") for i in range(20)] + [row("Ship", ship)] * 20
    pack = read_pack("\n".join(rows + [row("Goal", text) for text in goals]).encode()).pack
    assert not any(card.unplayable for card in pack.cards)
    return Setup(2, seed, {"packs": [pack.id], "target": ["4"]}, [pack.model_dump_json()])


@pytest.mark.parametrize("name", EXTREMES)
def test_a_deck_of_one_extreme_card_never_jams(name, monkeypatch):
    monkeypatch.setattr(SHIPFIC, "turn_limit", 30)

    def seat(match, seed):
        SHIPFIC.check(match.state)
        return random_computer(match, seed)

    match = play(SHIPFIC, extreme_setup(name, 1), [seat] * 2)
    assert match.outcome or match.turn == 30


def test_a_scenario_can_name_a_pon_file():
    assert [result.failures for result in run_file(HERE / "harbour.toml")] == [[], [], []]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('packs = ["harbour.pon"]\ngoals = ["Sea Shanty"]', "Sea Shanty cannot be played. Line 12: "),
        ('packs = ["gone.pon"]', "gone.pon cannot be read"),
        ('packs = ["harbour.pon", "Harbour!.PON"]', "same name"),
    ],
)
def test_a_scenario_says_what_is_wrong_with_its_pack(tmp_path, keys, cause):
    for name in ("harbour.pon", "Harbour!.PON"):
        (tmp_path / name).write_bytes(HARBOUR.read_bytes())
    (tmp_path / "test.toml").write_text(f'[[scenario]]\nname = "Test"\n{keys}')
    with pytest.raises(Refusal, match=cause):
        run_file(tmp_path / "test.toml")


@pytest.mark.parametrize("version", range(1, PACK_FORMAT + 1))
def test_a_pack_stored_by_any_version_opens_whole_and_plays(version):
    """Each fixture was stored from harbour.pon, and is never written again."""
    stored = (HERE / f"stored-pack-{version}.json").read_text("utf-8")
    pack, fresh = Pack.model_validate_json(stored), read_pack(HARBOUR.read_bytes(), guild=True).pack
    reasons = {"cards": {"__all__": {"unplayable", "flavour", "power_name", "credit", "printed"}}}
    assert pack.model_dump(exclude=reasons) == fresh.model_dump(exclude=reasons)
    assert [card.title for card in pack.cards if card.unplayable] == ["Sea Shanty"]
    choices = {"packs": ["core", pack.id], "start": ["Keeper Beacon"], "target": ["3"]}
    assert play(SHIPFIC, Setup(2, 0, choices, [stored]), [random_computer] * 2).outcome
