"""How tall the panel and the public table are, in pixels, on a phone 390 wide.

The games in `turns.json.xz` are played through the real bot from their first turn, so each panel has its
rivals' news. Every panel that a player taps counts, those part-way through a choice included, and so does the
table as each turn begins. A quick run takes a few turns, spread evenly. The whole message is measured, in
simcord's imitation of Discord, in Chromium. Discord's own apps have not been measured.

To see them: python -m benchmarks.phone GAME FOLDER [--language CODE]
"""

import asyncio
import json
import tempfile
from itertools import accumulate, groupby
from math import ceil
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import pytest
import typer

from benchmarks.chromium import PHONE_WIDTH
from benchmarks.phone_screen import Shot, open_screen, take
from benchmarks.turns import GAMES, Turn, key_for, play_turn, recorded_games
from engine.core.language import languages, reading
from engine.core.match import Match
from engine.core.save import Save
from tests.bot.driver import serve
from tests.bot.elsewhere import altering

TARGETS = {"panel_px_median": 760, "panel_px_p95": 900, "table_px_median": 600}
QUICK_TURNS = 6
_NAMES = ("Marigold", "Sam", "Thistledown", "Robin")
_SAVED = {"panel": (3, 6), "table": (1, 2)}
"""How many of the tallest, and how many others."""


class Seen:
    """Each message by where it was: "turn012" or "turn012-tap03", counting through all the recorded turns."""

    def __init__(self) -> None:
        self.panels: dict[str, Shot] = {}
        self.tables: dict[str, Shot] = {}

    async def watch(self, server: Any, people: list[Any], number: int, turn: Turn) -> None:
        self.tables[f"turn{number:03}"] = take(people[0], server.board())
        before = len(self.panels)

        async def click(person: Any, message: Any, *how: Any) -> Any:
            if message.private:
                self.panels[f"turn{number:03}-tap{len(self.panels) - before:02}"] = take(person, message)
            return await person.use(message, *how)

        await play_turn(await server.match(), turn, people, click)


async def play(game: str, turns: int | None = None, language: str = "en") -> Seen:
    """Watch this many turns, or all. Those between them are answered without a panel."""
    (rules, seats, *_), recorded, seen = GAMES[game], recorded_games()[game], Seen()
    total = len(recorded["turns"])
    watched = {int((at + 0.5) * total / turns) for at in range(turns)} if turns else set(range(total))
    games_begun = [*accumulate(json.loads(turn["position"])["revision"] == 0 for turn in recorded["turns"])]
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with serve(Path(folder), patch) as server:
            for begun, group in groupby(range(total), games_begun.__getitem__):
                numbers = list(group)
                if watched.isdisjoint(numbers):
                    continue
                server.channel = server.guild.create_text_channel(f"table-{begun}")
                people = server.people(*_NAMES[:seats])
                await server.start(*people, game=game)
                table_id = (await server.table()).record.id
                async with server.tables.change(table_id) as table:
                    table.record.language = language
                    save = Save(recorded["cards"], recorded["turns"][numbers[0]]["position"])
                    table.begin(Match.load(rules, save))
                with (
                    reading(languages()[language]),
                    altering(server, lambda payload: payload.update(locale=language)),
                ):
                    reached = numbers[0]
                    for number in sorted(watched.intersection(numbers)):
                        await _skip(server, table_id, recorded["turns"][reached:number])
                        if number > reached or number == numbers[0]:
                            await people[0].slash("board")  # No click made those moves, so none showed them.
                        await seen.watch(server, people, number, recorded["turns"][number])
                        reached = number + 1
    return seen


async def _skip(server: Any, table_id: int, turns: list[Turn]) -> None:
    async with server.tables.change(table_id) as table:
        for turn in turns:
            for answer in turn["answers"]:
                table.answer(table.match.prompt.seat, answer)
    await server.env.settle()


def _figures(panels: dict[str, int], tables: dict[str, int]) -> dict[str, float]:
    return {
        "panel_px_median": median(panels.values()),
        "panel_px_p95": sorted(panels.values())[ceil(0.95 * len(panels)) - 1],
        "table_px_median": median(tables.values()),
    }


async def measure(quick: bool) -> dict[str, float]:
    figures = {}
    async with open_screen(PHONE_WIDTH) as screen:
        for game in GAMES:
            seen = await play(game, QUICK_TURNS if quick else None)
            found = _figures(await screen.heights(seen.panels), await screen.heights(seen.tables))
            figures |= {key_for(game, key): value for key, value in found.items()}
    return figures


async def photograph(
    game: str, folder: Path, language: str, turns: int | None, width: int
) -> dict[str, float]:
    """Saves the tallest, and others from all through the games. The folder's earlier ones go."""
    async with open_screen(width) as screen:
        seen, heights = await play(game, turns, language), {}
        for kind, shots in (("panel", seen.panels), ("table", seen.tables)):
            heights[kind] = found = await screen.heights(shots)
            tallest = sorted(found, key=found.__getitem__)[-_SAVED[kind][0] :]
            others = list(found)[:: ceil(len(found) / _SAVED[kind][1])]
            pngs = {
                f"{found[name]:04}px-{name}": await screen.png(shots[name]) for name in {*tallest, *others}
            }
            _replace(folder, f"{game}-{language}-{kind}", pngs)
    return _figures(heights["panel"], heights["table"])


def _replace(folder: Path, prefix: str, pngs: dict[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{prefix}-*px-turn*.png"):
        old.unlink()
    for name, png in pngs.items():
        (folder / f"{prefix}-{name}.png").write_bytes(png)


def main(
    game: Annotated[str, typer.Argument(help=", ".join(GAMES))],
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where the screenshots go.")],
    language: Annotated[str, typer.Option(metavar="CODE")] = "en",
    turns: Annotated[int, typer.Option(min=0, help="How many to watch. 0 is all.")] = QUICK_TURNS,
    width: Annotated[int, typer.Option(min=240, help="A desktop's is about 1000.")] = PHONE_WIDTH,
) -> None:
    """Measure one game's messages, and save screenshots named by their heights."""
    for asked, known in ((game, GAMES), (language, languages())):
        if asked not in known:
            raise typer.BadParameter(f"{asked!r} is not one of: {', '.join(known)}.")
    for key, value in asyncio.run(photograph(game, folder, language, turns, width)).items():
        typer.echo(f"{key_for(game, key):28}{value:>8g}   target {TARGETS[key]}")


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
