"""Playing alone: `/play` in the bot's DM, or in private replies where nobody else could see a table."""

from discord import ButtonStyle

from bot import limits
from bot.commands.playing.turn import hand
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables.lobbies import alone, opening
from bot.tables.lobbies.channels import ChannelRules
from bot.tables.people import hosting, seats
from bot.ui import markup
from bot.ui.panels.browse import CLOSE
from bot.ui.posts.public import my_hand
from bot.ui.presenter import contents
from bot.ui.screen import Button, Screen, action
from engine.core.errors import Refusal
from engine.core.text import Text


@control("alone")
async def play(ctx: Context, game: str | None = None, thread: bool = False, name: str = "") -> None:
    """A lobby that they left open is taken up again."""
    if thread:
        raise Refusal(Text("A thread can be opened only from a text or announcement channel."))
    place, name = alone.place_for(ctx.place), opening.table_name(name)
    kit = (await ChannelRules.of(ctx.tables, place)).allowed(game)
    await opening.table_in(ctx.tables, place.channel_id)  # A damaged one is cleared away.
    if (table_id := await alone.table_at(ctx.tables, ctx.member, place)) is None:
        ctx.tables.limits.spend(limits.LOBBIES, ctx.user_id)
        table = await opening.open_lobby(ctx.tables, ctx.member, kit.game.id, place, name)
        await hand(ctx, table.id)
        return
    async with ctx.change(table_id) as table:
        if not table.begun and name:
            table.record.name, table.record.named_by = name, ctx.user_id
        if not table.begun and game and kit is not table.kit:
            alone.choose(ctx.tables, table, ctx.member, game)
    if not table.begun:
        await hand(ctx, table_id)
        return
    playing = Text("You are in the middle of **{table}**.", table=markup.escape(table.title))
    afresh = Button(
        Text("End it and play anew"), action("own-afresh", table_id, game or ""), ButtonStyle.danger
    )
    await ctx.reply.show(Screen(table.kit.colour).text(playing).buttons(my_hand(table), afresh))


async def board(ctx: Context) -> None:
    await hand(ctx, await ctx.table_here())


@control("own-afresh")
async def play_afresh(ctx: Context, table_id: int, game: str) -> None:
    ctx.tables.limits.spend(limits.LOBBIES, ctx.user_id)
    async with ctx.change(table_id) as table:
        hosting.end(table, ctx.member)
    lobby = await opening.open_lobby(ctx.tables, ctx.member, game or table.record.game, table.record.place)
    await hand(ctx, lobby.id)


@control("own-game")
async def choose_game(ctx: Context, table_id: int, offer_id: str) -> None:
    async with ctx.change(table_id) as table:
        alone.choose(ctx.tables, table, ctx.member, offer_id)
    await hand(ctx, table_id)


@control("own-computer")
async def add_computer(ctx: Context, table_id: int) -> None:
    """As strong as the last one."""
    async with ctx.change(table_id) as table:
        table.require_lobby()
        level = table.record.seats[-1].computer or "".join(seats.levels(table)[:1])
        seats.add_computer(table, ctx.member, level)
    await hand(ctx, table_id)


@control("own-level")
async def set_levels(ctx: Context, table_id: int, level: str) -> None:
    async with ctx.change(table_id) as table:
        alone.set_levels(table, ctx.member, level)
    await hand(ctx, table_id)


@control("own-story", "apart")
async def story(ctx: Context, table_id: int) -> None:
    """Beneath the panel, from their own last turn on."""
    async with ctx.look(table_id) as table:
        turn = max(table.turn - len(table.record.seats), 0)
    await scene(ctx, table_id, turn)


@control("own-scene")
async def scene(ctx: Context, table_id: int, turn: int) -> None:
    pictures = (await ctx.settings()).pictures
    async with ctx.look(table_id) as table:
        if not (table.record.alone and table.begun and turn < table.turn):
            raise Refusal(Text("That is not one of the choices."))
        screen = await contents.scene(ctx.tables, table, turn, turn, pictures=pictures)
    await ctx.reply.show(screen.pager(turn, table.turn, "own-scene", table_id).buttons(CLOSE))
