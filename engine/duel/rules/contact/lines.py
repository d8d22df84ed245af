"""The contact phase, one line to an action (D-29 to D-44)."""

from engine.core.events import Facts
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Derived, Text, joined
from engine.duel.cards.abilities import Ability
from engine.duel.cards.card import LAST_STAGE, STAGES
from engine.duel.cards.verbs import Bounty, Draw
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.contact.boosts import boost
from engine.duel.rules.effects.resolve import settle, uncover
from engine.duel.rules.orders import asks_fine_points
from engine.duel.state.position import LINES, Character, State, place
from engine.duel.state.queries import boosters, can_promote, inspo, is_safe, treaters

INTERVENE, PROMOTE, SKIP = "intervene", "promote", "skip"
_UNCOVERING = Text("Clears that plan.")
_SKIP, _ADVANCING = Text("Skip"), Text("intervene or promote")
_BOUNTY = Ability(on="play", do=(Draw(verb="draw"),))


def examine_line(action: Action) -> Effect[None]:
    state = action.state
    line = state.lines_ahead[0]
    attacker, defender = state.sides[state.active].lines[line], state.sides[1 - state.active].lines[line]
    if attacker and defender:
        yield from _contact(action, line, attacker, defender)
    elif attacker:
        yield from _open_line(action, line, attacker)
    yield from settle(action)
    state.lines_ahead = state.lines_ahead[1:]
    if not state.lines_ahead:
        state.phase, state.lines_ahead = "end", LINES


def _contact(action: Action, line: int, attacker: Character, defender: Character) -> Effect[None]:
    state = action.state
    fighters = {state.active: attacker, 1 - state.active: defender}
    if any(boosters(state, *each) or treaters(state, *each) for each in fighters.items()):
        action.say("contact", **_meeting(state, state.active, line))
    for seat in fighters:
        yield from boost(action, seat, line)
    totals = inspo(state)
    lead = totals[state.active][line] - totals[1 - state.active][line]
    winner = state.active ^ (lead < 0)
    action.say("result.won" if lead else "result.tie", winner, **_meeting(state, winner, line))
    raised = []
    for seat, each in fighters.items():
        each.boost = 0
        if totals[seat][line] <= totals[1 - seat][line]:
            raised += _lose(action, seat, line, each)
    action.queue(raised)


def _meeting(state: State, seat: int, line: int) -> Facts:
    """This seat's character is named first."""
    seats, totals = (seat, 1 - seat), inspo(state)
    return {
        "cards": [each.card for whose in seats if (each := state.sides[whose].lines[line])],
        "places": [place(whose, line) for whose in seats],
        "amounts": {"attack": totals[seat][line], "defence": totals[1 - seat][line]},
        "others": [1 - seat],
    }


def _lose(action: Action, seat: int, line: int, loser: Character) -> list[Trigger]:
    state = action.state
    if is_safe(state, seat, loser):
        action.say("saved.safe", seat, cards=[loser.card], places=[place(seat, line)])
        return []
    if loser.item and state.cards[loser.item].shield:
        return action.shield(seat, line, loser)
    bounties = [
        Trigger(whose, card, _BOUNTY)
        for whose, side in enumerate(state.sides)
        for card in map(state.cards.__getitem__, side.lasting)
        if isinstance(card.lasting, Bounty) and card.lasting.rival == (whose != seat)
    ]
    return action.retire(seat, line) + action.reactions("fall", seat, loser) + bounties


def _open_line(action: Action, line: int, character: Character) -> Effect[None]:
    state, seat = action.state, action.state.active
    side, rival = state.sides[seat], state.sides[1 - seat]
    text = Text("Line {line} is open for {character}.", character=action.title(character.card), line=line + 1)
    options = []
    if can_promote(state, seat):
        stage = STAGES[side.stage + 1]
        story = state.cards[side.stories[side.stage]]
        reward = joined(Derived(ability.effect, story.me) for ability in story.on("arrive")) or story.text
        options.append(Option(PROMOTE, Text("Promote to {stage}", stage=stage), reward, button=True))
    planned = rival.planned()
    if planned:
        label = Text("Intervene in {stage}", stage=STAGES[planned[0] + 1])
        options.append(Option(INTERVENE, label, _UNCOVERING, button=True))
    # Skipping is seldom wanted, so it is never the reason that a question is asked.
    if len(options) > 1 or asks_fine_points(state, seat):
        options.append(Option(SKIP, _SKIP, button=True, quiet=True))
    (picked,) = yield Prompt("advance", seat, Step(text, options), _ADVANCING)
    if picked == PROMOTE:
        _promote(action, line, character)
    elif picked == INTERVENE:
        action.queue(action.triggers("intervene", seat, character))
        yield from uncover(action, seat, planned[0], character.card, line)
    else:
        action.say("skip", cards=[character.card], places=[place(seat, line)])


def _promote(action: Action, line: int, character: Character) -> None:
    seat = action.state.active
    side = action.state.sides[seat]
    story = action.state.cards[side.stories[side.stage]]
    side.stage += 1
    cards = [character.card, story.number]
    action.say("promote", cards=cards, places=[place(seat, line)], amounts={"stage": side.stage})
    if side.stage == LAST_STAGE:
        raise action.game_over("over.story", [seat], cards=[story.number], others=[seat, 1 - seat])
    action.queue([Trigger(seat, story, ability) for ability in story.on("arrive")])
