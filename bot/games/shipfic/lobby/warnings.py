"""What a host should know about a setup before starting."""

from dataclasses import replace

from engine.core.english import counted, listed
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.shipfic.rules.dealing import deal, table_for
from engine.shipfic.state.goals.hopeless import hopeless_gates, hopeless_goals
from engine.shipfic.state.position import State
from engine.shipfic.state.variants import BRIDGE, SOLITAIRE

_MOST_NAMED = 8


def warnings(setup: Setup, people: int = 2) -> list[str]:
    variants = setup.choices.get("variants", ())
    if setup.seats == 1 and SOLITAIRE not in variants:  # Every lobby begins so, and it is no fault.
        setup = replace(setup, seats=4 if BRIDGE in variants else 2)
    refused = _refusal(setup)
    if refused and refused != _refusal(replace(setup, choices={**setup.choices, "without": ()})):
        refused[0] += " A member with Manage Channels can do that in /packs."
    try:
        state = table_for(setup)
    except BadSetup:
        return refused
    return refused + _by_hand(state, people) + _hopeless(state)


def _refusal(setup: Setup) -> list[str]:
    try:
        deal(setup)
    except BadSetup as refusal:
        return [str(refusal)]
    return []


def _by_hand(state: State, people: int) -> list[str]:
    cards = [state.cards[card] for card in state.cards.by_hand]
    if not cards:
        return []
    text = f"This game has {counted(len(cards), 'by-hand card')}, which the bot does not enforce."
    text += " Computers decline them." * (people < len(state.players))
    if people < 2 and any(card.type == "goal" for card in cards):
        text += " A by-hand Goal takes a second person to confirm it: without one, it can only be set aside."
    return [text]


def _hopeless(state: State) -> list[str]:
    gates = [
        f"With this Start, a winner must {gate.needs.words()}, which these cards cannot do."
        for gate in hopeless_gates(state)
    ]
    titles = [goal.title for goal in hopeless_goals(state)]
    more = [f"{len(titles) - _MOST_NAMED} more"] if len(titles) > _MOST_NAMED else []
    named = listed(titles[:_MOST_NAMED] + more)
    goals = [f"These cards can never meet {counted(len(titles), 'Goal')}: {named}."] if titles else []
    return gates + goals
