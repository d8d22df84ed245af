"""Setting up a duel."""

from engine.core.chance import Chance
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.duel.cards.decks import Deck, find_deck, starters
from engine.duel.cards.library import library, pack
from engine.duel.state.position import UNSEEN, Side, State

DECKS, RANDOM = "decks", "random"


def deal(setup: Setup) -> State:
    if setup.seats != 2:
        raise BadSetup(f"The duel seats exactly 2 players, not {setup.seats}.")
    for key, values in setup.choices.items():
        if values and key != DECKS and (key, list(values)) != ("packs", [pack().id]):
            raise BadSetup(
                f"The duel has no choice of {key}: {', '.join(values)}. Its one choice is {DECKS}."
            )
    wanted = [*setup.choices.get(DECKS, ())]
    if len(wanted) > 2:
        raise BadSetup(f"Choose one deck for each of the 2 seats, not {len(wanted)} decks.")
    chance, cards = Chance(setup.seed), library()
    one, other = (
        _side(find_deck(chance.pick(list(starters())) if name == RANDOM else name, cards), chance)
        for name in [*wanted, RANDOM, RANDOM][:2]
    )
    first = chance.below(2)
    return State(chance=chance, cards=cards, sides=(one, other), first=first, active=first)


def _side(deck: Deck, chance: Chance) -> Side:
    main, scenes = list(deck.main), list(deck.scenes)
    chance.shuffle(main)
    chance.shuffle(scenes)
    return Side(deck.hero, deck.stories, main, [UNSEEN] * len(main), scenes)
