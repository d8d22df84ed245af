"""Forgetting a member, a channel or a guild."""

from contextlib import suppress

from bot.tables import seats
from bot.tables.manager import NoTable, TableManager
from bot.tables.pace import DAY
from bot.tables.table import Table

GUILD_DATA_KEPT = 14 * DAY


async def erase_member(tables: TableManager, user_id: int) -> None:
    for table_id in await tables.store.tables.of_member(user_id, "tutorial"):
        await tables.delete(table_id)
    for table_id in await tables.store.tables.naming(user_id):
        with suppress(NoTable):
            async with tables.change(table_id, touch=False) as table:
                _erase_from(table, user_id)
    for table_id, text in await tables.store.tables.holding_lists_of(user_id):
        with suppress(NoTable):
            async with tables.change(table_id, touch=False) as table:
                _erase_unowned_list(table, text)
    tables.refused_lists.pop(user_id, None)
    await tables.store.members.erase(user_id)


def _erase_from(table: Table, user_id: int) -> None:
    record = table.record
    if record.status != "over" and user_id in record.members:
        seats.vacate(table, table.seat_of(user_id))
    for seat in (*record.seats, *record.former):
        if seat.user_id == user_id:
            seat.name, seat.user_id, seat.texts, seat.vacated = record.NAMELESS, None, {}, True
        seat.texts = {key: saved for key, saved in seat.texts.items() if saved.owner != user_id}
    if record.named_by == user_id:
        record.name, record.named_by = "", None
    record.stories = [story for story in record.stories if story.user_id != user_id]
    record.host = None if record.host == user_id else record.host
    record.removed = [each for each in record.removed if each != user_id]


def _erase_unowned_list(table: Table, text: str) -> None:
    """Version 0.1 did not note who had pasted a computer's list, so only its text can tell."""
    for seat in (seat for seat in table.record.seats if seat.computer):
        seat.texts = {key: saved for key, saved in seat.texts.items() if saved.owner or saved.text != text}


async def channel_deleted(tables: TableManager, channel_id: int, *, thread: bool = False) -> None:
    await tables.store.guilds.forget_channel(channel_id)
    await _close_within(tables, channel_id, f"Its {'thread' if thread else 'channel'} was deleted.")


async def guild_left(tables: TableManager, guild_id: int) -> None:
    await tables.store.guilds.set_present(guild_id)  # The wait starts now, whatever came before.
    await tables.store.guilds.set_departed([guild_id], tables.clock.now())
    await _close_within(tables, guild_id, "The bot was removed from its server.")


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
        await (guilds.set_present if tables.presenter.has_guild(guild_id) else guilds.erase)(guild_id)


async def _close_within(tables: TableManager, place_id: int, because: str) -> None:
    for table_id in await tables.store.tables.within(place_id):
        await tables.close_unseen(table_id, because)
