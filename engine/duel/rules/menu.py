"""The active player's choices in the main phase (D-19 to D-28)."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.prompt import Effect, LazyStep, Option, Prompt, Step
from engine.core.text import Derived, Plural, Text, joined
from engine.duel.cards.abilities import USED, Ability
from engine.duel.cards.card import Card
from engine.duel.rules import ask, playing
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.effects.resolve import has_work, settle
from engine.duel.state.position import State
from engine.duel.state.queries import holds, obstacle, price, wearers

END, PICK_SCENES = "end", "pick-scenes"
_IDLE, _TAKING = Text("Would do nothing now."), Text("play")
_WHAT, _NOTHING = Text("What will you play?"), Text("Nothing more can be played.")
_REPLACES = Text("An item already worn retires.")


def _usable(action: Action) -> dict[str, Trigger]:
    state, seat = action.state, action.state.active
    return {
        f"{moment}-{line + 1}:{trigger.card.number}{trigger.card.suffix(trigger.ability)}": trigger
        for line, each in state.sides[seat].characters()
        for moment in USED
        if not (each.tapped and moment == "tap")
        for trigger in action.triggers(moment, seat, each)
        if (each.treat or not trigger.ability.spends_treat)
        and holds(state, seat, trigger.ability.given, each)
    }


def main_phase(action: Action) -> Effect[None]:
    state, seat = action.state, action.state.active
    first, *rest = yield Prompt("main", seat, LazyStep(partial(_menu, action)), _TAKING)
    if first == END:
        state.phase = "contact" if state.has_contact else "end"
    elif trigger := _usable(action).get(first):
        yield from playing.use(action, trigger)
    else:
        number, *rest = rest if first == PICK_SCENES else (first, *rest)
        yield from playing.play(action, state.cards[number], rest)
    yield from settle(action)


def _menu(action: Action) -> Step:
    state, seat = action.state, action.state.active
    side = state.sides[seat]
    held = sorted((state.cards[card] for card in set(side.hand)), key=lambda card: (card.cost, card.number))
    playable = [card for card in held if not obstacle(state, seat, card)]
    options = [_play_option(state, card) for card in playable]
    for option_id, trigger in _usable(action).items():
        assert trigger.source
        line = side.line_of(trigger.source)
        effect = Derived(trigger.ability.effect, trigger.card.me)
        detail = effect if has_work(state, trigger) else joined([_IDLE, effect])
        label = _use_label(trigger.ability, trigger.card.title, line + 1)
        options.append(Option(option_id, label, detail, trigger.card.id))
    text = _WHAT if options else _NOTHING
    options.append(Option(END, Text("End turn"), button=True, default=True))
    by_hand = [card for card in playable if 0 < price(state, seat, card) < side.untapped]
    if by_hand and len({scene.down or scene.card for scene in side.scenes if not scene.tapped}) > 1:
        then = partial(_pay_by_hand, state, by_hand)
        options.append(Option(PICK_SCENES, Text("How to pay"), button=True, detour=True, then=then))
    # Ending unasked would cost the player their Undo, and tell the rival that the hand is unplayable.
    return Step(text, options, confirm=True)


def _use_label(ability: Ability, title: str, line: int) -> Text:
    if ability.on != "tap":
        return Text("Spend {character}'s Treat, line {line}", character=title, line=line)
    if ability.treat:
        return Text("Tap {character} with Treat, line {line}", character=title, line=line)
    return Text("Tap {character} on line {line}", character=title, line=line)


def _play_option(state: State, card: Card, last: Callable[[], Step] | None = None) -> Option:
    label = ask.card_label(state, card, state.sides[state.active].hand, price(state, state.active, card))
    option = Option(card.number, label, card.text, card.id)
    option.then = last if card.kind == "event" else partial(_where, state, card, last)
    if any(not has_work(state, Trigger(state.active, card, ability)) for ability in card.on("play")):
        option.detail = joined([_IDLE, option.detail])
    return option


def _where(state: State, card: Card, last: Callable[[], Step] | None) -> Step:
    seat, replaces = state.active, False
    if card.kind == "item":
        lines = wearers(state, seat, card)
        replaces = any(each.item for line, each in state.sides[seat].characters() if line in lines)
        text = joined([Text("Who will wear {item}?", item=card.title), _REPLACES if replaces else None])
        options = ask.character_options(state, seat, lines)
    else:
        text = ask.entering(card.title)
        options = ask.line_options(state, seat)
    for option in options:
        option.then = last
    return Step(text, options, confirm=replaces)


def _pay_by_hand(state: State, cards: Sequence[Card]) -> Step:
    options = [
        _play_option(state, card, partial(_scenes, state, price(state, state.active, card))) for card in cards
    ]
    return Step(Text("Which card? You pick its scenes last."), options)


def _scenes(state: State, cost: int) -> Step:
    scenes = enumerate(state.sides[state.active].scenes)
    options = [ask.scene_option(state, at, scene) for at, scene in scenes if not scene.tapped]
    return Step(Plural("Tap {count} scene.", "Tap {count} scenes.", cost), options, cost, cost)
