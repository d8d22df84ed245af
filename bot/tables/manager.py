"""Every table, behind a lock of its own. The database is the truth, and memory only a cache of it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache
from pydantic import ValidationError

from bot.games.kit import Kit
from bot.limits import Limits
from bot.packs.art import Install
from bot.packs.catalogue import Catalogue
from bot.store import Store
from bot.store.closing import Closed
from bot.store.database import NotSaved
from bot.store.posts import Debts
from bot.store.records import SavedText, Shown, TableRecord
from bot.store.tables import Change
from bot.tables import debts
from bot.tables.clocks import pace
from bot.tables.clocks.clock import Clock
from bot.tables.faults.recovery import open_match
from bot.tables.faults.reports import Report, file_report
from bot.tables.people.results import results
from bot.tables.presenter import Presenter
from bot.tables.table import Stored, Table
from bot.workers.pool import Workers
from engine.core.errors import Refusal
from engine.core.language import ENGLISH, reader, reading
from engine.core.save import Save
from engine.core.text import Derived, Text

log = logging.getLogger(__name__)
MOST_IN_MEMORY = 1500
IDLE_IN_MEMORY = 30 * pace.MINUTE
_LEAST_EVENTS, _MOST_EVENTS = 100, 500
_MOST_REFUSED_LISTS = 200
_DRAIN_SECONDS = 8


class NoTable(Refusal):
    def __init__(self) -> None:
        super().__init__(Text("That table is gone. Anybody who has /play can open another."))


class Fault(Refusal):
    """A bug in a game, already reported. The table is as it was."""


class TableManager:
    presenter: Presenter
    """Given to `open`."""

    def __init__(self, data_dir: Path, kits: Mapping[str, Kit], clock: Clock) -> None:
        self.data_dir, self.kits, self.clock = data_dir, kits, clock
        self.store = Store(data_dir)
        self.workers = Workers()
        self.limits = Limits(clock.wall_time)
        self.catalogue = Catalogue(self.store, self.workers, kits, self.limits, clock.now)
        self.after_save: list[Callable[[Table], None]] = []
        """For what acts unasked: the scheduler and the computers."""
        self.in_memory: TTLCache[int, Table] = TTLCache(MOST_IN_MEMORY, IDLE_IN_MEMORY, clock.wall_time)
        self.refused_lists: LRUCache[int, SavedText] = LRUCache(_MOST_REFUSED_LISTS)
        """By member: a pasted list that was refused is back in the form next time, to be corrected."""
        self.installs: dict[str, Install] = {}
        """By game: the latest download of its printed cards."""
        self.tasks: set[asyncio.Task[object]] = set()
        self.closing = False
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def open(self, presenter: Presenter) -> None:
        self.presenter = presenter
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

    def spawn(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        with reading(ENGLISH):  # A task would inherit the language of whoever's click began it.
            task = asyncio.create_task(work)
        self.hold(task)
        task.add_done_callback(_log_failure)
        return task

    def hold(self, task: asyncio.Task[object]) -> None:
        """Closing will wait for this task."""
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def kit(self, game: str) -> Kit:
        if game not in self.kits:
            raise Refusal(
                Text(
                    "There is no game called {game}. Choose from {games}.",
                    game=game,
                    games=", ".join(self.kits),
                )
            )
        return self.kits[game]

    async def add(self, record: TableRecord, language: str | None = None) -> None:
        """Store a new table, by default in its asker's language. Nothing is shown until it first changes."""
        record.language = language or reader().code
        record.touched_at = now = self.clock.now()
        await self.store.tables.add(record, now, pace.next_due(record, now))

    async def delete(self, table_id: int) -> None:
        async with self._lock(table_id):
            stories = []
            with suppress(ValidationError):  # Without its game, which may no longer load.
                if row := await self.store.tables.read(table_id):
                    stories = TableRecord.model_validate_json(row.record).stories
            await self.store.tables.delete(table_id, stories)
            self.in_memory.pop(table_id, None)
        self.presenter.deliver(table_id)

    async def rewrite_scenes(self, table_id: int) -> None:
        """For a change that they show and that is not the table's own, such as to a channel's rules."""
        await self.store.posts.rewrite_scenes(table_id)
        self.presenter.deliver(table_id)

    async def take_back(self, user_id: int) -> None:
        """Correct what shows a member's name or words, where no table's record holds them."""
        table_ids = await self.store.posts.naming(user_id)
        await self.store.posts.take_back(user_id)
        for table_id in table_ids:
            self.presenter.deliver(table_id)

    async def close_unseen(self, table_id: int, because: Closed) -> None:
        """Close a table that there is nowhere to show."""
        async with self.change(table_id, touch=False, quiet=True) as table:
            table.close(because)
        dms = (await self.store.tables.shown(table_id)).dms
        await self.store.tables.set_shown(table_id, Shown(stage="over", status="over", dms=dms))
        if dms:  # One may still say that it is somebody's move.
            self.presenter.refresh(table_id)

    @asynccontextmanager
    async def look(self, table_id: int) -> AsyncIterator[Table]:
        """Hold a table still. Do not wait on Discord meanwhile."""
        async with self._lock(table_id):
            self.in_memory[table_id] = table = self.in_memory.get(table_id) or await self._load(table_id)
            table.now = self.clock.now()
            self._set_deadline(table)
            try:
                yield table
            except Refusal as refusal:
                refusal.args = (Derived(table.plain, refusal.words),)
                raise

    @asynccontextmanager
    async def change(self, table_id: int, *, touch: bool = True, quiet: bool = False) -> AsyncIterator[Table]:
        """Save all that is done to a table, or none of it, and then tell the presenter.

        `touch` says that a person did it, and `quiet` that nobody else should see any sign of it.
        """
        async with self.look(table_id) as table:
            record = table.record
            before, stage = debts.Before.of(record), record.stage
            try:
                yield table
                table.settle()
                kinds = {entry.kind for entry in table.entered}
                table.only_played = kinds == {"answer"} and record.stage == stage
                if touch and before.status != "over":
                    record.touched_at = table.now
                owed = debts.incurred(table, before, quiet=quiet)
                await self._save(
                    table, owed, before.status != "over", new_players=before.named != record.named
                )
            except BaseException as error:
                untouched = (
                    not (table.moved or table.unsaved) and record.model_dump_json() == table.stored.record
                )
                if isinstance(error, Refusal) and untouched:
                    table.entered = []
                    raise
                self.in_memory.pop(table_id, None)
                if isinstance(error, Refusal) or not isinstance(error, Exception):
                    raise
                self.report(
                    table_id, Report(game=record.game, save=table.stored.save, entries=table.entered), error
                )
                raise Fault(
                    Text(
                        "That ran into a fault in the bot, so it was taken back and reported. The game is "
                        "safe."
                    )
                ) from error
            self._announce(table, quiet=quiet)
            if quiet and (owed.retold or owed.erased or owed.notices or owed.unseen):
                self.presenter.deliver(table_id)

    def report(self, table_id: int, report: Report, error: BaseException) -> None:
        file_report(self.data_dir, table_id, report, error)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _set_deadline(self, table: Table) -> None:
        deadline = pace.announced_deadline(table.record, table.now)
        table.deadline = None if deadline is None else self.clock.on_the_wall(deadline)
        back = pace.back(table.record)
        table.back_at = self.clock.on_the_wall(back) if back and back > table.now else None

    def _announce(self, table: Table, *, quiet: bool = False) -> None:
        if not quiet and not table.record.practice:
            self.presenter.changed(table)
        for listener in self.after_save:
            listener(table)

    async def _save(self, table: Table, owed: Debts, was_open: bool, *, new_players: bool = False) -> None:
        record, stored, replay = table.record, table.stored, table.kit.replay
        change = Change(
            record, stored.version, table.now, pace.next_due(record, table.now), events=table.unsaved
        )
        change.debts, change.new_players = owed, new_players or not was_open
        if table.moved:
            change.save, change.new_cards = table.match.save(), stored.save is None
            if replay and not record.practice and (frame := replay.frame(table.view(None))) != stored.frame:
                change.frame = frame
        if was_open and record.status == "over":
            change.results = results(table, self.clock.wall_time())
        await self.store.tables.write(change)
        table.stored = Stored(
            stored.version + 1,
            record.model_dump_json(),
            change.save or stored.save,
            change.frame or stored.frame,
        )
        table.events = (table.events + table.unsaved)[-_events_needed(record) :]
        table.unsaved, table.entered, table.moved = [], [], False
        self._set_deadline(table)

    async def _load(self, table_id: int) -> Table:
        store = self.store.tables
        row = await store.read(table_id)
        if row is None:
            raise NoTable
        try:
            record = TableRecord.model_validate_json(row.record)
        except ValidationError as error:
            # Nothing says who played here, so it can only be cleared out of the channel's way.
            self.report(table_id, Report(game="", save=Save(row.cards or "", row.position or "")), error)
            await store.delete(table_id)
            raise NoTable from error
        table = Table(record, self.kit(record.game))
        frame = "".join(await store.frames(table_id, 1)) if row.position else ""
        table.now, table.stored = self.clock.now(), Stored(row.version, record.model_dump_json(), None, frame)
        if row.position is not None:
            table.events = await store.events(table_id, _events_needed(record))

            def report(save: Save, error: Exception) -> None:
                self.report(table_id, Report(game=record.game, save=save), error)

            before = debts.Before.of(record)
            await asyncio.to_thread(open_match, table, row, report)  # It may hold thousands of cards.
            if table.moved or table.unsaved:
                table.settle()
                await self._save(table, debts.incurred(table, before, quiet=False), was_open=False)
                self._announce(table)
            if table.begun and table.match.migrated and table.stored.save:
                with suppress(NotSaved):  # It can still be read, and is migrated again next time.
                    await store.write_migrated(table_id, table.stored.save)
        return table


def _events_needed(record: TableRecord) -> int:
    """Enough for each player's news."""
    unread = (record.logged - (seat.news_from or 0) for seat in record.seats if seat.member)
    return min(max([_LEAST_EVENTS, *unread]), _MOST_EVENTS)


def _log_failure(task: asyncio.Task[None]) -> None:
    error = None if task.cancelled() else task.exception()
    if isinstance(error, Refusal):
        log.info("Background work was refused: %s", error)
    elif error:
        log.error("Background work failed", exc_info=error)
