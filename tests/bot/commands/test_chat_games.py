"""Each game from `/play` to its end in a group DM where only the host has the app."""

import pytest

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


@pytest.mark.parametrize(
    ("game", "options", "ending"),
    [("shipfic", {"Target": "3 points"}, 2), ("duel", {}, 1), ("adventure", {}, 1)],
)
async def test_a_whole_game_with_silences_and_a_restart(server, game, options, ending):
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
    result, *after = server.messages()[-1 - ending :]
    assert "game over" in result.text
    assert "Replay" in after[-1].text
    assert not await server.tables.store.database.value("SELECT count(*) FROM results")
    if kit.story:
        assert "📖" in after[0].text
        scenes = [each.text.split(",")[0] for each in server.messages() if each.text.startswith("**Scene")]
        assert scenes == [f"**Scene {turn + 1}" for turn in sorted(turns)]
