"""`/packs`: what a channel allows. Its threads share the same choices."""

from collections.abc import Sequence

from bot.games.kit import Choice, Kit
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.packs.catalogue import NO_PACKS, AvailablePacks
from bot.tables.menus import Menu
from bot.ui import markup, menus
from bot.ui.screen import Button, Screen, action
from engine.core.errors import Refusal
from engine.core.text import Plural, Text, Words, joined

TO_CHOOSE = (
    "manage_channels",
    Text("You need the Manage Channels permission to choose this channel's packs."),
)
_MOST_NAMED = 6


def choosing_kit(ctx: Context, game: str | None = None) -> Kit:
    for kit in [ctx.tables.kit(game)] if game else ctx.tables.kits.values():
        if kit.cards.choosable:
            return kit
    raise Refusal(Text("That game has no packs to choose."))


async def available_here(ctx: Context, kit: Kit) -> AvailablePacks:
    return await ctx.tables.catalogue.available(kit, ctx.guild_id, ctx.place.home_id)


async def update(ctx: Context, kit: Kit, **changes: list[str]) -> None:
    guilds = ctx.tables.store.guilds
    packs = (await guilds.packs(ctx.guild_id, ctx.place.home_id, kit.game.id)).model_copy(update=changes)
    await guilds.set_packs(ctx.guild_id, ctx.place.home_id, kit.game.id, packs)
    await refresh_lobbies(ctx, ctx.place.home_id)


async def refresh_lobbies(ctx: Context, place_id: int) -> None:
    for table_id in await ctx.tables.store.tables.within(place_id, "lobby"):
        ctx.presenter.refresh(table_id)


async def stranded(ctx: Context, kit: Kit, pack_id: str) -> Words:
    """Before a pack is removed: a warning that names the channels which allow no other."""
    guilds = ctx.tables.store.guilds
    places: list[Words] = []
    others = {option.id for option in (await available_here(ctx, kit)).options} - {pack_id}
    for channel_id in (0, *await guilds.set_up(ctx.guild_id)):
        allowed = (await guilds.packs(ctx.guild_id, channel_id, kit.game.id)).allowed or ()
        if pack_id in allowed and others.isdisjoint(allowed):
            places.append(f"<#{channel_id}>" if channel_id else Text("the server's default"))
    if not places:
        return ""
    return Text(
        "⚠️ It is the only pack allowed in {places}. {game} cannot start there without one.",
        places=some(places),
        game=kit.title,
    )


def some(names: Sequence[Words]) -> Words:
    """The first few, and how many more there are."""
    first, more = joined(names[:_MOST_NAMED], ", "), len(names) - _MOST_NAMED
    if more <= 0:
        return first
    return Plural("{names} and {count:,} more", "{names} and {count:,} more", more, names=first)


def _menus(available: AvailablePacks) -> list[Menu]:
    allowed = available.allowed_options
    return [
        Menu(
            Choice("allowed", Text("Allowed here"), available.options, most=len(available.options)),
            available.allowed,
        ),
        Menu(
            Choice("default", Text("A new table starts with"), allowed, most=len(allowed)), available.default
        ),
    ]


@control("packs")
async def panel(
    ctx: Context, game: str, page: int = 0, key: str = "", part: int = 0, *, notice: Words = ""
) -> None:
    kit = choosing_kit(ctx, game)
    if key:
        ctx.require(*TO_CHOOSE)
        choice, picked = menus.read(_menus(await available_here(ctx, kit)), key, part, ctx.values)
        await update(ctx, kit, **{choice.key: picked})
    available = await available_here(ctx, kit)
    packs = await ctx.tables.catalogue.packs(kit, ctx.guild_id, first=available.allowed)
    heading = Text("{game} packs in {channel}", game=kit.title, channel=f"<#{ctx.place.home_id}>")
    screen = Screen(kit.colour).text(f"### {heading}", notice)
    if not available.allowed:
        screen.text(f"⚠️ {NO_PACKS}")
    if ctx.may("manage_channels"):
        menus.add_menus(screen, _menus(available), page, "packs", kit.game.id)
    elif available.allowed:
        for menu in _menus(available):
            screen.text(
                f"**{menu.choice.title}:** {markup.clip(markup.escape(', '.join(menu.labels)), 1200)}"
            )
        screen.text(markup.small(Text("Members with Manage Channels can change this.")))
    if left_out := [card.title for pack in packs for card in pack.cards if card.id in available.without]:
        screen.text(Text("**Left out:** {cards}", cards=markup.escape(some(left_out))))
    browse_only = (
        Text("{pack} cannot be played. {reason}", pack=pack.title, reason=pack.browse_only)
        for pack in packs
        if pack.browse_only
    )
    screen.text(markup.small(markup.escape(joined(browse_only, "\n"))))
    uploads = kit.uploads and ctx.may("manage_guild")
    offered = len(await ctx.tables.store.guilds.proposed(ctx.guild_id)) if uploads else 0
    screen.buttons(
        Button(Text("Offered packs ({count})", count=offered), action("proposed", kit.game.id))
        if offered
        else None,
        Button(Text("Leave out cards"), action("without", kit.game.id))
        if ctx.may("manage_channels")
        else None,
        Button(Text("Put cards back"), action("sift", kit.game.id))
        if available.without and ctx.may("manage_channels")
        else None,
        Button(Text("Uploaded packs"), action("uploads", kit.game.id)) if uploads else None,
        *(
            Button(Text("{game} packs", game=other.title), action("packs", other.game.id))
            for other in ctx.tables.kits.values()
            if other.cards.choosable and other is not kit
        ),
    )
    await ctx.reply.show(screen)
