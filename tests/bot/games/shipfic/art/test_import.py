import shutil
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from bot.games.kit import Lobby, LobbySeat
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.cards.inspection import OUR_WORDING
from bot.games.shipfic.kit import ShipficKit
from engine.core.match import Match
from engine.shipfic.importing import read_pack
from tests.bot.games.shipfic.art.publisher import (
    BLUE,
    GREEN,
    MANIFEST,
    RED,
    SHARED,
    fan_folder,
    near,
    needs_publisher,
    png,
)

KITE, WALK, UPDRAFT = read_pack(MANIFEST, "Breeze").pack.cards


@pytest.fixture
def pack(tmp_path, ponytable):
    folder = fan_folder(tmp_path)
    assert ponytable("pack", "add", folder / "cards.pon").exit_code == 0
    return folder


def inspected(kit, title):
    page = kit.cards.inspect(next(c for p in kit.cards.packs() for c in p.cards if c.title == title), None)
    return [line for section in page.sections for line in section.lines], page.pictures[0]


def share(picture, colour):
    image = Image.open(BytesIO(picture.data)).resize((40, 40), Image.Resampling.NEAREST)
    return sum(count for count, pixel in image.getcolors(1600) if near(pixel, colour)) / 1600


def test_a_running_bot_shows_real_cards_once_they_are_imported(ponytable, data, pack):
    kit = ShipficKit(data)
    lines, picture = inspected(kit, "Kite Tail")
    assert OUR_WORDING in lines
    assert share(picture, RED) == 0
    assert ponytable("art", "import", pack).exit_code == 0
    lines, picture = inspected(kit, "Kite Tail")
    assert {"Gust (Draw): [standard text]", "Up she went.", "Card by Kite"} <= set(lines)
    assert OUR_WORDING not in lines
    assert share(picture, RED) > 0.8
    assert "2 Pegasus are shipped together." in inspected(kit, "Updraft")[0]


def test_hands_goals_and_tiles_use_the_art(ponytable, data, pack):
    ponytable("art", "import", pack)
    kit = ShipficKit(data)
    state = Match.start(
        kit.game, kit.lobby.setup(Lobby([LobbySeat()] * 2, {"packs": ["core", "breeze"]}), 1)
    ).state
    state.ponies[1, 0], state.players[0].hand = KITE.id, [WALK.id]
    state.goals = (state.goals[0]._replace(card=UPDRAFT.id),)
    view = kit.game.view(state, 0)
    table = kit.table.page(view)
    assert share(table.pictures[0], RED) > 0.01
    bare = ShipficKit(data / "none")
    goals = [
        Image.open(BytesIO(each.table.page(view).pictures[0].data)).crop((0, 0, 200, 48))
        for each in (kit, bare)
    ]
    assert goals[0].tobytes() != goals[1].tobytes()
    assert share(kit.browsing.page(view, f"goal:{UPDRAFT.id}").pictures[-1], BLUE) > 0.2
    assert share(kit.browsing.page(view, "hand").pictures[0], GREEN) > 0.2
    assert share(kit.browsing.page(view, "region:M20 to N20").pictures[0], RED) > 0.2


@pytest.mark.parametrize(
    "harm", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:700])]
)
def test_a_lost_image_falls_back_until_it_is_imported_again(ponytable, data, pack, harm):
    kit = ShipficKit(data)
    ponytable("art", "import", pack)
    harm(Gallery(data).refresh().scan(KITE).path)
    assert share(inspected(kit, "Kite Tail")[1], (255, 250, 242)) > 0.2
    assert "1 added, 2 already there" in ponytable("art", "import", pack).stdout
    assert share(inspected(kit, "Kite Tail")[1], RED) > 0.8


def test_a_bad_file_is_named_and_the_next_best_is_used(ponytable, data, pack):
    (pack / "cropped-images" / "Pony_Kite Tail.png").write_text("not a picture")
    (pack / "cropped-images" / "Goal_Updraft.png").write_bytes(png(BLUE, (200, 50)))
    (pack / "vassal-images").mkdir()
    (pack / "vassal-images" / "PONY_kite tail.PNG").write_bytes(png(GREEN))
    result = ponytable("art", "import", pack)
    assert result.exit_code == 1
    assert "Pony_Kite Tail.png: it is damaged" in result.stderr
    assert "not the shape of a card" in result.stderr
    assert near(Gallery(data).refresh().scan(KITE).card().getpixel((5, 5)), GREEN)


def test_a_bare_illustration_goes_in_our_frame(ponytable, data, pack):
    shutil.rmtree(pack / "cropped-images")
    (pack / "Kite.png").write_bytes(png(RED, (600, 443)))
    result = ponytable("art", "import", pack)
    assert "No image was found for 2" in result.stdout
    assert 0.1 < share(inspected(ShipficKit(data), "Kite Tail")[1], RED) < 0.35


def test_an_illustration_is_upright_and_white_where_it_is_transparent(ponytable, data, pack):
    shutil.rmtree(pack / "cropped-images")
    picture, turned = Image.new("RGBA", (200, 100), (*BLUE, 0)), Image.Exif()
    picture.paste((*RED, 255), (0, 0, 100, 100))
    turned[ExifTags.Base.Orientation] = 6
    picture.save(pack / "kite.png", exif=turned)
    ponytable("art", "import", pack)
    shown = Gallery(data).refresh().scan(KITE).illustration()
    assert shown.size == (100, 200)
    assert near(shown.getpixel((50, 50)), RED)
    assert near(shown.getpixel((50, 150)), (255, 255, 255))


def test_art_for_a_pack_that_was_not_added_says_so(ponytable, pack):
    assert "not shown yet" not in ponytable("art", "import", pack).stdout
    assert "not shown yet: Gale\n" in ponytable("art", "import", pack, "--name", "Gale").stdout


def test_a_printers_margin_is_cut_off(ponytable, data, pack):
    card = Image.new("RGB", (889, 1214), GREEN)
    card.paste(RED, (50, 63, 838, 1151))
    card.save(pack / "cropped-images" / "Pony_Kite Tail.png", compress_level=1)
    ponytable("art", "import", pack)
    image = Gallery(data).refresh().scan(KITE).card()
    assert image.size == (788, 1088)
    assert near(image.getpixel((0, 0)), RED)


def test_a_replaced_image_leaves_no_file_behind(ponytable, data, pack):
    ponytable("art", "import", pack)
    (pack / "cropped-images" / "Pony_Kite Tail.png").write_bytes(png((1, 2, 3)))
    ponytable("art", "import", pack)
    assert len(list((data / "art").glob("*.jpg"))) == 3


def test_bad_folders_are_refused(ponytable, data, tmp_path):
    assert "is not a folder" in ponytable("art", "import", tmp_path / "absent").stderr
    assert "no cards.pon" in ponytable("art", "import", tmp_path).stderr
    (tmp_path / "cards.pon").write_text("shopping list")
    assert "holds no cards" in ponytable("art", "import", tmp_path).stderr
    shutil.rmtree(data)
    data.write_text("a file")
    assert "cannot be written" in ponytable("art", "import", tmp_path).stderr


def test_format_1_opens(data):
    (data / "art").mkdir(parents=True)
    (data / "art" / "index.json").write_text(
        '{"format":1,"cards":{"breeze/kite-tail":{"title":"Kite Tail","image":"ab.jpg","whole":false,'
        '"source":"cd","text":"Gust","flavour":"Up","credit":"Kite"}}}'
    )
    gallery = Gallery(data).refresh()
    entry = gallery.entry(KITE)
    assert (entry.text, entry.flavour, entry.credit) == ("Gust", "Up", "Kite")
    assert gallery.scan(KITE)[:2] == (data / "art" / "ab.jpg", False)
    assert gallery.entry(KITE.model_copy(update={"title": "Somepony Else"})) is None


def test_a_newer_index_is_left_untouched_and_the_bot_does_without(ponytable, data, pack):
    (data / "art").mkdir()
    (data / "art" / "index.json").write_text('{"format":2}')
    assert "newer Ponytable" in ponytable("art", "import", pack).stderr
    assert (data / "art" / "index.json").read_text() == '{"format":2}'
    assert OUR_WORDING in inspected(ShipficKit(data), "Kite Tail")[0]


@needs_publisher
def test_a_clone_gives_each_changeling_its_own_card(ponytable, data, tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(SHARED / "Core 1.1.5", clone, ignore=shutil.ignore_patterns("vassal-images", "[GS]*.png"))
    assert ponytable("art", "import", clone).exit_code == 0
    gallery, cards = (
        Gallery(data).refresh(),
        {card.title: card.source for card in ShipficKit(data).cards.packs()[0].cards},
    )
    # The top right of the illustration is orange, green and blue in turn.
    for channel, race in enumerate(("Earth Pony", "Unicorn", "Pegasus")):
        art = gallery.scan(cards[f"Changeling ({race})"]).illustration()
        corner = art.crop((art.width - 40, 40, art.width, 240)).resize((1, 1)).getpixel((0, 0))
        assert corner.index(max(corner)) == channel
