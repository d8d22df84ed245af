"""The adventure, as the bot sees it."""

from pathlib import Path

from bot.games.adventure.browsing import AdventureBrowsing
from bot.games.adventure.hints import AdventureHints
from bot.games.adventure.operator_packs import OperatorPacks
from bot.games.adventure.options import AdventureLobby
from bot.games.adventure.panel import AdventurePanel
from bot.games.adventure.previews import AdventurePreviews
from bot.games.adventure.reference import AdventureCards
from bot.games.adventure.replay import AdventureReplay
from bot.games.adventure.rules import RULES
from bot.games.adventure.table import AdventureTable
from bot.games.adventure.tutorial import AdventureTutorial
from bot.games.kit import Kit
from engine.adventure.cards.card import SEATS
from engine.adventure.game import ADVENTURE
from engine.adventure.state.position import State
from engine.adventure.state.view import View
from engine.core.text import Plural, Text, Words


class AdventureKit(Kit[State, View]):
    game = ADVENTURE
    title = "Adventures in Equestria"
    blurb = Text(
        "A cooperative deck-builder, with Collision Course: ponies and robots against the Clouds. "
        "No card list is public, so most cards and numbers, and some rules, are our own: see /rules."
    )
    colour = 0x2FAE62
    seats = SEATS
    rules = RULES
    cooperative = True

    def __init__(self, data_dir: Path) -> None:
        super().__init__(data_dir)
        operators = OperatorPacks(data_dir)
        self.table = AdventureTable()
        self.panel = AdventurePanel()
        self.cards = AdventureCards(operators)
        self.lobby = AdventureLobby(operators)
        self.browsing = AdventureBrowsing()
        self.hints = AdventureHints()
        self.previews = AdventurePreviews()
        self.replay = AdventureReplay()
        self.tutorial = AdventureTutorial()

    def score(self, state: State, seat: int) -> int | None:
        """Only a win has one: how many more Clouds would have lost the game."""
        won = state.outcome and seat in state.outcome.winners
        return state.board.final_limit - state.board.final_clouds if won else None

    def score_words(self, score: int) -> Words:
        return Plural("{count} Cloud left", "{count} Clouds left", score)
