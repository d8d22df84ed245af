"""What everybody sees."""

from collections.abc import Sequence

from bot.games.adventure import words
from bot.games.adventure.pictures import sheets, table
from bot.games.kit import (
    Page,
    Picture,
    Section,
    TablePart,
)
from engine.adventure.state.view import View
from engine.core.text import Plural, Text, Words, joined


class AdventureTable(TablePart[View]):
    def page(self, view: View) -> Page:
        return Page(pictures=[table.public(view)])

    def standing(self, view: View, seat: int) -> Words:
        return words.standing(view, seat)

    def in_words(self, view: View) -> Sequence[Section]:
        return [words.challenges(view), words.team(view), words.locations(view), words.row(view)]

    def summary(self, view: View) -> Page:
        if view.outcome and view.outcome.winners:
            alt = joined((Text("The team's portraits."), view.outcome.words))
            picture = Picture(sheets.victory(view), "jpg", alt)
        else:
            picture = table.ending(view)
        facts = (
            Plural("{count} turn", "{count} turns", view.turn + 1),
            Plural(
                "{clouds} of {count} Cloud on the Final Challenge",
                "{clouds} of {count} Clouds on the Final Challenge",
                view.board.final_limit,
                clouds=view.board.final_clouds,
            ),
            words.deck_left(view),
        )
        return Page([Section(lines=[joined(facts, " · ")], small=True)], [picture])
