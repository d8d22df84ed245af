"""Each game, in mid-action and finished, as each release stored it. `record_games.py` made the data."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.games.kit.fanfic import Writer
from bot.tables.stories import manuscript
from engine.core.match import Match
from engine.core.save import Save
from tests.release.upgrade import STORED, Upgraded

GAMES = ("shipfic", "duel", "adventure")
OUR_ENGLISH = re.compile("wins (with|by)|team loses|closed the table|former player|Easy computer|Your rival")


@pytest.fixture(params=["a234d60", "7bc91b5"])
def seen(request, tmp_path):
    shutil.unpack_archive(STORED / f"{request.param}.tar.xz", tmp_path / "release")
    return json.loads((tmp_path / "release" / "seen.json").read_text("utf-8"))


async def table_in(upgraded, channel):
    upgraded.enter(channel)
    return await upgraded.server.table()


async def check_tables(upgraded, seen):
    for channel, then in seen["tables"].items():
        table = await table_in(upgraded, channel)
        prompt, outcome = table.match.prompt, table.match.outcome
        assert not table.match.restarted
        assert (prompt and [prompt.seat, prompt.key]) == (then["asked"] and then["asked"][:2])
        assert (outcome and outcome.text) == then["outcome"]
        assert not (outcome and outcome.event.quote)
        assert all(table.sentence(event) for event in table.events)
    record = (await table_in(upgraded, "closed")).record
    assert str(record.why_closed) == "The host closed the table."
    assert [seat.name for seat in record.seats] == [
        "A former player",
        "🤖 Easy computer",
        "🤖 Easy computer 2",
    ]


async def test_everything_opens_whole_is_written_back_and_plays_on(server, seen, tmp_path):
    data = tmp_path / "release" / "data"
    upgraded = await Upgraded(server, seen).start(data)
    await check_tables(upgraded, seen)
    [dee] = upgraded.enter("chat", "Dee")
    assert "Heartless Dictator Rarity" in (await dee.slash("tutorial")).text
    assert "Baker 2" in (await dee.slash("inspect", card="baker 2")).words

    with closing(sqlite3.connect(data / "ponytable.db")) as db:
        rows = db.execute(
            "SELECT id, record, cards, position FROM tables JOIN card_sets ON digest = card_set"
        )
        rows = rows.fetchall()
    assert len(rows) == len(seen["tables"]) + 1
    for table_id, record, cards, position in rows:
        assert not OUR_ENGLISH.search(record + position)
        kit = server.tables.kit(json.loads(record)["game"])
        match = Match.load(kit.game, Save(cards, position))
        assert (match.migrated, match.restarted) == (False, False)
        frames = await server.tables.store.tables.frames(table_id)
        assert frames or json.loads(record)["kind"] == "tutorial"
        for frame in frames:
            assert kit.replay.fits(match.view(None), kit.replay.schema.validate_json(frame))

    for game in GAMES:
        table = await table_in(upgraded, game)
        revision = table.match.revision
        await server.answer()
        match = (await server.match()).copy()
        assert match.revision > revision
        while match.prompt:
            match.answer(match.prompt.seat, match.game.computers()["easy"](match, 0))
        assert match.outcome.text


async def test_results_are_still_in_stats(server, seen, tmp_path):
    upgraded = await Upgraded(server, seen).start(tmp_path / "release" / "data")
    ann, bob = upgraded.enter("chat", "Ann", "Bob")
    assert (await ann.slash("stats")).text.splitlines()[1:] == [
        "**Secret Shipfic Folder**",
        "-# Before ratings: 1 win in 1 game · best: 4 points",
        "**The Duel**",
        "-# Before ratings: 1 win in 1 game",
        "**Adventures in Equestria**",
        "0 wins in 1 game",
    ]
    assert "Before ratings: 0 wins in 1 game · best: 1 point" in (await bob.slash("stats")).text
    assert f"1. <@{ann.id}> · 1 win" in (await bob.choose("Leaders", "The Duel")).text


async def test_the_log_still_makes_a_fanfic(server, seen, tmp_path):
    table = await table_in(await Upgraded(server, seen).start(tmp_path / "release" / "data"), "shipfic-over")
    written = Writer(table.kit, table.view(None), await manuscript(server.tables, table)).write(2**16)
    assert "Ann wins with 4 points!" in (page := written.html.decode())
    assert "Pretty Pretty Princess" in page


async def test_a_backup_restores(server, seen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "restored"))
    result = CliRunner().invoke(app, ["restore", "release/backup.db"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    await check_tables(await Upgraded(server, seen).start(tmp_path / "restored"), seen)
