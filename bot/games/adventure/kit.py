"""The adventure, as the bot sees it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from bot.games.adventure import lobby as menus
from bot.games.adventure import shelves, words
from bot.games.adventure.own_packs import own_packs
from bot.games.adventure.pictures import replay, sheets
from bot.games.adventure.rules import RULES
from bot.games.kit import Card, Choice, Hint, Kit, Lobby, Pack, Page, Picture, Section
from engine.adventure.cards import library
from engine.adventure.cards.card import SEATS, AnyCard, Challenge, DeckCard, Situation
from engine.adventure.computer.odds import odds
from engine.adventure.computer.players import hard
from engine.adventure.game import ADVENTURE
from engine.adventure.rules import dealing
from engine.adventure.rules.menu import TURN
from engine.adventure.state.view import View
from engine.core.english import counted
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Option

_MARKET = (TURN, "lasso", "take", "travel", "cassettes", "bridge", "choose")
_TEAM = ("chaos", "consent", "cubes", "cloud", "lose", "pay", "friend", "dinobots")
"""The steps that need each picture. The rest need only the hand."""


def _challenges(view: View) -> Picture:
    return Picture(sheets.challenges(view), "jpg", words.challenges_alt(view))


def _market(view: View, letters: Mapping[str, str]) -> Picture:
    return Picture(sheets.market(view, letters), "jpg", words.market_alt(view))


def _hand(view: View, seat: int) -> Picture:
    return Picture(sheets.hand(view, seat), "jpg", words.alt(words.hand(view, seat)))


def _listed(card: AnyCard) -> Card:
    facts: dict[str, Any] = {"origin": card.origin}
    if isinstance(card, DeckCard):
        facts |= {"cost": card.cost, "marks": list(card.marks)}
    return Card(
        id=card.id,
        pack=card.id.partition("/")[0],
        title=card.title,
        type=card.type,
        text=words.card_text(card),
        playable=not card.unplayable,
        reason=card.unplayable,
        copies=card.copies if isinstance(card, DeckCard | Situation) else 1,
        facts=facts,
        source=card,
    )


@lru_cache(2)
def _packs(stored: tuple[str, ...]) -> list[Pack]:
    own = [library.Pack.model_validate_json(pack) for pack in stored]
    cards = [_listed(card) for card in library.merged(own)]
    return [
        Pack(pack.id, pack.title, [card for card in cards if card.pack == pack.id], default=True)
        for pack in (*library.built_in_packs(), *own)
    ]


class AdventureKit(Kit[View]):
    game = ADVENTURE
    title = "Adventures in Equestria"
    blurb = (
        "A cooperative deck-builder, with Collision Course: ponies and robots against the Clouds. "
        "No card list is public, so most cards and numbers, and some rules, are our own: see /rules."
    )
    colour = 0x2FAE62
    seats = SEATS
    rules = RULES
    has_hints = True

    def table(self, view: View) -> Page:
        return Page(pictures=[_challenges(view), _market(view, {})])

    def standing(self, view: View, seat: int) -> str:
        return words.standing(view, seat)

    def table_text(self, view: View) -> Sequence[Section]:
        return [words.challenges(view), words.team(view), words.locations(view), words.row(view)]

    def shelves(self, view: View) -> Sequence[Option]:
        return shelves.shelves(view)

    def browse(self, view: View, shelf: str) -> Page:
        seat = shelves.seat_of(view, shelf)
        return Page(shelves.browse(view, shelf), [] if seat is None else [_hand(view, seat)])

    def brief(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        board = view.board
        notes = [*words.setback(board), words.character(board, view.seat)]
        notes += [f"{card.title}: {card.text}" for card in map(board.cards.__getitem__, board.situations)]
        return [Section(lines=words.stakes(view)), Section(lines=notes, small=True)]

    def panel(self, view: View, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        assert view.seat is not None
        if shows in _TEAM:
            return Page(pictures=[_challenges(view)])
        market = [_market(view, letters)] if shows in _MARKET else []
        return Page(pictures=[*market, _hand(view, view.seat)])

    def hand_text(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        return [words.hand(view, view.seat)]

    def hint(self, match: Match[Any, View], seed: int) -> Hint:
        prompt = match.prompt
        assert prompt
        lines = [f"A computer teammate would choose: {prompt.spelled(hard(match, seed))}."]
        if any(option.id == "attempt" for option in prompt.step.options):
            chance = odds(match.view(prompt.seat).board, prompt.seat)
            lines.append(
                f"The team could pay for about {chance:.0%} of the Chaos that an attempt may reveal."
            )
        return Hint(lines)

    def summary(self, view: View) -> Page:
        if view.outcome and view.outcome.winners:
            picture = Picture(sheets.victory(view), "jpg", f"The team's portraits. {view.outcome.text}")
        else:
            picture = _challenges(view)
        facts = (
            counted(view.turn + 1, "turn"),
            f"{view.board.final_clouds} of {view.board.final_limit} Clouds on the Final Challenge",
            f"{counted(view.adventure, 'card')} left in the deck",
        )
        return Page([Section(lines=[" · ".join(facts)], small=True)], [picture])

    def frame(self, view: View) -> str:
        return replay.frame(view)

    def replay(self, view: View, frames: Sequence[str], most_bytes: int) -> Picture | None:
        return replay.replay(view, frames, most_bytes)

    def packs(self) -> Sequence[Pack]:
        return _packs(own_packs(self.data_dir).stored)

    def cards_in(self, view: View) -> Sequence[Card]:
        return [_listed(view.board.cards[card]) for card in shelves.in_sight(view)]

    def inspect(self, card: Card, view: View | None) -> Page:
        source: AnyCard = card.source
        players, lines = view.board.size if view else 1, [card.text]
        if isinstance(source, Challenge):
            lines.append(f"The picture shows it for {counted(players, 'player')}.")
        image = sheets.single(library.CardSet([source]), source.id, players)
        picture = Picture(image, "jpg", words.alt(Section(card.title, [card.text])))
        return Page([Section(lines=lines), Section(lines=[source.origin], small=True)], [picture])

    def operator_uploads(self, ids: Sequence[str]) -> Sequence[str]:
        own = own_packs(self.data_dir)
        if own.faults:
            raise BadSetup(" ".join(own.faults))
        return own.stored

    def host_choices(self, lobby: Lobby) -> Sequence[Choice]:
        return menus.host_choices(self._cards())

    def seat_choices(self, lobby: Lobby, seat: int) -> Sequence[Choice]:
        return menus.seat_choices(self._cards(), lobby, seat)

    def warnings(self, lobby: Lobby) -> Sequence[str]:
        return own_packs(self.data_dir).faults

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        return menus.setup(lobby, seed, own_packs(self.data_dir).stored)

    def _cards(self) -> library.CardSet:
        return dealing.card_set(own_packs(self.data_dir).stored)
