"""The questions that several rules share. Each default is a sensible move, for a player who is away."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.core.english import counted, sentence
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.duel.cards.card import Card
from engine.duel.rules.action import Action, Trigger
from engine.duel.state.position import LINES, State, place
from engine.duel.state.queries import inspo

SHOW_LINES, SHOW_REVEALED = "lines", "revealed"
"""The values of `Step.shows`, besides the hand."""


def describe(card: Card) -> str:
    """Many cards share a title, so the numbers go with it."""
    last = f"inspo {card.inspo}" if card.kind == "character" else card.kind
    return f"{card.title} · cost {card.cost} · {last}"


def card_option(card: Card, option_id: str = "", *, default: bool = False) -> Option:
    return Option(option_id or card.number, describe(card), card.text, card.id, default=default)


def line_id(line: int) -> str:
    return f"line-{line + 1}"


def line_of(option_id: str) -> int:
    return int(option_id.removeprefix("line-")) - 1


def keenness(card: Card) -> int:
    """Roughly how glad a player is to hold a card."""
    return card.inspo + 4 + bool(card.text) if card.kind == "character" else card.cost


def character_options(
    state: State, seat: int, lines: Sequence[int], default: int | None = None
) -> list[Option]:
    totals, options = inspo(state), []
    for line, each in state.sides[seat].characters():
        if line in lines:
            card = state.cards[each.card]
            label = f"{card.title} · inspo {totals[seat][line]} · line {line + 1}"
            detail = sentence(_facing(state, seat, line, totals))
            detail += f" Wears {state.cards[each.item].title}." if each.item else ""
            options.append(
                Option(line_id(line), label, detail, card.id, place(seat, line), default=line == default)
            )
    return options


def line_options(state: State, seat: int) -> list[Option]:
    """Where a character could enter."""
    totals, lines = inspo(state), state.sides[seat].lines
    weakest = min(LINES, key=lambda line: (bool(lines[line]), totals[seat][line], totals[1 - seat][line]))
    options = []
    for line, occupant in enumerate(lines):
        label = f"Line {line + 1}: {_facing(state, seat, line, totals)}"
        label += f", retires your {state.cards[occupant.card].title}" if occupant else ""
        options.append(Option(line_id(line), label, button=True, default=line == weakest))
    return options


def _facing(state: State, seat: int, line: int, totals: list[list[int]]) -> str:
    rival = state.sides[1 - seat].lines[line]
    return f"faces {state.cards[rival.card].title} {totals[1 - seat][line]}" if rival else "unopposed"


def choose(trigger: Trigger, key: str, text: str, options: Sequence[Option], shows: str = "") -> Effect[str]:
    title = trigger.card.title
    step = Step(f"{title}: {text}", options, shows=shows)
    (picked,) = yield Prompt(key, trigger.seat, step, f"choose for {title}", trigger.card.id)
    return picked


def choose_card(
    state: State, trigger: Trigger, text: str, cards: Sequence[str], shows: str = ""
) -> Effect[str | None]:
    """Among cards that everybody can see."""
    found = [state.cards[number] for number in sorted(set(cards))]
    if not found:
        return None
    best = max(found, key=keenness)
    options = [card_option(card, default=card is best) for card in found]
    return (yield from choose(trigger, "card", text, options, shows))


def choose_character(
    state: State, trigger: Trigger, text: str, seat: int, lines: Sequence[int], worth: Callable[[int], float]
) -> Effect[int]:
    options = character_options(state, seat, lines, max(lines, key=worth))
    return line_of((yield from choose(trigger, "target", text, options, SHOW_LINES)))


def discard(action: Action, seat: int, count: int, why: str, asker: Card | None = None) -> Effect[None]:
    state = action.state
    hand = sorted(state.sides[seat].hand, key=lambda card: (keenness(state.cards[card]), card))
    if not (count := min(count, len(hand))):
        return
    options = [
        card_option(state.cards[card], f"{card}#{copy + 1}")
        for card, copies in Counter(hand).items()
        for copy in range(min(copies, count))
    ]
    # Asked even if the cards are all alike, or the lack of a wait would say so.
    step = Step(f"{why}: discard {counted(count, 'card')}.", options, count, count, confirm=len(hand) > count)
    picked = yield Prompt("discard", seat, step, "discard", asker.id if asker else None)
    cards = [option_id.partition("#")[0] for option_id in picked]
    for card in cards:
        action.take_from_hand(seat, card)
    state.sides[seat].retired += cards
    action.say("discard", seat, cards=cards)
