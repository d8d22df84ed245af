"""How a result moves a rating."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple


class Rating(NamedTuple):
    mu: float = 1000
    sigma: float = 150
    """How unsure it is. Between newcomers, a game moves a rating by 32."""

    @property
    def shown(self) -> int:
        return round(self.mu)


def after(own: Rating, rivals: Sequence[Rating], *, won: bool, out_of: int) -> Rating:
    """For having beaten these rivals, or lost to them, in a game against `out_of` people.

    Each pair is rated apart and takes its share of one game. Ranking the whole table at once would tie the
    losers with each other, and a weak player could then gain by losing.
    """
    from openskill.models import PlackettLuce

    model = PlackettLuce(beta=200, tau=15)
    pairs = ([[model.rating(*own)], [model.rating(*rival)]] for rival in rivals)
    rated = [model.rate(pair, ranks=[0, 1] if won else [1, 0])[0][0] for pair in pairs]
    shares = [*(Rating(each.mu, each.sigma) for each in rated), *[own] * (out_of - len(rivals))]
    return Rating(fmean(each.mu for each in shares), fmean(each.sigma for each in shares))
