import csv
import re
from pathlib import PurePosixPath

import pytest

from bot.games.shipfic.art.matching import card_images, official_cards, plain
from bot.games.shipfic.art.sources import GITHUB, checksum, pinned
from engine.shipfic.cards.library import official_packs
from engine.shipfic.importing.files.rows import read_manifest
from tests.bot.games.shipfic.art.publisher import MANIFEST, SHARED, needs_publisher


@pytest.fixture(scope="module")
def matched():
    """Each card's source and file name."""
    found = {}
    for source in pinned():
        manifest = (SHARED / (source.folder or "Core 1.1.5") / "cards.pon").read_bytes()
        assert checksum(manifest) == source.manifest.checksum
        rows = read_manifest(manifest).rows
        names = card_images(rows, source.images)
        assert sorted(names) == sorted(source.images)
        found |= {card: (source, name) for card, name in zip(official_cards(rows), names, strict=True)}
    return found


@needs_publisher
def test_the_pins_are_the_publishers_list():
    with (SHARED / "files.tsv").open(encoding="utf-8", newline="") as file:
        listed = {tuple(row) for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}
    wanted = {row for row in listed if re.search(r"cards\.pon|(cropped|card)-images/(?!Warning)", row[2])}
    ours = set()
    for s in pinned():
        files = {"cards.pon": s.manifest} | {f"{s.image_folder}/{name}": b for name, b in s.images.items()}
        ours |= {
            (s.repository, s.commit, str(PurePosixPath(s.folder, path)), blob.checksum, str(blob.size))
            for path, blob in files.items()
        }
    assert ours == wanted


@needs_publisher
def test_every_official_card_has_an_image_that_bears_its_title(matched):
    packs = [pack for pack in official_packs().values() if pack.id != "practically-canon"]  # It has no pins.
    assert {card.id for card in matched} == {card.id for pack in packs for card in pack.cards}
    odd = {
        card.title: name
        for card, (_, name) in matched.items()
        if not name[0].isdigit() and plain(name.partition("_")[2][:-4]) != plain(card.title)
    }
    assert odd == {
        "Changeling (Earth Pony)": "Pony_Changeling.png",
        "Changeling (Unicorn)": "Pony_Changeling_001.png",
        "Changeling (Pegasus)": "Pony_Changeling_002.png",
        "Derpy Hooves": "Pony_Derpy.png",
        # Its row is shifted, so the publisher's card maker took its keywords for its title.
        "The Insidious Nightmare": "Pony_Nightmare Villain.png",
    }


@needs_publisher
def test_numbered_images_follow_the_rows(matched):
    # Goals are saved with an alpha channel, which makes them a pack's largest files.
    pack = [(s.images[name].size, card.type) for card, (s, name) in matched.items() if "Barred" in s.folder]
    largest = [kind for _, kind in sorted(pack, reverse=True)]
    assert largest[:6] == ["goal"] * 6


def test_numbered_images_are_not_guessed_when_one_is_missing():
    rows = read_manifest(MANIFEST).rows
    assert card_images(rows, ["003.png", "001.png", "002.png"]) == ["001.png", "002.png", "003.png"]
    assert card_images(rows, ["001.png", "002.png"]) == [None] * 3


def test_addresses_are_https_at_a_commit_and_quoted():
    core = pinned()[0]
    assert core.url(GITHUB, core.image_folder, "Goal_Pomf! #1.png") == (
        "https://raw.githubusercontent.com/HorriblePeople/Core-Deck/"
        "b0d8ba738b980c3abd459812ff736055099e2860/cropped-images/Goal_Pomf%21%20%231.png"
    )
