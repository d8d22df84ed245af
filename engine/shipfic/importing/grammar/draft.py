"""A card's rules as far as they have been read, and the checks on each effect that is added."""

from types import UnionType
from typing import Any

from engine.core.data import Data
from engine.shipfic.cards import checks, plays, verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import CardType
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import (
    about_itself,
    ordered,
)
from engine.shipfic.importing.grammar.moments import Moments
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.words import Unenforceable

MOST_EFFECTS = 6
SHIPS_ONLY = (plays.LovePoison, plays.FromDiscard, checks.Ends, checks.EndsShare)
_PONIES_ONLY = (
    *(verbs.Copy, verbs.Trade, verbs.IfShipped, verbs.Wander, verbs.Attract, checks.Partnered),
    *(plays.Replace, plays.CashIn, plays.FreeShip, plays.Limit, plays.Revive),
)


class Draft(Moments):
    """Statements are built in the order of the text, and each adds to `card`."""

    def __init__(self, lexicon: Lexicon, kind: CardType) -> None:
        super().__init__(lexicon)
        self.type = kind
        self.card: dict[str, Any] = {"power": (), "plays": (), "standing": ()}
        self.copyable = True
        self.timings: set[str] = set()
        self.mid_replace = False
        self.doubled = False
        """A power has been given both to its Replace and to its ordinary play."""
        self.lasts = False
        """This sentence began "As long as this card is on the grid"."""
        self.amendable = False
        """Whether the last order is the last of the card's `power`, so a later sentence can qualify it."""
        self.open: tuple[Data, ...] = ()
        """The triggers or the round of turns in the last sentence, which "If they do" can add to."""

    def _only(self, what: str, *types: CardType) -> None:
        if self.type not in types:
            raise Unenforceable(f"{what} cannot be enforced on a {self.type.title()} card.")

    def _set(self, what: str, field: str, value: object) -> None:
        self._only(what, "pony", "start")
        if self.card.setdefault(field, value) != value:
            raise Unenforceable(f"{what} contradicts an earlier sentence.")

    @property
    def _after_replace(self) -> bool:
        return any(isinstance(play, plays.Replace) for play in self.card["plays"][-1:])

    def _check_owner(self, effect: Data, what: str) -> None:
        for part in parts(effect, Data):
            target = part.target if isinstance(part, verbs.Alter) else ""
            if isinstance(part, SHIPS_ONLY) or target == "end":
                self._only(what, "ship")
            if getattr(part, "area", None):
                self._only(what, "pony", "start")
            if isinstance(part, _PONIES_ONLY) or (about_itself(part) and not getattr(part, "area", None)):
                self._only(what, "pony")
            if isinstance(part, checks.Replaced) and not self._after_replace:
                raise Unenforceable(f"{what} asks whom the card replaced, but does not follow a Replace.")
            if isinstance(part, verbs.Recruit):
                # A Pony fires once an action. Ships that laid Ships might never stop.
                self._only(what, "pony", "start")

    def _add(self, effect: Data, what: str, *, linked: bool = False, fires: str = "attached") -> None:
        self._only(what, "pony", "ship")
        self._check_owner(effect, what)
        self.amendable, self.open = False, ()
        last = self.card["plays"][-1] if self.card["plays"] else None
        if isinstance(effect, plays.Play):
            if any(type(play) is type(effect) for play in self.card["plays"]):
                raise Unenforceable(f"{what} repeats an earlier power.")
            self.card["plays"] += (effect,)
        elif isinstance(last, plays.Replace):
            if not (linked or self.mid_replace) or len(last.then) >= MOST_EFFECTS:
                raise Unenforceable(f'{what} follows a Replace. To make it part of that, say "You may also".')
            self.card["plays"] = (
                *self.card["plays"][:-1],
                last.model_copy(update={"then": (*last.then, effect)}),
            )
        else:
            self._add_power(effect, what, linked=linked, fires=fires)

    def _add_power(self, effect: Data, what: str, *, linked: bool, fires: str) -> None:
        if not (linked and self.timings):
            self.timings.add(fires)
        if len(self.timings) > 1:
            raise Unenforceable(f"{what} fires at a different time from the card's other power.")
        self.card["power"] += (effect,)
        self.card["fires"] = min(self.timings)
        self.amendable = True

    def _amend(self, kind: type[verbs.Verb] | UnionType, what: str, **change: object) -> None:
        *rest, last = self.card["power"] or [None]
        inner = getattr(last, "then", (None,))[-1]
        if self.amendable and isinstance(inner, kind) and not isinstance(last, kind):
            change = {"then": (*last.then[:-1], inner.model_copy(update=change))}
        elif not (self.amendable and isinstance(last, kind)):
            raise Unenforceable(f"{what} does not follow a power that it could apply to.")
        self.card["power"] = (*rest, last.model_copy(update=change))

    def _plain_order(self, effect: Any, modal: Phrase | None, opening: str) -> verbs.Verb:
        if isinstance(effect, plays.Play):
            raise Unenforceable(f"A power used from the hand cannot follow {quoted(opening)}.")
        self._check_owner(effect, f"The power to {effect.clause()}")
        return ordered(effect, modal)
