"""What a viewer can look through in private: a panel's details, the table, the log and the game's topics."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.games.kit import Page, Picture
from bot.tables.stories import standing
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels.news import CatchUp
from bot.ui.panels.puzzle import give_up
from bot.ui.posts.public import my_hand, players
from bot.ui.screen import Button, Item, Screen, action, token
from bot.ui.words import drawn, log_lines, say, sections
from engine.core.events import Event
from engine.core.game import SomeView
from engine.core.prompt import Option
from engine.core.text import Text, joined

DETAILS = Option("~details", Text("Details and news"), Text("What your cards do, and what has happened"))
TABLE = Option("~table", Text("The table"))
WORDS = Option("~words", Text("The table in words"), Text("All that the pictures show"))
HAND = Option("~hand", Text("My cards in words"))
LOG = Option("~log", Text("The log"), Text("Every play, latest turn first"))
CLOSE = Button(Text("Close"), action("close"), ButtonStyle.primary)


def browse(
    table: Table,
    seat: int | None,
    topic: str,
    text_page: int,
    journal: Sequence[Event],
    *,
    pictures: bool,
    beside: bool = False,
) -> Screen:
    """`topic` is a token. The journal is needed only for the log. `beside`: a panel is open above it."""
    kit, table_id, view = table.kit, table.id, table.view(seat)
    over = table.record.status == "over"
    own, playing = kit.browsing, table.dealt_in(seat) and not over
    topics = (
        [DETAILS] * (beside and playing)
        + [TABLE] * pictures
        + [WORDS]
        + [HAND] * table.dealt_in(seat)
        + [*(own.options(view) if own else ()), LOG]
    )
    at = next((n for n, option in enumerate(topics) if token(option.id) == topic), 0)
    current = topics[at]
    if current is DETAILS:
        page = Page(kit.panel.details(view), _overview(table, view) if pictures else ())
    elif current is TABLE:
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
    elif current is DETAILS and seat is not None:
        news = CatchUp(table, seat).in_full()
        news = news and f"**{Text('What happened')}**\n{markup.small(news)}"
        words = str(joined((own_standing(table, seat), news, words, orders_given(table, seat)), "\n"))
    screen = Screen(None).text("" if current is DETAILS else f"### {say(table, current.label)}")
    verb = "more" if beside else "browse"
    screen.pictures(page.pictures if pictures else ())
    screen.paged_text(words, text_page, verb, table_id, token(current.id))
    items = [Item(table.plain(o.label), token(o.id), table.plain(o.detail)) for o in topics]
    screen.selects(action(verb, table_id), Text("Look at…"), items)
    ordering = seat is not None and playing and table.match.standing_orders(seat)
    learning = beside and table.record.kind == "tutorial"
    return screen.buttons(
        CLOSE if beside else my_hand(table) if seat is not None and not over else None,
        Button(Text("Cards"), action("cards", table_id)),
        Button(Text("Rules"), action("read-rules", table.record.game, 0)),
        Button(Text("Standing orders"), action("orders", table_id)) if ordering else None,
        Button(Text("Start again"), action("tutorial", table.record.game)) if learning else None,
        give_up(table) if table.record.attempt and table.prompt else None,
    )


def _overview(table: Table, view: SomeView) -> Sequence[Picture]:
    return drawn(table, lambda: Page(pictures=[*filter(None, [table.kit.panel.overview(view)])])).pictures


def own_standing(table: Table, seat: int) -> str:
    view = table.view(seat)
    own = Text("You: {standing}", standing=table.kit.table.standing(view, seat))
    return markup.small(say(table, f"{own}\n{table.kit.panel.race(view)}"))


def orders_given(table: Table, seat: int) -> str:
    return markup.small(
        "\n".join(
            say(table, f"{order.text}: {option.label}")
            for order, chosen in table.match.standing_orders(seat)
            for option in order.options
            if option.id == chosen
        )
    )


def _log(table: Table, seat: int | None, journal: Sequence[Event]) -> str:
    """What was undone is struck through."""
    events, turns = table.seen_by(seat, journal), dict[int, list[str]]()
    stands = set(map(id, standing(journal)))
    for event in events:
        struck = "" if id(event) in stands or event.kind == "undo" else "~~"
        turns.setdefault(event.turn, []).extend(struck + line + struck for line in log_lines(table, [event]))
    blocks = [
        "\n".join([f"**{table.kit.panel.turn_name(turn)}**", *lines])
        for turn, lines in sorted(turns.items(), reverse=True)
    ]
    return "\n".join(blocks) or markup.small(Text("Nothing has happened yet."))
