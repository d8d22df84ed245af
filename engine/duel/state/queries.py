"""What is true of a position: inspo, conditions, what can be played, and whom an effect can reach."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.core.text import Derived, Plural, Text, Words
from engine.duel.cards.abilities import Aura
from engine.duel.cards.card import LAST_STAGE, Card
from engine.duel.cards.phrases import (
    any_of,
)
from engine.duel.cards.verbs import Cheapen
from engine.duel.cards.who import Count, Have, Placed, Target
from engine.duel.state.position import Character, State

Spot: TypeAlias = tuple[int, int]
"""A seat and a line."""
_NO_LINE, _NO_WEARER = Text("needs an empty line"), Text("needs a character in a line")


def _fitting(state: State, seat: int, who: Placed, source: Character | None) -> list[tuple[Spot, Character]]:
    totals = inspo(state) if who.reads_inspo else None
    return [
        ((whose, line), each)
        for whose in who.seats(seat)
        for line, each in enumerate(state.sides[whose].lines)
        if each
        and state.cards[each.card].fits(who, totals[whose][line] if totals else None)
        and (each.item or not who.adorned)
        and (each.tapped or not who.tapped)
        and (each.moved or not who.moved)
        and who.treat in (None, each.treat)
        and (each is not source or not who.other)
    ]


def count(
    state: State, seat: int, what: Count, source: Character | None = None, same: Sequence[Character] = ()
) -> int:
    """`source` is the character whose ability this is, and `same` those that its last verb reached."""
    if what.zone == "lines":
        return len(_fitting(state, seat, what, source))
    if what.zone in ("self", "same"):
        meant = [source] if what.zone == "self" else same
        return sum(each is one for _, each in _fitting(state, seat, what, source) for one in meant)
    return sum(_count_beside_lines(state, whose, what) for whose in what.seats(seat))


def _count_beside_lines(state: State, seat: int, what: Count) -> int:
    side = state.sides[seat]
    if what.zone == "retired":
        return sum(state.cards[card].fits(what) for card in side.retired)
    down = sum(scene.down for scene in side.scenes)
    return {
        "hand": len(side.hand),
        "empty lines": side.lines.count(None),
        "plans": len(side.planned()),
        "scenes": len(side.scenes),
        "untapped scenes": side.untapped,
        "face-up scenes": len(side.scenes) - down,
        "face-down scenes": down,
        "scenes turned up": side.turned_up,
    }[what.zone]


def holds(
    state: State,
    seat: int,
    have: Have | None,
    source: Character | None = None,
    same: Sequence[Character] = (),
) -> bool:
    if have is None:
        return True
    found = count(state, seat, have, source, same) - (
        count(state, seat, have.than, source) if have.than else 0
    )
    return (found >= have.least) != have.none and holds(state, seat, have.also, source, same)


def times(state: State, seat: int, per: Count | None, source: Character | None = None) -> int:
    return count(state, seat, per, source) if per else 1


def reached(
    state: State, seat: int, target: Target, source: Character | None, same: Sequence[Character] = ()
) -> list[Spot]:
    """Where the characters that fit stand."""
    if target.pick == "same":
        sides = enumerate(state.sides)
        return [
            (at, line) for at, side in sides for line, each in side.characters() for x in same if each is x
        ]
    home = [line for line, each in enumerate(state.sides[seat].lines) if each and each is source]
    if target.pick == "self":
        return [(seat, line) for line in home]
    spots = [spot for spot, _ in _fitting(state, seat, target, source)]
    if target.pick == "neighbours":
        return [spot for spot in spots for line in home if abs(spot[1] - line) == 1]
    return spots


def auras_in_force(state: State) -> Iterator[tuple[Card, Aura, Spot, int]]:
    """Each with a character that it reaches, and the inspo that it gives them."""
    for seat, side in enumerate(state.sides):
        turn = "yours" if seat == state.active else "rival"
        for source in filter(None, side.lines):
            for card in map(state.cards.__getitem__, source.cards):
                for aura in card.auras:
                    if aura.turn in (None, turn) and holds(state, seat, aura.given, source):
                        by = aura.by * times(state, seat, aura.per, source)
                        for spot in reached(state, seat, aura.to, source):
                            yield card, aura, spot, by


def inspo(state: State, *, floor: bool = True) -> list[list[int]]:
    """Every total, by seat and line. An empty line has 0."""
    cards = state.cards
    totals = [
        [cards[each.card].inspo + each.bonus + each.boost if each else 0 for each in side.lines]
        for side in state.sides
    ]
    for _, _, (seat, line), by in auras_in_force(state):
        totals[seat][line] += by
    return [[max(0, total) for total in row] for row in totals] if floor else totals


def is_guarded(state: State, seat: int, character: Character, against: str) -> bool:
    guards = filter(None, (state.cards[card].guard for card in character.cards))
    return any(each.against == against and holds(state, seat, each.given, character) for each in guards)


def is_safe(state: State, seat: int, character: Character) -> bool:
    """Whether it would stay after losing a contact."""
    return character.safe or is_guarded(state, seat, character, "contact")


def _suited(state: State, seat: int, character: Character, *, plain: bool) -> list[int]:
    cards, scenes = state.cards, state.sides[seat].scenes
    card = cards[character.card]
    kinds = map(cards.__getitem__, {scene.card for scene in scenes})
    suited = {each.number for each in kinds if card.tagged(each.suits) and plain != bool(each.abilities)}
    return [at for at, each in enumerate(scenes) if each.card in suited and not (each.down or each.blocked)]


def boosters(state: State, seat: int, character: Character) -> list[int]:
    """The scenes that could give it +1, by position. Those that name it come first, and nobody last."""
    cards, scenes = state.cards, state.sides[seat].scenes
    title = cards[character.card].title

    def breadth(at: int) -> tuple[bool, bool]:
        suits = cards[scenes[at].card].suits
        return title not in suits, not suits

    return sorted(_suited(state, seat, character, plain=True), key=breadth)


def treaters(state: State, seat: int, character: Character) -> list[int]:
    """The scenes whose boost would give it a Treat."""
    return [] if character.treat else _suited(state, seat, character, plain=False)


def can_promote(state: State, seat: int) -> bool:
    return state.sides[1 - seat].plans[state.sides[seat].stage] is None


def steps_left(state: State, seat: int) -> int:
    """Open lines needed to win. Plans go lowest first, so one that is ahead brings in all those behind."""
    stage, planned = state.sides[seat].stage, state.sides[1 - seat].planned()
    return LAST_STAGE - stage + (len(planned) if planned and planned[-1] >= stage else 0)


def cheapening(state: State, seat: int, card: Card) -> list[tuple[str, int]]:
    """The cards in force that playing this one would use up, each with what it takes off."""
    lasting = ((number, state.cards[number].lasting) for number in state.sides[seat].lasting)
    return [
        (number, verb.by) for number, verb in lasting if isinstance(verb, Cheapen) and card.fits(verb.who)
    ]


def price(state: State, seat: int, card: Card) -> int:
    off = sum(by for _, by in cheapening(state, seat, card))
    if card.discount and holds(state, seat, card.discount.given):
        off += card.discount.by * times(state, seat, card.discount.per)
    return max(0, card.cost - off)


def obstacle(state: State, seat: int, card: Card) -> Words:
    """Why a card cannot be played, or nothing if it can."""
    side = state.sides[seat]
    if (cost := price(state, seat, card)) > side.untapped:
        return Plural("needs {count} untapped scene", "needs {count} untapped scenes", cost)
    if card.needs and not holds(state, seat, card.needs):
        return Text("only if {condition}", condition=Derived(card.needs.words, card.me))
    if card.kind == "character" and all(side.lines):
        return _NO_LINE
    if card.kind == "item" and not wearers(state, seat, card):
        return Text("needs {names} in a line", names=any_of(card.suits)) if card.suits else _NO_WEARER
    return ""


def wearers(state: State, seat: int, item: Card) -> list[int]:
    return [
        line for line, each in state.sides[seat].characters() if state.cards[each.card].tagged(item.suits)
    ]
