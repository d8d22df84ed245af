"""What `More` adds to the panel's picture. It leaves out what the picture says."""

from bot.games.kit import Line, Section
from bot.games.shipfic.playing import words
from bot.games.shipfic.playing.counting import Role, roles
from engine.core.text import Text, Words, capital, joined
from engine.shipfic.state.cells import Cell, place_name, sides
from engine.shipfic.state.view import View

_MOST_NAMED = 3
"""Where more Ponies count than this, one is easily found, and their places are enough."""
_SURELY_DRAWN = 80
"""Letters of a Goal's text. The picture may shrink or cut a longer one."""


def _pony(view: View, cell: Cell) -> Words:
    """Enough to play beside her, though she is off the picture's edge."""
    pony = f"{place_name(cell)} {words.title_at(view, cell)}"
    empty = ", ".join(place_name(side) for side in sides(cell) if side not in view.ponies)
    return Text("{pony} (empty beside: {places})", pony=pony, places=empty) if empty else pony


def _role(view: View, role: Role) -> str:
    if not 0 < len(role.cells) <= _MOST_NAMED:
        return words.role_line(view, role)
    found = [_pony(view, cell) for cell in role.cells]
    if role.held:
        found.append(Text("{ponies} in hand", ponies=", ".join(view.cards[card].title for card in role.held)))
    return f"{capital(role.who.words())}: {joined(found, '; ')}."


def _goals(view: View) -> Section:
    lines: list[Words | Line] = []
    for goal in view.goals:
        card, wanted = view.cards[goal.card], roles(view, goal.card)
        text = "" if wanted and len(str(card.text)) <= _SURELY_DRAWN else card.text
        lines.append(Line(f"🎯 {card.title}", text, " · " * bool(text)))
        # Names and empty places are worth their lines only if nobody is missing.
        tell = _role if all(role.cells or role.held for role in wanted) else words.role_line
        lines += [tell(view, role) for role in wanted]
    return Section(lines=lines or [Text("No Goal is face up until the next turn.")])


def _hand(view: View) -> Section:
    """Cards that do the same share a line."""
    alike: dict[str, list[str]] = {}
    for card in map(view.cards.__getitem__, view.hand):
        alike.setdefault(str(words.card_text(view, card, pictured=True).rest), []).append(card.title)
    lines = [Line(" / ".join(titles), does, " · ") for does, titles in alike.items()]
    return Section(Text("Your hand"), lines or [words.EMPTY_HAND])


def details(view: View) -> list[Section]:
    rules = [Section(Text("Rules in force"), lines)] if (lines := words.in_force(view)) else []
    return [_goals(view), _hand(view), *rules]
