import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.kit import Line, Section
from bot.ui.markup import escape, latest, sections, small, split_pages
from bot.ui.panels.steps import Cursor

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@pytest.mark.parametrize(
    ("plain", "shown"),
    [
        ("Heh. Peasants. (3 points) 1-2", "Heh. Peasants. (3 points) 1-2"),
        ("*a* _b_ ~~c~~ ||d|| `e` \\", r"\*a\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("# a\n-# b\n > c\n1. d", "\\# a\n\\-# b\n \\> c\n1\\. d"),
        ("@here <#1> <t:1:R>", "@\u200bhere <\u200b#1> <\u200bt:1:R>"),
        ("[a](https://b) discord.gg/c", "\\[a\\](https:\u200b//b) discord.\u200bgg/c"),
        ("discordapp.com/invite/a discord.gift/b", "discordapp.\u200bcom/invite/a discord.\u200bgift/b"),
    ],
)
def test_escaped_text_cannot_format_mention_or_link(plain, shown):
    assert escape(plain) == shown


@seeded
@given(st.text("ab \n\\", max_size=200), st.integers(5, 40))
def test_leaves_fit_and_lose_nothing(markdown, most):
    pieces = split_pages(markdown, most)
    assert all(len(piece) <= most for piece in pieces)
    assert "".join(pieces).replace("\n", "") == markdown.replace("\n", "")


def test_a_long_log_keeps_its_end_and_says_where_the_rest_is():
    lines = [f"Play {number}" for number in range(100)]
    assert latest(lines, 52) == "-# Earlier plays are under Browse.\nPlay 98\nPlay 99"


@seeded
@given(st.frozensets(st.integers(0, 2000), max_size=6) | st.frozensets(st.integers(0, 120)))
def test_a_cursor_is_short_and_reads_back(ticked):
    cursor = Cursor(("ab-_1", "ZZZZZ"), 3, 1, ticked)
    assert Cursor.read(str(cursor)) == cursor
    assert len(str(cursor)) < 50


def test_a_shortened_log_is_made_small_only_once():
    shown = small(latest(["• a long enough line"] * 9, 80)).splitlines()
    assert shown[0] == "-# Earlier plays are under Browse."


def test_only_a_lead_is_bold_and_both_halves_stay_text():
    section = Section(lines=[Line("A*B: C (2)", ": _asks_"), "Name (2 points): plain"])
    assert sections([section]) == "**A\\*B: C (2)**: \\_asks\\_\nName (2 points): plain"
