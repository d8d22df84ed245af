"""What the bot owes a channel arrives, once."""

import re
from contextlib import suppress

import discord
import pytest

from bot.store import NotSaved
from bot.store.posts import Posts
from bot.store.records import Story
from bot.tables.clocks.pace import HOUR, MINUTE
from bot.workers.pool import Workers
from engine.shipfic.game import SHIPFIC
from tests.bot.pebbles import END
from tests.bot.stories.test_telling import everything, fanfic, take_turn
from tests.bot.tables.test_channels import deny
from tests.bot.unreliable import Unreliable

ODDS = {"refused": 0.12, "unanswered": 0.2, "commit": 0.08, "killed": 0.03}


def outline(server):
    """Each public message, by how it begins."""
    kinds = r"Scene \d+|began|game over|📖|Replay"
    return [(re.findall(kinds, each.text.split("\n")[0]) or [each.text])[0] for each in server.messages()]


@pytest.mark.parametrize("seed", [8, 11, 12, 14])
async def test_a_whole_game_arrives_once_whatever_fails(server, monkeypatch, seed):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, Target="2 points")
    table_id, computer = (await server.table()).id, SHIPFIC.computers()["easy"]
    world = Unreliable(server, monkeypatch, seed)
    chance, turns, told, ended = world.chance, [], [], False

    async def move():
        """A turn, and now and then a story told or taken back."""
        nonlocal ended
        with suppress(NotSaved):
            async with server.tables.change(table_id) as table:
                turn, record = table.turn, table.record
                while (prompt := table.match.prompt) and table.turn == turn:
                    table.answer(prompt.seat, computer(table.match, table.match.revision + seed))
                record.stories = [each for each in record.stories if chance.random() < 0.8]
                record.stories.append(Story(turn=turn, user_id=ann.id, name="Ann", words=f"Tale-{turn}."))
            turns.append(turn)
            told[:] = [story.words for story in record.stories]
            if ended := record.status == "over":
                world.odds = ODDS | {"killed": 0.2}  # The most is owed now.

    async def muddle_through():
        if world.dead or chance.random() < 0.2:
            world.happened["restart"] += 1
            await world.restart(downtime=chance.choice([5, 20 * MINUTE]))
        await server.env.advance_time(chance.choice([0, 20, 10 * MINUTE]))

    with server.expecting_errors() as errors:
        world.odds = ODDS
        while not ended:
            await world.run(move)
            await muddle_through()
        for _ in range(6):
            await muddle_through()
        world.odds = {}
        if world.dead:
            await world.restart(downtime=20 * MINUTE)
        await server.wait(11 * MINUTE)
    assert [each for each in errors if "disk I/O error" not in each] == []
    assert all(world.happened[each] for each in (*ODDS, "restart")), world.happened

    scenes = [f"Scene {turn + 1}" for turn in turns]
    assert outline(server) == ["began", *scenes, "game over", "📖", "Replay"]
    assert not [each for each in server.messages() if "My hand" in each.buttons]
    for shown in (everything(server), fanfic(server)):
        assert sorted(re.findall(r"Tale-\d+\.", shown)) == sorted(told)
    assert await server.tables.store.posts.owing() == []


async def test_a_replay_that_a_stop_cut_short_follows_the_restart(server, monkeypatch):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    think = Workers.think

    async def stopping(workers, job, *arguments):
        if job.__name__ == "replay":
            raise NotSaved("The bot is restarting.")
        return await think(workers, job, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(Workers, "think", stopping)
        for _ in range(2):
            await take_turn(server)
        await bob.leave()
    assert outline(server)[-2:] == ["game over", "📖"]
    await server.restart()
    await server.restart()
    assert outline(server)[-3:] == ["game over", "📖", "Replay"]


async def test_where_history_is_forbidden_the_nonce_keeps_a_lost_answer_from_doubling(beach, monkeypatch):
    await beach.start(*beach.people("Ann", "Bob"))
    await deny(beach, read_message_history=True)
    world = Unreliable(beach, monkeypatch)
    world.odds = {"unanswered": 1}
    await beach.answer(END)
    world.odds = {}
    await world.restart(downtime=30)
    assert [each.buttons for each in beach.messages()] == [[], [], ["My hand", "Browse"], ["My hand"]]


async def test_a_database_that_fails_after_a_post_got_through_does_not_double_it(beach, monkeypatch):
    await beach.start(*beach.people("Ann", "Bob"))
    await deny(beach, read_message_history=True)

    async def failing(*_):
        raise NotSaved("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Posts, "settle", failing)
        await beach.answer(END)
        await beach.wait(HOUR / 2)
    await beach.wait(6 * MINUTE)
    assert [each.buttons for each in beach.messages()] == [[], [], ["My hand", "Browse"], ["My hand"]]


async def test_a_post_that_took_two_tries_is_known_after_a_crash(beach, monkeypatch):
    await beach.start(*beach.people("Ann", "Bob"))
    beach.env.inject_error("POST", f"/channels/{beach.channel.id}/messages", status=503)
    await beach.answer(END)

    async def failing(*_):
        raise NotSaved("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Posts, "settle", failing)
        await beach.wait(16)
    assert "▶️ **Bob**" in beach.board().text
    await beach.restart(downtime=HOUR / 2)
    assert [each.buttons for each in beach.messages()] == [[], [], ["My hand", "Browse"], ["My hand"]]


async def test_a_notice_of_a_time_out_whose_answer_was_lost_is_not_repeated(beach, monkeypatch):
    await beach.start(*beach.people("Ann", "Bob", "Cyd"), Pace="Live, 3")
    await beach.wait(3 * MINUTE - 1)
    send = discord.PartialMessageable.send

    async def unanswered(channel, **message):
        await send(channel, **message)
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr(discord.PartialMessageable, "send", unanswered)
        await beach.wait(2)
    notice = beach.messages()[-1].text
    assert "time" in notice
    await beach.restart(downtime=HOUR)
    assert [each.text for each in beach.messages()].count(notice) == 1
    assert "▶️ **Bob**" in beach.board().text


async def test_a_result_that_was_forbidden_is_tried_hourly_until_it_is_allowed(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    await deny(beach, send_messages=True)
    await bob.leave()
    requests = len(beach.env.http_requests)
    await beach.wait(3 * HOUR + 1)
    assert 0 < len(beach.env.http_requests) - requests <= 3 * 3
    await deny(beach)
    await beach.wait(HOUR)
    assert outline(beach).count("game over") == 1
    assert not [each for each in beach.messages() if "My hand" in each.buttons]
