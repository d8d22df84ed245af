"""A spreadsheet's quoting, and encodings that must be guessed."""

import csv
import io
from pathlib import Path

import pytest

from engine.shipfic.importing import BadPack, read_pack, read_pack_file, report
from engine.shipfic.importing.files.rows import read_manifest
from tests.engine.shipfic.importing.invented import row

CASES = Path(__file__).with_name("cases")
CELLS = [
    ["Pony", "a.png", "Female!Unicorn", '"Inky"', "OC, Clerk", "{draw}\n\n{swap}", '"Mind it," she said.'],
    ["Ship", "a.png", "Ship", "Ink, Again", "", "", 'A tick (`) and a 6" nib.\nShip'],
    ["Ship", "a.png", "Ship", "Plain", "", "", "Nothing odd."],
]


def printed(text):
    return [
        (each.title, each.keywords, each.text, each.flavour) for each in read_manifest(text.encode()).rows
    ]


def test_a_spreadsheets_quotes_and_line_breaks_are_undone():
    imported = read_pack_file(CASES / "14-spreadsheet-quotes.pon")
    assert [(each.row.line, each.card.title, each.card.unplayable) for each in imported.entries] == [
        (2, 'Amber "Inky" Quill', ""),
        (3, "Gale Postmark", ""),
        (5, '"Only" Pen Pals', ""),
        (6, "Signed and Sealed", ""),
    ]
    assert (imported.pack.cards[0].flavour, imported.skipped) == (
        '"Mind the carpet," she said, too late.',
        (),
    )


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_what_a_spreadsheet_writes_is_read_back(quoting, ending):
    csv.writer(file := io.StringIO(), delimiter="`", quoting=quoting, lineterminator=ending).writerows(CELLS)
    assert printed(file.getvalue()) == [tuple(cells[3:]) for cells in CELLS]


@pytest.mark.parametrize("words", ['"Hello"', '"Only" Pen Pals', '"Never closed', 'Closed"', '"A" and "B"'])
def test_an_authors_own_quotation_marks_stay(words):
    rows = [f"Ship`a.png`Ship`{words}```Fic", f"Ship`a.png`Ship`Two```{words}", 'Ship`a.png`Ship`Three```6"']
    expected = [(words, "", "", "Fic"), ("Two", "", "", words), ("Three", "", "", '6"')]
    assert printed("\n".join(rows)) == expected
    assert printed(rows[1]) == expected[1:2]


def test_rows_pasted_from_a_sheet_stand_beside_typed_ones():
    titles = ['"A ""B"" C"', '"D" E', '"F"']
    text = "\n".join(row(title=title) for title in titles)
    assert [each[0] for each in printed(text)] == ['A "B" C', '"D" E', '"F"']


def test_a_title_that_excel_quoted_for_its_comma_loses_the_marks():
    text = "\n".join([row(title='"Ink, Again"'), row(keywords='"OC, Clerk"')])
    assert [each[:2] for each in printed(text)] == [("Ink, Again", ""), ("Tester", "OC, Clerk")]


def test_endless_open_quotes_are_refused():
    with pytest.raises(BadPack, match="more than 2,000"):
        read_pack(b'a"`"b\n' * 30_000)


@pytest.mark.parametrize(("name", "prince"), [("", "Żołądź"), ("-refused", "Źdźbło")])
def test_polish_keeps_its_letters_and_the_report_shows_some(name, prince):
    imported = read_pack_file(CASES / f"19-windows-1250{name}.pon")
    titles = [card.title for card in imported.pack.cards]
    assert titles == ["Błękitna Śnieżka", f"Książę {prince}", "Wspólna łódź"]
    assert report(imported)[0][1][1] == (
        f'The file was read as Windows-1250. Check these words: "Błękitna", "Śnieżka", "Książę", "{prince}", '
        '"Wspólna". If they look wrong, save it as UTF-8 and try again.'
    )


@pytest.mark.parametrize(
    ("codec", "title"), [("cp1252", "Déjà"), ("cp1252", "Grüße"), ("cp1252", "Été"), ("cp1251", "Ёжик")]
)
def test_a_word_too_short_to_tell_its_encoding_is_shown_as_it_was_read(codec, title):
    imported = read_pack(row(title=title).encode(codec))
    said = report(imported)[0][1][1]
    assert f'Check these words: "{imported.pack.cards[0].title}"' in said
    assert "save it as UTF-8" in said
