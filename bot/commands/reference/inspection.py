"""`/inspect`: any card or term of the rules, with or without a table."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, takewhile

from discord import app_commands

from bot import limits
from bot.games.kit import Page, Section
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.search import lookup
from bot.search.lookup import Found, Near, Source
from bot.store import NotSaved
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.lookup import A_PAGE, Labels, carried, key, pages
from bot.ui.presenter.failures import FAILURES, cause, deliver
from bot.ui.screen import MOST_OPTIONS, TOKEN_LENGTH, Button, Screen, action
from bot.ui.words import sections
from engine.core.errors import Refusal
from engine.core.game import SomeView
from engine.core.language import language_for, reader, reading
from engine.core.text import Plural, Text, joined

_PATIENCE = 1.5
"""Suggestions cannot be deferred. After these seconds, they do without uploads that are not yet listed."""


async def table_here(ctx: Context, table_id: int = 0) -> Table | None:
    """That table, or else the channel's. A DM with none has one of theirs: if any awaits them, that one."""
    tables, found = ctx.tables.store.tables, []
    if table_id:
        ids = [table_id]
    elif here := await tables.in_channel(ctx.place.channel_id):
        ids = [here]
    else:
        ids = await tables.of_member(ctx.user_id) if ctx.place.private else []
    for each in ids:
        with suppress(Refusal):
            async with (ctx.look if table_id else ctx.tables.look)(each) as table:
                found.append(table)
    return max(found, key=lambda table: table.record.awaited == ctx.user_id, default=None)


@dataclass
class _Lookup:
    """What one member can look up from where they are."""

    ctx: Context
    table: Table | None
    view: SomeView | None
    sources: list[Source]

    @classmethod
    async def of(cls, ctx: Context, table_id: int = 0, *, at_once: bool = False) -> "_Lookup":
        table, view = await table_here(ctx, table_id), None
        place = ctx.place
        if table:
            async with ctx.tables.look(table.id) as table:
                record = table.record
                view = table.view(record.seat_of(ctx.user_id)) if table.begun else None
            if place.private and not record.practice:
                place = record.place
        sources = await lookup.sources(ctx.tables, place, table, view, at_once=at_once)
        if place.guild_id != ctx.place.guild_id:  # Of a server's packs, only what they play with leaves it.
            sources = [each for each in sources if each.near >= Near.IN_PLAY or not each.pack.uploaded]
        return cls(ctx, table, view, sources)

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.sources)

    @property
    def table_id(self) -> int:
        return self.table.id if self.table else 0

    def exactly(self, typed: str) -> list[Found]:
        """By a control's key, a card's id, its printed number, or a suggestion's label.

        Discord can send the label in place of the key.
        """
        keyed, lower = len(typed) == 2 * TOKEN_LENGTH and " " not in typed, typed.lower()
        numbered = any(map(str.isdigit, typed)) and not typed.isdigit()
        return [
            found
            for found in lookup.everything(self.sources)
            for card in [found.card]
            if lower == card.id
            or (keyed and typed == key(found.source.kit.game.id, card.id))
            or (numbered and lower == card.id.partition("/")[2])
            or (typed.startswith(card.title[:90]) and typed == self.labels.label(found))
        ]

    def search(self, typed: str) -> Iterator[Found]:
        return lookup.search(self.sources, typed) if carried(typed) else lookup.everything(self.sources)

    async def page(self, found: Found, view: SomeView | None) -> tuple[Screen, str]:
        """A heading and a picture, and the words that follow them."""
        kit, card = found.source.kit, found.card
        if found.source.is_rules:
            page = Page([Section(lines=str(card.text).splitlines())])
        else:
            here = self.table is not None and self.table.kit is kit
            page = await self.ctx.tables.workers.draw(kit.cards.inspect, card, view if here else None)
        screen = Screen(kit.colour).text(
            f"### {markup.escape(markup.clip(card.title, 200))}",
            markup.small(markup.escape(f"{kit.title} · {self.labels.pack(found)}")),
        )
        screen.pictures(page.pictures if (await self.ctx.settings()).pictures else ())
        return screen, sections(self.table, page.sections) if self.table else markup.sections(page.sections)

    def offer(self, screen: Screen, placeholder: Text, found: list[Found]) -> Screen:
        items = [self.labels.item(each) for each in found]
        return screen.selects(action("inspect", "", 0, self.table_id), placeholder, items)

    def listing(self, typed: str, found: list[Found], page: int) -> Screen:
        page = min(page, pages(len(found)) - 1)
        shown = found[page * A_PAGE :][:A_PAGE]
        count = Plural("{count:,} found", "{count:,} found", len(found))
        screen = Screen(shown[0].source.kit.colour).text(
            f"### {markup.escape(markup.clip(typed, 50))}: {count}",
            *map(self.labels.lines, shown),
        )
        self.offer(screen, Text("Open one"), shown)
        return screen.pager(page, pages(len(found)), "found", carried(typed), self.table_id)


async def suggest(ctx: Context, typed: str) -> list[app_commands.Choice[str]]:
    whole = asyncio.create_task(_Lookup.of(ctx))
    ctx.tables.hold(whole)
    await asyncio.wait([whole], timeout=_PATIENCE)
    here = whole.result() if whole.done() else await _Lookup.of(ctx, at_once=True)

    def best() -> list[Found]:
        coded = "/" in typed or "·" in typed or ("-" in typed and any(map(str.isdigit, typed)))
        found = here.exactly(typed.strip()) if coded else ()
        return list(islice(found or here.search(typed), MOST_OPTIONS))

    return [
        app_commands.Choice(name=here.labels.label(found), value=here.labels.item(found).value)
        for found in await asyncio.to_thread(best)
    ]


@control("cards", "apart")
async def cards(ctx: Context, table_id: int) -> None:
    """In a message of its own, so that a panel keeps its selections."""
    await inspect(ctx, "", 0, table_id)


@control("inspect")
async def inspect(ctx: Context, typed: str = "", page: int = 0, table_id: int = 0) -> None:
    ctx.tables.limits.spend(limits.INSPECTIONS, ctx.user_id)
    typed, here = ("".join(ctx.values) or typed).strip(), await _Lookup.of(ctx, table_id)
    if not typed:
        near = takewhile(lambda found: found.source.near is Near.IN_VIEW, lookup.everything(here.sources))
        offered = list(islice(near, 4 * MOST_OPTIONS)) or list(islice(here.search(""), MOST_OPTIONS))
        screen = Screen().text(Text("Pick a card, or search by a name, a keyword or a term of the rules."))
        search = Button(Text("Search"), action("card-search", here.table_id))
        await ctx.reply.show(here.offer(screen, Text("Cards"), offered).buttons(search))
        return
    found = await asyncio.to_thread(lambda: here.exactly(typed) or list(lookup.search(here.sources, typed)))
    if not found:
        raise Refusal(Text("No card or rule is anything like “{typed}”.", typed=markup.clip(typed, 100)))
    best = found[0]
    if len(found) > 1 and not best.fit.names_it:
        await ctx.reply.show(here.listing(typed, found, 0))
        return
    if best.source.is_rules:
        typed = best.card.title
        found = [best, *(f for f in await _all(here, typed) if f.card is not best.card)]
    screen, words = await here.page(best, here.view)
    its_key = here.labels.item(best).value
    pieces = markup.split_pages(words, screen.room - 300)
    page = min(page, len(pieces) - 1)
    here.offer(
        screen.text(pieces[page]), Text("Cards with a name or trait like that"), found[1 : MOST_OPTIONS + 1]
    )
    read_on = action("inspect", its_key, (page + 1) % len(pieces), here.table_id)
    listed = action("found", carried(typed), here.table_id, 0)
    screen.buttons(
        Button(Text("Read on ({page}/{pages})", page=page + 1, pages=len(pieces)), read_on)
        if len(pieces) > 1
        else None,
        Button(Plural("List all {count:,}", "List all {count:,}", len(found)), listed)
        if len(found) > MOST_OPTIONS + 1
        else None,
        None if ctx.place.private else Button(Text("Show to channel"), action("show", its_key)),
    )
    await ctx.reply.show(screen)


async def _all(here: _Lookup, typed: str) -> list[Found]:
    return await asyncio.to_thread(lambda: list(lookup.search(here.sources, typed)))


@control("found")
async def listing(ctx: Context, typed: str, table_id: int, page: int) -> None:
    ctx.tables.limits.spend(limits.INSPECTIONS, ctx.user_id)
    here = await _Lookup.of(ctx, table_id)
    if not (found := await _all(here, typed)):
        raise Refusal(Text("Those cards are no longer here."))
    await ctx.reply.show(here.listing(typed, found, page))


@control("show", "quiet")
async def show_to_channel(ctx: Context, its_key: str) -> None:
    """As a spectator would see it, so that it gives away nobody's hand."""
    if ctx.place.parent_id:
        ctx.require(
            "send_messages_in_threads", Text("You need the Send Messages in Threads permission to post here.")
        )
    elif not ctx.place.in_chat:  # There, Discord itself decides who can post by an app.
        ctx.require("send_messages", Text("You need the Send Messages permission to post here."))
    ctx.posting.require(pictures=False)
    ctx.tables.limits.spend(limits.SHOWINGS, ctx.user_id)
    here, view = await _Lookup.of(ctx), None
    if not (found := await asyncio.to_thread(here.exactly, its_key)):
        raise Refusal(Text("That card is no longer here."))
    if here.table:
        async with ctx.tables.look(here.table.id) as table:
            view = table.view(None) if table.begun else None
    language = language_for(here.table.record.language) if here.table else reader()
    with reading(language):
        screen, words = await here.page(found[0], view)
        first, *more = markup.split_pages(words, screen.room - 300)
        # In a chat, the name could not be taken back.
        shown_by = "" if ctx.place.in_chat else Text("Shown by {member}.", member=f"<@{ctx.user_id}>")
        screen.text(first, markup.small(joined((shown_by, Text("`/inspect` has the rest.") if more else ""))))
    try:
        with reading(language):
            await deliver(partial(_post, ctx), screen)
    except FAILURES as error:
        raise Refusal(Text("I could not post that, because {cause}.", cause=cause(error))) from None


async def _post(ctx: Context, screen: Screen) -> None:
    place = ctx.place
    if place.in_chat:
        await ctx.posting.follow_up(screen.for_sending())
        return
    message = await ctx.interaction.client.get_partial_messageable(place.channel_id).send(
        **screen.for_sending()
    )
    with suppress(NotSaved):  # It has been posted, so they must not be told that nothing changed.
        await ctx.tables.store.posts.sent_for(ctx.user_id, place.guild_id, place.channel_id, message.id)
