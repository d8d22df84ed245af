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
    Amounts,
    Currency,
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


class Payment(NamedTuple):
    cost: Amounts
    """With every colour settled."""
    shares: dict[int, dict[Currency, int]]
    change: Amounts
    """What tokens gave beyond the cost."""

    @property
    def spent(self) -> dict[Currency, int]:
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


def payment(board: Board, payers: Payers, cost: Amounts) -> Payment | None:
    """For a cost whose colours are settled. Black Energon and tokens are spent last."""
    shares: dict[int, dict[Currency, int]] = {}
    change: dict[Currency, int] = {}
    everyone = (payers.seat, *payers.helpers)
    sharing = everyone[:1] if payers.tokens_only else everyone

    def take(seats: Iterable[int], currencies: Iterable[Currency], wanted: int) -> int:
        for seat in seats:
            supply = board.players[seat].supply
            for currency in currencies:
                if wanted and currency in supply:
                    spent = shares[seat].get(currency, 0) if seat in shares else 0
                    if count := min(wanted, supply[currency] - spent):
                        shares.setdefault(seat, {})[currency] = spent + count
                        wanted -= count
        return wanted

    for currency, count in cost.items():
        short = take(everyone if currency == "token" else sharing, (currency,), count)
        if short and currency in RESOURCES:
            if odd := -short % TOKEN_YIELD:
                change[currency] = odd
            short = take(everyone, TOKENS, (short + odd) // TOKEN_YIELD)
        elif short and currency in ENERGON.values():
            short = take(sharing, ("energon",), short)
        if short:
            return None
    return Payment(cost, shares, change)


def _settled(board: Board, payers: Payers, cost: Amounts) -> Iterator[Amounts]:
    if "cube" not in cost and "energon" not in cost:
        yield cost
        return
    fixed: Amounts = {
        currency: count for currency, count in cost.items() if currency not in ("cube", "energon")
    }
    cubes = list(combinations_with_replacement(CUBES, cost.get("cube", 0)))
    energon = list(combinations_with_replacement(ENERGON.values(), cost.get("energon", 0)))
    if len(cubes) > 1 and len(energon) > 1:
        # Each alone first, or a large cost would try a million pairs that nobody could pay.
        cubes = [mix for mix in cubes if payment(board, payers, tally(mix))]
        energon = [mix for mix in energon if payment(board, payers, tally(mix))]
    for some, more in product(cubes, energon):
        yield total((fixed, tally(some + more)))


def first_payment(board: Board, payers: Payers, cost: Amounts) -> Payment | None:
    for settled in _settled(board, payers, cost):
        if found := payment(board, payers, settled):
            return found
    return None


def payments(board: Board, payers: Payers, costs: Iterable[Amounts]) -> list[Payment]:
    """Every different way to pay any one of the costs."""
    found: dict[str, Payment] = {}
    for cost in costs:
        ways = [way for settled in _settled(board, payers, cost) if (way := payment(board, payers, settled))]
        # Black Energon can do all that a colour can, so there is no reason to spend more of it.
        least = min((way.spent.get("energon", 0) for way in ways), default=0)
        for way in ways:
            if way.spent.get("energon", 0) == least:
                found.setdefault(way.key, way)
    return list(found.values())
