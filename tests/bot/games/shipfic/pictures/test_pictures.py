from dataclasses import replace
from io import BytesIO
from pathlib import Path
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.pictures import cards, goals, grid, tiles
from bot.games.shipfic.pictures.symbols import SYMBOLS
from bot.games.shipfic.pictures.windows import READABLE, regions, zoom
from bot.render import theme
from bot.render.cache import TILES
from bot.render.text import fit
from engine.core.chance import Chance
from engine.core.prompt import Option
from engine.shipfic.cards.base import GENDERS, RACES, TIMELINES
from engine.shipfic.cards.library import official_packs
from engine.shipfic.state.cells import sides
from tests.engine.shipfic.positions import after_random_play, position, row

NOWHERE = Path(__file__).with_name("no-data")
KIT, BARE = ShipficKit(NOWHERE), Gallery(NOWHERE)
CARDS = {card.title: card for pack in official_packs().values() for card in pack.cards}
CELL = grid.CELL


def opened(picture):
    assert 0 < len(picture.alt) <= 1024
    return Image.open(BytesIO(picture.data)).convert("RGB")


def is_colour(image, at, colour):
    return max(abs(a - b) for a, b in zip(image.getpixel(at), colour, strict=True)) < 30


def square():
    """Four Ponies in columns 1 and 2 of the picture. The bottom two are not shipped."""
    ponies = {"1,0": "Lyra", "0,1": "Gilda", "1,1": "Tom"}
    return position(ponies=ponies, ships=["0,0 1,0", "0,0 0,1", "1,0 1,1"]).view(0)


def test_a_heart_joins_only_ponies_who_are_shipped():
    image = opened(KIT.table.page(square()).pictures[0])
    assert is_colour(image, (2 * CELL, CELL // 2 + 4), theme.PINK)
    assert is_colour(image, (CELL * 3 // 2, CELL + 4), theme.PINK)
    assert is_colour(image, (2 * CELL, CELL * 3 // 2 + 4), theme.TABLE)


def test_letters_mark_spots_ponies_and_edges_given_either_way_round():
    letters = {"2,0": "A", "1,0": "B", "1,1 0,1": "C"}
    [picture] = KIT.panel.page(square(), "grid", letters, ()).pictures
    image = opened(picture)
    assert "A, B, C" in picture.alt
    for at in ((CELL * 7 // 2 - 48, CELL // 2), (CELL * 5 // 2 - 34, 62), (2 * CELL - 30, CELL * 3 // 2)):
        assert is_colour(image, at, theme.GOLD)


def test_the_drafted_pony_is_shown_on_its_spot():
    chosen = [Option("core/octavia", "Octavia", card="core/octavia"), Option("2,0", "Here", place="2,0")]
    image = opened(KIT.panel.page(square(), "grid", {"1,0": "A"}, chosen).pictures[0])
    assert is_colour(image, (3 * CELL + 22, 44), SYMBOLS["female"].colour)


def test_the_last_move_is_framed_until_the_game_is_over():
    view, frame = replace(square(), last_move=("core/lyra",)), (3 * CELL - 8, 50)
    assert is_colour(opened(KIT.table.page(view).pictures[0]), frame, theme.WHITE)
    assert is_colour(opened(KIT.table.summary(replace(view, outcome=True)).pictures[0]), frame, theme.TABLE)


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
    monkeypatch.setattr(tiles, "write", lambda image, text, box, *_, **__: tops.update({text: box[1]}))
    tiles._plate(Image.new("RGB", (CELL, CELL)), tiles.printed_pony(CARDS[title], BARE))
    assert sorted(tops, key=tops.get) == lines


def test_no_official_cards_words_are_cut_short_and_core_names_stay_readable(monkeypatch):
    written = {}

    def write(image, text, box, size, *_, face=tiles.Face.BODY, least=None, **__):
        written[text] = fit(text, face, (box[2] - box[0], box[3] - box[1]), size, least)

    for module in (cards, goals, tiles):
        monkeypatch.setattr(module, "write", write)
    monkeypatch.setattr(cards, "likeness", lambda size, pony: Image.new("RGB", size))
    for card in CARDS.values():
        written.clear()
        front = cards.front(card, BARE)
        cards.draw_card(front, 1)
        if card.type == "goal":
            goals._face.__wrapped__(front, goals._HEIGHT)
        if front.pony:
            tiles._plate(Image.new("RGB", (CELL, CELL)), front.pony)
            name, rest = tiles.naming(front.pony)
            written.pop(rest, None)
            assert card.pack != "core" or written[name].size * 550 / (6 * CELL) >= 9.5, card.title
        assert [text for text, block in written.items() if not block.whole] == []


def test_goals_show_progress_and_present_worth():
    view = position(**row("Lyra"), goals=["Pomf!"]).view(0)

    def drawn(**changes):
        return opened(KIT.table.page(replace(view, goals=(view.goals[0]._replace(**changes),))).pictures[1])

    assert [is_colour(drawn(have=2), (x, 300), theme.MINT) for x in (50, 135, 220)] == [True, True, False]
    for change in ({"points": 5}, {"temporary": True}):
        assert ImageChops.difference(drawn(), drawn(**change)).getbbox()


@pytest.mark.parametrize(("held", "pictures"), [(0, 0), (1, 1), (7, 1), (13, 2), (20, 2), (41, 3)])
def test_a_hand_of_any_size_shows_every_card(held, pictures):
    view = square()
    hand = (("core/lyra", "core/rule-63", "core/tom") * 14)[:held]
    page = KIT.panel.page(replace(view, hand=hand), "", {}, ())
    assert len(page.pictures) == pictures
    assert sum(picture.alt.count(";") + 1 for picture in page.pictures) == held
    images = list(map(opened, page.pictures))
    spots = [
        (image, (x, y))
        for image in images
        for x in range(9, image.width, 288)
        for y in range(200, image.height, 400)
    ]
    assert sum(not is_colour(image, at, theme.TABLE) for image, at in spots) == held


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
def test_regions_and_close_ups_leave_nothing_out(cells):
    edges = [(cell, side) for cell in sorted(cells) for side in sides(cell)[2:] if side in cells]
    if parts := regions(cells).values():
        assert all(window.span <= READABLE for window in parts)
        assert all(any(all(map(window.holds, ends)) for window in parts) for ends in edges)
    spots = sorted({(side,) for cell in cells for side in sides(cell) if side not in cells})
    for places in (spots[::3], edges[::2]):
        windows = zoom(cells, places)
        assert len(windows) <= 4
        assert all(any(all(map(window.holds, place)) for window in windows) for place in places)


def test_far_apart_letters_get_close_ups():
    line = {(x, 0) for x in range(20)}
    assert [window.span for window in zoom(line, [((-1, 0),), ((20, 0),)])] == [2, 2]


def test_a_play_encodes_only_the_bands_that_it_changed(monkeypatch):
    names = ["Lyra", "Gilda", "Tom", "Octavia", "Zecora"]
    TILES.clear()
    KIT.table.page(position(**row(*names[:4])).view(None))
    encoded = []
    monkeypatch.setattr(grid, "piece", lambda image, real=grid.piece: encoded.append(image) or real(image))
    KIT.table.page(position(**row(*names)).view(None))
    assert sum(image.height for image in encoded) == grid.CELL + 96  # Zecora, and Octavia's middle band.


@pytest.mark.parametrize("seed", range(2))
def test_every_step_of_random_play_can_be_drawn(seed):
    variants = ["early-game-boost", "private-goals"][: seed + 1]
    match, chance = after_random_play(seed, 0, packs=["all"], variants=variants, boost=["16"]), Chance(seed)
    while match.prompt and match.revision < 50:
        prompt, chosen = match.prompt, []
        answer = prompt.random(chance)
        for depth, picked in enumerate(answer):
            if step := prompt.step_after(answer[:depth]) if not chosen or chosen[-1].then else None:
                letters = dict(zip((o.place for o in step.options if o.place), ascii_uppercase, strict=False))
                pictures = KIT.panel.page(match.view(prompt.seat), step.shows, letters, chosen).pictures
                assert len(pictures) <= 4
                assert all(
                    any(letter in p.alt.split(".")[1] for p in pictures) for letter in letters.values()
                )
                chosen.append(step.find(picked))
        match.answer(prompt.seat, answer)
        assert KIT.table.page(match.view(None)).pictures
    view = match.view(None)
    assert all(
        opened(each)
        for shelf in KIT.shelves.options(view)
        for each in KIT.shelves.page(view, shelf.id).pictures
    )
