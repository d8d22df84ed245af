"""Setting up a duel."""

from collections.abc import Sequence

from engine.core.chance import Chance
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.text import Plural, Text, listed
from engine.duel.cards.decks import Deck, check_sets, starters
from engine.duel.cards.library import SETS, STARTER_SET, library
from engine.duel.cards.lists import find_deck
from engine.duel.cards.random_decks import random_deck
from engine.duel.state.position import UNSEEN, Side, State

DECKS, PACKS, RANDOM = "decks", "packs", "random"


def deal(setup: Setup) -> State:
    if setup.seats != 2:
        raise BadSetup(Text("The duel seats exactly 2 players, not {seats}.", seats=setup.seats))
    for key, values in setup.choices.items():
        if values and key not in (DECKS, PACKS):
            raise BadSetup(
                Text(
                    "The duel has no choice of {key}: {values}. It has {keys}.",
                    key=key,
                    values=", ".join(values),
                    keys=listed([DECKS, PACKS]),
                )
            )
    sets = setup.choices.get(PACKS) or SETS
    if unknown := [name for name in sets if name not in SETS]:
        raise BadSetup(
            Text(
                "The duel has no set called {name}. Choose from {sets}.",
                name=repr(unknown[0][:40]),
                sets=", ".join(SETS),
            )
        )
    wanted = [*setup.choices.get(DECKS, ())]
    if len(wanted) > 2:
        raise BadSetup(
            Plural(
                "Choose one deck for each of the 2 seats, not {count} deck.",
                "Choose one deck for each of the 2 seats, not {count} decks.",
                len(wanted),
            )
        )
    chance = Chance(setup.seed)
    one, other = (_side(_deck(name, sets, chance), chance) for name in [*wanted, "", ""][:2])
    first = chance.below(2)
    return State(chance=chance, cards=library(), sides=(one, other), first=first, active=first)


def _deck(wanted: str, sets: Sequence[str], chance: Chance) -> Deck:
    ready = [] if wanted else list(starters({STARTER_SET} & {*sets} or sets))
    if wanted == RANDOM or not (wanted or ready):
        return random_deck(library(), sets, chance)
    deck = find_deck(wanted or chance.pick(ready), library())
    check_sets(deck, library(), sets)
    return deck


def _side(deck: Deck, chance: Chance) -> Side:
    main, scenes = list(deck.main), list(deck.scenes)
    chance.shuffle(main)
    chance.shuffle(scenes)
    return Side(deck.hero, deck.stories, main, [UNSEEN] * len(main), scenes, [UNSEEN] * len(scenes))
