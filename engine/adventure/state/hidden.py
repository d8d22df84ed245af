"""Dealing the face-down piles afresh. Nobody knows more about them than anybody else."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from engine.adventure.state.board import without
from engine.adventure.state.position import State
from engine.core.chance import Chance


def shuffled(cards: Iterable[str], chance: Chance) -> tuple[str, ...]:
    pile = sorted(cards)
    chance.shuffle(pile)
    return tuple(pile)


def _alike(
    wanted: Sequence[str], others: Sequence[str], kind: Callable[[str], Hashable], chance: Chance
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Put a random card of the same kind in the place of each one wanted. Also returns the rest."""
    pools: dict[Hashable, list[str]] = {}
    for card in shuffled((*wanted, *others), chance):
        pools.setdefault(kind(card), []).append(card)
    dealt = tuple(pools[kind(card)].pop() for card in wanted)
    return dealt, tuple(card for pool in pools.values() for card in pool)


def redeal(state: State, chance: Chance) -> None:
    cards = state.board.cards
    state.decks = [shuffled(deck, chance) for deck in state.decks]

    unseen = state.adventure
    for card in state.returned:
        unseen = without(unseen, card)
    unseen, state.box = _alike(unseen, state.box, lambda card: cards[card].type, chance)
    state.adventure = shuffled(unseen + state.returned, chance)

    spare = () if state.chaos_rebuilt else state.chaos
    state.hurdles, spare = _alike(state.hurdles, spare, lambda card: cards.hurdles[card].level, chance)
    state.chaos = shuffled(state.chaos if state.chaos_rebuilt else spare, chance)

    if state.locations_rebuilt:
        state.locations = shuffled(state.locations, chance)
        state.set_aside = shuffled(state.set_aside, chance)
    else:
        pile, count = shuffled(state.locations + state.set_aside, chance), len(state.locations)
        state.locations, state.set_aside = pile[:count], pile[count:]
