"""The condition in front of a power, such as "if there is another Villain on the grid"."""

import re
from typing import Any, NamedTuple

from lark import v_args

from engine.core.data import Data
from engine.shipfic.cards import checks, verbs
from engine.shipfic.cards.base import WORDS
from engine.shipfic.cards.who import Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, Kind, both, number, sharing, single
from engine.shipfic.importing.grammar.surroundings import OPPOSITE, Direction, Surroundings
from engine.shipfic.importing.grammar.words import Unenforceable


class Proviso(NamedTuple):
    check: checks.Check
    linked: bool
    """It begins with "then"."""

    def guarding(self, verb: Data) -> verbs.Verb:
        check = self.check
        if isinstance(check, checks.Partnered) and check.count == 1 and not check.absent:
            return verbs.IfShipped(who=check.who, then=(verb,))
        return verbs.If(check=check, then=(verb,))


def _with(who: Who, more: Kind | None) -> Who:
    if not more:
        return who
    return both(who.model_copy(update={"cards": False}), more.who).model_copy(update={"cards": who.cards})


def _so_many(amount: str, things: str) -> dict[str, object]:
    if amount == "no":
        return {"count": None, "at_most": True}
    word = re.sub(r"at (most|least) |\w+ than | or \w+", "", amount)
    if not (word.isascii() and word.isdigit()) and word not in WORDS:
        raise Unenforceable(f"{quoted(str(amount))} is not a number of {things}.")
    count, at_most = number(word), not re.search("more|least", amount)
    shifted = count + ("than" in amount) * (-1 if at_most else 1)
    return {
        "count": count if shifted == count else number(str(shifted)) if shifted else None,
        "at_most": at_most,
    }


@v_args(inline=True)
class Provisos(Surroundings):
    def check(self, opening: Phrase, check: checks.Check) -> Proviso:
        return Proviso(check, "then" in opening)

    def partnered(self, *phrases: Any) -> checks.Check:
        *_, verb, group = phrases
        return checks.Partnered(who=group.counted, count=group.count, absent="not" in verb or "n't" in verb)

    def present(self, group: Group, more: Kind | None) -> checks.Check:
        return checks.Present(who=_with(group.counted, more), count=group.count, other=group.other)

    def not_present(self, group: Group) -> checks.Check:
        if group.loose or group.count > 1:
            raise Unenforceable(
                f'{quoted(f"{group.who.words(group.count)} is not")} is unclear. Say "there is no".'
            )
        return checks.Present(who=group.who, other=group.other, absent=True)

    def none_present(self, other: Phrase | None, kind: Kind, more: Kind | None) -> checks.Check:
        return checks.Present(who=_with(kind.who, more), other=bool(other), absent=True)

    def ends(self, ends: Phrase, *phrases: Any) -> checks.Check:
        return checks.Ends(who=phrases[-1].who, both=ends.type == "BOTH_ENDS")

    def ends_share(self, _: Phrase, phrase: Phrase) -> checks.Check:
        return checks.EndsShare(sharing=sharing(phrase))

    def partnered_back(self, group: Group, verb: Phrase, _: Phrase) -> checks.Check:
        return self.partnered(verb, group)

    def present_near(self, group: Group, direction: Direction) -> checks.Check:
        return checks.Present(who=group.counted, count=group.count, area=direction.area(other=group.other))

    def none_near(self, other: Phrase | None, kind: Kind, direction: Direction) -> checks.Check:
        return checks.Present(who=kind.who, absent=True, area=direction.area(other=bool(other)))

    def lies_near(self, _: Phrase, where: Phrase, group: Group) -> checks.Check:
        area = Direction(where).area()
        return checks.Present(who=group.counted, count=group.count, area=OPPOSITE.get(area, area))

    def surrounded(self, pony: Group | Phrase) -> checks.Check:
        return checks.Surrounded(who=single(pony) if isinstance(pony, Group) else self._atom(pony).who)

    def replaced(self, *phrases: Any) -> checks.Check:
        return checks.Replaced(who=single(phrases[-1]))

    def has_won(self, phrase: Phrase) -> checks.Check:
        amount = re.sub(
            r"^you\S*( have)?( already)? |(won|achieved|completed|scored) | ?goals?.*", "", phrase
        )
        amount = "no" if re.search("n't|not", phrase) else amount.strip()
        return checks.HasWon(**_so_many("at least one" if amount in ("a", "an", "any") else amount, "Goals"))

    def holding(self, amount: Phrase) -> checks.Check:
        return checks.Holding(**_so_many(amount, "cards"))
