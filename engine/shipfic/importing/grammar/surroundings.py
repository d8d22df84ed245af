"""Clauses that look around a card, such as "discard the Pony above this card", and those that count."""

import re
from typing import Any, NamedTuple, cast

from lark import v_args

from engine.shipfic.cards import verbs
from engine.shipfic.cards.areas import Area
from engine.shipfic.cards.base import ONE, Spelled
from engine.shipfic.cards.who import Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import Clauses
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, Kind, by_card, excepting, single
from engine.shipfic.importing.grammar.words import Unenforceable

OPPOSITE: dict[Area, Area] = {"above": "below", "below": "above", "left": "right", "right": "left"}
_PAIRS = ("above-below", "left-right")


class Direction(NamedTuple):
    """As printed, before it is known how many Ponies are meant."""

    words: str

    def area(self, *, every: bool = False, the: bool = False, other: bool = False) -> Area:
        """The text means `every` Pony there, `the` one, or only `other` ones than this card."""
        words = re.sub("beneath|underneath", "below", self.words)
        words = re.sub("(either|each|both) sides?", "directly left or right", words)
        sides = re.findall(r"\b(above|below|left|right(?! (?:above|below|next|beside|to|on)))\b", words)
        line = next(iter(re.findall("row|column|straight line", words)), "")
        if not sides:
            if line and "same" not in words and not other:
                raise Unenforceable(f'This card is {quoted(self.words)} too. If it is spared, say "other".')
            return "cross" if "row" in words and "column" in words else cast(Area, line or "adjacent")
        side = "-".join(sides)
        near = bool(re.search("directly|immediately|just|right (above|below|to|on)", words))
        if line == ("row" if sides[0] in ("above", "below") else "column") or (
            " and " in words and not every
        ):
            raise Unenforceable(f"{quoted(self.words)} has no clear meaning.")
        if near or (the and (side in _PAIRS or not every)):
            return cast(Area, side)
        if line and side not in _PAIRS:
            return cast(Area, f"all-{side}")
        raise Unenforceable(
            f'It is unclear how far {quoted(self.words)} reaches. Say "directly", or "in a straight line".'
        )


class Nearby(NamedTuple):
    group: Group
    direction: Direction
    the: bool = False
    every: bool = False

    def one(self) -> dict[str, Any]:
        """Fields of a verb that acts on one other Pony."""
        if self.every:
            raise Unenforceable(f"This sentence is understood of one Pony {self.direction.words}.")
        return {"who": single(self.group), "area": self.direction.area(the=self.the, other=True)}


def _multiplies(verb: verbs.Verb) -> bool:
    if isinstance(verb, verbs.Deal):
        return verb.players == "you" and verb.how != "discard-all"
    return not getattr(verb, "then_discard", None)


@v_args(inline=True)
class Surroundings(Clauses):
    def area(self, *phrases: Phrase | None) -> Direction:
        words = (
            "this card" if phrase.type == "THIS" else str(phrase) for phrase in phrases if phrase is not None
        )
        return Direction(" ".join(words))

    def nearby(self, group: Group, direction: Direction) -> Nearby:
        return Nearby(group, direction)

    def the_nearby(self, kind: Kind, direction: Direction) -> Nearby:
        return Nearby(Group(kind.who, ONE), direction, the=True, every=kind.plural)

    def adjacent(self, count: int, kind: Kind) -> Nearby:
        return Nearby(self.group(None, count, None, None, kind, None), Direction("next to this card"))

    def trade_near(self, _: Phrase, nearby: Nearby, __: Phrase | None) -> verbs.Verb:
        return verbs.Trade(mover="this", **nearby.one())

    def copy_near(self, nearby: Nearby) -> verbs.Verb:
        return verbs.Copy(**nearby.one())

    def discard_near(self, nearby: Nearby) -> verbs.Verb:
        group = nearby.group
        area = nearby.direction.area(every=nearby.every, the=nearby.the, other=group.other)
        if nearby.every:
            return verbs.Purge(who=group.who, area=area)
        return self.discard_ponies(group).model_copy(update={"area": area, "what": "other-pony"})

    def purge_near(
        self, other: Phrase | None, kind: Kind, direction: Direction, spared: Phrase | None
    ) -> verbs.Verb:
        return verbs.Purge(who=kind.who, area=direction.area(every=True, other=bool(other or spared)))

    def purge_adjacent(self, kind: Kind) -> verbs.Verb:
        return verbs.Purge(who=kind.who, area="adjacent")

    def incoming(
        self, group: Group, piles: Phrase, _: Phrase | None, shuffle: Phrase | None
    ) -> dict[str, object]:
        if shuffle and ("deck" not in piles or "ship" in shuffle):
            raise Unenforceable("A search shuffles only the deck that it looks through.")
        if "deck" in piles and not ("choice" in piles or shuffle or "discard" in piles):
            raise Unenforceable('Say whether the Pony from the deck is "of your choice".')
        return {"incoming": single(group), "deck": "deck" in piles, "discards": "discard" in piles}

    def substitute(self, old: Group | Nearby, *rest: Any) -> verbs.Verb:
        if isinstance(old, Nearby):
            return verbs.Substitute(**old.one(), **rest[-1])
        return verbs.Substitute(who=single(old), other=old.other, partner=len(rest) > 1, **rest[-1])

    # Counting

    def goals_counted(self, _: Phrase) -> dict[str, object]:
        return {"of": "won"}

    def points_counted(self) -> dict[str, object]:
        return {"of": "forfeited-point"}

    def ponies_counted(
        self, other: Phrase | None, kind: Kind, unless: Who | None, where: Direction | Phrase | None = None
    ) -> dict[str, object]:
        who = excepting(kind.who, unless) if unless else kind.who
        counted: dict[str, object] = {"who": by_card(who) if kind.cards else who}
        if isinstance(where, Direction):
            return counted | {"of": "pony", "area": where.area(every=True, other=bool(other))}
        return counted | {"of": "partner" if where else "other-pony" if other else "pony"}

    def for_each(self, verb: verbs.Verb, counted: dict[str, object]) -> verbs.Verb:
        if not isinstance(verb, verbs.Draw | verbs.Score | verbs.Deal) or not _multiplies(verb):
            raise Unenforceable(
                f'"For each" can multiply a draw, a discard or points, but cannot {verb.clause()}.'
            )
        return verbs.ForEach(each=verb, **counted)

    def draw_for_each(
        self, count: int, noun: Phrase, deck: Phrase | None, counted: dict[str, object]
    ) -> verbs.Verb:
        return self.for_each(self.draw(count, noun, deck, None, None), counted)

    def draw_equal(self, noun: Phrase, deck: Phrase | None, equal: Phrase) -> verbs.Verb:
        each = self.draw(Spelled(2), noun, deck, None, None)
        each = each if re.search("twice|double", equal) else each.model_copy(update={"count": ONE})
        return self.for_each(
            each, {"of": "won" if "number" in equal or equal.type == "AS_WON" else "forfeited-point"}
        )

    def draw_another(self, noun: Phrase, deck: Phrase | None) -> verbs.Verb:
        return self.draw(ONE, noun, deck, None, None)

    def discard_for_each(
        self, count: int, noun: Phrase, hand: Phrase | None, counted: dict[str, object]
    ) -> verbs.Verb:
        return self.for_each(self.discard_held(count, noun, hand), counted)

    def score_for_each(self, verb: Phrase, points: int, counted: dict[str, object]) -> verbs.Verb:
        return self.for_each(self.score(verb, points), counted)
