"""A duel in words: for the messages beside the pictures, and for players who cannot see them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.games.kit import BRIEF_ROOM, Line, Section, fitted
from engine.core.english import counted, listed
from engine.core.events import player
from engine.duel.cards.card import LAST_STAGE, STAGES, Card
from engine.duel.cards.who import COSTUME
from engine.duel.rules.ask import describe
from engine.duel.state.position import LINES
from engine.duel.state.view import CharacterView, SideView, View

_NOTES_ROOM = 700


def rows(view: View) -> tuple[int, int]:
    """The seats from top to bottom. A player sees themself below, and a spectator the first player."""
    below = view.first if view.seat is None else view.seat
    return 1 - below, below


def card_line(card: Card, price: int | None = None) -> str:
    return f"{describe(card, price)}. {card.text}".strip()


def pile(cards: Iterable[Card]) -> list[str]:
    return [f"{count} × " * (count > 1) + card_line(card) for card, count in Counter(cards).items()]


def stage(side: SideView) -> str:
    return f"stage {STAGES[side.stage]}" if side.stage else "before stage I"


def side_name(view: View, seat: int) -> str:
    """The same in text and in every picture, whichever way up it is drawn."""
    title = view.sides[seat].hero.title
    if title != view.sides[1 - seat].hero.title:
        return title
    return f"{title} ({'first' if seat == view.first else 'second'})"


def standing(view: View, seat: int) -> str:
    side, parts = view.sides[seat], [side_name(view, seat)]
    parts += [stage(side)] * bool(view.turn)
    if plans := side.steps_left - (LAST_STAGE - side.stage):
        parts.append(f"{counted(plans, 'plan')} in the way")
    return " · ".join([*parts, counted(side.hand, "card")])


def phase(view: View) -> str:
    if view.outcome:
        return f"Ended on turn {view.turn}." if view.turn else "Ended before the first turn."
    if not view.turn:
        return "Each player keeps their hand or takes a mulligan."
    if view.line is not None:
        return f"Turn {view.turn}: contact on line {view.line + 1}."
    if view.phase != "main":
        return f"Turn {view.turn}: {view.phase} phase."
    order = ", ".join(str(line + 1) for line in view.contact_order)
    then = f"Contact follows, on lines {order}." if order else "A first turn has no contact."
    return f"Turn {view.turn}: main phase. {then}"


def character(each: CharacterView | None) -> str:
    if each is None:
        return "nobody"
    notes = [f"printed {each.card.inspo}"] * (each.inspo != each.card.inspo)
    notes += [f"wears {each.item.title}"] if each.item else []
    notes += ["tapped"] * each.tapped + ["safe in contact"] * each.safe
    notes += [COSTUME] * (COSTUME in each.card.tags) + ["has a Treat"] * each.treat
    notes += [f"can boost +{each.boosts}"] * bool(each.boosts) + ["can boost for a Treat"] * each.treat_boost
    return f"{each.card.title} {each.inspo}" + (f" ({', '.join(notes)})" if notes else "")


def matchups(view: View, seat: int) -> list[str]:
    mine, theirs = view.sides[seat].lines, view.sides[1 - seat].lines
    return [
        f"Line {line + 1}: {character(mine[line])} faces {character(theirs[line])}."
        if mine[line] or theirs[line]
        else f"Line {line + 1} is empty."
        for line in LINES
    ]


def lasting(view: View) -> list[str]:
    """What is in force or known, besides the cards in the lines."""
    lines = []
    for seat, side in enumerate(view.sides):
        lines += [f"{player(seat)} is resolving {card.title}: {card.text}" for card in side.resolving]
        lines += [f"{player(seat)} has {card.title} in force: {card.text}" for card in set_of(side.lasting)]
        lines += [f"{player(seat)}'s {card.title} is about to retire." for card in side.leaving]
        lines += [
            f"{player(seat)}'s {x.card.title} cannot boost this turn." for x in side.scenes if x.blocked
        ]
        if seen := [f"{STAGES[at + 1]} is {card.title}" for at, card in enumerate(side.seen_plans) if card]:
            lines.append(f"Of {player(seat)}'s plans, {listed(seen)}.")
        if side.revealed:
            lines.append(
                f"On top of {player(seat)}'s deck: {', '.join(card.title for card in side.revealed)}."
            )
    return lines


def abilities(view: View) -> list[str]:
    """What the cards in the lines can still do, which their tiles have no room for."""
    notes = [
        f"{'Your' if seat == view.seat else 'Their'} {card.title}: “{card.text_in_line}”"
        for seat in rows(view)
        for each in filter(None, view.sides[seat].lines)
        for card in filter(None, (each.card, each.item))
        if card.text_in_line
    ]
    return list(dict.fromkeys(notes))


def set_of(cards: Iterable[Card]) -> list[Card]:
    return list(dict.fromkeys(cards))


def scenes(side: SideView) -> str:
    alike = Counter((scene.down, scene.card.title) for scene in side.scenes)
    kinds = [f"{count} {title}" + " face down" * down for (down, title), count in sorted(alike.items())]
    return f"Scenes: {side.untapped} of {len(side.scenes)} untapped" + (
        f" ({', '.join(kinds)})." if kinds else "."
    )


def side_text(view: View, seat: int) -> Section:
    side = view.sides[seat]
    plans = ", ".join(STAGES[at + 1] for at, plan in enumerate(side.plans) if plan) or "none"
    lines = [f"Story: {side.stories[0].title}, {stage(side)}. Plans: {plans}."]
    for line, each in enumerate(side.lines):
        texts = [each.card.text, each.item.text if each.item else ""] if each else []
        lines.append(" ".join(filter(None, [f"Line {line + 1}: {character(each)}.", *texts])))
    lines.append(scenes(side))
    piles = f"Hand {side.hand}, deck {side.deck}, scene deck {side.scene_deck}, retired {len(side.retired)}"
    lines.append(piles + (f", removed {len(side.removed)}." if side.removed else "."))
    return Section(f"{player(seat)}: {side.hero.title}", lines)


def table_text(view: View) -> list[Section]:
    return [Section(lines=[phase(view), *lasting(view)]), *(side_text(view, seat) for seat in rows(view))]


def alt(view: View) -> str:
    sides = "; ".join(f"{player(seat)}: {standing(view, seat)}" for seat in rows(view))
    return f"The duel. {sides}. From the bottom side: {' '.join(matchups(view, rows(view)[1]))}"


def _powers(view: View) -> Section:
    """The hand's picture gives each card's numbers, but its print is too small for a phone."""
    cards = set_of(held.card for held in view.hand if held.card.text)
    lines = [Line(card.title, f" (cost {card.cost}): {card.text}") for card in cards]
    return Section(lines=fitted(lines, BRIEF_ROOM - _NOTES_ROOM - 50), small=True)


def brief(view: View) -> list[Section]:
    if view.seat is None or not view.turn:
        return [_powers(view)]
    side, rival = view.sides[view.seat], view.sides[1 - view.seat]
    steps, against = side.steps_left, rival.steps_left
    race = f"You are {counted(steps, 'open line')} from winning, and {player(1 - view.seat)} is {against}."
    notes = [phase(view), *lasting(view), *abilities(view)]
    while len("".join([race, *notes])) > _NOTES_ROOM:
        notes[-2:] = ["Browse has the other cards in the lines."]
    return [Section(lines=[race]), Section(lines=notes, small=True), _powers(view)]


def hand_text(view: View) -> Sequence[Section]:
    lines = [
        f"{count} × " * (count > 1)
        + card_line(held.card, held.price)
        + f" Not now: {held.obstacle}." * bool(held.obstacle)
        for held, count in Counter(view.hand).items()
    ]
    # The table's own words are a spectator's, who has seen no plan.
    seen = [
        f"{'Your' if seat == view.seat else 'Their'} plan {STAGES[at + 1]}: {card_line(card)}"
        for seat, side in enumerate(view.sides)
        for at, card in enumerate(side.seen_plans)
        if card
    ]
    return [
        Section("Your hand", lines or ["It is empty."]),
        *[Section("Plans that you know", seen)] * bool(seen),
    ]
