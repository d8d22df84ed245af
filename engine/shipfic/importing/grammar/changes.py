"""What a power makes of a Pony, such as "it becomes a {pegasus} and gains the Hero keyword"."""

from typing import Any, Literal, NamedTuple

from lark import v_args

from engine.shipfic.cards import verbs
from engine.shipfic.cards.areas import Area
from engine.shipfic.cards.look import CHANGELING
from engine.shipfic.cards.standing import Aura
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import few
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, excepting, fields, number, single
from engine.shipfic.importing.grammar.provisos import Provisos
from engine.shipfic.importing.grammar.surroundings import Direction
from engine.shipfic.importing.grammar.words import Unenforceable

Traits = dict[str, object]
_TARGETS = {"IN_THIS_SHIP": "end", "ON_THE_GRID": "any", "THIS": "partner"}


class Crowd(NamedTuple):
    reach: Literal["partners", "others", "all", "ends"]
    who: Who = ANYPONY
    area: Area | None = None


def _chooses(traits: Traits) -> bool:
    return "chosen_keyword" in traits or "chosen" in (traits.get("race"), traits.get("gender"))


def _check_race(traits: Traits, who: Who) -> None:
    if "race" in traits and CHANGELING in who.keywords:
        raise Unenforceable("By the rules, no change of race touches a Changeling.")


def _alter(traits: Traits, **whom: Any) -> verbs.Verb:
    if timeline := traits.pop("timeline", None):
        if timeline != "dystopian":
            raise Unenforceable(f"A power cannot make a Pony into {Who(timeline=timeline).words()}.")
        traits["dystopian"] = True
    _check_race(traits, whom.get("who", ANYPONY))
    return verbs.Alter(**traits, **whom, spares_changelings="race" in traits)


def aura(crowd: Crowd, traits: Traits) -> Aura:
    if crowd.reach == "ends" or _chooses(traits) or "ponies" in traits or traits.get("gender") == "opposite":
        raise Unenforceable('Such a change needs an end. Say "until the end of your turn".')
    _check_race(traits, crowd.who)
    return Aura(reach=crowd.reach, who=crowd.who, area=crowd.area, **traits)


@v_args(inline=True)
class Changes(Provisos):
    def alter(self, group: Group, target: str | Direction, traits: Traits) -> verbs.Verb:
        if isinstance(target, Direction):
            return _alter(traits, target="any", who=single(group), area=target.area(other=group.other))
        if group.other and target != "partner":
            raise Unenforceable('A change cannot be kept to "other" Ponies.')
        return _alter(traits, target=target, who=single(group))

    def alter_this(self, _: Phrase, traits: Traits) -> verbs.Verb:
        return _alter(traits, target="this")

    def alter_each(self, crowd: Crowd, traits: Traits) -> verbs.Verb:
        if crowd.reach == "others" or _chooses(traits):
            raise Unenforceable(
                'A change to several Ponies has no choices, and cannot be kept to "other" ones.'
            )
        target = {"partners": "partner", "ends": "end", "all": "any"}[crowd.reach]
        return _alter(traits, target=target, who=crowd.who, each=True, area=crowd.area)

    def target(self, phrase: Phrase | Direction) -> str | Direction:
        return phrase if isinstance(phrase, Direction) else _TARGETS[phrase.type]

    def pick_to_attract(self, group: Group, target: str | Direction, this: Phrase) -> verbs.Verb:
        if target != "any":
            raise Unenforceable('A Pony who is moved alongside is picked from anywhere "on the grid".')
        return self.attract_some(group, this)

    def crowd_near(self, *phrases: Any) -> Crowd:
        *every, kind, direction = phrases
        other = any("other" in word for word in every)
        return Crowd("all", kind.who, direction.area(every=True, other=other))

    def crowd(self, opening: Phrase, *phrases: Any) -> Crowd:
        if opening.type != "EVERY":
            return Crowd("partners" if opening.type == "PARTNERS" else "ends")
        kind, unless = phrases
        who = excepting(kind.who, unless) if unless else kind.who
        return Crowd("others" if "other" in opening else "all", who)

    def some_partners(self, *phrases: Any) -> Crowd:
        return Crowd("partners", phrases[-2].who)

    def hourglass(self) -> Traits:
        return {"timeline": "dystopian"}

    def changes(self, *changes: Traits) -> Traits:
        merged = {field: value for change in changes for field, value in change.items()}
        if len(merged) < sum(map(len, changes)):
            raise Unenforceable("One trait is changed twice.")
        return merged

    def chosen(self, phrase: Phrase) -> Traits:
        if phrase.type == "ANY_KEYWORD":
            return {"chosen_keyword": True}
        return {
            trait: "opposite" if "opposite" in phrase else "chosen"
            for trait in ("gender", "race")
            if trait in phrase
        }

    def fixed(self, *phrases: Any) -> Traits:
        who = phrases[-1].who
        change = fields(who)
        if len(who.races) == 1:
            change["race"] = change.pop("races")[0]
        if not change or change.keys() - {"race", "timeline", "gender", "keywords"} or len(who.keywords) > 1:
            raise Unenforceable(f"A power cannot make a Pony into {who.words()}.")
        return change

    def cloned(self, count: Phrase, _: Phrase) -> Traits:
        if number(count) < 2:
            raise Unenforceable("A power can make a Pony count as more Ponies, but not as one.")
        return {"ponies": few(number(count))}

    def gains(self, phrase: Phrase) -> Traits:
        terms = self.keyword_list(phrase)
        if " or " in phrase or any(who.names for who in terms):
            raise Unenforceable(
                f"A power can give set keywords that are not names, not {quoted(phrase.printed)}."
            )
        return {"keywords": tuple(who.keywords[0] for who in terms)}
