"""What a viewer can look through in private: the table, the log and the game's own shelves."""

from collections.abc import Sequence

from bot.games.kit import Page
from bot.ui import text
from bot.ui.scene import Scene
from bot.ui.screen import Button, Item, Screen, action, token
from bot.ui.table import my_hand, players
from engine.core.events import Event
from engine.core.prompt import Option

TABLE = Option("~table", "The table")
WORDS = Option("~words", "The table in words", "All that the pictures show")
HAND = Option("~hand", "My cards in words")
LOG = Option("~log", "The log", "Every play, latest turn first")


def browse(
    scene: Scene, seat: int | None, shelf: str, leaf: int, journal: Sequence[Event], *, pictures: bool
) -> Screen:
    """`shelf` is a token. The journal is needed only for the log."""
    kit, table_id, view = scene.kit, scene.table.id, scene.view(seat)
    over = scene.table.status == "over"
    own = kit.shelves
    shelves = (
        [TABLE] * pictures
        + [WORDS]
        + [HAND] * scene.dealt_in(seat)
        + [*(own.options(view) if own else ()), LOG]
    )
    at = next((n for n, option in enumerate(shelves) if token(option.id) == shelf), 0)
    current = shelves[at]
    if current is TABLE:
        page = scene.page(lambda: (kit.table.summary if over else kit.table.page)(scene.view(None)))
    elif current is WORDS:
        page = Page(kit.table.in_words(view))
    elif current is HAND:
        page = Page(kit.panel.in_words(view))
    else:
        page = scene.page(lambda: own.page(view, current.id)) if own and current is not LOG else Page()
    words = _log(scene, seat, journal) if current is LOG else scene.sections(page.sections)
    if current in (TABLE, WORDS):
        words = f"{players(scene, scene.view(None))}\n{words}"
    screen = (
        scene.screen().text(f"### {scene.say(current.label)}").pictures(page.pictures if pictures else ())
    )
    screen.paged_text(words, leaf, "browse", table_id, token(current.id))
    items = [Item(scene.plain(o.label), token(o.id), scene.plain(o.detail)) for o in shelves]
    screen.selects(action("browse", table_id), "Look at…", items)
    back = my_hand(scene) if seat is not None and not over else None
    return screen.buttons(
        back,
        Button("Inspect a card", action("cards")),
        Button("Rules", action("read-rules", scene.table.game, 0)),
    )


def _log(scene: Scene, seat: int | None, journal: Sequence[Event]) -> str:
    turns: dict[int, list[str]] = {}
    for event in journal:
        if event.visible_to(seat) and event.text:
            turns.setdefault(event.turn, []).append(scene.line(event))
    blocks = ["\n".join(lines) for _, lines in sorted(turns.items(), reverse=True)]
    return "\n\n".join(blocks) or text.small("Nothing has happened yet.")
