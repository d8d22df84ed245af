"""All that lies face up, hands included. Cards are ids.

This is the save format: a new field needs a default.
"""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from engine.adventure.cards.card import Ability, Challenge, Character
from engine.adventure.cards.currencies import CUBES, Amounts, Colour, Currency
from engine.adventure.cards.library import CardSet
from engine.adventure.cards.verbs import Mark, Priced, Remove

HAND = 5
ROW = 6
LOCATIONS_IN_PLAY = 3
DECK = {"ally": 30, "action": 24, "artifact": 6}
"""What the Adventure Deck is dealt from, besides Situations."""


@dataclass(slots=True)
class Player:
    character: str
    at: str
    hand: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    artifacts: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    supply: dict[Currency, int] = field(default_factory=dict)
    """It holds no zeroes."""
    batteries: tuple[Colour, ...] = ()
    """The complete ones."""
    flipped: bool = False
    lassoed: str | None = None
    cassettes: tuple[str, ...] = ()
    """The Location of each one deployed."""
    seated: bool = True
    lent: tuple[tuple[int, Currency, int], ...] = ()
    """While the seat is empty: who looks after how many of its cubes and tokens."""

    def copy(self) -> "Player":
        return Player(
            *(self.character, self.at, self.hand, self.played, self.artifacts, self.discards),
            self.supply.copy(),
            *(self.batteries, self.flipped, self.lassoed, self.cassettes, self.seated, self.lent),
        )

    def has(self, currency: Currency) -> int:
        return self.supply.get(currency, 0)

    def add(self, amounts: Amounts, times: int = 1) -> None:
        for currency, count in amounts.items():
            if left := self.supply.get(currency, 0) + count * times:
                self.supply[currency] = left
            else:
                self.supply.pop(currency, None)

    def removable(self, verb: Remove) -> tuple[str, ...]:
        return self.discards + self.hand * verb.hand

    def holding(self, currencies: tuple[Currency, ...]) -> dict[Currency, int]:
        return {currency: self.supply[currency] for currency in currencies if currency in self.supply}


@dataclass(slots=True)
class Ledger:
    """What has happened this turn."""

    begun: bool = False
    bought: bool = False
    attempted: bool = False
    unleashed: bool = False
    lassoed: bool = False
    used: tuple[str, ...] = ()
    """Artifacts."""
    repeated: tuple[tuple[str, int], ...] = ()
    """Repeatable Tasks."""
    discounts: tuple[Priced, ...] = ()
    """An entry for each 1 off."""
    refused: tuple[int, ...] = ()
    """Teammates who said no, and are not asked again except against Chaos."""
    ability: bool = False
    """A once-a-turn Starting Side ability has been used."""

    def copy(self) -> "Ledger":
        return Ledger(
            *(self.begun, self.bought, self.attempted, self.unleashed, self.lassoed),
            *(self.used, self.repeated, self.discounts, self.refused, self.ability),
        )


@dataclass(slots=True)
class Board:
    players: list[Player]
    sites: dict[str, tuple[int, ...]]
    """The Locations in play, the Central one first, each with its Tasks that bear a token."""
    row: tuple[str | None, ...]
    """From left to right, with this turn's gaps."""
    hurdle: str | None
    final: str
    hurdle_clouds: int = 0
    setback: bool = False
    """The active Hurdle's Setback has been suffered."""
    final_clouds: int = 0
    bridge: str | None = None
    situations: tuple[str, ...] = ()
    chaos: tuple[str, ...] = ()
    """Revealed, and not yet met or failed."""
    intercepted: tuple[str, ...] = ()
    row_discards: tuple[str, ...] = ()
    hurdle_discards: tuple[str, ...] = ()
    location_discards: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    """Out of the game."""
    ledger: Ledger = field(default_factory=Ledger)
    cards: Annotated[CardSet, Field(exclude=True)] = field(default_factory=CardSet)

    def copy(self) -> "Board":
        return Board(
            [player.copy() for player in self.players],
            self.sites.copy(),
            *(self.row, self.hurdle, self.final, self.hurdle_clouds, self.setback, self.final_clouds),
            *(self.bridge, self.situations, self.chaos, self.intercepted, self.row_discards),
            *(self.hurdle_discards, self.location_discards, self.removed),
            self.ledger.copy(),
            self.cards,
        )

    @property
    def size(self) -> int:
        """The team that the game was dealt for. Per-player numbers stay as they are when somebody leaves."""
        return len(self.players)

    @property
    def seated(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.seated]

    def around(self, seat: int) -> list[int]:
        """Everyone seated, in turn order from this seat."""
        return sorted(self.seated, key=lambda other: other < seat)

    @property
    def central(self) -> str:
        return next(iter(self.sites))

    @property
    def on_sale(self) -> list[str]:
        return [card for card in self.row if card]

    @property
    def challenge(self) -> Challenge:
        """What an attempt would be made at."""
        return self.cards.hurdles[self.hurdle] if self.hurdle else self.cards.finals[self.final]

    @property
    def final_limit(self) -> int:
        return self.cards.finals[self.final].limit_for(self.size)

    def character(self, seat: int) -> Character:
        return self.cards.characters[self.players[seat].character]

    def ability(self, seat: int) -> Ability | None:
        """The Starting Side's, while it works."""
        player, ability = self.players[seat], self.character(seat).ability
        if ability and not player.flipped and all(colour in player.batteries for colour in ability.batteries):
            return ability
        return None

    def team_cubes(self) -> dict[Currency, int]:
        return {cube: sum(player.supply.get(cube, 0) for player in self.players) for cube in CUBES}

    def lacking(self) -> dict[Currency, int]:
        """The cubes that the team has yet to find for its next attempt."""
        demand, held = self.challenge.demand(self.size), self.team_cubes()
        spare = sum(max(0, count - demand.get(cube, 0)) for cube, count in held.items())
        return {cube: short for cube, need in demand.items() if (short := need - held.get(cube, spare)) > 0}

    def open_tasks(self, site: str) -> list[int]:
        closed, repeated = self.sites[site], self.ledger.repeated
        tasks = range(len(self.cards.locations[site].tasks))
        return [task for task in tasks if task not in closed and (site, task) not in repeated]

    def discover(self, mark: Mark) -> int:
        seen = [card for p in self.players if p.seated for card in (*p.hand, *p.played, *p.artifacts)]
        if self.size == 1:
            seen += self.on_sale
        playable = self.cards.playable
        return sum(playable[card].marks.count(mark) for card in seen if card in playable)


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Less one copy."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def task_place(site: str, task: int) -> str:
    return f"{site}:{task}"
