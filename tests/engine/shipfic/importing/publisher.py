"""The publisher's manifests, row by row beside our cards.

`python -m tests.engine.shipfic.importing.publisher` writes the importer's `official.tsv` anew.
"""

from functools import cache
from pathlib import Path

import pytest

from engine.shipfic.cards.base import parts
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.standing import Succession
from engine.shipfic.importing.files.rows import read_manifest
from engine.shipfic.importing.grammar.words import key
from engine.shipfic.importing.official import digests as official

ROOT = Path(__file__).parents[4]
FOLDER = ROOT.parent / "shared/publisher/shipfic"
DIGESTS = ROOT / "engine/shipfic/importing/official/official.tsv"
needs_manifests = pytest.mark.skipif(not FOLDER.is_dir(), reason="the publisher's manifests are not here")

PACKS = {
    "2014 Con Exclusives": "con-2014",
    "2015 Con Exclusives": "con-2015",
    "2015 Workshop Cards": "workshop-2015",
    "Adventure Pack": "adventure-pack",
    "Core 1.1.5": "core",
    "Dungeon Delvers": "dungeon-delvers",
    "Extra Credit 1.0.1": "extra-credit",
    "Fluffle Puff Pack": "fluffle-puff",
    "Gracious Givers Set 1": "gracious-givers",
    "Gracious Givers Set 2": "gracious-givers",
    "Hearthswarming": "hearthswarming",
    "Multiplicity 0.0.1a": "multiplicity",
    "New New Core": "new-new-core",
    "No Holds Barred 1.0.2": "no-holds-barred",
    "Panels of Ponies 0.0.1a": "panels-of-ponies",
    "Ponyville University 1.0.5": "ponyville-university",
    "Power Gaming 0.0.1a": "power-gaming",
    "So Long and Thanks": "so-long-and-thanks",
    "The Box Expansion": "box-expansion",
    "The Mean Six": "mean-six",
    "Weeaboo Paradaisu": "weeaboo-paradaisu",
}
# By picture. Each is among its pack's corrections.
RETITLED = {
    "Derpy": "Derpy Hooves",
    "Pony - Earth Pony Changeling.png": "Changeling (Earth Pony)",
    "Pony - Pegasus Changeling.png": "Changeling (Pegasus)",
    "Pony - Unicorn Changeling.png": "Changeling (Unicorn)",
    "Pony - The Insidious Nightmare.png": "The Insidious Nightmare",
}


def manifest(folder):
    return (FOLDER / folder / "cards.pon").read_bytes()


@cache
def printed(folder):
    """Each row of a manifest, with our card."""
    cards = {card.title: card for card in official_packs()[PACKS[folder]].cards}
    rows = read_manifest(manifest(folder)).rows
    return [(row, cards[RETITLED.get(row.picture, row.title)]) for row in rows]


def travels(row, card):
    """Whether the text alone says all that the card does, so that another card can borrow it."""
    own = set(key(" ".join((row.title, *card.names))).split()) - {"the", "of", "a", "an", "and", ",", "."}
    # A short form of its own title would be another Pony's name on another card.
    if card.pile == "pony" and own & set(official.power_words(row).split()) - {"pony", "is"}:
        return False
    does_something = card.power or card.plays or card.standing or card.disguise
    return does_something and card.type != "goal" and not (card.gains or any(parts(card, Succession)))


def digest_table():
    lines = []
    for folder in PACKS:
        for row, card in printed(folder):
            digests = [official.row_digest(row), official.picture_digest(row)]
            if row.text and not (row.fault or card.unplayable):
                digests += [official.text_digest(row)]
                digests += [official.power_digest(row)] if travels(row, card) else []
            lines.append("\t".join((card.id, *digests)) + "\n")
    return "".join(sorted(lines))


if __name__ == "__main__":
    DIGESTS.write_text(digest_table(), "utf-8")
