"""The host's menus, and the Setup that they make."""

from bot.games.kit import (
    PACKS,
    WITHOUT,
    Choice,
    Lobby,
    LobbyPart,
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
USUAL = "usual"
_TARGETS = (*range(1, 16), 18, 20, 25, 30, 40, 50)


def lobby_packs(lobby: Lobby) -> list[Pack]:
    """Leaves out any that cannot be found: the deal says so when the host starts."""
    ids = lobby.choices.get(PACKS) or [CORE]
    known = official_packs()
    return chosen_packs([name for name in ids if name in known]) + uploaded_packs(lobby.uploads)


class ShipficLobby(LobbyPart):
    late_joining = True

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
            target = v.usual_target(len(lobby.seats))
            label = Plural("The usual ({count} point)", "The usual ({count} points)", target)
            usual = Option(USUAL, label, Text("Fewer at a big table"))
            targets = [
                Option(str(points), Plural("{count} point", "{count} points", points)) for points in _TARGETS
            ]
            choices.append(Choice(TARGET, Text("Target score"), [usual, *targets], [USUAL]))
        return choices

    def warnings(self, lobby: Lobby) -> list[Words]:
        return lobby_warnings.warnings(self.setup(lobby, 0), sum(not seat.computer for seat in lobby.seats))

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        choices = {key: picked for key, picked in lobby.choices.items() if (key, *picked) != (TARGET, USUAL)}
        return Setup(len(lobby.seats), seed, choices, self._operators.joined(lobby).uploads)
