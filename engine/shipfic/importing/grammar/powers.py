"""The text of a Pony, Ship or Start card: macros, and the sentences that spell them out."""

import re
from collections.abc import Callable
from itertools import pairwise
from types import UnionType
from typing import Any, get_args

from lark import Token, Tree, v_args

from engine.core.data import Data
from engine.shipfic.cards import checks, plays, verbs
from engine.shipfic.cards.base import GENDERS, Numeral, parts
from engine.shipfic.cards.card import CardType, Disguise
from engine.shipfic.cards.standing import GoalBonus, Harm, Hub, Protect, Rebound, Rule, Scry, Trigger
from engine.shipfic.cards.who import Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.changes import Crowd, Traits, aura
from engine.shipfic.importing.grammar.clauses import (
    about_itself,
    check_exact,
    check_forfeits,
    check_off_grid,
    check_once,
    check_whose,
    few,
    ordered,
)
from engine.shipfic.importing.grammar.moments import Moments
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.parser import Phrase, build, parse
from engine.shipfic.importing.grammar.phrases import Group, fields, number, single
from engine.shipfic.importing.grammar.provisos import Proviso
from engine.shipfic.importing.grammar.surroundings import OPPOSITE, Direction
from engine.shipfic.importing.grammar.words import Unenforceable

MOST_EFFECTS = 6
_MACROS: dict[str, Data] = {
    "{draw}": verbs.Draw(),
    "{goal}": verbs.NewGoal(),
    "{search}": verbs.Search(),
    "{copy}": verbs.Copy(),
    "{swap}": verbs.Swap(count=2),
    "{3swap}": verbs.Swap(count=3, up_to=True),
    "{replace}": plays.Replace(),
    "{midreplace}": plays.Replace(),
    "{lovepoison}": plays.LovePoison(),
    "{playfromdiscard}": plays.FromDiscard(),
    "{genderchange}": verbs.Alter(gender="opposite"),
    "{racechange}": verbs.Alter(race="chosen", spares_changelings=True),
    "{timelinechange}": verbs.Alter(dystopian=True),
    "{keywordchange}": verbs.Alter(chosen_keyword=True),
    "{clone}": verbs.Alter(ponies=2),
}
_SHIPS_ONLY = (plays.LovePoison, plays.FromDiscard, checks.Ends, checks.EndsShare)
_PONIES_ONLY = (
    *(verbs.Copy, verbs.Trade, verbs.IfShipped, verbs.Wander, verbs.Attract, checks.Partnered),
    *(plays.Replace, plays.CashIn, plays.FreeShip, plays.Limit, plays.Revive),
)
_ON_DISCARD = (verbs.Draw, verbs.Swap, verbs.NewGoal, verbs.ExtraGoal, verbs.Steal, verbs.Rob, verbs.Score)
_FOR_ANY_PLAYER = (
    *(verbs.Draw, verbs.Swap, verbs.Exchange, verbs.Discard, verbs.Deal, verbs.Score, verbs.NewGoal),
    *(verbs.Forfeit, verbs.ForEach, verbs.IfDone, verbs.Choose, verbs.Steal, verbs.Rob, verbs.Search),
)
_ON_THE_GRID: tuple[CardType, ...] = ("pony", "start")
_WAITERS: dict[str, tuple[CardType, ...]] = {"drawn": ("pony", "ship"), "game-start": ("start",)}
_LEAVING = ("replaced", "grid-discard", "left", "discarded", "hand-discard")
_CONDITIONAL = (plays.CashIn, verbs.IfShipped, verbs.If, verbs.IfDone, verbs.InTurn, Trigger)
_ABOUT_ITSELF = (
    *(
        "trade",
        "protect_from",
        "when",
        "partnered",
        "target",
        "lasting",
        "crowd",
        "some_partners",
        "hub",
        "leaves",
    ),
    *(
        "recruit",
        "wander",
        "attract",
        "discard_partners",
        "discard_this",
        "alter_this",
        "trade_back",
    ),
    *("this_befalls", "you_cause", "befalls", "with_this", "area", "trade_near", "ponies_counted", "repeats"),
    *("substitute", "attract_some", "pick_to_attract", "partnered_back", "lies_near"),
)
_OPENINGS = ("IN_TURN", "YOU_PLACE")
_HARMS: dict[str, tuple[Harm, ...]] = {
    "repl": ("replace",),
    "swap": ("swap",),
    "move": ("swap", "move"),
    "disc": ("discard",),
    "remo": ("remove",),
}


def compile_powers(
    text: str, kind: CardType, title: str, lexicon: Lexicon
) -> tuple[dict[str, Any], list[str]]:
    """Fields of a Card, and notes for its author. Raises Unenforceable."""
    tree, powers = parse(text, "powers", lexicon, title), _Powers(lexicon, kind)
    check_exact(tree)
    _check_subjects(tree)
    build(powers, tree)
    card = powers.card
    check_forfeits((card["power"], card["plays"], card["standing"]))
    spins = [rule for rule in card["standing"] if any(parts(rule, verbs.Spin))]
    if any(parts((card["power"], card["plays"]), verbs.Spin)) or any(
        kind != "start" or each.on != "goal-won" for each in spins
    ):
        raise Unenforceable("Only a Start card can turn, and only when a Goal is won.")
    returns = any(parts(card["standing"], verbs.Retrieve)) or Rebound() in card["standing"]
    if returns and any(parts(card["plays"], plays.CashIn)):
        raise Unenforceable("A card that comes back when it is discarded could be cashed in for ever.")
    if len(card["power"] + card["plays"] + card["standing"]) > MOST_EFFECTS:
        raise Unenforceable(f"A card can have up to {MOST_EFFECTS} effects.")
    if kind == "start":
        _pin_down(card)
    elif card["power"] or card["standing"]:
        card["copyable"] = powers.copyable
        aimed = tree.find_pred(lambda branch: branch.data in _ABOUT_ITSELF)
        own_title = any(getattr(word, "own_title", False) for branch in aimed for word in branch.children)
        card["self_naming"] = powers.copyable and own_title
    return card, powers.notes


def _check_subjects(tree: Tree[Token]) -> None:
    for statement in (child for child in tree.children if isinstance(child, Tree)):
        tokens = list(statement.scan_values(lambda value: isinstance(value, Token)))
        optional = any(token.type == "MODAL" and "must" not in token for token in tokens)
        if not optional and any(token.type == "OR_MAY" for token in tokens):
            raise Unenforceable('It is unclear whether one of these must be done. Begin with "You may".')
        yours = any(re.search(r"\byour?\b", token) for token in tokens if token.type not in _OPENINGS)
        if yours and statement.data in ("in_turn", "they_did"):
            raise Unenforceable('It is unclear who "you" is, where every player acts. Say "they" or "their".')


def _pin_down(start: dict[str, Any]) -> None:
    """The rules keep every Start on the grid, and in its place unless its text says how it is protected."""
    said = [rule for rule in start["standing"] if isinstance(rule, Protect) and not rule.partners]
    harms = {"discard"}.union(*(rule.against for rule in said)) if said else {"swap", "move", "discard"}
    rest = (rule for rule in start["standing"] if rule not in said)
    start["standing"] = (Protect(against=tuple(harm for harm in get_args(Harm) if harm in harms)), *rest)


def _lent(effect: Any) -> Any:
    """With the search that it ends in made one for this turn only."""
    if isinstance(effect, verbs.Search):
        return effect.model_copy(update={"keep": False})
    if not getattr(effect, "then", ()):
        raise Unenforceable("Discarding it as the turn ends does not follow a power that it could apply to.")
    return effect.model_copy(update={"then": (*effect.then[:-1], _lent(effect.then[-1]))})


def _from_the_hand(check: checks.Check) -> checks.Check:
    if about_itself(check) or isinstance(check, (*_SHIPS_ONLY, checks.Partnered, checks.Replaced)):
        raise Unenforceable(f"A card that is yet to be played cannot ask whether {check.words()}.")
    return check


@v_args(inline=True)
class _Powers(Moments):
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
            if isinstance(part, _SHIPS_ONLY) or target == "end":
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

    def _add(self, effect: Any, what: str, *, linked: bool = False, fires: str = "attached") -> None:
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

    def _add_power(self, effect: Any, what: str, *, linked: bool, fires: str) -> None:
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

    def macro(self, macro: Phrase) -> None:
        what = quoted(macro.printed)
        if macro == "{doublepony}":
            self._set(what, "ponies", Numeral(2))
        elif macro == "{hermaphrodite}":
            self._set(what, "genders", GENDERS[::-1])
        else:
            self._add(_MACROS[macro], what)
            self.mid_replace = macro == "{midreplace}"
            self.copyable &= macro != "{replace}"

    # Orders

    def order(
        self,
        when: Phrase | None,
        proviso: Proviso | None,
        link: Phrase | None,
        in_hand: Phrase | None,
        modal: Phrase | None,
        effect: Any,
    ) -> None:
        if isinstance(effect, plays.Replace) and proviso and not proviso.linked:
            effect, proviso = effect.model_copy(update={"only_if": _from_the_hand(proviso.check)}), None
        if isinstance(effect, plays.Play):
            if when or proviso or link or not modal or "must" in modal:
                raise Unenforceable('A power used from the hand must begin "You may", with no condition.')
            self._add(effect, "A power used from the hand")
            return
        what = f"The power to {effect.clause()}"
        if in_hand:
            raise Unenforceable(f"{what} cannot be used {quoted(in_hand.rstrip(' ,'))}.")
        if self.open and "if" in (link or "") and not (when or proviso):
            if isinstance(self.open[0], verbs.InTurn):
                raise Unenforceable('It is unclear who "you" is, where every player acts. Say "If they do".')
            self.they_did(modal, effect)
            return
        effect = ordered(effect, modal)
        linked = bool(link or (modal and modal.endswith(("also", "then"))) or (proviso and proviso.linked))
        if proviso and isinstance(proviso.check, checks.Replaced):
            self._check_owner(proviso.check, what)
            linked = True
        after_replace = self._after_replace
        earlier = (*self.card["plays"], *self.card["power"], *self.card["standing"])
        if linked and any(isinstance(each, _CONDITIONAL) for each in earlier):
            raise Unenforceable(f"{what} may or may not share the condition of the sentence before it.")
        if not (when or proviso or linked) and any(isinstance(each, _CONDITIONAL) for each in earlier):
            self.notes.append(f"{what} is read as a power of its own, free of the condition before it.")
        if linked and self.doubled:
            raise Unenforceable(f"{what} may or may not wait for the card to be played.")
        if linked and not (modal or "if" in (link or "")):
            replaces = (play.then for play in self.card["plays"] if isinstance(play, plays.Replace))
            check_whose((None, *next(replaces, self.card["power"]))[-1], str(effect.clause()))
        after_a_choice = not (self.card["power"] and self.card["power"][-1].must)
        if "if" in (link or "") and not (after_replace or when or proviso):
            self._follow(effect, what)
            return
        if linked and not after_replace and after_a_choice and (effect.must or "if" in (link or "")):
            raise Unenforceable(f'{what} may hang on an earlier choice. If it does, say "If you do".')
        effect = proviso.guarding(effect) if proviso else effect
        fires = "played" if self.type == "pony" and "play" in (when or "") else "attached"
        if when and when.endswith("hand"):
            self._only(quoted(when), "pony")
            fires = "from-hand"
        if after_replace and when:
            if fires == "attached":
                raise Unenforceable(f"{what} cannot both follow a Replace and wait for {quoted(when)}.")
            # A Replace is a play too, though it fires only what it lists.
            self._add(effect, what, linked=True)
            self._add_power(effect, what, linked=False, fires=fires)
            self.amendable, self.doubled = False, True
        else:
            self._add(effect, what, linked=linked, fires=fires)

    def order_if(self, when: Phrase | None, proviso: Proviso | None, *rest: Any) -> None:
        link, in_hand, modal, effect, check = rest
        if proviso or isinstance(effect, verbs.Choose):
            raise Unenforceable('It is unclear what the last "if" covers. Begin the sentence with it.')
        self.order(when, Proviso(check, linked=False), link, in_hand, modal, effect)

    def order_held(self, in_hand: Phrase, proviso: Proviso, modal: Phrase, effect: Any) -> None:
        self.order(None, proviso, None, in_hand, modal, effect)

    def order_revive(self, modal: Phrase, effect: plays.Play) -> None:
        self.order(None, None, None, None, modal, effect)

    def order_for_each(self, when: Phrase | None, proviso: Proviso | None, *rest: Any) -> None:
        counted, modal, verb = rest
        self.order(when, proviso, None, None, modal, self.for_each(verb, counted))

    def _by_each_player(self, effect: Any, modal: Phrase | None) -> Any:
        verb = self._plain_order(effect, modal, "each player")
        for part in parts(verb, verbs.Verb):
            aimed = getattr(part, "players", "you") != "you" or not getattr(part, "keep", True)
            if aimed or not isinstance(part, _FOR_ANY_PLAYER):
                raise Unenforceable(f"Players cannot take turns to {part.clause()}.")
        return verb

    def in_turn(self, when: Phrase | None, proviso: Proviso | None, players: Phrase, *rest: Any) -> None:
        modal, effect = rest
        others = bool(re.search("other|else|opponent", players))
        if re.search(r"with you\b" if others else "left|next", players):
            raise Unenforceable("Players take turns from you, or from the next player if you are left out.")
        turns = verbs.InTurn(others=others, then=(self._by_each_player(effect, modal),))
        self.order(when, proviso, None, None, None, turns)
        self.amendable, self.open = False, (turns,) * (turns in self.card["power"][-1:])

    def _extend(self, what: str, extended: Callable[[Any], tuple[Any, ...]]) -> None:
        """Gives each effect of the last sentence a longer power."""
        if not self.open:
            raise Unenforceable(f"{what} does not follow a power that it could apply to.")
        field, inner = ("standing", "power") if isinstance(self.open[0], Trigger) else ("power", "then")
        longer = [each.model_copy(update={inner: extended(getattr(each, inner)[0])}) for each in self.open]
        self.card[field] = (*self.card[field][: -len(longer)], *longer)
        self.open = ()

    def they_did(self, modal: Phrase | None, effect: Any) -> None:
        verb = self._plain_order(effect, modal, "If they do")
        for each in self.open:
            if isinstance(each, Trigger):
                self._check_reaction(each, verb)
            else:
                self._by_each_player(effect, modal)
        self._extend(
            '"If they do"', lambda first: (verbs.IfDone.model_validate({"first": first, "then": (verb,)}),)
        )

    def once_more(self, check: checks.Check) -> None:
        proviso = Proviso(check, linked=False)
        self._check_owner(check, "Doing it again")
        if self.amendable and len(self.card["power"]) == 1:
            self.card["power"] += (proviso.guarding(self.card["power"][0]),)
            self.amendable = False
        elif any(isinstance(each, Trigger) and each.on in ("turn-start", "turn-end") for each in self.open):
            self._extend("Doing it again", lambda first: (first, proviso.guarding(first)))
        else:
            raise Unenforceable("It is unclear what is to be done again.")

    def _follow(self, effect: Any, what: str) -> None:
        if not self.amendable:
            raise Unenforceable(f"{what} does not follow a power that it could apply to.")
        self._check_owner(effect, what)
        *rest, first = self.card["power"]
        self.card["power"] = (*rest, verbs.IfDone(first=first, then=(effect,)))

    def pay(self, cost: Any, gain: Any) -> verbs.Verb:
        check_whose(cost, str(gain.clause()))
        return verbs.IfDone.model_validate({"first": cost, "then": (ordered(gain, None),)})

    def when(self, *phrases: Phrase) -> Phrase:
        return next(phrase for phrase in phrases if phrase.type != "THIS")

    def _plain_order(self, effect: Any, modal: Phrase | None, opening: str) -> verbs.Verb:
        if isinstance(effect, plays.Play):
            raise Unenforceable(f"A power used from the hand cannot follow {quoted(opening)}.")
        self._check_owner(effect, f"The power to {effect.clause()}")
        return ordered(effect, modal)

    def otherwise(self, modal: Phrase | None, effect: Any) -> None:
        self._amend(
            verbs.IfShipped | verbs.If,
            "Otherwise",
            otherwise=(self._plain_order(effect, modal, "Otherwise"),),
        )
        self.amendable = False

    def each_turn(self, moment: Phrase, modal: Phrase | None, effect: Any) -> None:
        self._only(quoted(moment.printed), "pony", "start")
        verb = self._plain_order(effect, modal, moment.printed)
        if any(parts(verb, verbs.Copy)):
            raise Unenforceable(f"A power cannot be copied {quoted(moment.partition(' ,')[0])}.")
        check_once(verb, "A power of every turn")
        on = "turn-end" if " end " in moment else "turn-start"
        self._stand(Trigger.model_validate({"on": on, "power": (verb,)}))

    def _stand(self, *triggers: Trigger) -> None:
        self.card["standing"] += triggers
        self.amendable, self.open = False, triggers

    def choose(self, *phrases: Any) -> verbs.Verb:
        options = tuple(each for each in phrases if not isinstance(each, Phrase))
        for option, following in pairwise(options):
            check_whose(option, str(following.clause()))
        return verbs.Choose(options=options)

    def replace(self, group: Group, beside: Group | None, _: Phrase) -> plays.Play:
        return plays.Replace(who=single(group), beside=beside and single(beside))

    def cash_in(self, _: Phrase, verb: Any) -> plays.Play:
        check_off_grid(verb, "A discarded card")
        return plays.CashIn.model_validate({"power": (ordered(verb, None),)})

    def revive(self, _: Phrase, using: Phrase | None) -> plays.Play:
        if using and "hand" not in using:
            raise Unenforceable("A card that is played from the discard pile takes a Ship from the hand.")
        return plays.Revive()

    def limited(self, *phrases: Phrase) -> Phrase:
        return next(phrase for phrase in phrases if phrase.type != "THIS")

    def limit_partner(self, proviso: Proviso | None, limit: Phrase, group: Group | None = None) -> None:
        check = proviso and _from_the_hand(proviso.check)
        if group:
            partner = single(group)
        elif isinstance(check, checks.Present) and check.count == 1 and not check.absent:
            partner = check.who
        else:
            raise Unenforceable("It is unclear whom the card must be played with.")
        self._add(plays.Limit(partner=partner, check=check, barred="not" in limit), "A limit on playing it")

    def limit_area(self, proviso: Proviso | None, limit: Phrase, where: Phrase, group: Group) -> None:
        check, area = proviso and _from_the_hand(proviso.check), Direction(where).area(the=True)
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
            rule = plays.Limit(check=_from_the_hand(check), barred=barred)
        self._add(rule, "A limit on playing it")

    def free_ship(self, _: Phrase) -> plays.Play:
        return plays.FreeShip()

    def borrow(self, phrase: Phrase) -> None:
        power = self.card["power"]
        searches = [verb for verb in power if isinstance(verb, verbs.Search)]
        if "searched" in phrase and len(searches) == sum(1 for _ in parts(power, verbs.Search)) == 1:
            lent = searches[0].model_copy(update={"keep": False})
            self.card["power"] = tuple(lent if verb is searches[0] else verb for verb in power)
        elif self._after_replace and not power and (way := self.card["plays"][-1]).then:
            self.card["plays"] = (*self.card["plays"][:-1], _lent(way))
        else:
            self._amend(verbs.Search, "Discarding it as the turn ends", keep=False)

    def no_copy(self) -> None:
        self.copyable = False

    def spare_changelings(self) -> None:
        self._amend(verbs.Alter, "Sparing Changelings", spares_changelings=True)

    # What a card is

    def many_ponies(self, *phrases: Phrase) -> None:
        self._set("Counting as several Ponies", "ponies", number(phrases[-2]))

    def one_pony(self, *_: Phrase) -> None:
        self._set("Counting as a single Pony", "ponies", number("one"))

    def either(self, *phrases: Any) -> None:
        who = phrases[-1].who
        what = f"Counting as {who.words()}"
        if fields(who).keys() == {"races"} and len(who.races) > 1:
            self._set(what, "races", who.races)
        elif who.also and [fields(who).keys(), fields(who.also).keys()] == [{"gender", "also"}, {"gender"}]:
            self._set(what, "genders", tuple(sorted({who.gender, who.also.gender}, reverse=True)))
        else:
            raise Unenforceable(f"{what} cannot be enforced. Print the symbol or keyword instead.")

    def share(self, count: Phrase, mark: Phrase) -> list[Who]:
        who = self._atom(mark).who
        if not (who.gender or who.races):
            raise Unenforceable(f"{quoted(mark.printed)} is not a gender or a race.")
        return [who] * number(count)

    def shares(self, *shares: list[Who]) -> None:
        """As in "One {male} and one {female}"."""
        ponies = [who for share in shares for who in share]
        if len(ponies) != self.card.get("ponies"):
            raise Unenforceable(f"{len(ponies)} Ponies are listed, but the card does not count as that many.")
        if len({who.gender is None for who in ponies}) > 1:
            raise Unenforceable("List the Ponies' genders and their races in separate sentences.")
        trait = "genders" if ponies[0].gender else "races"
        self._set("Listing its Ponies", trait, tuple(who.gender or who.races[0] for who in ponies))
        self.card["shared_out"] = (*self.card.get("shared_out", ()), trait)
        self.card["mixed"] = "races" in self.card["shared_out"]

    def without_trait(self, *phrases: Phrase) -> None:
        self._set(quoted(phrases[-1].printed), "races" if "race" in phrases[-1] else "genders", ())

    def disguise(self, *phrases: Any) -> None:
        self._only("A disguise", "pony")
        self._set("A disguise", "disguise", Disguise(pool=single(phrases[-1]), on_moving=False))

    def disguise_again(self) -> None:
        if "disguise" not in self.card:
            if not self.card["power"]:
                raise Unenforceable("A new disguise is asked for, but no first one.")
            self.repeats("moved", None)
            return
        self.card["disguise"] = self.card["disguise"].model_copy(update={"on_moving": True})

    # Standing rules

    def lasting(self, _: Phrase) -> None:
        self.lasts = True

    def stands(self, *_: None) -> None:
        self.lasts = self.amendable = False
        self.open = self.open if self.open and self.open[-1] is self.card["standing"][-1] else ()

    def aura(self, crowd: Crowd, traits: Traits) -> None:
        self._only("A lasting change", "pony", "start")
        if crowd.reach != "partners" and self.type == "pony" and not (self.lasts or crowd.area):
            raise Unenforceable(
                'Say how long: "As long as this card is on the grid", or "until the end of your turn".'
            )
        self.card["standing"] += (aura(crowd, traits),)

    def hub(self, *_: Phrase) -> None:
        self._only("Drawing new Ships to itself", "pony", "start")
        self.card["standing"] += (Hub(),)

    def gaps_too(self) -> None:
        if Hub() not in self.card["standing"]:
            raise Unenforceable('"This includes" does not follow a rule on where Ships are played.')

    def leaves(self, this: Phrase, verb: Phrase, group: Group, *_: Phrase) -> None:
        self._only("Leaving the grid", "pony")
        if not verb.startswith("is shipped"):
            raise Unenforceable(f"A card cannot wait until it {quoted(verb.printed)} somepony.")
        leave, count = verbs.Discard(what="this", must=True), group.count if group.count > 1 else None
        cards, ponies = (count, None) if group.cards else (None, count)
        self.card["standing"] += (
            Trigger(on="shipped", who=group.counted, cards=cards, ponies=ponies, power=(leave,)),
        )
        self.open = ()

    def _check_reaction(self, trigger: Trigger, verb: verbs.Verb) -> None:
        what = "A card that waits for something to happen"
        self._only(what, *_WAITERS.get(trigger.on, _ON_THE_GRID))
        check_once(verb, what)
        if trigger.subject == "this" and trigger.on in (*_LEAVING, "drawn"):
            self._only(what, "pony", "ship")
            check_off_grid(verb, "A card that is drawn" if trigger.on == "drawn" else "A card that has left")
        for part in parts(verb, verbs.Verb):
            if isinstance(part, verbs.Copy | verbs.Recruit | verbs.RedealGoals):
                raise Unenforceable(f"{what} cannot {part.clause()}.")
            if isinstance(part, verbs.Search) and not part.keep:
                raise Unenforceable(f"{what} cannot {part.clause()}.")
            # One that discarded more cards could set off another without end.
            safe = (*_ON_DISCARD, verbs.Choose, verbs.If, verbs.ForEach, verbs.Retrieve)
            if trigger.on in ("discarded", "hand-discard") and (
                not isinstance(part, safe) or getattr(part, "then_discard", None)
            ):
                raise Unenforceable(f"A card that is being discarded cannot {part.clause()}.")

    def reaction(
        self, triggers: list[Trigger], proviso: Proviso | None, _: Phrase | None, *rest: Any
    ) -> None:
        modal, show, effect = rest
        verb = self._plain_order(effect, modal, "When")
        if show and (not verb.must or any(trigger.on != "drawn" for trigger in triggers)):
            raise Unenforceable(
                'A card is shown only as it is drawn, and always: drop "may" before showing it.'
            )
        verb = proviso.guarding(verb) if proviso else verb
        self._check_owner(verb, "A condition")
        for trigger in triggers:
            self._check_reaction(trigger, verb)
            if trigger.on == "drawn" and not show:
                self.notes.append("It is shown to everyone when it is drawn, so that its power can be used.")
        self._stand(*(trigger.model_copy(update={"power": (verb,)}) for trigger in triggers))

    def reaction_to(self, modal: Phrase | None, effect: Any, triggers: list[Trigger]) -> None:
        self.reaction(triggers, None, None, modal, None, effect)

    def comes_back(
        self, triggers: list[Trigger], _: Phrase | None, modal: Phrase | None, *rest: Phrase
    ) -> None:
        self._only("Coming back to a hand", "pony")
        for trigger in triggers:
            if trigger.subject != "this" or trigger.on not in ("replaced", "grid-discard", "discarded"):
                raise Unenforceable("A card can come back to a hand only when it is replaced or discarded.")
            verb = ordered(verbs.Retrieve(), modal)
            if verb.must and "instead" in rest[-1]:
                rule: Rule = Rebound.model_validate(
                    {"only": None if trigger.on == "discarded" else trigger.on}
                )
            else:
                rule = trigger.model_copy(update={"power": (verb,)})
            self.card["standing"] += (rule,)
        self.amendable, self.open = False, ()

    def goes_back(self, triggers: list[Trigger], this: Phrase, to_hand: Phrase) -> None:
        self.comes_back(triggers, None, None, this, to_hand)

    def repeats(self, *phrases: Any) -> None:
        self._only("Firing again", "pony")
        triggers, power = self.this_befalls(*phrases), self.card["power"]
        if not power or any(trigger.on not in ("moved", "swapped") for trigger in triggers):
            raise Unenforceable("Only a power that is printed before can fire again, on a move or a swap.")
        for verb in power:
            self._check_reaction(triggers[0], verb)
        self._stand(*(trigger.model_copy(update={"power": power, "repeats": True}) for trigger in triggers))
        self.open = ()

    def scry(self) -> None:
        self._only("A look before every draw", "pony", "start")
        self.card["standing"] += (Scry(),)
        self.amendable, self.open = False, ()

    def harms(self, *phrases: Phrase | None) -> tuple[Harm, ...]:
        harms = [phrase for phrase in phrases if phrase and phrase.type == "HARM"]
        found = {harm for word in harms for harm in _HARMS[word[:4]]}
        if any(phrase and phrase.type == "BY_POWERS" for phrase in phrases):
            if "discard" in found and "remove" not in found:
                raise Unenforceable('Say "removed by powers", or "discarded" alone.')
        elif "remove" in found:
            self._only('"Cannot be removed", without "by powers",', "start")
            found = found - {"remove"} | {"discard"}
        return tuple(harm for harm in get_args(Harm) if harm in found)

    def protect_from(self, *phrases: Any) -> None:
        self._only("A protection", "pony", "start")
        self.card["standing"] += (Protect(against=phrases[-1], partners=phrases[0].type == "PARTNERS"),)

    def place_start(self) -> None:
        self._only("Being placed in the middle of the table", "start")

    def movable(self, _: Phrase) -> None:
        self._only('"Can be moved"', "start")
        self.card["standing"] += (Protect(against=("discard",)),)

    def goal_bonus(self, points: Phrase) -> None:
        self._only("Raising every Goal's worth", "start")
        self.card["standing"] += (GoalBonus(points=few(number(points))),)
