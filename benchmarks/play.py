"""One play, from the first selection to the edited table, against the least that it could cost.

`play` is three selections and the table's edit, as a grid reaches 30 Ponies, over 60 games. The floor encodes
every picture that the play sent as JPEG (q85, 4:4:4), and commits one save.
"""

import sqlite3
from contextlib import closing

from benchmarks.positions import game_of, ordinary_play
from benchmarks.rig import Rig, running_bot
from benchmarks.timing import cpu_ms, encoding_ms
from tests.bot.clicks import Route
from tests.process.stand_in import until
from tests.process.tables import Players

WARM_UP = 8
QUICK_PLAYS, PLAYS = 12, 60


async def one_play(*, quick: bool, printed: bool = False) -> dict[str, float]:
    count = QUICK_PLAYS if quick else PLAYS
    ours = {"drafting": 0.0, "committing": 0.0}
    floor, pictures = dict(ours), 0
    async with running_bot(printed=printed) as rig:
        with closing(sqlite3.connect(rig.host.folder / "floor.db")) as database:
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "CREATE TABLE saves (position); INSERT INTO saves VALUES ('')"
            )
            for seed in range(WARM_UP + count):
                match = game_of(29, seed, printed=printed)
                [players] = await rig.open_tables([match])
                route = Route(match.prompt, ordinary_play(match))
                for part, clicks in (("drafting", 2), ("committing", 1)):
                    taken, sent = await _select(rig, players, route, clicks, commits=part == "committing")
                    if seed >= WARM_UP:
                        ours[part] += taken
                        floor[part] += sum(map(encoding_ms, sent))
                        pictures += len(sent)
                if seed >= WARM_UP:
                    floor["committing"] += cpu_ms(_commit, database, match.save().position)[0]
    return {
        "click_over_floor": sum(ours.values()) / sum(floor.values()),
        "play_ms": sum(ours.values()) / count,
        "play_floor_ms": sum(floor.values()) / count,
        "play_pictures": pictures / count,
        "last_click_over_floor": ours["committing"] / floor["committing"],
        "last_click_ms": ours["committing"] / count,
        "last_click_floor_ms": floor["committing"] / count,
    }


async def _select(
    rig: Rig, players: Players, route: Route, clicks: int, *, commits: bool
) -> tuple[float, list[bytes]]:
    """The bot's CPU time for these selections, and the pictures that it sent."""
    discord, began = rig.discord, await rig.cpu_ms()
    discord.pictures, edits = [], discord.requests["channel"]
    for _ in range(clicks):
        control, values = route.click(players.panel.controls)
        await players.see(await players.send((control, values or [])))
    await until(lambda: discord.requests["channel"] >= edits + commits)
    return await rig.cpu_ms() - began, discord.pictures


def _commit(database: sqlite3.Connection, position: str) -> None:
    with database:
        database.execute("UPDATE saves SET position = ?", (position,))
