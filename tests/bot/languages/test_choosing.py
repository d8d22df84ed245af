"""Who reads which language, and what can be found in it."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.commands.slash import sync_commands
from bot.games.kit import Card, Pack
from bot.games.registry import load_kit
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.cards.catalogue import listed_card
from bot.games.shipfic.pictures.card_faces import front
from bot.render.lettering import Face, fit
from bot.search import lookup
from engine.core import language
from engine.core.language import language_for, reading
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.premises import premises
from engine.shipfic.importing import read_pack
from tests.bot.languages.catalogues import write
from tests.bot.languages.foreigners import speaking

RUSSIAN = {
    "Your settings": "Ваши настройки",
    "Your language": "Ваш язык",
    "Join": "Войти",
    "Chain": "Цепочка",
    "No power.": "Силы нет.",
    "Learn how to play": "очень " * 30,
    ("Unicorn", "Unicorns"): ("единорог", "единорога", "единорогов"),
}
SPANISH = {
    "Your settings": "Tus ajustes",
    "Join": "Unirse",
    "Love Poison": "Poción de amor",
    "The Duel": "El duelo",
    "Open a table for a card game": "Abre una mesa",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "languages").mkdir()
    write(folder, "bg", {})
    write(folder, "uk", RUSSIAN)
    write(folder, "es", SPANISH)
    (folder / "es copy.po").touch()
    monkeypatch.setattr(language, "FOLDER", folder)
    return folder


async def test_a_member_overrides_their_discord_and_can_go_back(server):
    ann = server.person("Ann")
    with speaking(server, {ann.id: "es-419"}):
        shown = await ann.slash("settings")
        assert "Tus ajustes" in shown.text
        assert "model-translated, and no speaker has checked them" in shown.text
        assert "Ваши настройки" in (await ann.choose("Your language", "Українська")).text
        assert "Ваши настройки" in (await ann.slash("settings")).text
        assert "Цепочка" in next(iter(await ann.suggest("цепоч")))
        assert "Tus ajustes" in (await ann.choose("Ваш язык", "The same as Discord")).text


@pytest.mark.parametrize(
    ("chosen", "join"), [("The same as the host", "Unirse"), ("Українська", "Войти"), ("English", "Join")]
)
async def test_a_table_speaks_its_channels_language_or_else_its_hosts(server, chosen, join):
    admin, host = server.person("Admin", manage_channels=True), server.person("Ana")
    assert "no speaker has checked them" in (await admin.slash("setup")).text
    await admin.choose("Language of new tables", chosen)
    with speaking(server, {host.id: "es-ES"}):
        await host.slash("play")
    assert join in server.board().buttons


async def test_commands_are_described_in_each_language_within_the_limit(server):
    await sync_commands(server.env.bot.tree)
    sent = [each.json for each in server.env.http_requests if each.method == "PUT"][-1]
    commands = {command["name"]: command for command in sent}
    assert commands["play"]["description_localizations"] == dict.fromkeys(
        ["es-ES", "es-419"], "Abre una mesa"
    )
    assert commands["play"]["options"][0]["choices"][1]["name_localizations"]["es-419"] == "El duelo"
    assert 90 < len(commands["rules"]["description_localizations"]["uk"]) <= 100
    assert not any(command.get("name_localizations") for command in sent)


def found(kit, pack, typed):
    return [each.card.title for each in lookup.search([lookup.Source(kit, pack, lookup.Near.IN_PLAY)], typed)]


@pytest.mark.parametrize(
    ("code", "typed", "title"),
    [
        ("uk", "ЦЕПОЧКА", "Цепочка"),
        ("uk", "chain", "Цепочка"),
        ("es", "pocion", "Poción de amor"),
        ("es", "love poison", "Poción de amor"),
    ],
)
def test_a_term_is_found_in_the_readers_language_or_in_english(code, typed, title, tmp_path):
    kit = load_kit("shipfic", tmp_path)
    with reading(language_for(code)):
        assert found(kit, kit.cards.glossary, typed)[0] == title


def test_a_trait_is_found_in_either(tmp_path):
    kit = load_kit("shipfic", tmp_path)
    unicorns = [card for card in kit.cards.packs()[0].cards if "unicorn" in card.facts["races"]]
    with reading(language_for("uk")):
        for typed in ("единорог", "Единороги", "unicorn"):
            assert len(found(kit, Pack("p", "P", unicorns), typed)) == len(unicorns) > 5


@pytest.mark.parametrize(
    ("title", "parts"),
    [
        ("탐정 트와일라잇", ["라잇", "와일", "정"]),
        ("探偵レインボーダッシュ", ["ダッシュ", "ボー", "偵"]),
        ("侦探暮光闪闪", ["暮光", "闪"]),
    ],
)
def test_part_of_a_word_finds_a_title_that_has_no_spaces(title, parts, tmp_path):
    pack = Pack("p", "P", [Card(f"p/{at}", "p", each, "pony", "") for at, each in enumerate(["紫悦", title])])
    for part in parts:
        assert found(load_kit("shipfic", tmp_path), pack, part) == [title]


def test_a_packs_own_translation_wins():
    row = "Pony`Pony - Private Eye Twilight.png`Female!Unicorn`Сыщица Искорка`M6, Искорка`Ищет.`"
    card = listed_card(read_pack(row.encode()).pack.cards[0])
    with reading(language_for("es")):
        assert (card.title, str(card.text)) == ("Сыщица Искорка", "Ищет.")


def test_a_ship_shows_whichever_premise_the_language_has(folder, tmp_path):
    ship = next(card for card in official_packs()["core"].cards if card.type == "ship" and card.powerless)
    write(folder, "bg", {premises()[ship.id].lines[-1]: "{a} и {b}."})
    with reading(language_for("bg")):
        assert str(front(ship, Gallery(tmp_path)).premise) == "___ и ___."


@pytest.mark.parametrize("face", [Face.TITLE, Face.BODY, Face.BOLD])
def test_pictures_have_the_letters(face):
    for letters in ("¿¡«»ÁÉÍÓÚÜÑáéíóúüñ", "Ёё№«»—" + "".join(map(chr, range(ord("А"), ord("я") + 1)))):
        assert fit(letters, face, (3000, 40), 20).lines == (letters,)


def test_the_command_line_lists_cards_in_a_language_and_names_those_that_it_has(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "data"))

    def cards(*arguments):
        return CliRunner().invoke(app, ["cards", *arguments])

    assert "Силы нет." in cards("--language", "uk").output
    assert "Силы нет." in {card["text"] for card in json.loads(cards("--language", "uk", "--json").output)}
    refused = cards("--language", "xx")
    assert refused.exit_code == 2
    assert "en, bg, es, uk" in refused.output
