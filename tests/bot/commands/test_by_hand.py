"""Cards that are not enforced, from the upload to the result."""

import pytest

from tests.bot.games.shipfic.zips import RED, png, shows, zipped

ROWS = [
    *(f"Pony`p.png`Male!Pegasus`Mime {n}`Performer`Act out a *film* for @everyone.`" for n in range(10)),
    *(f"Ship`s.png`Ship`Duet {n}```" for n in range(10)),
    *(f"Goal`g.png`Goal!2`Encore {n}``Win this Goal when:\\nThe whole table laughs.`" for n in range(4)),
]
FILE = "Parlour.zip", zipped({"cards.pon": "\n".join(["TSSSF", *ROWS]), "g.png": png(RED)})


@pytest.fixture
async def admin(server):
    admin = server.person("Admin", manage_channels=True, manage_guild=True)
    assert "14 more can be dealt by hand" in (await admin.slash("packs", upload=FILE)).text
    return admin


async def test_a_pack_is_uploaded_and_played_to_a_by_hand_goal(server, admin):
    bob = server.person("Bob")
    await admin.press("Add with 14 by hand")
    assert "24 cards" in (await admin.press("Uploaded packs")).words
    assert shows((await bob.slash("inspect", card="encore 1")).pictures[0], RED)
    assert "Not enforced: Act out" in (await bob.slash("inspect", card="mime 3")).text
    await admin.slash("play")
    await bob.press("Join")
    await admin.press("Options")
    await admin.choose("Packs", "Parlour")
    await admin.choose("Target", "2 points")
    assert "14 by-hand cards" in server.board().text
    assert "second person" not in server.board().text
    await admin.press("Start")

    player = await server.asked()
    judge = bob if player is admin else admin
    await server.answer((await server.match()).prompt.default())
    assert "Act out a" in (await player.slash("hand")).text
    for answer in ("draw", "two"), ("draw-1-1",), ("done",):
        await server.answer(answer)
    assert "By hand: " in server.board().text

    goal = (await server.match()).view(None).goals[0].card
    await server.answer(("claim", goal))
    await server.restart()
    assert await server.asked() is judge
    assert "The whole table laughs" in (await judge.slash("hand")).text
    await judge.press("Confirm")
    assert "wins with 2 points" in server.board().text
    assert "This game had 14 by-hand cards" in server.board().text


async def test_a_lone_person_is_warned_and_a_computer_confirms_nothing(server, admin):
    await admin.press("Add with 14 by hand")
    await admin.slash("play")
    await admin.press("Add computer")
    await admin.press("Options", on=server.board())
    await admin.choose("Packs", "Parlour")
    assert "takes a second person" in server.board().text
    await admin.press("Start", on=server.board())
    await server.wait(1)
    goal = (await server.match()).view(None).goals[0].card
    await server.answer(("claim", goal))
    await server.wait(1)
    assert "computers never do" in (await admin.slash("hand")).text
    await admin.press("Set it aside")
    view = (await server.match()).view(None)
    assert (view.removed, len(view.goals), [one.score for one in view.players]) == ((goal,), 3, [0, 0])


async def test_they_stay_out_unless_the_uploader_chooses(admin):
    await admin.press("Add pack")
    assert "10 cards" in (await admin.press("Uploaded packs")).words
    assert "Not playable" in (await admin.slash("inspect", card="mime 3")).text
