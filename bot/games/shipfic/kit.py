"""Shipfic's face: what the bot shows of it, and offers for it."""

from pathlib import Path

from bot.games.kit import Kit
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.art.part import ShipficArt
from bot.games.shipfic.cards.reference import ShipficCards
from bot.games.shipfic.learning.puzzles import ShipficPuzzles
from bot.games.shipfic.learning.rules import RULES
from bot.games.shipfic.learning.tutorial import ShipficTutorial
from bot.games.shipfic.lobby.options import ShipficLobby
from bot.games.shipfic.packs.making import ShipficMaker
from bot.games.shipfic.packs.operator_packs import OperatorPacks
from bot.games.shipfic.packs.uploads import ShipficUploads
from bot.games.shipfic.pictures.replay import ShipficReplay
from bot.games.shipfic.playing.browsing import ShipficBrowsing
from bot.games.shipfic.playing.hints import ShipficHints
from bot.games.shipfic.playing.panel import ShipficPanel
from bot.games.shipfic.playing.previews import ShipficPreviews
from bot.games.shipfic.playing.shortcut import SHIP
from bot.games.shipfic.playing.table import ShipficTable
from bot.games.shipfic.story import ShipficStory
from engine.core.text import Text
from engine.shipfic.game import SHIPFIC
from engine.shipfic.scenario import run_file
from engine.shipfic.state.position import State
from engine.shipfic.state.variants import MOST_SEATS
from engine.shipfic.state.view import View


class ShipficKit(Kit[State, View]):
    game = SHIPFIC
    title = "Secret Shipfic Folder"
    blurb = Text("Pair Ponies off on a shared grid, and score the Goals that your ships make true.")
    colour = 0x8552CC
    seats = range(1, MOST_SEATS + 1)
    rules = RULES

    def __init__(self, data_dir: Path) -> None:
        super().__init__(data_dir)
        gallery, operators = Gallery(data_dir), OperatorPacks(data_dir)
        self.table = ShipficTable(gallery)
        self.panel = ShipficPanel(gallery)
        self.cards = ShipficCards(gallery, operators)
        self.lobby = ShipficLobby(operators)
        self.browsing = ShipficBrowsing(gallery)
        self.hints = ShipficHints()
        self.previews = ShipficPreviews()
        self.shortcut = SHIP
        self.replay = ShipficReplay(gallery)
        self.story = ShipficStory(gallery)
        self.art = ShipficArt(data_dir, gallery)
        self.uploads = ShipficUploads(gallery, data_dir)
        self.maker = ShipficMaker(gallery, data_dir)
        self.tutorial = ShipficTutorial()
        self.puzzles = ShipficPuzzles()
        self.scenarios = run_file
