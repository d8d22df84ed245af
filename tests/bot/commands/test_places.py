"""Who can see a reply is decided by where the interaction comes from."""

import pytest

from tests.bot.driver import BUTTON
from tests.bot.elsewhere import altering, group_dm, server_without_the_bot, unexplained

CHATS = pytest.mark.parametrize("chat", [group_dm, server_without_the_bot, unexplained])


@CHATS
async def test_no_hand_is_shown_to_others_in_a_chat(server, chat):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    board = server.board()
    before = [(message.id, message.words) for message in server.messages()]
    with altering(server, chat):
        replies = [
            await ann.press(next(label for label in board.buttons if "hand" in label), on=board),
            await ann.slash("hand"),
            await ann.slash("tutorial"),
        ]
    assert all(reply.private and reply.parts(BUTTON) for reply in replies)
    assert [(message.id, message.words) for message in server.messages()] == before


@CHATS
async def test_a_chat_has_no_servers_results_and_the_bot_offers_no_post_there(server, chat):
    ann = server.person("Ann")
    assert "Show to channel" in (await ann.slash("inspect", card="Rarity")).buttons
    with altering(server, chat):
        assert "only in a server" in (await ann.slash("stats")).text
        assert "Show to channel" not in (await ann.slash("inspect", card="Rarity")).buttons


async def test_a_reply_in_the_bots_dm_stays(server):
    ann = server.person("Ann")
    ann.channel = ann.dm
    assert not (await ann.slash("tutorial")).private


async def test_a_tutorial_is_not_one_of_a_players_games(server):
    ann = server.person("Ann")
    await ann.slash("tutorial")
    assert "Time away" not in (await ann.slash("settings")).buttons
    assert not server.messages()
