"""Where and when a Pony can be played, such as "only shipped with a Pegasus"."""

from lark import v_args

from engine.shipfic.cards import checks, plays
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import (
    about_itself,
)
from engine.shipfic.importing.grammar.draft import SHIPS_ONLY, Draft
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, single
from engine.shipfic.importing.grammar.provisos import Proviso
from engine.shipfic.importing.grammar.surroundings import OPPOSITE, Direction
from engine.shipfic.importing.grammar.words import Unenforceable


def from_the_hand(check: checks.Check) -> checks.Check:
    if about_itself(check) or isinstance(check, (*SHIPS_ONLY, checks.Partnered, checks.Replaced)):
        raise Unenforceable(f"A card that is yet to be played cannot ask whether {check.words()}.")
    return check


@v_args(inline=True)
class Limits(Draft):
    def revive(self, _: Phrase, using: Phrase | None) -> plays.Play:
        if using and "hand" not in using:
            raise Unenforceable("A card that is played from the discard pile takes a Ship from the hand.")
        return plays.Revive()

    def limited(self, *phrases: Phrase) -> Phrase:
        return next(phrase for phrase in phrases if phrase.type != "THIS")

    def limit_partner(self, proviso: Proviso | None, limit: Phrase, group: Group | None = None) -> None:
        check = proviso and from_the_hand(proviso.check)
        if group:
            partner = single(group)
        elif isinstance(check, checks.Present) and check.count == 1 and not check.absent:
            partner = check.who
        else:
            raise Unenforceable("It is unclear whom the card must be played with.")
        self._add(plays.Limit(partner=partner, check=check, barred="not" in limit), "A limit on playing it")

    def limit_area(self, proviso: Proviso | None, limit: Phrase, where: Phrase, group: Group) -> None:
        check, area = proviso and from_the_hand(proviso.check), Direction(where).area(the=True)
        rule = plays.Limit(
            partner=single(group), area=OPPOSITE.get(area, area), check=check, barred="not" in limit
        )
        self._add(rule, "A limit on playing it")

    def limit_if(self, limit: Phrase, link: Phrase, check: checks.Check) -> None:
        if "must" in limit or (link == "unless" and "not" not in limit):
            raise Unenforceable(
                f'{quoted(f"{limit} {link}")} cannot be enforced. Say "can only be played if".'
            )
        barred = "not" in limit and link != "unless"
        if isinstance(check, checks.Partnered) and check.count == 1:
            rule = plays.Limit(partner=check.who, barred=barred != check.absent)
        else:
            rule = plays.Limit(check=from_the_hand(check), barred=barred)
        self._add(rule, "A limit on playing it")
