"""New tables: a lobby, a rematch or a tutorial."""

from contextlib import suppress

from bot import limits
from bot.names import clean_name
from bot.store.places import Place
from bot.store.records import Seat, TableRecord
from bot.store.tables import ChannelTaken
from bot.tables.lobbies import alone, starting
from bot.tables.lobbies.channels import ChannelRules
from bot.tables.manager import NoTable, TableManager
from bot.tables.people import seats
from bot.tables.people.members import Member, name_at
from bot.tables.table import Table
from engine.core.errors import BadSave, BadSetup, Refusal
from engine.core.text import Plural, Text

LONGEST_NAME = 50
MOST_HOSTED = 10
"""By one person outside servers, where no moderator can close them."""
_KEPT_FOR_A_REMATCH = {
    "game",
    "name",
    "named_by",
    "place",
    "choices",
    "pace",
    "away_days",
    "hints",
    "previews",
    "late_joining",
    "plain",
}


async def table_in(tables: TableManager, channel_id: int) -> int | None:
    """The channel's open table. Opening a damaged one clears it away."""
    if table_id := await tables.store.tables.in_channel(channel_id):
        with suppress(Refusal):
            async with tables.look(table_id):
                pass
    return await tables.store.tables.in_channel(channel_id)


def table_name(typed: str) -> str:
    """A name of which nothing shows is no name."""
    name = clean_name(typed)
    if len(name) > LONGEST_NAME:
        raise Refusal(
            Plural(
                "A table's name can have at most {count} character.",
                "A table's name can have at most {count} characters.",
                LONGEST_NAME,
            )
        )
    return name


async def _add(tables: TableManager, record: TableRecord, host: Member) -> None:
    if record.place.guild_id is None:
        theirs = await tables.store.tables.open_for(host.id)
        if sum(each.host == host.id and each.place.guild_id is None for each in theirs) >= MOST_HOSTED:
            raise Refusal(
                Plural(
                    "You host {count} open table, which is the limit. To leave one, use /hand in my DM.",
                    "You host {count} open tables, which is the limit. To leave one, use /hand in my DM.",
                    MOST_HOSTED,
                )
            )
    await tables.add(record, (await ChannelRules.of(tables, record.place)).language)


async def open_lobby(tables: TableManager, host: Member, game: str, place: Place, name: str = "") -> Table:
    rules = await ChannelRules.of(tables, place)
    record = rules.new_record(rules.allowed(game).game.id)
    record.host, record.seats = host.id, [host.as_seat()]
    if name := table_name(name):
        record.name, record.named_by = name, host.id
    await _add(tables, record, host)
    async with tables.change(record.id) as table:
        return table  # The first change shows it.


async def join(tables: TableManager, table_id: int, member: Member) -> Table:
    """At a rematch, with what they chose last time."""
    async with tables.look(table_id) as table:
        earlier = table.record.rematch_of if table.record.status == "lobby" else None
    seat = await _as_before(tables, earlier, member) if earlier else member.as_seat()
    async with tables.change(table_id) as table:
        seat.nickname = name_at(table.record, member)
        seats.join(table, seat)
    return table


async def _as_before(tables: TableManager, table_id: int, member: Member) -> Seat:
    seat = member.as_seat()
    with suppress(NoTable):
        async with tables.look(table_id) as table:
            for old in (*table.record.former, *table.record.seats):
                if old.user_id == member.id:
                    seat.choices, seat.texts = {**old.choices}, {**old.texts}
    return seat


async def rematch(tables: TableManager, table_id: int, member: Member) -> tuple[Table, list[int]]:
    """A lobby with the same choices, and the people whom it must ask. With none to ask, it is dealt."""
    async with tables.look(table_id) as table:
        old = table.record
        if old.status != "over":
            raise Refusal(Text("This game is not over yet."))
        if member.id not in old.named or member.id in old.removed:
            raise Refusal(Text("Only somebody who played can ask for a rematch."))
    if old.alone and await alone.table_at(tables, member, old.place):
        raise ChannelTaken
    if open_id := await table_in(tables, old.place.channel_id):
        async with tables.look(open_id) as table:
            if (table.record.rematch_of, table.record.status) != (table_id, "lobby"):
                raise ChannelTaken
        return await join(tables, open_id, member), []  # Somebody else asked first.
    (await ChannelRules.of(tables, old.place)).allowed(old.game)
    tables.limits.spend(limits.LOBBIES, member.id)
    record = TableRecord(**old.model_dump(include=_KEPT_FOR_A_REMATCH), host=member.id, rematch_of=table_id)
    record.seats = [await _as_before(tables, table_id, member)] + [
        Seat(**seat.model_dump(include={"nickname", "computer", "number", "pen", "choices", "texts"}))
        for seat in old.seats
        if seat.computer and not seat.vacated
    ]
    record.seats[0].nickname = name_at(record, member)
    invited = [user_id for user_id in old.members if user_id != member.id]
    await _add(tables, record, member)
    await tables.store.made.carry_over(table_id, record.id)
    async with tables.change(record.id) as table:
        if not invited:
            with suppress(BadSetup):
                await starting.start(tables, table, member)
    return table, invited


async def unfinished_tutorial(tables: TableManager, member: Member, game: str) -> int | None:
    for table_id in await tables.store.tables.of_member(member.id, "tutorial"):
        with suppress(BadSave):
            async with tables.look(table_id) as table:
                tutorial = table.kit.tutorial
                if (
                    table.record.game == game
                    and tutorial
                    and table.prompt
                    and not tutorial.lesson(table.match).last
                ):
                    return table_id
    return None


async def begin_tutorial(tables: TableManager, member: Member, game: str) -> int:
    """It replaces any other of theirs, and belongs to no channel."""
    kit = tables.kit(game)
    if kit.tutorial is None:
        raise Refusal(
            Text("{game} has no tutorial. Read /rules, then try it against a computer.", game=kit.title)
        )
    tables.limits.spend(limits.LOBBIES, member.id)
    for table_id in await tables.store.tables.of_member(member.id, "tutorial"):
        await tables.delete(table_id)
    match = await tables.workers.draw(kit.tutorial.start)
    players = [member.as_seat(), *(Seat() for _ in match.seated()[1:])]
    record = TableRecord(
        game=game, kind="tutorial", status="playing", host=member.id, seats=players, pace="untimed"
    )
    await tables.add(record)
    async with tables.change(record.id) as table:
        table.begin(match)
    return record.id
