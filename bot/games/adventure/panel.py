"""What a player sees beside the controls."""

from collections.abc import Sequence

from bot.games.adventure import words
from bot.games.adventure.pictures import pages
from bot.games.kit import Focus, News, PanelPart, Picture, Section
from bot.render.badges import pins_by_place
from engine.adventure.state.view import View
from engine.core.events import Event

_AT_A_CARD = ("move", "task", "location", "cassettes", "bridge", "attempt", "cloud", "clear", "hurdle")


def _places(view: View, event: Event) -> list[str]:
    """The Locations and challenges that it touched, if they are still on the table."""
    board = view.board
    shown = (*board.sites, board.hurdle, board.final)
    return [card for card in event.cards if card in shown and event.kind in _AT_A_CARD]


class AdventurePanel(PanelPart[View]):
    def picture(self, view: View, news: Sequence[News], focus: Focus) -> Picture | None:
        assert view.seat is not None
        pins = pins_by_place((number, event.seat, _places(view, event)) for number, event in news)
        return pages.market(view, pins)

    def details(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        return words.brief(view, view.seat)

    def in_words(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        return [words.hand(view, view.seat)]

    def held(self, view: View) -> dict[str, str]:
        assert view.seat is not None
        return dict.fromkeys(view.board.players[view.seat].hand, "")

    def marks_event(self, view: View, event: Event) -> bool:
        return bool(_places(view, event))
