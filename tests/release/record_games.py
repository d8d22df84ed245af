"""Writes `stored/COMMIT.tar.xz`: each game in mid-action and finished, as a release's own code stores them.

    mkdir ../release && git archive COMMIT | tar -x -C ../release
    PYTHONPATH=../release python tests/release/record_games.py COMMIT

It holds the data folder, a backup of it, and `seen.json`: the ids, and what each table's players could read.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

import bot
from tests.bot.driver import serve

sys.path.append(str(Path(__file__).parent))
record = import_module("record")  # The one beside this file, since `tests` is the release's.
MOVES_LEFT = {"shipfic": 12, "duel": 40, "adventure": 25}


async def play(server):
    recording, tables = record.Recording(server), {}
    ann, bob, cyd, mod = recording.ann, recording.bob, recording.cyd, recording.mod

    async def note():
        match = await server.match()
        tables[server.channel.name] = {
            "asked": match.prompt and [match.prompt.seat, match.prompt.key, match.prompt.step.text],
            "outcome": match.outcome and match.outcome.text,
            "message": server.board().text,
        }

    def mid_action(match):
        answered = json.loads(match.save().position)["digest"]
        return answered and match.turn > 1 and record.moves_left(match) <= MOVES_LEFT[match.game.id]

    for game in MOVES_LEFT:
        options = {"Target score": "3 points"} if game == "shipfic" else {}
        for name, reached in ((f"{game}-over", lambda match: match.outcome), (game, mid_action)):
            recording.enter(name)
            await server.start(ann, bob, game=game, **options)
            await recording.play_until(reached)
            await note()

    recording.enter("chat")
    await mod.slash("packs", upload=("Bakery.pon", record.pack("Baker")))
    await mod.press("Add pack")
    await recording.tutorial()

    recording.enter("closed")
    await cyd.slash("play")
    for _ in range(2):
        await cyd.press("Add computer")
    await cyd.press("Start")
    await cyd.slash("table")
    await cyd.press("End game")
    await cyd.press("Yes, end it")
    await note()
    await cyd.slash("settings")
    await cyd.press("Erase my data")
    await cyd.press(next(label for label in cyd.last.buttons if "erase" in label.lower()))
    return {
        "guild": server.guild.id,
        "people": {person.name: person.id for person in server.everyone.values()},
        "channels": {name: channel.id for name, channel in recording.channels.items()},
        "messages": {},
        "tables": tables,
    }


async def serve_and_play(data):
    with pytest.MonkeyPatch.context() as monkeypatch:
        async with serve(data, monkeypatch) as server:
            await server.wait(60)  # Ids hold the time, so these stay apart from a new simulation's own.
            server.guild = server.env.create_guild("Canterlot")
            return await play(server)


def main(commit):
    if Path(bot.__file__).is_relative_to(Path(__file__).resolve().parents[2]):
        sys.exit("Point PYTHONPATH at the release's code.")
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        seen = asyncio.run(serve_and_play(data))
        Path(folder, "seen.json").write_text(json.dumps(seen, ensure_ascii=False, indent=1), "utf-8")
        record.ponytable(data, "backup", Path(folder, "backup.db"))
        with closing(sqlite3.connect(data / "ponytable.db")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        shutil.make_archive(str(record.STORED / commit), "xztar", folder, owner="root", group="root")


if __name__ == "__main__":
    main(sys.argv[1])
