"""What by-hand cards add to a turn's menu."""

from functools import partial

from engine.core.prompt import Option, Step
from engine.core.text import Text, joined
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.goals.spaces import goal_option
from engine.shipfic.rules.powers.goals import winnable
from engine.shipfic.state.hands import sorted_hand

USE, CLAIM = "by-hand", "claim"
MOST_USES = 20
"""In a turn, claims included. They cost nothing, so nothing else would end a loop of them."""


def offers(act: Action) -> list[Option]:
    state, by_hand = act.state, act.cards.by_hand
    if not by_hand or state.ledger.by_hand >= MOST_USES:
        return []
    places = (
        (Text("On the grid."), [*(state.ponies[cell] for cell in act.board.ordered), *state.ships]),
        (Text("Won by you."), [won.card for won in state.players[act.seat].won]),
        (Text("In your hand, and this shows it."), sorted_hand(state, act.seat)),
    )
    cards = [
        Option(card, act.title(card), joined([where, act.cards[card].printed]), card)
        for where, held in places
        for card in held
        if card in by_hand
    ]
    goals = [
        goal_option(act, space) for space in winnable(act, act.seat) if state.goals[space].card in by_hand
    ]
    routes = (
        (USE, Text("Use a card by hand"), Text("Carry out which card?"), cards),
        (CLAIM, Text("Claim a Goal"), Text("Claim which Goal? Another person must confirm it."), goals),
    )
    return [
        Option(route, label, button=True, then=partial(Step, text, options, confirm=True))
        for route, label, text, options in routes
        if options
    ]
