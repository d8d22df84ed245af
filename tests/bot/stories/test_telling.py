"""Stories as players meet them, through simcord."""

import re
from html import unescape

from engine.shipfic.game import SHIPFIC
from tests.bot.driver import flatten

FILE = 13
HOSTILE = "@everyone <@1> **bold** https://example.org\n# big \u202e<script>x</script>"


async def tell(person, words, on=None):
    refusal = await person.press("Tell the story", on)
    assert refusal is None, refusal
    return await submit(person, words)


async def submit(person, words, form=None):
    return person._reply(await person.member.submit_modal(form or person.result, {"text": words}))


async def take_turn(server):
    """As a computer would, straight at the table: the panel is not the point here."""
    table, computer = await server.table(), SHIPFIC.computers()["easy"]
    async with server.tables.change(table.id) as table:
        turn = table.turn
        while (prompt := table.match.prompt) and table.turn == turn:
            table.answer(prompt.seat, computer(table.match, table.match.revision))
    await server.env.bot.presenter.caught_up(table.id)
    await server.env.settle()


async def seated(server, **options):
    """Whoever goes first, and the other."""
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, **options)
    return (ann, bob) if await server.asked() is ann else (bob, ann)


def scene(server, number):
    return next(each for each in server.messages() if each.text.startswith(f"**Scene {number},"))


def fanfic(server):
    (part,) = [
        part for each in server.messages() for part in flatten(each.stored.components) if part["type"] == FILE
    ]
    return re.sub(r"base64,[\w+/=]*", "", server.env.backend.cdn.get(part["file"]["url"]).decode())


def everything(server):
    return "\n".join(each.text for each in server.messages())


async def test_a_whole_game_with_stories_told_removed_and_erased(server):
    one, two = await seated(server, Target="4 points")
    mod = server.person("Mod", manage_messages=True)
    board = server.board()
    assert "own turn" in (await two.press("Tell the story")).text
    assert "when your turn ends" in (await tell(one, HOSTILE)).text
    await take_turn(server)

    first = scene(server, 1)
    assert first.id == board.id
    assert first.pictures
    assert not first.pinged
    safe = "@\u200beveryone <\u200b@\u200b1> \\*\\*bold\\*\\* https:\u200b//example.org # big <\u200bscript>"
    assert f"**{one.name}** tells it:\n> {safe}" in first.text

    await take_turn(server)
    await server.restart()
    count = len(server.messages())
    await tell(two, "A churlish remark.", scene(server, 2))
    assert "A churlish remark." in scene(server, 2).text
    assert len(server.messages()) == count
    assert "Only its author" in (await one.press("Remove the story", scene(server, 2))).text
    await mod.press("Remove the story", scene(server, 2))
    assert (await mod.press("Yes, remove it")).text == "The story is removed."
    assert "churlish" not in everything(server)
    assert "moderator removed" in (await two.press("Tell the story", scene(server, 2))).text

    await take_turn(server)
    await tell(two, "Second thoughts.")
    await tell(two, "Third thoughts.")
    while not (match := await server.match()).outcome:
        await take_turn(server)
    assert "Third thoughts." in scene(server, 4).text
    assert "Second" not in scene(server, 4).text

    page = fanfic(server)
    assert "&lt;script&gt;x&lt;/script&gt;" in page
    assert "<script" not in page
    assert "\u202e" not in page
    assert "Third thoughts." in page
    assert "churlish" not in page
    events = await server.tables.store.tables.events((await server.table()).id, -1)
    seen = {card for event in events if event.only is None for card in event.cards}
    titles = {card: each.title for card, each in match.view(None).cards.items()}
    hidden = {titles[card] for seat in (0, 1) for card in match.view(seat).hand if card not in seen}
    hidden -= {title for title in hidden if any(title in titles[card] for card in seen)}
    assert hidden
    assert not [title for title in hidden if title in unescape(page)]

    await two.press("Remove the story", scene(server, 4))
    await two.press("Yes, remove it")
    assert "Third thoughts." not in everything(server) + fanfic(server)
    await one.slash("settings")
    await one.press("Erase my data")
    await one.press("Yes, erase it all")
    assert "example.org" not in everything(server) + fanfic(server)
    assert all(
        b"example.org" not in path.read_bytes() for path in server.data_dir.glob("*.*") if path.is_file()
    )


async def test_a_story_of_blank_characters_is_refused(server):
    one, _ = await seated(server)
    assert "that has 0" in (await tell(one, "\u200b \u3164\u2800\ufe0f")).text
    assert "saved" in (await tell(one, "❤️")).text


async def test_late_words_are_refused_and_handed_back(server):
    one, _ = await seated(server)
    await one.press("Tell the story")
    form = one.result
    for _ in range(3):
        await take_turn(server)
    reply = await submit(one, "My masterpiece.", form)
    assert "until your next one ends" in reply.text
    assert "My masterpiece." in reply.text
    assert "masterpiece" not in everything(server)


async def test_words_reach_their_scene_after_an_outage(server):
    one, _ = await seated(server)
    await take_turn(server)
    with server.failing("PATCH", "/channels/*/messages/*", status=503):
        await tell(one, "Worth the wait.", scene(server, 1))
    assert "Worth" not in everything(server)
    await server.wait(121)
    assert "Worth the wait." in scene(server, 1).text


async def test_a_plain_table_has_only_the_facts(server):
    one, _ = await seated(server, Allow=["Plain play"], Target="1 point")
    board = server.board()
    assert "Tell the story" not in board.buttons
    assert "plays plain" in (await one.forge(f"story:{(await server.table()).id}")).text
    while not (await server.match()).outcome:
        await take_turn(server)
    assert board.text.startswith("• ")
    assert not board.pictures
    assert "Scene" not in everything(server)
    assert "📖" not in everything(server)


async def test_a_channel_can_forbid_players_stories(server):
    one, _ = await seated(server)
    mod = server.person("Mod", manage_channels=True)
    await mod.slash("setup")
    await mod.choose("Players' stories", "Forbidden")
    assert "switched off" in (await one.forge(f"story:{(await server.table()).id}")).text
    await take_turn(server)
    assert scene(server, 1).pictures
    assert "Tell the story" not in scene(server, 1).buttons + server.board().buttons


async def test_a_fault_in_the_story_costs_only_the_story(server, monkeypatch):
    await seated(server)
    board = server.board()
    monkeypatch.setattr("bot.games.shipfic.story.ShipficStory.beats", lambda *_: 1 / 0)
    with server.expecting_errors() as errors:
        await take_turn(server)
    assert "could not be told" in errors[0]
    assert board.text.startswith("• ")
    assert server.board().id != board.id


async def test_a_stale_yes_does_not_remove_a_newer_story(server):
    one, _ = await seated(server)
    await take_turn(server)
    await tell(one, "First thoughts.", scene(server, 1))
    question = await one.press("Remove the story", scene(server, 1))
    await tell(one, "Better thoughts.", scene(server, 1))
    again = await one.press("Yes, remove it", question)
    assert "has changed" in again.text
    assert "Better thoughts." in again.text
    assert "Better thoughts." in scene(server, 1).text
    await one.press("Yes, remove it", again)
    assert "thoughts" not in everything(server)


async def test_the_button_goes_when_a_channel_forbids_stories(server):
    def offering():
        return [each.id for each in server.messages() if "Tell the story" in each.buttons]

    await seated(server)
    await take_turn(server)
    assert len(offering()) == 2
    mod = server.person("Mod", manage_channels=True)
    await mod.slash("setup")
    await mod.choose("Players' stories", "Forbidden")
    assert offering() == []
    await mod.choose("Players' stories", "Allowed")
    assert offering() == [server.board().id]
