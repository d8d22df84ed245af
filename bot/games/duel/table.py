"""What everybody sees."""

from collections.abc import Sequence

from bot.games.duel import words
from bot.games.duel.pictures import pages
from bot.games.kit import (
    Page,
    Section,
    TablePart,
)
from engine.core.text import Words
from engine.duel.state.view import View


class DuelTable(TablePart[View]):
    def page(self, view: View) -> Page:
        lasting = words.lasting(view)
        return Page([Section(lines=lasting, small=True)] * bool(lasting), [pages.table(view)])

    def standing(self, view: View, seat: int) -> Words:
        return words.standing(view, seat)

    def in_words(self, view: View) -> Sequence[Section]:
        return words.table_text(view)
