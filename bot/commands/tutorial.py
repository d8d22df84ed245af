"""`/tutorial`: a private game that belongs to no channel."""

from bot.commands.call import Call
from bot.commands.play import show_panel
from bot.commands.router import control
from bot.store.records import Seat, Table
from bot.tables import limits
from engine.core.errors import BadSave, Refusal


async def resume(call: Call, game: str) -> None:
    for table_id in await call.hall.store.tables.of_member(call.user_id, "tutorial"):
        try:
            async with call.hall.look(table_id) as live:
                lessons = live.kit.tutorial
                begun = live.table.game == game and live.match is not None
                unfinished = begun and lessons and live.prompt and not lessons.lesson(live.game).last
        except BadSave:
            continue
        if unfinished:
            return await show_panel(call, table_id)
    return await begin(call, game)


@control("tutorial")
async def begin(call: Call, game: str) -> None:
    hall, kit = call.hall, call.hall.kit(game)
    if kit.tutorial is None:
        raise Refusal(f"{kit.title} has no tutorial. Read /rules, then try it against a computer.")
    hall.limits.spend(limits.LOBBIES, call.user_id)
    for table_id in await hall.store.tables.of_member(call.user_id, "tutorial"):
        await hall.delete(table_id)
    match = await hall.workers.draw(kit.tutorial.start)
    seats = [call.as_seat(), *(Seat(name="Your rival") for _ in match.seated()[1:])]
    table = Table(game=game, status="tutorial", host=call.user_id, seats=seats, pace="untimed")
    await hall.add(table)
    async with hall.change(table.id) as live:
        live.begin(match)
    await show_panel(call, table.id)
