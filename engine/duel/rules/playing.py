"""Playing a card, paying for it, and tapping a character (D-19 to D-28)."""

from collections.abc import Sequence

from engine.core.prompt import Effect
from engine.duel.cards.card import Card
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects import resolve, resolve_card
from engine.duel.state.position import place


def play(action: Action, card: Card, choices: Sequence[str]) -> Effect[None]:
    seat = action.state.active
    side = action.state.sides[seat]
    scenes = side.scenes
    picked = [int(each.removeprefix("scene-")) - 1 for each in choices if each.startswith("scene-")]
    down_first = sorted(range(len(scenes)), key=lambda at: (scenes[at].tapped, not scenes[at].down))
    for at in picked or down_first[: card.cost]:
        scenes[at] = scenes[at]._replace(tapped=True)
    action.take_from_hand(seat, card.number)
    paid = {"cost": card.cost}
    if card.kind == "event":
        action.say("play.event", cards=[card.number], amounts=paid)
        yield from resolve_card(action, seat, card.number, "play")
        return
    line = ask.line_of(choices[0])
    if card.kind == "character":
        action.say("play.character", cards=[card.number], places=[place(seat, line)], amounts=paid)
        action.enter(seat, line, card.number)
        return
    wearer = side.lines[line]
    assert wearer
    action.say("play.item", cards=[card.number, *wearer.cards], places=[place(seat, line)], amounts=paid)
    action.retire_item(seat, wearer)
    wearer.item = card.number


def tap(action: Action, trigger: Trigger) -> Effect[None]:
    assert trigger.source
    trigger.source.tapped = True
    line = action.state.sides[trigger.seat].line_of(trigger.source)
    action.say("tap", cards=[trigger.source.card], places=[place(trigger.seat, line)])
    yield from resolve(action, trigger)
