"""After `Erase my data`, no trace of the member is in the data folder or in what the bot could edit."""

import json
import re

import pytest

from bot.store.backup import back_up
from bot.tables.clocks.pace import DAY
from tests.bot.commands.test_erasing import erase
from tests.bot.commands.test_names import set_nickname
from tests.bot.commands.test_zip_uploads import bakery
from tests.bot.games.shipfic.zips import RED
from tests.bot.stories.test_telling import take_turn, tell

NAME, NICKNAME, TITLE, STORY, PACK = "Zephyrine", "Quillibet", "Xylomancy", "Borborygmus", "Vellichor"


def everything(server):
    """By where it is. A reply that only its reader sees cannot be edited for long, so it is left out."""
    backend = server.env.backend
    found = {str(path): path.read_bytes() for path in server.data_dir.rglob("*") if path.is_file()}
    for channel_id, messages in backend.messages.items():
        for each in messages.values():
            if not each.is_ephemeral:
                shown = json.dumps([each.content, each.components, each.attachments])
                found[f"{shown[:300]} in {channel_id}"] = shown.encode() + b"".join(
                    backend.cdn.get(file["url"]) for file in each.attachments
                )
    for channel in backend.channels.values():
        found[f"the name of {channel.id}"] = (channel.name or "").encode()
    return found


def traces(server, member):
    marks = [each.encode() for each in (NAME, NICKNAME, TITLE, STORY, PACK, str(member.id))]
    pattern = re.compile(b"|".join(map(re.escape, [*marks, member.id.to_bytes(8)])))
    return {where: set(hits) for where, held in everything(server).items() if (hits := pattern.findall(held))}


async def seated(server, *, name="", **options):
    """In a thread of the member's. Everybody plays by DM as well."""
    member, *others = people = server.people(NAME, "Bob", "Cyd")
    for person in people:
        await person.slash("settings")
        await person.choose("Where you play", "By DM")
    await member.slash("play", thread=True, **({"name": name} if name else {}))
    held, server.channel = server.env.backend.messages[server.channel.id], server.channel.threads[0]
    line = held.pop(min(held, key=lambda each: held[each].is_ephemeral))
    line.id, held[server.channel.id] = server.channel.id, line  # Discord announces a thread under its own id.
    for person in people:
        person.channel = server.channel
    for person in others:
        await person.press("Join")
    await member.press("Options")
    for title, label in options.items():
        await member.choose(title, label)
    await member.press("Start")
    return people


async def play_a_round(server, member, *, stories=True):
    for _ in range(3):
        if stories and await server.asked() is member:
            await tell(member, STORY, server.board())
        await take_turn(server)


async def play_to_the_end(server):
    while not (await server.match()).outcome:
        await take_turn(server)


async def test_in_a_game_that_goes_on(server):
    member, bob, _ = await seated(server, name=TITLE, Pace="Relaxed")
    await play_a_round(server, member)
    set_nickname(server, member, NICKNAME)
    await member.slash("hand")
    for _ in range(3):  # Everybody is told of a time-out, in the channel or by DM.
        if await server.asked() is bob:
            await take_turn(server)
        else:
            await server.wait(DAY + 60)
    await member.slash("packs", upload=bakery(RED), name=PACK)
    await member.slash("inspect", card="Cheerilee")
    await member.press("Show to channel")
    back_up(server.data_dir, server.data_dir / "backup.db")
    await server.restart()
    seen = set().union(*traces(server, member).values())
    assert seen >= {each.encode() for each in (NAME, NICKNAME, TITLE, STORY, PACK, str(member.id))}

    assert "out of my messages too" in (await erase(member)).text
    assert traces(server, member) == {}
    assert not list(server.data_dir.rglob("*.jpg"))
    asked = await server.asked()
    asked.channel, asked.last = asked.dm, None
    await asked.answer((await server.match()).prompt.default(), asked.sees()[-1])


@pytest.mark.parametrize("plain", [False, True])
async def test_after_a_game_and_a_rematch_while_discord_fails(server, plain):
    options = {"Allow": "Plain play"} if plain else {}
    member, bob, _ = await seated(server, name=TITLE * plain, Target="2 points", **options)
    await play_a_round(server, member, stories=not plain)
    await play_to_the_end(server)
    await (member if plain else bob).press("Rematch")
    await member.slash("inspect", card="Cheerilee")
    await member.press("Show to channel")
    assert len(traces(server, member)) > 5

    with (
        server.failing("PATCH", "/channels/*", status=503),
        server.failing("DELETE", "/channels/*", status=503),
    ):
        assert "I will keep trying" in (await erase(member)).text
        await server.restart()
    await server.wait(600)
    assert traces(server, member) == {}
    assert any("Bob" in each.text for each in server.messages())
