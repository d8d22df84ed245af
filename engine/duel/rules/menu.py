"""The main phase: playing cards, paying for them, and tapping characters (D-19 to D-28)."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.english import counted
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.duel.cards.card import Card
from engine.duel.cards.verbs import either
from engine.duel.rules import ask
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects import has_work, resolve, resolve_card, settle
from engine.duel.state.position import State
from engine.duel.state.queries import holds

END, PICK_SCENES = "end", "pick-scenes"
_IDLE = "Would do nothing now. "


def obstacle(state: State, seat: int, card: Card) -> str:
    """Why a card cannot be played, or nothing if it can."""
    if card.cost > state.sides[seat].untapped:
        return f"needs {counted(card.cost, 'untapped scene')}"
    if card.needs and not holds(state, seat, card.needs):
        return f"only if {card.needs.words}"
    if card.kind == "item" and not _wearers(state, seat, card):
        return f"needs {either(card.suits) or 'a character'} in a line"
    return ""


def _wearers(state: State, seat: int, item: Card) -> list[int]:
    return [
        line for line, each in state.sides[seat].characters() if state.cards[each.card].tagged(item.suits)
    ]


def _taps(action: Action) -> dict[str, Trigger]:
    seat = action.state.active
    return {
        f"tap-{line + 1}:{trigger.card.number}": trigger
        for line, each in action.state.sides[seat].characters()
        if not each.tapped
        for trigger in action.triggers("tap", seat, each)
    }


def main_phase(action: Action) -> Effect[None]:
    state, seat = action.state, action.state.active
    first, *rest = yield Prompt("main", seat, _menu(action), "take their turn")
    if first == END:
        state.phase = "contact" if state.has_contact else "end"
    elif trigger := _taps(action).get(first):
        assert trigger.source
        trigger.source.tapped = True
        action.say("tap", seat, f"taps {action.title(trigger.source.card)}")
        yield from resolve(action, trigger)
    else:
        number, *rest = rest if first == PICK_SCENES else (first, *rest)
        yield from _play(action, state.cards[number], rest)
    yield from settle(action)


def _menu(action: Action) -> Step:
    state, seat = action.state, action.state.active
    side = state.sides[seat]
    held = sorted((state.cards[card] for card in set(side.hand)), key=lambda card: (card.cost, card.number))
    playable = [card for card in held if not obstacle(state, seat, card)]
    options = [_play_option(state, card) for card in playable]
    for option_id, trigger in _taps(action).items():
        assert trigger.source
        line = next(line for line, each in side.characters() if each is trigger.source)
        detail = ("" if has_work(state, trigger) else _IDLE) + trigger.ability.effect(trigger.card.me)
        label = f"Tap {action.title(trigger.source.card)} on line {line + 1}"
        options.append(Option(option_id, label, detail, trigger.card.id))
    text = f"You have {counted(side.untapped, 'untapped scene')}. "
    text += "What will you play?" if options else "Nothing more can be played."
    options.append(Option(END, "End turn", button=True, default=True))
    by_hand = [card for card in playable if 0 < card.cost < side.untapped]
    if by_hand and len({scene.down or scene.card for scene in side.scenes if not scene.tapped}) > 1:
        then = partial(_pay_by_hand, state, by_hand)
        options.append(Option(PICK_SCENES, "Choose how to pay", button=True, detour=True, then=then))
    # Ending unasked would cost the player their Undo, and tell the rival that the hand is unplayable.
    return Step(text, options, confirm=True)


def _play_option(state: State, card: Card, last: Callable[[], Step] | None = None) -> Option:
    option = ask.card_option(card)
    option.then = last if card.kind == "event" else partial(_where, state, card, last)
    if any(not has_work(state, Trigger(state.active, card, ability)) for ability in card.on("play")):
        option.detail = _IDLE + option.detail
    return option


def _where(state: State, card: Card, last: Callable[[], Step] | None) -> Step:
    seat, replaces = state.active, False
    if card.kind == "item":
        wearers = _wearers(state, seat, card)
        replaces = any(each.item for line, each in state.sides[seat].characters() if line in wearers)
        text = f"Who will wear {card.title}?" + " An item already worn retires." * replaces
        options = ask.character_options(state, seat, wearers)
    else:
        text = f"Which line does {card.title} (inspo {card.inspo}) enter?"
        options = ask.line_options(state, seat)
    for option in options:
        option.then = last
    return Step(text, options, shows=ask.SHOW_LINES, confirm=replaces)


def _pay_by_hand(state: State, cards: Sequence[Card]) -> Step:
    options = [_play_option(state, card, partial(_scenes, state, card.cost)) for card in cards]
    return Step("Which card? You will pick the scenes to tap last.", options)


def _scenes(state: State, cost: int) -> Step:
    options = [
        Option(
            f"scene-{at + 1}",
            f"Scene {at + 1}: {'face down' if scene.down else state.cards[scene.card].title}",
        )
        for at, scene in enumerate(state.sides[state.active].scenes)
        if not scene.tapped
    ]
    return Step(f"Tap {counted(cost, 'scene')}.", options, cost, cost, ask.SHOW_LINES)


def _play(action: Action, card: Card, choices: Sequence[str]) -> Effect[None]:
    seat = action.state.active
    side = action.state.sides[seat]
    scenes = side.scenes
    picked = [int(each.removeprefix("scene-")) - 1 for each in choices if each.startswith("scene-")]
    down_first = sorted(range(len(scenes)), key=lambda at: (scenes[at].tapped, not scenes[at].down))
    for at in picked or down_first[: card.cost]:
        scenes[at] = scenes[at]._replace(tapped=True)
    action.take_from_hand(seat, card.number)
    if card.kind == "event":
        action.say("play", seat, f"plays {card.title}")
        yield from resolve_card(action, seat, card.number, "play")
        return
    line = ask.line_of(choices[0])
    if card.kind == "character":
        action.say("play", seat, f"plays {card.title} (inspo {card.inspo}) on line {line + 1}")
        action.enter(seat, line, card.number)
        return
    wearer = side.lines[line]
    assert wearer
    old = f", retiring {action.title(wearer.item)}" if wearer.item else ""
    action.say("play", seat, f"gives {card.title} to {action.title(wearer.card)} on line {line + 1}{old}")
    action.retire_item(seat, wearer)
    wearer.item = card.number
