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
from engine.core.text import Text, Words, joined

YES, NO = "yes", "no"
_OR_A_CLOUD = Text("If the team does not pay, a Cloud falls on the Final Challenge.")
_CONSENT = (
    Option(YES, Text("Agree once"), button=True, default=True),
    Option(ALWAYS, Text("Agree for the whole game"), button=True),
    Option(NO, Text("Refuse"), button=True, quiet=True),
)


class Terms(NamedTuple):
    """Of a payment that the player may decline."""

    key: str
    question: Words
    decline: Words
    """The label for paying nothing."""
    base: Amounts = MappingProxyType({})
    """What an attempt costs before its Chaos."""


def beyond(way: Payment, seat: int) -> Words:
    """What a player should know before paying: their tokens, and anything of their teammates'."""
    own = way.shares.get(seat, {})
    tokens = {each: more for each in TOKENS if (more := own.get(each, 0) - way.cost.get(each, 0)) > 0}
    theirs = total(share for other, share in way.shares.items() if other != seat)
    parts = [words(tokens)] if tokens else []
    if theirs:
        parts.append(Text("{goods} from teammates", goods=words(theirs)))
    return Text("Uses {goods}.", goods=listed(parts)) if parts else ""


def _way_to_pay(way: Payment, seat: int, base: Amounts) -> Option:
    """The question has said what an attempt costs, so the label is only what Chaos adds."""
    more = {currency: count - base.get(currency, 0) for currency, count in way.spent.items()}
    change = Text("You get {goods} back.", goods=words(way.change)) if way.change else None
    return Option(way.key, Text("Pay {cost}", cost=words(more)), joined((beyond(way, seat), change)))


def _ways_to_pay(ways: Sequence[Payment], seat: int, terms: Terms | None) -> list[Option]:
    options = [_way_to_pay(way, seat, terms.base if terms else {}) for way in ways]
    options[0].default = True
    return [*options, Option(NO, terms.decline, button=True, quiet=True)] if terms else options


def pay(
    act: Action, payers: Payers, costs: Sequence[Amounts], what: Words, terms: Terms | None = None
) -> Effect[bool]:
    """Pay one of the costs in full, or nothing."""
    seat = payers.seat
    key, question = (terms.key, terms.question) if terms else ("pay", Text("Pay for {what}.", what=what))
    willing = {other for other in payers.helpers if act.state.order(other, SHARE) == ALWAYS}
    helpers = sorted(payers.helpers, key=lambda other: other not in willing)
    agreed: dict[int, Amounts] = {}
    asking = terms
    while ways := payments(act.board, payers := payers._replace(helpers=helpers), costs):
        picked = yield from act.ask(
            key, question, _ways_to_pay(ways, seat, asking), Text("pay for {what}", what=what), seat
        )
        if picked == NO:
            return False
        chosen = next(way for way in ways if way.key == picked)
        # After a refusal the others may still cover the same cost. If the player's share grows, ask again.
        while way := payment(act.board, payers._replace(helpers=helpers), chosen.cost):
            if way.shares.get(seat) != chosen.shares.get(seat):
                asking = terms or Terms(key, question, Text("Pay nothing"))
                break
            refuser = yield from _consent(act, way, seat, what, agreed)
            if refuser is None:
                if terms and seat in way.shares:
                    act.say("pay", seat, amounts=as_facts(paid=way.shares[seat]))
                _settle(act, way, seat)
                return True
            helpers = [other for other in helpers if other != refuser]
    return False


def _consent(
    act: Action, way: Payment, seat: int, what: Words, agreed: dict[int, Amounts]
) -> Effect[int | None]:
    """Returns the first teammate who refuses."""
    for other, share in way.shares.items():
        if other == seat or agreed.get(other) == share or act.state.order(other, SHARE) == ALWAYS:
            continue
        asks = Text(
            "{who} asks for your {goods}, for {what}.", who=player(seat), goods=words(share), what=what
        )
        text = joined((asks, _OR_A_CLOUD)) if act.board.chaos else asks
        answer = yield from act.ask("consent", text, _CONSENT, Text("agree to chip in"), other)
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
