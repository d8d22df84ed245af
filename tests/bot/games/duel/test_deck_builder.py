"""Decks built by taps, through the real bot."""

from collections import Counter
from pathlib import Path

import pytest

from bot.games.duel.builder import DuelBuilder
from bot.games.duel.options import summarise
from bot.search.shelves import find
from bot.store.records import SavedText
from engine.core.errors import BadSetup
from engine.duel.cards.decks import starters
from engine.duel.cards.library import library
from engine.duel.cards.lists import read_deck
from tests.bot.driver import BUTTON
from tests.engine.duel import test_exports

LISTS = Path(test_exports.__file__).parent / "lists"
BUILDER, FLUTTERSHY = DuelBuilder(), starters()["fluttershy"].cards
PASTE = "Paste a deck list"


def listed(name):
    return (LISTS / name).read_text("utf-8")


@pytest.fixture
async def ann(server):
    person = server.person("Ann")
    await person.slash("play", game="duel")
    await person.press("My choices")
    return person


async def kept(person):
    texts = await person.server.tables.store.members.texts(person.id, "duel/deck")
    return {each.name: each.text for each in texts}


async def fill_in(person, button, text):
    await person.press(button)
    return person._reply(await person._actor.submit_modal(person.result, {"text": text}))


async def dealt(person):
    await person.press("Add computer")
    await person.press("Easy")
    await person.press("Start")
    return Counter((await person.server.match()).state.sides[0].owned())


async def test_a_deck_is_built_from_nothing_by_taps_alone_and_played(ann, server):
    await ann.press("Deck builder")
    page = await ann.press("Start from nothing")
    assert "Choose one main character. Choose a story. Add 15 scenes. Add 50 cards." in page.text
    await ann.press("Main character")
    await ann.choose("Choose", "Rarity")
    await ann.press("Story")
    await ann.choose("Choose", "Dragonshy")
    assert "Rarity · Dragonshy" in (await ann.press("Choose this")).text
    await ann.choose("Add", (await ann.press("Scenes 0/15")).options[0])
    await ann.press("×15")
    await ann.press("Done")
    await ann.press("Cards 0/50")
    offered = (await ann.choose("Filter", "Cost 2", "Characters")).options[:13]
    assert all(label.startswith("②") for label in offered)
    for label in offered:
        await ann.choose("Add", label)
        await ann.press("×4")
    await server.restart()
    page = await ann.press("Done")
    assert ("Take out 2 cards." in page.text, "Play this deck" in page.buttons) == (True, False)
    await ann.press("Cards 52/50")
    await ann.choose("In your deck", f"4× {offered[0]}")
    await ann.press("×2")
    assert "█ 50" in (await ann.press("Done")).text
    await ann.press("Play this deck")
    assert "· My deck" in server.board().text
    deck = read_deck((await kept(ann))["My deck"], library())
    owned = await dealt(ann)
    assert all(owned[number] == count for number, count in Counter(deck.main).items())
    while (await server.match()).turn < 3:
        await server.answer()


async def test_with_no_lobby_a_ready_made_deck_is_changed_renamed_and_forgotten(server):
    ann = server.person("Ann")
    ann.channel = ann.dm
    await ann.slash("deck")
    assert "Ready to play" in (await ann.choose("Copy a", "Fluttershy")).text
    await ann.press("Cards 50/50")
    found = await fill_in(ann, "Search", "@ANGEL: #cost 1")
    assert "“angel cost 1”" in found.text
    await ann.choose("Add", "4× ① Angel")
    twice = ann.find(BUTTON, lambda part: part["label"] == "×3")
    await ann.use(*twice)
    assert "Cards 49/50" in (await ann.use(*twice)).text
    await ann.press("Done")
    assert "@everyone" not in (await fill_in(ann, "Rename", "@everyone")).text
    assert "3 SD01B-C05 Angel" in (await ann.press("List")).text
    assert [*await kept(ann)] == ["@everyone"]
    await ann.press("Back")
    await ann.press("Forget")
    await ann.press("Yes, forget it")
    assert await kept(ann) == {}


async def test_a_deck_unmade_after_it_was_picked_cannot_be_taken_into_a_game(ann, server):
    await ann.paste(PASTE, listed("20-deck-exported-line.txt"), "Shy")
    await ann.press("Add computer")
    await ann.press("Easy")
    await ann.slash("deck")
    await ann.choose("Open", "Shy")
    await ann.press("Cards 50/50")
    await ann.choose("In your deck", "4× ① Angel")
    await ann.press("×0")
    assert "this has 46" in (await ann.press("Start")).text
    assert await server.match() is None


@pytest.mark.parametrize("text", ["3 SD01B-C05", '{"main": [', "who knows"])
async def test_a_kept_list_that_is_no_deck_opens_in_the_builder(ann, server, text):
    await server.tables.store.members.save_text(ann.id, "duel/deck", SavedText(name="Old", text=text))
    await ann.press("My choices")
    assert {"Forget", "Story"} <= {*(await ann.choose("Deck", "Old")).buttons}
    assert (await server.table()).record.seats[0].texts == {}


async def test_lists_as_people_have_them(ann):
    for path in sorted(LISTS.iterdir()):
        reply = (await ann.paste(PASTE, "", path.name, file=(path.name, path.read_bytes()))).text
        if path.name == "21-deck-bracket-heading.txt":
            assert "this has 47" in reply
            assert "Add 3 cards." in (await ann.press("Finish it by taps")).text
            await ann.press("My choices")
        elif path.name == "24-deck-titles.txt":
            assert "Ready to play" in (await ann.choose('Which card is "4 Angel"', "SD01B-C05")).text
            await ann.press("Play this deck")
        else:
            assert ("Left out 3 cards" in reply) == ("unknown" in path.name)
    texts = await kept(ann)
    assert "[Maybeboard]\n2 " in texts.pop("21-deck-bracket-heading.txt")
    assert [read_deck(text, library()).counts for text in texts.values()] == [FLUTTERSHY] * 6
    assert (await dealt(ann))["SD01B-C05"] == 4


def test_every_card_can_be_added_and_is_read_back():
    reached = set()
    for shelf in BUILDER.shelves():
        for start in range(0, len(shelf.cards), step := 1 if shelf.size == 1 else 500):
            cards = shelf.cards[start : start + step]
            text = BUILDER.with_count("\n".join(f"1 {card.id}" for card in cards), cards[0].id, 1)
            draft = BUILDER.read(text)
            assert (draft.filled(shelf), draft.doubts, {*draft.counts.values()}) == (len(cards), [], {1})
            reached |= {*draft.counts}
    assert reached == {*library()}


@pytest.mark.parametrize("more", ["", "1 SD01B-C05", "1 SD01-RR01", "1 SD01A-C06", "2 Angel", "3 Nopony"])
def test_the_builder_and_the_lobby_agree_on_what_is_legal(more):
    text = f"{listed('20-deck-exported-line.txt')}\n{more}"
    assert BUILDER.read(text).legal == (not more)
    if more:
        with pytest.raises(BadSetup):
            summarise(text)


def test_a_tap_keeps_comments_and_what_was_left_out():
    text = "# From Bob\n2 SD01B-C05 // cute\n3 Nopony\nSideboard\n1 SD01B-U04"
    changed = BUILDER.with_count(text, "SD01B-C05", 4)
    assert changed == "# From Bob\n# cute\n4 SD01B-C05 Angel\n3 Nopony\n[Maybeboard]\n1 SD01B-U04"
    assert BUILDER.with_count(changed, "SD01B-C05", 4) == changed
    assert BUILDER.settled(changed, "3 Nopony", None).endswith("1 SD01B-U04\n3 Nopony")


def test_cards_are_found_by_title_cost_and_text():
    def found(typed, *filters):
        return [library()[card.id] for card in find(BUILDER.shelves()[3], filters, typed)]

    assert found("rarit")[0].title == "Rarity"
    assert {card.cost for card in found("rarity cost 3")} == {3}
    assert {"draw 2" in str(card.text).lower() for card in found("Draw 2")} == {True}
    assert {(card.kind, card.pack) for card in found("", "event", "item", "bp01")} == {
        ("event", "bp01"),
        ("item", "bp01"),
    }
    assert found("xyzzy") == []
