"""`/packs`: what a channel allows. Its threads share the same choices."""

from typing import Any

from bot.commands.context import Context
from bot.commands.router import control
from bot.games.kit import Choice, Kit, Pack
from bot.tables.catalogue import Shelf
from bot.tables.menus import Menu
from bot.ui import menus, text
from bot.ui.screen import Button, Item, Screen, action, token
from engine.core.errors import Refusal
from engine.core.prompt import Option

_TO_CHOOSE = ("manage_channels", "choose this channel's packs")


def choosing_kit(ctx: Context, game: str | None = None) -> Kit[Any]:
    for kit in [ctx.tables.kit(game)] if game else ctx.tables.kits.values():
        if kit.cards.choosable:
            return kit
    raise Refusal("That game has no packs to choose.")


async def _shelf(ctx: Context, kit: Kit[Any]) -> Shelf:
    return await ctx.tables.catalogue.shelf(kit, ctx.guild_id, ctx.home_id)


async def update(ctx: Context, kit: Kit[Any], **changes: list[str]) -> None:
    guilds = ctx.tables.store.guilds
    packs = (await guilds.packs(ctx.guild_id, ctx.home_id, kit.game.id)).model_copy(update=changes)
    await guilds.set_packs(ctx.guild_id, ctx.home_id, kit.game.id, packs)
    await refresh_lobbies(ctx, ctx.home_id)


async def refresh_lobbies(ctx: Context, place_id: int) -> None:
    for table_id in await ctx.tables.store.tables.within(place_id, "lobby"):
        ctx.presenter.refresh(table_id)


def _menus(shelf: Shelf) -> list[Menu]:
    allowed = shelf.allowed_options
    return [
        Menu(Choice("allowed", "Allowed here", shelf.options, most=len(shelf.options)), shelf.allowed),
        Menu(Choice("default", "A new table starts with", allowed, most=len(allowed)), shelf.default),
    ]


@control("packs")
async def panel(
    ctx: Context, game: str, page: int = 0, key: str = "", part: int = 0, *, notice: str = ""
) -> None:
    kit = choosing_kit(ctx, game)
    if key:
        ctx.require(*_TO_CHOOSE)
        choice, picked = menus.read(_menus(await _shelf(ctx, kit)), key, part, ctx.values)
        await update(ctx, kit, **{choice.key: picked})
    shelf = await _shelf(ctx, kit)
    packs = await ctx.tables.catalogue.packs(kit, ctx.guild_id, first=shelf.allowed)
    screen = Screen(kit.colour).text(f"### {kit.title} packs in <#{ctx.home_id}>", notice)
    if ctx.may("manage_channels"):
        menus.add_menus(screen, _menus(shelf), page, "packs", kit.game.id)
    else:
        for menu in _menus(shelf):
            screen.text(f"**{menu.choice.title}:** {text.clip(text.escape(', '.join(menu.labels)), 1200)}")
        screen.text("-# Members with Manage Channels can change this.")
    if left_out := [card.title for pack in packs for card in pack.cards if card.id in shelf.without]:
        screen.text(f"**Left out:** {text.clip(text.escape(', '.join(left_out)), 800)}")
    browse_only = (f"{pack.title} cannot be played. {pack.browse_only}" for pack in packs if pack.browse_only)
    screen.text(text.small(text.escape("\n".join(browse_only))))
    uploads = kit.uploads and ctx.may("manage_guild")
    screen.buttons(
        Button("Leave out cards", action("without", kit.game.id)) if ctx.may("manage_channels") else None,
        Button("Uploaded packs", action("uploads", kit.game.id)) if uploads else None,
        *(
            Button(f"{other.title} packs", action("packs", other.game.id))
            for other in ctx.tables.kits.values()
            if other.cards.choosable and other is not kit
        ),
    )
    await ctx.show(screen)


@control("without")
async def pick_pack(ctx: Context, game: str) -> None:
    kit = choosing_kit(ctx, game)
    ctx.require(*_TO_CHOOSE)
    if ctx.values:
        return await leave_out(ctx, game, ctx.value, 0)
    items = [
        Item(each.label, token(each.id), each.detail) for each in (await _shelf(ctx, kit)).allowed_options
    ]
    screen = Screen(kit.colour).text("### Leave out cards", "From which pack?")
    screen.selects(action("without", game), "Choose a pack", items)
    await ctx.show(screen.buttons(Button("Back", action("packs", game))))
    return None


def _card_menu(pack: Pack, without: list[str]) -> Menu:
    cards = sorted(
        (card for card in pack.cards if card.playable or card.by_hand), key=lambda card: card.title.casefold()
    )
    options = [Option(card.id, card.title, card.type.capitalize()) for card in cards]
    title = f"{pack.title}: tick the cards to leave out"
    return Menu.of(Choice("cards", title, options, least=0, most=len(options)), without)


@control("leave-out")
async def leave_out(ctx: Context, game: str, pack_key: str, page: int, key: str = "", part: int = 0) -> None:
    kit = choosing_kit(ctx, game)
    ctx.require(*_TO_CHOOSE)
    shelf = await _shelf(ctx, kit)
    packs = await ctx.tables.catalogue.packs(
        kit, ctx.guild_id, [p for p in shelf.allowed if token(p) == pack_key]
    )
    pack = next((pack for pack in packs if token(pack.id) == pack_key), None)
    if pack is None:
        raise Refusal("That pack is no longer here.")
    without = shelf.without
    if key:
        _, picked = menus.read([menu := _card_menu(pack, without)], key, part, ctx.values)
        without = [card for card in without if card not in menu.picked] + picked
        await update(ctx, kit, without=without)
    screen = menus.add_menus(
        Screen(kit.colour), [_card_menu(pack, without)], page, "leave-out", game, pack_key
    )
    await ctx.show(screen.buttons(Button("Back", action("packs", game))))
