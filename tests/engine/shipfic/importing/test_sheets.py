"""Spreadsheets, as people save them."""

import csv
import re
from io import StringIO
from pathlib import Path

import pytest

from engine.shipfic.importing import file_title, read_pack
from engine.shipfic.importing.files.rows import BadPack

CASES = Path(__file__).parent / "cases"
ROWS = list(csv.reader(StringIO((CASES / "15-sheet.csv").read_text("utf-8"))))
HEAD = "Type,Title,Symbols,Text\n"


def read(data):
    return read_pack(data if isinstance(data, bytes) else data.encode(), "Garden")


def saved(rows, **dialect):
    csv.writer(file := StringIO(), **dialect).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(
            (CASES / name).read_bytes()
            for name in ("15-sheet.csv", "15-sheet.tsv", "15-sheet-semicolons.csv")
        ),
        saved(ROWS, delimiter="|"),
        saved(ROWS, delimiter="\t").encode("utf-16"),
        saved(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
        "sep=;\n" + saved(ROWS, delimiter=";"),
        saved([["", *row[::-1], ""] for row in ROWS]),
        saved([["Garden Club, draft 3"], [], *ROWS[:3], *ROWS[:1], *ROWS[3:]]),
        saved(ROWS[1:]),
        saved(ROWS).replace("\nPony,", "\nＰｏｎｙ.,"),
        "\n".join("\t".join(cell.replace("\n", "\\n") for cell in row) for row in ROWS),
    ],
    ids=range(12),
)
def test_a_sheet_has_the_cards_of_its_pon(data):
    sheet, pon = read(data), read((CASES / "15-sheet.pon").read_bytes())
    assert (sheet.pack, sheet.skipped, sheet.format) == (pon.pack, (), "spreadsheet")
    assert [card.unplayable for card in sheet.pack.cards] == [""] * 5


def test_the_manuals_first_table_is_a_pack():
    page = (Path(__file__).parents[4] / "docs/packs.md").read_text("utf-8")
    table = re.search(r"\| Type \| Title.*?\n\n", page, re.DOTALL)[0]
    pony, ship, goal = read(table).pack.cards
    assert (pony.genders, pony.races, bool(pony.power)) == (("female",), ("pegasus",), True)
    assert (goal.points, pony.unplayable, ship.unplayable, goal.unplayable) == (2, "", "", "")


def test_traits_can_be_short_or_blank():
    text = "Name,Kind,Gender,Race,Points,Power\nFern,Pony,F,Earth Pony,0,\nShed,Ship,-,N/A,,\n"
    pony, ship, goal = read(text + "Show,Goal,,,2.0,2 Villains are shipped together\n").pack.cards
    assert (pony.genders, pony.races, ship.unplayable, goal.points) == (("female",), ("earth",), "", 2)


def test_what_is_not_read_is_reported_by_its_row():
    sheet = read('Type,Title,Text,Notes\nShip,Shed,,"Redraw\nit"\n,Lost,,\nPonies,,,\n')
    assert [(line, why[:18]) for line, why in sheet.skipped] == [
        (1, 'The column "Notes"'),
        (3, '"Lost" has no type'),
        (4, '"Ponies" is not St'),
    ]


def test_a_stray_separator_does_not_cut_a_power_short():
    (card,) = read(HEAD + "Pony,Fern,Female,You may draw 2 cards, then discard 1 card.\n").pack.cards
    assert "more cells than there are headings" in card.unplayable


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Type,Title,Symbols,What it does\nPony,Fern,Female,{draw}\n", "No column is headed Text"),
        ("Type,Title,Power,Text\nPony,Fern,Draw,{draw}\n", '"Power" and "Text" both'),
        (HEAD + 'Ship,Shed,,\nShip,"Gate,,\nShip,Wall,,\n', "In row 3, a cell begins"),
        (HEAD + 'Ship,"Gate,,\nShip,Wall",,\n', "In row 2, a cell begins"),
        (HEAD, "holds no cards"),
        (HEAD + "Ship,Shed,,\n" * 2001, "more than 2,000 rows"),
    ],
    ids=range(6),
)
def test_an_unclear_sheet_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadPack, match=cause):
        read(text)


def test_a_pon_that_lists_its_fields_is_no_sheet():
    assert read("# type, picture, symbols, title, text\nShip``Ship`Shed```\n").format == "cards.pon"


def test_a_download_is_named_without_its_tab():
    assert file_title("Garden Club - Sheet1.csv") == "Garden Club"
