"""The daily puzzle, as its solvers meet it."""

import re
from datetime import timedelta

import pytest

from bot.tables import puzzles
from bot.tables.clocks.pace import DAY, HOUR
from engine.shipfic.puzzles.puzzle import Puzzle
from tests.bot.clicks import Route
from tests.bot.driver import BUTTON, flatten
from tests.bot.elsewhere import altering, group_dm, server_without_the_bot


async def table_of(person, panel):
    does = next(part["custom_id"] for part in panel.parts(BUTTON) if part["label"] == "More")
    async with person.server.tables.look(int(does.split(":")[1])) as table:
        return table


async def puzzle_in(person, panel):
    return Puzzle.model_validate_json((await table_of(person, panel)).record.attempt.puzzle)


async def play(person, panel, answers):
    for answer in answers:
        match = (await table_of(person, panel)).match
        route, revision = Route(match.prompt, answer), match.revision
        while (await table_of(person, panel)).match.revision == revision:
            await person.use(panel, *route.click(flatten(panel.stored.components)))
            assert "⚠️" not in panel.text
            assert not re.search("[🏆★▽]", "".join(panel.buttons + panel.options)), "a preview"


async def solve(person):
    panel = await person.slash("puzzle")
    await play(person, panel, (await puzzle_in(person, panel)).solution)
    return panel


@pytest.fixture
async def monday(server):
    """An hour before midnight."""
    now = server.tables.clock.wall_time()
    await server.restart(downtime=(7 - puzzles.today(server.tables).weekday()) * DAY - now % DAY + 23 * HOUR)
    return server


async def test_a_week_with_a_restart_and_a_change_of_day_in_mid_puzzle(monday):
    ann, seen = monday.person("Ann"), []
    for streak, day in enumerate(["Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur", "Sun"], 1):
        panel = await ann.slash("puzzle")
        seen.append(puzzle := await puzzle_in(ann, panel))
        assert panel.private
        assert f"{day}day's puzzle" in panel.text
        assert f"Score {puzzle.aim} points this turn" in panel.text
        await play(ann, panel, puzzle.solution[:1])
        if day == "Tues":
            await monday.restart()
            panel = await ann.slash("puzzle")
        if day == "Thurs":
            await monday.wait(2 * HOUR)
            assert "Friday's puzzle" in (await ann.slash("puzzle")).text
        await play(ann, panel, puzzle.solution[1:])
        assert f"{day}day's puzzle" in panel.text
        assert "Solved in 1 try, with no hint" in panel.text
        assert f"Streak: {streak} day" in panel.text
        if day != "Thurs":
            assert f"Streak: {streak} day" in (await ann.slash("puzzle")).text
        await monday.restart(downtime=DAY - 2 * HOUR * (day == "Thurs"))
    assert len({each.solution for each in seen}) == 7
    assert len(await monday.tables.store.tables.of_member(ann.id, "puzzle")) == 2
    assert not monday.messages()
    await monday.restart(downtime=DAY)
    assert "Streak: 1 day" in (await solve(ann)).text


async def test_everybody_has_the_same_one_and_only_their_own_table(monday):
    ann, bob = monday.people("Ann", "Bob")
    hers, his = await ann.slash("puzzle"), await bob.slash("puzzle")
    assert (hers.text, hers.pictures, hers.buttons) == (his.text, his.pictures, his.buttons)
    table = await table_of(ann, hers)
    for verb in ("first-play", "give-up", "solution", "share"):
        assert "not playing" in (await bob.forge(f"{verb}:{table.id}")).text
    assert "Solve the puzzle first" in (await ann.forge(f"share:{table.id}")).text
    assert not monday.messages()


async def test_trying_again_starts_afresh_and_old_controls_stay_stale(monday):
    ann = monday.person("Ann")
    panel = await ann.slash("puzzle")
    puzzle, opening = await puzzle_in(ann, panel), (panel.text, panel.pictures, panel.buttons)
    stale = next(part["custom_id"] for part in panel.parts(BUTTON) if part["custom_id"].startswith("move:"))
    await play(ann, panel, puzzle.plays()[0].answers)
    assert "End turn" not in panel.buttons
    await ann.press("Try again")
    await monday.restart()
    panel = await ann.slash("puzzle")
    assert (panel.text, panel.pictures, panel.buttons) == opening
    assert "moved on" in (await ann.forge(stale)).text
    assert "The first play: " in (await ann.press("Hint")).text
    await play(ann, panel, puzzle.solution)
    assert "Solved in 2 tries, with the hint" in panel.text


async def test_giving_up_asks_first_shows_the_solution_and_does_not_count(monday):
    ann = monday.person("Ann")
    panel = await ann.slash("puzzle")
    puzzle = await puzzle_in(ann, panel)
    assert "Give up" in (await ann.press("More")).buttons
    await ann.press("Hint", on=panel)
    await ann.press("Give up")
    assert "The first play" in (await ann.press("Keep trying")).text
    await play(ann, panel, puzzle.plays()[0].answers)
    await ann.press("Give up")
    await ann.press("Show the solution")
    assert sum(line.startswith(">") for line in panel.text.splitlines()) == len(puzzle.solution)
    await monday.restart()
    panel = await ann.slash("puzzle")
    assert "→ wins" in (await ann.press("Solution")).text
    await play(ann, panel, puzzle.solution)
    assert "That is how it is done" in panel.text
    assert "Share" not in panel.buttons
    await monday.restart(downtime=DAY)
    assert "Streak: 1 day" in (await solve(ann)).text


async def test_a_shared_result_spoils_nothing_and_is_erased_with_the_streak(monday):
    ann, bob = monday.people("Ann", "Bob")
    panel = await solve(ann)
    table = await table_of(ann, panel)
    await ann.press("Share")
    assert "You have solved" in (await ann.forge(f"solution:{table.id}")).text
    (post,) = monday.messages()
    assert f"<@{ann.id}>" in post.text
    assert "Streak: 1 day" in post.text
    assert not (post.pictures)
    assert not (post.pinged)
    assert not [card.title for card in table.match.state.cards.values() if card.title in post.words]
    assert "Score" in (await bob.press("Play today's", on=post)).text
    assert bob.last.private
    await ann.slash("settings")
    await ann.press("Erase my data")
    await ann.press("Yes, erase it all")
    store = monday.tables.store
    assert not monday.messages()
    assert not await store.tables.naming(ann.id)
    assert not await store.streaks.through(ann.id, puzzles.today(monday.tables))


@pytest.mark.parametrize("chat", [group_dm, server_without_the_bot])
async def test_it_is_private_in_a_chat_until_it_is_shared(monday, chat):
    ann = monday.person("Ann")
    with altering(monday, chat):
        assert (await solve(ann)).private
        assert not monday.messages()
        await ann.press("Share")
    assert "Solved in 1 try" in monday.messages()[0].text


async def test_one_begun_in_a_server_is_finished_in_the_bots_dm_in_words(monday):
    ann = monday.person("Ann")
    panel = await ann.slash("puzzle")
    puzzle = await puzzle_in(ann, panel)
    await play(ann, panel, puzzle.solution[:1])
    members = monday.tables.store.members
    await members.set_settings(
        ann.id, (await members.settings(ann.id)).model_copy(update={"pictures": False})
    )
    ann.channel = ann.dm
    panel = await ann.slash("puzzle")
    assert f"Score {puzzle.aim} points this turn" in panel.text
    assert not panel.pictures
    await play(ann, panel, puzzle.solution[1:])
    assert "Streak: 1 day" in (await ann.press("Share")).text


async def test_days_solved_out_of_order_make_one_streak(server):
    streaks, day = server.tables.store.streaks, puzzles.today(server.tables)
    for ago in (0, 2, 4, 1, 1):
        await streaks.add(7, day - timedelta(ago))
    assert [await streaks.through(7, day - timedelta(ago)) for ago in range(5)] == [3, 3, 3, 0, 1]
