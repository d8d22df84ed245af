"""Where a table answers, and to whom."""

from bot.store.places import Place
from bot.tables.clocks import pace
from bot.tables.manager import TableManager
from bot.tables.people import seats
from bot.tables.people.members import Member
from engine.core.errors import Refusal
from engine.core.text import Text

_STILL_A_MEMBER = 5 * pace.MINUTE


async def admit(tables: TableManager, table_id: int, member: Member, place: Place, *, can_post: bool) -> None:
    """A table answers in its own channel, and to its own players in their DMs.

    A click in its channel, where the bot now `can_post`, lets a blocked table be shown again.
    """
    async with tables.look(table_id) as table:
        record = table.record
        private = place.private or record.place.private
        if private:
            table.seat_of(member.id)
        elif record.place.channel_id != place.channel_id:
            raise Refusal(Text("That table is in another channel."))
    if not private and record.blocked and can_post:
        async with tables.change(table_id) as table:
            table.record.blocked, table.record.wait = False, None
    elif place.private and not await still_a_member(tables, table_id, member.id):
        raise Refusal(Text("You are no longer in that table's server."))


async def call_roll(tables: TableManager, table_id: int) -> bool:
    """Whether those whom the table depends on are still in the guild. Any who are not lose their seats."""
    async with tables.look(table_id) as table:
        record = table.record
        needed = record.members if pace.clockless(record) else [record.awaited] if record.awaited else []
    here = [await still_a_member(tables, table_id, user_id) for user_id in needed]
    return all(here)


async def still_a_member(tables: TableManager, table_id: int, user_id: int) -> bool:
    """Frees the seat of somebody who has left the guild. Without a privileged intent, we must ask."""
    async with tables.look(table_id) as table:
        guild_id = table.record.place.guild_id
        if not guild_id or table.members_seen.get(user_id, 0) > table.now - _STILL_A_MEMBER:
            return True
    if not await tables.presenter.has_left(guild_id, user_id):
        table.members_seen[user_id] = table.now
        return True
    async with tables.change(table_id, touch=False) as table:
        if table.record.status != "over" and (seat := table.record.seat_of(user_id)) is not None:
            seats.unseat(table, seat, "table.left-server")
    return False
