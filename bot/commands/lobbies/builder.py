"""The deck builder's controls. Each begins with where it was opened: a game, and perhaps a lobby's seat."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from bot.commands.lobbies.choices import choices_for, seat_choices
from bot.games.kit.builder import Pickable
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.names import clean_name
from bot.search.shelves import plain_words
from bot.store.records import SavedText
from bot.tables.lobbies.saved_lists import LONGEST_NAME, SavedLists, gone
from bot.ui import menus
from bot.ui.builder import LEAVE_OUT, Looking, Screens, filters_of
from bot.ui.forms import one_box
from bot.ui.screen import token
from engine.core.errors import Refusal
from engine.core.text import Sense, Text, Words

_LONGEST_QUERY = 30
"""It travels in each control."""
_NOT_OFFERED = Text("That is no longer one of the choices.")
_UNNAMED = Text("My deck")
T = TypeVar("T")


class _Bench(NamedTuple):
    screens: Screens
    lists: SavedLists

    async def saved(self, deck: str) -> SavedText:
        for each in await self.lists.all():
            if token(each.name) == deck:
                return each
        raise gone()


def _bench(ctx: Context, where: str) -> _Bench:
    game, _, seat = where.partition(".")
    table_id, _, who = seat.partition(".")
    if not ((kit := ctx.tables.kits.get(game)) and (builder := kit.lobby.builder)):
        raise Refusal(_NOT_OFFERED)
    screens = Screens(kit, builder, (number(table_id), who) if seat else None)
    return _Bench(screens, SavedLists(ctx.tables.store.members, ctx.user_id, game, builder.key))


def _one(found: Iterable[T]) -> T:
    for each in found:
        return each
    raise Refusal(_NOT_OFFERED)


def _card(cards: Iterable[Pickable], wanted: str) -> Pickable:
    return _one(card for card in cards if token(card.id) == wanted)


async def _ask(ctx: Context, does: str, title: Words, hint: Words, now: str, most: int) -> None:
    form = one_box(does, title, hint, most=most, now=now, required=False)
    await ctx.interaction.response.send_modal(form)


@control("decks")
async def decks(ctx: Context, where: str) -> None:
    screens, lists = _bench(ctx, where)
    await ctx.reply.show(screens.decks(await lists.all()))


@control("deck")
async def open_deck(ctx: Context, where: str, deck: str = "") -> None:
    bench = _bench(ctx, where)
    await ctx.reply.show(bench.screens.deck(await bench.saved(deck or _one(ctx.values))))


@control("newdeck")
async def begin(ctx: Context, where: str) -> None:
    screens, lists = _bench(ctx, where)
    name, text = _UNNAMED, ""
    if ctx.values:
        option, text = _one(each for each in screens.builder.ready_made() if token(each[0].id) in ctx.values)
        name = Sense("name for a copy of a deck", "My {title}", title=option.label)
    await ctx.reply.show(screens.deck(await lists.add(str(name), text)))


@control("shelf")
async def shelf(
    ctx: Context,
    where: str,
    deck: str,
    at: int,
    filters: int,
    page: int,
    query: str,
    does: str = "",
    wanted: str = "",
    count: int = 0,
) -> None:
    """A button sets a count and does not add to it, so a second tap changes nothing."""
    bench, looking, card = _bench(ctx, where), Looking(at, filters, page, query), None
    builder, saved = bench.screens.builder, await bench.saved(deck)
    here = _one(builder.shelves()[at : at + 1])
    if does == "filter":
        bits = (1 << bit for bit, option in enumerate(filters_of(here)) if token(option.id) in ctx.values)
        looking = looking._replace(filters=sum(bits), page=0)
    elif does:
        card = picked = _card(here.cards, wanted or _one(ctx.values))
        if here.size == 1 and not card.text:  # There is nothing to read first.
            does, count = "set", 1
        if does == "set":
            if count > (card.most or here.size):
                raise Refusal(_NOT_OFFERED)
            saved = await bench.lists.edit(
                saved.name, lambda text: builder.with_count(text, picked.id, count)
            )
    chosen = does == "set" and here.size == 1
    await ctx.reply.show(bench.screens.deck(saved) if chosen else bench.screens.shelf(saved, looking, card))


@control("seek", "form")
async def seek(ctx: Context, where: str, deck: str, at: int, filters: int, _: int, query: str) -> None:
    does, hint = _bench(ctx, where).screens.does("sought", deck, at, filters), Text("Title, cost or text")
    await _ask(ctx, does, Text("Find cards"), hint, query, _LONGEST_QUERY)


@control("sought")
async def sought(ctx: Context, where: str, deck: str, at: int, filters: int) -> None:
    # Discord may count a letter past U+FFFF as two.
    query = "".join(letter for letter in plain_words(ctx.typed) if letter <= "\uffff")
    await shelf(ctx, where, deck, at, filters, 0, query[:_LONGEST_QUERY].strip())


@control("settle")
async def settle(ctx: Context, where: str, deck: str, line: str = "") -> None:
    """With no `deck`, it is the pasted list that was last refused, which is now kept."""
    bench, picked = _bench(ctx, where), next(iter(ctx.values), LEAVE_OUT)
    builder = bench.screens.builder

    def settled(text: str) -> str:
        doubt = next((each for each in builder.read(text).doubts if token(each.line) == line), None)
        if doubt is None:
            return text
        card = None if picked == LEAVE_OUT else _card(doubt.meanings, picked).id
        return builder.settled(text, doubt.line, card)

    if deck:
        saved = await bench.lists.edit((await bench.saved(deck)).name, settled)
    elif refused := ctx.tables.refused_lists.get(ctx.user_id):
        saved = await bench.lists.add(clean_name(refused.name) or str(_UNNAMED), settled(refused.text))
        ctx.tables.refused_lists.pop(ctx.user_id, None)
    else:
        raise Refusal(Text("That text is no longer held. Look under Deck builder, or paste it again."))
    await ctx.reply.show(bench.screens.deck(saved))


@control("playdeck")
async def play(ctx: Context, where: str, deck: str) -> None:
    bench = _bench(ctx, where)
    table_id, who = _one(filter(None, [bench.screens.seat]))
    saved = await bench.saved(deck)
    async with ctx.change(table_id) as table:
        choices = choices_for(ctx, table, who)
        choices.take(menus.find(await choices.menus(), token(bench.lists.key)).choice, saved)
    await seat_choices(ctx, table_id, who, 0)


@control("namedeck", "form")
async def name(ctx: Context, where: str, deck: str) -> None:
    bench = _bench(ctx, where)
    does, now = bench.screens.does("nameddeck", deck), (await bench.saved(deck)).name
    await _ask(ctx, does, Text("Rename"), Text("Name, to find it again"), now, LONGEST_NAME)


@control("nameddeck")
async def named(ctx: Context, where: str, deck: str) -> None:
    bench = _bench(ctx, where)
    new = await bench.lists.rename((await bench.saved(deck)).name, ctx.typed)
    await open_deck(ctx, where, token(new))


@control("listdeck")
async def as_list(ctx: Context, where: str, deck: str) -> None:
    bench = _bench(ctx, where)
    await ctx.reply.show(bench.screens.as_list(await bench.saved(deck)))


@control("forgetdeck")
async def forget(ctx: Context, where: str, deck: str, sure: str = "") -> None:
    """`sure` is a token for the text that was asked about."""
    bench = _bench(ctx, where)
    saved = await bench.saved(deck)
    if sure == token(saved.text):
        await bench.lists.forget(saved.name)
        await decks(ctx, where)
    else:
        await ctx.reply.show(bench.screens.forgetting(saved))
