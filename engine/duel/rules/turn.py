"""The order of play, from the mulligans to the end of each turn (D-8 to D-18, D-45, D-46)."""

from engine.core.prompt import Effect, Option, Prompt, Step
from engine.duel.rules import ask
from engine.duel.rules.action import Action
from engine.duel.rules.contact.lines import examine_line
from engine.duel.rules.effects import settle
from engine.duel.rules.menu import main_phase
from engine.duel.state.position import RETURNED, Scene

OPENING_HAND, HAND_LIMIT = 5, 10
KEEP, MULLIGAN = "keep", "mulligan"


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
    order = "first" if seat == state.first else "second"
    options = [Option(KEEP, "Keep", button=True), Option(MULLIGAN, "Mulligan", button=True, quiet=True)]
    step = Step(
        f"You go {order}. Keep this hand, or swap all of it, once, for {OPENING_HAND} new cards?", options
    )
    (picked,) = yield Prompt("mulligan", seat, step, "keep or mulligan")
    action.log.seal()
    action.say("mulligan.keep" if picked == KEEP else "mulligan.take", seat)
    if picked == MULLIGAN:
        returned, side.hand = side.hand, []
        state.chance.shuffle(returned)
        side.deck[:0] = returned
        side.known[:0] = [RETURNED] * len(returned)
        action.draw(OPENING_HAND, seat)


def _finish_setup(action: Action) -> None:
    state = action.state
    for seat, side in enumerate(state.sides):
        side.plans = [side.deck.pop() for _ in side.stories]
        del side.known[len(side.deck) :]
        side.scenes.append(Scene(side.scene_deck.pop(), down=seat == state.first))
    state.turn, state.phase = 1, "starting"


def _starting_phase(action: Action) -> None:
    state = action.state
    side = state.sides[state.active]
    side.scenes = [Scene(scene.card, False, scene.down) if scene.tapped else scene for scene in side.scenes]
    for _, character in side.characters():
        character.tapped = False
    if state.turn > 1:
        action.draw(1, state.active)
    if side.scene_deck:
        side.scenes.append(Scene(side.scene_deck.pop()))
    state.phase = "main"


def _end_phase(action: Action) -> Effect[None]:
    state, seat = action.state, action.state.active
    side = state.sides[seat]
    # Said first, so that the match knows that this action has begun by the time it asks anything.
    action.say("end")
    action.queue([each for _, one in side.characters() for each in action.triggers("turn-end", seat, one)])
    yield from settle(action)
    for each in state.sides:
        each.bounties.clear()
        for _, character in each.characters():
            character.bonus, character.safe = 0, False
    if len(side.hand) > HAND_LIMIT:
        yield from ask.discard(action, seat, len(side.hand) - HAND_LIMIT, f"The hand limit is {HAND_LIMIT}")
    state.turn, state.active, state.phase = state.turn + 1, 1 - seat, "starting"
