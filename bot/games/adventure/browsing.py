"""What can be browsed. Hands are open in this game, so everyone sees the same."""

from bot.games.adventure import words
from bot.games.adventure.pictures import table
from bot.games.kit import (
    BrowsingPart,
    Page,
    Section,
)
from engine.adventure.state.view import View
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.core.text import Plural, Text


def _piles(view: View) -> dict[str, tuple[Text, tuple[str, ...]]]:
    board = view.board
    piles = {
        "row": (Text("Row discards"), board.row_discards),
        "hurdles": (Text("Discarded Hurdles and Chaos"), board.hurdle_discards),
        "locations": (Text("Discarded Locations"), board.location_discards),
        "intercepted": (Text("Intercepted"), board.intercepted),
        "removed": (Text("Out of the game"), board.removed),
    }
    return {topic: pile for topic, pile in piles.items() if pile[1]}


class AdventureBrowsing(BrowsingPart[View]):
    def options(self, view: View) -> list[Option]:
        board = view.board
        return [
            *(
                Option(f"seat-{s}", board.character(s).title, Text("Hand, deck and discards"))
                for s in range(board.size)
            ),
            *(
                Option(topic, title, Plural("{count} card", "{count} cards", len(cards)))
                for topic, (title, cards) in _piles(view).items()
            ),
        ]

    def page(self, view: View, topic: str) -> Page:
        board = view.board
        for seat in range(board.size):
            if topic == f"seat-{seat}":
                sections = [
                    Section(board.character(seat).title, [board.character(seat).text]),
                    words.hand(view, seat),
                    Section(Text("Deck, in no order"), [words.titles(board, view.decks[seat])]),
                    Section(Text("Discards"), [words.titles(board, board.players[seat].discards)]),
                ]
                return Page(sections, [table.hand(view, seat)])
        if topic not in _piles(view):
            raise Refusal(Text("There is nothing to browse there."))
        title, cards = _piles(view)[topic]
        return Page([Section(title, words.card_lines(board, reversed(cards)))])
