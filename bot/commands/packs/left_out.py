"""The cards that a channel leaves out: found by pack or by search, and put back."""

import asyncio
from typing import NamedTuple

from discord import ButtonStyle

from bot.commands.packs import allowed
from bot.games.kit import Card, Choice, Kit, Pack
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.packs.catalogue import pack_label
from bot.search import lookup
from bot.search.lookup import Fit, Found, Near, Source
from bot.tables.menus import Menu
from bot.ui import markup, menus
from bot.ui.forms import one_box
from bot.ui.lookup import A_PAGE, Labels, carried, gist, pages
from bot.ui.screen import Button, Item, Screen, action, token
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.core.text import Plural, Text, Words, capital

_TITLE = Text("Leave out cards")


def _kit(ctx: Context, game: str) -> Kit:
    kit = allowed.choosing_kit(ctx, game)
    ctx.require(*allowed.TO_CHOOSE)
    return kit


@control("without")
async def pick_pack(ctx: Context, game: str) -> None:
    kit = _kit(ctx, game)
    if ctx.values:
        await leave_out(ctx, game, ctx.value, 0)
        return
    available = await allowed.available_here(ctx, kit)
    items = [Item(each.label, token(each.id), each.detail) for each in available.allowed_options]
    screen = Screen(kit.colour).text(f"### {_TITLE}", Text("Search for them, or go through a pack."))
    screen.selects(action("without", game), Text("Choose a pack"), items)
    await ctx.reply.show(screen.buttons(_search_button(game), Button(Text("Back"), action("packs", game))))


def _search_button(game: str) -> Button:
    return Button(Text("Search"), action("ask-cards", game))


def _card_menu(pack: Pack, without: list[str]) -> Menu:
    cards = sorted(
        (card for card in pack.cards if card.playable or card.by_hand), key=lambda card: card.title.casefold()
    )
    options = [
        Option(card.id, card.title, f"{capital(card.type_name or card.type)}: {gist(card)}") for card in cards
    ]
    title = Text("{pack}: tick the cards to leave out", pack=pack_label(pack))
    return Menu.of(Choice("cards", title, options, least=0, most=len(options)), without)


@control("leave-out")
async def leave_out(ctx: Context, game: str, pack_key: str, page: int, key: str = "", part: int = 0) -> None:
    kit = _kit(ctx, game)
    available = await allowed.available_here(ctx, kit)
    listed = await ctx.tables.catalogue.packs(
        kit, ctx.guild_id, [p for p in available.allowed if token(p) == pack_key]
    )
    pack = next((pack for pack in listed if token(pack.id) == pack_key), None)
    if pack is None:
        raise Refusal(Text("That pack is no longer here."))
    without = available.without
    if key:
        _, picked = menus.read([menu := _card_menu(pack, without)], key, part, ctx.values)
        without = [card for card in without if card not in menu.picked] + picked
        await allowed.update(ctx, kit, without=without)
    screen = menus.add_menus(
        Screen(kit.colour), [_card_menu(pack, without)], page, "leave-out", game, pack_key
    )
    await ctx.reply.show(screen.buttons(Button(Text("Back"), action("packs", game))))


@control("ask-cards", "form")
async def ask(ctx: Context, game: str) -> None:
    _kit(ctx, game)
    label = Text("A name, a keyword, or words of their text")
    form = one_box(action("asked-cards", game), _TITLE, label, most=50)
    await ctx.interaction.response.send_modal(form)


@control("asked-cards")
async def asked(ctx: Context, game: str) -> None:
    if not (typed := carried(ctx.typed)):
        raise Refusal(Text("Type a word or two to search for."))
    await sift(ctx, game, typed)


def _gone(kit: Kit, card_id: str) -> Found:
    """Stands for a card whose pack has been removed or replaced."""
    pack, _, slug = card_id.partition("/")
    card = Card(card_id, pack, slug, "", Text("This card is not in any pack that is here."))
    return Found(Source(kit, Pack(pack, pack, [card]), Near.THIS_GAME), card)


@control("sift")
async def sift(ctx: Context, game: str, typed: str = "", page: int = 0, how: str = "") -> None:
    """The cards that a search finds or, with nothing `typed`, those that are left out.

    `how` names a change to many cards, to ask about it. To make a change, it is a token for the cards shown.
    """
    kit = _kit(ctx, game)
    available = await allowed.available_here(ctx, kit)
    listed = await ctx.tables.catalogue.packs(kit, ctx.guild_id, first=available.allowed)
    sources = [
        Source(kit, pack, Near.ALLOWED) for pack in listed if pack.id in available.allowed or not typed
    ]
    without = dict.fromkeys(available.without)

    def find() -> list[Found]:
        if typed:
            return [each for each in lookup.search(sources, typed) if each.card.playable or each.card.by_hand]
        known = {each.card.id: each for each in lookup.everything(sources) if each.card.id in without}
        return [known.get(card_id) or _gone(kit, card_id) for card_id in without]

    found = await asyncio.to_thread(find)
    sweeps = _sweeps(found, without)
    if sweep := next((each for each in sweeps if each.name == how), None):
        await ctx.reply.show(_question(kit, typed, page, sweep))
        return
    if how and how not in ("all", "kind", "back"):
        agreed = next((each for each in sweeps if each.token == how), None)
        without = agreed.applied(without) if agreed else _changed(without, found, page, how, ctx.values)
        await allowed.update(ctx, kit, without=list(without))
        found = found if typed else [each for each in found if each.card.id in without]
    await ctx.reply.show(_screen(kit, Labels(sources), typed, found, page, without))


class _Sweep(NamedTuple):
    """A change to many cards at once."""

    name: str
    cards: list[Found]
    """Those that it would change."""

    @property
    def label(self) -> Text:
        if self.name == "back":
            return Plural("Put back {count:,} card", "Put back {count:,} cards", len(self.cards))
        return Plural("Leave out {count:,} card", "Leave out {count:,} cards", len(self.cards))

    @property
    def token(self) -> str:
        return token(" ".join([self.name, *(each.card.id for each in self.cards)]))

    def applied(self, without: dict[str, None]) -> dict[str, None]:
        ids = {each.card.id: None for each in self.cards}
        return {card: None for card in without if card not in ids} if self.name == "back" else without | ids


def _of_the_kind(found: list[Found]) -> list[Found]:
    """Those that have what was typed as a keyword or a name, and do not merely mention it."""
    return [each for each in found if each.fit >= Fit.TRAIT]


def _sweeps(found: list[Found], without: dict[str, None]) -> list[_Sweep]:
    """Those that would change something."""
    name, cards = ("kind", kind) if (kind := _of_the_kind(found)) else ("all", found)
    out = _Sweep(name, [each for each in cards if each.card.id not in without])
    back = _Sweep("back", [each for each in found if each.card.id in without])
    return [each for each in (out, back) if each.cards]


def _question(kit: Kit, typed: str, page: int, sweep: _Sweep) -> Screen:
    titles = markup.escape(allowed.some([each.card.title for each in sweep.cards]))
    asked = Text("{action}?", action=sweep.label)
    screen = Screen(kit.colour).text(
        f"### {asked}", titles, markup.small(Text("For new games in this channel."))
    )
    return screen.buttons(
        Button(sweep.label, action("sift", kit.game.id, typed, page, sweep.token), ButtonStyle.danger),
        Button(Text("Back"), action("sift", kit.game.id, typed, page)),
    )


def _on_page(found: list[Found], page: int) -> dict[str, Found]:
    return {token(each.card.id): each for each in found[page * A_PAGE :][:A_PAGE]}


def _changed(
    without: dict[str, None], found: list[Found], page: int, how: str, ticked: list[str]
) -> dict[str, None]:
    shown = _on_page(found, page)
    if how != token("".join(shown)):
        raise Refusal(
            Text("Those cards have changed since they were shown, so nothing changed. Open them again.")
        )
    unticked = {each.card.id for value, each in shown.items() if value not in ticked}
    out = without | {each.card.id: None for each in shown.values()}
    return {card_id: None for card_id in out if card_id not in unticked}


def _screen(
    kit: Kit, labels: Labels, typed: str, found: list[Found], page: int, without: dict[str, None]
) -> Screen:
    game, page = kit.game.id, min(page, pages(len(found)) - 1)
    shown, out = _on_page(found, page), sum(each.card.id in without for each in found)
    heading: Words = Plural("{count:,} left out", "{count:,} left out", out)
    if typed:
        heading = (
            f"{markup.escape(typed)}: {Plural('{count:,} found', '{count:,} found', len(found))}, {heading}"
        )
    lines = ("🚫 " * (each.card.id in without) + labels.lines(each) for each in shown.values())
    screen = Screen(kit.colour).text(f"### {heading}", *lines)
    screen.text(
        markup.small(Text("Tick a card to leave it out, and untick it to put it back.")) * bool(shown)
    )
    items = [Item(f.card.title, value, labels.pack(f), f.card.id in without) for value, f in shown.items()]
    screen.select(
        action("sift", game, typed, page, token("".join(shown))), Text("Left out"), items, 0, len(items)
    )
    screen.pager(page, pages(len(found)), "sift", game, typed)
    bulk = _of_the_kind(found) or found
    leave = Plural("Leave out all {count:,}", "Leave out all {count:,}", len(bulk))
    if len(bulk) < len(found):
        leave = Plural(
            "Leave out all {count:,} “{kind}” cards",
            "Leave out all {count:,} “{kind}” cards",
            len(bulk),
            kind=markup.clip(typed, 20),
        )
    back = Plural("Put back all {count:,}", "Put back all {count:,}", out)
    return screen.buttons(
        *(
            Button(back if each.name == "back" else leave, action("sift", game, typed, page, each.name))
            for each in _sweeps(found, without)
        ),
        _search_button(game),
        Button(Text("Back"), action("packs", game)),
    )
