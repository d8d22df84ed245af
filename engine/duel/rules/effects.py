"""Carrying out abilities, and the triggers that follow from them (D-50 to D-57)."""

from typing import assert_never

from engine.core.english import sentence
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.duel.cards import verbs
from engine.duel.cards.verbs import Moment, Verb
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.state.position import State, place
from engine.duel.state.queries import holds, inspo, owner, reached

Aimed = verbs.Inspire | verbs.Protect | verbs.Retire | verbs.Remove


def settle(action: Action) -> Effect[None]:
    """Resolve every waiting trigger, and those that they raise."""
    while action.waiting:
        together = action.waiting.pop(0)
        for seat in (action.state.active, 1 - action.state.active):
            mine = [trigger for trigger in together if trigger.seat == seat]
            while mine:
                yield from resolve(action, mine.pop((yield from _next_of(mine))))


def _next_of(triggers: list[Trigger]) -> Effect[int]:
    ids = [f"{each.card.number}:{each.ability.on}" for each in triggers]
    if len(set(ids)) == 1:
        return 0
    options = [
        Option(option_id, each.card.title, each.ability.words(each.card.me), each.card.id)
        for option_id, each in dict(zip(ids, triggers, strict=True)).items()
    ]
    step = Step("These abilities are waiting. Which comes first?", options, shows=ask.SHOW_LINES)
    (picked,) = yield Prompt("order", triggers[0].seat, step, "order their abilities")
    return ids.index(picked)


def resolve_card(action: Action, seat: int, number: str, moment: Moment) -> Effect[None]:
    """An event or a Pre-plan. It retires only afterwards, so it cannot take itself back."""
    side, card = action.state.sides[seat], action.state.cards[number]
    side.resolving.append(number)
    for ability in card.on(moment):
        yield from resolve(action, Trigger(seat, card, ability))
    side.retired.append(side.resolving.pop())


def resolve(action: Action, trigger: Trigger) -> Effect[None]:
    if holds(action.state, trigger.seat, trigger.ability.given):
        for verb in trigger.ability.do:
            yield from _do(action, trigger, verb)


def has_work(state: State, trigger: Trigger) -> bool:
    """False if the ability would surely do nothing now, which a player wants to know before paying."""
    side = state.sides[trigger.seat]

    def works(verb: Verb) -> bool:
        if isinstance(verb, Aimed):
            return bool(reached(state, trigger.seat, verb.to, trigger.source))
        if isinstance(verb, verbs.Recover | verbs.Recruit):
            return any(state.cards[card].fits(verb.who) for card in side.retired)
        return not isinstance(verb, verbs.Untap) or side.untapped < len(side.scenes)

    return holds(state, trigger.seat, trigger.ability.given) and any(map(works, trigger.ability.do))


def _do(action: Action, trigger: Trigger, verb: Verb) -> Effect[None]:
    seat, side = trigger.seat, action.state.sides[trigger.seat]
    match verb:
        case verbs.Draw():
            _draw(action, trigger, verb.count, *((seat, 1 - seat) if verb.both else (seat,)))
        case verbs.Discard():
            yield from ask.discard(action, seat, verb.count, trigger.card.title, trigger.card)
        case verbs.Inspire() | verbs.Protect() | verbs.Retire() | verbs.Remove():
            lines = yield from _aim(action.state, trigger, verb)
            _affect(action, trigger, verb, lines)
        case verbs.Switch():
            yield from _switch(action, trigger, 1 - seat if verb.rival else seat)
        case verbs.Recover() | verbs.Recruit():
            yield from _bring_back(action, trigger, verb)
        case verbs.Search():
            yield from _search(action, trigger, verb)
        case verbs.Peek():
            yield from _peek(action, trigger)
        case verbs.Wager():
            if any(action.state.cards[card].fits(verb.who) for card in action.reveal(seat, 1)):
                _draw(action, trigger, verb.draw, seat)
        case verbs.Untap():
            _untap(action, trigger)
        case verbs.Bounty():
            side.bounties.append(trigger.card.number)
        case verbs.Plan():
            _plan(action, trigger)
        case _:
            assert_never(verb)


def _draw(action: Action, trigger: Trigger, count: int, *seats: int) -> None:
    action.draw(count, *seats)
    for seat in seats:
        action.credit("effect.draw", trigger._replace(seat=seat), amounts={"cards": count})


def _aim(state: State, trigger: Trigger, verb: Aimed) -> Effect[list[int]]:
    lines = reached(state, trigger.seat, verb.to, trigger.source)
    if verb.to.pick != "one" or not lines:
        return lines
    whose, totals = owner(trigger.seat, verb.to), inspo(state)
    ahead = state.contact_order[state.examined + (state.phase == "contact") :]

    def worth(line: int) -> float:
        if isinstance(verb, verbs.Retire | verbs.Remove):
            return totals[whose][line] * (1 if verb.to.rival else -1)
        # Help goes to the closest contact that is still to come.
        contested = line in ahead and state.sides[1 - whose].lines[line]
        return 100 - abs(totals[whose][line] - totals[1 - whose][line]) if contested else 0

    text = sentence(verb.words(trigger.card.me))
    return [(yield from ask.choose_character(state, trigger, text, whose, lines, worth))]


def _affect(action: Action, trigger: Trigger, verb: Aimed, lines: list[int]) -> None:
    whose = owner(trigger.seat, verb.to)
    side = action.state.sides[whose]
    chosen = [(line, each) for line, each in side.characters() if line in lines]
    if not chosen:
        return
    cards, places = [each.card for _, each in chosen], [place(whose, line) for line, _ in chosen]
    match verb:
        case verbs.Inspire():
            action.credit("effect.inspire", trigger, cards=cards, places=places, amounts={"inspo": verb.by})
            for _, each in chosen:
                each.bonus += verb.by
        case verbs.Protect():
            action.credit("effect.protect", trigger, cards=cards, places=places)
            for _, each in chosen:
                each.safe = True
        case verbs.Retire():
            action.credit("effect.retire", trigger, cards=cards, places=places)
            action.queue([farewell for line in lines for farewell in action.retire(whose, line)])
        case verbs.Remove():
            action.credit("effect.remove", trigger, cards=cards, places=places)
            for line, each in chosen:
                action.retire_item(whose, each)
                side.removed.append(each.card)
                side.lines[line] = None


def _switch(action: Action, trigger: Trigger, whose: int) -> Effect[None]:
    side = action.state.sides[whose]
    options = ask.character_options(action.state, whose, [line for line, _ in side.characters()])
    if len(options) >= 2:
        step = Step(f"{trigger.card.title}: Switch which two?", options, 2, 2, ask.SHOW_LINES)
        picked = yield Prompt("switch", trigger.seat, step, "switch two characters", trigger.card.id)
        one, other = sorted(map(ask.line_of, picked))
        side.lines[one], side.lines[other] = side.lines[other], side.lines[one]
        cards = [each.card for line, each in side.characters() if line in (one, other)]
        action.credit("effect.switch", trigger, cards=cards, places=[place(whose, one), place(whose, other)])


def _bring_back(action: Action, trigger: Trigger, verb: verbs.Recover | verbs.Recruit) -> Effect[None]:
    state, seat = action.state, trigger.seat
    retired = state.sides[seat].retired
    fitting = [card for card in retired if state.cards[card].fits(verb.who)]
    card = yield from ask.choose_card(state, trigger, sentence(verb.words("")), fitting)
    if card and isinstance(verb, verbs.Recover):
        retired.remove(card)
        action.add_to_hand(seat, card)
        action.credit("effect.recover", trigger, cards=[card])
    elif card:
        text, options = f"Which line does {action.title(card)} enter?", ask.line_options(state, seat)
        line = ask.line_of((yield from ask.choose(trigger, "line", text, options, ask.SHOW_LINES)))
        retired.remove(card)
        action.credit("effect.recruit", trigger, cards=[card], places=[place(seat, line)])
        action.enter(seat, line, card)


def _search(action: Action, trigger: Trigger, verb: verbs.Search) -> Effect[None]:
    state, side = action.state, action.state.sides[trigger.seat]
    shown = action.reveal(trigger.seat, verb.count)
    fitting = [card for card in shown if state.cards[card].fits(verb.who)]
    if card := (yield from ask.choose_card(state, trigger, "Take which card?", fitting, ask.SHOW_REVEALED)):
        action.take_from_deck(trigger.seat, -1 - shown.index(card))
        shown.remove(card)
        action.credit("effect.take", trigger, cards=[card])
    if shown and verb.rest == "retire":
        del side.deck[-len(shown) :], side.known[-len(shown) :]
        side.retired += shown
        action.credit("effect.retire-from-deck", trigger, cards=shown)


def _peek(action: Action, trigger: Trigger) -> Effect[None]:
    side = action.state.sides[trigger.seat]
    if not action.reveal(trigger.seat, 1) or len(side.deck) == 1:
        return
    card = action.state.cards[side.deck[-1]]
    options = [Option("top", "Leave on top", button=True), Option("bottom", "Put under", button=True)]
    text = f"Your top card is {ask.describe(card)}."
    if (yield from ask.choose(trigger, "peek", text, options, ask.SHOW_REVEALED)) == "bottom":
        side.deck.insert(0, side.deck.pop())
        side.known.insert(0, side.known.pop())
        action.credit("effect.put-under", trigger, cards=[card.number])
    else:
        action.credit("effect.leave-on-top", trigger, cards=[card.number])


def _untap(action: Action, trigger: Trigger) -> None:
    """Nobody is asked which: any scene pays, and a tapped one still boosts."""
    scenes = action.state.sides[trigger.seat].scenes
    for at, scene in enumerate(scenes):
        if scene.tapped:
            scenes[at] = scene._replace(tapped=False)
            action.credit("effect.untap", trigger)
            return


def _plan(action: Action, trigger: Trigger) -> None:
    side = action.state.sides[trigger.seat]
    free = [at for at, plan in enumerate(side.plans) if plan is None]
    if free and side.deck:
        side.plans[free[-1]] = side.deck.pop()
        side.known.pop()
        action.credit("effect.plan", trigger, amounts={"stage": free[-1] + 1})
