"""Turning scenes face down in contact (D-34 to D-36)."""

from typing import NamedTuple

from engine.core.events import Log
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Derived, Sense, Text, Words, joined
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.ask import Asker, choose_scenes
from engine.duel.rules.effects.resolve import resolve, settle
from engine.duel.rules.orders import ALWAYS, AUTOMATIC, BOOSTS, NEVER
from engine.duel.state.position import State, place
from engine.duel.state.queries import boosters, inspo, is_safe, treaters

TREAT = "boost-treat"


class Odds(NamedTuple):
    """One contact, as the side about to boost sees it."""

    totals: tuple[int, ...]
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
    def best(self) -> tuple[bool, bool]:
        return self.result(self.totals[-1], self.at_most)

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
    totals = [max(0, now[seat][line] + turned) for turned in range(len(boosters(state, seat, me)) + 1)]
    against = at_most = now[1 - seat][line]
    if seat == state.active:
        at_most += len(boosters(state, 1 - seat, rival))
        if treated := _with_treat(state, 1 - seat, line):
            # Inspo that their Treat takes from this side counts as inspo that it gives to theirs.
            then = inspo(treated, floor=False)
            at_most += max(0, then[1 - seat][line] - against + now[seat][line] - then[seat][line])
    safe, rival_safe = is_safe(state, seat, me), is_safe(state, 1 - seat, rival)
    return Odds(tuple(totals), max(0, against), max(0, at_most), safe, rival_safe)


def _with_treat(state: State, seat: int, line: int) -> State | None:
    """The position after boosting for a Treat, if that can be done."""
    character = state.sides[seat].lines[line]
    if not (character and treaters(state, seat, character)):
        return None
    trial = state.copy()
    next(_treat(Action(trial, Log()), seat, line), None)
    return trial


def _treat(action: Action, seat: int, line: int) -> Effect[None]:
    side = action.state.sides[seat]
    character = side.lines[line]
    assert character
    at = treaters(action.state, seat, character)[0]
    side.scenes[at] = side.scenes[at]._replace(down=True)
    scene = action.state.cards[side.scenes[at].card]
    for ability in scene.on("boost"):
        yield from resolve(action, Trigger(seat, scene, ability, character))
    yield from settle(action)


def boost(action: Action, seat: int, line: int) -> Effect[None]:
    picked = yield from _decide(action, seat, line)
    if picked == TREAT:
        yield from _treat(action, seat, line)
        picked = yield from _decide(action, seat, line)
    if not (count := int(picked.removeprefix("boost-"))):
        return
    state, side = action.state, action.state.sides[seat]
    character = side.lines[line]
    assert character
    scenes = boosters(state, seat, character)
    if seat == state.active or state.order(seat, BOOSTS.key) != AUTOMATIC:
        asker = Asker(seat, state.cards[character.card])
        scenes = [*(yield from choose_scenes(state, asker, Text("Which scenes boost?"), seat, scenes, count))]
    for at in scenes[:count]:
        side.scenes[at] = side.scenes[at]._replace(down=True)
    character.boost = count
    amounts = {"scenes": count, "inspo": inspo(state)[seat][line]}
    action.say("boost", seat, cards=[character.card], places=[place(seat, line)], amounts=amounts)


def _decide(action: Action, seat: int, line: int) -> Effect[str]:
    state, character = action.state, action.state.sides[seat].lines[line]
    assert character
    treated = _with_treat(state, seat, line)
    if not (treated or boosters(state, seat, character)):
        return "boost-0"
    chances, order = odds(state, seat, line), state.order(seat, BOOSTS.key)
    if not (treated or chances.matters or order == ALWAYS):
        return "boost-0"
    step = _question(action, seat, line, chances)
    if treated:
        then = odds(treated, seat, line)
        label = Text("Treat first: {mine} to {theirs}", mine=then.totals[0], theirs=then.against)
        option = Option(TREAT, label, button=True, default=then.best > chances.best)
        step.options = [option, *step.options] if option.default else [*step.options, option]
    prompt = Prompt(
        "boost", seat, step, Text("boost on line {line}", line=line + 1), state.cards[character.card].id
    )
    if seat != state.active and order in (AUTOMATIC, NEVER):
        action.log.seal()  # As if they had answered: the attacker may not try again.
        return prompt.default()[0] if order == AUTOMATIC else "boost-0"
    (picked,) = yield prompt
    return picked


def _question(action: Action, seat: int, line: int, chances: Odds) -> Step:
    mine, theirs = (
        action.title(each.card)
        for whose in (seat, 1 - seat)
        if (each := action.state.sides[whose].lines[line])
    )
    options, sensible = [], chances.sensible
    for count, total in enumerate(chances.totals):
        label = Derived(_label, count, total, chances.against, chances.at_most)
        options.append(
            Option(f"boost-{count}", label, button=True, quiet=count != sensible, default=count == sensible)
        )
    return Step(Derived(_situation, line + 1, mine, theirs, chances), options)


def _situation(line: int, mine: str, theirs: str, chances: Odds) -> Words:
    facts = {
        "line": line,
        "mine": mine,
        "inspo": chances.totals[0],
        "theirs": theirs,
        "against": chances.against,
    }
    if chances.at_most > chances.against:
        meeting = Text(
            "Line {line}: boost your {mine} {inspo} against {theirs} {against}, who can reach {most}?",
            most=chances.at_most,
            **facts,
        )
    else:
        meeting = Text("Line {line}: boost your {mine} {inspo} against {theirs} {against}?", **facts)
    notes = [Text("Yours is safe.")] * chances.safe
    notes += [Text("Theirs is safe.")] * chances.rival_safe
    return joined([meeting, *notes])


def _label(count: int, total: int, against: int, at_most: int) -> Text:
    """Leading or level, where the rival could still boost past it."""
    if total < against:
        result = Text("loses")
    elif total > at_most:
        result = Text("wins")
    elif total > against:
        result = Text("leads")
    elif total < at_most:
        result = Sense("the inspo is equal", "level")
    else:
        result = Text("ties")
    if count:
        return Text("+{inspo}: {result}", inspo=count, result=result)
    return Text("No boost: {result}", result=result)
