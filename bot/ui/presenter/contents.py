"""What is in each post. It is made from the table as it stands, so a correction just makes it again."""

import logging
from copy import copy
from typing import NamedTuple

from bot.store.posts import Post
from bot.tables import stories
from bot.tables.lobbies import starting
from bot.tables.manager import TableManager
from bot.tables.table import Table
from bot.ui.posts import lobby as lobby_screens
from bot.ui.posts import public, scenes
from bot.ui.presenter.failures import InWords
from bot.ui.screen import Screen
from bot.workers import jobs
from engine.core.text import Text, Words

log = logging.getLogger(__name__)
MOST_UPLOAD_BYTES = 8 * 2**20


class Content(NamedTuple):
    screen: Screen
    in_words: InWords | None = None


async def board(tables: TableManager, table: Table, in_words: Words = "") -> Screen:
    if table.record.status == "lobby":
        return lobby_screens.lobby(table, await starting.plan(tables, table))
    if table.record.status != "playing":
        return await tables.workers.draw(public.finished, table, in_words=in_words)
    welcome = await stories.welcome(tables, table)
    return await tables.workers.draw(public.playing, table, in_words=in_words, stories=welcome)


async def of(tables: TableManager, post: Post, *, pictures: bool) -> Content | None:
    """None if there is nothing to show."""
    async with tables.look(post.table_id) as table:
        if post.kind in ("lobby", "table", "result"):
            return Content(await board(tables, table))
        if not table.begun:
            return None
        if post.kind == "opening":
            return Content(public.begun(await _then(tables, table, post.first, post.last), post.last))
        if post.kind == "scene":
            return Content(await scene(tables, table, post.first, post.last, pictures=pictures))
    return await (_fanfic if post.kind == "fanfic" else _replay)(tables, table, post)


async def scene(tables: TableManager, table: Table, first: int, last: int, *, pictures: bool) -> Screen:
    if stories.narrated(table):
        turns = await stories.turns(tables, table, 0, last)
        welcome = not table.record.alone and await stories.welcome(tables, table)
        lines = await stories.repertoire(tables, table)
        try:
            screen = await tables.workers.draw(
                scenes.scene, table, turns, first, last, lines, welcome=welcome, pictures=pictures
            )
        except Exception:  # The facts need not wait on their narrator.
            log.exception("A scene of table %d could not be told", table.id)
        else:
            await tables.store.lines.tell(table.id, lines.new)
            return screen
    return public.past_turns(await _then(tables, table, first, last), first, last)


async def _then(tables: TableManager, table: Table, first: int, last: int) -> Table:
    then = copy(table)  # Memory may not reach back so far.
    then.events = await tables.store.tables.events_of_turns(table.id, first, max(first, last))
    return then


async def _fanfic(tables: TableManager, table: Table, post: Post) -> Content | None:
    async with tables.look(table.id) as table:
        manuscript, save = await stories.manuscript(tables, table), table.stored.save
    assert save
    written = await tables.workers.think(jobs.fanfic, table.kit, save, manuscript, MOST_UPLOAD_BYTES)
    await tables.store.lines.tell(table.id, written.new_lines)

    async def without_file(why: Words) -> Screen:
        return scenes.fanfic(table, written, why)

    if post.message_id or written.awards or manuscript.told:
        return Content(scenes.fanfic(table, written), without_file)
    return None  # It was called off before anything happened.


async def _replay(tables: TableManager, table: Table, post: Post) -> Content | None:
    frames, save = await tables.store.tables.frames(table.id), table.stored.save
    if not save or len(frames) < 2:
        return None
    replay = await tables.workers.think(jobs.replay, table.kit, save, frames, MOST_UPLOAD_BYTES)
    return (
        Content(Screen(table.kit.colour).text(f"**{Text('Replay')}**").pictures([replay])) if replay else None
    )
