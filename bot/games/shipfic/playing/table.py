"""What everybody sees."""

from collections.abc import Sequence

from bot.games.kit import (
    Page,
    Section,
    TablePart,
)
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.playing import words
from engine.core.events import Event
from engine.core.text import Text, Words
from engine.shipfic.state.view import View


class ShipficTable(TablePart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def is_deed(self, event: Event) -> bool:
        """Rivals must see each step that is taken by hand, since only they can check it."""
        return event.opens or "by-hand" in event.amounts

    def page(self, view: View) -> Page:
        note = words.in_force_briefly(view) or words.terms(view)
        return Page(
            [Section(lines=[note], small=True)] if note else [], [pages.table(view, self._gallery.refresh())]
        )

    def standing(self, view: View, seat: int) -> Words:
        return words.standing(view, seat)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.table_text(view)

    def summary(self, view: View) -> Page:
        won = Section(Text("Goals won"), words.won_lines(view) or [Text("None.")])
        notes = [Section(lines=[note]) for note in words.by_hand_note(view)]
        return Page([*notes, won], [pages.table(view, self._gallery.refresh())])
