"""Playing a card, paying for it, and using a character's ability (D-19 to D-28)."""

from collections.abc import Sequence

from engine.core.prompt import Effect
from engine.duel.cards.card import Card
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects.resolve import perform, resolve_card
from engine.duel.state.position import place
from engine.duel.state.queries import cheapening, price


def play(action: Action, card: Card, choices: Sequence[str]) -> Effect[None]:
    seat = action.state.active
    side = action.state.sides[seat]
    scenes, cost = side.scenes, price(action.state, seat, card)
    for number, _ in cheapening(action.state, seat, card):
        side.lasting.remove(number)
    picked = [ask.scene_of(each) for each in choices if each.startswith("scene-")]
    down_first = sorted(range(len(scenes)), key=lambda at: (scenes[at].tapped, not scenes[at].down))
    for at in picked or down_first[:cost]:
        scenes[at] = scenes[at]._replace(tapped=True)
    action.take_from_hand(seat, card.number)
    paid = {"cost": cost}
    if card.kind == "event":
        action.say("play.event", cards=[card.number], amounts=paid)
        action.queue(action.watchers("event", seat))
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
    action.adorn(seat, wearer, card.number)


def use(action: Action, trigger: Trigger) -> Effect[None]:
    seat, user = trigger.seat, trigger.source
    assert user
    places = [place(seat, action.state.sides[seat].line_of(user))]
    if trigger.ability.on == "tap":
        user.tapped = True
        action.say("tap", cards=[user.card], places=places)
    if trigger.ability.spends_treat:
        action.say("spend-treat", cards=[user.card], places=places)
        action.queue(action.set_treat(seat, user, treat=False))
    yield from perform(action, trigger)
