"""What has happened since a player last acted in a turn of their own."""

from typing import NamedTuple

from bot.games.kit import News
from bot.render.theme import SEAT_EMOJI
from bot.tables.table import Table
from bot.ui import markup
from engine.core.text import Text


class CatchUp(NamedTuple):
    numbered: list[News]
    markdown: str


def catch_up(table: Table, seat: int) -> CatchUp:
    """What others did on the board is numbered, in their colour, as the pictures number it."""
    view = table.view(seat)
    numbered: list[News] = []
    lines: list[str] = []
    last: tuple[int, int | None] | None = None
    for event in table.news_for(seat):
        words = markup.escape(table.sentence(event))
        colour = "" if event.seat is None or event.seat == seat else SEAT_EMOJI[event.seat % len(SEAT_EMOJI)]
        if event.only is not None:
            lines.append(f"🔒 {words}")
        elif colour and table.kit.panel.marks_event(view, event):
            numbered.append(News(len(numbered) + 1, event))
            lines.append(f"{colour} **{len(numbered)}** {words}")
        elif last and last[0] == event.turn and event.seat in (None, last[1]):
            lines[-1] += f" {words}"  # A phone has few lines to spare.
            continue
        else:
            lines.append(f"{colour or '•'} {words}")
        last = None if event.only is not None else (event.turn, event.seat)
    return CatchUp(numbered, f"**{Text('What happened')}**\n" * bool(lines) + markup.small("\n".join(lines)))
