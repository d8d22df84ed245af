from dataclasses import replace
from io import BytesIO
from itertools import product
from operator import sub
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from benchmarks.positions import grid_of
from bot.games.kit import Focus, News
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.cards.catalogue import listed_card
from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.pictures import card_faces, goals, grid, hand, sheets, tiles
from bot.games.shipfic.pictures.symbols import SYMBOLS
from bot.games.shipfic.pictures.windows import Window, part, regions
from bot.render import theme
from bot.render.cache import TILES
from bot.render.lettering import fit
from engine.core.chance import Chance
from engine.core.events import Event, player
from engine.core.prompt import Option
from engine.shipfic.cards.base import GENDERS, RACES, TIMELINES, PowerKind
from engine.shipfic.cards.library import official_packs
from engine.shipfic.importing import read_pack
from engine.shipfic.state.cells import place, place_name, sides
from tests.engine.shipfic.positions import after_random_play, position, row

NOWHERE = Path(__file__).with_name("no-data")
KIT, BARE = ShipficKit(NOWHERE), Gallery(NOWHERE)
CARDS = {card.title: card for pack in official_packs().values() for card in pack.cards}
CELL, STRIP, UNIT = tiles.CELL, tiles.STRIP, tiles.UNIT


def opened(picture):
    assert 0 < len(picture.alt) <= 1024
    return Image.open(BytesIO(picture.data)).convert("RGB")


def is_colour(image, at, colour):
    return max(abs(a - b) for a, b in zip(image.getpixel(at), colour, strict=True)) < 30


def in_cell(column, row, x, y, above=0):
    """From the top left of a cell of `square`, which is centred in four columns."""
    return UNIT + (column + 1) * CELL + x, above + STRIP + row * CELL + y


def square():
    """Four Ponies and no Goals. The bottom two are not shipped."""
    ponies = {"1,0": "Lyra", "0,1": "Gilda", "1,1": "Tom"}
    return replace(position(ponies=ponies, ships=["0,0 1,0", "0,0 0,1", "1,0 1,1"]).view(0), goals=())


def table(view):
    [picture] = KIT.table.page(view).pictures
    return opened(picture)


def panel(view, news=(), picked=(), offered=()):
    at = [[Option("id", "", place=place(cell)) for cell in cells] for cells in (picked, offered)]
    return KIT.panel.picture(view, news, Focus(*at))


def test_a_heart_joins_only_ponies_who_are_shipped():
    image = table(square())
    assert is_colour(image, in_cell(1, 0, 0, STRIP + 62), theme.PINK)
    assert is_colour(image, in_cell(0, 1, CELL // 2, 18), theme.PINK)
    assert is_colour(image, in_cell(1, 1, 0, STRIP + 62), theme.TABLE)


@pytest.mark.parametrize("seat", range(8))
def test_a_number_has_the_colour_of_whoever_did_it(seat):
    image = opened(panel(square(), [News(1, Event("play.pair", seat, ("core/tom",), ("1,1",)))]))
    assert is_colour(image, in_cell(1, 1, CELL - 32, 16, above=48), theme.SEAT_COLOURS[seat])


def test_only_the_last_players_news_is_framed():
    plays = (Event("play.pair", 0, ("core/lyra",), ("1,0",)), Event("play.pair", 1, ("core/tom",), ("1,1",)))
    image = opened(panel(square(), [News(*each) for each in enumerate(plays, 1)]))
    earlier, latest = (in_cell(1, row, CELL - 3, 120, above=48) for row in (0, 1))
    assert max(image.getpixel(earlier)) < 110
    assert image.getpixel(latest)[2] > 170


def test_a_frame_covers_no_part_of_its_pony():
    pony = tiles.printed_pony(CARDS["Sharpshooter Applejack"], BARE)
    framed = grid.draw_square(grid.Square(pony, theme.RED)).crop((7, 5, CELL - 7, tiles.TILE[1] - 5))
    whole = tiles.tile(pony).resize(framed.size, Image.Resampling.BICUBIC)
    for box in ((0, 12, framed.width, framed.height - 12), (12, 0, framed.width - 12, framed.height)):
        assert framed.crop(box).tobytes() == whole.crop(box).tobytes()


def test_ponies_and_spots_are_named_and_nothing_else_is(monkeypatch):
    written = set()
    monkeypatch.setattr(grid, "write_tall", lambda image, text, *_: written.add(text))
    for name in ("_name", "_empty"):
        monkeypatch.setattr(grid, name, getattr(grid, name).__wrapped__)
    table(square())
    assert written == {"M20", "N20", "M21", "N21", "M19", "N19", "L20", "L21", "O20", "O21", "M22", "N22"}


def test_the_last_move_is_framed_until_the_game_is_over():
    view, frame = replace(square(), last_move=("core/lyra",)), in_cell(1, 0, CELL - 3, 120)
    assert min(table(view).getpixel(frame)) > 220
    assert is_colour(opened(KIT.table.summary(replace(view, outcome=True)).pictures[0]), frame, theme.TABLE)


def test_a_tile_shows_its_power_and_differs_from_other_versions():
    ponies = [tiles.printed_pony(card, BARE) for card in CARDS.values() if card.names == ("Rarity",)]
    plain = [pony._replace(power=None, look=pony.look._replace(keywords=())) for pony in ponies]
    assert len({tiles.tile(pony).tobytes() for pony in plain}) == len(ponies) > 3
    powers = None, PowerKind.SWAP, PowerKind.DRAW
    assert len({tiles.tile(plain[0]._replace(power=power)).tobytes() for power in powers}) == 3


@pytest.mark.parametrize(("ponies", "seats"), [(1, 8), (3, 2), (12, 7), (30, 3), (60, 2)])
def test_both_pictures_fit_a_phone(ponies, seats):
    view = grid_of(ponies, 1, "all", seats).view(0)
    own, public = opened(picture := panel(view)), table(view)
    assert own.height * 300 / own.width <= 410
    assert CELL * 300 / own.width >= 39
    assert public.height <= 1.02 * public.width
    assert public.width >= CELL * Window.round(view.ponies).columns
    assert ponies > 12 or "Showing" not in picture.alt
    assert bool(KIT.panel.overview(view)) == ("Showing" in picture.alt)


def test_a_grid_that_fits_is_the_same_picture_whatever_is_asked():
    view = grid_of(12, 1).view(0)
    assert all(panel(view, picked=[cell], offered=sides(cell)) == panel(view) for cell in view.ponies)


def test_a_large_grid_shows_what_is_asked_about_or_else_the_latest_play():
    view = grid_of(60, 2, "all").view(0)
    ends = min(view.ponies), max(view.ponies)
    for near, far in (ends, ends[::-1]):
        here, there = (
            f"{place_name(cell)} {view.cards[view.ponies[cell].card].title}" for cell in (near, far)
        )
        moved = replace(view, last_move=(view.ponies[near].card,))
        usual = panel(moved)
        assert here in usual.alt
        assert there not in usual.alt
        assert "of 60 Ponies" in usual.alt
        assert there in panel(moved, picked=[far]).alt
        assert there in panel(moved, offered=[far]).alt
        assert panel(moved, picked=[near]) == panel(moved, offered=view.ponies) == usual


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_rivals_score_has_their_name_without_a_computers_mark(seats):
    view = grid_of(1, 1, "all", seats).view(0)
    sam, computer, robin = (
        KIT.panel.picture(view, (), Focus(), [name] * seats).data for name in ("Sam", "🤖 Sam", "Robin" * 6)
    )
    assert sam == computer != robin


def test_the_overview_gives_a_tall_grid_more_room_than_the_table_does():
    view = grid_of(60, 2, "all").view(0)
    pony = view.ponies[0, 0]
    view = replace(view, ponies={(0, y): pony for y in range(12)}, ships={})
    assert opened(KIT.panel.overview(view)).width < 0.75 * table(view).width


def test_scores_are_in_the_panel():
    view = square()
    pictures = [
        panel(replace(view, players=(view.players[0], view.players[1]._replace(score=n)))) for n in (0, 4)
    ]
    assert pictures[0].data != pictures[1].data
    assert pictures[1].alt.startswith(f"You have 0 points. {player(1)} has 4")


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
    assert len({tiles.tile(each).tobytes() for each in ponies}) == len(ponies)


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
    tiles._plate(Image.new("RGB", tiles.TILE), tiles.printed_pony(CARDS[title], BARE))
    assert sorted(tops, key=tops.get) == lines


def test_no_official_cards_words_are_cut_short_and_core_names_stay_readable(monkeypatch):
    written = {}

    def write(image, text, box, size, *_, face=tiles.Face.BODY, least=None, **__):
        written[text] = fit(text, face, (box[2] - box[0], box[3] - box[1]), size, least)

    for module in (card_faces, goals, tiles):
        monkeypatch.setattr(module, "write", write)
    monkeypatch.setattr(card_faces, "likeness", lambda size, pony: Image.new("RGB", size))
    for card in CARDS.values():
        written.clear()
        front = card_faces.front(card, BARE)
        card_faces.draw_card(front, 1)
        if card.type == "goal":
            goals._face.__wrapped__(goals.GoalFace(card.title, card.text, 1, None), 17)
        elif card.pile == "ship":
            hand._ship.__wrapped__(hand.HeldShip(card.title, card.type, card.power_label, None, False), 4)
        if front.pony:
            tiles._plate(Image.new("RGB", tiles.TILE), front.pony)
            name, rest = tiles.naming(front.pony)
            written.pop(rest, None)
            assert card.pack != "core" or written[name].size * 360 / (6 * CELL) >= 8, card.title
        assert [text for text, block in written.items() if not block.whole] == []


def test_goals_show_progress_and_present_worth():
    view = position(**row("Lyra"), goals=["Pomf!"]).view(0)

    def drawn(**changes):
        return table(replace(view, goals=(view.goals[0]._replace(**changes),)))

    def lit(have):
        image = drawn(have=have)
        meter = product(range(image.width - 2 * UNIT, image.width), range(64))
        return sum(max(map(abs, map(sub, image.getpixel(at), theme.MINT))) < 80 for at in meter)

    assert lit(0) < lit(1) < lit(2)
    for change in ({"points": 5}, {"temporary": True}):
        assert drawn().tobytes() != drawn(**change).tobytes()


@pytest.mark.parametrize("units", [14, 23])
@pytest.mark.parametrize(("ponies", "ships"), [(0, 1), (1, 0), (4, 3), (3, 4), (6, 1), (0, 9), (21, 20)])
def test_a_hand_of_any_size_shows_every_card(units, ponies, ships):
    pony = tiles.printed_pony(CARDS["Lyra"], BARE), False
    ship = hand.HeldShip("Detention", "ship", "", None, False)

    def drawn(held):
        return sheets.mosaic(hand.hand_rows(held, units))

    held = hand.Hand([pony] * ponies, [ship] * ships)
    pictures = {drawn(held)}
    for kind, lent in ((held.ponies, (pony[0], True)), (held.ships, ship._replace(borrowed=True))):
        for at in range(len(kind)):
            kind[at] = lent
            pictures.add(drawn(held))
    assert len(pictures) == 1 + ponies + ships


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


@settings(max_examples=20, derandomize=True, deadline=None, database=None)
@given(sprawls(), st.integers(0, 500))
def test_a_part_shows_any_cell_or_spot_that_is_wished_for(cells, pick):
    places = sorted({side for cell in cells for side in (cell, *sides(cell))})
    wish, whole = places[pick % len(places)], Window.round(cells)
    assert part(cells, 6, 5, [[wish]]).shows(wish, whole)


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
        assert opened(panel(view, [News(*each) for each in enumerate(marked, 1)]))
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
    assert len({tiles.tile(tiles.printed_pony(pony, BARE)).tobytes() for pony in ponies}) == 3
    assert {"Kelpie", "Tide 9"} <= {*listed_card(ponies[0]).traits}


def test_a_tower_of_ponies_is_not_widened_to_its_height():
    pony = tiles.printed_pony(CARDS["Lyra"], BARE)
    tower = grid.Scene({(0, y): pony for y in range(170)}, ())
    assert Image.open(BytesIO(sheets.table_jpeg((), tower))).width == 16 * CELL + 2 * UNIT
