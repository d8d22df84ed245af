"""What a lobby costs is paid once, and never on the path that other tables wait on."""

import asyncio

import pytest

from bot.games.shipfic.lobby.options import ShipficLobby
from bot.games.shipfic.packs.operator_packs import OperatorPacks
from engine.shipfic.importing import read_pack
from tests.bot.commands.test_packs import BAKERY, add_pack
from tests.bot.driver import serve

NO_BAKERS = BAKERY.replace(b"`Baker``", b"```", 15)


@pytest.fixture
def admin(server):
    return server.person("Admin", manage_channels=True, manage_guild=True)


@pytest.fixture
def warned(monkeypatch):
    """Each lobby whose warnings were worked out."""
    lobbies, warnings = [], ShipficLobby.warnings

    def watched(part, lobby):
        lobbies.append(lobby)
        return warnings(part, lobby)

    monkeypatch.setattr(ShipficLobby, "warnings", watched)
    return lobbies


async def choose_packs(host, *packs):
    await host.slash("play")
    await host.press("Options")
    return await host.choose("Packs", *packs)


async def test_a_lobby_that_has_not_changed_is_not_worked_out_again(admin, warned):
    options = await choose_packs(admin, "Core", "Extra Credit")
    assert len(warned) == 2
    await admin.slash("board")
    await admin.choose("Pace", "Live, 10", on=options)
    assert len(warned) == 2


async def test_a_replaced_upload_changes_the_warnings(server, admin):
    await add_pack(admin)
    await choose_packs(admin, "Bakery")
    assert "never meet" not in server.board().text
    await add_pack(admin, NO_BAKERS)
    assert "never meet 3 Goals" in server.board().text


async def test_a_replaced_pack_of_the_operators_changes_the_warnings(server, admin):
    OperatorPacks(server.data_dir).add(read_pack(BAKERY, "Bakery").pack)
    await admin.slash("packs")
    await admin.choose("Allowed", "Core", "Bakery")
    await choose_packs(admin, "Bakery")
    assert "never meet" not in server.board().text
    OperatorPacks(server.data_dir).add(read_pack(NO_BAKERS, "Bakery").pack)
    await admin.slash("board")
    assert "never meet 3 Goals" in server.board().text


async def test_the_bots_own_process_never_reads_or_indexes_an_uploaded_pack(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.shipfic.cards.card.Pack.model_validate_json", lambda stored: 1 / 0)
    async with serve(tmp_path, monkeypatch, processes=True) as server:
        admin = server.person("Admin", manage_channels=True, manage_guild=True)
        await add_pack(admin)
        packs = await server.tables.catalogue.packs(server.tables.kits["shipfic"], server.guild.id)
        assert packs[-1]._indexes
        assert "teacups" in (await admin.slash("inspect", card="mystery guest")).text
        await server.start(admin, server.person("Bob"), Packs=["Bakery"])
        assert "Rising Dough" in (await admin.slash("hand")).text


async def test_a_guild_has_one_place_in_the_queue(server):
    kit, order = server.tables.kits["shipfic"], []
    work = server.tables.catalogue.work
    await asyncio.gather(*(work(guild, lambda _, g: order.append(g), kit, guild) for guild in (1, 1, 1, 2)))
    assert order == [1, 2, 1, 1]
