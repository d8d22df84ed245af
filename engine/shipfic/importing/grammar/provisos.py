"""The condition in front of a power, such as "if there is another Villain on the grid"."""

import re
from typing import Any, NamedTuple

from lark import v_args

from engine.shipfic.cards import checks, verbs
from engine.shipfic.cards.base import WORDS
from engine.shipfic.cards.who import Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import Clauses
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, Kind, both, number, sharing
from engine.shipfic.importing.grammar.words import Unenforceable


class Proviso(NamedTuple):
    check: checks.Check
    linked: bool
    """It begins with "then"."""

    def guarding(self, verb: Any) -> verbs.Verb:
        check = self.check
        if isinstance(check, checks.Partnered) and check.count == 1 and not check.absent:
            return verbs.IfShipped(who=check.who, then=(verb,))
        return verbs.If(check=check, then=(verb,))


def _with(who: Who, more: Kind | None) -> Who:
    if not more:
        return who
    return both(who.model_copy(update={"cards": False}), more.who).model_copy(update={"cards": who.cards})


@v_args(inline=True)
class Provisos(Clauses):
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

    def holding(self, amount: Phrase) -> checks.Check:
        if amount == "no":
            return checks.Holding(count=None, at_most=True)
        word = re.sub(r"at (most|least) |\w+ than | or \w+", "", amount)
        if not (word.isascii() and word.isdigit()) and word not in WORDS:
            raise Unenforceable(f"{quoted(amount.printed)} is not a number of cards.")
        count, at_most = number(word), not re.search("more|least", amount)
        shifted = count + ("than" in amount) * (-1 if at_most else 1)
        return checks.Holding(
            count=count if shifted == count else number(str(shifted)) if shifted else None, at_most=at_most
        )
