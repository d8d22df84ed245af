"""What is true of a position: inspo, conditions, what can be played, and whom an effect can reach."""

from engine.core.english import counted
from engine.duel.cards.card import Card
from engine.duel.cards.verbs import Have, Target, either
from engine.duel.state.position import Character, State


def holds(state: State, seat: int, have: Have | None) -> bool:
    if have is None:
        return True
    side, cards = state.sides[seat], state.cards
    match have.zone:
        case "lines":
            found = [each.card for each in side.lines if each and (each.item or not have.adorned)]
        case "retired":
            found = side.retired
        case "scenes":
            return len(side.scenes) >= have.least
        case "untapped scenes":
            return side.untapped >= have.least
    return sum(cards[card].fits(have) for card in found) >= have.least


def owner(seat: int, target: Target) -> int:
    """Whose characters `seat` means."""
    return 1 - seat if target.rival else seat


def reached(state: State, seat: int, target: Target, source: Character | None) -> list[int]:
    """The lines of the characters that fit. `source` is the character whose ability this is."""
    home = next((line for line, each in enumerate(state.sides[seat].lines) if each and each is source), None)
    if target.pick == "self":
        return [] if home is None else [home]
    whose = owner(seat, target)
    return [
        line
        for line, each in state.sides[whose].characters()
        if state.cards[each.card].fits(target)
        and (each.item or not target.adorned)
        and (target.pick != "others" or each is not source)
        and (target.pick != "neighbours" or (home is not None and abs(line - home) == 1))
        and (target.inspo is None or inspo(state)[whose][line] <= target.inspo)
    ]


def inspo(state: State, *, floor: bool = True) -> list[list[int]]:
    """Every total, by seat and line. An empty line has 0."""
    cards = state.cards
    totals = [
        [cards[each.card].inspo + each.bonus + each.boost if each else 0 for each in side.lines]
        for side in state.sides
    ]
    for seat, side in enumerate(state.sides):
        turn = "yours" if seat == state.active else "rival"
        for source in filter(None, side.lines):
            for card in source.cards:
                for aura in cards[card].auras:
                    if aura.turn in (None, turn) and holds(state, seat, aura.given):
                        by = aura.by * (sum(map(bool, side.lines)) if aura.per_character else 1)
                        for line in reached(state, seat, aura.to, source):
                            totals[owner(seat, aura.to)][line] += by
    return [[max(0, total) for total in row] for row in totals] if floor else totals


def boosters(state: State, seat: int, character: Character) -> list[int]:
    """The scenes that could boost it, by position. Those that would boost anyone come last."""
    cards, scenes = state.cards, state.sides[seat].scenes
    card = cards[character.card]
    suited = {number for number in {scene.card for scene in scenes} if card.tagged(cards[number].suits)}
    found = [at for at, scene in enumerate(scenes) if not scene.down and scene.card in suited]
    return sorted(found, key=lambda at: not cards[scenes[at].card].suits)


def can_promote(state: State, seat: int) -> bool:
    return state.sides[1 - seat].plans[state.sides[seat].stage] is None


def obstacle(state: State, seat: int, card: Card) -> str:
    """Why a card cannot be played, or nothing if it can."""
    if card.cost > state.sides[seat].untapped:
        return f"needs {counted(card.cost, 'untapped scene')}"
    if card.needs and not holds(state, seat, card.needs):
        return f"only if {card.needs.words}"
    if card.kind == "item" and not wearers(state, seat, card):
        return f"needs {either(card.suits) or 'a character'} in a line"
    return ""


def wearers(state: State, seat: int, item: Card) -> list[int]:
    return [
        line for line, each in state.sides[seat].characters() if state.cards[each.card].tagged(item.suits)
    ]
