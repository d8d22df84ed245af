"""What a player sees beside the controls."""

from collections import Counter
from collections.abc import Sequence

from bot.games.kit import Focus, Line, News, PanelPart, Picture, Section
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import news as marks
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.scripts import as_drawn
from bot.games.shipfic.pictures.tiles import naming, present_pony, printed_pony
from bot.games.shipfic.playing import words
from bot.games.shipfic.playing.details import details
from engine.core.events import Event
from engine.core.prompt import Option
from engine.core.text import Words
from engine.shipfic.state.cells import Cell, place_name, read_place
from engine.shipfic.state.view import View

_WEIGHTS = {"won": 3, "steal-goal": 3, "play": 2, "draw": 0, "reshuffle": 0, "trigger": 0}
_FEW = 8
"""A question that offers more cells than this is about the whole grid, and does not move the picture."""


def _cells(options: Sequence[Option]) -> set[Cell]:
    return {cell for option in options if option.place for cell in read_place(option.place)}


class ShipficPanel(PanelPart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def picture(self, view: View, news: Sequence[News], focus: Focus, names: Sequence[str] = ()) -> Picture:
        offered = _cells(focus.offered)
        asked = offered if len(offered) <= _FEW else set(), _cells(focus.picked[-1:]), _cells(focus.picked)
        return pages.panel(view, self._gallery.refresh(), marks.pins(view, news), asked, names)

    def caption(self, view: View) -> Words:
        return words.in_force_briefly(view)

    def card_text(self, view: View, card: str) -> Line | None:
        picked = view.cards.get(card)
        if picked is None or any(pony.card == card for pony in view.ponies.values()):
            return None
        return words.card_text(view, picked, pictured=card in view.hand)

    def details(self, view: View) -> Sequence[Section]:
        return details(view)

    def overview(self, view: View) -> Picture | None:
        return pages.overview(view, self._gallery.refresh())

    def in_words(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def held(self, view: View) -> dict[str, str]:
        shown = (*view.hand, *(goal.card for goal in view.goals))
        return {card: "♥ " * (view.cards[card].pile == "ship") for card in shown}

    def called(self, view: View, options: Sequence[Option]) -> dict[str, str]:
        """A Pony on the grid is told from her namesakes by her place, and one in hand by her title's rest."""
        laid, names, in_hand = {pony.card: pony for pony in view.ponies.values()}, {}, {}
        for option in options:
            card = view.cards.get(option.card or "")
            if card is None or option.label != card.title:
                continue
            if option.place and card.id in laid:
                names[option.id] = naming(present_pony(view, laid[card.id], self._gallery))[0]
            elif card.pile == "pony" and card.id in view.hand:
                in_hand[option.id] = naming(printed_pony(as_drawn(card), self._gallery))
        counts = Counter(name for name, _ in in_hand.values())
        for option_id, (name, rest) in in_hand.items():
            names[option_id] = f"{name}, {rest}" if rest and counts[name] > 1 else name
        return names

    def race(self, view: View) -> Words:
        return words.race(view)

    def marks_event(self, view: View, event: Event) -> bool:
        return bool(marks.cells(view, event))

    def weight(self, view: View, event: Event) -> int:
        return _WEIGHTS.get(event.kind, 1)

    def place_name(self, view: View, place: str) -> str:
        return place_name(*read_place(place))
