"""The text of a Pony, Ship or Start card: macros, and the sentences that spell them out."""

from typing import Any, get_args

from lark import v_args

from engine.core.data import Data
from engine.shipfic.cards import plays, verbs
from engine.shipfic.cards.base import GENDERS, Numeral, parts
from engine.shipfic.cards.card import CardType, Disguise
from engine.shipfic.cards.standing import GoalBonus, Harm, Protect, Trigger
from engine.shipfic.importing.clauses import Clauses, check_exact, few, ordered
from engine.shipfic.importing.names import Lexicon
from engine.shipfic.importing.parser import Phrase, build, parse
from engine.shipfic.importing.phrases import Group, fields, number, single
from engine.shipfic.importing.rows import quoted
from engine.shipfic.importing.words import Unenforceable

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
_SHIPS_ONLY = (plays.LovePoison, plays.FromDiscard)
_PONIES_ONLY = (verbs.Copy, verbs.Trade, verbs.IfShipped, plays.Replace, plays.CashIn)
_TARGETS = {"IN_THIS_SHIP": "end", "ON_THE_GRID": "any", "THIS": "partner"}
_ABOUT_ITSELF = ("trade", "protect_from", "when", "partner", "target")
_HARMS: dict[str, tuple[Harm, ...]] = {
    "repl": ("replace",),
    "swap": ("swap",),
    "move": ("swap", "move"),
    "disc": ("discard",),
    "remo": ("discard",),
}


def compile_powers(
    text: str, kind: CardType, title: str, lexicon: Lexicon
) -> tuple[dict[str, Any], list[str]]:
    """Fields of a Card, and notes for its author. Raises Unenforceable."""
    tree, powers = parse(text, "powers", lexicon, title), _Powers(lexicon, kind)
    check_exact(tree)
    build(powers, tree)
    card = powers.card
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


def _pin_down(start: dict[str, Any]) -> None:
    """The rules keep every Start on the grid, and in its place unless its text says how it is protected."""
    said = [rule for rule in start["standing"] if isinstance(rule, Protect) and not rule.partners]
    harms = {"discard"}.union(*(rule.against for rule in said)) if said else {"swap", "move", "discard"}
    rest = (rule for rule in start["standing"] if rule not in said)
    start["standing"] = (Protect(against=tuple(harm for harm in get_args(Harm) if harm in harms)), *rest)


@v_args(inline=True)
class _Powers(Clauses):
    """Statements are built in the order of the text, and each adds to `card`."""

    def __init__(self, lexicon: Lexicon, kind: CardType) -> None:
        super().__init__(lexicon)
        self.type = kind
        self.card: dict[str, Any] = {"power": (), "plays": (), "standing": ()}
        self.copyable = True
        self.timings: set[str] = set()
        self.mid_replace = False
        self.amendable = False
        """Whether the last order is the last of the card's `power`, so a later sentence can qualify it."""

    def _only(self, what: str, *types: CardType) -> None:
        if self.type not in types:
            raise Unenforceable(f"{what} cannot be enforced on a {self.type.title()} card.")

    def _set(self, what: str, field: str, value: object) -> None:
        self._only(what, "pony", "start")
        if self.card.setdefault(field, value) != value:
            raise Unenforceable(f"{what} contradicts an earlier sentence.")

    def _check_owner(self, effect: Data, what: str) -> None:
        for part in parts(effect, Data):
            target = part.target if isinstance(part, verbs.Alter) else ""
            if isinstance(part, _SHIPS_ONLY) or target == "end":
                self._only(what, "ship")
            if isinstance(part, _PONIES_ONLY) or target == "partner":
                self._only(what, "pony")

    def _add(self, effect: Any, what: str, *, linked: bool = False, fires: str = "attached") -> None:
        self._only(what, "pony", "ship")
        self._check_owner(effect, what)
        self.amendable = False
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
            if not (linked and self.timings):
                self.timings.add(fires)
            if len(self.timings) > 1:
                raise Unenforceable(f"{what} fires at a different time from the card's other power.")
            self.card["power"] += (effect,)
            self.card["fires"] = min(self.timings)
            self.amendable = True

    def _amend(self, kind: type[verbs.Verb], what: str, **change: object) -> None:
        *rest, last = self.card["power"] or [None]
        if not (self.amendable and isinstance(last, kind)):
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
        partner: Group | None,
        link: Phrase | None,
        in_hand: Phrase | None,
        modal: Phrase | None,
        effect: Any,
    ) -> None:
        if isinstance(effect, plays.Play):
            if when or partner or link or not modal or "must" in modal:
                raise Unenforceable('A power used from the hand must begin "You may", with no condition.')
            self._add(effect, "A power used from the hand")
            return
        what = f"The power to {effect.clause()}"
        if in_hand:
            raise Unenforceable(f"{what} cannot be used {quoted(in_hand.rstrip(' ,'))}.")
        effect = ordered(effect, modal)
        linked = bool(link or (modal and modal.endswith(("also", "then"))))
        after_replace = any(isinstance(play, plays.Replace) for play in self.card["plays"][-1:])
        after_a_choice = not (self.card["power"] and self.card["power"][-1].must)
        if linked and not after_replace and after_a_choice and (effect.must or "if" in (link or "")):
            raise Unenforceable(f"{what} hangs on an earlier choice, which only a Replace can do.")
        earlier = (*self.card["plays"], *self.card["power"], *self.card["standing"])
        if linked and any(isinstance(each, plays.CashIn | verbs.IfShipped | Trigger) for each in earlier):
            raise Unenforceable(f"{what} may or may not share the condition of the sentence before it.")
        if after_replace and when:
            raise Unenforceable(f"{what} cannot both follow a Replace and wait for {quoted(when)}.")
        if partner:
            effect = verbs.IfShipped(who=single(partner), then=(effect,))
        fires = "played" if self.type == "pony" and "play" in (when or "") else "attached"
        if when and when.endswith("hand"):
            self._only(quoted(when), "pony")
            fires = "from-hand"
        self._add(effect, what, linked=linked, fires=fires)

    def when(self, *phrases: Phrase) -> Phrase:
        return next(phrase for phrase in phrases if phrase.type != "THIS")

    def partner(self, *phrases: Any) -> Any:
        return phrases[-1]

    def _plain_order(self, effect: Any, modal: Phrase | None, opening: str) -> verbs.Verb:
        if isinstance(effect, plays.Play):
            raise Unenforceable(f"A power used from the hand cannot follow {quoted(opening)}.")
        self._check_owner(effect, f"The power to {effect.clause()}")
        return ordered(effect, modal)

    def otherwise(self, modal: Phrase | None, effect: Any) -> None:
        self._amend(verbs.IfShipped, "Otherwise", otherwise=(self._plain_order(effect, modal, "Otherwise"),))
        self.amendable = False

    def each_turn(self, moment: Phrase, modal: Phrase | None, effect: Any) -> None:
        self._only(quoted(moment.printed), "pony", "start")
        verb = self._plain_order(effect, modal, moment.printed)
        if any(parts(verb, verbs.Copy)):
            raise Unenforceable(f"A power cannot be copied {quoted(moment.partition(' ,')[0])}.")
        on = "turn-end" if " end " in moment else "turn-start"
        self.card["standing"] += (Trigger.model_validate({"on": on, "power": (verb,)}),)
        self.amendable = False

    def choose(self, *options: Any) -> verbs.Verb:
        return verbs.Choose(options=options)

    def replace(self, group: Group, beside: Group | None, _: Phrase) -> plays.Play:
        return plays.Replace(who=single(group), beside=beside and single(beside))

    def cash_in(self, _: Phrase, verb: Any) -> plays.Play:
        if isinstance(verb, verbs.Copy | verbs.Trade):
            raise Unenforceable(f"A discarded card is not on the grid, so it cannot {verb.clause()}.")
        return plays.CashIn.model_validate({"power": (ordered(verb, None),)})

    def borrow(self) -> None:
        self._amend(verbs.Search, "Discarding it as the turn ends", keep=False)

    def no_copy(self) -> None:
        self.copyable = False

    # Changing a Pony

    def alter(self, target: str, change: verbs.Verb) -> verbs.Verb:
        return change.model_copy(update={"target": target})

    def target(self, phrase: Phrase) -> str:
        return _TARGETS[phrase.type]

    def hourglass(self) -> dict[str, Any]:
        return {"dystopian": True}

    def changes(self, *changes: dict[str, Any]) -> verbs.Verb:
        merged = {field: value for change in changes for field, value in change.items()}
        if len(merged) < sum(map(len, changes)):
            raise Unenforceable("One trait is changed twice.")
        # By the rules, no change of race touches a Changeling.
        return verbs.Alter(**merged, spares_changelings="race" in merged)

    def chosen(self, phrase: Phrase) -> dict[str, Any]:
        if phrase.type == "ANY_KEYWORD":
            return {"chosen_keyword": True}
        return {
            trait: "opposite" if "opposite" in phrase else "chosen"
            for trait in ("gender", "race")
            if trait in phrase
        }

    def fixed(self, *phrases: Any) -> dict[str, Any]:
        who = phrases[-1].who
        change = fields(who)
        if len(who.races) == 1:
            change["race"] = change.pop("races")[0]
        if who.timeline == "dystopian":
            change["dystopian"] = bool(change.pop("timeline"))
        if not change or change.keys() - {"race", "dystopian", "gender", "keywords"} or len(who.keywords) > 1:
            raise Unenforceable(f"A power cannot make a Pony into {who.words()}.")
        return change

    def cloned(self, count: Phrase, _: Phrase) -> dict[str, Any]:
        if number(count) < 2:
            raise Unenforceable("A power can make a Pony count as more Ponies, but not as one.")
        return {"ponies": few(number(count))}

    def gains(self, phrase: Phrase) -> dict[str, Any]:
        terms = self.keyword_list(phrase)
        if " or " in phrase or any(who.names for who in terms):
            raise Unenforceable(
                f"A power can give set keywords that are not names, not {quoted(phrase.printed)}."
            )
        return {"keywords": tuple(who.keywords[0] for who in terms)}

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

    def without_trait(self, *phrases: Phrase) -> None:
        self._set(quoted(phrases[-1].printed), "races" if "race" in phrases[-1] else "genders", ())

    def disguise(self, *phrases: Any) -> None:
        self._only("A disguise", "pony")
        self._set("A disguise", "disguise", Disguise(pool=single(phrases[-1]), on_moving=False))

    def disguise_again(self) -> None:
        if "disguise" not in self.card:
            raise Unenforceable("A new disguise is asked for, but no first one.")
        self.card["disguise"] = self.card["disguise"].model_copy(update={"on_moving": True})

    # Standing rules

    def harms(self, *harms: Phrase) -> tuple[Harm, ...]:
        if "removed" in harms:
            self._only('"Cannot be removed"', "start")
        found = {harm for word in harms for harm in _HARMS[word[:4]]}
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
