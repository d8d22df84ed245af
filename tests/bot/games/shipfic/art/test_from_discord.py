"""The application's owner installs the printed cards, from a publisher on loopback."""

import asyncio
import threading
from itertools import repeat
from types import SimpleNamespace

import discord
import pytest

from bot.commands.packs import art
from bot.games.shipfic.art.gallery import art_folder, read_index
from bot.games.shipfic.art.installer import installing
from bot.games.shipfic.kit import ShipficKit
from bot.packs.art import Install
from bot.tables.lobbies.opening import begin_tutorial
from bot.tables.people.members import Member
from tests.bot.tables.rig import Time, managed

INSTALL = "Install the printed cards"


@pytest.fixture
def owner(server):
    person = server.person("Owner")
    server.env.bot.application.owner = SimpleNamespace(id=person.id)
    return person


async def agree(owner):
    await owner.slash("settings")
    await owner.press(INSTALL)
    return await owner.press("Agree and download")


async def test_the_owner_reads_the_notice_first_and_nobody_else_may(server, owner, host):
    admin = server.person("Admin", administrator=True)
    assert INSTALL not in (await admin.slash("settings")).buttons
    assert "Only the owner" in (await admin.forge("art:shipfic:agreed")).text
    await owner.slash("settings")
    assert "CC BY-NC-SA 4.0" in (await owner.press(INSTALL)).text
    assert not host.requests
    assert "Installed: 3 of 3 cards" in (await owner.press("Agree and download")).text
    assert all(entry.image for entry in read_index(art_folder(server.data_dir)).cards.values())


async def test_of_a_team_only_those_who_run_it_may(server):
    ann, bob = server.people("Ann", "Bob")
    roles = {ann.id: discord.TeamMemberRole.developer, bob.id: discord.TeamMemberRole.read_only}
    members = [SimpleNamespace(id=user, role=role) for user, role in roles.items()]
    server.env.bot.application.team = SimpleNamespace(owner_id=1, members=members)
    assert INSTALL in (await ann.slash("settings")).buttons
    assert INSTALL not in (await bob.slash("settings")).buttons


async def test_progress_is_shown_while_a_game_goes_on(tmp_path, host, monkeypatch):
    monkeypatch.setattr(art, "PROGRESS_SECONDS", 0.01)
    held, screens, kit, install = threading.Event(), asyncio.Queue(), ShipficKit(tmp_path), Install()
    host.faults["Goal_Updraft.png"] = iter(lambda: held.wait(20) and None, 0)

    async def shown(words):
        while words not in str((await screens.get()).components()):
            pass

    async with managed(tmp_path, kit, Time()) as tables, asyncio.timeout(20):
        tables.spawn(install.run(kit.art, lambda: tables.closing))
        tables.spawn(art._follow("shipfic", install, screens.put))
        try:
            await shown("0 of 3 cards")
            async with tables.change(await begin_tutorial(tables, Member(1, "Ann"), "shipfic")) as table:
                table.answer(0, next(table.prompt.answers()))
            assert not install.over.is_set()
        finally:
            held.set()
        await shown("Installed: 3 of 3 cards")


async def test_a_failure_is_named_and_the_rest_is_kept(server, owner, host):
    host.faults["Goal_Updraft.png"] = repeat(404)
    assert "Updraft: the server answered 404" in (await agree(owner)).text
    host.faults.clear()
    host.requests.clear()
    assert "Installed" in (await owner.press("Carry on")).text
    assert [name for name, _ in host.requests] == ["Goal_Updraft.png"]


async def test_two_installs_never_share_the_folder(server, owner, host):
    with installing(art_folder(server.data_dir)):
        assert "being installed already" in (await agree(owner)).text
    assert not host.requests
