"""The order of play, from the mulligans to the end of each turn (D-8 to D-18, D-45, D-46)."""

from functools import partial

from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Sense, Text, joined
from engine.duel.rules import ask
from engine.duel.rules.action import Action
from engine.duel.rules.contact.lines import examine_line
from engine.duel.rules.effects.resolve import settle
from engine.duel.rules.menu import main_phase
from engine.duel.state.position import RETURNED, SEEN, Plan

OPENING_HAND, HAND_LIMIT = 5, 10
KEEP, MULLIGAN, IN_ORDER = "keep", "mulligan", "mulligan-in-order"


def act(action: Action) -> Effect[None]:
    state = action.state
    match state.phase:
        case "deal":
            action.say("first", state.first)
            action.draw(OPENING_HAND, 0, 1)
            state.phase = "mulligan"
        case "mulligan":
            yield from _mulligan(action, state.first)
            state.phase = "second mulligan"
        case "second mulligan":
            yield from _mulligan(action, 1 - state.first)
            state.phase = "plans"
        case "plans":
            _finish_setup(action)
        case "starting":
            _starting_phase(action)
        case "main":
            yield from main_phase(action)
        case "contact":
            yield from examine_line(action)
        case "end":
            yield from _end_phase(action)


def _mulligan(action: Action, seat: int) -> Effect[None]:
    state, side = action.state, action.state.sides[seat]
    order = Text("You go first.") if seat == state.first else Text("You go second.")
    options = [
        Option(KEEP, Sense("the opening hand", "Keep"), button=True),
        Option(MULLIGAN, Text("Mulligan"), button=True, quiet=True),
    ]
    questions = [Text("Which card goes to the very bottom?"), *[Text("Which card goes next?")] * OPENING_HAND]
    then = partial(ask.ordering, state, sorted(side.hand), questions)
    options.append(
        Option(IN_ORDER, Text("Mulligan in order"), button=True, quiet=True, detour=True, then=then)
    )
    question = Text("Keep this hand, or swap all of it?")
    step = Step(joined([order, question]), options)
    picked, *ordered = yield Prompt("mulligan", seat, step, Text("keep or mulligan"))
    action.log.seal()
    action.say("mulligan.keep" if picked == KEEP else "mulligan.take", seat)
    if picked != KEEP:
        returned, side.hand = side.hand, []
        state.chance.shuffle(returned)
        side.deck[:0] = ordered or returned
        side.known[:0] = [SEEN if ordered else RETURNED] * len(returned)
        action.draw(OPENING_HAND, seat)


def _finish_setup(action: Action) -> None:
    state = action.state
    for seat, side in enumerate(state.sides):
        side.plans = [Plan(side.deck.pop()) for _ in side.stories]
        del side.known[len(side.deck) :]
        side.gain_scene(down=seat == state.first)
    state.turn, state.phase = 1, "starting"


def _starting_phase(action: Action) -> None:
    state = action.state
    side = state.sides[state.active]
    side.scenes = [scene._replace(tapped=False) if scene.tapped else scene for scene in side.scenes]
    for _, character in side.characters():
        character.tapped = False
    if state.turn > 1:
        action.draw(1, state.active)
    if side.scene_deck:
        side.gain_scene()
    state.phase = "main"


def _end_phase(action: Action) -> Effect[None]:
    state, seat = action.state, action.state.active
    side = state.sides[seat]
    # Said first, so that the match knows that this action has begun by the time it asks anything.
    action.say("end")
    action.queue(action.watchers("turn-end", seat))
    yield from settle(action)
    for each in state.sides:
        each.lasting, each.turned_up = [], 0
        each.scenes = [scene._replace(blocked=False) if scene.blocked else scene for scene in each.scenes]
        for _, character in each.characters():
            character.bonus, character.safe, character.moved = 0, False, False
    if len(side.hand) > HAND_LIMIT:
        yield from ask.discard(
            action, seat, len(side.hand) - HAND_LIMIT, Text("The hand limit is {most}", most=HAND_LIMIT)
        )
    state.turn, state.active, state.phase = state.turn + 1, 1 - seat, "starting"
