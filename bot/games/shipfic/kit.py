"""Shipfic's face: what the bot shows of it, and offers for it."""

from pathlib import Path

from bot.games.kit import Kit
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.art.part import ShipficArt
from bot.games.shipfic.cards import ShipficCards
from bot.games.shipfic.hints import ShipficHints
from bot.games.shipfic.lobby import ShipficLobby
from bot.games.shipfic.operator_packs import OperatorPacks
from bot.games.shipfic.panel import ShipficPanel
from bot.games.shipfic.previews import ShipficPreviews
from bot.games.shipfic.replay import ShipficReplay
from bot.games.shipfic.rules import RULES
from bot.games.shipfic.shelves import ShipficShelves
from bot.games.shipfic.shortcut import SHIP
from bot.games.shipfic.story import ShipficStory
from bot.games.shipfic.table import ShipficTable
from bot.games.shipfic.tutorial import ShipficTutorial
from bot.games.shipfic.uploads import ShipficUploads
from engine.shipfic.game import SHIPFIC
from engine.shipfic.scenario import run_file
from engine.shipfic.state.variants import MOST_SEATS
from engine.shipfic.state.view import View


class ShipficKit(Kit[View]):
    game = SHIPFIC
    title = "Secret Shipfic Folder"
    blurb = "Pair Ponies off on a shared grid, and score the Goals that your ships make true."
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
        self.shelves = ShipficShelves(gallery)
        self.hints = ShipficHints()
        self.previews = ShipficPreviews()
        self.shortcut = SHIP
        self.replay = ShipficReplay(gallery)
        self.story = ShipficStory(gallery)
        self.art = ShipficArt(data_dir, gallery)
        self.uploads = ShipficUploads(gallery, data_dir)
        self.tutorial = ShipficTutorial()
        self.scenarios = run_file
