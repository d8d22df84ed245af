"""What a turn costs a player: taps, waits for Discord, and megabytes of pictures.

`turns.json.xz` holds whole games that `hard` played, a turn at a time: the save as it began, and its answers.
Each is played through the real panels in simcord, starting at `My hand`. A button is one tap, and a dropdown
is one plus its picks. A wait is a request made with the interaction's token, from the click until the new
panel. Megabytes are every file uploaded during the turn, the public table's included, but no replay.

If a corrected rule makes a turn illegal, `python -m benchmarks.turns` records the games anew.
"""

import json
import lzma
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import discord
import pytest

from engine.adventure.game import ADVENTURE
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.save import Save
from engine.core.text import Text
from engine.duel.game import DUEL
from engine.shipfic.game import SHIPFIC
from tests.bot.clicks import Route
from tests.bot.driver import BUTTON, flatten, serve

RECORDED = Path(__file__).with_name("turns.json.xz")
GAMES = {
    "shipfic": (SHIPFIC, 4, {"packs": ["core", "extra-credit", "ponyville-university"]}, 120),
    "duel": (DUEL, 2, {}, 40),
    "adventure": (ADVENTURE, 3, {}, 40),
}
"""With the seats, the choices, and the least number of turns. Games are recorded whole."""
QUICK_TURNS = 10
Turn = dict[str, Any]


def recorded_games() -> dict[str, Any]:
    """By game, its `cards` and its `turns`."""
    return json.loads(lzma.decompress(RECORDED.read_bytes()))


def key_for(game: str, key: str) -> str:
    return key if game == "shipfic" else f"{game}_{key}"


async def play_turn(
    match: Match[Any, Any], turn: Turn, people: list[Any], click: Callable[..., Awaitable[Any]]
) -> None:
    """Through each player's panel, from `My hand` on. `click` takes a person, and what `Person.use` does."""
    answers, panels = list(turn["answers"]), {}
    while answers:
        person, revision = people[match.prompt.seat], match.revision
        # A panel that was left waiting for somebody else may have no controls yet.
        if person not in panels or str(Text("My hand")) in panels[person].buttons:
            my_hand = person.find(BUTTON, lambda part: part.get("label") == str(Text("My hand")))
            panels[person] = await click(person, *my_hand)
        following = match.after(answers[0]).prompt
        usual = following and following.step.usual and answers[1:2] == [[*following.default()]]
        route = Route(match.prompt, answers[0], then_usual=usual)
        while match.revision == revision:
            await click(person, panels[person], *route.click(flatten(panels[person].stored.components)))
        del answers[: match.revision - revision]


class Meter:
    """Plays turns through the real bot, each at a table of its own."""

    def __init__(self, server: Any, costs: Counter[str]) -> None:
        self._server, self._costs, self._tables = server, costs, 0

    async def cost(self, game: str, cards: str, turn: Turn) -> dict[str, int]:
        server, (rules, seats, *_) = self._server, GAMES[game]
        self._tables += 1
        server.channel = server.guild.create_text_channel(f"table-{self._tables}")
        people = server.people(*(f"Player {self._tables}-{seat}" for seat in range(seats)))
        await server.start(*people, game=game)
        async with server.env.bot.tables.change(self._tables) as table:
            table.begin(match := Match.load(rules, Save(cards, turn["position"])))
        await people[0].slash("board")
        self._costs.clear()
        await play_turn(match, turn, people, self._click)
        return dict(self._costs)

    async def _click(self, person: Any, message: Any, control: Any, values: list[str] | None = None) -> Any:
        requests = self._server.env.http_requests
        before = len(requests)
        reply = await person.use(message, control, values)
        paths = [request.path for request in requests[before:]]
        token = next(path for path in paths if path.endswith("/callback")).split("/")[-2]
        waits = sum(token in path.split("/") for path in paths)
        self._costs.update(taps=1 + len(values or ()), waits=waits)
        return reply


@asynccontextmanager
async def metered() -> AsyncIterator[Meter]:
    costs, make_file = Counter[str](), discord.File.__init__

    def counting(file: discord.File, data: Any, *args: Any, **kwargs: Any) -> None:
        costs["bytes"] += len(data.getvalue()) * (not args[0].endswith(".gif"))  # A replay is not a turn's.
        make_file(file, data, *args, **kwargs)

    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(discord.File, "__init__", counting)
        async with serve(Path(folder), patch) as server:
            yield Meter(server, costs)


async def measure(quick: bool) -> dict[str, float]:
    figures = {}
    for game, stored in recorded_games().items():
        turns, costs = stored["turns"][: QUICK_TURNS if quick else None], Counter[str]()
        async with metered() as meter:
            for turn in turns:
                costs.update(await meter.cost(game, stored["cards"], turn))
        figures |= {
            key_for(game, "taps_per_turn"): costs["taps"] / len(turns),
            key_for(game, "waits_per_turn"): costs["waits"] / len(turns),
            key_for(game, "mb_per_turn"): costs["bytes"] / 1e6 / len(turns),
        }
    return figures


def _played_by_hard(game: str) -> dict[str, object]:
    rules, seats, choices, least = GAMES[game]
    turns: list[Turn] = []
    seed = 2000
    while len(turns) < least:
        match, hard = Match.start(rules, Setup(seats, seed := seed + 1, choices)), rules.computers()["hard"]
        while match.prompt:
            began, answers = match.turn, []
            turns.append({"position": match.save().position, "answers": answers})
            while match.prompt and match.turn == began:
                answers.append(list(hard(match, match.revision)))
                match.answer(match.prompt.seat, answers[-1])
    return {"cards": match.save().cards, "turns": turns}


if __name__ == "__main__":
    RECORDED.write_bytes(lzma.compress(json.dumps({game: _played_by_hard(game) for game in GAMES}).encode()))
