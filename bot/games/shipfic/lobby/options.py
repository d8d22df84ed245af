"""The host's menus, and the Setup that they make."""

from bot.games.kit import (
    PACKS,
    WITHOUT,
    Choice,
    Lobby,
    LobbyPart,
    Solo,
)
from bot.games.shipfic.lobby import warnings as lobby_warnings
from bot.games.shipfic.packs.operator_packs import OperatorPacks
from bot.games.shipfic.playing import words
from engine.core.game import Setup
from engine.core.prompt import Option
from engine.core.text import Plural, Text, Words
from engine.shipfic.cards.card import Pack
from engine.shipfic.cards.library import CORE, DEFAULT_START, official_packs, uploaded_packs
from engine.shipfic.rules.dealing import chosen_packs, starts_in
from engine.shipfic.state import variants as v

START, VARIANTS, BOOST, TARGET = "start", "variants", "boost", "target"
SHORT, USUAL, LONG = "short", "usual", "long"
_TARGETS = (*range(1, 16), 18, 20, 25, 30, 40, 50)


def lobby_packs(lobby: Lobby) -> list[Pack]:
    """Leaves out any that cannot be found: the deal says so when the host starts."""
    ids = lobby.choices.get(PACKS) or [CORE]
    known = official_packs()
    return chosen_packs([name for name in ids if name in known]) + uploaded_packs(lobby.uploads)


def _lengths(lobby: Lobby) -> dict[str, int]:
    """The target score of each length of game. All are lower at a big table."""
    usual = v.usual_target(len(lobby.seats))
    return {SHORT: usual // 2, USUAL: usual, LONG: usual * 3 // 2}


def _target(lobby: Lobby) -> Choice:
    points = _lengths(lobby)
    options = [
        Option(SHORT, Plural("A short game ({count} point)", "A short game ({count} points)", points[SHORT])),
        Option(USUAL, Plural("The usual ({count} point)", "The usual ({count} points)", points[USUAL])),
        Option(LONG, Plural("A long game ({count} point)", "A long game ({count} points)", points[LONG])),
        *(Option(str(count), Plural("{count} point", "{count} points", count)) for count in _TARGETS),
    ]
    return Choice(TARGET, Text("Target score"), options, [USUAL], common=list(points))


class ShipficLobby(LobbyPart):
    late_joining = True
    solo = Solo(v.VARIANTS[v.SOLITAIRE].title, VARIANTS, v.SOLITAIRE)

    def __init__(self, operators: OperatorPacks) -> None:
        self._operators = operators

    def host_choices(self, lobby: Lobby) -> list[Choice]:
        starts = starts_in(lobby_packs(self._operators.joined(lobby)), lobby.choices.get(WITHOUT, ()))
        variants = [Option(name, *variant) for name, variant in v.VARIANTS.items()]
        picked = lobby.choices.get(VARIANTS, ())
        choices = []
        if any(card.id != DEFAULT_START for card in starts):
            options = [Option(card.id, card.title, words.lasting(card)) for card in starts]
            choices.append(Choice(START, Text("Start card"), options, [starts[0].id], explained=True))
        choices.append(
            Choice(VARIANTS, Text("Variants"), variants, least=0, most=len(variants), explained=True)
        )
        if v.BOOST in picked:
            boosts = [
                Option(str(count), Plural("{count} Pony", "{count} Ponies", count)) for count in v.BOOSTS
            ]
            choices.append(Choice(BOOST, v.VARIANTS[v.BOOST].title, boosts, [boosts[0].id]))
        if set(picked).isdisjoint(v.UNTARGETED):
            choices.append(_target(lobby))
        return choices

    def warnings(self, lobby: Lobby) -> list[Words]:
        return lobby_warnings.warnings(self.setup(lobby, 0), sum(not seat.computer for seat in lobby.seats))

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        choices = {key: picked for key, picked in lobby.choices.items() if (key, *picked) != (TARGET, USUAL)}
        if points := _lengths(lobby).get("".join(choices.get(TARGET, ()))):
            choices[TARGET] = [str(points)]
        return Setup(len(lobby.seats), seed, choices, self._operators.joined(lobby).uploads)
