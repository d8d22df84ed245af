"""The table in words: beside the pictures, or in place of them."""

from collections.abc import Iterable

from bot.games.kit import Line, Section
from bot.games.shipfic.playing.counting import Role, roles
from engine.core.events import player
from engine.core.text import Plural, Sense, Text, Words, capital, joined, listed
from engine.shipfic.cards.areas import facing_name
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.standing import Protect
from engine.shipfic.state.cells import Cell, Edge, edge, place_name, reading_order, sides
from engine.shipfic.state.variants import BRIDGE, ROUNDS, SOLITAIRE, VARIANTS
from engine.shipfic.state.view import GoalView, View

PILE_NAMES: dict[Pile, Text] = {
    "pony": Sense("type of card", "Pony"),
    "ship": Text("Ship"),
    "goal": Text("Goal"),
}
EMPTY_HAND = Text("You hold no cards.")


def clip(words: Words, most: int) -> str:
    text = str(words)
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def ponies(count: int) -> Text:
    return Plural("{count} Pony", "{count} Ponies", count)


def ships(count: int) -> Text:
    return Plural("{count} Ship", "{count} Ships", count)


def goal_count(count: int) -> Text:
    return Plural("{count} Goal", "{count} Goals", count)


def points(count: int) -> Text:
    return Plural("{count} point", "{count} points", count)


def _noted(title: str, note: Words) -> Words:
    return Text("{title} ({note})", title=title, note=note) if note else title


def standing(view: View, seat: int) -> Words:
    if seat >= len(view.players):
        return Text("joining")
    one = view.players[seat]
    team = Text("Team {number}", number=seat % 2 + 1) if BRIDGE in view.variants else None
    held = Plural("{count} card", "{count} cards", one.ponies + one.ships)
    return joined([team, points(one.score), held if one.seated and not view.outcome else None], " · ")


def hands(view: View) -> Section:
    """What the backs of the cards show."""
    lines = [
        f"{player(seat)}: {joined([ponies(one.ponies), ships(one.ships)], ', ')}"
        for seat, one in enumerate(view.players)
        if one.seated
    ]
    return Section(Text("Cards held"), [*lines, decks(view)], small=True)


def finish(view: View) -> Words:
    """How this game ends."""
    if view.puzzle and view.target:
        return Plural("Score {count} point this turn", "Score {count} points this turn", view.target)
    target = Plural("First to {count} point", "First to {count} points", view.target) if view.target else None
    turn = Text("turn {turn} of {last}", turn=min(view.turn + 1, ROUNDS), last=ROUNDS)
    return joined([target, turn if SOLITAIRE in view.variants else None], " · ")


def terms(view: View) -> Words:
    """How this game ends, and what is unusual about it."""
    return joined([finish(view), *(VARIANTS[name].title for name in view.variants)], " · ")


def scores(view: View) -> Text:
    own = points(
        view.players[view.seat].score if view.seat is not None and view.seat < len(view.players) else 0
    )
    return Text("You have {points}. {others}.", points=own, others=capital(race(view)))


def partly(shown: int, count: int) -> Text:
    return Plural(
        "Showing {shown} of {count} Pony. The whole grid is under More.",
        "Showing {shown} of {count} Ponies. The whole grid is under More.",
        count,
        shown=shown,
    )


def race(view: View) -> Words:
    """Everybody else's score, and how the game ends."""
    if BRIDGE in view.variants:
        others = [Text("The other team has {score}", score=view.players[1 - (view.seat or 0) % 2].score)]
    else:
        others = [
            Text("{who} has {score}", who=player(seat), score=one.score)
            for seat, one in enumerate(view.players)
            if one.seated and seat != view.seat
        ]
    return joined([joined(others, ", "), terms(view)], " · ")


def by_hand_note(view: View) -> list[Text]:
    count = len(view.cards.by_hand)
    note = Plural(
        "This game had {count} by-hand card, which the bot did not enforce.",
        "This game had {count} by-hand cards, which the bot did not enforce.",
        count,
    )
    return [note] if count else []


def lasting(card: Card) -> Words:
    """The rules that a card holds over the table. A Start's protection goes without saying."""
    if card.by_hand:
        return card.text
    usual = Protect if card.type == "start" else ()
    return joined(rule.words() for rule in card.standing if not isinstance(rule, usual))


def _ruling(view: View) -> list[tuple[Card, Words]]:
    """The cards that hold a rule over the table, each with any note of where it lies."""
    ids = [view.ponies[cell].card for cell in sorted(view.ponies, key=reading_order)]
    ids.sort(key=lambda card: card != view.start)
    lie = Text("face down") if view.face_down else facing_name(view.facing) if view.facing else None
    held = [(card, lie if card == view.start else None) for card in ids]
    held += [(ship, None) for ship in view.ships.values() if ship in view.cards.by_hand]
    for seat, one in enumerate(view.players):
        held += [(won.card, Text("won by {who}", who=player(seat))) for won in one.won]
    cards = ((view.cards[card], note or "") for card, note in held)
    return [(card, note) for card, note in cards if (card.standing or card.by_hand) and lasting(card)]


def in_force(view: View) -> list[str]:
    """A tile has no room for these, and they change what is legal and what scores."""
    return [f"{_noted(card.title, note)}: {lasting(card)}" for card, note in _ruling(view)]


def in_force_briefly(view: View) -> Words:
    """One short line, which names as many of the cards as it can."""
    titles = [card.title for card, _ in _ruling(view)]
    if not titles:
        return ""
    line = Plural(
        "{count} rule in force: {cards}",
        "{count} rules in force: {cards}",
        len(titles),
        cards=", ".join(titles),
    )
    return f"📌 {clip(line, 44)}"


def decks(view: View) -> Text:
    left = view.decks
    counts = ponies(left["pony"]), ships(left["ship"]), goal_count(left["goal"])
    return Text("Decks: {counts}", counts=joined(counts, ", "))


def card_line(card: Card) -> str:
    note = traits(card) if card.pile == "pony" else "" if card.points is None else points(card.points)
    return f"{_noted(card.title, note)}: {card.text}"


def traits(card: Card) -> Words:
    return _traits(card.look, card.title)


def _traits(look: Look, title: str) -> Words:
    if names := [name for name in look.names if name not in title]:
        return Text("{traits}, named {names}", traits=look.words(), names=listed(names))
    return look.words()


def progress(have: int, need: int) -> Text:
    return Text("{have} of {need}", have=have, need=need)


def _goal_notes(goal: GoalView) -> Words:
    notes = [
        points(goal.points),
        progress(goal.have, goal.need) if goal.need > 1 else None,
        Text("Temporary") if goal.temporary else None,
        Text("yours alone") if goal.private else None,
    ]
    return joined(notes, ", ")


def goal_line(view: View, goal: GoalView) -> str:
    card = view.cards[goal.card]
    return f"{_noted(card.title, _goal_notes(goal))}: {card.text}"


def nobody(role: Role) -> Text:
    return Text("none in hand") if role.hand_only else Text("none yet")


def role_line(view: View, role: Role) -> str:
    """Where the Ponies of one kind are."""
    found: list[Words] = [", ".join(map(place_name, role.cells))]
    if role.held:
        found.append(Text("{ponies} in hand", ponies=", ".join(view.cards[card].title for card in role.held)))
    return f"{capital(role.who.words())}: {joined(found, '; ') or nobody(role)}."


def goals(view: View, *, private: bool) -> list[str]:
    return [
        " ".join([goal_line(view, goal), *(role_line(view, role) for role in roles(view, goal.card))])
        for goal in view.goals
        if goal.private == private
    ]


def present_traits(view: View, cell: Cell) -> Words:
    pony = view.ponies[cell]
    card, look = view.cards[pony.card], pony.look
    notes = [_traits(look, " ".join(look.titles))]
    if look.start:
        turned = view.face_down and pony.card == view.start
        notes.append(Text("a Start card, turned face down") if turned else Text("a Start card"))
    if pony.disguise:
        notes.append(Text("disguised as {pony}", pony=pony.disguise))
    elif look._replace(start=False) != card.look._replace(start=False):
        notes.append(Text("printed as {traits}", traits=card.look.words()))
    if pony.shipped_with_all:
        notes.append(Text("counts as shipped with every Pony"))
    if pony.under:
        notes.append(Text("on top of {ponies}", ponies=listed(view.cards[each].title for each in pony.under)))
    return joined(notes, "; ")


def title_at(view: View, cell: Cell) -> str:
    return view.cards[view.ponies[cell].card].title


def neighbours(view: View, cell: Cell) -> Words:
    shipped: list[str] = []
    beside: list[str] = []
    for side in sides(cell):
        if side in view.ponies:
            who = f"{place_name(side)} {title_at(view, side)}"
            (shipped if edge(cell, side) in view.ships else beside).append(who)
    empty = [place_name(side) for side in sides(cell) if side not in view.ponies]
    sentences = (
        Text("Shipped with {ponies}.", ponies=listed(shipped)) if shipped else Text("Not shipped."),
        Text("Also beside {ponies}.", ponies=listed(beside)) if beside else None,
        Text("Empty: {places}.", places=", ".join(empty)) if empty else None,
    )
    return joined(sentences)


def grid_lines(view: View, cells: Iterable[Cell], *, in_full: bool = False) -> list[Line]:
    """`in_full` spells out each power, which is otherwise only named."""
    lines = []
    for cell in sorted(cells, key=reading_order):
        card = view.cards[view.ponies[cell].card]
        kind = Text("Power: {kind}.", kind=card.power_label) if card.power_label else None
        who = f"{_noted(card.title, present_traits(view, cell))}."
        parts = who, card.text if in_full else kind, neighbours(view, cell)
        lines.append(Line(place_name(cell), joined(parts), ": "))
    return lines


def grid_heading(view: View) -> Text:
    cards = Plural("{count} Pony card", "{count} Pony cards", len(view.ponies))
    return Text("The grid: {ponies} and {ships}", ponies=cards, ships=ships(len(view.ships)))


def ship_lines(view: View, edges: Iterable[Edge]) -> list[Line]:
    lines = []
    for ends in sorted(edges, key=lambda ends: tuple(map(reading_order, ends))):
        ship = view.cards[view.ships[ends]]
        couple = " ♥ ".join(title_at(view, cell) for cell in ends)
        effect = Text("in effect this turn: {power}", power=ship.text) if ends in view.lasting else ""
        said = Text("{couple}, by {ship}", couple=couple, ship=_noted(ship.title, effect))
        lines.append(Line(place_name(*ends), said, ": "))
    return lines


def won_lines(view: View) -> list[str]:
    lines = []
    for seat, one in enumerate(view.players):
        won = []
        for goal in one.won:
            note: Words = str(goal.points)
            if goal.under:
                note = Text("{points}, with {pony} under it", points=note, pony=view.cards[goal.under].title)
            won.append(_noted(view.cards[goal.card].title, note))
        if one.bonus:
            won.append(Text("{points} from powers", points=f"{one.bonus:+}"))
        if won:
            lines.append(f"{player(seat)}: {joined(won, ' · ')}")
    return lines


def table_text(view: View) -> list[Section]:
    sections = [
        Section(Text("Goals"), goals(view, private=False) or [Text("No shared Goal is face up.")]),
        Section(grid_heading(view), grid_lines(view, view.ponies)),
    ]
    sections += [Section(Text("Ships in effect"), ship_lines(view, view.lasting))] if view.lasting else []
    sections += [Section(Text("Rules in force"), rules)] if (rules := in_force(view)) else []
    moved = listed(view.cards[card].title for card in view.last_move)
    last = [Text("Last move: {cards}.", cards=moved)] if moved else []
    return [*sections, hands(view), Section(lines=[*last, terms(view)])]


def hand_text(view: View) -> list[Section]:
    lines = []
    for card in map(view.cards.__getitem__, view.hand):
        line = card_line(card) if card.pile == "pony" else Text("Ship: {card}", card=card_line(card))
        lost = Text("Discarded unless you play it this turn.") if card.id in view.borrowed else None
        lines.append(joined([line, lost]))
    sections = [Section(Text("Your Goals"), own)] if (own := goals(view, private=True)) else []
    return [*sections, Section(Text("Your hand"), lines or [EMPTY_HAND])]


def card_text(view: View, card: Card, *, pictured: bool = False) -> Line:
    """For a card in hand, or one that was just picked. A `pictured` Pony's tile has its traits."""
    note = traits(card) if card.pile == "pony" and not pictured else ""
    lost = Text("Yours for this turn only.") if card.id in view.borrowed else None
    return Line(card.title, joined([note, joined([card.text, lost])], " · "), " · ")
