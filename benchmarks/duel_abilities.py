"""Which of the duel's abilities come up in verified games between random players with random decks.

python -m benchmarks.duel_abilities GAMES

These are the games of `ponytable simulate --game duel --seats random,random --variant decks:random,random
--verify`. An ability counts once it has changed the position or shown a card, an aura or a guard once it is
in force, a discount once it has been paid less for, and a shield once it has saved somebody.
"""

import sys
from unittest.mock import patch

from engine.core.events import Event
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Answer, Effect
from engine.core.simulate import play, random_computer
from engine.duel.cards.card import Card
from engine.duel.cards.library import library
from engine.duel.cards.verbs import Verb
from engine.duel.game import DUEL
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects import resolve
from engine.duel.state.position import State
from engine.duel.state.queries import auras_in_force, is_guarded
from engine.duel.state.view import View


def parts(card: Card) -> list[object]:
    return [*card.abilities, *card.auras, *filter(None, (card.discount, card.guard, card.shield))]


def unseen_after(games: int) -> list[tuple[Card, object]]:
    """Raises if a game breaks a check or does not finish."""
    cards, do = library(), resolve.do
    seen: set[tuple[str, object]] = set()

    def watched_do(action: Action, trigger: Trigger, verb: Verb) -> Effect[Trigger]:
        before = len(action.log.events), len(action.state.sides[trigger.seat].lasting)
        after = yield from do(action, trigger, verb)
        if before != (len(action.log.events), len(action.state.sides[trigger.seat].lasting)):
            seen.add((trigger.card.number, trigger.ability))
        return after

    def player(match: Match[State, View], seed: int) -> Answer:
        seen.update((card.number, aura) for card, aura, _, by in auras_in_force(match.state) if by)
        for seat, side in enumerate(match.state.sides):
            for _, each in side.characters():
                guard = cards[each.card].guard
                if guard and is_guarded(match.state, seat, each, guard.against):
                    seen.add((each.card, guard))
        return random_computer(match, seed)

    def watch(event: Event) -> None:
        if event.name == "saved.shield":
            seen.add((event.cards[1], cards[event.cards[1]].shield))
        elif event.kind == "play" and event.amounts["cost"] < (card := cards[event.cards[0]]).cost:
            seen.add((card.number, card.discount))

    with patch.object(resolve, "do", watched_do):
        for seed in range(games):
            setup = Setup(2, seed, {"decks": ["random"] * 2})
            if not play(DUEL, setup, [player] * 2, verifying=True, watch=watch).outcome:
                raise RuntimeError(f"Game {seed} did not finish.")
    return [
        (card, part) for card in cards.values() for part in parts(card) if (card.number, part) not in seen
    ]


if __name__ == "__main__":
    unseen, total = unseen_after(int(sys.argv[1])), sum(len(parts(card)) for card in library().values())
    print(f"{sys.argv[1]} duels finished. {total - len(unseen)} of {total} abilities came up.")
    for card, part in unseen:
        print(f"{card.number} {card.title}: {getattr(part, 'on', type(part).__name__)}")
