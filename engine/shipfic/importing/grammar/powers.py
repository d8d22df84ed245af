"""The text of a Pony, Ship or Start card: macros, and the sentences that spell them out."""

import re
from itertools import pairwise
from typing import Any, get_args

from lark import Token, Tree, v_args

from engine.core.data import Data
from engine.shipfic.cards import checks, plays, verbs
from engine.shipfic.cards.base import GENDERS, Numeral, parts
from engine.shipfic.cards.card import CardType, Disguise
from engine.shipfic.cards.standing import GoalBonus, Harm, Hub, Protect, Rebound, Trigger
from engine.shipfic.cards.who import Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.changes import Crowd, Traits, aura
from engine.shipfic.importing.grammar.clauses import (
    check_exact,
    check_forfeits,
    check_off_grid,
    check_whose,
    few,
    ordered,
)
from engine.shipfic.importing.grammar.draft import MOST_EFFECTS
from engine.shipfic.importing.grammar.limits import from_the_hand
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.parser import Phrase, build, parse
from engine.shipfic.importing.grammar.phrases import Group, fields, number, single
from engine.shipfic.importing.grammar.provisos import Proviso
from engine.shipfic.importing.grammar.reactions import Reactions
from engine.shipfic.importing.grammar.words import Unenforceable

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


def _runs_on(effect: Data) -> bool:
    """Whether an order in the next sentence would more likely be its sequel than a power of its own."""
    return getattr(effect, "on", "") not in ("turn-start", "turn-end", "discarded")


def _lent(effect: Any) -> Any:
    """With the search that it ends in made one for this turn only."""
    if isinstance(effect, verbs.Search):
        return effect.model_copy(update={"keep": False})
    if not getattr(effect, "then", ()):
        raise Unenforceable("Discarding it as the turn ends does not follow a power that it could apply to.")
    return effect.model_copy(update={"then": (*effect.then[:-1], _lent(effect.then[-1]))})


@v_args(inline=True)
class _Powers(Reactions):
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
            effect, proviso = effect.model_copy(update={"only_if": from_the_hand(proviso.check)}), None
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
        if effect.must and not (when or proviso) and any(map(_runs_on, self.open)):
            raise Unenforceable(
                f"{what} may or may not belong to the sentence before it. If not, put it first."
            )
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

    def order_held(self, in_hand: Phrase, proviso: Proviso, modal: Phrase, effect: Data) -> None:
        self.order(None, proviso, None, in_hand, modal, effect)

    def order_revive(self, modal: Phrase, effect: plays.Play) -> None:
        self.order(None, None, None, None, modal, effect)

    def order_for_each(self, when: Phrase | None, proviso: Proviso | None, *rest: Any) -> None:
        counted, modal, verb = rest
        self.order(when, proviso, None, None, modal, self.for_each(verb, counted))

    def in_turn(self, when: Phrase | None, proviso: Proviso | None, players: Phrase, *rest: Any) -> None:
        modal, effect = rest
        others = bool(re.search("other|else|opponent", players))
        if re.search(r"with you\b" if others else "left|next", players):
            raise Unenforceable("Players take turns from you, or from the next player if you are left out.")
        turns = verbs.InTurn(others=others, then=(self._by_each_player(effect, modal),))
        self.order(when, proviso, None, None, None, turns)
        self.amendable, self.open = False, (turns,) * (turns in self.card["power"][-1:])

    def _follow(self, effect: Data, what: str) -> None:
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

    def otherwise(self, modal: Phrase | None, effect: Data) -> None:
        self._amend(
            verbs.IfShipped | verbs.If,
            "Otherwise",
            otherwise=(self._plain_order(effect, modal, "Otherwise"),),
        )
        self.amendable = False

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
