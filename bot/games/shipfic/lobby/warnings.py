"""What a host should know about a setup before starting."""

from dataclasses import replace

from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.text import Plural, Text, Words, joined, listed
from engine.shipfic.rules.dealing import deal, table_for
from engine.shipfic.state.goals.hopeless import hopeless_gates, hopeless_goals
from engine.shipfic.state.position import State
from engine.shipfic.state.variants import BRIDGE, SOLITAIRE

_MOST_NAMED = 8


def warnings(setup: Setup, people: int = 2) -> list[Words]:
    variants = setup.choices.get("variants", ())
    if setup.seats == 1 and SOLITAIRE not in variants:  # Every lobby begins so, and it is no fault.
        setup = replace(setup, seats=4 if BRIDGE in variants else 2)
    refused = _refusal(setup)
    if refused and refused != _refusal(replace(setup, choices={**setup.choices, "without": ()})):
        refused = [joined([*refused, Text("A member with Manage Channels can do that in /packs.")])]
    try:
        state = table_for(setup)
    except BadSetup:
        return refused
    return refused + _by_hand(state, people) + _hopeless(state)


def _refusal(setup: Setup) -> list[Words]:
    try:
        deal(setup)
    except BadSetup as refusal:
        return [refusal.words]
    return []


def _by_hand(state: State, people: int) -> list[Words]:
    cards = [state.cards[card] for card in state.cards.by_hand]
    if not cards:
        return []
    notes: list[Words] = [
        Plural(
            "This game has {count} by-hand card, which the bot does not enforce.",
            "This game has {count} by-hand cards, which the bot does not enforce.",
            len(cards),
        )
    ]
    if people < len(state.players):
        notes.append(Text("Computers decline them."))
    if people < 2 and any(card.type == "goal" for card in cards):
        notes.append(
            Text("A by-hand Goal takes a second person to confirm it: without one, it can only be set aside.")
        )
    return [joined(notes)]


def _hopeless(state: State) -> list[Words]:
    notes: list[Words] = [
        Text(
            "With this Start, a winner must {clause}, which these cards cannot do.", clause=gate.needs.words()
        )
        for gate in hopeless_gates(state)
    ]
    titles = [goal.title for goal in hopeless_goals(state)]
    more = [Plural("{count} more", "{count} more", len(titles) - _MOST_NAMED)] * (len(titles) > _MOST_NAMED)
    if titles:
        notes.append(
            Plural(
                "These cards can never meet {count} Goal: {goals}.",
                "These cards can never meet {count} Goals: {goals}.",
                len(titles),
                goals=listed([*titles[:_MOST_NAMED], *more]),
            )
        )
    return notes
