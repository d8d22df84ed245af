"""Shipfic, from /play to the win, through slash commands and components alone."""

import re
from io import BytesIO

from PIL import Image

from bot.ui.screen import read_action
from engine.shipfic.game import SHIPFIC
from tests.bot.driver import BUTTON, SELECT, serve

EASY = SHIPFIC.computers()["easy"]


def without_identities(message):
    """Its selects, less what makes each of them new."""
    return [part | {"id": 0, "custom_id": read_action(part["custom_id"])} for part in message.parts(SELECT)]


class Secrets:
    """Which titles each seat could rightly know, to find any other in what its player is shown."""

    def __init__(self, server, people):
        self.server, self.people = server, people
        self.known = [set() for _ in people]
        self.checked = self.found_own = self.decks_turned = 0

    def check(self, match):
        state, kit = match.state, self.server.tables.kits["shipfic"]
        hidden = [card for pile in (*(p.hand for p in state.players), *state.decks.values()) for card in pile]
        if match.prompt.card:  # A power may show its player cards from a deck.
            offered = [option.card for option in match.prompt.step.options if option.card]
            self.known[match.prompt.seat] |= {state.cards[card].title for card in offered}
        for seat, person in enumerate(self.people):
            self.known[seat] |= {card.title for card in kit.cards.in_view(match.view(seat))}
            # A title can also stand in another card's title, name or text.
            innocent = " ".join(
                f"{card.title} {card.text} {state.cards[card.id].summary}"
                for card in kit.cards.packs()[0].cards
                if card.title in self.known[seat]
            )
            secret = {title for card in hidden if (title := state.cards[card].title) not in innocent}
            shown = "\n".join(message.words for message in person.sees()[-6:])
            # Any card in the box can be a disguise.
            shown = re.sub(r"disguise[sd] .*?as [^;\n]*|\*\*“.*?”", "", shown)
            assert [(title, line) for title in secret for line in shown.splitlines() if title in line] == []
            self.checked += len(secret)
            self.found_own += sum(state.cards[card].title in shown for card in state.players[seat].hand)

    async def all_that_is_shown(self):
        """Drawn afresh, down to the controls' ids and the pictures' bytes."""
        table = await self.server.table()
        table.public_view = None
        self.server.env.bot.presenter.panels.idle.clear()
        self.server.env.bot.presenter.refresh(table.record.id)
        await self.server.env.settle()
        messages = [self.server.board(), *[await person.slash("hand") for person in self.people]]
        shown = [
            (each.words, each.parts(BUTTON), without_identities(each), each.pictures) for each in messages
        ]
        for shelf in (page := await self.people[0].press("Browse")).options:
            await self.people[0].choose("Look at", shelf)
            shown.append((page.words, page.pictures))
        return shown

    async def check_deck_order(self, match):
        """Nothing that anybody is shown changes when the decks are turned upside down."""
        shown = []
        for _ in range(2):
            shown.append(await self.all_that_is_shown())
            for deck in match.state.decks.values():
                deck.reverse()
        assert shown[0] == shown[1]
        self.decks_turned += 1


async def test_three_players_play_to_a_win_across_restarts_and_nothing_leaks(server):
    people = server.people("Ann", "Bob", "Cyd")
    await server.start(*people, Target="4 points")
    secrets, restarts_in_a_power = Secrets(server, people), 0
    while (match := await server.match()).prompt:
        secrets.check(match)
        if match.revision % 25 == 5:
            await secrets.check_deck_order(match)
        if (match.prompt.card and restarts_in_a_power < 3) or match.revision % 20 == 10:
            restarts_in_a_power += bool(match.prompt.card)
            await server.restart()
        await server.answer(EASY(match, match.revision))

    winner = people[match.outcome.winners[0]]
    result, _, replay = server.messages()[-3:]
    assert f"{winner.name} wins" in result.text
    assert all(match.state.cards[won.card].title in result.text for won in match.state.players[0].won)
    assert result.pictures
    assert Image.open(BytesIO(replay.pictures[0])).n_frames > 1
    assert not any("My hand" in message.buttons for message in server.messages())
    assert len(server.messages()) == 1 + (match.turn + 1) + 3, "lobby, one a turn, result, fanfic, replay"
    assert restarts_in_a_power
    assert secrets.checked > 1000
    assert secrets.decks_turned > 1
    assert secrets.found_own > 100, "the search does find a card that is shown"
    assert "1 win in 1 game" in (await winner.slash("stats")).text


async def test_anybody_can_browse_the_piles_and_the_log_but_no_hand(server):
    await server.start(*server.people("Ann", "Bob"))
    await server.finish_turn()
    watcher = server.person("Cyd")
    page = await watcher.press("My hand")
    assert "you can watch" in page.text
    assert "My cards in words" not in page.options
    for shelf in page.options:
        await watcher.choose("Look at", shelf)
        assert page.text.startswith("###")
    assert " ships " in page.text
    assert "You drew" not in page.text


async def test_a_table_of_eight_with_hands_of_twenty(server):
    people = server.people(*(f"Player with a very long name {number}" for number in range(8)))
    await people[0].slash("play")
    for person in people[1:]:
        await person.press("Join")
    assert "full" in (await server.person("Ninth").press("Join")).text
    kit = server.tables.kits["shipfic"]
    await people[0].press("Options")
    await people[0].choose("Packs", "Core", "Extra Credit", "Ponyville", "No Holds")
    await people[0].press("Start")
    async with server.tables.change((await server.table()).record.id) as table:
        state = table.match.state.copy()
        for seat in state.players:
            seat.hand += [state.decks[pile].pop() for pile in ["pony"] * 8 + ["ship"] * 5]
        table.begin(type(table.match)(kit.game, state))
    await server.env.settle()
    assert all(person.name in server.board().text for person in people)

    person = await server.asked()
    await person.slash("settings")
    await person.choose("How the game", "Text only")
    panel, read = await person.slash("hand"), ""
    for _ in range(4):
        read += panel.text
        if more := [label for label in panel.buttons if label.startswith("Read on")]:
            await person.press(more[0])
    hand = state.players[people.index(person)].hand
    assert len(hand) == 20
    assert all(state.cards[card].title in read.replace("\\", "") for card in hand)
    await server.finish_turn()
    assert len((await server.match()).state.players[people.index(person)].hand) == 7
    assert len((await (await server.asked()).slash("hand")).options) >= 20


async def test_one_person_plays_a_computer_that_thinks_in_another_process(tmp_path, monkeypatch):
    async with serve(tmp_path, monkeypatch, processes=True) as server:
        ann = server.person("Ann")
        await ann.slash("play")
        assert "add a computer" in (await ann.press("Start")).text
        await ann.press("Add computer")
        await ann.press("Easy")
        await ann.press("Start")
        await server.finish_turn()
        assert await server.asked() is ann
        assert "by 🤖 Inkblot**" in server.messages()[-3].text
        assert server.pinged() == [ann.id]


async def test_the_tutorial_can_be_left_resumed_and_finished_and_blocks_no_channel(server):
    ann, bob = server.people("Ann", "Bob")
    tutorial = server.tables.kits["shipfic"].tutorial
    panel, lessons = await ann.slash("tutorial"), set()
    await bob.slash("play")
    while any(":pick:" in str(part) for part in panel.stored.components):
        lessons.add(panel.text)
        if len(lessons) == 4:
            await server.restart()
            panel = await ann.slash("tutorial")
        await ann.use(
            panel, next(part for part in panel.parts(BUTTON) if part["custom_id"].startswith("move:"))
        )
        assert "⚠️" not in panel.text
    (table_id,) = await server.tables.store.tables.of_member(ann.id, "tutorial")
    assert tutorial.lesson(server.tables.in_memory[table_id].match).last
    assert len(lessons) > 8
    assert len(server.messages()) == 1, "only Bob's lobby is public"
    assert "1." in (await ann.slash("tutorial")).text
