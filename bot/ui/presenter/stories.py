"""Keeps a table's scenes and its fanfic in step with the words that its players have added or taken away."""

import logging

import discord

from bot.store.records import Passage, Shown, TableRecord
from bot.tables import stories, workers
from bot.tables.manager import TableManager
from bot.tables.table import Table
from bot.ui import failures, public, scenes
from bot.ui.failures import FAILURES, deliver
from bot.ui.screen import Screen, token
from engine.core.errors import Refusal

log = logging.getLogger(__name__)
MOST_UPLOAD_BYTES = 8 * 2**20


def version(record: TableRecord, first: int, last: int) -> str:
    """Stands for the players' words in these turns. Empty if there are none."""
    told = stories.told(record, first, last)
    return token(repr([(each.turn, each.words) for each in told])) if told else ""


def out_of_date(record: TableRecord, shown: Shown) -> list[Passage]:
    passages = [*shown.scenes, *filter(None, [shown.fanfic])]
    return [each for each in passages if each.version != version(record, each.first, each.last)]


def remember(shown: Shown, passage: Passage, record: TableRecord) -> None:
    """A scene is kept for as long as words could be added to it or taken from it."""
    shown.scenes = [
        each
        for each in (*shown.scenes, passage)
        if each.version
        or version(record, each.first, each.last)
        or each.last >= passage.last - len(record.seats)
    ]


async def _edit(channel: discord.PartialMessageable, passage: Passage, screen: Screen) -> None:
    message = channel.get_partial_message(passage.message_id or 0)
    try:
        await message.edit(**screen.for_editing())
    except discord.HTTPException as error:
        if error.code != failures.THREAD_ARCHIVED:
            raise
        # Only a new message reopens the thread, and words that were erased must not stay in it.
        await (await channel.send(**Screen().text("-# Revising the story…").for_sending())).delete()
        await message.edit(**screen.for_editing())


class Stories:
    def __init__(self, tables: TableManager) -> None:
        self._tables = tables

    async def scene(self, table: Table, first: int, last: int, *, pictures: bool = True) -> Screen:
        tables = self._tables
        turns, welcome = await stories.turns(tables, table, first, last), await stories.welcome(tables, table)
        try:
            return await tables.workers.draw(
                scenes.scene, table, turns, first, last, welcome=welcome, pictures=pictures
            )
        except Exception:  # The game must not wait on its narrator.
            log.exception("A scene of table %d could not be told", table.id)
            return public.past_turns(table, first, last)

    async def update(self, channel: discord.PartialMessageable, record: TableRecord, shown: Shown) -> bool:
        """False if Discord was down, and it is worth trying again soon."""
        stale = out_of_date(record, shown)
        if not (stale or shown.retelling) or record.blocked:
            return True
        shown.retelling, through = True, True
        await self._tables.store.tables.set_shown(record.id, shown)
        for passage in stale:
            wanted = version(record, passage.first, passage.last)
            try:
                await (self._fanfic if passage is shown.fanfic else self._retell)(channel, record.id, passage)
            except FAILURES as error:
                log.warning("The story of table %d could not be shown: %s", record.id, error)
                through = through and not failures.is_outage(error)
                # What is gone or forbidden is never tried again. All else is, at the next post.
                if not isinstance(error, discord.NotFound | discord.Forbidden):
                    continue
            passage.version = wanted
        shown.retelling = not through
        await self._tables.store.tables.set_shown(record.id, shown)
        return through

    async def _retell(self, channel: discord.PartialMessageable, table_id: int, passage: Passage) -> None:
        async with self._tables.look(table_id) as table:
            screen = await self.scene(table, passage.first, passage.last)
        await deliver(lambda each: _edit(channel, passage, each), screen, patient=True)

    async def _fanfic(self, channel: discord.PartialMessageable, table_id: int, passage: Passage) -> None:
        async with self._tables.look(table_id) as table:
            manuscript, save = await stories.manuscript(self._tables, table), table.stored.save
        assert save
        try:
            written = await self._tables.workers.think(
                workers.fanfic, table.kit, save, manuscript, MOST_UPLOAD_BYTES
            )
        except Refusal:
            raise  # The bot is stopping, and takes this up again when it starts.
        except Exception:
            log.exception("The fanfic of table %d could not be written", table_id)
            return

        async def send(screen: Screen) -> None:
            if passage.message_id:
                await _edit(channel, passage, screen)
            else:
                passage.message_id = (await channel.send(**screen.for_sending())).id

        async def without_file(why: str) -> Screen:
            return scenes.fanfic(table, written, why)

        # With none of these, it was called off before anything happened.
        if passage.message_id or written.awards or manuscript.told:
            await deliver(send, scenes.fanfic(table, written), without_file, patient=True)
