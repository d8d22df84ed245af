"""A game's own slash command, such as `/ship`: a whole move from three options that complete each other."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import app_commands

from bot.commands.playing.turn import show_panel
from bot.games.kit import Kit
from bot.games.kit.index import plain_words
from bot.interactions.context import Context
from bot.tables import turns
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels.clicks import Click
from bot.ui.panels.entries import Entries, Entry
from bot.ui.panels.steps import Walk
from bot.ui.screen import MOST_OPTIONS
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.core.text import Text, either


class _Opening(NamedTuple):
    """The first two choices of a move."""

    first: Option
    second: Option

    def entries(self, table: Table, seat: int) -> Entries:
        return Entries(table, seat, Walk(tuple(self), self.second.next_step()))


def _fitting(labels: Sequence[str], typed: str) -> list[str]:
    """The label that was typed or suggested, or else those in which each typed word begins a word."""
    wanted = plain_words(typed.partition(" · ")[0])
    words = {label: plain_words(label) for label in labels}
    whole = [label for label in words if words[label] == wanted]
    return whole or [
        label for label in words if all(any(w.startswith(each) for w in words[label]) for each in wanted)
    ]


def _spots(entries: Sequence[Entry], typed: str) -> list[Entry]:
    """By a suggestion's label, the names of places, or else the partner's title."""
    wanted = plain_words(typed)
    placed = [entry for entry in entries if plain_words(entry.short)[: len(wanted)] == wanted]
    by_title = _fitting([str(entry.options[-1].label) for entry in entries], typed)
    whole = [entry for entry in entries if plain_words(entry.label) == plain_words(typed.partition(" · ")[0])]
    return whole or placed or [entry for entry in entries if str(entry.options[-1].label) in by_title]


def _openings(table: Table, seat: int, typed: Sequence[str], fields: Sequence[int]) -> list[_Opening]:
    """The legal ones that fit what is typed in these fields. Refuses, naming the first that fits nothing."""
    prompt, shortcut, view = table.prompt, table.kit.shortcut, table.view(seat)
    assert prompt
    assert shortcut
    found = [
        _Opening(first, second)
        for first in prompt.step.listed
        if (after := first.next_step())
        for second in after.listed
        if shortcut.begins(view, prompt, first, second)
    ]
    if not found:
        raise Refusal(
            Text(
                "You cannot use /{command} just now. Open /hand to see what you can do.",
                command=shortcut.name,
            )
        )
    for field in fields:
        labels = list(dict.fromkeys(str(opening[field].label) for opening in found))
        if not (fitting := _fitting(labels, typed[field])):
            wrong = markup.clip(typed[field], 60)
            raise Refusal(
                Text("“{typed}” is not one of these: {choices}.", typed=wrong, choices=either(labels))
            )
        found = [opening for opening in found if str(opening[field].label) in fitting]
    return list({(str(each.first.label), str(each.second.label)): each for each in found}.values())


async def _table(ctx: Context, kit: Kit) -> int:
    """In a DM, the one table of this game that is waiting for them."""
    if not ctx.place.private:
        async with ctx.look(await ctx.table_here()) as table:
            if table.kit is not kit:
                raise Refusal(
                    Text(
                        "That is for {game}, and this table is playing {other}.",
                        game=kit.title,
                        other=table.kit.title,
                    )
                )
            return table.id
    waiting = []
    for table_id in await ctx.tables.store.tables.of_member(ctx.user_id):
        async with ctx.tables.look(table_id) as table:
            waiting += [table_id] * (table.kit is kit and table.record.awaited == ctx.user_id)
    if not waiting:
        raise Refusal(Text("No table is waiting for you. Use /hand."))
    if len(waiting) > 1:
        raise Refusal(Text("Several tables are waiting for you. Use /hand."))
    return waiting[0]


async def suggest(ctx: Context, kit: Kit, typed: Sequence[str], field: int) -> list[app_commands.Choice[str]]:
    async with ctx.look(await _table(ctx, kit)) as table:
        seat = turns.require_current(table, ctx.member, table.match.revision)
        found = await ctx.tables.workers.draw(_suggestions, table, seat, typed, field)
    return [
        app_commands.Choice(
            name=markup.clip(" · ".join(filter(None, each)), 100), value=markup.clip(value, 100)
        )
        for value, *each in found[:MOST_OPTIONS]
    ]


def _suggestions(table: Table, seat: int, typed: Sequence[str], field: int) -> list[tuple[str, str, str]]:
    """The value, label and detail of each."""
    openings = _openings(table, seat, typed, (0, 1))
    if field < 2:
        fits = (
            each for each in openings if not typed[2] or _spots(each.entries(table, seat).listed, typed[2])
        )
        return list(
            dict.fromkeys((str(each[field].label),) * 2 + (str(each[field].detail),) for each in fits)
        )
    if len(openings) > 1:  # What a spot does depends on both cards.
        spots = (entry for each in openings for entry in _spots(each.entries(table, seat).listed, typed[2]))
        return list(dict.fromkeys((entry.short, entry.label, "") for entry in spots))
    entries = openings[0].entries(table, seat)
    return [
        (
            entry.short,
            f"{entry.mark} {entry.label}".lstrip(),
            str(entry.preview.words if entry.preview else ""),
        )
        for entry in entries.previewed(_spots(entries.listed, typed[2]))
    ]


async def play(ctx: Context, kit: Kit, *typed: str) -> None:
    """What is left out or could mean several things is asked in the panel."""
    await ctx.admit(table_id := await _table(ctx, kit))
    await turns.come_back(ctx.tables, table_id, ctx.member)
    async with ctx.look(table_id) as table:
        seat = turns.require_current(table, ctx.member, revision := table.match.revision)
        openings = _openings(table, seat, typed, (0, 1))
        spots = [entry for each in openings for entry in _spots(each.entries(table, seat).listed, typed[2])]
        if not spots:
            assert kit.shortcut
            raise Refusal(
                Text(
                    "“{typed}” is not a place where that can go. {reason} Nothing was played.",
                    typed=markup.clip(typed[2], 60),
                    reason=kit.shortcut.why_not(table.match, openings[0].first, typed[2][:100]),
                )
            )
        firsts = {each.first.id for each in openings}
        sure = [*firsts] if typed[0] and len(firsts) == 1 else []
        sure += [openings[0].second.id] * bool(sure and typed[1] and len(openings) == 1)
        click = Click.choosing(table, sure)
    if all(typed) and len(spots) == 1 and spots[0].answer:
        async with ctx.change(table_id) as table:
            turns.answer(table, ctx.member, revision, spots[0].answer)
        await ctx.carry(table_id)  # The cards that were typed are on the table now.
        await show_panel(ctx, table_id)
    else:
        await show_panel(ctx, table_id, click=click)
