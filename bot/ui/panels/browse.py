"""What a viewer can look through in private: the table, the log and the game's own topics."""

from collections.abc import Sequence

from bot.games.kit import Page
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts.public import my_hand, players
from bot.ui.screen import Button, Item, Screen, action, token
from bot.ui.words import drawn, log_lines, say, sections
from engine.core.events import Event
from engine.core.prompt import Option
from engine.core.text import Text

TABLE = Option("~table", Text("The table"))
WORDS = Option("~words", Text("The table in words"), Text("All that the pictures show"))
HAND = Option("~hand", Text("My cards in words"))
LOG = Option("~log", Text("The log"), Text("Every play, latest turn first"))


def browse(
    table: Table, seat: int | None, topic: str, text_page: int, journal: Sequence[Event], *, pictures: bool
) -> Screen:
    """`topic` is a token. The journal is needed only for the log."""
    kit, table_id, view = table.kit, table.id, table.view(seat)
    over = table.record.status == "over"
    own = kit.browsing
    topics = (
        [TABLE] * pictures
        + [WORDS]
        + [HAND] * table.dealt_in(seat)
        + [*(own.options(view) if own else ()), LOG]
    )
    at = next((n for n, option in enumerate(topics) if token(option.id) == topic), 0)
    current = topics[at]
    if current is TABLE:
        page = drawn(table, lambda: (kit.table.summary if over else kit.table.page)(table.view(None)))
    elif current is WORDS:
        page = Page(kit.table.in_words(view))
    elif current is HAND:
        page = Page(kit.panel.in_words(view))
    else:
        page = drawn(table, lambda: own.page(view, current.id)) if own and current is not LOG else Page()
    words = _log(table, seat, journal) if current is LOG else sections(table, page.sections)
    if current in (TABLE, WORDS):
        words = f"{players(table, table.view(None))}\n{words}"
    screen = (
        Screen(table.kit.colour)
        .text(f"### {say(table, current.label)}")
        .pictures(page.pictures if pictures else ())
    )
    screen.paged_text(words, text_page, "browse", table_id, token(current.id))
    items = [Item(table.plain(o.label), token(o.id), table.plain(o.detail)) for o in topics]
    screen.selects(action("browse", table_id), Text("Look at…"), items)
    back = my_hand(table) if seat is not None and not over else None
    return screen.buttons(
        back,
        Button(Text("Inspect a card"), action("cards", table.id)),
        Button(Text("Rules"), action("read-rules", table.record.game, 0)),
    )


def _log(table: Table, seat: int | None, journal: Sequence[Event]) -> str:
    turns: dict[int, list[str]] = {}
    for event in table.seen_by(seat, journal):
        turns.setdefault(event.turn, []).extend(log_lines(table, [event]))
    blocks = ["\n".join(lines) for _, lines in sorted(turns.items(), reverse=True)]
    return "\n\n".join(blocks) or markup.small(Text("Nothing has happened yet."))
