"""The engine's cards and packs, as the bot lists them."""

from bot.games import kit
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import CORE, official_packs


def listed_card(card: Card) -> kit.Card:
    facts = {
        "genders": list(card.genders),
        "races": list(card.races),
        "keywords": list(card.keywords),
        "points": card.points,
    }
    return kit.Card(
        card.id,
        card.pack,
        card.title,
        card.type,
        card.text,
        playable=not card.unplayable,
        reason=card.unplayable,
        facts=facts,
        source=card,
        by_hand=card.by_hand,
        could_be_by_hand=bool(card.printed and not card.by_hand),
    )


def listed_pack(pack: Pack) -> kit.Pack:
    return kit.Pack(
        pack.id,
        pack.title,
        [listed_card(card) for card in pack.cards],
        default=pack.id == CORE,
        official=pack.id in official_packs(),
        draft=pack.draft,
        browse_only=pack.browse_only,
    )
