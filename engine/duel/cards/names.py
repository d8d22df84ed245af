"""What a card is called on a button: as little as tells it from the cards beside it."""

from collections.abc import Collection

from engine.core.text import Text, Words, joined
from engine.duel.cards.card import Card
from engine.duel.cards.who import PLAYED

KEYWORDS = {
    "appear": Text("Appear"),
    "farewell": Text("Farewell"),
    "pre-plan": Text("Pre-plan"),
    "tap": Text("Tap"),
}
_COSTS = "⓪①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮"
"""Round, as a cost is in the pictures."""


def name(card: Card, among: Collection[Card], price: int | None = None) -> Words:
    """Such as "② Pinkie Pie 3": the cost, the title and the inspo."""
    cost = card.cost if price is None else price
    parts = [_COSTS[cost]] * (card.kind in PLAYED) + [card.title]
    parts += [str(card.inspo)] * (card.kind == "character")
    return joined([" ".join(parts), tell(card, among)], " · ")


def tell(card: Card, among: Collection[Card]) -> Words:
    """What sets it apart from the others of its title, inspo and cost, if there are any."""
    twins = [each for each in among if _alike(card, each)]
    if not twins:
        return ""
    gist = _gist(card)
    return card.number if gist is None or gist in map(_gist, twins) else gist


def _alike(card: Card, other: Card) -> bool:
    same = (card.title, card.inspo) == (other.title, other.inspo) and card.number != other.number
    return same and (card.cost == other.cost or bool(card.discount or other.discount))


def _gist(card: Card) -> Text | None:
    if not card.text:
        return Text("no ability")
    if card.auras:
        return Text("{change} inspo", change=f"{card.auras[0].by:+}")
    return next((KEYWORDS[each.on] for each in card.abilities if each.on in KEYWORDS), None)
