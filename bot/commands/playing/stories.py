"""`Tell the story`: a player's own words for their turn, and taking them away again."""

from discord import ButtonStyle

from bot import limits
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables import stories
from bot.tables.manager import NoTable
from bot.ui import markup
from bot.ui.forms import one_box
from bot.ui.posts import scenes
from bot.ui.presenter import quotes
from bot.ui.screen import NO_PINGS, Button, Screen, action, token
from engine.core.errors import Refusal
from engine.core.text import Text, Words, joined

_EVER = 2**31


@control("story", "form")
async def story(ctx: Context, table_id: int, first: int = 0, last: int = _EVER) -> None:
    async with ctx.look(table_id) as table:
        turn = await stories.turn_to_tell(ctx.tables, table, ctx.member, first, last)
        before = [
            each.words for each in stories.told(table.record, turn, turn) if each.user_id == ctx.user_id
        ]
    title = Text("Tell the story of scene {number}", number=turn + 1)
    form = one_box(
        action("told", table_id, turn),
        title,
        Text("What really happened?"),
        most=stories.MOST_LETTERS,
        hint=Text("The channel sees it under your name, and it goes in the fanfic."),
        now=before[0] if before else "",
        long=True,
    )
    await ctx.interaction.response.send_modal(form)


@control("told")
async def told(ctx: Context, table_id: int, turn: int) -> None:
    typed = ctx.typed
    try:
        ctx.tables.limits.spend(limits.STORIES, ctx.user_id)
        async with ctx.change(table_id, quiet=True) as table:
            await stories.tell(ctx.tables, table, ctx.member, turn, typed)
            running = table.record.contested and turn == table.turn
    except Refusal as refusal:
        if not typed.strip():
            raise
        raise Refusal(Text("{refusal} You wrote:\n{story}", refusal=refusal.words, story=typed)) from refusal
    screen = Screen(table.kit.colour).text(
        Text("Your story is saved. It will be in the scene when your turn ends.")
        if running
        else Text("Your story is saved. It goes in scene {number}.", number=turn + 1)
    )
    await ctx.reply.show(screen.buttons(Button(Text("Remove the story"), action("unstory", table_id, turn))))


@control("unstory")
async def unstory(ctx: Context, table_id: int, turn: int, sure: str = "") -> None:
    """`sure` stands for the story that they were asked about, which another may since have replaced."""
    posts, clicked, held = ctx.tables.store.posts, ctx.interaction.message, True
    try:
        async with ctx.look(table_id) as table:
            found = stories.removable(table, ctx.member, turn)
    except NoTable:
        if clicked and not ctx.reply.on_private_message and not await posts.knows(table_id, clicked.id):
            await unscene(ctx, table_id, clicked.id)
            return
        found, held = stories.removable_among(await posts.quotes(table_id), ctx.member, turn), False
    if sure != (asked := token(f"{found.user_id} {found.words}")):
        changed = Text("That story has changed since I asked.") if sure else ""
        question = joined(
            (changed, Text("Remove **{player}**'s story for good?", player=markup.escape(found.name)))
        )
        await _ask(ctx, action("unstory", table_id, turn, asked), question, f"> {markup.escape(found.words)}")
        return
    if held:
        async with ctx.change(table_id, quiet=True) as table:
            stories.remove(table, ctx.member, found)
    else:
        await posts.unquote(table_id, turn)
        ctx.presenter.deliver(table_id)
    await _say_how_it_went(ctx, table_id, Text("The story is removed."))


@control("unscene")
async def unscene(ctx: Context, table_id: int, message_id: int, sure: str = "") -> None:
    """A scene of a table that an earlier version deleted. Only its bylines say whose story it is."""
    channel_id = ctx.interaction.channel_id or 0
    channel = ctx.interaction.client.get_partial_messageable(channel_id)
    # An empty edit returns the message, and needs no permission.
    scene = await channel.get_partial_message(message_id).edit(allowed_mentions=NO_PINGS)
    shown = quotes.shown_in(scene)
    if not shown:
        raise Refusal(Text("That story has been removed already."))
    if not (ctx.member.moderator or scenes.all_told_by(shown, ctx.member.as_seat().name)):
        raise Refusal(
            Text("Only a moderator can remove this story, or its author under the name that it shows.")
        )
    if not sure:
        await _ask(ctx, action("unscene", table_id, message_id, "sure"), Text("Remove this for good?"), shown)
        return
    await ctx.tables.store.posts.unquote_unknown(table_id, ctx.guild_id, channel_id, message_id)
    ctx.presenter.deliver(table_id)
    done = Text(
        "The story is out of its scene. I can no longer find the fanfic, but a moderator can delete it."
    )
    await _say_how_it_went(ctx, table_id, done)


async def _ask(ctx: Context, yes: str, *question: Words) -> None:
    await ctx.reply.show(
        Screen().text(*question).buttons(Button(Text("Yes, remove it"), yes, ButtonStyle.danger))
    )


async def _say_how_it_went(ctx: Context, table_id: int, done: Words) -> None:
    because = await ctx.presenter.uncorrected([table_id])
    still = Text("The story is still shown, {because}. I will keep trying to remove it.", because=because)
    await ctx.reply.tell(still if because else done)
