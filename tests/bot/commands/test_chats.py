"""Play in a DM between people, a group DM or a server without the bot, where the bot can only answer."""

import pytest

from tests.bot.chat import chatting
from tests.bot.elsewhere import group_dm, server_without_the_bot

SILENCE = 16 * 60


async def begin(ann, *others, computers=0):
    await ann.slash("play")
    for person in others:
        await person.press("Join")
    for _ in range(computers):
        await ann.press("Add computer", on=ann.server.board())
    await ann.press("Start", on=ann.server.board())


@pytest.mark.parametrize("place", [group_dm, server_without_the_bot])
async def test_a_turn_tells_the_next_player_and_leaves_one_table(beach, place):
    ann, bob = beach.people("Ann", "Bob")
    with chatting(beach, ann, place) as chat:
        await begin(ann, bob)
        assert beach.pinged() == [ann.id]
        await chat.finish_turn()
        opening, past, table, ping = beach.messages()
        assert "began, with Ann and Bob" in opening.text
        assert not past.buttons
        assert "Bob's turn" in table.text
        assert (ping.text, ping.pinged) == (
            f"<@{bob.id}>, your turn to play: Pebbles in this chat.",
            [bob.id],
        )
