"""Turning scenes face down in contact (D-34 to D-36)."""

from typing import NamedTuple

from engine.core.english import counted
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.duel.rules.action import Action
from engine.duel.rules.ask import SHOW_LINES
from engine.duel.rules.orders import ALWAYS, AUTOMATIC, BOOSTS, NEVER
from engine.duel.state.position import State, place
from engine.duel.state.queries import boosters, inspo

_RESULTS = {1: "wins", 0: "ties", -1: "loses"}


class Odds(NamedTuple):
    """One contact, as the side about to boost sees it."""

    totals: list[int]
    """Its inspo after turning 0, 1, 2... scenes."""
    against: int
    at_most: int
    """The most that the rival can still reach."""
    safe: bool
    rival_safe: bool

    def result(self, mine: int, theirs: int) -> tuple[bool, bool]:
        """Whether this side's character stays, and whether the rival's goes."""
        return mine > theirs or self.safe, mine >= theirs and not self.rival_safe

    @property
    def matters(self) -> bool:
        return any(
            self.result(self.totals[0], theirs) != self.result(self.totals[-1], theirs)
            for theirs in range(self.against, self.at_most + 1)
        )

    @property
    def sensible(self) -> int:
        """The fewest scenes that get the best result, whatever the rival then does."""
        results = [self.result(total, self.at_most) for total in self.totals]
        return results.index(max(results))


def odds(state: State, seat: int, line: int) -> Odds:
    me, rival = state.sides[seat].lines[line], state.sides[1 - seat].lines[line]
    assert me
    assert rival
    now = inspo(state, floor=False)
    spare = len(boosters(state, 1 - seat, rival)) if seat == state.active else 0
    totals = [max(0, now[seat][line] + turned) for turned in range(len(boosters(state, seat, me)) + 1)]
    against = now[1 - seat][line]
    return Odds(totals, max(0, against), max(0, against + spare), me.safe, rival.safe)


def boost(action: Action, seat: int, line: int) -> Effect[None]:
    state, side = action.state, action.state.sides[seat]
    character = side.lines[line]
    assert character
    if not (scenes := boosters(state, seat, character)):
        return
    chances, order = odds(state, seat, line), state.order(seat, BOOSTS.key)
    if not chances.matters and order != ALWAYS:
        return
    if seat != state.active and order in (AUTOMATIC, NEVER):
        action.log.seal()  # As if they had answered: the attacker may not try again.
        count = chances.sensible if order == AUTOMATIC else 0
    else:
        step = _question(action, seat, line, chances)
        (picked,) = yield Prompt(
            "boost", seat, step, f"boost on line {line + 1}", state.cards[character.card].id
        )
        count = int(picked.removeprefix("boost-"))
    for at in scenes[:count]:
        side.scenes[at] = side.scenes[at]._replace(down=True)
    character.boost = count
    if count:
        amounts = {"scenes": count, "inspo": chances.totals[count]}
        action.say("boost", seat, cards=[character.card], places=[place(seat, line)], amounts=amounts)


def _question(action: Action, seat: int, line: int, chances: Odds) -> Step:
    mine, theirs = (
        action.title(each.card)
        for whose in (seat, 1 - seat)
        if (each := action.state.sides[whose].lines[line])
    )
    text = f"Line {line + 1}: your {mine} has {chances.totals[0]} against {theirs} with {chances.against}"
    text += f", who can then boost to {chances.at_most}." if chances.at_most > chances.against else "."
    text += (
        " Yours stays even if it loses." * chances.safe
        + " Theirs stays even if it loses." * chances.rival_safe
    )
    options, sensible = [], chances.sensible
    for count, total in enumerate(chances.totals):
        now, worst = (
            _RESULTS[(total > each) - (total < each)] for each in (chances.against, chances.at_most)
        )
        result = now if now == worst else f"{now} unless they boost"
        label = (
            f"Turn {counted(count, 'scene')}: {total} {result}" if count else f"No boost: {total} {result}"
        )
        options.append(
            Option(f"boost-{count}", label, button=count in (0, sensible), default=count == sensible)
        )
    return Step(f"{text} A scene that you turn stays face down, but still pays.", options, shows=SHOW_LINES)
