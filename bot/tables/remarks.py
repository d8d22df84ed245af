"""A computer's rare aside, when its turn was to its taste."""

from collections.abc import Sequence

from bot.tables.table import Table
from engine.core.events import Event
from engine.core.text import Text

ROUNDS_APART = 3
"""Each of a computer's lines has one round in which it may be said, so none comes twice in a game."""


def remark(table: Table, events: Sequence[Event]) -> Text | None:
    """The same for the same events, however often they are shown."""
    record = table.record
    for person, seat in zip(record.people, record.seats, strict=True):
        if seat.pen is None:
            continue
        for turn in dict.fromkeys(event.turn for event in events):
            deeds = [event for event in events if event.turn == turn and event.person == person]
            line, off = divmod(turn // len(record.seats), ROUNDS_APART)
            if deeds and off == (table.id + seat.pen) % ROUNDS_APART:
                for words in table.kit.game.remarks(seat.pen, table.view(None), deeds)[line : line + 1]:
                    return Text("{who}: “{remark}”", who=seat.name, remark=words)
    return None
