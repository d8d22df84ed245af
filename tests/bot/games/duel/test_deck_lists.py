"""Saved deck lists and a channel's sets, through the real bot."""

import pytest

from bot.games.duel.options import DECK as DECK_CHOICE
from bot.games.duel.options import DuelLobby
from bot.games.kit import Lobby, LobbySeat
from engine.duel.cards.library import library
from engine.duel.cards.lists import find_deck, read_deck
from tests.engine.duel.test_exports import counted_json, english, japanese, plain

DECK = find_deck("applejack-bp02", library())


@pytest.fixture
async def ann(server):
    person = server.person("Ann", manage_channels=True)
    await person.slash("play", game="duel")
    await person.press("My choices")
    return person


def form(person):
    parts = [row["component"] for row in person.result.modal["components"]]
    return {part["custom_id"]: part.get("value") for part in parts if part["custom_id"] != "file"}


async def shown(person):
    return read_deck((await person.press("See the deck list")).text.split("```")[1], library())


@pytest.mark.parametrize(
    "data",
    [counted_json(DECK).encode() + b" " * 9000, english(DECK).encode("utf-16"), japanese(DECK).encode()],
    ids=range(3),
)
async def test_an_export_sent_as_a_file_is_saved_and_can_be_edited(ann, data):
    assert (
        "Saved Apples: Applejack"
        in (await ann.paste("Paste a deck list", "", "Apples", file=("d.txt", data))).text
    )
    assert await shown(ann) == DECK
    await ann.press("Edit")
    assert (form(ann)["name"], read_deck(form(ann)["text"], library())) == ("Apples", DECK)


async def test_editing_keeps_the_members_own_text_and_replaces_the_list(ann):
    typed = f"# @everyone ``` mine\n{plain(DECK)}"
    await ann.paste("Paste a deck list", typed, "Apples")
    assert "everyone" not in (await ann.press("See the deck list")).text
    await ann.press("Edit")
    assert form(ann) == {"name": "Apples", "text": typed}
    assert (
        "Replaced Apples: Rarity" in (await ann.paste("Edit", typed.replace("RR04", "RR06"), "Apples")).text
    )


async def test_a_ready_made_deck_is_copied_in_the_lobby_and_replaces_nothing(ann):
    await ann.paste("Paste a deck list", plain(DECK), "Apples")
    await ann.choose("Deck", "Applejack (BP02)")
    assert await shown(ann) == DECK
    await ann.press("Copy and edit")
    copy = form(ann)
    assert copy["name"] == "My Applejack (BP02)"
    await ann.paste("Copy and edit", copy["text"], copy["name"])
    await ann.choose("Deck", "Applejack (BP02)")
    await ann.press("See the deck list")
    await ann.press("Copy and edit")
    copy = form(ann)
    assert (await ann.paste("Copy and edit", copy["text"], copy["name"])).text.count(
        "Saved My Applejack"
    ) == 1


async def test_a_refusal_says_that_nothing_was_saved_and_reopens_the_text(ann):
    refusal = await ann.paste("Paste a deck list", "4 SD01-C01\n@everyone", "Oops")
    assert "Nothing was saved." in refusal.text
    assert ("Line 2" in refusal.text, "@everyone" in refusal.text) == (True, False)
    await ann.press("Reopen the text")
    assert form(ann) == {"name": "Oops", "text": "4 SD01-C01\n@everyone"}
    assert "Oops" not in refusal.options


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"x" * 300_000, "A list can be 200 kB"), (bytes(range(256)) * 4, "not plain text"), (b"", "empty")],
    ids=range(3),
)
async def test_a_bad_file_is_refused_with_its_cause(ann, data, cause):
    refusal = (await ann.paste("Paste a deck list", "", file=("deck.png", data))).text
    assert "Nothing was saved." in refusal
    assert cause in refusal


async def test_packs_chooses_the_channels_sets(ann, server):
    await ann.paste("Paste a deck list", plain(DECK), "Apples")
    await ann.slash("packs")
    await ann.press("The Duel packs")
    await ann.choose("Allowed", "Starter Decks", "Nightmare Night")
    offered = (await ann.press("My choices")).options
    assert [any(name in label for label in offered) for name in ("BP01", "BP02", "BP03")] == [
        False,
        False,
        True,
    ]
    await ann.press("Add computer")
    await ann.press("Easy")
    assert "cards from BP02, which this table does not play with" in (await ann.press("Start")).text


@pytest.mark.parametrize("padding", ["", "\n" * 5000], ids=["short", "too long to keep"])
async def test_the_reply_says_what_was_left_out(ann, padding):
    data = f"{plain(DECK)}\n{padding}[@everyone]\n3 SD01D-C05".encode()
    reply = (await ann.paste("Paste a deck list", "", "Apples", file=("d.txt", data))).text
    assert ("Left out 3 cards under" in reply, "@everyone" in reply) == (True, False)
    assert await shown(ann) == DECK


def test_a_kept_list_that_is_no_longer_a_deck_is_a_warning_in_the_lobby():
    kept = plain(DECK).replace("\n15 ", "\n[Maybeboard]\n15 ")
    (warning,) = DuelLobby().warnings(Lobby([LobbySeat(texts={DECK_CHOICE: kept})]))
    assert str(warning).startswith("The list for seat 1 needs editing. A deck needs exactly 50")
