"""Shipfic's face: what the bot shows of it, and offers for it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from PIL import Image

from bot.games.kit import Card, Choice, Kit, Lobby, Pack, Page, Picture, Section
from bot.games.shipfic import advice, words
from bot.games.shipfic import lobby as lobbies
from bot.games.shipfic.catalogue import listed_card, listed_pack
from bot.games.shipfic.rules import RULES
from bot.games.shipfic.tutorial import ShipficTutorial
from bot.render import theme
from bot.render.encode import jpeg
from bot.render.text import write
from engine.core.errors import Refusal
from engine.core.game import Setup
from engine.core.prompt import Answer, Option
from engine.shipfic.cards.library import official_packs
from engine.shipfic.computer.judge import Table
from engine.shipfic.game import SHIPFIC
from engine.shipfic.scenario import Result, run_file
from engine.shipfic.variants import MOST_SEATS
from engine.shipfic.view import View


def _picture(lines: Sequence[str]) -> Picture:
    image = Image.new("RGB", (320, 160), theme.TABLE)
    text = words.clip(" ".join(lines), 1000)
    write(image, text[:60], (8, 8, 312, 152), 20, theme.WHITE)
    return Picture(jpeg(image), "jpg", text)


class ShipficKit(Kit[View]):
    game = SHIPFIC
    title = "Secret Shipfic Folder"
    blurb = "Pair Ponies off on a shared grid, and score the Goals that your ships make true."
    colour = 0x8552CC
    seats = range(1, MOST_SEATS + 1)
    rules = RULES
    chooses_packs = True
    late_joining = True
    has_hints = True
    tutorial = ShipficTutorial()

    def table(self, view: View) -> Page:
        notes = Section(lines=[f"{words.terms(view)} · {words.decks(view)}"], small=True)
        return Page([notes], [_picture([words.grid_heading(view)]), _picture(["Goals"])])

    def standing(self, view: View, seat: int) -> str:
        return words.standing(view, seat)

    def table_text(self, view: View) -> Sequence[Section]:
        return words.table_text(view)

    def shelves(self, view: View) -> Sequence[Option]:
        piles = [Option(pile, f"{name} discards") for pile, name in words.PILE_NAMES.items()]
        return [*piles, Option("won", "Goals won")]

    def browse(self, view: View, shelf: str) -> Page:
        if shelf == "won":
            return Page(words.won_sections(view) or [Section("Goals won", ["None yet."])])
        for pile, name in words.PILE_NAMES.items():
            if shelf == pile:
                lines = [words.card_line(view.cards[card]) for card in view.discards[pile]]
                return Page([Section(f"{name} discards", lines or ["Empty."])])
        raise Refusal("There is nothing to browse there.")

    def brief(self, view: View) -> Sequence[Section]:
        return words.brief(view)

    def panel(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        return Page(pictures=[_picture([shows or "Your hand"])])

    def hand_text(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    @cached_property
    def _official(self) -> list[Pack]:
        return [listed_pack(pack) for pack in official_packs().values()]

    def packs(self) -> Sequence[Pack]:
        return self._official

    def cards_in(self, view: View) -> Sequence[Card]:
        ids = [*view.hand, *(goal.card for goal in view.goals), *(pony.card for pony in view.ponies.values())]
        ids += [*view.ships.values(), *(won.card for one in view.players for won in one.won)]
        ids += [card for pile in view.discards.values() for card in pile]
        return [listed_card(view.cards[card]) for card in ids]

    def inspect(self, card: Card, view: View | None) -> Page:
        return Page([Section(lines=[card.text or card.reason])], [_picture([card.title])])

    def run_scenarios(self, file: Path) -> Sequence[Result]:
        return run_file(file)

    def host_choices(self, lobby: Lobby) -> Sequence[Choice]:
        return lobbies.host_choices(lobby)

    def hint(self, match: Table, seed: int) -> Sequence[str]:
        return advice.hint(match, seed)

    def marks(self, match: Table, draft: Answer, options: Sequence[Option]) -> Mapping[str, str]:
        return advice.marks(match, draft, options)

    def warnings(self, lobby: Lobby) -> Sequence[str]:
        return advice.warnings(self.setup(lobby, 0))

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        return lobbies.setup(lobby, seed)
