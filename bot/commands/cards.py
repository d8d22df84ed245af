"""`/inspect` and `/rules`, which work with or without a table."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from discord import app_commands

from bot.commands.context import Context
from bot.commands.router import control, number
from bot.games.kit import Card, Kit
from bot.tables import limits, titles
from bot.tables.table import Table
from bot.ui import text
from bot.ui.screen import MOST_OPTIONS, TOKEN_LENGTH, Item, Screen, action, token
from bot.ui.words import sections
from engine.core.errors import Refusal

_MOST_SEARCHED_HERE = 1500
"""More cards than this are searched in a worker, or other tables would feel each letter typed."""


class Entry(NamedTuple):
    kit: Kit[Any]
    card: Card
    pack: str
    nearness: int
    """2 if it can be seen at this table, 1 if it is of this table's game."""

    @property
    def key(self) -> str:
        return _key(f"{self.kit.game.id}/{self.card.id}")

    @property
    def origin(self) -> str:
        return " · ".join(filter(None, (self.card.detail, self.pack)))

    @property
    def label(self) -> str:
        return text.clip(f"{self.card.title} · {self.origin}", 100)


@lru_cache(maxsize=8192)
def _key(name: str) -> str:
    """Two tokens, as one could collide among all the cards of a guild."""
    return token(name) + token(name[::-1])


async def _table_here(ctx: Context) -> tuple[Table | None, Any]:
    """The table, and what this member can see of it."""
    tables = ctx.tables.store.tables
    if ctx.in_dm:
        table_id = next(iter(await tables.of_member(ctx.user_id, "playing")), None)
    else:
        table_id = await tables.in_channel(ctx.interaction.channel_id)
    if table_id:
        with suppress(Refusal):
            async with ctx.tables.look(table_id) as table:
                return table, table.view(table.record.seat_of(ctx.user_id)) if table.begun else None
    return None, None


async def _entries(ctx: Context, table: Table | None, view: Any) -> list[Entry]:
    entries = []
    for kit in ctx.tables.kits.values():
        allowed = (
            await ctx.tables.store.guilds.packs(ctx.interaction.guild_id, ctx.home_id, kit.game.id)
        ).allowed or ()
        packs = await ctx.tables.catalogue.packs(kit, ctx.interaction.guild_id, first=allowed)
        here = table is not None and table.kit is kit
        pack_titles = {pack.id: pack.title + " (draft)" * pack.draft for pack in packs}
        seen = {card.id: card for card in kit.cards.in_view(view)} if here and view is not None else {}
        entries += [Entry(kit, card, pack_titles.get(card.pack, card.pack), 2) for card in seen.values()]
        entries += [
            Entry(kit, card, pack_titles[pack.id], int(here))
            for pack in packs
            for card in pack.cards
            if card.id not in seen
        ]
    return entries


async def rank(ctx: Context, entries: Sequence[Entry], typed: str) -> list[Entry]:
    """The likely cards, best first. Among good matches, this table's come first."""
    typed = typed.strip()
    keyed, lower = len(typed) == 2 * TOKEN_LENGTH, typed.lower()
    if exact := [entry for entry in entries if lower == entry.card.id or (keyed and typed == entry.key)]:
        return exact
    # Discord can send the label of a suggestion in place of its value.
    if labelled := [entry for entry in entries if entry.card.title[:90] in typed and entry.label == typed]:
        return labelled
    slug = typed.lower() if any(map(str.isdigit, typed)) else None  # A card's number, as it is printed.
    if numbered := [entry for entry in entries if entry.card.id.partition("/")[2] == slug]:
        return numbered
    if not entries or not (typed := titles.simple(typed[:100])):
        return sorted(entries, key=lambda entry: -entry.nearness)
    kit, names = entries[0].kit, [entry.card.title for entry in entries]
    if len(entries) > _MOST_SEARCHED_HERE:
        likely = await ctx.tables.catalogue.work(ctx.interaction.guild_id, titles.likely, kit, typed, names)
    else:
        likely = await asyncio.to_thread(titles.likely, kit, typed, names)
    scored = [(score, entries[at]) for score, at in likely]
    scored.sort(key=lambda each: (each[0] < 100, -each[0] - 8 * each[1].nearness, len(each[1].card.title)))
    return [entry for _, entry in scored]


async def suggest(ctx: Context, typed: str) -> list[app_commands.Choice[str]]:
    found = await rank(ctx, await _entries(ctx, *await _table_here(ctx)), typed)
    return [app_commands.Choice(name=entry.label, value=entry.key) for entry in found[:MOST_OPTIONS]]


@control("cards", "apart")
@control("inspect")
async def inspect(ctx: Context, typed: str = "", leaf: int = 0) -> None:
    ctx.tables.limits.spend(limits.INSPECTIONS, ctx.user_id)
    typed = "".join(ctx.values) or typed
    table, view = await _table_here(ctx)
    found = await rank(ctx, await _entries(ctx, table, view), typed)
    if not found:
        raise Refusal(f"No card is called anything like “{text.clip(typed, 100)}”.")
    best, *others = found
    if not typed.strip():
        screen = Screen().text("Pick a card, or type any name after `/inspect`.")
        others = [entry for entry in found if entry.nearness == 2][: 4 * MOST_OPTIONS] or found[:MOST_OPTIONS]
    else:
        others = others[:MOST_OPTIONS]
        kit, card = best.kit, best.card
        page = await ctx.tables.workers.draw(kit.cards.inspect, card, view if best.nearness else None)
        screen = Screen(kit.colour).text(
            f"### {text.escape(text.clip(card.title, 200))}",
            text.small(text.escape(f"{kit.title} · {best.pack}")),
        )
        screen.pictures(page.pictures if (await ctx.settings()).pictures else ())
        words = sections(table, page.sections) if table else text.sections(page.sections)
        screen.paged_text(words, leaf, "inspect", best.key)
    items = {entry.key: Item(entry.card.title, entry.key, entry.origin) for entry in others}
    placeholder = "Cards with a name like that" if typed.strip() else "Cards"
    await ctx.show(screen.selects(action("inspect"), placeholder, list(items.values())))


async def rules_command(ctx: Context, game: str | None) -> None:
    table, _ = await _table_here(ctx)
    await rules(ctx, game or (table.record.game if table else next(iter(ctx.tables.kits))), 0)


@control("read-rules", "apart")
@control("rules")
async def rules(ctx: Context, game: str, page: int) -> None:
    kit = ctx.tables.kit(game)
    shown = kit.rules[min(number(ctx.value) if ctx.values else page, len(kit.rules) - 1)]
    screen = Screen(kit.colour).text(f"## {kit.title}: {shown.title}", shown.markdown)
    if len(kit.rules) > 1:
        items = [Item(each.title, str(at), picked=each is shown) for at, each in enumerate(kit.rules)]
        screen.select(action("rules", game, 0), "More rules", items)
    await ctx.show(screen)
