"""The operator's packs, in each game that has them."""

import pytest

from bot.games.adventure import operator_packs as adventure
from bot.games.shipfic.packs import operator_packs as shipfic

FORMATS = {
    shipfic.OperatorPacks: '{"format": 1, "id": "box", "title": "TITLE", "cards": []}',
    adventure.OperatorPacks: 'id = "box"\ntitle = "TITLE"\n',
}


@pytest.fixture(params=FORMATS, ids=lambda kind: kind.game)
def packs(request, tmp_path):
    packs = request.param(tmp_path)
    assert packs.contents() == ((), ())
    packs.folder.mkdir(parents=True)
    return packs


def write(packs, title, encoding="utf-8"):
    path = packs.folder / f"box{packs.suffix}"
    path.write_text(FORMATS[type(packs)].replace("TITLE", title), encoding)
    return path


def stored(packs):
    return "".join(text for _, text in packs.contents().packs)


def test_a_file_is_read_again_only_when_it_changes(packs):
    write(packs, "First")
    assert "First" in stored(packs)
    assert packs.contents() is packs.contents()
    path = write(packs, "The second")
    assert "The second" in stored(packs)
    path.unlink()
    assert packs.contents() == ((), ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_unicode_is_read(packs, encoding):
    write(packs, "Café 🦄", encoding)
    assert "Café 🦄" in stored(packs)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_text("{"),
        lambda path: path.write_bytes(bytes(range(256))),
        lambda path: path.mkdir(),
        lambda path: path.symlink_to("gone"),
    ],
    ids=["malformed", "binary", "a folder", "a broken link"],
)
def test_a_bad_file_is_named_and_costs_only_itself(packs, spoil):
    write(packs, "Sound")
    spoil(packs.folder / f"bad{packs.suffix}")
    [fault] = packs.contents().faults
    assert f"bad{packs.suffix}" in str(fault)
    assert "Sound" in stored(packs)
