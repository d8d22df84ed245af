"""The names that people give themselves and their tables."""

import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.names import clean_name, free_name

TURNING = [
    each
    for each in map(chr, range(sys.maxunicode))
    if unicodedata.bidirectional(each) in ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
] + ["\u200e", "\u200f", "\u061c"]
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_no_mark_that_turns_text_round_is_kept():
    assert {clean_name(f"{mark}An{mark}n{mark}") for mark in TURNING} == {"Ann"}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("\u200b\u3164\u2800\ufe0f\u200d\U000e0041\xad\u034f\u180e \u0301", ""),
        (" Ann\n\u2028Lee\x00", "Ann Lee"),
        ("Ann\u200d", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0489" * 30, "x" + "\u0489" * 4),
        ("⟦0⟧", "[0]"),
    ],
)
def test_only_what_shows_is_kept(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize(
    "name",
    ["🏳️\u200d🌈", "👩🏽\u200d🚀", "1️⃣", SCOTLAND, "علی\u200cرضا", "ශ්\u200dරී", "น้ำผึ้ง", "트와일라잇", "𝓐𝓷𝓷"],
)
def test_real_names_are_left_alone(name):
    assert clean_name(name) == name


@settings(derandomize=True, max_examples=200)
@given(st.text("a \u0301\u200b\u200d\u202e\ufe0f\u3164\n", max_size=8))
def test_a_name_is_empty_unless_something_shows(typed):
    assert bool(clean_name(typed)) == ("a" in typed)


@pytest.mark.parametrize("twin", ["Ann", "ANN", "A\u200dnn", "𝐀𝐧𝐧"])
def test_names_that_look_alike_clash(twin):
    assert free_name("Ann", [twin]) == "Ann 2"


def set_nickname(server, person, nickname):
    server.env.backend.guilds[server.guild.id].members[person.id].nick = nickname


async def names(server):
    return [seat.name for seat in (await server.table()).record.seats]


async def test_two_players_with_one_nickname_are_told_apart(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    set_nickname(beach, bob, "An\u202en")
    set_nickname(beach, cyd, "A former player")
    await beach.start(ann, bob, cyd)
    await bob.slash("hand")
    assert await names(beach) == ["Ann", "Ann 2", "A former player 2"]
    assert f"<@{ann.id}> to play" in beach.board().text
    await beach.finish_turn()
    assert f"<@{bob.id}> (Ann 2) to play" in beach.board().text


async def test_a_nickname_that_does_not_show_gives_way_to_the_username(beach):
    ann, bob = beach.people("Ann", "Bob")
    set_nickname(beach, ann, "\u3164")
    set_nickname(beach, bob, "🤖")
    await beach.start(ann, bob)
    assert await names(beach) == ["Ann", "Bob"]


async def test_a_new_nickname_shows_from_their_next_click_in_the_server(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("settings")
    await ann.choose("Where you play", "By DM")
    await beach.start(ann, bob)
    set_nickname(beach, ann, "Bob")
    await ann.slash("hand")
    assert await names(beach) == ["Bob 2", "Bob"]
    assert "Bob 2" in beach.board().words
    ann.channel, ann.last = ann.dm, None
    await ann.answer((await beach.match()).prompt.default())
    assert await names(beach) == ["Bob 2", "Bob"]


async def test_a_table_with_an_invisible_name_has_none(beach):
    await beach.person("Ann").slash("play", name="\u3164\u200b")
    record = (await beach.table()).record
    assert (record.name, record.named_by) == ("", None)
