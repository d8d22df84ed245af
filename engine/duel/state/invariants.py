"""What holds at every prompt of a duel between legal decks."""

from collections import Counter

from engine.core.errors import require
from engine.duel.cards.card import LAST_STAGE
from engine.duel.cards.decks import MAIN_DECK, MOST_COPIES, SCENE_DECK
from engine.duel.state.position import State


def check(state: State) -> None:
    cards = state.cards
    for seat, side in enumerate(state.sides):
        owned = side.owned()
        for line, each in side.characters():
            require(cards[each.card].kind == "character", "a line holds something other than a character")
            if each.item:
                item = cards[each.item]
                require(item.kind == "item" and cards[each.card].tagged(item.suits), "an item does not fit")
            in_contact = state.phase == "contact" and line == state.lines_ahead[0]
            require(in_contact or not each.boost, "a boost outlasted its contact")
        require(len(owned) == MAIN_DECK, f"seat {seat} has {len(owned)} main-deck cards")
        require(max(Counter(owned).values()) <= MOST_COPIES, "a card has been duplicated")
        require(len(side.scenes) + len(side.scene_deck) == SCENE_DECK, "a scene has come or gone")
        require(len(side.known) == len(side.deck), "what is known of a deck does not match it")
        require(len(side.scenes_known) == len(side.scene_deck), "what is known of scenes does not match them")
        require(
            all(side.shown.count(x) <= side.hand.count(x) for x in side.shown), "a shown card is not held"
        )
        require(side.stage < LAST_STAGE or state.outcome is not None, "stage IV did not end the game")
    require(state.phase != "contact" or state.has_contact, "a first turn has a contact phase")
    require(state.active == (state.first + max(state.turn - 1, 0)) % 2, "turns did not alternate")
