"""`ponytable run`, as a process, over real sockets."""

import asyncio
import json
import signal
import socket

import psutil
import pytest

from bot.app import PERMISSIONS
from bot.cli.folder import PULSE
from bot.store import DATABASE
from bot.store.database import migrate
from tests.process.stand_in import IDENTIFY, RESUME, Fault, until
from tests.process.tables import Players, lay_tables, users_in

COMMANDS = "play tables setup hand board inspect rules leave packs table settings stats tutorial"


def revision(stored):
    return json.loads(stored("SELECT position FROM tables")[0])["revision"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_it_logs_in_hosts_a_game_keeps_others_out_and_stops_cleanly(discord, host, stored):
    await host.start(PONYTABLE_LOG="debug")
    assert set(COMMANDS.split()) <= set(discord.commands)
    assert [name for name, wanted in discord.intents if wanted] == ["guilds"]
    assert "https://discord.com/oauth2/authorize?client_id=100&scope=bot" in host.log
    assert "enable User Install" in host.log
    assert "authorize?client_id=100&integration_type=1&scope=applications.commands" in host.log
    assert f"permissions={PERMISSIONS.value}" in host.log

    ann, bo = users_in(1)
    await discord.slash(ann, 1, "play")
    lobby = await until(lambda: discord.newest(1, "Join"))
    await discord.press(bo, lobby, lobby.button("Join"))
    await until(lambda: str(bo) in lobby.text)
    await discord.press(ann, lobby, lobby.button("Start"))
    await until(lambda: discord.newest(1, "My hand"))
    players = Players(discord)
    await players.move()
    assert revision(stored) == 1

    await until((host.data / PULSE).exists)
    assert await host.command("health") == (0, "Healthy.\n")
    assert await host.command("run") == (2, f"Another Ponytable is running on {host.data}. Stop it first.\n")
    await players.move()

    assert await host.stop() == 0
    assert discord.close_code == 1000
    assert host.log.endswith("Stopped. Every game is saved.\n")
    assert not any(word in host.log for word in ("WARNING", "ERROR", "Traceback"))
    assert (await host.command("health"))[0] == 1


async def test_it_rides_out_dropped_connections_rate_limits_and_server_errors(discord, host, match, stored):
    await lay_tables(host.data, [match])
    discord.faults = [Fault("PUT */commands", 429), Fault("POST /api/channels/*", 502)]
    await host.start()
    await until(lambda: discord.newest(1, "My hand"))
    players = Players(discord)

    await discord.drop_connection()
    await until(lambda: discord.sessions[RESUME] == 1)
    await players.move()

    discord.faults += [Fault("POST */callback", 429, 2), Fault("POST */callback", 500)]
    discord.faults += [Fault("* /api/channels/*", 429, 2)]
    await players.move()
    await until(lambda: not any(fault.times for fault in discord.faults))

    await discord.end_session()
    await until(lambda: discord.sessions[IDENTIFY] == 2)
    before = revision(stored)
    await players.move()
    assert revision(stored) > before >= 2

    await discord.drop_connection(code=4004)  # The token was reset.
    assert await host.ended() == 2
    assert "Discord rejected DISCORD_TOKEN" in host.log.splitlines()[-1]


async def test_a_move_in_flight_at_sigterm_is_shown_and_a_backup_goes_back(discord, host, match, stored):
    await lay_tables(host.data, [match])
    await host.start()
    players = Players(discord)
    await players.move()

    backing_up = asyncio.create_task(host.command("backup", "games.db"))
    while not backing_up.done():
        await players.move()
        await asyncio.sleep(0.2)
    assert backing_up.result()[0] == 0
    assert (await host.command("restore", "games.db"))[1].startswith("Another Ponytable is running")

    while not (end := players.panel.button("End turn")):
        await players.click()
    before, discord.delay = revision(stored), 0.5
    click = await players.send((end, []))
    await until(lambda: revision(stored) > before)
    assert await host.stop() == 0
    assert click.shown.done()

    discord.delay = 0
    assert (await host.command("restore", "games.db"))[0] == 0
    backed_up = revision(stored)
    assert 1 <= backed_up <= before
    await host.start()
    await Players(discord).move()
    assert revision(stored) - backed_up in (1, 2)  # `End turn` also draws.


@pytest.mark.parametrize(
    ("token", "words"),
    [("", "DISCORD_TOKEN is not set"), ("not-the-token", "Discord rejected DISCORD_TOKEN")],
)
async def test_a_missing_or_rejected_token_is_one_line(host, token, words):
    code, output = await host.command("run", DISCORD_TOKEN=token)
    [line] = output.splitlines()
    assert (code, line.startswith(words)) == (2, True)


async def test_an_unreachable_discord_is_one_line_and_worth_another_try(host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        code, output = await host.command("run", PONYTABLE_API=f"http://127.0.0.1:{deaf.getsockname()[1]}")
    [line] = output.splitlines()
    assert (code, "Cannot reach Discord at 127.0.0.1" in line) == (1, True)


async def test_newer_data_is_refused_untouched(host, stored):
    migrate(host.data / DATABASE)
    stored("PRAGMA user_version = 999")
    before = (host.data / DATABASE).read_bytes()
    code, output = await host.command("run")
    [line] = output.splitlines()
    assert (code, line.startswith("A newer version")) == (2, True)
    assert (host.data / DATABASE).read_bytes() == before


async def test_a_computer_moves_in_a_worker_that_does_not_outlive_a_killed_bot(discord, host, match, stored):
    await lay_tables(host.data, [match], computers=[1])
    await host.start()
    players = Players(discord, people=1)
    while not stored("SELECT id FROM events WHERE seat = 1 AND kind != 'turn'"):
        await players.click()
        await asyncio.sleep(0.1)
    workers = psutil.Process(host.process.pid).children()
    assert workers
    await host.stop(signal.SIGKILL)
    await until(lambda: not any(map(is_alive, workers)))
