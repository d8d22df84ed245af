"""`/stats` and the result's line about ratings, as members see them."""

import sqlite3
from contextlib import closing

from bot.store.backup import back_up
from bot.tables.clocks.pace import DAY
from tests.bot.commands.test_erasing import erase, stored


async def beat(server, winner, loser):
    await server.start(winner, loser, Target="2")
    await server.answer(("Pebble 0/0/",))
    await server.answer(("Pebble 0/1/",))


def rating_lines(server):
    return [line for each in server.messages() for line in each.text.splitlines() if "Ratings:" in line]


async def test_two_games_make_ratings_leaders_and_a_rivalry(beach):
    ann, bob = beach.people("Ann", "*Bob*")
    await beat(beach, ann, bob)
    await beach.restart()
    await beat(beach, ann, bob)
    assert rating_lines(beach) == [
        "-# Ratings: Ann +32 · \\*Bob\\* \N{MINUS SIGN}32",
        "-# Ratings: Ann +29 · \\*Bob\\* \N{MINUS SIGN}29",
    ]
    own = (await ann.slash("stats")).text
    assert "**Pebbles** · rating 1061\n2 wins in 2 games" in own
    assert f"**Leading this month**\nPebbles: <@{ann.id}>" in own
    leaders = (await ann.choose("Leaders", "Pebbles")).text
    assert f"**This month**\n1. <@{ann.id}> · 2 wins\n**Ratings**" in leaders
    assert f"2. <@{bob.id}> · 939" in leaders
    recent = (await ann.press("Recent")).text
    assert recent.index("**Won** · Pebbles · +29") < recent.index("**Won** · Pebbles · +32")
    assert f"against <@{bob.id}>" in recent
    assert f"<@{bob.id}> · Pebbles\n-# Won 2, lost 0 in 2 games" in (await ann.press("Rivals")).text
    theirs = (await bob.slash("stats", member=ann.member)).text
    assert f"**You against <@{ann.id}>**\nPebbles\n-# Won 0, lost 2 in 2 games" in theirs

    await beach.restart(downtime=32 * DAY)
    assert "this month" not in (later := (await ann.slash("stats")).text)
    assert "1061" in later


async def test_erasing_leaves_no_trace_and_the_rivals_record_whole(beach):
    ann, bob = beach.people("Ann", "Zephyrine")
    await beat(beach, ann, bob)
    back_up(beach.data_dir, backup := beach.data_dir / "backup.db")
    await beach.restart()
    await erase(bob)
    assert rating_lines(beach) == ["-# Ratings: Ann +32"]
    traces = (str(bob.id).encode(), bob.id.to_bytes(8), b"Zephyrine")
    assert [trace for trace in traces if trace in stored(beach)] == []
    with closing(sqlite3.connect(backup)) as db:
        for table in ("results", "ratings", "finishes"):
            assert db.execute(f"SELECT user_id FROM {table}").fetchall() == [(ann.id,)]
    assert "rating 1032\n1 win in 1 game" in (await ann.slash("stats")).text
    assert "**Won** · Pebbles · +32" in (await ann.press("Recent")).text
    assert "No rivals yet" in (await ann.press("Rivals")).text


async def test_another_servers_figures_are_neither_shown_nor_used(beach):
    ann, bob = beach.people("Ann", "Bob")
    await beat(beach, ann, bob)
    for table in ("results", "ratings", "finishes"):
        await beach.tables.store.database.write(f"UPDATE {table} SET guild_id = 5")
    assert (await ann.slash("stats", member=bob.member)).text.endswith("No finished games yet.")
    assert "No recent games" in (await ann.press("Recent")).text
    assert "No rivals yet" in (await ann.press("Rivals")).text
    assert "Nobody leads" in (await ann.choose("Leaders", "Pebbles")).text
    await beat(beach, bob, ann)
    assert "Bob +32" in rating_lines(beach)[-1]


async def test_solitaire_keeps_a_score_and_no_rating(server):
    ann = server.person("Ann")
    await server.start(ann, Variants="Solitaire")
    async with server.tables.change(1) as table:
        table.match.state.players[0].bonus = 7
        while prompt := table.match.prompt:
            table.answer(0, prompt.default())
        score = table.match.outcome.scores[0]
    assert f"**\n-# Solitaire: 1 game · best: {score} points" in (await ann.slash("stats")).text
    assert f"Solitaire**\n1. <@{ann.id}> · {score} points" in (await ann.choose("Leaders", "Secret")).text
    assert not rating_lines(server)
