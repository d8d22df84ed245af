"""The verbs that act on characters in the lines."""

from typing import NamedTuple

from engine.core.events import Facts
from engine.core.prompt import Effect, Option, Step
from engine.core.text import Text
from engine.duel.cards import verbs
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.orders import asks_fine_points
from engine.duel.state.position import Character, State, place
from engine.duel.state.queries import Spot, inspo, is_guarded, reached, times, wearers

_NOBODY = Option("nobody", Text("Nobody"), button=True, quiet=True)


class _Chosen(NamedTuple):
    seat: int
    line: int
    character: Character


def _at(state: State, spots: list[Spot]) -> list[_Chosen]:
    return [_Chosen(seat, line, each) for seat, line in spots if (each := state.sides[seat].lines[line])]


def _facts(chosen: list[_Chosen]) -> Facts:
    return {"cards": [x.character.card for x in chosen], "places": [place(x.seat, x.line) for x in chosen]}


def _aim(state: State, trigger: Trigger, verb: verbs.Aimed) -> Effect[list[_Chosen]]:
    found = _at(state, reached(state, trigger.seat, verb.to, trigger.source, trigger.same))
    if verb.verb == "treat" and not asks_fine_points(state, trigger.seat):
        found = [each for each in found if not each.character.treat]
    elif verb.verb == "move":
        found = [each for each in found if not all(state.sides[each.seat].lines)]
    if verb.to.pick != "one" or not found:
        return found
    whose, totals = found[0].seat, inspo(state)
    ahead = state.lines_ahead[1:] if state.phase == "contact" else state.lines_ahead

    def worth(line: int) -> float:
        if verb.verb in ("retire", "remove"):
            return totals[whose][line] * (1 if verb.to.rival else -1)
        # Help goes to the closest contact that is still to come.
        contested = line in ahead and state.sides[1 - whose].lines[line]
        return 100 - abs(totals[whose][line] - totals[1 - whose][line]) if contested else 0

    lines = [each.line for each in found]
    most = min(verb.to.count, len(lines))
    options = ask.character_options(state, whose, lines, sorted(lines, key=worth, reverse=True)[:most])
    text = ask.order_of(verb, trigger)
    step = Step(text, options + [_NOBODY] * verb.to.may, 1 if verb.to.may else most, most)
    picked = yield from ask.choose_several(trigger, "target", step)
    return [each for each in found if ask.line_id(each.line) in picked]


def affect(action: Action, trigger: Trigger, verb: verbs.Aimed) -> Effect[tuple[Character, ...]]:
    """Returns the characters reached."""
    chosen = yield from _aim(action.state, trigger, verb)
    if chosen and isinstance(verb, verbs.Inspire):
        if by := verb.by * times(action.state, trigger.seat, verb.per, trigger.source):
            action.credit("effect.inspire", trigger, **_facts(chosen) | {"amounts": {"inspo": by}})
        for each in chosen:
            each.character.bonus += by
    elif verb.verb == "move":
        for each in chosen:
            yield from _move(action, trigger, each)
    elif chosen and isinstance(verb, verbs.Mark):
        action.queue(_mark(action, trigger, verb, chosen))
    return tuple(each.character for each in chosen)


def _mark(action: Action, trigger: Trigger, verb: verbs.Mark, chosen: list[_Chosen]) -> list[Trigger]:
    raised = []
    match verb.verb:
        case "protect":
            action.credit("effect.protect", trigger, **_facts(chosen))
            for each in chosen:
                each.character.safe = True
        case "tap":
            action.credit("effect.tap", trigger, **_facts(chosen))
            for each in chosen:
                each.character.tapped = True
        case "treat" | "untreat":
            treat = verb.verb == "treat"
            if changed := [each for each in chosen if each.character.treat != treat]:
                action.credit("effect.treat" if treat else "effect.untreat", trigger, **_facts(changed))
            for each in changed:
                raised += action.set_treat(each.seat, each.character, treat=treat)
        case "strip":
            for seat, line, wearer in (each for each in chosen if each.character.item):
                action.credit("effect.strip", trigger, cards=wearer.cards, places=[place(seat, line)])
                raised += action.retire_item(seat, wearer)
        case "retire":
            raised = _retire(action, trigger, chosen)
        case "remove":
            action.credit("effect.remove", trigger, **_facts(chosen))
            for seat, line, character in chosen:
                action.state.sides[seat].lines[line] = None
                action.state.sides[seat].removed.append(character.card)
                raised += action.retire_item(seat, character)
    return raised


def _retire(action: Action, trigger: Trigger, chosen: list[_Chosen]) -> list[Trigger]:
    state, raised = action.state, []
    action.credit("effect.retire", trigger, **_facts(chosen))
    by_event = trigger.card.kind == "event"
    guarded = [by_event and is_guarded(state, each.seat, each.character, "events") for each in chosen]
    for (seat, line, character), stays in zip(chosen, guarded, strict=True):
        if stays:
            action.say("saved.guard", seat, cards=[character.card], places=[place(seat, line)])
        elif character.item and state.cards[character.item].shield == "any":
            raised += action.shield(seat, line, character)
        else:
            raised += action.retire(seat, line)
    return raised


def _move(action: Action, trigger: Trigger, mover: _Chosen) -> Effect[None]:
    seat, start, character = mover
    lines = action.state.sides[seat].lines
    text = Text("Which line does {character} move to?", character=action.title(character.card))
    end = yield from ask.choose_line(action.state, trigger, seat, text)
    lines[start], lines[end] = None, character
    action.credit(
        "effect.move", trigger, cards=[character.card], places=[place(seat, start), place(seat, end)]
    )
    action.queue(action.note_move(seat, character))


def switch(action: Action, trigger: Trigger, verb: verbs.Switch) -> Effect[None]:
    whose = trigger.seat ^ verb.rival
    side = action.state.sides[whose]
    options = ask.character_options(action.state, whose, [line for line, _ in side.characters()])
    if len(options) >= 2:
        step = Step(Text("Switch which two?"), options, 2, 2)
        one, other = sorted(map(ask.line_of, (yield from ask.choose_several(trigger, "switch", step))))
        side.lines[one], side.lines[other] = side.lines[other], side.lines[one]
        chosen = _at(action.state, [(whose, one), (whose, other)])
        action.credit("effect.switch", trigger, **_facts(chosen))
        action.queue([each for mover in chosen for each in action.note_move(whose, mover.character)])


def enter(action: Action, trigger: Trigger) -> Effect[None]:
    """The Pre-plan being resolved goes into play, if there is a place for it."""
    state, seat, card = action.state, trigger.seat, trigger.card
    side = state.sides[seat]
    if card.kind == "character" and side.empty_lines():
        line = yield from ask.choose_line(state, trigger, seat, ask.entering(card.title))
        side.resolving.remove(card.number)
        action.credit("effect.enter", trigger, cards=[card.number], places=[place(seat, line)])
        action.enter(seat, line, card.number)
    elif card.kind == "item" and (lines := wearers(state, seat, card)):
        bare = [line for line, each in side.characters() if line in lines and not each.item]
        options = ask.character_options(state, seat, lines, bare[:1])
        picked = yield from ask.choose(trigger, "target", Text("Who will wear it?"), options)
        ((_, line, wearer),) = _at(state, [(seat, ask.line_of(picked))])
        side.resolving.remove(card.number)
        action.credit("effect.adorn", trigger, cards=wearer.cards, places=[place(seat, line)])
        action.adorn(seat, wearer, card.number)
