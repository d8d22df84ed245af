"""What everybody sees."""

from collections.abc import Sequence

from bot.games.adventure import words
from bot.games.adventure.pictures import pages, sheets
from bot.games.kit import (
    Page,
    Picture,
    Section,
    TablePart,
)
from engine.adventure.state.view import View
from engine.core.english import counted


class AdventureTable(TablePart[View]):
    def page(self, view: View) -> Page:
        return Page(pictures=[pages.challenges(view, {}), pages.market(view, {})])

    def standing(self, view: View, seat: int) -> str:
        return words.standing(view, seat)

    def in_words(self, view: View) -> Sequence[Section]:
        return [words.challenges(view), words.team(view), words.locations(view), words.row(view)]

    def summary(self, view: View) -> Page:
        if view.outcome and view.outcome.winners:
            picture = Picture(sheets.victory(view), "jpg", f"The team's portraits. {view.outcome.text}")
        else:
            picture = pages.challenges(view, {})
        facts = (
            counted(view.turn + 1, "turn"),
            f"{view.board.final_clouds} of {view.board.final_limit} Clouds on the Final Challenge",
            f"{counted(view.adventure, 'card')} left in the deck",
        )
        return Page([Section(lines=[" · ".join(facts)], small=True)], [picture])
