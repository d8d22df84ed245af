"""Forgetting a member, a channel or a guild."""

import asyncio
from contextlib import suppress

from bot.store import copies
from bot.store.closing import Closed
from bot.store.records import TableRecord
from bot.store.uploads import drop_drafts_pictures, drop_makers_pictures
from bot.tables.clocks.pace import DAY, HOUR
from bot.tables.faults.reports import drop_reports
from bot.tables.manager import Fault, NoTable, TableManager
from bot.tables.people import seats

GUILD_DATA_KEPT = 14 * DAY
SCRUB_WAITS = 23 * HOUR
"""So that a large database is rebuilt at most once a day, however many erase their data."""


async def erase_member(tables: TableManager, user_id: int) -> bool:
    """False if a copy in the data folder could not be changed."""
    store, data = tables.store, tables.data_dir
    for kind in ("tutorial", "puzzle"):
        for table_id in await store.tables.of_member(user_id, kind):
            await tables.delete(table_id)
    mark, with_their_cards = await store.made.erase(user_id)
    if mark:  # First, so that messages are corrected without these pictures.
        await asyncio.to_thread(drop_makers_pictures, data, mark)
    for table_id in dict.fromkeys([*await store.tables.naming(user_id), *with_their_cards]):
        with suppress(NoTable):
            await _leave_and_erase(tables, table_id, user_id)
    await tables.take_back(user_id)
    tables.refused_lists.pop(user_id, None)
    if drafts := await store.members.erase(user_id):
        await asyncio.to_thread(drop_drafts_pictures, data, drafts)
    stand_ins = {game: next(iter(kit.game.computers()), "") for game, kit in tables.kits.items()}
    from_copies = await asyncio.to_thread(copies.erase_member, data, user_id, stand_ins)
    await store.database.scrub_soon()
    return from_copies


async def _leave_and_erase(tables: TableManager, table_id: int, user_id: int) -> None:
    try:
        async with tables.change(table_id, touch=False) as table:
            if table.record.status != "over" and user_id in table.record.members:
                seats.vacate(table, table.seat_of(user_id))
            _erase_from(table.record, user_id)
    except Fault:  # A bug in a game must not keep anybody's data.
        async with tables.change(table_id, touch=False) as table:
            table.close(Closed.FAULT)
            _erase_from(table.record, user_id)


def _erase_from(record: TableRecord, user_id: int) -> None:
    for seat in (*record.seats, *record.former):
        if seat.user_id == user_id:
            seat.nickname, seat.user_id, seat.texts, seat.vacated = "", None, {}, True
        seat.texts = {key: saved for key, saved in seat.texts.items() if saved.owner != user_id}
    if record.named_by == user_id:
        record.name, record.named_by = "", None
    record.stories = [story for story in record.stories if story.user_id != user_id]
    record.host = None if record.host == user_id else record.host
    record.removed = [each for each in record.removed if each != user_id]
    record.rating_moves.pop(user_id, None)
    record.erasures += 1


async def channel_deleted(tables: TableManager, channel_id: int, *, thread: bool = False) -> None:
    await tables.store.guilds.forget_channel(channel_id)
    await _close_within(tables, channel_id, Closed.THREAD_DELETED if thread else Closed.CHANNEL_DELETED)
    await tables.store.posts.forget_channel(channel_id)


async def guild_left(tables: TableManager, guild_id: int) -> None:
    await tables.store.guilds.set_present(guild_id)  # The wait starts now, whatever came before.
    await tables.store.guilds.set_departed([guild_id], tables.clock.now())
    await _close_within(tables, guild_id, Closed.BOT_REMOVED)


async def note_departures(tables: TableManager) -> None:
    """While the bot was down, guilds may have removed it or invited it back."""
    guilds, present = tables.store.guilds, tables.presenter.has_guild
    await guilds.set_departed(
        [each for each in await guilds.known() if not present(each)], tables.clock.now()
    )
    for guild_id in filter(present, await guilds.departed()):
        await guilds.set_present(guild_id)


async def erase_departed(tables: TableManager) -> None:
    guilds = tables.store.guilds
    for guild_id in await guilds.departed(before=tables.clock.now() - GUILD_DATA_KEPT):
        if tables.presenter.has_guild(guild_id):
            await guilds.set_present(guild_id)
        else:
            await asyncio.to_thread(copies.erase_guild, tables.data_dir, guild_id)
            await guilds.erase(guild_id)
            await tables.store.tables.drop_unused_cards()
            await tables.store.database.scrub_soon()


async def clear_traces(tables: TableManager) -> None:
    """Of what was deleted, or has had its time."""
    now, database = tables.clock.wall_time(), tables.store.database
    drop_reports(tables.data_dir, before=now - GUILD_DATA_KEPT)
    await database.scrub(owed_since=now - SCRUB_WAITS)
    await database.empty_log()


async def _close_within(tables: TableManager, place_id: int, because: Closed) -> None:
    for table_id in await tables.store.tables.within(place_id):
        await tables.close_unseen(table_id, because)
