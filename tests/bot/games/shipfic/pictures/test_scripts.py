"""Cards in other scripts."""

import pytest

from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures.card_faces import front
from bot.games.shipfic.pictures.scripts import script_notes
from bot.games.shipfic.pictures.tiles import naming
from bot.render.lettering import Face, fit
from engine.shipfic.importing import read_pack

RUSSIAN, KOREAN, ARABIC = ("Сыщица", "Искорка"), ("탐정", "트와일라잇"), ("محققة", "توايلايت")


def sleuth(job, name):
    row = f"Pony`Pony - Private Eye Twilight.png`Female!Unicorn`{job} {name}`M6, {name}`{job} {job}.`"
    return read_pack(row.encode()).pack.cards[0]


@pytest.mark.parametrize(("job", "name"), [RUSSIAN, KOREAN, ("探偵", "トワイライト"), ("侦探", "暮光闪闪")])
def test_a_translation_is_drawn_in_its_own_words(job, name, tmp_path):
    face = front(card := sleuth(job, name), Gallery(tmp_path))
    assert (naming(face.pony), face.keywords) == ((name, job), f"M6, {name}")
    assert fit(face.title, Face.TITLE, (900, 40), 24).lines == (f"{job} {name}",)
    assert script_notes([card]) == []


def test_one_that_no_font_has_is_drawn_as_its_original_and_the_report_says_so(tmp_path):
    face = front(card := sleuth(*ARABIC), Gallery(tmp_path))
    assert (face.title, naming(face.pony)[0]) == ("Private Eye Twilight", "Twilight")
    assert card.title == " ".join(ARABIC)
    assert script_notes([card])[0].startswith("Pictures cannot show Arabic letters, on 1 card.")


def test_japanese_breaks_between_letters_but_not_before_a_stop():
    block = fit("山札から二枚。引く", Face.BODY, (130, 200), 20)
    assert (block.lines, block.size) == (("山札から二", "枚。引く"), 20)
