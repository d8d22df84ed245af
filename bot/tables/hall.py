"""Every table, behind a lock of its own. The database is the truth, and memory only a cache of it."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from pydantic import ValidationError

from bot.games.kit import Kit
from bot.store import Store
from bot.store.records import Table
from bot.store.tables import Change, Result, Row
from bot.tables import pace
from bot.tables.catalogue import Catalogue
from bot.tables.clock import Clock
from bot.tables.limits import Limits
from bot.tables.live import Live
from bot.tables.reports import Report, file_report
from bot.tables.workers import Workers
from engine.core.errors import BadSave, NewerSave, Refusal
from engine.core.events import name_players
from engine.core.match import Match
from engine.core.save import Save

log = logging.getLogger(__name__)
MOST_IN_MEMORY = 1500
IDLE_IN_MEMORY = 30 * pace.MINUTE
RECENT_EVENTS = 100
_DRAIN_SECONDS = 8


class NoTable(Refusal):
    def __init__(self) -> None:
        super().__init__("That table is gone. Open a new one with /play.")


class Fault(Refusal):
    """A bug in a game, already reported. The table is as it was."""


class Hall:
    def __init__(self, data_dir: Path, kits: Mapping[str, Kit[Any]]) -> None:
        self.data_dir, self.kits = data_dir, kits
        self.store = Store(data_dir)
        self.clock = Clock()
        self.workers = Workers()
        self.limits = Limits()
        self.catalogue = Catalogue(self.store, self.workers)
        self.watchers: list[Callable[[Live], None]] = []
        """Told of each change that others can see, once it is saved."""
        self.on_due: Callable[[float], None] = lambda time: None
        """Told, at each save, when that table next needs attention."""
        self.in_memory: OrderedDict[int, Live] = OrderedDict()
        self.tasks: set[asyncio.Task[Any]] = set()
        self.closing = False
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self) -> None:
        await self.store.database.open()
        if (time := await self.store.tables.last_time()) is not None:
            self.clock.move_to(time)

    async def close(self) -> None:
        """Let what is in flight finish first."""
        self.closing = True
        await self.workers.stop_computers()
        try:
            async with asyncio.timeout(_DRAIN_SECONDS):
                while pending := {task for task in self.tasks if not task.done()}:
                    await asyncio.wait(pending)
        except TimeoutError:
            for task in self.tasks:
                task.cancel()
        try:
            await self.store.tables.set_time(self.clock.now())
        except Refusal:
            log.debug("The table clock was not saved")
        await self.store.database.close()
        await self.workers.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.hold(task)
        task.add_done_callback(_log_failure)
        return task

    def hold(self, task: asyncio.Task[Any]) -> None:
        """Closing will wait for this task."""
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def kit(self, game: str) -> Kit[Any]:
        if game not in self.kits:
            raise Refusal(f"There is no game called {game}. Choose from {', '.join(self.kits)}.")
        return self.kits[game]

    async def add(self, table: Table) -> None:
        """Store a new table. Nothing is shown until it first changes."""
        table.touched_at = now = self.clock.now()
        await self.store.tables.add(table, now, pace.next_due(table, now))

    async def delete(self, table_id: int) -> None:
        async with self._lock(table_id):
            await self.store.tables.delete(table_id)
            self.in_memory.pop(table_id, None)

    @asynccontextmanager
    async def look(self, table_id: int) -> AsyncIterator[Live]:
        """Hold a table still. Do not wait on Discord meanwhile."""
        async with self._lock(table_id):
            live = self.in_memory.get(table_id) or await self._load(table_id)
            live.now = self.clock.now()
            self.in_memory[table_id] = live
            self.in_memory.move_to_end(table_id)
            if len(self.in_memory) > MOST_IN_MEMORY:
                self.in_memory.popitem(last=False)
            self._set_deadline(live)
            try:
                yield live
            except Refusal as refusal:
                refusal.args = (name_players(str(refusal), live.name),)
                raise

    @asynccontextmanager
    async def change(self, table_id: int, *, touch: bool = True, quiet: bool = False) -> AsyncIterator[Live]:
        """Save all that is done to a table, or none of it.

        `touch` says that a person did it, and `quiet` that nobody else should see any sign of it.
        """
        async with self.look(table_id) as live:
            named, status, stage = live.table.named, live.table.status, live.table.stage
            try:
                yield live
                live.settle()
                kinds = {entry.kind for entry in live.entered}
                live.only_played = kinds == {"answer"} and live.table.stage == stage
                if touch and status != "over":
                    live.table.touched_at = live.now
                await self._commit(live, status != "over", new_players=named != live.table.named)
            except BaseException as error:
                untouched = not (live.moved or live.unsaved) and live.table.model_dump_json() == live.record
                if isinstance(error, Refusal) and untouched:
                    live.entered = []
                    raise
                self.in_memory.pop(table_id, None)
                if isinstance(error, Refusal) or not isinstance(error, Exception):
                    raise
                self.report(
                    table_id, Report(game=live.table.game, save=live.save, entries=live.entered), error
                )
                raise Fault(
                    "That ran into a fault in the bot, so it was taken back and reported. The game is safe."
                ) from error
            for watcher in () if quiet or live.table.status == "tutorial" else self.watchers:
                watcher(live)

    def report(self, table_id: int, report: Report, error: BaseException) -> None:
        file_report(self.data_dir, table_id, report, error)

    def forget_idle(self) -> None:
        idle_since = self.clock.now() - IDLE_IN_MEMORY
        for table_id in [key for key, live in self.in_memory.items() if live.now <= idle_since]:
            del self.in_memory[table_id]

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _set_deadline(self, live: Live) -> None:
        deadline = pace.announced_deadline(live.table, live.now)
        live.deadline = None if deadline is None else self.clock.on_the_wall(deadline)

    async def _commit(self, live: Live, was_open: bool = True, *, new_players: bool = False) -> None:
        table = live.table
        change = Change(table, live.version, live.now, pace.next_due(table, live.now), events=live.unsaved)
        change.new_players = new_players or not was_open
        if live.moved:
            change.save, change.new_cards = live.game.save(), live.save is None
            replay = live.kit.replay
            if (
                replay
                and table.status != "tutorial"
                and (frame := replay.frame(live.view(None))) != live.frame
            ):
                change.frame = frame
        if was_open and table.status == "over":
            change.results = _results(live)
        await self.store.tables.write(change)
        self.on_due(change.due_at)
        live.version, live.record = live.version + 1, table.model_dump_json()
        live.save, live.frame = change.save or live.save, change.frame or live.frame
        live.events = (live.events + live.unsaved)[-RECENT_EVENTS:]
        live.unsaved, live.entered, live.moved = [], [], False
        self._set_deadline(live)

    async def _load(self, table_id: int) -> Live:
        tables = self.store.tables
        row = await tables.read(table_id)
        if row is None:
            raise NoTable
        try:
            table = Table.model_validate_json(row.record)
        except ValidationError as error:
            # Nothing says who played here, so it can only be cleared out of the channel's way.
            self.report(table_id, Report(game="", save=Save(row.cards or "", row.position or "")), error)
            await tables.delete(table_id)
            raise NoTable from error
        live = Live(table, self.kit(table.game), version=row.version, record=row.record, now=self.clock.now())
        if row.position is not None:
            live.events = await tables.events(table_id, RECENT_EVENTS)
            live.frame = "".join(await tables.frames(table_id, 1))
            await asyncio.to_thread(self._open_match, live, row)  # It may hold thousands of cards.
            if live.moved or live.unsaved:
                live.settle()
                await self._commit(live, was_open=False)
                for watcher in () if table.status == "tutorial" else self.watchers:
                    watcher(live)
        return live

    def _open_match(self, live: Live, row: Row) -> None:
        """The latest save, or else the one before."""
        table = live.table
        for position in filter(None, (row.position, row.previous_position)):
            live.save = Save(row.cards or "", position)
            try:
                live.match = match = Match.load(live.kit.game, live.save)
            except NewerSave:
                raise  # Not damaged, so it must be left as it is.
            except Exception as error:
                if table.status != "over":
                    self.report(table.id, Report(game=table.game, save=live.save), error)
                continue
            live.save = live.save._replace(cards=live.kit.game.dump_cards(match.state))  # Share one copy.
            if position is not row.position:
                match.revision += 2
                live.note("The latest save was damaged, so the game has gone back one move.")
                for number, seat in enumerate(table.seats):
                    seat.vacated = seat.vacated or number not in match.seated()
            elif match.restarted:
                live.note("An update changed the rules of the play in hand, so that play starts again.")
            live.moved = bool(live.unsaved)
            if live.moved:
                for number in match.seated():
                    if table.status == "playing" and table.seats[number].vacated:
                        match.leave(number)
            return
        if table.status == "tutorial":
            raise BadSave("Your tutorial could not be opened.")
        if table.status != "over":
            live.note("The save could not be opened.")
            live.close("This game's save is damaged and cannot be opened. The fault has been reported.")


def _results(live: Live) -> list[Result]:
    """Those who left have played and lost. A game that was called off counts for nobody."""
    outcome = live.match.outcome if live.match else None
    if outcome is None:
        return []
    results = {
        seat.user_id: Result(
            seat.user_id,
            number in outcome.winners and not seat.vacated,
            outcome.scores[number] if number < len(outcome.scores) else None,
        )
        for number, seat in enumerate(live.table.seats)
        if seat.user_id
    }
    return list(results.values())


def _log_failure(task: asyncio.Task[None]) -> None:
    error = None if task.cancelled() else task.exception()
    if isinstance(error, Refusal):
        log.info("Background work was refused: %s", error)
    elif error:
        log.error("Background work failed", exc_info=error)
