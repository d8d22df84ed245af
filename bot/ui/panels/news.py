"""What has happened since a player's last turn: all of it, and the few lines that a panel has room for."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

from bot.games.kit import News
from bot.render.theme import SEAT_EMOJI
from bot.tables.stories import standing
from bot.tables.table import Table
from bot.ui import markup
from engine.core.events import Event
from engine.core.game import SomeView
from engine.core.text import Plural

_HEADLINES, _A_LINE = 3, 44
"""How many lines of small print a panel spares, and the characters in each on a phone."""


class CatchUp:
    """What others did on the board is numbered, in their colour, as the picture numbers it."""

    def __init__(self, table: Table, seat: int, view: SomeView | None = None) -> None:
        self._table, self._seat, self._view = table, seat, view or table.view(seat)
        events = table.news_for(seat) if table.dealt_in(seat) else []
        # An undo is news only until something else happens, and what it took back never is.
        self._events = standing(events) + [last for last in events[-1:] if last.kind == "undo"]
        marked = (e for e in self._events if self._colour(e) and table.kit.panel.marks_event(self._view, e))
        self.numbered = [News(*each) for each in enumerate(marked, 1)]

    def _colour(self, event: Event) -> str:
        if event.seat is None or event.seat == self._seat or event.only is not None:
            return ""
        return SEAT_EMOJI[event.seat % len(SEAT_EMOJI)]

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {id(event): number for number, event in self.numbered}

    def _lines(self, events: list[Event], most: int) -> Iterator[str]:
        """`most` is the longest that a sentence may be."""
        line, last = "", None
        for event in events:
            words = markup.escape(markup.clip(self._table.sentence(event), most))
            number, public = self._numbers.get(id(event)), event.only is None
            if public and not number and last and last[0] == event.turn and event.seat in (None, last[1]):
                line += f" {words}"  # A phone has few lines to spare.
                continue
            yield line
            sign = self._colour(event) if public else "🔒"
            line = " ".join(filter(None, (sign, f"**{number}**" if number else "", words)))
            last = (event.turn, event.seat) if public else None
        yield line

    def in_full(self) -> str:
        return "\n".join(filter(None, self._lines(self._events, 2000)))

    def _weight(self, event: Event) -> int:
        """An undo or a secret may be all that a click has to show for itself."""
        if event.kind == "undo":
            return 4
        secret = event.only is not None and event.turn == self._table.turn
        return max(self._table.kit.panel.weight(self._view, event), 2 * secret)

    def headlines(self) -> str:
        """The weightiest and latest of what followed their last answer. After an undo, of all the news."""
        answered = set(map(id, self._table.since_answer(self._seat)))
        fresh = [event for event in self._events if id(event) in answered]
        events = fresh if any(event.kind != "undo" for event in fresh) else self._events
        weights = {id(event): self._weight(event) for event in events}

        def weight(event: Event) -> int:
            return weights[id(event)]

        def shown(chosen: list[Event]) -> list[str]:
            ids = set(map(id, chosen))
            lines = [*self._lines([event for event in events if id(event) in ids], _HEADLINES * _A_LINE + 20)]
            if untold := sum(weight(event) > 1 for event in ranked[len(chosen) :]):
                lines[-1] += f" {Plural('(+{count} more)', '(+{count} more)', untold)}"
            return lines

        ranked = sorted(events, key=weight)[::-1]
        lines = shown(ranked[:1])
        for count in range(2, len(ranked) + 1):
            longer = shown(ranked[:count])
            if (
                not weight(ranked[count - 1])
                or sum(ceil(len(line) / _A_LINE) for line in longer) > _HEADLINES
            ):
                break
            lines = longer
        return markup.small("\n".join(lines))
