"""Against fans' own files, where they are at hand."""

import pytest

from engine.shipfic.cards.library import official_packs
from engine.shipfic.importing import read_pack, read_pack_file
from tests.engine.shipfic.importing.publisher import ROOT

FOLDER = ROOT.parent / "shared/fan-packs"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="fans' files are not here")


@pytest.mark.parametrize(
    ("pattern", "enforced", "cards"),
    [
        ("real/kefentse_*.pon", 268, 268),
        ("real/raubana_*.pon", 162, 162),
        ("real/glitchen_*.pon", 63, 82),
        ("real/more_glitchen.pon", 20, 22),
        ("cases/0[4-9]-*.pon", 27, 27),
        ("cases/12-*.pon", 15, 17),
    ],
)
def test_how_many_cards_are_enforced(pattern, enforced, cards):
    read = [card for path in FOLDER.glob(pattern) for card in read_pack_file(path).pack.cards]
    assert (sum(not card.unplayable for card in read), len(read)) == (enforced, cards)


def test_practically_canon_agrees_with_its_manifest():
    corrected = (FOLDER / "real/its_practically_canon.pon").read_bytes().replace(b"Rainybow", b"Rainbow")
    facts = {"cards": {"__all__": {"title", "points", "condition"}}}
    ours = official_packs()["practically-canon"]
    assert read_pack(corrected).pack.model_dump(include=facts) == ours.model_dump(include=facts)
