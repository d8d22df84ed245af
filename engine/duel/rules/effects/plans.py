"""The verbs that make, look at and rearrange plans."""

from collections.abc import Sequence

from engine.core.prompt import Effect, Option, Step
from engine.core.text import Text, joined
from engine.duel.cards import verbs
from engine.duel.cards.card import STAGES
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.state.position import REVEALED, SEEN, Plan, State

_BOTH = (0, 1)


def make(action: Action, trigger: Trigger, verb: verbs.Plan) -> Effect[None]:
    """It goes on the highest free stage, and with none free nothing happens (D-57)."""
    state, seat, side = action.state, trigger.seat, action.state.sides[trigger.seat]
    if not (free := [at for at, plan in enumerate(side.plans) if plan is None]):
        return
    at, text = free[-1], ask.order_of(verb, trigger)
    stage, shown = {"stage": at + 1}, None
    match verb.source:
        case "deck" if side.deck:
            side.plans[at] = Plan(side.deck.pop(), {REVEALED: _BOTH, SEEN: (seat,)}.get(side.known.pop(), ()))
            action.credit("effect.plan", trigger, amounts=stage)
        case "hand" if side.hand:
            card = yield from ask.choose_from_hand(state, trigger, text)
            action.hide_from_hand(seat, card)
            side.plans[at] = Plan(card, (seat,))
            action.credit("effect.plan-held", trigger, amounts=stage)
        case "retired":
            fitting = [card for card in side.retired if state.cards[card].fits(verb.who)]
            if shown := (yield from ask.choose_card(state, trigger, text, fitting)):
                side.retired.remove(shown)
        case "self":
            for line, each in side.characters():
                if each is trigger.source:
                    shown, side.lines[line] = each.card, None
                    action.queue(action.retire_item(seat, each))
    if shown:
        side.plans[at] = Plan(shown, _BOTH)
        action.credit("effect.plan-shown", trigger, cards=[shown], amounts=stage)


def choose(
    state: State, trigger: Trigger, verb: verbs.Look | verbs.Rework, whose: int, count: int
) -> Effect[Sequence[int]]:
    plans, planned = state.sides[whose].plans, state.sides[whose].planned()
    if len(planned) <= count:
        return planned
    options = []
    for at, plan in enumerate(plans):
        if plan:
            known = state.cards[plan.card].title if trigger.seat in plan.seen_by else None
            label = joined([Text("Plan {stage}", stage=STAGES[at + 1]), known], ": ")
            options.append(Option(f"plan-{at + 1}", label, button=count == 1))
    step = Step(ask.order_of(verb, trigger), options, count, count)
    picked = yield from ask.choose_several(trigger, "plan", step)
    return [at for at in planned if f"plan-{at + 1}" in picked]


def _show(action: Action, seat: int, whose: int, places: Sequence[int]) -> list[str]:
    plans, cards = action.state.sides[whose].plans, []
    for at, plan in enumerate(plans):
        if plan and at in places:
            plans[at] = plan._replace(seen_by=tuple(sorted({*plan.seen_by, seat})))
            cards.append(plan.card)
    action.log.seal()
    terms, others = [str(at + 1) for at in places], [whose] * (whose != seat)
    action.whisper("seen.plans", seat, cards=cards, terms=terms, others=others)
    return cards


def look(action: Action, trigger: Trigger, verb: verbs.Look) -> Effect[None]:
    whose = trigger.seat ^ verb.rival
    count = verb.count or len(action.state.sides[whose].plans)
    if places := (yield from choose(action.state, trigger, verb, whose, count)):
        action.credit(
            "effect.look", trigger, terms=[str(at + 1) for at in places], others=[whose] * verb.rival
        )
        _show(action, trigger.seat, whose, places)


def rearrange(action: Action, trigger: Trigger) -> Effect[None]:
    """Among the stages that have one. The rival loses track of any that they knew."""
    seat, side = trigger.seat, action.state.sides[trigger.seat]
    if not (places := side.planned()):
        return
    action.credit("effect.look", trigger, terms=[str(at + 1) for at in places])
    cards = _show(action, seat, seat, places)
    if len(places) > 1:
        step = ask.ordering(
            action.state, cards, [Text("Which is plan {stage}?", stage=STAGES[at + 1]) for at in places]
        )
        step.confirm = True  # Even if they are all alike, or the lack of a wait would say so.
        for at, card in zip(places, (yield from ask.choose_several(trigger, "arrange", step)), strict=True):
            side.plans[at] = Plan(card, (seat,))
        action.credit("effect.rearrange", trigger)
