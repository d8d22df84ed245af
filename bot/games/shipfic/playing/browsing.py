"""What anyone can browse at a table."""

from bot.games.kit import (
    BrowsingPart,
    Page,
    Section,
)
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.card_faces import Tag
from bot.games.shipfic.pictures.windows import Window, regions
from bot.games.shipfic.playing import words
from bot.games.shipfic.playing.counting import roles
from bot.render import theme
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.core.text import Plural, Text, Words, capital
from engine.shipfic.cards.base import Pile
from engine.shipfic.state.cells import place_name, reading_order
from engine.shipfic.state.view import GoalView, View

HAND, RULES, SHIPS, WON, REMOVED = "hand", "rules", "ships", "won", "removed"
GOAL, REGION = "goal:", "region:"
_DISCARDS: dict[Pile, Text] = {
    "pony": Text("Pony discards"),
    "ship": Text("Ship discards"),
    "goal": Text("Goal discards"),
}
_PICTURED = 8
"""How many cards from the top of a pile are shown as well as listed."""


def _pile(view: View, gallery: Gallery, heading: Words, ids: tuple[str, ...], tags: dict[str, Tag]) -> Page:
    cards = [view.cards[card] for card in ids]
    lines = [words.card_line(card) for card in cards]
    return Page(
        [Section(lines=lines or [Text("There are none.")])],
        pages.spread(heading, cards[:_PICTURED], gallery, tags),
    )


def _goal(view: View, gallery: Gallery, goal: GoalView) -> Page:
    card, wanted = view.cards[goal.card], roles(view, goal.card)
    lines = [words.goal_line(view, goal)]
    if not wanted:
        return Page(
            [Section(lines=[*lines, Text("No Pony on the grid counts more than another.")])],
            [pages.single(card, gallery)],
        )
    sections = [Section(lines=lines)]
    for role in wanted:
        found: list[Words] = [f"{place_name(cell)}: {words.title_at(view, cell)}" for cell in role.cells]
        found += [Text("In your hand: {pony}", pony=view.cards[held].title) for held in role.held]
        sections.append(Section(capital(role.who.words()), found or [f"{capital(words.nobody(role))}."]))
    lit = {cell for role in wanted for cell in role.cells}
    pictures = [pages.lit_grid(view, gallery, lit)] if lit else []
    return Page(sections, pictures + ([pages.single(card, gallery)] if gallery.scan(card) or not lit else []))


def _region(view: View, gallery: Gallery, window: Window) -> Page:
    cells = list(filter(window.holds, view.ponies))
    ships = words.ship_lines(view, (ends for ends in view.ships if all(map(window.holds, ends))))
    lines = [*words.grid_lines(view, cells, in_full=True), *ships]
    return Page([Section(lines=lines, small=True)], [pages.close_up(view, gallery, window)])


class ShipficBrowsing(BrowsingPart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def options(self, view: View) -> list[Option]:
        options = [
            Option(GOAL + card.id, Text("Who counts: {goal}", goal=card.title), words.clip(card.text, 100))
            for card in (view.cards[goal.card] for goal in view.goals)
        ]
        if view.hand:
            options.append(Option(HAND, Text("My cards"), Text("Each one whole")))
        for window in regions(view.ponies):
            cells = sorted(filter(window.holds, view.ponies), key=reading_order)
            who = " · ".join(words.title_at(view, cell) for cell in cells[:4])
            options.append(
                Option(
                    REGION + window.id, Text("Close-up: {places}", places=window.name), words.clip(who, 100)
                )
            )
        if rules := words.in_force(view):
            options.append(
                Option(
                    RULES,
                    Text("Rules in force"),
                    Plural("From {count} card", "From {count} cards", len(rules)),
                )
            )
        options.append(Option(SHIPS, Text("Ships on the grid"), words.ships(len(view.ships))))
        for pile, name in _DISCARDS.items():
            size = Plural(
                "{count} card, from the top", "{count} cards, from the top", len(view.discards[pile])
            )
            options.append(Option(pile, name, size))
        options.append(
            Option(WON, Text("Goals won"), words.goal_count(sum(len(one.won) for one in view.players)))
        )
        if view.removed:
            options.append(
                Option(
                    REMOVED,
                    Text("Out of the game"),
                    Plural("{count} card", "{count} cards", len(view.removed)),
                )
            )
        return options

    def page(self, view: View, topic: str) -> Page:
        gallery = self._gallery.refresh()
        for goal in view.goals:
            if topic == GOAL + goal.card:
                return _goal(view, gallery, goal)
        for window in regions(view.ponies):
            if topic == REGION + window.id:
                return _region(view, gallery, window)
        if topic == HAND:
            tags = dict.fromkeys(view.borrowed, Tag(Text("This turn only"), theme.ORANGE))
            return Page(
                pictures=pages.spread(
                    Text("Your hand"), [view.cards[card] for card in view.hand], gallery, tags
                ),
                sections=words.hand_text(view),
            )
        if topic == RULES:
            return Page([Section(lines=words.in_force(view) or [Text("There are none now.")])])
        if topic == SHIPS:
            return Page([Section(lines=words.ship_lines(view, view.ships) or [Text("There are none yet.")])])
        if topic == WON:
            return Page([Section(lines=words.won_lines(view) or [Text("There are none yet.")])])
        if topic == REMOVED:
            return _pile(view, gallery, Text("Out of the game"), view.removed, {})
        for pile, name in _DISCARDS.items():
            if topic == pile:
                cards = view.discards[pile]
                tags = dict.fromkeys(cards[:1], Tag(Text("On top")))
                return _pile(view, gallery, Text("{pile}, from the top", pile=name), cards, tags)
        raise Refusal(Text("There is nothing to browse there."))
