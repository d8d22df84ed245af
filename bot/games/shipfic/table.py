"""What everybody sees."""

from collections.abc import Sequence

from bot.games.kit import (
    Page,
    Section,
    TablePart,
)
from bot.games.shipfic import words
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.windows import READABLE, Window
from engine.shipfic.state.view import View


class ShipficTable(TablePart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def page(self, view: View) -> Page:
        gallery = self._gallery.refresh()
        zoom = ["Browse zooms in on any part of the grid."] * (Window.round(view.ponies).span > READABLE)
        notes = Section(lines=[words.terms(view), words.decks(view), *zoom], small=True)
        # A real card's print is too small for a phone.
        printed = any(gallery.scan(view.cards[goal.card]) for goal in view.goals)
        sections = [*(words.brief(view, 500) if printed else ()), *words.in_force_briefly(view, 250), notes]
        return Page(sections, [pages.grid(view, gallery), *pages.goals(view, gallery)])

    def standing(self, view: View, seat: int) -> str:
        return words.standing(view, seat)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.table_text(view)

    def summary(self, view: View) -> Page:
        won = Section("Goals won", words.won_lines(view) or ["None."])
        notes = [Section(lines=[note]) for note in words.by_hand_note(view)]
        return Page([*notes, won], [pages.grid(view, self._gallery.refresh())])
