"""The duel's face."""

from pathlib import Path

from bot.games.duel import rules
from bot.games.duel.browsing import DuelBrowsing
from bot.games.duel.hints import DuelHints
from bot.games.duel.options import DuelLobby
from bot.games.duel.panel import DuelPanel
from bot.games.duel.previews import DuelPreviews
from bot.games.duel.reference import DuelCards
from bot.games.duel.replay import DuelReplay
from bot.games.duel.table import DuelTable
from bot.games.duel.tutorial import DuelTutorial
from bot.games.kit import Kit
from engine.core.text import Text
from engine.duel.game import DUEL
from engine.duel.state.position import State
from engine.duel.state.view import View


class DuelKit(Kit[State, View]):
    game = DUEL
    title = Text("The Duel")
    blurb = Text(
        "Kayou's My Little Pony Card Game, for two. Hold three lines, uncover your rival's plans, "
        "and be first to finish your story."
    )
    colour = 0x2F7FD6
    seats = range(2, 3)
    rules = rules.PAGES
    keeps_score = False

    def __init__(self, data_dir: Path) -> None:
        super().__init__(data_dir)
        self.table = DuelTable()
        self.panel = DuelPanel()
        self.cards = DuelCards()
        self.lobby = DuelLobby()
        self.browsing = DuelBrowsing()
        self.hints = DuelHints()
        self.previews = DuelPreviews()
        self.replay = DuelReplay()
        self.tutorial = DuelTutorial()
