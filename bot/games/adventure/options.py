"""The lobby's menus, and the setup that they make."""

from collections.abc import Sequence

from bot.games.adventure.operator_packs import OperatorPacks
from bot.games.kit import (
    Choice,
    Lobby,
    LobbyPart,
    Section,
)
from engine.adventure.cards.card import SEATS, Character, Final
from engine.adventure.cards.currencies import colours, words
from engine.adventure.cards.library import CardSet
from engine.adventure.cards.verbs import sentence
from engine.adventure.rules.dealing import EXTRA_HURDLES, PINKIE_KEEN, RANDOM, SITUATIONS, card_set
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.prompt import Option
from engine.core.text import Plural, Text, Words

CHARACTER = "character"
_SITUATIONS = (
    Text("Best until your first win"),
    Text("Harder"),
    Text("A little harder still"),
    Text("Hardest"),
)
_HURDLES = (Text("Three Hurdles"), Text("Four Hurdles"), Text("Five Hurdles"))
_DETAIL_ROOM, _NOTES_ROOM, _MARKUP = 100, 3400, 12


def _gist(card: Character) -> Words:
    """Its Starting Side ability, or nothing rather than half of it."""
    if not card.ability:
        return ""
    gist, needs = sentence(card.ability.text), card.ability.batteries
    if needs:
        gist = Text("With {colours} complete: {ability}.", colours=colours(needs), ability=card.ability.text)
    return gist if len(str(gist)) <= _DETAIL_ROOM else ""


def _abilities(cards: Sequence[Character], picked: Sequence[str]) -> list[Section]:
    """Of every Character, or of the one picked where a message cannot hold them all."""
    if sum(len(f"{card.title}{card.text}") + _MARKUP for card in cards) <= _NOTES_ROOM:
        return [Section(card.title, [card.text], small=True) for card in cards]
    shown = [Section(card.title, [card.text], small=True) for card in cards if card.id in picked]
    return shown or [Section(lines=[Text("Pick one to read its abilities here.")], small=True)]


def _demands(card: Final, lobby: Lobby) -> Words:
    players = min(max(len(lobby.seats), SEATS[0]), SEATS[-1])
    return Plural(
        "Level {level}. For {count} player: {cubes}; Cloud Limit {limit}.",
        "Level {level}. For {count} players: {cubes}; Cloud Limit {limit}.",
        players,
        level=card.level,
        cubes=words(card.demand(players)),
        limit=card.limit_for(players),
    )


def _situations(count: int) -> Text:
    return Plural("{count} Situation", "{count} Situations", count) if count else Text("No Situations")


class AdventureLobby(LobbyPart):
    def __init__(self, operators: OperatorPacks) -> None:
        self._operators = operators

    def host_choices(self, lobby: Lobby) -> list[Choice]:
        situations = [
            Option(count, _situations(int(count)), detail)
            for count, detail in zip(SITUATIONS, _SITUATIONS, strict=True)
        ]
        hurdles = [
            Option(count, label, Text("A longer, harder game") if int(count) else Text("The standard game"))
            for count, label in zip(EXTRA_HURDLES, _HURDLES, strict=True)
        ]
        finals = [
            Option(card.id, card.title, _demands(card, lobby)) for card in self._cards().finals.values()
        ]
        keen = Option(PINKIE_KEEN, Text("Pinkie Keen"), Text("No card appears twice in the Adventure Deck"))
        return [
            Choice("situations", Text("Situations"), situations, SITUATIONS[:1]),
            Choice("hurdles", Text("Hurdles"), hurdles, EXTRA_HURDLES[:1]),
            Choice("final", Text("Final Challenge"), [Option(RANDOM, Text("A surprise")), *finals], [RANDOM]),
            Choice("variants", Text("Variants"), [keen], least=0),
        ]

    def seat_choices(self, lobby: Lobby, seat: int) -> list[Choice]:
        """A Character that another seat has picked is not offered."""
        own = lobby.seats[seat].choices.get(CHARACTER, ())
        taken = {
            card
            for number, other in enumerate(lobby.seats)
            for card in other.choices.get(CHARACTER, ())
            if number < seat or card not in own
        }
        free = [card for card in self._cards().characters.values() if card.id not in taken]
        options = [Option(RANDOM, Text("Any Character")), *(Option(c.id, c.title, _gist(c)) for c in free)]
        return [Choice(CHARACTER, Text("Character"), options, [RANDOM], notes=_abilities(free, own))]

    def warnings(self, lobby: Lobby) -> Sequence[Words]:
        faults = self._operators.contents().faults
        try:
            self._cards()
        except BadSetup as refusal:
            return [*faults, refusal.words]
        return faults

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        choices = {key: lobby.choices.get(key, ()) for key in ("situations", "hurdles", "final", "variants")}
        choices["characters"] = [(seat.choices.get(CHARACTER) or [RANDOM])[0] for seat in lobby.seats]
        return Setup(len(lobby.seats), seed, choices, self._operators.stored())

    def _cards(self) -> CardSet:
        return card_set(self._operators.stored())
