"""Paying, with teammates' consent."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.adventure.cards.currencies import TOKENS, Amounts, as_facts, listed, total, words
from engine.adventure.rules.action import Action
from engine.adventure.rules.orders import ALWAYS, SHARE
from engine.adventure.rules.payment.shares import Payers, Payment, payment, payments
from engine.core.events import player
from engine.core.prompt import Effect, Option

YES, NO = "yes", "no"
_MOST_BUTTONS, _BUTTON_ROOM = 4, 40
"""A phone may cut a longer label short, and with it the price."""


class Terms(NamedTuple):
    """Of a payment that the player may decline."""

    key: str
    question: str
    decline: str
    """The label for paying nothing."""
    base: Amounts = MappingProxyType({})
    """What an attempt costs before its Chaos."""


def beyond(way: Payment, seat: int) -> str:
    """What a player should know before paying: their tokens, and anything of their teammates'."""
    own = way.shares.get(seat, {})
    tokens = {each: more for each in TOKENS if (more := own.get(each, 0) - way.cost.get(each, 0)) > 0}
    theirs = total(share for other, share in way.shares.items() if other != seat)
    parts = [words(tokens)] * bool(tokens) + [f"{words(theirs)} from teammates"] * bool(theirs)
    return f"Uses {listed(parts)}. " if parts else ""


def _detail(way: Payment, seat: int, base: Amounts) -> str:
    chaos = {currency: count - base.get(currency, 0) for currency, count in way.cost.items()}
    text = beyond(way, seat) + f"You get {words(way.change)} back. " * bool(way.change)
    return (text + f"Chaos takes {words(chaos)}." * bool(base)).strip()


def _ways_to_pay(ways: Sequence[Payment], seat: int, terms: Terms | None) -> list[Option]:
    """A few short ones are buttons, so that paying is no harder than declining."""
    base = terms.base if terms else {}
    labels = [f"Pay {words(way.spent)}" for way in ways]
    few = len(ways) <= _MOST_BUTTONS and max(map(len, labels)) <= _BUTTON_ROOM
    options = [
        Option(way.key, label, _detail(way, seat, base), button=few, default=way is ways[0])
        for way, label in zip(ways, labels, strict=True)
    ]
    return [*options, Option(NO, terms.decline, button=True, quiet=True)] if terms else options


def pay(
    act: Action, payers: Payers, costs: Sequence[Amounts], what: str, terms: Terms | None = None
) -> Effect[bool]:
    """Pay one of the costs in full, or nothing."""
    seat = payers.seat
    key, question = (terms.key, terms.question) if terms else ("pay", f"Pay for {what}.")
    willing = {other for other in payers.helpers if act.state.order(other, SHARE) == ALWAYS}
    helpers = sorted(payers.helpers, key=lambda other: other not in willing)
    agreed: dict[int, Amounts] = {}
    asking = terms
    while ways := payments(act.board, payers := payers._replace(helpers=helpers), costs):
        picked = yield from act.ask(key, question, _ways_to_pay(ways, seat, asking), f"pay for {what}", seat)
        if picked == NO:
            return False
        chosen = next(way for way in ways if way.key == picked)
        # After a refusal the others may still cover the same cost. If the player's share grows, ask again.
        while way := payment(act.board, payers._replace(helpers=helpers), chosen.cost):
            if way.shares.get(seat) != chosen.shares.get(seat):
                asking = terms or Terms(key, question, "Pay nothing")
                break
            refuser = yield from _consent(act, way, seat, what, agreed)
            if refuser is None:
                if terms and seat in way.shares:
                    act.say("pay", seat, amounts=as_facts(paid=way.shares[seat]))
                _settle(act, way, seat)
                return True
            helpers = [other for other in helpers if other != refuser]
    return False


def _consent_options(share: Amounts) -> list[Option]:
    priced = f"Agree · {words(share)}"
    label = priced if len(priced) <= _BUTTON_ROOM else "Agree to all of it"
    return [
        Option(YES, label, button=True, default=True),
        Option(ALWAYS, "Agree for the whole game", button=True),
        Option(NO, "Refuse", button=True, quiet=True),
    ]


def _consent(
    act: Action, way: Payment, seat: int, what: str, agreed: dict[int, Amounts]
) -> Effect[int | None]:
    """Returns the first teammate who refuses."""
    for other, share in way.shares.items():
        if other == seat or agreed.get(other) == share or act.state.order(other, SHARE) == ALWAYS:
            continue
        text = f"{player(seat)} asks for your {words(share)}, for {what}."
        text += " If the team does not pay, a Cloud falls on the Final Challenge." * bool(act.board.chaos)
        answer = yield from act.ask("consent", text, _consent_options(share), "agree to chip in", other)
        if answer == NO:
            act.say("refuse", other, others=[seat], amounts=as_facts(kept=share))
            act.board.ledger.refused += (other,)
            return other
        agreed[other] = share
        if answer == ALWAYS:
            act.state.set_order(other, SHARE, ALWAYS)
    return None


def _settle(act: Action, way: Payment, seat: int) -> None:
    for other, share in way.shares.items():
        act.board.players[other].add(share, -1)
        if other != seat:
            act.say("chip-in", other, others=[seat], amounts=as_facts(paid=share))
    act.board.players[seat].add(way.change)
