"""Looking at the cards that are about to be drawn."""

from engine.core.prompt import Effect
from engine.core.text import Plural, Text
from engine.shipfic.cards.base import Pile, deck_name
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import card_option, choose, confirm
from engine.shipfic.rules.zones import piles


def scry(act: Action, source: Source, pile: Pile, count: int) -> Effect[None]:
    """Those left on top are all drawn at once, so their order is not asked."""
    if not count or len(piles.restock(act, pile)) <= count:
        return
    text: Text = Plural(
        "look at the next {count} card of {deck} first?",
        "look at the next {count} cards of {deck} first?",
        count,
        deck=deck_name(pile),
    )
    if not (yield from confirm(act, source, "scry", text, must=False)):
        return
    act.log.seal()
    deck = act.state.decks[pile]
    piles.show(act.state, top := deck[: -count - 1 : -1], source.seat)
    options = [card_option(act.cards[card]) for card in top]
    text = Text("which go under the deck?")
    buried = yield from choose(act, source, "scry-under", text, options, must=False, most=count)
    for card in buried:
        deck.remove(card)
        deck.insert(0, card)
    act.say("scry", source.seat, terms=[pile], amounts={"cards": len(buried)})
