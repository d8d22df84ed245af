"""Races, a failing database, damaged saves and crashing cards."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import DATABASE, NotSaved
from bot.tables import turns
from bot.tables.clocks.pace import MINUTE
from bot.tables.faults.reports import replay
from bot.tables.people.members import Member
from engine.core.errors import Refusal
from tests.bot.pebbles import END, Pebbles

FIRST, SECOND = ("Pebble 0/0/",), ("Pebble 0/1/",)


@pytest.fixture
async def ann(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob)
    return ann


async def score(beach):
    return (await beach.match()).state.scores[0]


async def damage(beach, sql):
    await beach.env.bot.stop_tables()
    with closing(sqlite3.connect(beach.data_dir / DATABASE)) as db, db:
        db.execute(sql)
    await beach.restart()


async def test_simultaneous_clicks_apply_exactly_one_move(beach, ann):
    async def click(number):
        async with beach.tables.change(1, quiet=True) as table:
            await asyncio.sleep(0)
            turns.answer(table, Member(ann.id, "Ann"), 0, (f"Pebble 0/{number % 3}/",))

    results = await asyncio.gather(*map(click, range(20)), return_exceptions=True)
    assert sum(result is None for result in results) == 1
    assert sum(isinstance(result, Refusal) for result in results) == 19
    await beach.restart()
    assert await score(beach) == 1


async def test_a_write_from_an_out_of_date_copy_is_refused(beach, ann):
    await beach.tables.store.database.write("UPDATE tables SET version = version + 1")
    with pytest.raises(NotSaved):
        async with beach.tables.change(1) as table:
            table.answer(0, FIRST)
    assert await score(beach) == 0


async def test_a_locked_database_refuses_the_move_and_keeps_the_game(beach, ann):
    await beach.tables.store.database.rows("PRAGMA busy_timeout = 10")
    await ann.slash("hand")
    with closing(sqlite3.connect(beach.data_dir / DATABASE)) as other, beach.expecting_errors():
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in (await ann.pick("Pebble")).text
    assert (await score(beach), "plays" in beach.board().text) == (0, False)
    await ann.pick("Pebble")
    assert await score(beach) == 1


async def test_time_in_which_nothing_can_be_saved_counts_against_nobody(beach, ann):
    await ann.slash("table")
    await ann.choose("Pace", "Live, 10")
    await beach.tables.store.database.rows("PRAGMA query_only = ON")
    with beach.expecting_errors():
        await beach.wait(60 * MINUTE)
    await beach.tables.store.database.rows("PRAGMA query_only = OFF")
    await beach.wait(10 * MINUTE)
    assert await beach.asked() is ann
    await beach.wait(6 * MINUTE)
    assert (await beach.match()).turn == 1


async def test_a_full_disk_refuses_the_move_and_keeps_the_game(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beach.start(ann, bob, Hand="60")
    database = beach.tables.store.database
    await database.rows("PRAGMA max_page_count = 1")
    panel, played = await ann.slash("hand"), 0
    with beach.expecting_errors():
        while "disk is full" not in (await ann.pick("Pebble", on=panel)).text:
            played += 1
    assert await score(beach) == played
    await database.rows("PRAGMA max_page_count = 100000")
    await ann.pick("Pebble", on=panel)
    await beach.restart()
    assert await score(beach) == played + 1


async def test_a_crashing_card_is_rolled_back_and_its_report_replays_it(beach, ann):
    await beach.answer(FIRST)
    with beach.expecting_errors() as errors:
        assert "taken back and reported" in (await ann.press("Trip")).text
    (report,) = (beach.data_dir / "reports").iterdir()
    assert str(report) in errors[0]
    with pytest.raises(ZeroDivisionError, match="a crashing card"):
        replay(report)
    await beach.answer(SECOND)
    assert await score(beach) == 2


async def test_a_crash_in_an_automatic_move_pauses_only_that_table(beach, ann, monkeypatch):
    await ann.slash("table")
    await ann.choose("Pace", "Live, 3")
    with monkeypatch.context() as patch, beach.expecting_errors() as errors:
        patch.setattr(Pebbles, "_pass", lambda self, state: 1 / 0)
        await beach.wait(30 * MINUTE)
        assert len(errors) == 1
    assert "paused" in beach.board().text
    await ann.slash("table")
    await ann.press("Resume")
    await beach.answer(END)


async def test_a_computer_that_crashes_gives_default_answers(beach, monkeypatch):
    monkeypatch.setattr(Pebbles, "computers", lambda self: {"easy": lambda match, seed: 1 / 0})
    ann = beach.person("Ann")
    await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Easy")
    await ann.press("Start")
    with beach.expecting_errors() as errors:
        await beach.answer(END)
    assert (len(errors), await beach.asked()) == (1, ann)


async def test_a_picture_that_cannot_be_drawn_gives_way_to_words(beach, ann, monkeypatch):
    monkeypatch.setattr("tests.bot.pebbles._picture", lambda alt: 1 / 0)
    with beach.expecting_errors():
        await beach.answer(FIRST)
    assert "Pebble 0/1/ is" in ann.last.text
    assert "**Scores**" in beach.board().text


async def test_a_damaged_save_goes_back_to_the_last_good_one(beach, ann):
    await beach.answer(FIRST)
    await beach.answer(SECOND)
    await damage(beach, "UPDATE tables SET position = substr(position, 1, 50)")
    with beach.expecting_errors() as errors:
        assert "moved on" in (await ann.press("End turn")).text
    assert (len(errors), await score(beach)) == (1, 1)
    assert "gone back one move" in beach.board().text


@pytest.mark.parametrize("ruin", ["position = 'x', previous_position = 'x'", "record = 'x'"])
async def test_a_ruined_table_frees_its_channel_and_stops_no_other(beach, ann, ruin):
    cyd, dee = beach.people("Cyd", "Dee")
    other = cyd.channel = dee.channel = beach.guild.create_text_channel("other")
    await beach.start(cyd, dee)
    await damage(beach, f"UPDATE tables SET {ruin} WHERE id = 1")
    with beach.expecting_errors() as errors:
        assert "is open" in (await ann.slash("play")).text
    assert "Replay it with" in errors[0]
    await beach.answer(END, other)


async def test_a_save_from_a_newer_version_is_refused_untouched(beach, ann):
    await beach.answer(FIRST)
    await damage(beach, "UPDATE tables SET position = json_set(position, '$.version', 99)")
    before = await beach.tables.store.tables.read(1)
    assert "Upgrade" in (await ann.slash("hand")).text
    assert await beach.tables.store.tables.read(1) == before


async def test_memory_holds_a_bounded_number_of_tables(beach, monkeypatch):
    monkeypatch.setattr("bot.tables.manager.MOST_IN_MEMORY", 2)
    await beach.restart()
    ann, bob = beach.people("Ann", "Bob")
    channels = [beach.guild.create_text_channel(f"table-{number}") for number in range(4)]
    for ann.channel in channels:
        bob.channel = ann.channel
        await beach.start(ann, bob)
    for ann.channel in channels:
        await ann.slash("hand")
        await ann.press("End turn")
        assert len(beach.tables.in_memory) == 2
        assert "▶️ **Bob**" in beach.board(ann.channel).text
