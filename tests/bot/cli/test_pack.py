import json

from tests.engine.shipfic.importing.invented import HARBOUR, row


def test_check_shows_each_card_in_our_words_and_what_is_at_fault(ponytable):
    result = ponytable("pack", "check", HARBOUR)
    assert result.exit_code == 0
    assert "10 of 11 cards can be played: 1 Start, 5 Ponies, 2 Ships and 2 Goals." in result.stdout
    assert 'Line 12, Sea Shanty: Not understood: "while everypony sings".' in result.stdout
    assert "Line 3, Captain Brine: Pony, female Pegasus, Pirate, named Brine. You may draw" in result.stdout


def test_check_names_the_encoding(ponytable, tmp_path):
    file = tmp_path / "old.pon"
    file.write_bytes(row(title="Café Mare").encode("cp1252"))
    assert "The file was read as Windows-1252." in ponytable("pack", "check", file).stdout
    summary = json.loads(ponytable("pack", "check", file, "--json").stdout)
    assert (summary["encoding"], summary["cards"][0]["title"]) == ("Windows-1252", "Café Mare")


def test_check_prints_json(ponytable):
    cards = json.loads(ponytable("pack", "check", HARBOUR, "--json").stdout)["cards"]
    assert cards[1] | {"text": ""} == {
        "line": 3,
        "title": "Captain Brine",
        "type": "pony",
        "playable": True,
        "text": "",
        "reason": "",
        "by_hand": False,
        "genders": ["female"],
        "races": ["pegasus"],
        "keywords": ["Brine", "Pirate"],
        "points": None,
        "story": None,
        "stories": [],
        "notes": [],
        "flavour": "She named the boat after her café.",
        "power_name": "Plunder",
        "picture": False,
        **dict.fromkeys(("credit", "original", "matched_by", "unrecorded", "unmeetable", "suggestion"), ""),
    }
    assert (cards[-1]["playable"], cards[-1]["points"]) == (False, 3)
    assert "while everypony sings" in cards[-1]["reason"]
    assert (cards[-1]["playable"], cards[-1]["by_hand"]) == (False, True)


def test_an_unusable_file_exits_2_and_installs_nothing(ponytable, tmp_path):
    (tmp_path / "empty.pon").write_text("TSSSF\n")
    for command in ("check", "add"):
        for name, cause in (
            ("empty.pon", "holds no cards"),
            ("gone.pon", "cannot be read"),
            (".", "cannot be"),
        ):
            result = ponytable("pack", command, name)
            assert (result.exit_code, result.stdout) == (2, "")
            assert cause in result.stderr
    assert not (tmp_path / "data").exists()


def test_an_added_pack_is_listed_played_and_replaced(ponytable, tmp_path):
    def titles():
        cards = json.loads(ponytable("cards", "--json").stdout)
        return [card["title"] for card in cards if card["pack"] == "harbour"]

    assert "Added the pack harbour." in ponytable("pack", "add", HARBOUR).stdout
    assert len(titles()) == 11
    options = ("--packs", "core,harbour", "--start", "Keeper Beacon", "--variant", "target:3", "--games", 1)
    assert json.loads(ponytable("simulate", *options, "--json").stdout)["finished"] == 1
    (tmp_path / "second.pon").write_text(row(title="Newcomer"))
    assert "Replaced the pack" in ponytable("pack", "add", "second.pon", "--name", "Harbour").stdout
    assert titles() == ["Newcomer"]


def test_cards_are_dealt_by_hand_only_with_the_flag(ponytable):
    def shanty():
        cards = json.loads(ponytable("cards", "--json").stdout)
        return next((card["playable"], card["text"][:13]) for card in cards if card["title"] == "Sea Shanty")

    assert "add --by-hand" in ponytable("pack", "add", HARBOUR).stdout
    assert shanty() == (False, "")
    ponytable("pack", "add", HARBOUR, "--by-hand")
    assert shanty() == (False, "Not enforced:")


def test_a_spreadsheet_is_checked_added_and_played_in_a_scenario(ponytable, tmp_path):
    (tmp_path / "garden.csv").write_text(
        'Title;Type;Symbols;Text\r\n"Fern; Gardener";Pony;Female!Unicorn;{draw}\r\n', "utf-8-sig"
    )
    assert "Fern; Gardener: Pony, female Unicorn" in ponytable("pack", "check", "garden.csv").stdout
    (tmp_path / "dig.toml").write_text(
        '[[scenario]]\nname = "dig"\npacks = ["garden.csv"]\nponies = { "1,0" = "Fern; Gardener" }\n'
        'ships = ["0,0 1,0"]\nexpect = { traits = { "1,0" = "female Unicorn" } }\n'
    )
    assert (played := ponytable("scenario", "dig.toml")).exit_code == 0, played.output
    assert "Added the pack garden." in ponytable("pack", "add", "garden.csv").stdout
    cards = json.loads(ponytable("cards", "--json").stdout)
    assert [card["title"] for card in cards if card["pack"] == "garden"] == ["Fern; Gardener"]
