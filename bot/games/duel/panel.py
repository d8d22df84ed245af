"""What a player sees beside the controls."""

from collections.abc import Sequence

from bot.games.duel import words
from bot.games.duel.pictures import hand, pages, tiles
from bot.games.kit import Focus, Line, News, PanelPart, Picture, Section
from bot.render.badges import pins_by_place
from engine.core.events import Event
from engine.core.text import Text, Words
from engine.duel.state.position import line_at
from engine.duel.state.view import View

_WEIGHTS = {
    **dict.fromkeys(("drawn", "end", "first", "mulligan", "contact", "retire"), 0),
    "play": 2,
    **dict.fromkeys(("result", "promote", "intervene", "uncover"), 3),
}


class DuelPanel(PanelPart[View]):
    def picture(
        self, view: View, news: Sequence[News], focus: Focus, names: Sequence[str] = ()
    ) -> Picture | None:
        pins = pins_by_place((number, event.seat, map(line_at, event.places)) for number, event in news)
        return pages.panel(view, pins)

    def caption(self, view: View) -> Words:
        return words.in_force(view)

    def card_text(self, view: View, card: str) -> Line | None:
        found = next((each.card for each in view.hand if each.card.id == card), None)
        return Line(found.title, found.text, ": ") if found and found.text else None

    def details(self, view: View) -> Sequence[Section]:
        return words.details(view)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def held(self, view: View) -> dict[str, str]:
        """All but those that one tap could play unread: the picture cuts them short, and no line is asked."""
        height = hand.card_height(view)
        asks_line = view.seat is not None and view.sides[view.seat].lines.count(None) > 1
        return {
            card.id: ""
            for card, obstacle, _ in view.hand
            if view.phase != "main"
            or obstacle
            or (asks_line and card.kind == "character")
            or tiles.says_all(card, height)
        }

    def marks_event(self, view: View, event: Event) -> bool:
        return bool(event.places)

    def weight(self, view: View, event: Event) -> int:
        return _WEIGHTS.get(event.kind, 1)

    def turn_name(self, turn: int) -> Words:
        return Text("Turn {number}", number=turn) if turn else Text("The deal")

    def race(self, view: View) -> Words:
        return words.race(view)
