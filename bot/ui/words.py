"""A table's words as markdown: its players, its log, and whatever its game says."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.games.kit import Page, Section
from bot.names import is_numbered
from bot.tables.table import Table
from bot.ui import markup
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.text import Text, Words

log = logging.getLogger(__name__)


def say(table: Table, words: Words) -> str:
    """Engine text as markdown."""
    return markup.escape(table.plain(words))


def sections(table: Table, parts: Sequence[Section]) -> str:
    return markup.sections(parts, lambda words: say(table, words))


def mention(table: Table, seat: int) -> str:
    """Discord shows two mentions of one nickname alike, so the second also has its name in the log."""
    record, name = table.record, table.name(seat)
    if not (user_id := record.seats[seat].member):
        return f"**{markup.escape(name)}**"
    twin = is_numbered(name, (each.name for each in (*record.seats, *record.former)))
    return f"<@{user_id}>" + f" ({markup.escape(name)})" * twin


def link(table: Table) -> str:
    """Names and links the table, for a message that is elsewhere."""
    record = table.record
    url = f"https://discord.com/channels/{record.place.guild_id or '@me'}/{record.place.channel_id}"
    channel = f"<#{record.place.channel_id}>"
    where = Text("{table} in {place}", table=markup.escape(table.title), place=channel)
    if record.place.in_chat:  # It may be in a server, which a link would have to name.
        return f"{where} · {Text('table {number}', number=record.id)}"
    return f"{where} · [{Text('table {number}', number=record.id)}]({url})"


def events_in(table: Table, seat: int | None, first_turn: int, last_turn: int) -> list[Event]:
    return table.seen_by(seat, (event for event in table.events if first_turn <= event.turn <= last_turn))


def log_lines(table: Table, events: Sequence[Event]) -> list[str]:
    return [
        f"{'•' if event.only is None else '🔒'} {markup.escape(sentence)}"
        for event in events
        if (sentence := table.sentence(event))
    ]


def drawn(table: Table, draw: Callable[[], Page], words: Callable[[], Sequence[Section]] = tuple) -> Page:
    """A kit's page. If it cannot be drawn, the game goes on in words."""
    try:
        page = draw()
    except Refusal:
        raise
    except Exception:
        log.exception("Table %d could not be drawn", table.id)
        return Page([Section(lines=[Text("The picture could not be drawn.")], small=True), *words()])
    return Page(page.sections, [replace(each, alt=table.plain(each.alt)) for each in page.pictures])
