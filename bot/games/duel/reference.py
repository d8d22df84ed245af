"""The duel's cards."""

from collections.abc import Sequence

from bot.games.duel import catalogue
from bot.games.duel.glossary import TERMS
from bot.games.duel.pictures import pages
from bot.games.kit import (
    Card,
    CardsPart,
    Pack,
    Page,
)
from engine.duel.state.view import View


class DuelCards(CardsPart[View]):
    terms = TERMS
    choosable = True

    def packs(self) -> Sequence[Pack]:
        return catalogue.packs()

    def in_view(self, view: View) -> Sequence[Card]:
        return [catalogue.listed(card) for card in catalogue.visible(view)]

    def inspect(self, card: Card, view: View | None) -> Page:
        return Page(catalogue.details(card.source, view), [pages.single(card.source)])
