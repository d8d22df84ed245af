"""A zip of a manifest and its pictures."""

import json
import os
import random
import struct
from contextlib import suppress
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.games.kit import PictureRoom
from bot.games.shipfic.art import archives
from bot.games.shipfic.art.archives import read_fan_pack
from bot.games.shipfic.kit import ShipficKit
from bot.store import DATABASE
from bot.store.backup import back_up, restore
from bot.store.database import migrate
from engine.shipfic.importing import BadPack
from tests.bot.games.shipfic.zips import GREEN, MANIFEST, RED, png, quay, shows, zipped
from tests.engine.shipfic.importing.test_json import PACK


def kinds(files):
    return [card.picture[25:-4] for card in read_fan_pack(zipped(files)).imported.pack.cards]


def inspected(kit, stored):
    return kit.cards.inspect(kit.uploads.listed(stored).cards[0], None)


def age(folder):
    for path in folder.rglob("*.jpg"):
        os.utime(path, (0, 0))


def test_each_card_gets_its_best_picture_and_the_report_says_what_was_left():
    files = {
        "cards.pon": MANIFEST,
        "cards.json": "{}",
        "Art\\GULL.JPG": png(),
        "tide.png": b"not a picture",
        "crew.png": png(),
        "cropped-images/Goal_Crew.png": png(size=(72, 100)),
        "spare.png": png(),
        "__MACOSX/._gull.png": b"",
    }
    assert kinds(files) == ["art", "", "card"]
    assert dict(read_fan_pack(zipped(files)).report())["Pictures"] == [
        "2 of 3 cards have a picture.",
        "These have the built-in look: High Tide.",
        '"tide.png" was not used: it is damaged, or is not a PNG, JPEG or WebP image.',
        'No card names "spare.png".',
    ]


def test_a_pack_json_has_its_pictures_by_key():
    files = {
        "pack.json": PACK.read_text(),
        "Pony/DeckhandDulse.png": png(size=(72, 100)),
        "ThickFog.png": png(),
    }
    assert kinds(files | {"Pony/DeckhandDulse.thumb.jpg": png()}) == ["card", "art", "", ""]


def claiming(data, offset, value):
    """With one field of the first file's entry in the zip's directory changed."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + struct.pack("<I", value) + data[at + 4 :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"PK\x03\x04" + bytes(50 * 2**20), "over 50 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(3001)), ""), ZIP_STORED), "more than 3,000 files"),
        (lambda: claiming(quay(), 24, 101 * 2**20), "unpacks to 101 MB"),
        (lambda: claiming(quay(), 24, 9), "damaged"),
        (lambda: claiming(quay(), 8, 1), "password"),
        (lambda: quay()[:-30], "damaged"),
        (lambda: zipped({"cards.pon": MANIFEST}, ZIP_BZIP2), "compression"),
        (lambda: zipped({}), "no cards.pon"),
        (lambda: zipped({"a/cards.pon": MANIFEST, "b/cards.pon": MANIFEST}), "2 packs"),
        (lambda: zipped({"cards.pon": " " * 2**21}), "cards.pon.* over 1 MB"),
        (lambda: zipped({"cards.pon": MANIFEST, "gull.png": png(0, (4001, 4000), "1")}), "4,001 by 4,000"),
        (
            lambda: zipped(
                {"c.pon": "".join(f"Ship`{n}.png`Ship`S{n}```\n" for n in range(100, 116))}
                | dict.fromkeys((f"{n}.png" for n in range(100, 116)), png(0, (4000, 4000), "1"))
            ),
            "256 million pixels in all",
        ),
    ],
)
def test_a_zip_past_a_limit_is_refused_before_any_picture_is_decoded(make, cause, monkeypatch):
    monkeypatch.delattr(archives, "as_jpeg")
    with pytest.raises(BadPack, match=cause):
        read_fan_pack(make())


def test_pictures_that_do_not_fit_are_not_kept_unless_they_replace_others(tmp_path):
    uploads = ShipficKit(tmp_path).uploads
    with pytest.raises(BadPack, match="Full"):
        uploads.read("Quay.zip", quay(), room=PictureRoom(10, "Full"))
    assert not list(tmp_path.rglob("*.jpg"))
    assert uploads.read("Quay.zip", quay(), room=PictureRoom(10, "Full", {"fan-quay": 9999})).picture_bytes


def test_a_damaged_zip_is_read_or_refused():
    chance, read = random.Random(0), 0
    for attempt in range(150):
        picture = bytearray(png())
        picture[chance.randrange(len(picture))] = chance.randrange(256)
        data = bytearray(zipped({"cards.pon": "Ship`a.png`Ship`A```", "a.png": bytes(picture)}))
        for _ in range(attempt % 4):
            data[chance.randrange(4, len(data))] = chance.choice([0, 255, chance.randrange(256)])
        with suppress(BadPack):
            read += bool(read_fan_pack(bytes(data)).imported.entries)
    assert 30 < read < 140


def test_a_picture_is_shown_backed_up_and_tidied_away_and_its_card_then_falls_back(tmp_path):
    data, elsewhere = tmp_path / "data", tmp_path / "elsewhere"
    kit = ShipficKit(data)
    red, green = (kit.uploads.read("Quay.zip", quay(colour)).stored for colour in (RED, GREEN))
    page = inspected(kit, red)
    words = " ".join(str(line) for section in page.sections for line in section.lines)
    assert all(each in words for each in ("Dive", "Mine!", "Card by Al"))
    assert shows(page.pictures[0].data, RED)

    migrate(data / DATABASE)
    back_up(data, tmp_path / "backup")
    elsewhere.mkdir()
    restore(elsewhere, tmp_path / "backup")
    assert shows(inspected(ShipficKit(elsewhere), red).pictures[0].data, RED)

    kit.uploads.tidy([])
    assert len(list(data.rglob("*.jpg"))) == 2
    age(data)
    kit.uploads.tidy([green])
    assert [shows(inspected(kit, s).pictures[0].data, c) for s, c in ((red, RED), (green, GREEN))] == [
        False,
        True,
    ]


def test_the_operator_checks_adds_and_replaces_a_zip(tmp_path, monkeypatch):
    monkeypatch.setenv("PONYTABLE_DATA", str(data := tmp_path / "data"))
    file, run = tmp_path / "Quay.zip", lambda *words: CliRunner().invoke(app, ["pack", *map(str, words)])
    file.write_bytes(quay())
    checked = json.loads(run("check", file, "--json", "--pictures", tmp_path / "out").stdout)
    assert [card["picture"] for card in checked["cards"]] == [True, False, False]
    assert "With Core" in checked["cards"][2]["unmeetable"]
    assert (shows(next((tmp_path / "out").glob("gull.*")).read_bytes(), RED), data.exists()) == (True, False)
    assert "Added the pack quay" in run("add", file).stdout
    age(data)
    file.write_bytes(quay(GREEN))
    assert "Replaced" in run("add", file).stdout
    kit = ShipficKit(data)
    assert shows(kit.cards.inspect(kit.cards.packs()[-1].cards[0], None).pictures[0].data, GREEN)
    assert len(list(data.rglob("*.jpg"))) == 1
