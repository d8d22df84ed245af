"""Asking the other players.

The engine does not know who is a computer. Every question here has a default that agrees to nothing, and a
computer, a time-out and an empty seat all give it.
"""

from collections.abc import Sequence

from engine.core.events import player
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Text, Words, joined
from engine.shipfic.rules.action import Action, Source

TOOLBOX, CONSENT, CONFIRM = "by-hand", "by-hand-consent", "by-hand-confirm"
DECLINED_BY_COMPUTERS = (TOOLBOX, CONSENT, CONFIRM)
YES, NO, PASS = "yes", "no", "pass"
_ALLOW = (Option(YES, Text("Allow"), button=True),)
_REFUSE = Option(NO, Text("Refuse"), button=True, quiet=True, default=True)
_VERDICTS = (
    Option(YES, Text("Confirm"), button=True),
    Option(NO, Text("Reject"), button=True, quiet=True),
    Option(PASS, Text("Leave it to others"), button=True, quiet=True, default=True),
)


def printed(act: Action, source: Source) -> Text:
    """A copy of a by-hand power is read from the card that it copies."""
    card = act.cards[source.copied[-1] if source.copied else source.card]
    return Text("{card} says: {printed}", card=card.title, printed=card.printed)


def others(act: Action, seat: int) -> list[int]:
    """From the left."""
    count = len(act.state.players)
    return sorted((other for other in act.state.seated if other != seat), key=lambda n: (n - seat) % count)


def request(
    act: Action, source: Source, seat: int, wish: Words, options: Sequence[Option] = _ALLOW
) -> Effect[str | None]:
    """What the player picks, or None if they refuse."""
    step = Step(joined([wish, printed(act, source)]), [*options, _REFUSE])
    doing = Text("answer {who}", who=player(source.seat))
    (answer,) = yield Prompt(CONSENT, seat, step, doing, source.card)
    if answer != NO:
        return answer
    act.say("by-hand.refused", seat, others=[source.seat])
    return None


def all_allow(act: Action, source: Source, wish: Words) -> Effect[bool]:
    for seat in others(act, source.seat):
        if not (yield from request(act, source, seat, wish)):
            return False
    return True


def verdict(act: Action, source: Source, claim: Words) -> Effect[str]:
    """The first person to answer decides, and rivals are asked before a partner. PASS if nobody does."""
    step = Step(joined([claim, printed(act, source)]), _VERDICTS)
    doing = Text("judge {who}'s claim", who=player(source.seat))
    team = act.state.team(source.seat)
    for seat in sorted(others(act, source.seat), key=team.__contains__):
        (answer,) = yield Prompt(CONFIRM, seat, step, doing, source.card)
        if answer != PASS:
            act.say("by-hand.confirmed" if answer == YES else "by-hand.rejected", seat, others=[source.seat])
            return answer
    act.tell("by-hand.unjudged")
    return PASS
