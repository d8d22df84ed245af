"""Playing alone, in the bot's DM."""

import pytest

from bot.games.shipfic.packs.operator_packs import OperatorPacks
from bot.interactions.reply import Reply
from bot.store.closing import Closed
from bot.tables.clocks.pace import DAY, MINUTE
from bot.tables.lobbies import opening
from engine.shipfic.importing import read_pack
from tests.bot.chat import chatting
from tests.bot.commands.test_packs import BAKERY, add_pack
from tests.bot.driver import flatten
from tests.bot.elsewhere import altering, server_without_the_bot

SHIPFIC, DUEL, ADVENTURE = "Secret Shipfic Folder", "The Duel", "Adventures in Equestria"


@pytest.fixture
def ann(server):
    ann = server.person("Ann")
    ann.channel = server.channel = ann.dm
    return ann


def asks(message):
    return any(part.get("custom_id", "").startswith("move:") for part in flatten(message.stored.components))


def channel_requests(server):
    return [each for each in server.env.http_requests if each.path.startswith("/channels/")]


@pytest.mark.parametrize(
    ("offer", "game", "seats"),
    [(SHIPFIC, "shipfic", 2), ("Solitaire", "shipfic", 1), (DUEL, "duel", 2), (ADVENTURE, "adventure", 1)],
)
async def test_the_first_move_is_the_third_tap(server, ann, offer, game, seats):
    lobby = await ann.slash("play")
    assert {"Join", "Add computer", "Start"} <= set(lobby.buttons)
    await ann.press(offer)
    await ann.press("Start")
    (table,), record = ann.sees(), (await server.table()).record
    assert table.id == lobby.id
    assert asks(table)
    assert table.pictures
    assert "My hand" in table.buttons
    assert (record.game, len(record.seats)) == (game, seats)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("shipfic", {"Target score": "1 point"}),
        ("duel", {}),
        ("adventure", {"Situations": "8"}),
    ],
)
async def test_a_whole_game_through_a_restart_and_silences(server, ann, game, options):
    message = await ann.slash("play", game=game)
    await ann.press("Add computer")
    await ann.press("Options")
    for title, label in options.items():
        await ann.choose(title, label)
    await ann.press("Back")
    await ann.press("Start")
    await ann.answer((await server.match()).prompt.default(), message)
    await server.restart(downtime=20 * MINUTE)
    await ann.answer((await server.match()).prompt.default(), message)
    await server.wait(16 * MINUTE)
    while (match := await server.match()).prompt:
        assert [each.id for each in ann.sees()] == [message.id]
        assert not channel_requests(server)
        await ann.answer(match.prompt.default(), message)
    assert match.outcome
    assert "The game is over" in message.text
    ending = [each.text[:10] for each in ann.sees()[1:]]
    assert ending[-1] == "**Replay**"
    assert len(ending) == (2 if game == "shipfic" else 1)
    assert await server.tables.store.database.value("SELECT count(*) FROM results") == 0
    finished = (await server.table()).id
    await ann.press("Rematch", on=message)
    assert (await server.table()).record.rematch_of == finished
    assert (await server.table()).begun


async def test_no_clock_runs_and_an_abandoned_game_is_deleted(server, ann, monkeypatch):
    monkeypatch.setattr("bot.tables.clocks.scheduler.HEARTBEAT", 5 * DAY)
    await ann.slash("play")
    assert "Pace" not in (await ann.press("Options")).words
    panel = await ann.press("Start the game")
    await server.restart()
    words, revision = panel.words, (await server.match()).revision
    await server.wait(29 * DAY)
    assert [each.words for each in ann.sees()] == [words]
    assert "<t:" not in words
    assert (await server.match()).revision == revision
    assert not (await server.table()).record.paused
    await server.wait(9 * DAY)
    assert await server.tables.store.database.value("SELECT count(*) FROM tables") == 0
    assert not channel_requests(server)


async def test_a_game_that_ends_while_the_panel_is_on_its_way_shows_its_result(server, ann, monkeypatch):
    await ann.slash("play")
    panel, show = await ann.press("Start"), Reply.show

    async def overtaken(reply, *arguments):
        async with server.tables.change(table.id) as current:
            current.close(Closed.BY_HOST)
        return await show(reply, *arguments)

    table = await server.table()
    monkeypatch.setattr(Reply, "show", overtaken)
    await ann.press("My hand")
    assert "The game is over" in panel.text


async def test_my_hand_reads_out_the_cards_and_keeps_the_move(server, ann):
    await ann.slash("play")
    await ann.press("Solitaire")
    panel = await ann.press("Start")
    before, view = panel.text, (await server.match()).view(0)
    await ann.press("My hand")
    assert all(view.cards[card].title[:12] in panel.text.replace("\\", "") for card in view.hand)
    assert asks(panel)
    assert panel.pictures
    assert (await ann.press("My hand")).text == before


async def test_the_lobby_keeps_up_with_what_is_chosen(server, ann):
    lobby = await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Hard")
    await ann.press("Add computer")
    assert lobby.text.count("hard computer") == 2
    await ann.press("Solitaire")
    assert "computer" not in lobby.words
    await ann.press(SHIPFIC)
    assert "Solitaire" not in lobby.text
    assert "easy computer, when you start" in lobby.text
    assert DUEL in (await ann.slash("play", game="duel")).text
    assert "You have left" in (await ann.press("Leave")).text
    assert "not playing anywhere" in (await ann.slash("hand")).text


async def test_play_asks_before_it_ends_a_game(server, ann):
    await ann.slash("play")
    await ann.press("Start")
    first = await server.table()
    assert asks(await ann.slash("board"))
    await ann.slash("play", game="duel")
    assert first.record.status == "playing"
    lobby = await ann.press("End it and play anew")
    assert first.record.status == "over"
    assert DUEL in lobby.text
    assert ann.sees()[-1].id == lobby.id


async def test_hand_lists_every_table_and_a_host_can_hold_only_so_many(server, monkeypatch):
    monkeypatch.setattr(opening, "MOST_HOSTED", 1)
    ann, bob = server.people("Ann", "Bob")
    ann.channel = bob.channel = server.guild.create_text_channel("cards")
    await server.start(ann, bob)
    ann.channel = server.channel
    with chatting(server, ann):
        await ann.slash("play", game="duel")
        ann.channel = ann.dm
        assert "which is the limit" in (await ann.slash("play")).text
        listed = (await ann.slash("hand")).options
        assert "#cards" in listed[0]
        assert "The Duel in another chat" in listed[1]
        assert "not started" in (await ann.choose("Which table?", listed[1])).text
        await ann.slash("hand")
        await ann.press("Leave a table…")
        await ann.choose("Leave which", listed[1])
        assert "Start" in (await ann.slash("play")).buttons
        assert "on your own" in (await ann.slash("hand")).options[1]


@pytest.mark.parametrize("in_dm", [True, False])
async def test_the_operators_packs_are_offered_and_a_servers_are_not(server, in_dm):
    ann = server.person("Ann", manage_channels=True, manage_guild=True)
    OperatorPacks(server.data_dir).add(read_pack(BAKERY.replace(b"Baker", b"Miller"), "Mill").pack)
    await add_pack(ann)
    assert "Baker A" in (await ann.slash("inspect", card="Baker A")).text
    ann.channel = ann.dm if in_dm else ann.channel
    with altering(server, (lambda payload: None) if in_dm else server_without_the_bot):
        await ann.slash("play")
        options = (await ann.press("Options")).words
        assert "Mill" in options
        assert "Bakery" not in options
        assert "Baker A" not in (await ann.slash("inspect", card="Baker A")).text.replace("“Baker A”", "")


async def test_a_server_that_keeps_replies_private_has_a_game_in_them(server):
    ann = server.person("Ann")
    with chatting(server, ann, server_without_the_bot) as chat:
        chat.hidden_from.add(ann.id)
        await ann._actor.slash(server.channel, "play")
        await ann.press("Play against computers")
        panel = await ann.press("Start")
        assert panel.private
        assert asks(panel)
        assert "private" not in panel.text
        await ann.pick("Berry Punch")
        assert "Back" in panel.buttons
        assert asks(await ann.slash("hand"))
    assert not server.messages()


async def test_a_dm_looks_up_only_those_of_a_servers_packs_that_their_table_has(server):
    ann, bob = server.person("Ann", manage_channels=True, manage_guild=True), server.person("Bob")
    await add_pack(ann)
    await ann.slash("play")
    await bob.press("Join")
    bob.channel = bob.dm
    await ann.press("Start")
    assert "Bakery" not in (await bob.slash("inspect", card="Baker A")).words
    await ann.slash("table")
    await ann.press("End game")
    await ann.press("Yes, end it")
    bob.channel = server.channel
    await server.start(ann, bob, Packs=["Core", "Bakery"])
    bob.channel = bob.dm
    assert "Bakery" in (await bob.slash("inspect", card="Baker A")).words


async def test_each_turns_scene_is_a_tap_away(server, ann):
    await ann.slash("play")
    panel = await ann.press("Start")
    while (match := await server.match()).turn < 2 or "Undo" in panel.buttons:
        await ann.answer(match.prompt.default(), panel)
    words, scene = panel.words, await ann.press("Story", on=panel)
    assert scene.text.startswith(f"**Scene {match.turn - 1}, by Ann")
    assert scene.pictures
    await ann.press(f"Next ({match.turn - 1}/{match.turn})")
    assert scene.text.startswith(f"**Scene {match.turn}, by 🤖")
    assert panel.words == words


async def test_a_panel_wakes_after_a_restart_during_a_computers_turn(server, ann, monkeypatch):
    await ann.slash("play")
    panel = await ann.press("Start")
    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.computers.Computers.play", lambda *_: None)
        while asks(panel):
            await ann.answer((await server.match()).prompt.default(), panel)
    assert "is thinking" in panel.text
    await server.restart(downtime=20 * MINUTE)
    assert asks(panel)
