from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.games.kit import News
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.cards.catalogue import listed_card
from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.pictures import card_faces, goals, grid, hand, tiles
from bot.games.shipfic.pictures.symbols import SYMBOLS
from bot.games.shipfic.pictures.windows import Window, regions
from bot.render import theme
from bot.render.cache import TILES
from bot.render.lettering import fit
from engine.core.chance import Chance
from engine.core.events import Event
from engine.shipfic.cards.base import GENDERS, RACES, TIMELINES, PowerKind
from engine.shipfic.cards.library import official_packs
from engine.shipfic.importing import read_pack
from engine.shipfic.state.cells import sides
from tests.engine.shipfic.positions import after_random_play, position, row

NOWHERE = Path(__file__).with_name("no-data")
KIT, BARE = ShipficKit(NOWHERE), Gallery(NOWHERE)
CARDS = {card.title: card for pack in official_packs().values() for card in pack.cards}
GOALS = position(goals=["Pomf!"]).view(0).goals
NEAR, FAR = tiles.NEAR, tiles.FAR


def opened(picture):
    assert 0 < len(picture.alt) <= 1024
    return Image.open(BytesIO(picture.data)).convert("RGB")


def is_colour(image, at, colour):
    return max(abs(a - b) for a, b in zip(image.getpixel(at), colour, strict=True)) < 30


def on_tile(column, row, x, y):
    """From the top left of a tile's cell, past the margins."""
    return NEAR.width // 2 + column * NEAR.width + x, 48 + row * NEAR.cell[1] + NEAR.strip + y


def square():
    """Four Ponies in columns 1 and 2 of the picture. The bottom two are not shipped."""
    ponies = {"1,0": "Lyra", "0,1": "Gilda", "1,1": "Tom"}
    return position(ponies=ponies, ships=["0,0 1,0", "0,0 0,1", "1,0 1,1"]).view(0)


def test_a_heart_joins_only_ponies_who_are_shipped():
    image = opened(KIT.table.page(square()).pictures[0])
    assert is_colour(image, on_tile(2, 0, 0, 68), theme.PINK)
    assert is_colour(image, on_tile(1, 1, 80, -14), theme.PINK)
    assert is_colour(image, on_tile(2, 1, 0, 68), theme.TABLE)


@pytest.mark.parametrize("seat", range(8))
def test_a_number_has_the_colour_of_whoever_did_it(seat):
    news = [News(1, Event("play.pair", seat, ("core/tom",), ("1,1",)))]
    image = opened(KIT.panel.page(square(), news).pictures[0])
    assert is_colour(image, on_tile(2, 1, 63, 28), theme.SEAT_COLOURS[seat])


def test_ponies_spots_rows_and_columns_are_named_in_the_public_picture(monkeypatch):
    written = set()
    TILES.clear()
    monkeypatch.setattr(grid, "write_tall", lambda image, text, *_: written.add(text))
    KIT.table.page(square())
    TILES.clear()
    ponies, spots = {"M20", "N20", "M21", "N21"}, {"M19", "N19", "L20", "L21", "O20", "O21", "M22", "N22"}
    assert written == ponies | spots | {"L", "O", "20", "21"}


def test_the_last_move_is_framed_until_the_game_is_over():
    view, frame = replace(square(), last_move=("core/lyra",)), on_tile(2, 0, 154, 110)
    assert min(opened(KIT.table.page(view).pictures[0]).getpixel(frame)) > 220
    assert is_colour(opened(KIT.table.summary(replace(view, outcome=True)).pictures[0]), frame, theme.TABLE)


@pytest.mark.parametrize("scale", [NEAR, FAR])
def test_a_tile_shows_its_power_and_differs_from_other_versions(scale):
    ponies = [tiles.printed_pony(card, BARE) for card in CARDS.values() if card.names == ("Rarity",)]
    plain = [pony._replace(power=None, look=pony.look._replace(keywords=())) for pony in ponies]
    assert len({tiles.tile(pony, scale).tobytes() for pony in plain}) == len(ponies) > 3
    assert (
        len(
            {
                tiles.tile(plain[0]._replace(power=power), scale).tobytes()
                for power in (None, PowerKind.SWAP, PowerKind.DRAW)
            }
        )
        == 3
    )


def test_whatever_a_goal_can_ask_about_changes_the_tile():
    pony = tiles.printed_pony(CARDS["Lyra"], BARE)
    changes = [
        *({"genders": genders} for genders in ((), ("male",), GENDERS)),
        *({"races": (race,)} for race in RACES),
        *({"timelines": (timeline,)} for timeline in TIMELINES),
        {"keywords": ("Princess",)},
        {"ponies": 2},
        {"start": True},
        {"titles": ("Lyra", "Gilda"), "names": ("Lyra", "Gilda")},
    ]
    ponies = [pony._replace(look=pony.look._replace(**change)) for change in changes]
    ponies += [pony._replace(under=1), pony._replace(shipped_with_all=True), pony._replace(face_down=True)]
    assert len({tiles.tile(each, NEAR).tobytes() for each in ponies}) == len(ponies)


def test_symbols_differ_by_shape_alone():
    assert {*GENDERS, *RACES, *TIMELINES} <= SYMBOLS.keys()
    assert len({symbol[1:] for symbol in SYMBOLS.values()}) == len(SYMBOLS)


@pytest.mark.parametrize(
    ("title", "name", "rest"),
    [
        ("Super Spy Twilight", "Twilight", "Super Spy"),
        ("Nightmare Moon", "Luna", "Nightmare Moon"),
        ("Major General Dash: Hug Inspector", "Rainbow Dash", "Major General: Hug Inspector"),
        ("Flim & Flam", "Flim & Flam", ""),
        ("Changeling (Pegasus)", "Changeling", "Pegasus"),
        ("Mistress of Equality, Starlight Glimmer", "Starlight Glimmer", "Mistress of Equality"),
    ],
)
def test_a_tile_leads_with_the_name_that_goals_ask_for(title, name, rest):
    assert tiles.naming(tiles.printed_pony(CARDS[title], BARE)) == (name, rest)


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("Starswirl the Bearded", ["Starswirl", "the Bearded", "Elder"]),
        ("Derpy Hooves", ["Derpy", "Hooves"]),
        ("Mahou Shoujo Derpy", ["Mahou Shoujo", "Derpy"]),
        ("Spikezilla", ["Spikezilla", "Spike", "Villain"]),
    ],
)
def test_a_name_plate_reads_in_the_order_of_the_title(monkeypatch, title, lines):
    tops = {}
    monkeypatch.setattr(tiles, "write_tall", lambda image, text, box, *_, **__: tops.update({text: box[1]}))
    tiles._plate(Image.new("RGB", NEAR.tile), tiles.printed_pony(CARDS[title], BARE))
    assert sorted(tops, key=tops.get) == lines


def test_no_official_cards_words_are_cut_short_and_core_names_stay_readable(monkeypatch):
    written = {}

    def write(image, text, box, size, *_, face=tiles.Face.BODY, least=None, **__):
        written[text] = fit(text, face, (box[2] - box[0], box[3] - box[1]), size, least)

    for module in (card_faces, goals, hand, tiles):
        monkeypatch.setattr(module, "write", write)
    monkeypatch.setattr(card_faces, "likeness", lambda size, pony: Image.new("RGB", size))
    for card in CARDS.values():
        written.clear()
        front = card_faces.front(card, BARE)
        card_faces.draw_card(front, 1)
        if card.type == "goal":
            goals._face.__wrapped__(front)
        elif card.pile == "ship":
            hand._ship(front)
        if front.pony:
            tiles._plate(Image.new("RGB", NEAR.tile), front.pony)
            name, rest = tiles.naming(front.pony)
            written.pop(rest, None)
            assert card.pack != "core" or written[name].size * 360 / (6 * NEAR.width) >= 8, card.title
        assert [text for text, block in written.items() if not block.whole] == []


def test_goals_show_progress_and_present_worth():
    view = position(**row("Lyra"), goals=["Pomf!"]).view(0)

    def drawn(**changes):
        return opened(KIT.table.page(replace(view, goals=(view.goals[0]._replace(**changes),))).pictures[1])

    assert [is_colour(drawn(have=2), (x, 199), theme.MINT) for x in (45, 112, 180)] == [True, True, False]
    for change in ({"points": 5}, {"temporary": True}):
        assert ImageChops.difference(drawn(), drawn(**change)).getbbox()


@pytest.mark.parametrize("held", [1, 7, 13, 41])
def test_a_hand_of_any_size_is_one_picture_with_every_card(held):
    view = square()
    _, _, picture = KIT.panel.page(replace(view, goals=GOALS, hand=("core/lyra",) * held), ()).pictures
    image = opened(picture)
    spots = [(x, y) for x in range(20, image.width, 160) for y in range(110, image.height, 160)]
    assert sum(not is_colour(image, at, theme.TABLE) for at in spots) == held


@st.composite
def sprawls(draw):
    cells = [(0, 0)]
    for back, side in draw(
        st.lists(st.tuples(st.integers(1, 4), st.integers(0, 3)), min_size=30, max_size=120)
    ):
        cells.append(sides(cells[-min(back, len(cells))])[side])
    return set(cells)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(sprawls())
def test_close_ups_leave_nothing_out(cells):
    edges = [(cell, side) for cell in sorted(cells) for side in sides(cell)[2:] if side in cells]
    parts = regions(cells)
    assert len({window.name for window in parts}) == len(parts) <= 20
    assert all(any(all(map(window.holds, ends)) for window in parts) for ends in edges)


def test_a_play_encodes_only_the_tiles_that_it_changed(monkeypatch):
    names = ["Lyra", "Gilda", "Tom", "Octavia", "Zecora"]
    TILES.clear()
    KIT.table.page(position(**row(*names[:4])).view(None))
    encoded = []
    real = grid.draw_square
    monkeypatch.setattr(grid, "draw_square", lambda *given: encoded.append(given[0].pony) or real(*given))
    KIT.table.page(position(**row(*names)).view(None))
    assert [pony.look.titles[0] for pony in encoded] == ["Octavia", "Zecora"]


@pytest.mark.parametrize("seed", range(2))
def test_every_step_of_random_play_can_be_drawn(seed):
    variants = ["early-game-boost", "private-goals"][: seed + 1]
    match, chance = after_random_play(seed, 0, packs=["all"], variants=variants, boost=["16"]), Chance(seed)
    events = []
    while match.prompt and match.revision < 25:
        seat = match.prompt.seat
        events += match.answer(seat, match.prompt.random(chance))
        view = match.view(seat)
        marked = [event for event in events if KIT.panel.marks_event(view, event)]
        assert len(KIT.panel.page(view, [News(*each) for each in enumerate(marked, 1)]).pictures) <= 3
        assert KIT.table.page(match.view(None)).pictures
    assert marked
    assert all(
        opened(each)
        for shelf in KIT.browsing.options(view)
        for each in KIT.browsing.page(view, shelf.id).pictures
    )


def test_a_packs_own_race_and_timeline_are_drawn_and_listed():
    rows = (f"Pony`a.png`{symbols}`Ripple```" for symbols in ("Male!Kelpie!Tide 9", "Male!Selkie", "Male"))
    ponies = read_pack("\n".join(rows).encode()).pack.cards
    assert len({tiles.tile(tiles.printed_pony(pony, BARE), NEAR).tobytes() for pony in ponies}) == 3
    assert {"Kelpie", "Tide 9"} <= {*listed_card(ponies[0]).traits}


def test_a_tall_grid_is_padded_to_a_square_but_a_tower_is_not():
    assert Window(0, 0, 1, 16).padded().columns == 14
    assert Window(0, 0, 1, 170).padded().columns == 16
