"""The adventure's cards and packs."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.adventure import words
from bot.games.adventure.glossary import TERMS
from bot.games.adventure.operator_packs import OperatorPacks
from bot.games.adventure.pictures import sheets
from bot.games.kit import (
    Card,
    CardsPart,
    Pack,
    Page,
    Picture,
    Section,
)
from engine.adventure.cards import library
from engine.adventure.cards.card import AnyCard, Challenge, Character, DeckCard, Situation
from engine.adventure.cards.verbs import MARKS
from engine.adventure.state.view import View
from engine.core.errors import BadSetup
from engine.core.text import Plural, Words, english, joined


def _listed(card: AnyCard) -> Card:
    facts: dict[str, object] = {"origin": english(card.origin)}
    traits: list[Words] = [words.TYPES[card.type]]
    if isinstance(card, DeckCard):
        traits += [MARKS[mark] for mark in dict.fromkeys(card.marks)]
        facts |= {"cost": card.cost, "marks": list(card.marks)}
    return Card(
        id=card.id,
        pack=card.id.partition("/")[0],
        title=card.title,
        type=card.type,
        text=words.card_text(card),
        playable=not card.unplayable,
        reason=card.reason,
        copies=card.copies if isinstance(card, DeckCard | Situation) else 1,
        facts=facts,
        source=card,
        names=[card.pony] if isinstance(card, Character) else (),
        traits=traits,
        type_name=words.TYPES[card.type],
    )


@lru_cache(2)
def _packs(stored: tuple[str, ...]) -> list[Pack]:
    own = [library.Pack.model_validate_json(pack) for pack in stored]
    cards = [_listed(card) for card in library.merged(own)]
    return [
        Pack(pack.id, pack.title, [card for card in cards if card.pack == pack.id], default=True)
        for pack in (*library.built_in_packs(), *own)
    ]


def _in_sight(view: View) -> list[str]:
    """Each face-up card once, the likeliest to be asked about first."""
    board = view.board
    cards = [*board.chaos, *board.on_sale, board.hurdle, board.final, *board.situations, *board.sites]
    for player in board.players:
        cards += [player.character, *player.hand, *player.played, *player.artifacts, player.lassoed]
    return list(dict.fromkeys(filter(None, cards)))


class AdventureCards(CardsPart[View]):
    terms = TERMS

    def __init__(self, operators: OperatorPacks) -> None:
        self._operators = operators

    def packs(self) -> Sequence[Pack]:
        return _packs(self._operators.stored())

    def in_view(self, view: View) -> Sequence[Card]:
        return [_listed(view.board.cards[card]) for card in _in_sight(view)]

    def inspect(self, card: Card, view: View | None) -> Page:
        source: AnyCard = card.source
        players, lines = view.board.size if view else 1, [card.text]
        if isinstance(source, Challenge):
            lines.append(
                Plural(
                    "The picture shows it for {count} player.",
                    "The picture shows it for {count} players.",
                    players,
                )
            )
        image = sheets.single(library.CardSet([source]), source.id, players)
        picture = Picture(image, "jpg", words.alt(Section(card.title, [card.text])))
        return Page([Section(lines=lines), Section(lines=[source.origin], small=True)], [picture])

    def hosts_packs(self, ids: Sequence[str]) -> Sequence[str]:
        if faults := self._operators.contents().faults:
            raise BadSetup(joined(faults))
        return self._operators.stored()
