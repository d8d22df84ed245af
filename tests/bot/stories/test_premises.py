import json
import re
from string import Formatter

from PIL import Image
from typer.testing import CliRunner

from bot.cli.app import app
from bot.games.kit import Beat, Name
from bot.games.shipfic.story.beats import cast
from bot.games.shipfic.story.lines import narration
from bot.render.emoji import emoji
from engine.core.text import Text
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.premises import premises

SHIPS = [card.id for pack in official_packs().values() for card in pack.cards if card.type == "ship"]
POOLS = narration()
EVERY = [line for pool in (*(each.lines for each in premises().values()), *POOLS.values()) for line in pool]
GOALS = [card.id for pack in official_packs().values() for card in pack.cards if card.type == "goal"]
SLOTS = {
    "a": ("poison", "enter", "alone", "gone", "opening", "closing"),
    "all": ("shuffle", "written-out", "stranded", *GOALS),
    "who": ("won",),
    "who goal all": ("won-with",),
    "a b chapter": ("rebound",),
    "a b chapter ship": ("again", "doom"),
}


def slots(line):
    return {slot for _, slot, _, _ in Formatter().parse(line) if slot}


def test_every_ship_has_lines_of_its_own_with_both_slots():
    assert sorted(premises()) == sorted(SHIPS)
    assert len(SHIPS) >= 146
    assert len(set(EVERY)) == len(EVERY)
    for ship, premise in premises().items():
        assert len(premise.lines) >= (4 if ship.startswith("core/") else 2)
        assert all(slots(line) == {"a", "b"} for line in premise.lines)


def test_every_ship_has_a_motif_of_its_own_that_the_font_can_draw():
    def drawn(character):
        image = Image.new("RGB", (40, 40), "grey")
        emoji(image, character, (20, 20), 32)
        return image.tobytes()

    pictures = {tuple(map(drawn, premise.motif)) for premise in premises().values()}
    assert len(pictures) == len(SHIPS)
    assert all(len(pair) == 2 and drawn("\uffff") not in pair for pair in pictures)


def test_no_line_assumes_a_number_or_a_gender():
    assuming = r"(?<!and )\{(a|b|all)\}('s| (is|was|were|has|does)\b)|\b(he|she|him|his|hers)\b"
    assert [line for line in EVERY if re.search(assuming, line)] == []


def test_each_line_takes_only_the_slots_that_its_occasion_fills():
    filled = {name: set(each.split()) for each, names in SLOTS.items() for name in names}
    for name, pool in POOLS.items():
        assert all(slots(line) <= filled.get(name, {"a", "b"}) for line in pool), name
    assert len(POOLS["opening"]) == len(POOLS["closing"])


def test_a_goals_line_names_its_ponies():
    assert all("all" in slots(line) for name in (*GOALS, "won-with") for line in POOLS.get(name, ()))
    assert {name for name in POOLS if "/" in name} == {
        goal for goal in GOALS if not goal.startswith("practically-canon/")
    }
    assert all("goal" in slots(line) for line in POOLS["won-with"])


def test_a_name_is_taken_as_it_is():
    met = Beat("", Text("{a} met {b}.", a=cast(["{b}"]), b=cast(["The Mystery\x1fMare!"])))
    assert "".join(met.pieces()) == "{b} met The Mystery Mare!"
    assert [each for each in met.pieces() if isinstance(each, Name)] == ["{b}", "The Mystery Mare!"]
    assert "".join(Beat("", Text("{all} left.", all=cast("ABCDEF"))).pieces()) == "A, B, C and 3 others left."


def test_the_command_line_gives_each_ships_line_unfilled(tmp_path, monkeypatch):
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path))
    cards = json.loads(CliRunner().invoke(app, ["cards", "--json"]).stdout)
    assert {card["id"]: card["story"] for card in cards if card["story"]} == {
        ship: premise.line for ship, premise in premises().items()
    }
    assert {card["id"]: tuple(card["stories"]) for card in cards if card["stories"]} == {
        ship: premise.lines for ship, premise in premises().items()
    }
