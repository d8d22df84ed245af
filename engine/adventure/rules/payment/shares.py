"""Working out who would pay what. Nothing here changes the board."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from engine.adventure.cards.currencies import (
    CUBES,
    ENERGON,
    RESOURCES,
    TOKEN_YIELD,
    TOKENS,
    Good,
    Goods,
    key_of,
    tally,
    total,
)
from engine.adventure.state.board import Board


class Payers(NamedTuple):
    """Who may pay, in the order in which they do."""

    seat: int
    helpers: Sequence[int] = ()
    tokens_only: bool = False
    """The helpers may add nothing but tokens, as for a Task."""


class Bill(NamedTuple):
    cost: Goods
    """With every colour settled."""
    shares: dict[int, dict[Good, int]]
    change: Goods
    """What tokens gave beyond the cost."""

    @property
    def spent(self) -> dict[Good, int]:
        return total(self.shares.values())

    @property
    def key(self) -> str:
        return key_of(self.spent)


def task_payers(board: Board, seat: int, site: str) -> Payers:
    """Teammates at the Location help, and so does one with a Mini-Cassette where the player stands."""
    here = board.players[seat].at == site
    helpers = [
        other
        for other, player in enumerate(board.players)
        if other != seat and player.seated and other not in board.ledger.refused
        if player.at == site or (here and site in player.cassettes)
    ]
    return Payers(seat, helpers, tokens_only=True)


def team_payers(board: Board, seat: int, *, insist: bool = True) -> Payers:
    refused = () if insist else board.ledger.refused
    return Payers(seat, [other for other in board.around(seat)[1:] if other not in refused])


def bill(board: Board, payers: Payers, cost: Goods) -> Bill | None:
    """For a cost whose colours are settled. Black Energon and tokens are spent last."""
    shares: dict[int, dict[Good, int]] = {}
    change: dict[Good, int] = {}
    everyone = (payers.seat, *payers.helpers)
    sharing = everyone[:1] if payers.tokens_only else everyone

    def take(seats: Iterable[int], goods: Iterable[Good], wanted: int) -> int:
        for seat in seats:
            supply = board.players[seat].supply
            for good in goods:
                if wanted and good in supply:
                    spent = shares[seat].get(good, 0) if seat in shares else 0
                    if count := min(wanted, supply[good] - spent):
                        shares.setdefault(seat, {})[good] = spent + count
                        wanted -= count
        return wanted

    for good, count in cost.items():
        short = take(everyone if good == "token" else sharing, (good,), count)
        if short and good in RESOURCES:
            if odd := -short % TOKEN_YIELD:
                change[good] = odd
            short = take(everyone, TOKENS, (short + odd) // TOKEN_YIELD)
        elif short and good in ENERGON.values():
            short = take(sharing, ("energon",), short)
        if short:
            return None
    return Bill(cost, shares, change)


def _settled(cost: Goods) -> Iterator[Goods]:
    if "cube" not in cost and "energon" not in cost:
        yield cost
        return
    fixed: Goods = {good: count for good, count in cost.items() if good not in ("cube", "energon")}
    cubes = combinations_with_replacement(CUBES, cost.get("cube", 0))
    energon = combinations_with_replacement(ENERGON.values(), cost.get("energon", 0))
    for some, more in product(cubes, energon):
        yield total((fixed, tally(some + more)))


def first_bill(board: Board, payers: Payers, cost: Goods) -> Bill | None:
    for settled in _settled(cost):
        if found := bill(board, payers, settled):
            return found
    return None


def bills(board: Board, payers: Payers, costs: Iterable[Goods]) -> list[Bill]:
    """Every different way to pay any one of the costs."""
    found: dict[str, Bill] = {}
    for cost in costs:
        ways = [way for settled in _settled(cost) if (way := bill(board, payers, settled))]
        # Black Energon can do all that a colour can, so there is no reason to spend more of it.
        least = min((way.spent.get("energon", 0) for way in ways), default=0)
        for way in ways:
            if way.spent.get("energon", 0) == least:
                found.setdefault(way.key, way)
    return list(found.values())
