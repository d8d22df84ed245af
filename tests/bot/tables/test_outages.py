"""A clock runs only for somebody who was told and can answer."""

import discord
import pytest

from bot.app import Ponytable
from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from tests.bot.pebbles import END


@pytest.fixture
async def players(beach):
    people = beach.people("Ann", "Bob", "Cyd")
    await beach.start(*people, Pace="Live, 3")
    return people


async def untouched(beach):
    table = (await beach.table()).record
    return not table.paused and all(seat.misses == 0 and not seat.vacated for seat in table.seats)


async def connect(beach):
    """A late READY. It rides on another event, since only timers that an event sets are simulated."""
    bot = beach.env.bot
    bot.on_guild_channel_create = lambda channel: bot.on_ready()
    beach.guild.create_text_channel("news")
    await beach.env.settle()


async def next_ping(beach):
    """Wait for one to be posted."""
    newest = beach.messages()[-1].id
    for _ in range(100):
        await beach.wait(10)
        if beach.ping() and beach.ping().id != newest:
            return beach.ping()
    pytest.fail("Nobody was told.")


@pytest.mark.parametrize("status", [503, 429])
@pytest.mark.parametrize("begins", ["before the turn", "before the reminder", "after the reminder"])
async def test_an_outage_costs_nobody_a_turn_and_the_whole_time_follows_it(beach, players, begins, status):
    _, bob, cyd = players
    if begins != "before the turn":
        await beach.answer(END)
        await beach.wait(2 * MINUTE + 1 if begins == "after the reminder" else 1)
    with beach.failing("*", "/channels/*", status=status):
        if begins == "before the turn":
            await beach.answer(END)
        await beach.wait(25 * MINUTE)
        assert (await beach.asked(), await untouched(beach)) == (bob, True)
    ping = await next_ping(beach)
    assert (ping.pinged, "You have 3 minutes" in ping.text) == ([bob.id], True)
    await beach.wait(3 * MINUTE - 11)
    assert await beach.asked() is bob
    await beach.wait(12)
    assert await beach.asked() is cyd


async def test_a_long_rate_limit_is_waited_out_with_the_clock_stopped(beach, players, monkeypatch):
    assert Ponytable(beach.data_dir).http.max_ratelimit_timeout, "or discord.py would sleep through it"
    tries = []

    async def limited(*_, **__):
        tries.append(1)
        raise discord.RateLimited(HOUR)

    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessageable, "send", limited)
        await beach.answer(END)
        await beach.wait(HOUR - 5)
        assert len(tries) == 1
        assert "making me wait" in (await players[1].slash("board")).text
    await beach.wait(HOUR + 1)
    assert (beach.pinged(), await untouched(beach)) == ([players[1].id], True)


async def test_a_table_whose_ping_alone_fails_is_not_posted_twice(beach, players, monkeypatch):
    send = discord.PartialMessageable.send

    async def no_pings(channel, **message):
        if message.get("content"):
            raise OSError("Connection reset")
        return await send(channel, **message)

    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessageable, "send", no_pings)
        await beach.answer(END)
        await beach.wait(20 * MINUTE)
    assert (await next_ping(beach)).pinged == [players[1].id]
    assert (len(beach.messages()), await untouched(beach)) == (4, True)


async def test_nothing_runs_out_before_the_gateway_is_ready(beach, players, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(Ponytable, "on_ready")
        await beach.restart()
        requests = len(beach.env.http_requests)
        await beach.wait(HOUR)
        assert len(beach.env.http_requests) == requests
    await connect(beach)
    await beach.wait(3 * MINUTE - 2)
    assert await beach.asked() is players[0]
    await beach.wait(3)
    assert await beach.asked() is players[1]


async def test_a_server_that_invited_the_bot_back_while_it_was_down_keeps_its_tables(
    beach, players, monkeypatch
):
    guilds = beach.tables.store.guilds
    await guilds.set_departed([beach.guild.id], beach.tables.clock.now() - 15 * DAY)
    with monkeypatch.context() as patch:  # Before READY, the bot knows of no server.
        patch.delattr(Ponytable, "on_ready")
        patch.setattr(Ponytable, "get_guild", lambda self, guild_id: None)
        await beach.restart()
        await beach.wait(HOUR)
    await connect(beach)
    await beach.wait(1)
    assert await beach.tables.store.guilds.departed() == []
    await beach.answer(END)
    assert await beach.asked() is players[1]


@pytest.mark.parametrize(("status", "code"), [(503, 0), (400, 40003), (403, 40003)])
async def test_a_dm_that_failed_is_sent_again_and_holds_the_clock_of_somebody_with_no_pings(
    beach, players, status, code
):
    bob = players[1]
    await bob.slash("settings")
    await bob.choose("Where you play", "By DM")
    await bob.choose("When it is", "No pings")
    with beach.failing("POST", f"/channels/{bob.dm.id}/messages", status=status, code=code):
        await beach.answer(END)
        await beach.wait(20 * MINUTE)
        assert (await beach.asked(), bob.sees(bob.dm)) == (bob, [])
    await beach.restart()
    alert, panel = bob.sees(bob.dm)
    assert alert.text.startswith("Your turn to play: Pebbles in #games, Ponyville. You have 3 minutes")
    assert "End turn" in panel.buttons
    await beach.wait(3 * MINUTE + 1)
    assert await beach.asked() is players[2]


async def test_a_dm_that_keeps_failing_does_not_keep_reposting_the_table(beach, players):
    ann, bob, _ = players
    await bob.slash("settings")
    await bob.choose("Where you play", "By DM")
    with beach.failing("POST", f"/channels/{bob.dm.id}/messages", status=400, code=40003):
        await beach.answer(END)
        await ann.slash("board")
        board = beach.board().id
        await beach.wait(100)
    assert beach.board().id == board


async def test_a_fault_in_showing_a_table_is_admitted_and_tried_again(beach, players, monkeypatch):
    with monkeypatch.context() as patch, beach.expecting_errors():
        patch.setattr("bot.ui.posts.public.playing", lambda *_, **__: 1 / 0)
        await beach.answer(END)
        assert "because of a fault" in (await players[0].slash("board")).text
    assert (await next_ping(beach)).pinged == [players[1].id]


async def test_a_change_of_pace_gives_the_player_the_new_deadline_even_in_mid_turn(beach, players):
    await beach.answer(("Pebble 0/0/",))
    await players[0].choose("Pace", "Live, 10", on=await players[0].slash("table"))
    assert "You have 10 minutes" in beach.ping().text
