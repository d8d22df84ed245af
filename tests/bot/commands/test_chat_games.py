"""Each game from `/play` to its end in a group DM where only the host has the app."""

import pytest

from bot.tables.lobbies import starting
from tests.bot.chat import chatting
from tests.bot.driver import flatten

SILENCE = 16 * 60
PUBLIC_CONTROLS = {"join", "leave", "start", "computer", "options", "seat", "rules", "privacy"}
PUBLIC_CONTROLS |= {"hand", "browse", "rematch"}


def check_nothing_private(server, panels):
    """Onlookers see no panel's controls, private news or picture."""
    for message in server.messages():
        ids = [part["custom_id"] for part in flatten(message.stored.components) if "custom_id" in part]
        assert {each.partition("#")[0].partition(":")[0] for each in ids} <= PUBLIC_CONTROLS
        assert "🔒" not in message.words
        assert panels.isdisjoint([*message.alts, *message.pictures])


@pytest.mark.parametrize(("game", "seed"), [("shipfic", 2), ("duel", 31), ("adventure", 71)])
async def test_a_whole_game_with_silences_and_a_restart(server, monkeypatch, game, seed):
    """Each seed deals a short game."""
    monkeypatch.setattr(starting, "new_seed", lambda: seed)
    options = {"Target": "3 points"} if game == "shipfic" else {}
    ann, bob = people = server.people("Ann", "Bob")
    kit, panels, turns = server.tables.kits[game], set(), set()
    play = kit.game.computers()["easy"]
    with chatting(server, ann) as chat:
        await server.start(ann, bob, game=game, **options)
        while (match := await server.match()).prompt:
            seat = match.prompt.seat
            current = chat.tables()[-1]
            assert f"Waiting for <@{people[seat].id}>" in current.text
            if match.turn not in turns:
                turns.add(match.turn)
                assert server.pinged() == [people[seat].id]
                if len(turns) <= 4:
                    # The same picture, with every hidden card dealt afresh, cannot show one.
                    assert current.pictures == [
                        kit.table.page(match.sample(None, 1).view(None)).pictures[0].data
                    ]
                    await (server.restart(SILENCE) if len(turns) == 2 else server.wait(SILENCE))
            if match.revision == 9:
                await server.wait(SILENCE)  # Their panel is open, so its click must bring a new table.
            panel = await chat.move(play(match, match.revision))
            assert panel.private
            if (await server.match()).prompt:
                panels |= {*panel.alts, *panel.pictures}
            check_nothing_private(server, panels)
    assert len(turns) > 2
    assert len(panels) > len(turns)
    result, *after = server.messages()[-2 - bool(kit.story) :]
    assert "game over" in result.text
    assert "Replay" in after[-1].text
    assert not await server.tables.store.database.value("SELECT count(*) FROM results")
    if kit.story:
        assert "📖" in after[0].text
        scenes = [each.text.split(",")[0] for each in server.messages() if each.text.startswith("**Scene")]
        assert scenes == [f"**Scene {turn + 1}" for turn in sorted(turns)]


async def test_a_command_that_names_cards_still_in_a_hand_carries_no_public_message(server):
    ann, bob = server.people("Ann", "Bob")
    with chatting(server, ann) as chat:
        await server.start(ann, bob)
        if await server.asked() is bob:
            await chat.finish_turn()
        typed = {}
        for field in ("pony", "ship", "spot"):
            found = await ann.member.autocomplete(server.channel, "ship", field, "", **typed)
            typed[field] = found[0]["value"]
        await server.wait(SILENCE)
        async with server.tables.change((await server.table()).id):
            pass  # The table is owed again, and no token is left.
        before = chat.follow_ups()
        assert (await ann.slash("ship", pony=typed["pony"])).private
        assert chat.follow_ups() == before
        revision = (await server.match()).revision
        await ann.slash("ship", **typed)
        assert (await server.match()).revision > revision
        assert chat.follow_ups() != before
