"""A Goal's printed English, as Goal data."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lark import Tree, v_args

from engine.core.data import Data
from engine.shipfic.cards import conditions as c
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import ONE, WORDS, Spelled, parts
from engine.shipfic.cards.look import CHANGELING
from engine.shipfic.cards.standing import ExtraDraw, GoalChoice, HandSize
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import (
    check_exact,
    check_forfeits,
    check_off_grid,
    check_once,
    few,
    ordered,
)
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.parser import Phrase, build, parse
from engine.shipfic.importing.grammar.phrases import (
    Couples,
    Group,
    Kind,
    both,
    by_card,
    either,
    excepting,
    fields,
    named,
    number,
    sharing,
    single,
    tally,
)
from engine.shipfic.importing.grammar.surroundings import Surroundings
from engine.shipfic.importing.grammar.words import Unenforceable

_MOST_PARTNERS = 6
_MOST_CONDITIONS = 4
_MANE_6 = ("Twilight Sparkle", "Applejack", "Fluttershy", "Pinkie Pie", "Rainbow Dash", "Rarity")
_LONGEST_UNREPEATED = 8
Groups = tuple[Group, ...]
Rider = Callable[[Data], Data]
"""A later sentence, as a change to the condition."""


def compile_goal(text: str, lexicon: Lexicon) -> tuple[dict[str, Any], list[str]]:
    """Fields of a Card, and notes for its author. Raises Unenforceable."""
    goal = _Goal(lexicon)
    tree = parse(text, "goal", lexicon)
    for reward in tree.find_data("reward"):
        check_exact(reward)
    for several in tree.find_data("every_condition"):
        last = several.children[-1]
        goal.one_turn = isinstance(last, Tree) and any(
            getattr(w, "type", "") == "IN_A_TURN" for w in last.children
        )
    build(goal, tree)
    return goal.card, goal.notes


def _each_who(data: Any, change: Callable[[Who], Who]) -> Any:
    """The same condition, with each Pony that it asks for changed. What a Pony becomes is left alone."""
    if isinstance(data, Who):
        return change(data.model_copy(update={"cards": False})).model_copy(update={"cards": data.cards})
    if isinstance(data, tuple):
        return tuple(_each_who(each, change) for each in data)
    if isinstance(data, Data):
        return data.model_copy(update={name: _each_who(v, change) for name, v in data if name != "now"})
    return data


def _asked(condition: Data) -> set[Who]:
    found = set()

    def note(who: Who) -> Who:
        found.add(who)
        return who

    _each_who(condition, note)
    return found


def _widened(who: Who, extra: Who, wanted: Who) -> Who:
    """`who`, where being `extra` is as good as being `wanted`."""
    if who.unless:
        return _widened(who.model_copy(update={"unless": None}), extra, wanted).model_copy(
            update={"unless": _widened(who.unless, extra, wanted)}
        )
    if who.too:
        raise Unenforceable(f"Nopony else can be made to count as {who.words()}.")
    asked, given = fields(who), fields(wanted)
    if len(given) != 1:
        raise Unenforceable(f"A Pony can count as one thing at a time, not as {wanted.words()}.")
    ((field, value),) = given.items()
    held = asked.pop(field, None)
    if held != value and not (isinstance(held, tuple) and set(held) & set(value)):
        return who.model_copy(update={"also": who.also and _widened(who.also, extra, wanted)})
    if isinstance(held, tuple) and fields(extra).keys() == {field}:
        return who.model_copy(update={field: tuple(dict.fromkeys(held + getattr(extra, field)))})
    asked.pop("also", None)
    return either(who, both(Who(**asked), extra))


def _rider(change: Callable[[Who], Who], sentence: str) -> Rider:
    def apply(condition: Any) -> Any:
        changed = _each_who(condition, change)
        if changed == condition:
            raise Unenforceable(f"{quoted(sentence)} matches nothing in the condition.")
        return changed

    return apply


def _several(conditions: Sequence[Data], *, every: bool) -> Data:
    if len(conditions) > _MOST_CONDITIONS or any(parts(tuple(conditions), c.WonTheRest)):
        raise Unenforceable(
            f"A Goal can join up to {_MOST_CONDITIONS} conditions, and none about other Goals."
        )
    return c.Several(conditions=tuple(conditions), every=every)


def _apart(groups: Groups) -> bool:
    """Whether they are plainly different Ponies, so that each group can be counted by itself."""
    traits = [fields(group.who) for group in groups]
    trait = min(traits[0], default="")
    if trait not in ("names", "titles", "races", "gender") or any(each.keys() != {trait} for each in traits):
        return False
    values = [value for each in traits for value in ([each[trait]] if trait == "gender" else each[trait])]
    return len(set(values)) == len(values) and not any(group.other for group in groups)


def _one_group(groups: Groups, unless: Who | None = None) -> Group:
    if len(groups) > 1:
        many = " and ".join(str(group.who.words(group.count)) for group in groups)
        raise Unenforceable(f"This sentence is understood of one kind of Pony, not of {quoted(many)}.")
    group = _plain(groups[0])
    return replace(group, who=excepting(group.who, unless)) if unless else group


def _plain(group: Group) -> Group:
    if group.other:
        raise Unenforceable(f"{quoted(f'other {group.who.words(group.count)}')}: other than whom?")
    return group


@v_args(inline=True)
class _Goal(Surroundings):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.card: dict[str, Any] = {"power": (), "standing": ()}
        self.one_turn = False
        """The last of several conditions says "in one turn", for them all."""

    def _in_a_turn(self, count: int, phrase: Phrase | None) -> int:
        if count > 1 and not (phrase or self.one_turn):
            raise Unenforceable(f'Say "in one turn": {count!s} cannot be counted over a whole game.')
        return count

    def every_condition(self, *conditions: Any) -> Data:
        if sum(each.yours for each in conditions) > 1 and not self.one_turn:
            raise Unenforceable('End with "in one turn": deeds cannot be counted over a whole game.')
        return _several(conditions, every=True)

    def any_condition(self, *conditions: Any) -> Data:
        if len({each.yours for each in conditions}) > 1:
            raise Unenforceable('"Or" can join two states of the grid, or two deeds, but not one of each.')
        return _several(conditions, every=False)

    def goal(self, condition: Data, *riders: Rider | None) -> None:
        for rider in filter(None, riders):
            condition = rider(condition)
        self.card["condition"] = condition

    # Ships

    def paired_ships(self, group: Group, kind: Kind, noun: Phrase) -> Couples:
        return Couples(_plain(group).who, kind.who, tally(group.count, noun), noun.type == "SHIP_CARDS")

    def any_ships(self, count: int, noun: Phrase) -> Couples:
        return Couples(ANYPONY, ANYPONY, tally(count, noun))

    def ships_between(self, count: int, noun: Phrase, groups: Groups) -> Couples:
        tally(count, noun)
        if len(groups) == 1 and groups[0].count == 2:
            return Couples(groups[0].who, groups[0].who, count)
        if len(groups) != 2:
            raise Unenforceable("A Ship is between two Ponies.")
        return Couples(single(groups[0]), single(groups[1]), count)

    def ships_involving(self, count: int, noun: Phrase, group: Group) -> Couples:
        return Couples(single(group), ANYPONY, tally(count, noun))

    # The grid

    def all_shipped(self, centre: Groups, partners: Groups) -> Data:
        several = len(centre) > 1 or centre[0].count > 1
        if several and len(partners) == 1 and partners[0].count == 1 and named(partners[0].who):
            self.notes.append(f"They must all be shipped with one and the same {partners[0].who.words()}.")
            return self.shipped(partners, centre)
        return self.shipped(centre, partners)

    def shipped(self, centre: Groups, partners: Groups) -> Data:
        if len(partners) > _MOST_PARTNERS:
            raise Unenforceable(f"A Goal can list up to {_MOST_PARTNERS} kinds of partner.")
        cards = any(group.counted.cards for group in partners)
        if cards and not all(group.cards for group in partners):
            raise Unenforceable(
                'Some partners are counted in cards and some in Ponies. Say "cards" of all, or none.'
            )
        cards = cards or (len(partners) > 1 and all(group.cards for group in partners))
        wanted = tuple(c.Partners(who=by_card(g.who) if cards else g.who, count=g.count) for g in partners)
        return c.Shipped(pony=single(*map(_plain, centre)), partners=wanted)

    def shared(self, partners: Groups, kind: Kind, unless: Who | None) -> Data:
        if kind.plural or sum(group.count for group in partners) < 2:
            raise Unenforceable('"The same" is understood of one Pony that several others are shipped with.')
        return self.shipped((Group(excepting(kind.who, unless) if unless else kind.who, ONE),), partners)

    def versions(self, centre: Groups, count: int) -> Data:
        self._anypony(centre)
        return c.Versions(count=tally(count, "versions"))

    def opposites(self, centre: Groups) -> Data:
        self._anypony(centre)
        return c.Opposites()

    def _anypony(self, groups: Groups) -> None:
        if (who := single(*groups)) != ANYPONY:
            raise Unenforceable(f"This Goal can be enforced for any Pony, but not for {who.words()} alone.")

    def chain(self, groups: Groups, unless: Who | None) -> Data:
        if len(groups) == 2 and not unless:
            return c.Shipped(pony=single(_plain(groups[0])), partners=(c.Partners(who=single(groups[1])),))
        if (
            len(groups) > 2
            and _apart(groups)
            and all(len(g.who.names) == g.count == 1 for g in groups)
            and not unless
        ):
            return self.distinct(
                Spelled(len(groups)), Kind(self.kinds(*(Kind(g.who) for g in groups))), listed=True
            )
        group = _one_group(groups, unless)
        if group.count < 2:
            raise Unenforceable(f"A chain needs 2 or more Ponies, not {quoted(str(group.who.words()))}.")
        return c.Chain(who=group.counted, count=group.count)

    def distinct(self, count: int, kind: Kind, *, listed: bool = False) -> Data:
        if not 2 <= count <= _LONGEST_UNREPEATED:
            raise Unenforceable(f"A chain of different Ponies has from 2 to {_LONGEST_UNREPEATED}.")
        if named(kind.who) and not listed:
            raise Unenforceable(f'Say "{count!s} versions of {kind.who.words()}".')
        return c.Chain(who=by_card(kind.who) if kind.cards else kind.who, count=count, distinct=True)

    def one_each(self, kind: Kind) -> Data:
        if kind.who != Who(keywords=("Mane 6",)):
            raise Unenforceable(
                f"Who they all are is known of the Mane 6, not of {str(kind.who.words(2))[2:]}."
            )
        return c.Chain(who=both(kind.who, Who(names=_MANE_6)), count=Spelled(len(_MANE_6)), distinct=True)

    def alike(self, groups: Groups, phrase: Phrase, *, chain: bool = True) -> Data:
        if len(groups) == 2 and chain:
            return self.alike_couple(groups[:1], groups[1:], phrase)
        group, shared = _one_group(groups), sharing(phrase)
        couple = chain and group.count == 2
        if group.count < 2 or not (shared.same or couple):
            many = "2 or more Ponies" if shared.same else "a couple"
            raise Unenforceable(f"{quoted(phrase.printed)} is understood of {many}.")
        return c.Alike(
            sharing=shared,
            who=group.who if couple else group.counted,
            count=group.count,
            partner=group.who if couple else None,
            chain=chain,
        )

    def alike_couple(self, one: Groups, other: Groups, phrase: Phrase) -> Data:
        who = single(*map(_plain, one))
        return c.Alike(sharing=sharing(phrase), who=who, count=Spelled(2), partner=single(*other))

    def alike_on_grid(self, groups: Groups, phrase: Phrase) -> Data:
        return self.alike(groups, phrase, chain=False)

    def couple(self, groups: Groups) -> Data:
        if sum(group.count for group in groups) != 2:
            raise Unenforceable('Say how they are shipped: "with" somepony, or "in a chain".')
        return self.chain(groups, None)

    def on_grid(self, groups: Groups, unless: Who | None) -> Data:
        if len(groups) > 1 and _apart(groups) and not unless:
            return _several([self.on_grid((group,), None) for group in groups], every=True)
        group = _one_group(groups, unless)
        return c.OnGrid(who=group.counted, count=group.count)

    def ships_on_grid(self, ships: Couples) -> Data:
        return c.ShipsOnGrid(one=ships.one, other=ships.other, count=ships.count)

    # The turn

    def played_ponies(
        self, groups: Groups, held: Phrase | None, turn: Phrase | None, unless: Who | None
    ) -> Data:
        if len(groups) > 1 and _apart(groups) and not unless:
            self._in_a_turn(sum(group.count for group in groups), turn)
            return _several([self.played_ponies((group,), held, turn, None) for group in groups], every=True)
        group = _one_group(groups, unless)
        return c.PlayedPonies(
            who=group.counted, count=self._in_a_turn(group.count, turn), from_hand=bool(held)
        )

    def played_ships(self, ships: Couples, held: Phrase | None, turn: Phrase | None) -> Data:
        if ships.cards and not held:
            raise Unenforceable(
                '"Ship cards" are counted by their Ponies only "from your hand". '
                'Or say "Ships", which a Swap or Replace also makes.'
            )
        count = self._in_a_turn(ships.count, turn)
        return c.PlayedShips(one=ships.one, other=ships.other, count=count, from_hand=bool(held))

    def made_ships(self, ships: Couples, turn: Phrase | None) -> Data:
        return self.played_ships(ships, None, turn)

    def played_cards(self, count: int, noun: Phrase, held: Phrase | None, turn: Phrase | None) -> Data:
        deed: c.Deed = "love-poisons" if noun.type == "LOVE_POISONS" else "ship-cards"
        return c.Did(deed=deed, count=self._in_a_turn(tally(count, noun), turn), from_hand=bool(held))

    def moved(
        self, verb: Phrase, count: int, noun: Phrase, positions: Phrase | None, turn: Phrase | None
    ) -> Data:
        tally(count, noun)
        count, ponies = self._in_a_turn(count, turn), "card" not in noun and not positions
        return c.Did(deed="swaps" if "swap" in verb else "replaces", count=count, ponies=ponies)

    def times(self, phrase: Phrase) -> int:
        return number("two" if phrase.type == "TWICE" else phrase)

    def passed(self, verb: Phrase, count: int, turn: Phrase | None) -> Data:
        return c.Did(
            deed="shuffles" if "shuffle" in verb else "right-passes", count=self._in_a_turn(count, turn)
        )

    def broke_up(self, groups: Groups, partner: Group | None, turn: Phrase | None) -> Data:
        couple = (*groups, partner) if partner else groups
        # With "in one turn", the two could come from different Ships.
        if len(couple) == 1 and couple[0].count == 2 and not turn:
            couple = (replace(couple[0], count=ONE),) * 2
        if len(couple) != 2:
            raise Unenforceable("A break-up is between two Ponies. Name both, or say any Pony.")
        return c.BrokeUp(one=single(_plain(couple[0])), other=single(couple[1]))

    def broke_ships(self, ships: Couples, turn: Phrase | None) -> Data:
        return c.BrokeUp(one=ships.one, other=ships.other, count=self._in_a_turn(ships.count, turn))

    def broke_up_again(self, groups: Groups, count: int, turn: Phrase | None) -> Data:
        self._anypony(groups)
        return c.BrokeUpAgain(count=self._in_a_turn(count, turn))

    def became(self, group: Group, kind: Kind) -> Data:
        return c.Became(who=single(_plain(group)), now=kind.who)

    def changed_gender(self, group: Group, gender: Phrase) -> Data:
        return self.became(group, self._atom(gender))

    def given(self, group: Group, keywords: Phrase) -> Data:
        return self.became(group, Kind(self.any_keyword(keywords)))

    def pulled_ahead(self, points: Phrase) -> Data:
        return c.PulledAhead(points=number(points))

    def cleared(self) -> Data:
        return c.Did(deed="clears", count=ONE)

    def won_the_rest(self) -> Data:
        return c.WonTheRest()

    # Later sentences

    def counts_as(self, extra: Who, wanted: Kind) -> Rider:
        sentence = f"{extra.words()} counts as {wanted.who.words()}"
        return _rider(lambda who: _widened(who, extra, wanted.who), sentence)

    def counts_too(self, extra: Who) -> Rider:
        def apply(condition: Any) -> Any:
            if len(_asked(condition) - {ANYPONY}) != 1:
                raise Unenforceable(f"{quoted(f'{extra.words()} counts')} does not say as what.")
            return _each_who(condition, lambda who: either(who, extra))

        return apply

    def does_not_count(self, others: Who) -> Rider:
        def apply(condition: Data) -> Data:
            # In "Rarity is shipped with 3 Ponies. Unicorns don't count", Rarity still does.
            asked = _asked(condition)
            spared = set() if all(map(named, asked)) else set(filter(named, asked))
            if others == Who(keywords=(CHANGELING,)):
                # A Changeling disguised as Rarity does not.
                spared = {who for who in spared if self.lexicon.changelings & {*who.names, *who.titles}}
            sentence = f"{others.words()} does not count"
            return _rider(lambda who: who if who in spared else excepting(who, others), sentence)(condition)

        return apply

    def unrepeated(self, points: Phrase) -> Rider:
        def apply(condition: Data) -> Data:
            worth = number(points)
            if not isinstance(condition, c.Chain) or condition.unrepeated or condition.distinct:
                raise Unenforceable("Only a chain can be worth more when no name repeats, and only once.")
            if condition.count > _LONGEST_UNREPEATED or worth > len(WORDS):
                raise Unenforceable(
                    f"A bonus for unrepeated names is for up to {_LONGEST_UNREPEATED} Ponies "
                    f"and {len(WORDS)} points."
                )
            # Fanfic Author Discord does not raise a Goal's worth, even in digits.
            return condition.model_copy(update={"unrepeated": Spelled(worth)})

        return apply

    def lack_does_not_count(self, phrase: Phrase) -> Rider:
        def check(condition: Data) -> Data:
            if not (isinstance(condition, c.Alike) and condition.sharing.trait in phrase):
                raise Unenforceable(f"{quoted(phrase.printed)} matches nothing in the condition.")
            return condition

        return check

    def extra_draw(self, modal: Phrase) -> None:
        if "must" in modal:
            raise Unenforceable('An extra card can only be offered. Say "may".')
        self.card["standing"] += (ExtraDraw(),)

    def goal_choice(self, count: Phrase) -> None:
        self.card["standing"] += (GoalChoice(count=few(number(count))),)

    def hand_size(self, extra: Phrase) -> None:
        self.card["standing"] += (HandSize(extra=few(number(extra))),)

    def swap_couples(self, modal: Phrase, kind: Kind) -> Rider:
        self.card["power"] += (ordered(verbs.SwapCouples(who=kind.who), modal),)

        def check(condition: Data) -> Data:
            if not isinstance(condition, c.PlayedShips) or {condition.one, condition.other} != {kind.who}:
                raise Unenforceable('"Participating" is understood only of both ends of the Ships played.')
            return condition

        return check

    def reward(self, modal: Phrase | None, verb: verbs.Verb) -> None:
        check_off_grid(verb, "A Goal")
        check_once(verb, "A Goal")
        check_forfeits(verb)
        if isinstance(verb, verbs.RedealGoals):
            raise Unenforceable("A Goal cannot hand out more Goals, which might never stop.")
        self.card["power"] += (ordered(verb, modal),)
