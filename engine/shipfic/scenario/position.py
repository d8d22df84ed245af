"""Laying out the position that a scenario describes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.core.errors import BadSetup, BrokenInvariant
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import find_card
from engine.shipfic.rules.dealing import empty_table, game_cards
from engine.shipfic.rules.goals.spaces import GOALS_IN_PLAY
from engine.shipfic.rules.orders import INTERRUPT, NEVER
from engine.shipfic.scenario.schema import Scenario
from engine.shipfic.state import invariants
from engine.shipfic.state.cells import ORIGIN, read_cell, read_edge
from engine.shipfic.state.position import HAND_PILES, Slot, State, Won
from engine.shipfic.state.variants import BRIDGE, PRIVATE_GOALS, SOLITAIRE, check_variants


class _Box:
    """Hands out each card once."""

    def __init__(self, state: State) -> None:
        self.cards = state.cards
        self.left = dict.fromkeys(card for deck in state.decks.values() for card in deck)

    def take(self, titles: Iterable[str], piles: Sequence[Pile] = HAND_PILES) -> list[str]:
        taken = [find_card(self.cards.values(), title) for title in titles]
        for card in taken:
            if card.pile not in piles:
                raise BadSetup(f"{card.title} is a {card.type.title()} card, and cannot go there.")
            if card.id not in self.left:
                raise BadSetup(f"{card.title} is placed twice.")
            del self.left[card.id]
        return [card.id for card in taken]

    def take_if_unplaced(self, titles: Iterable[str]) -> list[str]:
        cards = dict.fromkeys(find_card(self.cards.values(), title).id for title in titles)
        return self.take(card for card in cards if card in self.left)

    def plain_ship(self, spared: set[str]) -> str:
        for card in map(self.cards.__getitem__, self.left):
            if card.type == "ship" and not card.power_kind and card.id not in spared:
                return self.take([card.id])[0]
        raise BadSetup("There are not enough plain Ships to fill `ships`.")


def lay_out(scenario: Scenario, packs: Sequence[Pack]) -> State:
    variants, seats = scenario.variants, scenario.players
    if "players" not in scenario.model_fields_set:
        seats = 1 if SOLITAIRE in variants else 4 if BRIDGE in variants else seats
    check_variants(variants, seats, has_target=scenario.target is not None)
    state = empty_table(*game_cards(packs, scenario.start), seats, 0, variants)
    state.begun = state.sandbox = True
    state.target = scenario.target or state.target
    box = _Box(state)
    for where, title in scenario.ponies.items():
        if read_cell(where) != ORIGIN:
            (state.ponies[read_cell(where)],) = box.take([title], ["pony"])
        elif find_card(state.cards.values(), title).id != state.start:
            raise BadSetup(f"0,0 holds the Start card, so {title} cannot go there.")
    named_ships = scenario.ships if isinstance(scenario.ships, dict) else {}
    state.ships = {box.take([title])[0]: read_edge(where) for where, title in named_ships.items() if title}
    for card in reversed(box.take(scenario.discards)):
        state.discards[state.cards[card].pile].append(card)
    tops = box.take(scenario.deck)
    _lay_goals(scenario, state, box)
    _fill_hands(scenario, state, box)
    spared = _mentioned(scenario, state)
    state.ships |= {box.plain_ship(spared): read_edge(w) for w in scenario.ships if not named_ships.get(w)}
    for pile in HAND_PILES:
        rest = [] if scenario.bare_decks else [card for card in box.left if state.cards[card].pile == pile]
        # Quiet cards lie on top, so that a card turned up by chance does not change the outcome.
        rest.sort(key=lambda card: _is_quiet(state.cards[card]))
        state.decks[pile] = box.take(rest) + [
            card for card in reversed(tops) if state.cards[card].pile == pile
        ]
    state.removed = tuple(box.left)
    state.ledger.scores = state.scores()
    try:
        invariants.check(state)
    except BrokenInvariant as fault:
        raise BadSetup(f"The position is not legal: {fault}.") from fault
    return state


def _is_quiet(card: Card) -> bool:
    if card.pile == "ship":
        return not card.power_kind
    return not (card.power or card.standing or card.disguise or card.keywords or card.ponies > 1)


def _lay_goals(scenario: Scenario, state: State, box: _Box) -> None:
    private = PRIVATE_GOALS in state.variants
    if scenario.other_goals and not private:
        raise BadSetup("`other_goals` needs the private-goals variant.")
    holdings = {0: scenario.goals, 1: scenario.other_goals} if private else {None: scenario.goals}
    for owner, titles in holdings.items():
        goals = [*box.take(titles, ["goal"]), *[None] * (GOALS_IN_PLAY - len(titles))]
        if (owner or 0) < len(state.players):
            state.goals += tuple(Slot(goal, owner) for goal in goals)
    state.decks["goal"] = box.take(scenario.goal_deck, ["goal"])[::-1]
    for player, titles in zip(state.players, (scenario.won, scenario.other_won), strict=False):
        player.won = tuple(Won(goal, state.cards[goal].points or 0) for goal in box.take(titles, ["goal"]))
        player.rewards = tuple(won.card for won in player.won if state.cards[won.card].standing)


def _fill_hands(scenario: Scenario, state: State, box: _Box) -> None:
    for player, titles in zip(state.players, (scenario.hand, scenario.other_hand), strict=False):
        player.hand = box.take(titles)
    seat = 0
    for step in scenario.steps:
        state.players[seat].hand += box.take_if_unplaced(filter(None, (step.ship, step.pony)))
        seat = state.neighbour(seat) if step.end_turn else seat
    if scenario.interrupt != NEVER:
        state.set_order(1, INTERRUPT, scenario.interrupt)


def _mentioned(scenario: Scenario, state: State) -> set[str]:
    found = set()
    for step in scenario.steps:
        for choice in (*(step.ship_power or ()), *(step.pony_power or ()), *(step.choices or ())):
            with suppress(BadSetup):  # It may be a race or a keyword.
                found.add(find_card(state.cards.values(), choice).id)
    return found
