"""What a position is worth to a seat."""

from engine.duel.cards.card import LAST_STAGE
from engine.duel.state.position import LINES, State
from engine.duel.state.queries import boosters, inspo, steps_left

WON = 1000.0
_STEP, _LAST_STEPS = 3.0, 0.25
_CHARACTER, _INSPO, _HELD, _SCENE = 2.0, 0.5, 1.6, 0.3
_TREAT, _RAMP = 0.6, 0.4
_THREAT, _OUTMATCHED = 0.7, 0.4


def worth(state: State, seat: int) -> float:
    """How good the start of a turn is for a seat."""
    if state.outcome:
        return 0.0 if not state.outcome.winners else WON if seat in state.outcome.winners else -WON
    totals, mover = inspo(state), state.active
    steps = [2 * LAST_STAGE - steps_left(state, each) for each in (0, 1)]
    scores = []
    for whose, side in enumerate(state.sides):
        score = _HELD * min(len(side.hand), 5) + _HELD / 2 * max(len(side.hand) - 5, 0)
        score += _SCENE * sum(not scene.down for scene in side.scenes) - 3.0 * max(4 - len(side.deck), 0)
        score += _RAMP * min(len(side.scenes), 9) + _TREAT * sum(each.treat for _, each in side.characters())
        for line, each in side.characters():
            card = state.cards[each.card]
            score += _CHARACTER + _INSPO * (card.inspo + totals[whose][line]) / 2 + _INSPO * bool(each.item)
        scores.append(score + _progress(steps[whose]))
    reach = float(steps[mover])
    for line in LINES:
        attacker, defender = state.sides[mover].lines[line], state.sides[1 - mover].lines[line]
        if not defender:
            # The mover will probably fill an empty line, and act through it at once.
            reach += 1 if attacker else _THREAT * bool(state.sides[mover].hand)
        elif attacker:
            lead = totals[mover][line] - totals[1 - mover][line]
            lead += (len(boosters(state, mover, attacker)) - len(boosters(state, 1 - mover, defender))) // 2
            if lead >= 0:
                scores[1 - mover] -= _OUTMATCHED * (_CHARACTER + _INSPO * totals[1 - mover][line])
            if lead <= 0:
                scores[mover] -= _OUTMATCHED * (_CHARACTER + _INSPO * totals[mover][line])
    if state.has_contact:
        scores[mover] += _progress(reach) - _progress(steps[mover])
    return scores[seat] - scores[1 - seat]


def _progress(steps: float) -> float:
    """Eight open lines win, and each is worth more than the last."""
    return _STEP * steps + _LAST_STEPS * steps**2 + 60 * min(max(steps - (2 * LAST_STAGE - 1), 0), 1)
