"""How a line's contact would go if the turn ended now, from what both players can see."""

from enum import Enum, auto
from typing import NamedTuple

from engine.duel.cards.card import LAST_STAGE, Card
from engine.duel.state.position import State
from engine.duel.state.queries import boosters, can_promote, inspo, treaters


class Verdict(Enum):
    OPEN = auto()
    ENDS_THE_DUEL = auto()
    WINS = auto()
    TIES = auto()
    LOSES = auto()
    """These three hold however either side boosts."""
    WINS_BY_BOOSTING = auto()
    WINS_UNLESS_BOOSTED = auto()
    UNSETTLED = auto()
    """Boosts, a Treat or what happens on an earlier line could still change it."""


class Forecast(NamedTuple):
    verdict: Verdict
    mine: int = 0
    theirs: int = 0


def forecast(state: State, line: int) -> Forecast | None:
    """For the active player. None if nobody of theirs would act there."""
    seat, own, rival = state.active, state.sides[state.active], state.sides[1 - state.active]
    me, other = own.lines[line], rival.lines[line]
    if not (me and state.has_contact):
        return None
    earlier = [at for at, _ in own.characters() if at < line]
    if not other:
        ends = not earlier and own.stage == LAST_STAGE - 1 and can_promote(state, seat)
        return Forecast(Verdict.ENDS_THE_DUEL if ends else Verdict.OPEN)
    totals = inspo(state, floor=False)
    mine, theirs = max(0, totals[seat][line]), max(0, totals[1 - seat][line])
    my_most = max(0, totals[seat][line] + len(boosters(state, seat, me)))
    their_most = max(0, totals[1 - seat][line] + len(boosters(state, 1 - seat, other)))
    if _could_shift(state, line, earlier):
        verdict = Verdict.UNSETTLED
    elif mine > their_most:
        verdict = Verdict.WINS
    elif my_most < theirs:
        verdict = Verdict.LOSES
    elif my_most > their_most:
        verdict = Verdict.WINS_BY_BOOSTING
    elif mine > theirs:
        verdict = Verdict.WINS_UNLESS_BOOSTED
    else:
        verdict = Verdict.TIES if mine == theirs == my_most == their_most else Verdict.UNSETTLED
    return Forecast(verdict, mine, theirs)


def _could_shift(state: State, line: int, earlier: list[int]) -> bool:
    """An open line may uncover a Pre-plan, and a contact may set off an ability or end one."""
    if not all(state.sides[1 - state.active].lines[at] for at in earlier):
        return True
    placed = [(seat, at, each) for seat, side in enumerate(state.sides) for at, each in side.characters()]
    if any(treaters(state, seat, each) for seat, at, each in placed if at == line or at in earlier):
        return True
    return bool(earlier) and any(_reacts(state.cards[card]) for *_, each in placed for card in each.cards)


def _reacts(card: Card) -> bool:
    return bool(card.auras) or any(x.on not in ("appear", "pre-plan", "tap", "use") for x in card.abilities)
