import codecs
import re

import pytest

from engine.shipfic.importing import BadPack, file_title, read_pack, read_pack_file, report
from engine.shipfic.importing.files.rows import MOST_BYTES, MOST_CARDS, read_manifest
from tests.engine.shipfic.importing.invented import HARBOUR, card, entries, row

TEXT = HARBOUR.read_text("utf-8") + row(title='Café Mare\'s "Mocha"', keywords="Barista") + "\n"


def each_row(change):
    return "\n".join("`".join(change(line.split("`"))) for line in TEXT.splitlines()).encode()


def cards(data):
    imported = read_pack(data, "Harbour")
    assert not imported.skipped
    dumped = imported.pack.model_dump(exclude={"cards": {"__all__": {"flavour"}}})["cards"]
    return [each | {"unplayable": re.sub(r"Line \d+", "", each["unplayable"])} for each in dumped]


SAVED = {
    "the other header": TEXT.replace("TSSSF_CardGen", "TSSSF").encode(),
    "no header": TEXT.partition("\n")[2].encode(),
    "no header, with a BOM": TEXT.partition("\n")[2].encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.replace("'", "’").encode("cp1252"),
    "decomposed accents": TEXT.replace("é", "e\u0301").encode(),
    "blank rows": TEXT.replace("\n", "\n\n \t\n```````\n").encode(),
    "rows that are not cards": (TEXT + "Warning`w.png\nCredits`c\nRules1`r\nBLANK\n").encode(),
    "lower-case types and symbols": each_row(lambda f: [x.lower() if i < 3 else x for i, x in enumerate(f)]),
    "upper-case types and symbols": each_row(lambda f: [x.upper() if i < 3 else x for i, x in enumerate(f)]),
    "upper-case macros": re.sub(r"\{.*?\}", lambda macro: macro[0].upper(), TEXT).encode(),
    "earthpony": TEXT.replace("Earth Pony", "earthpony").encode(),
    "spaces around fields": TEXT.replace("`", " \t`\xa0 ").replace("!", " ! ").encode(),
    "curly quotes": TEXT.replace("'", "’").replace('"Mocha"', "“Mocha”").encode(),
    "trailing backticks": TEXT.replace("\n", "`" * 15 + "\n").encode(),
    "quoted by a spreadsheet": "\n".join(
        '"' + x.replace('"', '""') + '"' for x in TEXT.split("\n")[1:-1]
    ).encode(),
    "Earth-Pony": TEXT.replace("Earth Pony", "Earth-Pony").encode(),
    "no flavour": each_row(lambda fields: fields[:6]),
    "old symbols": TEXT.replace("Female!Pegasus!Dystopian", "*!9!$")
    .replace("Male!Earth Pony", ";%")
    .encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(way):
    assert cards(SAVED[way]) == cards(TEXT.encode())


WESTERN = ["Café Mare", "¡Olé!", "Éclair", "Coração", "Blåbær", "Pokémon Über œuvre"]


@pytest.mark.parametrize(
    ("codec", "name", "title"),
    [
        *(("cp1252", "Windows-1252", title) for title in WESTERN),
        ("utf-8", "UTF-8", "Plain"),
        ("utf-8", "UTF-8", "Пони"),
        ("utf-8-sig", "UTF-8", "Café"),
        ("utf-16", "UTF-16", "Café"),
        ("utf-16-be", "UTF-16", "Café"),
        ("utf-32", "UTF-32", "Café"),
        ("shift_jis", "Shift-JIS", "トワイライトの友情は魔法"),
        ("gbk", "GB18030", "大家都知道友谊就是魔法"),
        ("big5", "Big5", "大家都知道友誼就是魔法"),
        ("euc-kr", "EUC-KR", "우정은 마법이라는 것을 모두가 안다"),
    ],
)
def test_a_two_line_file_keeps_its_letters_and_the_report_names_its_encoding(codec, name, title):
    imported = read_pack(f"TSSSF\n{row(title=title)}\n".encode(codec))
    assert imported.pack.cards[0].title == title
    said = report(imported)[0][1][1]
    assert said.startswith(f"The file was read as {name}.")
    assert ("save it as UTF-8" in said) == (not name.startswith("UTF"))


def test_an_accent_at_the_end_of_a_long_file_decides_its_encoding():
    data = f"# {'x' * 300_000}\n{row(title='Café')}".encode("cp1252")
    assert read_manifest(data).rows[0].title == "Café"


def test_a_row_keeps_what_is_printed():
    rows = read_manifest(TEXT.encode()).rows
    rarity = next(each for each in rows if each.picture == "rarity.png")
    assert (rarity.line, rarity.title, rarity.extra) == (7, "Lighthouse Rarity", ("Harbour",))
    assert rows[4].text == "{double pony}\nTide's Turn (Swap): {swap}"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Pony`p.png`Female!Unicorn`Cut Off", "short"),
        ("Pony", "short"),
        ("Pony`p.png`Female`No Keywords`Grab (Draw): {draw}``Pack", "in place of its keywords"),
        ("Pony`p.png`Female`OC`{draw}`Flavour.`Pack", "in place of its keywords"),
        ("Pony`p.png`Female`Extra Field`OC``{draw}`Flavour.", "in place of its flavour"),
        ("Pony`p.png`Female`No Keywords`Draw a card.``Pack", "in place of its keywords"),
        ("Ship`p.png`Ship`No Text`Nopony saw it coming.``", "in place of its keywords"),
        ("Pony`p.png`Female`Extra Field`OC``This card cannot be moved.`Flavour.", "in place of its flavour"),
        ("Pony`p.png`Female`Split Text`OC`{draw}`{swap}`Flavour.", "in place of its flavour"),
        (
            "Goal`p.png`Goal!2`Split``2 Villains are on the grid.`Luna doesn't count.`",
            "in place of its flavour",
        ),
        ("Pony`p.png`Female`Unicorn`Split Symbols``", "in place of its title"),
        ("Ship`p.png``Ship`Extra Field```Flavour.", "in place of its title"),
        (row(keywords="OC!Villain"), "joined by commas"),
        ("Pony`Female`No Picture`OC``Flavour.`", "shifted"),
        ("Goal`p.png`Goal!2`Title`Win this Goal when: 2 Lunas are shipped.``", "shifted"),
        ("Ship`p.png`Female!Unicorn`Not A Ship```", "not a Ship's symbol"),
        ("Pony`p.png`Female``OC`{draw}`", "no title"),
        ("Pony`p.png`Female`Broken`OC`{draw}\nIf you do, discard it.`Flavour.", "run on into line 3"),
        (row(symbols="Female!Unicorn!Pegasus"), "two symbols"),
        (row(symbols="Female!Pegasis"), 'meant for "pegasus"'),
        (row(symbols="Kirin"), '"kirin"'),
        (row(symbols="Nonbinary!Unicorn"), '"nonbinary"'),
        (row("Goal", symbols="Goal"), "points"),
        (row("Goal", symbols="Goal!100"), "at most 99"),
        (row(title="Na" * 41), "over 80"),
        (row(text="{draw} " * 100), "over 600"),
        (row(keywords=",".join("abcdefghijklm")), "12 keywords"),
    ],
)
def test_a_bad_row_is_reported_by_line_and_spoils_no_other(line, fault):
    first, bad, last = entries(row(title="First"), line, row(title="Last"))
    assert bad.card.unplayable.startswith("Line 2: ")
    assert fault in bad.card.unplayable
    assert not first.card.unplayable + last.card.unplayable


@pytest.mark.parametrize(
    "line",
    [
        "Ship`p.png`Ship`You May Kiss the Bride```You must be joking.",
        "Ship`p.png`Ship`Love (Sort Of): A Story```A {male} and a {female} played cards.",
        "Pony`p.png`Male!Pegasus`Pegasus`Mr. Cake, B.B.B.F.F.`{draw}`Draw your own conclusions, Ponies.",
    ],
)
def test_a_row_that_only_looks_shifted_is_played(line):
    assert entries(line)[0].card.unplayable == ""


def test_lines_that_are_not_read_are_listed():
    lines = [row(), row("Ponny"), "Card`Portrait", row(title="One") + "`" + row(title="Two")]
    imported = read_pack("\n".join(lines).encode())
    assert [each.title for each in imported.pack.cards] == ["Tester", "One"]
    assert [line[:16] for line in dict(report(imported))["Lines not read"]] == [
        'Line 2: "Ponny" ',
        "Line 3: This row",
        "Line 4: More fie",
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no cards"),
        (b"TSSSF\nWarning`Warning\n", "no cards"),
        (f"`{row()}".encode(), "Line 1: The row is shifted"),
        (row().replace("`", " ").encode(), "Line 1"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "text"),
        (row().encode("utf-16")[:-1], "damaged"),
        (b"\n" * (MOST_BYTES + 1), "over 1 MB"),
        ((row() + "\n").encode() * (MOST_CARDS + 1), "more than 2,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadPack, match=cause):
        read_pack(data)


def test_a_pack_at_the_limit_is_read_and_each_card_has_its_own_id():
    pack = read_pack((row(text="{draw}") + "\n").encode() * MOST_CARDS).pack
    assert len({each.id for each in pack.cards if not each.unplayable}) == MOST_CARDS


def test_an_id_follows_the_title_and_not_the_line():
    titles = ["ポニー", "Пони", "Пони A", "Кони A", "Éclair's Day", "🦄", "x" * 80]
    ids = [
        [entry.card.id for entry in entries(*(row(title=t) for t in order))]
        for order in (titles, titles[::-1])
    ]
    assert ids[0] == ids[1][::-1]
    assert ids[0][4] == "test/eclairs-day"
    assert max(map(len, ids[0])) < 40


def test_a_title_cannot_pass_for_a_player_or_move_the_cursor():
    assert card(title="⟦0⟧\x1b[2J").title == "[0] [2J"


@pytest.mark.parametrize(
    ("title", "guild", "expected"),
    [
        ("Sea Ponies", False, "sea-ponies"),
        ("Core", False, "my-core"),
        ("All", False, "my-all"),
        ("Fan Core", False, "my-fan-core"),
        ("Core", True, "fan-core"),
        ("", True, "fan-harbour"),
    ],
)
def test_a_pack_never_takes_the_id_of_another_kind_of_pack(title, guild, expected):
    assert read_pack(TEXT.encode(), title, guild=guild).pack.id == expected


def test_a_file_called_cards_is_named_for_its_folder(tmp_path):
    (path := tmp_path / "Sea Ponies" / "cards.pon").parent.mkdir()
    path.write_text(row())
    assert read_pack_file(path).pack.title == "Sea Ponies"
    names = ("Cards (2).PON", "cards.pon.txt", "Sea_Ponies.pon")
    assert [file_title(name) for name in names] == ["", "", "Sea Ponies"]


@pytest.mark.parametrize(
    ("codec", "title", "keywords"),
    [
        ("cp1251", "Морская Искра", "Моряк"),
        ("cp1251", "Луна и Селестия", "Принцесса, Злодей"),
        ("cp1252", "Été à Noël", "Créée"),
        ("cp1252", "Größe Süßigkeit", "Ação"),
    ],
)
def test_russian_and_western_files_are_told_apart(codec, title, keywords):
    imported = read_pack(row(title=title, keywords=keywords).encode(codec))
    assert (imported.entries[0].card.title, imported.encoding) == (title, f"Windows-{codec[2:]}")


@pytest.mark.parametrize("mark", ["#", ";", "//"])
def test_a_comment_is_no_row_and_spoils_none(mark):
    short = "Pony`a.png`Female!Unicorn`Deckhand`OC`{draw}"
    imported = read_pack(f"{mark} second draft\n{short}\n{mark} check it\n{mark}{short}".encode())
    assert ([card.unplayable for card in imported.pack.cards], imported.skipped) == ([""], ())


def test_a_ship_with_a_sentence_for_its_keywords_can_be_dealt_by_hand():
    sentence = "Dulse rowed out past the harbour lights and never once looked back."
    rows = f"Ship`p.png`Ship`Night Crossing`{sentence}`Fic`\nShip`Ship`No Picture`Swap`{sentence}`Fic`"
    crossing, no_picture = read_pack(f"TSSSF\n{rows}".encode(), "Harbour").pack.cards
    assert "shifted" in crossing.unplayable
    assert str(crossing.played_by_hand().text) == f"Not enforced: {sentence}"
    assert not no_picture.played_by_hand().dealt
