"""The packs, the verbs that no numbered rule covers, and packs of an operator's own."""

import re
from collections import Counter
from pathlib import Path

import pytest

from engine.adventure.cards.library import built_in_packs, read_pack
from engine.adventure.game import ADVENTURE
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.simulate import simulate
from tests.engine.adventure.table import CARDS, Table, card, titles

HEAD = 'id = "box"\ntitle = "My box"\n'


def test_collision_course_has_the_counts_of_the_box():
    counts = Counter()
    for each in built_in_packs()[1].cards:
        kind = "adventure" if each.type in ("ally", "action", "artifact") else each.type
        counts[kind] += getattr(each, "copies", 1)
    assert counts == Counter(
        adventure=54, starter=7, situation=11, hurdle=9, final=5, character=7, location=7
    )


def test_no_two_row_cards_do_the_same_thing():
    texts = [str(each.text) for each in CARDS.playable.values() if each.type != "starter"]
    assert len(set(texts)) == len(texts)


def test_each_card_says_how_much_of_it_is_ours():
    assert str(CARDS[card("Convoy")].origin).startswith("Our own card")
    assert "its title and its cost. The rest is our own" in str(CARDS[card("Optimus Prime")].origin)


@pytest.mark.parametrize("title", [each.title for each in CARDS.playable.values()])
def test_every_card_does_something(title):
    def position(table):
        board = table.board.copy()
        me = board.players[0]
        me.hand = tuple(each for each in me.hand if each != card(title))
        me.played, me.artifacts, board.ledger.used = (), (), ()
        return board

    supply = {"help": 3, "energon": 2}
    table = Table({"hand": [title], "supply": supply, "discards": ["Bombshell"]}, final_clouds=1)
    before = position(table)
    while plays := [each for each in table.match.prompt.answers() if each[-1] == f"play:{card(title)}"]:
        table.match.answer(0, plays[0])
        while table.asked != (0, "turn"):
            table.match.answer(0, next(table.match.prompt.answers()))
    assert position(table) != before


def test_a_choice_a_gift_and_a_free_card():
    assert Table({"hand": ["Think on Your Hooves"]}).do("Play Think", "3 Move").me.supply == {"move": 3}
    assert Table({"hand": ["Elita-1"]}, {}).do("Play Elita-1", "Rarity").players[1].supply == {"token": 1}
    table = Table({"hand": ["Salvage Run"]}).do("Play Salvage Run")
    assert table.labels == ["Shortcut", "Gauge", "Scan for Signals", "Skip"]
    assert titles(table.do("Gauge").me.discards) == ["Gauge"]


def test_a_card_moves_or_charges_a_teammate():
    assert Table({"hand": ["Skywarp"]}, {}).do("Play Skywarp", "Rarity", "Canterlot").players[1].at == card(
        "Canterlot"
    )
    table = Table({"hand": ["Jump-Start"]}, {}).do("Play Jump-Start", "Rarity")
    assert table.asked == (1, "battery")
    assert table.do("Blue").players[1].batteries == ("blue",)


def test_a_cards_discount_lasts_the_turn():
    table = Table({"hand": ["Market Day"]}).do("Play all")
    assert "Buy Gauge · 1 Help" in table.labels
    assert "Buy Gauge · 2 Help" in table.do("End turn", "Play all").labels


def test_the_manuals_example_replaces_our_cards_and_plays():
    manual = (Path(__file__).parents[3] / "docs" / "adventure.md").read_text("utf-8")
    pack = read_pack(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    setup = Setup(2, 0, {"situations": ["8"], "characters": ["my-box/applejack"]}, [pack.model_dump_json()])
    cards = ADVENTURE.deal(setup).board.cards
    assert [each.id for each in cards.values() if each.title == "Ratchet"] == ["my-box/ratchet"]
    assert str(cards["my-box/ratchet"].origin) == "Entered by this bot's operator."
    assert simulate(ADVENTURE, setup, ["hard", "easy"], 2, verifying=True).finished == 2


def test_a_pack_can_replace_a_whole_type_and_ask_for_cubes_of_any_colour():
    final = '[[final]]\ntitle = "Big"\nlevel = 3\ncubes = { cube = 3, pink_cube = [1, 2, 3, 4] }\nlimit = 9'
    setup = Setup(1, 0, uploads=[read_pack(f'{HEAD}replaces = ["final"]\n{final}').model_dump_json()])
    assert list(ADVENTURE.deal(setup).board.cards.finals) == ["box/big"]
    assert simulate(ADVENTURE, setup, ["hard"], 2, verifying=True).wins == [2]


def test_too_few_cards_is_refused_at_the_deal():
    with pytest.raises(BadSetup, match="too few Ally cards: 0, where the game needs 30"):
        ADVENTURE.deal(Setup(1, 0, uploads=[read_pack(f'{HEAD}replaces = ["ally"]').model_dump_json()]))


def test_a_starter_for_an_unknown_character_is_refused():
    pack = read_pack(f'{HEAD}[[starter]]\ntitle = "Muffin"\ncharacter = "Derpy"\ngives = {{ help = 1 }}')
    with pytest.raises(BadSetup, match="Muffin belongs to 'Derpy'"):
        ADVENTURE.deal(Setup(1, 0, uploads=[pack.model_dump_json()]))


PONY = f'{HEAD}[[character]]\ntitle = "Ann"\npony = "Ann"\n'
DRAW = '[{ do = "draw" }]'
ALLY = f'{HEAD}[[ally]]\ntitle = "Ann"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id = ", "not valid TOML"),
        ('title = "x"', "id: Field required"),
        (f"{HEAD}format = 2", "format"),
        (f'{HEAD}[[allies]]\ntitle = "Ann"', "allies"),
        (f'{HEAD}[ally]\ntitle = "Ann"', r"\[\[ally\]\]"),
        (f"{ALLY}cost = 2", "ally Ann: it needs `gives` or `effects`"),
        (f"{ALLY}gives = {{ help = 1 }}", "ally Ann: it needs a `cost`"),
        (f"{ALLY}cost = 2\ngives = {{ halp = 1 }}", "ally Ann: gives.halp"),
        (f"{ALLY}cost = 2\ngives = {{ help = -1 }}", "gives.help"),
        (f"{ALLY}cost = 2\ngives = {{ dinobot = 1 }}", "Dinobots come only"),
        (f'{ALLY}cost = 2\neffects = [{{ do = "dance" }}]', "dance"),
        (HEAD + '[[starter]]\ntitle = "A"\ngives = { help = 1 }\n' * 2, "use `copies`"),
        (f'{HEAD}[[situation]]\ntitle = "Calm"', "situation Calm: it needs"),
        (PONY, "character Ann: it needs an `ability` or a Flipped Side"),
        (f"{PONY}ability = {{ effects = {DRAW} }}", "ability: it needs .* a `cost` or `once_a_turn`"),
        (f"{PONY}flipped = {DRAW}", "a Flipped Side needs"),
        (f"{PONY}flip_cost = {{ help = 1 }}", "a Flipped Side needs"),
        (f"{PONY}ability.discount.task = 1\nflipped_gives.help = 1", "a Flipped Side needs"),
        (f'{PONY}flip = ["pink"]\nflip_cost.help = 1\nflipped = {DRAW}', "not both"),
    ],
)
def test_a_faulty_pack_is_refused_by_card_and_field(text, message):
    with pytest.raises(BadSetup, match=message):
        read_pack(text)
