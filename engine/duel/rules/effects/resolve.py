"""Carrying out abilities, and the triggers that follow from them (D-50 to D-57)."""

from typing import assert_never

from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Derived, Text
from engine.duel.cards import verbs
from engine.duel.cards.abilities import Moment
from engine.duel.cards.names import name
from engine.duel.cards.verbs import Verb
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects import characters, piles, plans, scenes
from engine.duel.state.position import State, place
from engine.duel.state.queries import holds, reached


def settle(action: Action) -> Effect[None]:
    """Resolve every waiting trigger, and those that they raise. The active player's rival goes first."""
    while action.waiting:
        together = action.waiting[0]
        theirs = [each for each in together if each.seat != action.state.active]
        trigger = yield from _next_of(theirs or together)
        together[:] = [each for each in together if each is not trigger]
        if not together:
            action.waiting.pop(0)
        yield from resolve(action, trigger)
        action.queue(action.finish_farewells())


def _next_of(triggers: list[Trigger]) -> Effect[Trigger]:
    for each in triggers:
        # A character that only inspires itself loses nothing by going first, so nobody is asked.
        if all(isinstance(verb, verbs.Inspire) and verb.to.pick == "self" for verb in each.ability.do):
            return each
    by_id = {
        f"{x.card.number}:{x.ability.on}{x.card.suffix(x.ability) if x.source else ''}": x for x in triggers
    }
    if len(by_id) == 1:
        return triggers[0]
    cards = tuple(each.card for each in triggers)
    options = [
        Option(option_id, Derived(name, x.card, cards), Derived(x.ability.words, x.card.me), x.card.id)
        for option_id, x in by_id.items()
    ]
    step = Step(Text("Which ability comes first?"), options)
    (picked,) = yield Prompt("order", triggers[0].seat, step, Text("order the abilities"))
    return by_id[picked]


def resolve_card(action: Action, seat: int, number: str, moment: Moment) -> Effect[None]:
    """An event or a Pre-plan. It retires only afterwards, so it cannot take itself back."""
    side, card = action.state.sides[seat], action.state.cards[number]
    side.resolving.append(number)
    for ability in card.on(moment):
        yield from resolve(action, Trigger(seat, card, ability))
    if number in side.resolving:  # Unless it has put itself into play.
        side.resolving.remove(number)
        side.retired.append(number)


def uncover(action: Action, seat: int, at: int, by: str, line: int | None = None) -> Effect[None]:
    """A seat removes one of its rival's plans: by intervening on a line, or else by a card's effect."""
    state, owner = action.state, 1 - seat
    plan, state.sides[owner].plans[at] = state.sides[owner].plans[at], None
    assert plan
    action.log.seal()
    foiled = any(isinstance(state.cards[card].lasting, verbs.Foil) for card in state.sides[seat].lasting)
    happens = state.cards[plan.card].on("pre-plan") and not foiled
    action.say(
        ("uncover.pre-plan" if happens else "uncover.taken")
        if line is None
        else ("intervene.pre-plan" if happens else "intervene.taken"),
        seat,
        cards=[by, plan.card],
        places=[] if line is None else [place(seat, line)],
        amounts={"stage": at + 1},
        others=[owner],
    )
    watching = action.watchers("own-pre-plan", owner, plan.card) if happens else []
    action.queue(action.watchers("plan-lost", owner) + watching)
    if happens:
        yield from resolve_card(action, owner, plan.card, "pre-plan")
    else:
        action.add_to_hand(owner, plan.card)


def resolve(action: Action, trigger: Trigger) -> Effect[None]:
    if holds(action.state, trigger.seat, trigger.ability.given, trigger.source):
        yield from perform(action, trigger)


def perform(action: Action, trigger: Trigger) -> Effect[None]:
    for verb in trigger.ability.do:
        if holds(action.state, trigger.seat, verb.given, trigger.source, trigger.same):
            trigger = yield from do(action, trigger, verb)


def has_work(state: State, trigger: Trigger) -> bool:
    """False if the ability would surely do nothing now, which a player wants to know before paying."""
    seat, side = trigger.seat, state.sides[trigger.seat]

    def works(verb: Verb) -> bool:
        match verb:
            case verbs.Inspire() | verbs.Mark():
                room = verb.verb != "move" or not all(side.lines)
                return room and bool(reached(state, seat, verb.to, trigger.source))
            case verbs.Recover():
                return bool(piles.recoverable(state, seat, verb))
            case verbs.Untap() | verbs.Turn() | verbs.Spoil():
                return bool(scenes.candidates(state, seat, verb))
            case verbs.Gain():
                return bool(state.sides[seat ^ verb.rival].scene_deck)
            case verbs.Plan():
                fits = verb.source != "retired" or any(state.cards[x].fits(verb.who) for x in side.retired)
                return fits and not all(side.plans)
            case verbs.Look():
                return any(state.sides[seat ^ verb.rival].plans)
        return True

    return holds(state, seat, trigger.ability.given, trigger.source) and any(map(works, trigger.ability.do))


def do(action: Action, trigger: Trigger, verb: Verb) -> Effect[Trigger]:
    """Returns the trigger as the next verb needs it."""
    match verb:
        case verbs.Inspire() | verbs.Mark():
            return trigger._replace(same=(yield from characters.affect(action, trigger, verb)))
        case verbs.Switch():
            yield from characters.switch(action, trigger, verb)
        case verbs.Enter():
            yield from characters.enter(action, trigger)
        case verbs.Draw() | verbs.Wager():
            piles.draw(action, trigger, verb)
        case verbs.Shed():
            yield from piles.shed(action, trigger, verb)
        case verbs.Recover():
            yield from piles.recover(action, trigger, verb)
        case verbs.Search():
            yield from piles.search(action, trigger, verb)
        case verbs.Peek():
            yield from piles.peek(action, trigger, verb)
        case verbs.Untap() | verbs.Turn() | verbs.Spoil():
            yield from scenes.change(action, trigger, verb)
        case verbs.Gain():
            yield from scenes.gain(action, trigger, verb)
        case verbs.Plan():
            yield from plans.make(action, trigger, verb)
        case verbs.Look():
            yield from plans.look(action, trigger, verb)
        case verbs.Rework() if verb.verb == "rearrange":
            yield from plans.rearrange(action, trigger)
        case verbs.Rework():
            for at in (yield from plans.choose(action.state, trigger, verb, 1 - trigger.seat, 1)):
                yield from uncover(action, trigger.seat, at, trigger.card.number)
        case verbs.Bounty() | verbs.Cheapen() | verbs.Foil():
            action.state.sides[trigger.seat].lasting.append(trigger.card.number)
        case _:
            assert_never(verb)
    return trigger
