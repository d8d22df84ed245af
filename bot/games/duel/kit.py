"""The duel's face."""

from collections.abc import Mapping, Sequence

from bot.games.duel import catalogue, rules, shelves, words
from bot.games.duel.lobby import deck_choice, setup, summarise
from bot.games.duel.pictures import pages, replay
from bot.games.kit import Card, Choice, Hint, Kit, Lobby, Pack, Page, Picture, Section
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Option
from engine.duel.computer import players as computer
from engine.duel.game import DUEL
from engine.duel.state.position import State
from engine.duel.state.view import View


class DuelKit(Kit[View]):
    game = DUEL
    title = "The Duel"
    blurb = (
        "Kayou's My Little Pony Card Game, for two. Hold three lines, uncover your rival's plans, "
        "and be first to finish your story."
    )
    colour = 0x2F7FD6
    seats = range(2, 3)
    rules = rules.PAGES
    has_hints = True

    def table(self, view: View) -> Page:
        return Page(
            [Section(lines=[words.phase(view), *words.lasting(view)], small=True)], [pages.table(view)]
        )

    def standing(self, view: View, seat: int) -> str:
        return words.standing(view, seat)

    def table_text(self, view: View) -> Sequence[Section]:
        return words.table_text(view)

    def shelves(self, view: View) -> Sequence[Option]:
        return shelves.shelves(view)

    def browse(self, view: View, shelf: str) -> Page:
        return shelves.browse(view, shelf)

    def brief(self, view: View) -> Sequence[Section]:
        return words.brief(view)

    def panel(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        return Page(pictures=pages.panel(view, shows, letters))

    def hand_text(self, view: View) -> Sequence[Section]:
        return words.hand_text(view)

    def hint(self, match: Match[State, View], seed: int) -> Hint:
        """What the hard computer would answer to this question."""
        if match.prompt is None:
            return Hint(())
        return Hint([f"The hard computer would choose: {match.prompt.spelled(computer.hard(match, seed))}"])

    def frame(self, view: View) -> str:
        return replay.frame(view)

    def replay(self, view: View, frames: Sequence[str], most_bytes: int) -> Picture | None:
        return replay.replay(view, frames, most_bytes)

    def packs(self) -> Sequence[Pack]:
        return catalogue.packs()

    def cards_in(self, view: View) -> Sequence[Card]:
        return [catalogue.listed(card) for card in catalogue.visible(view)]

    def inspect(self, card: Card, view: View | None) -> Page:
        return Page(catalogue.details(card.source, view), [pages.single(card.source)])

    def seat_choices(self, lobby: Lobby, seat: int) -> Sequence[Choice]:
        return [deck_choice(lobby, seat)]

    def check_text(self, key: str, text: str) -> str:
        return summarise(text)

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        return setup(lobby, seed)
