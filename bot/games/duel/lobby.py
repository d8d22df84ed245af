"""Choosing a deck: one of the starters, or a pasted list."""

from bot.games.kit import (
    Choice,
    Lobby,
    LobbyPart,
    Paste,
)
from engine.core.game import Setup
from engine.core.prompt import Option
from engine.duel.cards.decks import find_deck, read_deck, starters
from engine.duel.cards.library import library
from engine.duel.rules.dealing import DECKS, RANDOM

DECK = "deck"
_EXAMPLE = "1 SD01-RR01\n15 SD01-ER01\n1 SD01A-C06\n4 SD01A-C01\n3x SD01A-U01"


def summarise(text: str) -> str:
    cards = library()
    deck = read_deck(text, cards)
    return f"{cards[deck.hero].title}, {cards[deck.stories[0]].title}"


class DuelLobby(LobbyPart):
    def seat_choices(self, lobby: Lobby, seat: int) -> list[Choice]:
        cards = library()
        options = [
            Option(name, cards[find_deck(name, cards).hero].title, starter.blurb)
            for name, starter in starters().items()
        ]
        taken = {name for earlier in lobby.seats[:seat] for name in earlier.choices.get(DECK, ())}
        default = next(option.id for option in options if option.id not in taken)
        options.append(Option(RANDOM, "A surprise", "One of the six starters, at random"))
        return [Choice(DECK, "Deck", options, (default,), paste=Paste("deck list", _EXAMPLE, summarise))]

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        decks = [
            seat.texts.get(DECK) or next(iter(seat.choices.get(DECK, ())), RANDOM) for seat in lobby.seats
        ]
        return Setup(len(lobby.seats), seed, {DECKS: decks})
