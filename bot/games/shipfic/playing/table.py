"""What everybody sees."""

from collections.abc import Sequence

from bot.games.kit import (
    Page,
    Section,
    TablePart,
)
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.grid import NEAR_UP_TO
from bot.games.shipfic.pictures.windows import Window
from bot.games.shipfic.playing import words
from engine.core.text import Text, Words
from engine.shipfic.state.view import View


class ShipficTable(TablePart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def page(self, view: View) -> Page:
        gallery = self._gallery.refresh()
        far = Window.round(view.ponies).padded().columns > NEAR_UP_TO
        notes = [words.terms(view), words.decks(view), *[Text("Browse has close-ups of the grid.")] * far]
        sections = [
            *words.long_goals(view, 500),
            *words.in_force_briefly(view, 250),
            Section(lines=notes, small=True),
        ]
        return Page(sections, [pages.grid(view, gallery), *pages.goals(view, gallery)])

    def standing(self, view: View, seat: int) -> Words:
        return words.standing(view, seat)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.table_text(view)

    def summary(self, view: View) -> Page:
        won = Section(Text("Goals won"), words.won_lines(view) or [Text("None.")])
        notes = [Section(lines=[note]) for note in words.by_hand_note(view)]
        return Page([*notes, won], [pages.grid(view, self._gallery.refresh())])
