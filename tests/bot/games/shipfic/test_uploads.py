import pytest

from bot.games.kit import PACKS, Focus, Lobby, LobbySeat, Page
from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.packs.operator_packs import OperatorPacks
from engine.core.errors import Refusal
from engine.core.match import Match
from engine.core.simulate import random_computer
from engine.shipfic.importing import read_pack, read_pack_file
from tests.engine.shipfic.importing.invented import HARBOUR, row, strange_setup


def test_an_upload_is_reported_and_opens_as_a_pack(tmp_path):
    kit = ShipficKit(tmp_path)
    upload = kit.uploads.read("cards.pon", HARBOUR.read_bytes())
    assert (upload.id, upload.title) == ("fan-harbour", "Harbour")
    assert [section.heading for section in upload.report[:2]] == [
        "Harbour",
        "Cannot be played, except by hand",
    ]
    pack = kit.uploads.listed(upload.stored)
    assert (pack.count, pack.official, pack.cards[-1].playable) == (11, False, False)
    with pytest.raises(Refusal, match="newer version"):
        kit.uploads.listed(upload.stored.replace('"format":1', '"format":99'))


async def test_the_report_names_its_pack_once(server):
    admin = server.person("Admin", manage_guild=True)
    report = await admin.slash("packs", upload=("cards.pon.txt", HARBOUR.read_bytes()))
    assert report.text.startswith("### Harbour\n10 of 11 cards can be played")
    assert "The file was read as UTF-8." in report.text


def test_a_game_keeps_its_cards_when_the_operator_replaces_their_pack(tmp_path):
    kit, packs = ShipficKit(tmp_path), OperatorPacks(tmp_path)
    packs.add(read_pack_file(HARBOUR).pack)
    lobby = Lobby([LobbySeat(), LobbySeat()], {PACKS: ["core", "harbour"]})
    save = Match.start(kit.game, kit.lobby.setup(lobby, 0)).save()
    packs.add(read_pack(row(title="Newcomer").encode(), "Harbour").pack)
    assert [card.title for card in kit.cards.packs()[-1].cards] == ["Newcomer"]
    assert "harbour/captain-brine" in Match.load(kit.game, save).state.cards


def test_a_damaged_operator_pack_is_left_out_with_one_warning(tmp_path, caplog):
    packs = OperatorPacks(tmp_path)
    packs.add(read_pack_file(HARBOUR).pack).with_name("broken.json").write_text("{")
    assert [pack.id for pack in packs.listed() + packs.listed()] == ["harbour", "harbour"]
    assert caplog.text.count("broken.json is left out") == 1


async def test_a_host_plays_with_an_operators_pack_and_its_start(server):
    OperatorPacks(server.data_dir).add(read_pack_file(HARBOUR).pack)
    admin = server.person("Admin", manage_channels=True)
    await admin.slash("packs")
    await admin.choose("Allowed", "Core", "harbour")
    await server.start(admin, server.person("Bob"), Packs=["Core", "harbour"], Start="Keeper Beacon")
    assert (await server.match()).state.start == "harbour/keeper-beacon"


def test_strange_cards_can_be_drawn_and_inspected(tmp_path):
    kit, setup = ShipficKit(tmp_path), strange_setup(3)
    match = Match.start(kit.game, setup)
    while match.prompt and match.revision < 30:
        match.answer(match.prompt.seat, random_computer(match, match.revision))
    view = match.view(0)
    pages = [kit.table.page(view), Page(pictures=[kit.panel.picture(view, (), Focus())])]
    pages += [kit.cards.inspect(card, view) for card in kit.uploads.listed(setup.uploads[0]).cards[::10]]
    assert all(page.pictures for page in pages)


def test_a_lobby_reads_each_upload_once(tmp_path, monkeypatch):
    kit, pack = ShipficKit(tmp_path), read_pack(row(title="Read Once").encode(), "Once").pack
    lobby = Lobby([LobbySeat(), LobbySeat()], {PACKS: ["core", pack.id]}, [pack.model_dump_json()])
    kit.lobby.host_choices(lobby)
    monkeypatch.setattr(type(pack), "model_validate_json", lambda stored: 1 / 0)
    kit.lobby.host_choices(lobby)
    assert kit.lobby.warnings(lobby) == []
    assert Match.start(kit.game, kit.lobby.setup(lobby, 0)).state.cards["once/read-once"] == pack.cards[0]
