"""The table in words: beside the pictures, or in place of them."""

from collections.abc import Iterable

from bot.games.kit import Line, Section, fitted
from bot.games.shipfic.playing.counting import Role, roles
from engine.core.english import capital, counted, listed
from engine.core.events import player
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.standing import Protect
from engine.shipfic.state.cells import Cell, Edge, edge, place_name, reading_order, sides
from engine.shipfic.state.variants import BRIDGE, ROUNDS, SOLITAIRE, VARIANTS
from engine.shipfic.state.view import GoalView, View

PILE_NAMES: dict[Pile, str] = {"pony": "Pony", "ship": "Ship", "goal": "Goal"}
_PLAIN_UP_TO = 70
"""A longer Goal is too small to read in its picture."""
_MOST_PLACES = 14
_NO_POWER = "No power."


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def ponies(count: int) -> str:
    return counted(count, "Pony", "Ponies")


def standing(view: View, seat: int) -> str:
    if seat >= len(view.players):
        return "joining"
    one = view.players[seat]
    parts = [f"Team {seat % 2 + 1}"] if BRIDGE in view.variants else []
    parts.append(counted(one.score, "point"))
    if one.seated and not view.outcome:
        parts.append(f"{ponies(one.ponies)}, {counted(one.ships, 'Ship')}")
    return " · ".join(parts)


def terms(view: View) -> str:
    """How this game ends, and what is unusual about it."""
    parts = [f"First to {counted(view.target, 'point')}"] if view.target else []
    parts += [VARIANTS[name].title for name in view.variants]
    if SOLITAIRE in view.variants:
        parts.append(f"turn {min(view.turn + 1, ROUNDS)} of {ROUNDS}")
    return " · ".join(parts)


def race(view: View) -> str:
    """Everybody else's score, and how the game ends."""
    if BRIDGE in view.variants:
        others = [f"The other team has {view.players[1 - (view.seat or 0) % 2].score}"]
    else:
        seats = enumerate(view.players)
        others = [
            f"{player(seat)} has {one.score}" for seat, one in seats if one.seated and seat != view.seat
        ]
    return " · ".join(filter(None, (", ".join(others), terms(view))))


def by_hand_note(view: View) -> list[str]:
    count = len(view.cards.by_hand)
    return [f"This game had {counted(count, 'by-hand card')}, which the bot did not enforce."] * bool(count)


def lasting(card: Card) -> str:
    """The rules that a card holds over the table. A Start's protection goes without saying."""
    if card.by_hand:
        return card.text
    usual = Protect if card.type == "start" else ()
    return " ".join(rule.words() for rule in card.standing if not isinstance(rule, usual))


def in_force(view: View) -> list[str]:
    """A tile has no room for these, and they change what is legal and what scores."""
    ids = [view.ponies[cell].card for cell in sorted(view.ponies, key=reading_order)]
    held = [(card, " (face down)" * (view.face_down and card == view.start)) for card in ids]
    held.sort(key=lambda each: each[0] != view.start)
    held += [(ship, "") for ship in view.ships.values() if ship in view.cards.by_hand]
    held += [
        (won.card, f" (won by {player(seat)})") for seat, one in enumerate(view.players) for won in one.won
    ]
    cards = ((view.cards[card], note) for card, note in held)
    return [f"{card.title}{note}: {lasting(card)}" for card, note in cards if lasting(card)]


def in_force_briefly(view: View, most: int) -> list[Section]:
    lines = in_force(view)
    shown = [f"📌 {line}" for line in lines]
    while sum(map(len, shown)) > most:
        shown.pop()
    if more := len(lines) - len(shown):
        shown.append(f"📌 Browse has {counted(more, 'more rule' if shown else 'rule')} in force.")
    return [Section(lines=shown, small=True)] if shown else []


def decks(view: View) -> str:
    left = view.decks
    return f"Decks: {ponies(left['pony'])}, {counted(left['ship'], 'Ship')}, {counted(left['goal'], 'Goal')}"


def card_line(card: Card) -> str:
    if card.pile == "pony":
        return f"{card.title} ({traits(card)}): {card.text}"
    worth = f" ({counted(card.points, 'point')})" if card.points is not None else ""
    return f"{card.title}{worth}: {card.text}"


def traits(card: Card) -> str:
    names = [name for name in card.look.names if name not in card.title]
    return card.look.words() + (f", named {listed(names)}" if names else "")


def goal_line(view: View, goal: GoalView) -> str:
    card = view.cards[goal.card]
    notes = [counted(goal.points, "point")]
    notes += [f"{goal.have} of {goal.need}"] * (goal.need > 1)
    notes += ["Temporary"] * goal.temporary + ["yours alone"] * goal.private
    return f"{card.title} ({', '.join(notes)}): {card.text}"


def nobody(role: Role) -> str:
    return "none in hand" if role.hand_only else "none yet"


def role_line(view: View, role: Role, most: int | None = None) -> str:
    """Where the Ponies of one kind are. Beyond `most`, they are only counted."""
    found = []
    for names, where in (
        ([place_name(cell) for cell in role.cells], ""),
        ([view.cards[card].title for card in role.held], " in hand"),
    ):
        if most is not None and len(names) > (1 if where else most):
            found.append(f"{len(names)}{where or ' on the grid'}")
        elif names:
            found.append(", ".join(names) + where)
    return f"{capital(role.who.words())}: {'; '.join(found) or nobody(role)}."


def goals(view: View, *, private: bool) -> list[str]:
    return [
        " ".join([goal_line(view, goal), *(role_line(view, role) for role in roles(view, goal.card))])
        for goal in view.goals
        if goal.private == private
    ]


def present_traits(view: View, cell: Cell) -> str:
    pony = view.ponies[cell]
    card, look = view.cards[pony.card], pony.look
    names = [name for name in look.names if name not in " ".join(look.titles)]
    notes = [look.words() + (f", named {listed(names)}" if names else "")]
    if look.start:
        notes.append("a Start card" + ", turned face down" * (view.face_down and pony.card == view.start))
    if pony.disguise:
        notes.append(f"disguised as {pony.disguise}")
    elif look._replace(start=False) != card.look._replace(start=False):
        notes.append(f"printed as {card.look.words()}")
    if pony.shipped_with_all:
        notes.append("counts as shipped with every Pony")
    if pony.under:
        notes.append(f"on top of {listed(view.cards[under].title for under in pony.under)}")
    return "; ".join(notes)


def title_at(view: View, cell: Cell) -> str:
    return view.cards[view.ponies[cell].card].title


def neighbours(view: View, cell: Cell) -> str:
    shipped: list[str] = []
    beside: list[str] = []
    for side in sides(cell):
        if side in view.ponies:
            who = f"{place_name(side)} {title_at(view, side)}"
            (shipped if edge(cell, side) in view.ships else beside).append(who)
    sentences = [f"Shipped with {listed(shipped)}." if shipped else "Not shipped."]
    sentences += [f"Also beside {listed(beside)}."] * bool(beside)
    empty = [place_name(side) for side in sides(cell) if side not in view.ponies]
    return " ".join(sentences + [f"Empty: {', '.join(empty)}."] * bool(empty))


def grid_lines(view: View, cells: Iterable[Cell], *, in_full: bool = False) -> list[Line]:
    """`in_full` spells out each power, which is otherwise only named."""
    lines = []
    for cell in sorted(cells, key=reading_order):
        card = view.cards[view.ponies[cell].card]
        power = card.text if in_full else f"Power: {card.power_label}." if card.power_label else ""
        parts = f"{card.title} ({present_traits(view, cell)}).", power, neighbours(view, cell)
        lines.append(Line(place_name(cell), f": {' '.join(filter(None, parts))}"))
    return lines


def grid_heading(view: View) -> str:
    return f"The grid: {counted(len(view.ponies), 'Pony card')} and {counted(len(view.ships), 'Ship')}"


def ship_lines(view: View, edges: Iterable[Edge]) -> list[Line]:
    lines = []
    for ends in sorted(edges, key=lambda ends: tuple(map(reading_order, ends))):
        ship = view.cards[view.ships[ends]]
        couple = " ♥ ".join(title_at(view, cell) for cell in ends)
        effect = f" (in effect this turn: {ship.text})" * (ends in view.lasting)
        lines.append(Line(place_name(*ends), f": {couple}, by {ship.title}{effect}"))
    return lines


def won_lines(view: View) -> list[str]:
    lines = []
    for seat, one in enumerate(view.players):
        won = [
            f"{view.cards[goal.card].title} ({goal.points}"
            + (f", with {view.cards[goal.under].title} under it)" if goal.under else ")")
            for goal in one.won
        ]
        won += [f"{one.bonus:+} from powers"] * bool(one.bonus)
        if won:
            lines.append(f"{player(seat)}: {' · '.join(won)}")
    return lines


def table_text(view: View) -> list[Section]:
    moved = [view.cards[card].title for card in view.last_move]
    sections = [
        Section("Goals", goals(view, private=False) or ["No shared Goal is face up."]),
        Section(grid_heading(view), grid_lines(view, view.ponies)),
    ]
    sections += [Section("Ships in effect", ship_lines(view, view.lasting))] if view.lasting else []
    sections += [Section("Rules in force", rules)] if (rules := in_force(view)) else []
    notes = [f"Last move: {listed(moved)}."] * bool(moved) + [terms(view), decks(view)]
    return [*sections, Section(lines=notes)]


def hand_text(view: View) -> list[Section]:
    lost = " Discarded unless you play it this turn."
    lines = [
        ("" if card.pile == "pony" else "Ship: ") + card_line(card) + lost * (card.id in view.borrowed)
        for card in map(view.cards.__getitem__, view.hand)
    ]
    sections = [Section("Your Goals", own)] if (own := goals(view, private=True)) else []
    return [*sections, Section("Your hand", lines or ["You hold no cards."])]


def powers(view: View, most: int) -> Section:
    """What the hand does. Cards that do the same share a line."""
    alike: dict[str, list[str]] = {}
    cards = [view.cards[card] for card in view.hand]
    for card in sorted(cards, key=lambda card: card.text == _NO_POWER):
        lost = " Yours for this turn only." * (card.id in view.borrowed)
        alike.setdefault(card.text + lost, []).append(card.title)
    lines = [Line(" / ".join(dict.fromkeys(titles)), f" · {text}") for text, titles in alike.items()]
    return Section(lines=fitted(lines, most) or ["You hold no cards."], small=True)


def goals_briefly(view: View, most: int) -> Section:
    """Who counts toward each Goal. What it asks is left to the picture where that is plain."""
    lines = []
    for goal in view.goals:
        card = view.cards[goal.card]
        counting = [role_line(view, role, _MOST_PLACES) for role in roles(view, goal.card)]
        asks = [card.text] * (len(card.text) > _PLAIN_UP_TO or not counting)
        lines.append(Line(f"🎯 {card.title}", f" · {' '.join(asks + counting)}"))
    return Section(lines=fitted(lines, most) or ["No Goal is face up until the next turn."], small=True)


def long_goals(view: View, most: int) -> list[Section]:
    cards = [view.cards[goal.card] for goal in view.goals]
    lines = [Line(f"🎯 {card.title}", f" · {card.text}") for card in cards if len(card.text) > _PLAIN_UP_TO]
    return [Section(lines=fitted(lines, most), small=True)] if lines else []
