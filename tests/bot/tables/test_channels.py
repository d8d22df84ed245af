"""Whatever happens to a table's channel, it ends in a working table or a tidy close."""

import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from tests.bot.pebbles import END

FIRST = ("Pebble 0/0/",)


@pytest.fixture
async def players(beach):
    people = beach.people("Ann", "Bob", "Cyd")
    await beach.start(*people)
    return people


async def deny(beach, **permissions):
    backend = beach.env.backend
    denied = discord.Permissions(**permissions).value
    backend.set_overwrite(beach.channel.id, Overwrite(backend.bot_user.id, 1, 0, denied))
    await beach.env.settle()


def edits(beach, message):
    return sum(
        each.method == "PATCH" and each.path.endswith(str(message.id)) and "components" in each.json
        for each in beach.env.http_requests
    )


async def test_a_deleted_table_message_comes_back_with_the_next_move_or_board(beach, players):
    beach.env.backend.delete_message(beach.channel.id, beach.board().id)
    await beach.answer(FIRST)
    assert "Ann plays" in beach.board().text
    beach.env.backend.delete_message(beach.channel.id, beach.board().id)
    await players[1].slash("board")
    await players[1].slash("board")
    assert [message.buttons for message in beach.messages()] == [[], ["My hand"], ["My hand", "Browse"]]


async def test_an_archived_thread_gets_a_new_message(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("play", thread=True)
    thread = ann.channel = bob.channel = beach.channel.threads[0]
    await bob.press("Join")
    await ann.press("Start")
    old = beach.board(thread)
    beach.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await beach.answer(FIRST, thread)
    assert beach.board(thread).id != old.id
    assert "Ann plays" in beach.board(thread).text


async def test_a_missing_permission_is_named_before_a_table_opens(beach):
    await deny(beach, send_messages=True, attach_files=True)
    assert "Send Messages and Attach Files permissions" in (await beach.person("Ann").slash("play")).text
    await deny(beach, create_public_threads=True)
    assert "Create Public Threads" in (await beach.person("Bob").slash("play", thread=True)).text
    assert await beach.tables.store.tables.within(beach.guild.id) == []


async def test_a_lost_permission_keeps_the_move_stops_the_clock_and_mends_on_the_next_click(beach, players):
    ann, bob, _ = players
    await deny(beach, send_messages=True)
    await ann.slash("hand")
    assert "Send Messages" in (await ann.press("End turn")).text
    requests = len(beach.env.http_requests)
    await beach.wait(2 * DAY)
    assert len(beach.env.http_requests) == requests, "a refusal is not retried"
    assert await beach.asked() is bob
    await deny(beach)
    await bob.press("My hand")
    assert beach.pinged() == [bob.id]
    await beach.wait(23 * HOUR)
    assert await beach.asked() is bob


async def test_a_message_that_discord_failed_to_post_is_tried_again(beach, players):
    beach.env.inject_error("POST", f"/channels/{beach.channel.id}/messages", status=503)
    await beach.answer(END)
    assert "▶️ **Ann**" in beach.board().text
    await beach.wait(MINUTE + 1)
    assert beach.pinged() == [players[1].id]


async def test_a_turn_that_was_saved_but_never_shown_is_shown_after_a_restart(beach, players):
    beach.env.inject_error("POST", f"/channels/{beach.channel.id}/messages", status=503)
    await beach.answer(END)
    await beach.restart()
    assert beach.pinged() == [players[1].id]


async def test_a_deleted_channel_closes_its_tables_and_its_threads(beach, players):
    await players[0].slash("play", thread=True)
    beach.env.backend.delete_channel(beach.channel.id)
    await beach.env.settle()
    assert await beach.tables.store.tables.within(beach.guild.id) == []


async def test_a_channel_deleted_while_the_bot_was_down_is_noticed(beach, players):
    beach.env.inject_error("*", f"/channels/{beach.channel.id}/*", status=404, code=10003, times=None)
    await beach.wait(13 * HOUR)
    assert (await beach.table()).record.closed_because == "channel-deleted"


async def test_a_member_who_left_the_guild_loses_the_seat_at_the_first_reminder(beach, players):
    ann, bob, _ = players
    beach.guild.remove_member(ann.member)
    await beach.wait(12 * HOUR + 1)
    assert await beach.asked() is bob
    assert "Ann is no longer in this server" in beach.messages()[-3].text


async def test_a_guild_that_removes_the_bot_is_closed_at_once_and_erased_after_two_weeks(
    beach, players, monkeypatch
):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", DAY)
    for person in players[:2]:
        await person.leave()
    await players[2].slash("play")
    guild_id, store = beach.guild.id, beach.tables.store
    beach.env.backend.remove_guild(guild_id)
    await beach.env.settle()
    assert await store.tables.within(guild_id) == []
    await beach.wait(13 * DAY)
    assert await store.results.top_ratings(guild_id, "pebbles", 1)
    await beach.wait(3 * DAY)
    assert await store.guilds.known() == []


@pytest.mark.parametrize("command", ["hand", "table", "play"])
async def test_a_deleted_table_message_comes_back_when_somebody_looks_for_it(beach, players, command):
    standing = beach.board()
    words = standing.words
    await players[0].slash(command)
    assert (beach.board().id, beach.board().words) == (standing.id, words)
    beach.env.backend.delete_message(beach.channel.id, standing.id)
    await players[0].slash(command)
    assert (beach.board().words, beach.pinged()) == (words, [])


@pytest.mark.parametrize("then", ["a pause", "a restart", "an undo", "the turn's end"])
async def test_quick_plays_merge_into_one_edit(beach, players, monkeypatch, then):
    monkeypatch.setattr("bot.ui.presenter.queue.MERGE_SECONDS", 2)
    table = beach.board()
    for number in range(3):
        await beach.answer((f"Pebble 0/{number}/",))
        assert (edits(beach, table), table.text.count("Ann plays")) == (1, 1), (
            "the first play is shown at once"
        )
    if then == "a restart":
        await beach.restart()
    elif then == "an undo":
        await players[0].press("Undo")
    else:
        await (beach.wait(2) if then == "a pause" else beach.answer(END))
    assert f"Pebble 0/{1 if then == 'an undo' else 2}/" in table.text
    await beach.wait(MINUTE)
    assert edits(beach, table) == 2


async def test_plays_made_while_an_edit_is_on_its_way_share_the_next(beach, players, monkeypatch):
    edit = discord.PartialMessage.edit

    async def slow_edit(message, **changes):
        await asyncio.sleep(100)
        return await edit(message, **changes)

    monkeypatch.setattr(discord.PartialMessage, "edit", slow_edit)
    for number in range(3):
        await beach.answer((f"Pebble 0/{number}/",))
    await beach.wait(300)
    assert edits(beach, beach.board()) == 2
    assert "Ann plays Pebble 0/2/" in beach.board().text


async def test_a_lobby_that_discord_refuses_to_post_does_not_block_the_channel(beach):
    ann = beach.person("Ann")
    beach.env.inject_error("POST", f"/channels/{beach.channel.id}/messages", status=403, code=50001)
    assert "will not let me post" in (await ann.slash("play")).text
    assert "is open" in (await ann.slash("play")).text
