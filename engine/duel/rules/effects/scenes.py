"""The verbs that act on scenes."""

from collections.abc import Hashable
from typing import TypeAlias

from engine.core.events import Facts
from engine.core.prompt import Effect
from engine.core.text import Text
from engine.duel.cards import verbs
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects.piles import put_under
from engine.duel.state.position import REVEALED, Scene, State

Change: TypeAlias = verbs.Untap | verbs.Turn | verbs.Spoil


def _owner(seat: int, verb: Change) -> int:
    return seat ^ (verb.rival if isinstance(verb, verbs.Turn) else isinstance(verb, verbs.Spoil))


def candidates(state: State, seat: int, verb: Change) -> list[int]:
    """By position, the likeliest first. A scene both tapped and face down is the one that a card can want."""
    whose = _owner(seat, verb)
    scenes = state.sides[whose].scenes

    def fits(scene: Scene) -> bool:
        if isinstance(verb, verbs.Turn):
            return scene.down == (verb.face == "up") and (scene.tapped or not verb.untap)
        if isinstance(verb, verbs.Untap):
            return scene.tapped
        return verb.verb == "bury" or not (scene.down or scene.blocked)

    spoils_own = isinstance(verb, verbs.Turn) and verb.face == "down" and whose == seat
    found = [at for at, scene in enumerate(scenes) if fits(scene)]
    return sorted(found, key=lambda at: (scenes[at].down, scenes[at].tapped != spoils_own))


def change(action: Action, trigger: Trigger, verb: Change) -> Effect[None]:
    state, whose = action.state, _owner(trigger.seat, verb)
    side = state.sides[whose]

    def differ(scene: Scene) -> Hashable:
        """Any scene pays, and a tapped one still boosts. So only whom it boosts is worth a question."""
        card = state.cards[scene.card]
        return verb.verb != "untap" and (card.suits, bool(card.abilities), scene.down)

    count = 1 if isinstance(verb, verbs.Spoil) else verb.count
    found, text = candidates(state, trigger.seat, verb), ask.order_of(verb, trigger)
    if not (chosen := (yield from ask.choose_scenes(state, trigger, text, whose, found, count, differ))):
        return
    facts: Facts = {
        "cards": [side.scenes[at].card for at in chosen],
        "others": [whose] * (whose != trigger.seat),
    }
    if isinstance(verb, verbs.Turn):
        for at in chosen:
            side.scenes[at] = side.scenes[at]._replace(down=verb.face == "down")
        side.turned_up += len(chosen) * (verb.face == "up")
        action.credit("effect.turn-up" if verb.face == "up" else "effect.turn-down", trigger, **facts)
    if verb.verb == "untap" or (isinstance(verb, verbs.Turn) and verb.untap):
        for at in chosen:
            side.scenes[at] = side.scenes[at]._replace(tapped=False)
        action.credit("effect.untap", trigger, amounts={"scenes": len(chosen)})
    elif verb.verb == "block":
        side.scenes[chosen[0]] = side.scenes[chosen[0]]._replace(blocked=True)
        action.credit("effect.block", trigger, **facts)
    elif verb.verb == "bury":
        side.scene_deck.insert(0, side.scenes.pop(chosen[0]).card)
        side.scenes_known.insert(0, REVEALED)
        action.credit("effect.bury", trigger, **facts)


def gain(action: Action, trigger: Trigger, verb: verbs.Gain) -> Effect[None]:
    gainer = trigger._replace(seat=trigger.seat ^ verb.rival)
    side = action.state.sides[gainer.seat]
    if not (top := side.scene_deck[-verb.among :][::-1]):
        return
    action.log.seal()
    side.scenes_known[-len(top) :] = [REVEALED] * len(top)
    if verb.among > 1:
        action.say("reveal", gainer.seat, cards=top)
    card = yield from ask.choose_card(action.state, gainer, Text("Gain which scene?"), top)
    assert card
    side.gain_scene(-1 - top.index(card), tapped=verb.tapped, down=verb.down)
    action.credit(
        "effect.gain", gainer, cards=[card], terms=["face-down"] * verb.down + ["tapped"] * verb.tapped
    )
    top.remove(card)
    if top:
        put_under(side.scene_deck, side.scenes_known, len(top))
        action.credit("effect.put-under", gainer, cards=top, terms=["scenes"])
