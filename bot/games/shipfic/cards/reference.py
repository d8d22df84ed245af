"""Shipfic's cards and packs."""

from collections.abc import Sequence
from functools import cached_property

from bot.games.kit import (
    Card,
    CardsPart,
    Pack,
    Page,
)
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.cards import inspection
from bot.games.shipfic.cards.catalogue import listed_card, listed_pack
from bot.games.shipfic.learning.glossary import TERMS
from bot.games.shipfic.packs import uploads
from bot.games.shipfic.packs.operator_packs import OperatorPacks
from engine.shipfic.cards.library import official_packs
from engine.shipfic.state.view import View


class ShipficCards(CardsPart[View]):
    choosable = True
    terms = TERMS

    def __init__(self, gallery: Gallery, operators: OperatorPacks) -> None:
        self._gallery, self._operators = gallery, operators

    @cached_property
    def _official(self) -> list[Pack]:
        return [listed_pack(pack) for pack in official_packs().values()]

    def packs(self) -> Sequence[Pack]:
        return [*self._official, *self._operators.listed()]

    def in_view(self, view: View) -> Sequence[Card]:
        ids = [*view.hand, *(goal.card for goal in view.goals), *(pony.card for pony in view.ponies.values())]
        ids += [*view.ships.values(), *(won.card for one in view.players for won in one.won)]
        ids += [card for pile in view.discards.values() for card in pile]
        return [listed_card(view.cards[card]) for card in ids]

    def inspect(self, card: Card, view: View | None) -> Page:
        return inspection.inspect(uploads.definition(card), view, self._gallery.refresh())

    def hosts_packs(self, ids: Sequence[str]) -> Sequence[str]:
        return self._operators.stored(ids)
