"""What a player sees beside the controls."""

from collections.abc import Sequence

from bot.games.kit import (
    BRIEF_ROOM,
    Focus,
    News,
    PanelPart,
    Picture,
    Section,
)
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import news as marks
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.playing import words
from engine.core.events import Event
from engine.core.text import Text, Words
from engine.shipfic.state.cells import place_name, read_place
from engine.shipfic.state.view import View


class ShipficPanel(PanelPart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def picture(self, view: View, news: Sequence[News], focus: Focus) -> Picture | None:
        return pages.grid(view, self._gallery.refresh(), marks.pins(view, news))

    def details(self, view: View) -> Sequence[Section]:
        told = [words.goals_briefly(view, 650), *words.in_force_briefly(view, 280)]
        told = [Section(Text("Goals")), *told, Section(Text("Your cards"))]
        used = sum(len(str(line)) + 1 for section in told for line in (section.heading, *section.lines))
        return [*told, words.powers(view, BRIEF_ROOM - used - 1)]

    def in_words(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def held(self, view: View) -> dict[str, str]:
        return {card: "♥ " * (view.cards[card].pile == "ship") for card in view.hand}

    def race(self, view: View) -> Words:
        return words.race(view)

    def marks_event(self, view: View, event: Event) -> bool:
        return bool(marks.cells(view, event))

    def place_name(self, view: View, place: str) -> str:
        return place_name(*read_place(place))
