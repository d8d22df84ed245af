"""Who can see a reply is decided by where the interaction comes from."""

import pytest
from simcord.results import ResponseMessage

from tests.bot.chat import chatting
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
async def test_a_chat_has_no_servers_results(server, chat):
    ann = server.person("Ann")
    with altering(server, chat):
        assert "only in a server" in (await ann.slash("stats")).text


@CHATS
async def test_cards_rules_and_the_tutorial_work_in_a_chat(server, chat):
    ann = server.person("Ann")
    with chatting(server, ann, chat):
        assert (await ann.slash("rules", game="duel")).private
        assert (await ann.slash("tutorial")).private
        assert (await ann.slash("inspect", card="Tom")).private
        assert not server.messages()
        await ann.press("Show to channel")
    (shown,) = server.messages()
    assert shown.text.startswith("### Tom")
    assert shown.pictures
    assert str(ann.id) not in shown.text, "it could not be erased"


async def test_a_card_is_not_shown_where_a_server_keeps_replies_private(server):
    ann = server.person("Ann")
    with chatting(server, ann, server_without_the_bot) as chat:
        chat.hidden_from.add(ann.id)
        await ann.slash("inspect", card="Tom")
        await ann._actor.click(ResponseMessage(server.env, ann.last.stored), label="Show to channel")
    assert "keeps my replies private" in ann.sees()[-1].text
    assert not server.messages()


async def test_a_reply_in_the_bots_dm_stays(server):
    ann = server.person("Ann")
    ann.channel = ann.dm
    assert not (await ann.slash("tutorial")).private


async def test_a_tutorial_is_not_one_of_a_players_games(server):
    ann = server.person("Ann")
    await ann.slash("tutorial")
    assert "Time away" not in (await ann.slash("settings")).buttons
    assert not server.messages()
