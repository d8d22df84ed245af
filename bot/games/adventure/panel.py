"""What a player sees beside the controls."""

from collections.abc import Mapping, Sequence

from bot.games.adventure import words
from bot.games.adventure.pictures import pages
from bot.games.kit import (
    Page,
    PanelPart,
    Section,
)
from engine.adventure.rules.menu import TURN
from engine.adventure.state.view import View
from engine.core.prompt import Option

_MARKET = (TURN, "lasso", "take", "travel", "cassettes", "bridge", "choose")
_TEAM = ("chaos", "consent", "cubes", "cloud", "lose", "pay", "friend", "dinobots")
"""The steps that need each picture. The rest need only the hand."""


class AdventurePanel(PanelPart[View]):
    def page(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        assert view.seat is not None
        if shows in _TEAM:
            return Page(pictures=[pages.challenges(view)])
        market = [pages.market(view, letters)] if shows in _MARKET else []
        return Page(pictures=[*market, pages.hand(view, view.seat)])

    def brief(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        board = view.board
        notes = [*words.setback(board), words.character(board, view.seat)]
        notes += [f"{card.title}: {card.text}" for card in map(board.cards.__getitem__, board.situations)]
        return [Section(lines=words.stakes(view)), Section(lines=notes, small=True)]

    def in_words(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        return [words.hand(view, view.seat)]
