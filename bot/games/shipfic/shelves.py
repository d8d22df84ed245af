"""What anyone can browse at a table."""

from bot.games.kit import (
    Page,
    Section,
    ShelvesPart,
)
from bot.games.shipfic import words
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.cards import Tag
from bot.games.shipfic.pictures.windows import regions
from engine.core.english import counted
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.shipfic.state.cells import reading_order
from engine.shipfic.state.view import View

RULES, SHIPS, WON, REMOVED, REGION = "rules", "ships", "won", "removed", "region "
_PICTURED = 8
"""How many cards from the top of a pile are shown as well as listed."""


def _pile(view: View, gallery: Gallery, heading: str, ids: tuple[str, ...], tags: dict[str, Tag]) -> Page:
    cards = [view.cards[card] for card in ids]
    lines = [words.card_line(card) for card in cards] or ["There are none."]
    return Page([Section(lines=lines)], pages.spread(heading, cards[:_PICTURED], gallery, tags))


def _region(view: View, gallery: Gallery, name: str) -> Page:
    # The grid may have changed shape since the menu was made. Then all of it is the best answer.
    window = regions(view.ponies).get(name)
    cells = list(filter(window.holds, view.ponies) if window else view.ponies)
    return Page(
        [Section(lines=words.grid_lines(view, cells), small=True)], [pages.grid(view, gallery, window)]
    )


class ShipficShelves(ShelvesPart[View]):
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def options(self, view: View) -> list[Option]:
        options = []
        for name, window in regions(view.ponies).items():
            cells = sorted(filter(window.holds, view.ponies), key=reading_order)
            who = " · ".join(words.title_at(view, cell) for cell in cells[:4])
            options.append(Option(REGION + name, f"Zoom: {name}", words.clip(who, 100)))
        if rules := words.in_force(view):
            options.append(Option(RULES, "Rules in force", f"From {counted(len(rules), 'card')}"))
        options.append(Option(SHIPS, "Ships on the grid", counted(len(view.ships), "Ship")))
        for pile, name in words.PILE_NAMES.items():
            options.append(
                Option(pile, f"{name} discards", counted(len(view.discards[pile]), "card") + ", from the top")
            )
        options.append(Option(WON, "Goals won", counted(sum(len(one.won) for one in view.players), "Goal")))
        if view.removed:
            options.append(Option(REMOVED, "Out of the game", counted(len(view.removed), "card")))
        return options

    def page(self, view: View, shelf: str) -> Page:
        gallery = self._gallery.refresh()
        if shelf.startswith(REGION):
            return _region(view, gallery, shelf.removeprefix(REGION))
        if shelf == RULES:
            return Page([Section(lines=words.in_force(view) or ["There are none now."])])
        if shelf == SHIPS:
            return Page([Section(lines=words.ship_lines(view) or ["There are none yet."])])
        if shelf == WON:
            return Page([Section(lines=words.won_lines(view) or ["There are none yet."])])
        if shelf == REMOVED:
            return _pile(view, gallery, "Out of the game", view.removed, {})
        for pile, name in words.PILE_NAMES.items():
            if shelf == pile:
                cards = view.discards[pile]
                tags = dict.fromkeys(cards[:1], Tag("On top"))
                return _pile(view, gallery, f"{name} discards, from the top", cards, tags)
        raise Refusal("There is nothing to browse there.")
