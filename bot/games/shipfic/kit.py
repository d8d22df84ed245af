"""Shipfic's face: what the bot shows of it, and offers for it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from bot.games.kit import Card, Choice, Hint, Kit, Lobby, Pack, Page, Picture, Section, Upload
from bot.games.shipfic import advice, inspection, shelves, uploads, words
from bot.games.shipfic import lobby as lobbies
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.catalogue import listed_card, listed_pack
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.pictures.replay import frame, replay_gif
from bot.games.shipfic.pictures.windows import READABLE, Window
from bot.games.shipfic.rules import RULES
from bot.games.shipfic.tutorial import ShipficTutorial
from engine.core.game import Setup
from engine.core.prompt import Answer, Option
from engine.shipfic.cards.library import official_packs
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.ask import GOALS, GRID
from engine.shipfic.scenario import Result, run_file
from engine.shipfic.state.variants import MOST_SEATS
from engine.shipfic.state.view import ShipficMatch, View


class ShipficKit(Kit[View]):
    game = SHIPFIC
    title = "Secret Shipfic Folder"
    blurb = "Pair Ponies off on a shared grid, and score the Goals that your ships make true."
    colour = 0x8552CC
    seats = range(1, MOST_SEATS + 1)
    rules = RULES
    chooses_packs = True
    upload_suffix = uploads.SUFFIX
    late_joining = True
    has_hints = True
    board = GRID
    tutorial = ShipficTutorial()

    def table(self, view: View) -> Page:
        gallery = self._gallery.refresh()
        zoom = ["Browse zooms in on any part of the grid."] * (Window.round(view.ponies).span > READABLE)
        notes = Section(lines=[words.terms(view), words.decks(view), *zoom], small=True)
        # A real card's print is too small for a phone.
        printed = any(gallery.scan(view.cards[goal.card]) for goal in view.goals)
        sections = [*(words.brief(view, 500) if printed else ()), *words.in_force_briefly(view, 250), notes]
        return Page(sections, [pages.grid(view, gallery), *pages.goals(view, gallery)])

    def standing(self, view: View, seat: int) -> str:
        return words.standing(view, seat)

    def table_text(self, view: View) -> Sequence[Section]:
        return words.table_text(view)

    def shelves(self, view: View) -> Sequence[Option]:
        return shelves.shelves(view)

    def browse(self, view: View, shelf: str) -> Page:
        return shelves.browse(view, self._gallery.refresh(), shelf)

    def brief(self, view: View) -> Sequence[Section]:
        return [*words.brief(view, 850), *words.in_force_briefly(view, 280)]

    def race(self, view: View) -> str:
        return words.race(view)

    def explain(self, view: View, option: Option) -> str:
        card = view.cards[option.card] if option.card and option.card in view.hand else None
        return card.text if card and card.power_label else ""

    def panel(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        gallery = self._gallery.refresh()
        if shows == GRID or letters:
            return Page(pictures=pages.lettered_grid(view, gallery, letters, chosen))
        if shows == GOALS:
            return Page(pictures=pages.goals(view, gallery))
        # Private Goals are pictured nowhere else.
        own = pages.goals(view, gallery) if any(goal.private for goal in view.goals) else []
        empty = [] if view.hand else [Section(lines=["You hold no cards."])]
        return Page(empty, [*own, *pages.hand(view, gallery, chosen)])

    def hand_text(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def summary(self, view: View) -> Page:
        won = Section("Goals won", words.won_lines(view) or ["None."])
        return Page([won], [pages.grid(view, self._gallery.refresh())])

    def frame(self, view: View) -> str:
        return frame(view)

    def replay(self, view: View, frames: Sequence[str], most_bytes: int) -> Picture | None:
        data = replay_gif(view, frames, self._gallery.refresh(), most_bytes)
        alt = f"A replay of the grid, turn by turn. It ends with {words.ponies(len(view.ponies))}."
        return Picture(data, "gif", alt) if data else None

    @cached_property
    def _gallery(self) -> Gallery:
        return Gallery(self.data_dir)

    @cached_property
    def _official(self) -> list[Pack]:
        return [listed_pack(pack) for pack in official_packs().values()]

    @cached_property
    def _operators(self) -> uploads.OperatorPacks:
        return uploads.OperatorPacks(self.data_dir)

    def packs(self) -> Sequence[Pack]:
        return [*self._official, *self._operators.listed()]

    def read_upload(self, filename: str, data: bytes) -> Upload:
        return uploads.read_upload(filename, data)

    def uploaded_pack(self, stored: str) -> Pack:
        return uploads.uploaded_pack(stored)

    def operator_uploads(self, ids: Sequence[str]) -> Sequence[str]:
        return self._operators.stored(ids)

    def cards_in(self, view: View) -> Sequence[Card]:
        ids = [*view.hand, *(goal.card for goal in view.goals), *(pony.card for pony in view.ponies.values())]
        ids += [*view.ships.values(), *(won.card for one in view.players for won in one.won)]
        ids += [card for pile in view.discards.values() for card in pile]
        return [listed_card(view.cards[card]) for card in ids]

    def inspect(self, card: Card, view: View | None) -> Page:
        return inspection.inspect(uploads.definition(card), view, self._gallery.refresh())

    def run_scenarios(self, file: Path) -> Sequence[Result]:
        return run_file(file)

    def host_choices(self, lobby: Lobby) -> Sequence[Choice]:
        return lobbies.host_choices(self._operators.joined(lobby))

    def hint(self, match: ShipficMatch, seed: int) -> Hint:
        return advice.hint(match, seed)

    def marks(self, match: ShipficMatch, draft: Answer, options: Sequence[Option]) -> Mapping[str, str]:
        return advice.marks(match, draft, options)

    def warnings(self, lobby: Lobby) -> Sequence[str]:
        return advice.warnings(self.setup(lobby, 0))

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        return lobbies.setup(self._operators.joined(lobby), seed)
