"""What is kept for one reader is never shown to a reader of another language."""

import pytest

from bot.games.kit import Card, Pack
from bot.games.kit.fanfic import Writer
from bot.games.shipfic.kit import ShipficKit
from bot.render.shapes import rounded
from engine.core.language import Language, reading
from engine.core.text import Text
from tests.bot.stories.games import manuscript, played

SPANISH = {
    "{have} of {need}": "{have} de {need}",
    "Rules": "Reglas",
    "Your hand": "Tu mano",
    "The End": "Fin",
}


@pytest.fixture
def spanish(tmp_path):
    file = tmp_path / "es.po"
    file.write_text("".join(f'msgid "{key}"\nmsgstr "{value}"\n\n' for key, value in SPANISH.items()))
    return Language("es", file)


def test_a_picture_with_words_is_drawn_for_each_language(spanish, tmp_path):
    kit, view = ShipficKit(tmp_path), played(1, turns=0)[0].view(None)
    goals = kit.table.page(view).pictures[-1].data
    with reading(spanish):
        assert kit.table.page(view).pictures[-1].data != goals
    assert kit.table.page(view).pictures[-1].data == goals


def test_a_shape_is_shared(spanish):
    shape = rounded((20, 20), 4)
    with reading(spanish):
        assert rounded((20, 20), 4) is shape


def test_cards_and_terms_are_searched_in_the_readers_words(spanish, tmp_path):
    pack = Pack("p", "P", [Card("p/c", "p", "C", "pony", Text("Your hand"))])
    cards = ShipficKit(tmp_path).cards
    assert (pack.index.text.having("hand"), cards.glossary.title) == ({0}, "Rules")
    with reading(spanish):
        assert (pack.index.text.having("mano"), cards.glossary.title) == ({0}, "Reglas")
    assert not pack.index.text.having("mano")


def test_a_fanfic_says_which_language_it_is_in(spanish, tmp_path):
    match, events = played(1, turns=1)
    with reading(spanish):
        html = Writer(ShipficKit(tmp_path), match.view(None), manuscript(match, events)).write(2**20).html
    assert b'<html lang="es">' in html
    assert b"<h2>Fin</h2>" in html
