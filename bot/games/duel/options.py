"""Choosing a deck: a ready-made one, or a list that was pasted or built."""

from collections.abc import Mapping, Sequence
from functools import cache

from bot.games.duel.builder import DECK, DuelBuilder, hero_name
from bot.games.kit import PACKS, WITHOUT, Choice, Lobby, LobbyPart, Paste
from engine.core.chance import Chance
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.prompt import Option
from engine.core.text import Derived, Text, Words, joined, listed
from engine.duel.cards.decks import Deck, starters
from engine.duel.cards.library import SETS, library
from engine.duel.cards.lists import find_deck, read_deck, read_list, write_deck
from engine.duel.rules.dealing import DECKS

SURPRISE = "random"
_EXAMPLE = "1 SD01-RR01\n15 SD01-ER01\n1 SD01A-C06\n4 SD01A-C01\n3x SD01A-U01"


def summarise(text: str) -> Words:
    cards = library()
    deck, notes = read_list(text, cards)
    return joined([f"{cards[deck.hero].title}, {cards[deck.stories[0]].title}", *notes], "\n")


def tidy(text: str) -> str:
    try:
        return write_deck(read_deck(text, library()), library())
    except BadSetup:  # A kept list that is no longer a deck can still be seen and edited.
        return text


@cache
def _ready_made() -> Mapping[str, Deck]:
    return {name: find_deck(name, library()) for name in starters()}


@cache
def _paste() -> Paste:
    lists = {name: write_deck(deck, library()) for name, deck in _ready_made().items()}
    return Paste(Text("deck list"), _EXAMPLE, summarise, tidy, lists)


def _barred(deck: Deck, lobby: Lobby, seat: int = 0) -> Words:
    """What keeps a deck from this table, or nothing."""
    cards = [library()[number] for number in deck.counts]
    if sets := sorted({card.pack for card in cards} - {*(lobby.choices.get(PACKS) or SETS)}):
        return Text(
            "The list for seat {seat} has cards from {sets}, which this table does not play with.",
            seat=seat + 1,
            sets=listed(name.upper() for name in sets),
        )
    if left_out := [
        f"{card.number} {card.title}" for card in cards if card.id in lobby.choices.get(WITHOUT, ())
    ]:
        return Text(
            "The list for seat {seat} has {cards}, which this channel leaves out.",
            seat=seat + 1,
            cards=listed(left_out[:5]),
        )
    return ""


def _unusable(text: str, lobby: Lobby, seat: int) -> Words:
    try:
        return _barred(read_deck(text, library()), lobby, seat)
    except BadSetup as fault:  # It has been changed since, or an earlier release read it otherwise.
        return Text(
            "The list for seat {seat} needs editing. {faults}",
            seat=seat + 1,
            faults=Derived(_first_lines, fault.words),
        )


def _first_lines(faults: Words) -> str:
    return " ".join(str(faults).splitlines()[:3]).removesuffix(".") + "."


def _allowed(lobby: Lobby) -> list[str]:
    return [name for name, deck in _ready_made().items() if not _barred(deck, lobby)]


def _label(deck: Deck) -> str:
    return hero_name(library()[deck.hero])


class DuelLobby(LobbyPart):
    builder = DuelBuilder()

    def seat_choices(self, lobby: Lobby, seat: int) -> list[Choice]:
        blurbs = {name: Text(starter.blurb) for name, starter in starters().items()}
        options = [Option(name, _label(_ready_made()[name]), blurbs[name]) for name in _allowed(lobby)]
        taken = {name for earlier in lobby.seats[:seat] for name in earlier.choices.get(DECK, ())}
        default = next((option.id for option in options if option.id not in taken), SURPRISE)
        surprise = Option(SURPRISE, Text("A surprise"), Text("One of the ready-made decks, at random"))
        return [Choice(DECK, Text("Deck"), [surprise, *options], (default,), paste=_paste())]

    def warnings(self, lobby: Lobby) -> Sequence[Words]:
        texts = [seat.texts.get(DECK) for seat in lobby.seats]
        found = [why for seat, text in enumerate(texts) if text and (why := _unusable(text, lobby, seat))]
        if not (all(texts) or _allowed(lobby)):
            found.append(
                Text("No ready-made deck fits these packs. Add SD01 to them, or paste a list for each seat.")
            )
        return found

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        if faults := self.warnings(lobby):
            raise BadSetup(joined(faults, "\n"))
        chance = Chance(~seed)
        wanted = (seat.texts.get(DECK) or [*seat.choices.get(DECK, ()), SURPRISE][0] for seat in lobby.seats)
        decks = [chance.pick(_allowed(lobby)) if each == SURPRISE else each for each in wanted]
        return Setup(len(lobby.seats), seed, {DECKS: decks})
