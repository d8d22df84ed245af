"""The questions that several rules share. Each default is a sensible move, for a player who is away."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Derived, Plural, Text, Words
from engine.duel.cards.card import Card
from engine.duel.cards.names import name
from engine.duel.cards.phrases import sentence
from engine.duel.cards.verbs import Verb
from engine.duel.rules.action import Action, Trigger
from engine.duel.rules.orders import asks_fine_points
from engine.duel.state.position import LINES, Scene, State, place
from engine.duel.state.queries import inspo

_DISCARD = Text("discard")
_LINES = [Text("Line {line}", line=line + 1) for line in LINES]


class Asker(NamedTuple):
    """Who is asked, and for which card, when no ability is behind the question."""

    seat: int
    card: Card


def card_label(state: State, card: Card, among: Sequence[str], price: int | None = None) -> Text:
    """Many cards share a title, so it depends on those that it is `among`."""
    return Derived(name, card, tuple(map(state.cards.__getitem__, among)), price)


def card_option(
    state: State, card: Card, among: Sequence[str], option_id: str = "", *, default: bool = False
) -> Option:
    label = card_label(state, card, among)
    return Option(option_id or card.number, label, card.text, card.id, default=default)


def line_id(line: int) -> str:
    return f"line-{line + 1}"


def line_of(option_id: str) -> int:
    return int(option_id.removeprefix("line-")) - 1


def keenness(card: Card) -> int:
    """Roughly how glad a player is to hold a card."""
    return card.inspo + 4 + bool(card.text) if card.kind == "character" else card.cost


def character_options(
    state: State, seat: int, lines: Sequence[int], defaults: Sequence[int] = ()
) -> list[Option]:
    totals, options = inspo(state), []
    for line, each in state.sides[seat].characters():
        if line in lines:
            card = state.cards[each.card]
            label = Text(
                "{character} {inspo} on line {line}",
                character=card.title,
                inspo=totals[seat][line],
                line=line + 1,
            )
            options.append(
                Option(line_id(line), label, "", card.id, place(seat, line), default=line in defaults)
            )
    return options


def line_options(state: State, seat: int) -> list[Option]:
    """Where a character could go: the empty lines (D-23)."""
    totals, empty = inspo(state), state.sides[seat].empty_lines()
    weakest = min(empty, key=lambda line: totals[1 - seat][line])
    return [Option(line_id(line), _LINES[line], button=True, default=line == weakest) for line in empty]


def order_of(verb: Verb, trigger: Trigger) -> Text:
    """What the card says to do, as a sentence."""
    return Derived(_order, verb, trigger.card.me)


def _order(verb: Verb, me: Words) -> Text:
    return sentence(verb.words(me))


def entering(title: str) -> Text:
    return Text("Which line does {character} enter?", character=title)


def choose_several(trigger: Trigger | Asker, key: str, step: Step) -> Effect[tuple[str, ...]]:
    title = trigger.card.title
    step.text = Text("{card}: {question}", card=title, question=step.text)
    return (yield Prompt(key, trigger.seat, step, Text("choose for {card}", card=title), trigger.card.id))


def choose(trigger: Trigger, key: str, text: Words, options: Sequence[Option]) -> Effect[str]:
    (picked,) = yield from choose_several(trigger, key, Step(text, options))
    return picked


def choose_line(state: State, trigger: Trigger, seat: int, text: Words) -> Effect[int]:
    return line_of((yield from choose(trigger, "line", text, line_options(state, seat))))


def choose_card(state: State, trigger: Trigger, text: Words, cards: Sequence[str]) -> Effect[str | None]:
    """Among cards that everybody can see."""
    found = [state.cards[number] for number in sorted(set(cards))]
    if not found:
        return None
    best = max(found, key=keenness)
    options = [card_option(state, card, cards, default=card is best) for card in found]
    return (yield from choose(trigger, "card", text, options))


def choose_from_hand(state: State, trigger: Trigger, text: Words) -> Effect[str]:
    hand = state.sides[trigger.seat].hand
    held = sorted(map(state.cards.__getitem__, set(hand)), key=lambda card: (keenness(card), card.number))
    # Asked even if the cards are all alike, or the lack of a wait would say so.
    step = Step(text, [card_option(state, card, hand) for card in held], confirm=len(hand) > 1)
    (picked,) = yield from choose_several(trigger, "held", step)
    return picked


def ordering(state: State, cards: Sequence[str], questions: Sequence[Words]) -> Step:
    """One step for each place in turn, so that the answer is all the cards in their new order."""
    options = [card_option(state, state.cards[card], cards) for card in dict.fromkeys(cards)]
    for option in options if len(cards) > 1 else ():
        rest = list(cards)
        rest.remove(option.id)
        option.then = partial(ordering, state, rest, questions[1:])
    return Step(questions[0], options)


def scene_option(state: State, at: int, scene: Scene, *, tap_state: bool = False) -> Option:
    card = state.cards[scene.card]
    label = Derived(_scene_label, at + 1, card.title, scene.down, scene.tapped and tap_state)
    return Option(f"scene-{at + 1}", label, card.text)


def _scene_label(number: int, title: str, down: bool, tapped: bool) -> Text:
    return {
        (False, False): Text("Scene {number}: {scene}", number=number, scene=title),
        (False, True): Text("Scene {number}: {scene}, tapped", number=number, scene=title),
        (True, False): Text("Scene {number}: {scene}, face down", number=number, scene=title),
        (True, True): Text("Scene {number}: {scene}, face down, tapped", number=number, scene=title),
    }[down, tapped]


def scene_of(option_id: str) -> int:
    return int(option_id.removeprefix("scene-")) - 1


def choose_scenes(
    state: State,
    trigger: Trigger | Asker,
    text: Words,
    seat: int,
    best_first: Sequence[int],
    count: int = 1,
    differ: Callable[[Scene], Hashable] = lambda scene: None,
) -> Effect[Sequence[int]]:
    """Asked only if the scenes `differ` in a way that matters, or the player wants the fine points."""
    scenes, fine = state.sides[seat].scenes, asks_fine_points(state, trigger.seat)
    kinds: dict[Hashable, list[int]] = {}
    for at in best_first:
        kinds.setdefault(scenes[at] if fine else differ(scenes[at]), []).append(at)
    if len(kinds) < 2 or len(best_first) <= count:
        return best_first[:count]
    offered = [at for at in best_first if any(at in alike[:count] for alike in kinds.values())]
    options = [scene_option(state, at, scenes[at], tap_state=True) for at in offered]
    picked = yield from choose_several(trigger, "scene", Step(text, options, count, count))
    return [scene_of(each) for each in picked]


def discard(action: Action, seat: int, count: int, why: Words, asker: Card | None = None) -> Effect[None]:
    state = action.state
    hand = sorted(state.sides[seat].hand, key=lambda card: (keenness(state.cards[card]), card))
    if not (count := min(count, len(hand))):
        return
    options = [
        card_option(state, state.cards[card], hand, f"{card}#{copy + 1}")
        for card, copies in Counter(hand).items()
        for copy in range(min(copies, count))
    ]
    # Asked even if the cards are all alike, or the lack of a wait would say so.
    text = Plural("{reason}: discard {count} card.", "{reason}: discard {count} cards.", count, reason=why)
    step = Step(text, options, count, count, confirm=len(hand) > count)
    picked = yield Prompt("discard", seat, step, _DISCARD, asker.id if asker else None)
    cards = [option_id.partition("#")[0] for option_id in picked]
    for card in cards:
        action.take_from_hand(seat, card)
    state.sides[seat].retired += cards
    action.say("discard", seat, cards=cards)
    if asker:
        action.queue(action.watchers("discard", seat))
