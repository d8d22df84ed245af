"""What a player sees beside the controls."""

from collections.abc import Mapping, Sequence

from bot.games.kit import (
    Page,
    PanelPart,
    Section,
)
from bot.games.shipfic import words
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from engine.core.prompt import Option
from engine.shipfic.rules.ask import GOALS, GRID
from engine.shipfic.state.view import View


class ShipficPanel(PanelPart[View]):
    board = GRID

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def page(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        gallery = self._gallery.refresh()
        if shows == GRID or letters:
            return Page(pictures=pages.lettered_grid(view, gallery, letters, chosen))
        if shows == GOALS:
            return Page(pictures=pages.goals(view, gallery))
        # Private Goals are pictured nowhere else.
        own = pages.goals(view, gallery) if any(goal.private for goal in view.goals) else []
        empty = [] if view.hand else [Section(lines=["You hold no cards."])]
        return Page(empty, [*own, *pages.hand(view, gallery, chosen)])

    def brief(self, view: View) -> Sequence[Section]:
        return [*words.brief(view, 850), *words.in_force_briefly(view, 280)]

    def in_words(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def race(self, view: View) -> str:
        return words.race(view)

    def explain(self, view: View, option: Option) -> str:
        card = view.cards[option.card] if option.card and option.card in view.hand else None
        return card.text if card and card.power_label else ""
