"""What a power or a Goal's reward does, such as "draw 2 cards"."""

import re
from dataclasses import replace
from typing import Literal

from lark import Token, Tree, v_args

from engine.core.data import Data
from engine.shipfic.cards import checks, verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.look import CHANGELING
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, Kind, Phrases, excepting, number, single, tally
from engine.shipfic.importing.grammar.words import Unenforceable

MOST_CARDS = 12
"""That one power can move. More would not fit a prompt, or leave a game to play."""
_ON_THE_GRID = (
    verbs.Copy,
    verbs.Trade,
    verbs.Wander,
    verbs.Attract,
    verbs.Recruit,
    verbs.Spin,
    verbs.IfShipped,
    checks.Partnered,
)
_FLOORS = ("AT_LEAST", "OR_MORE", "MORE_THAN")


def few(count: int) -> int:
    if count > MOST_CARDS:
        raise Unenforceable(f"A power can count up to {MOST_CARDS}, not {count}.")
    return count


def check_exact(orders: Tree[Token]) -> None:
    """A Goal is met by any larger number, but a power moves just as many cards as it says."""
    for child in orders.children if orders.data not in ("check", "leaves", "once_more", "limit_if") else ():
        if isinstance(child, Tree):
            check_exact(child)
        elif child and child.type in _FLOORS:
            raise Unenforceable(f"A power needs an exact number, not {quoted(str(child))}.")


def check_off_grid(power: verbs.Verb, card: str) -> None:
    """Refuses what only a card on the grid can do."""
    for part in parts(power, Data):
        if about_itself(part) or isinstance(part, _ON_THE_GRID):
            deed = (
                part.clause()
                if isinstance(part, verbs.Verb) and not isinstance(part, verbs.IfShipped)
                else "ask who is beside it"
            )
            raise Unenforceable(f"{card} is not on the grid, so it cannot {deed}.")


def about_itself(part: Data) -> bool:
    """Whether it needs its card to have a place among the Ponies."""
    match part:
        case verbs.Discard(what="this") | verbs.Discard(partner=True) | verbs.Substitute(partner=True):
            return True
        case verbs.Alter(target="this" | "partner") | verbs.ForEach(of="partner"):
            return True
    return bool(getattr(part, "area", None))


def check_forfeits(power: object) -> None:
    """The worth of "that Goal" is known only just after it has been given up."""
    paid = [each.then for each in parts(power, verbs.IfDone) if isinstance(each.first, verbs.Forfeit)]
    for verb in parts(power, verbs.ForEach):
        if verb.of == "forfeited-point" and not any(verb is each for then in paid for each in then):
            raise Unenforceable('"That Goal" does not follow one that is given up.')


def check_whose(first: object, rest: str) -> None:
    """In "Each player draws a card, then discards one", the second order is not the player's own."""
    deals = isinstance(first, verbs.Deal) and first.players != "you"
    deals = deals or isinstance(first, verbs.InTurn)
    if deals or (isinstance(first, verbs.TurnOrder) and first.how in ("skip-next", "skip-chosen")):
        raise Unenforceable(f"It is unclear who is to {rest}. Give it a sentence of its own.")


def check_once(power: verbs.Verb, giver: str) -> None:
    for verb in parts(power, verbs.TurnOrder):
        if verb.how == "again":
            raise Unenforceable(f"{giver} cannot give another turn.")


def ordered(verb: verbs.Verb, modal: Phrase | None) -> verbs.Verb:
    """A bare order is compulsory."""
    must = modal is None or "must" in modal
    if isinstance(verb, verbs.IfDone):
        return verb.model_copy(update={"first": ordered(verb.first, modal)})
    if isinstance(verb, verbs.Compulsory) and not must:
        raise Unenforceable(
            f"To {verb.clause()} can only be compulsory, so {quoted(modal or '')} cannot stand."
        )
    if isinstance(verb, verbs.Choose):
        verb = verb.model_copy(update={"options": tuple(ordered(each, modal) for each in verb.options)})
    return verb.model_copy(update={"must": must})


def _players(phrase: Phrase | None) -> str:
    if phrase is None:
        return "you"
    words = {"next": "next", "chosen": "cho(ose|ice)|pick", "others": "other|else|opponent"}
    return next((players for players, word in words.items() if re.search(word, phrase)), "all")


@v_args(inline=True)
class Clauses(Phrases):
    def draw(
        self, count: int, noun: Phrase, deck: Phrase | None, discards: int | None, cards: Phrase | None
    ) -> verbs.Verb:
        piles: list[Literal["pony", "ship"]] = ["pony", "ship"]
        decks = [pile for pile in piles if pile in (deck or "")] or piles
        piles = [pile for pile in decks if noun.type == "CARD" or pile[:3] in noun]
        if not piles:
            raise Unenforceable(f"There are no {quoted(f'{noun.printed} {deck}')}.")
        pile = piles[0] if len(piles) == 1 else None
        return verbs.Draw(
            count=few(tally(count, noun)),
            pile=pile,
            then_discard=discards and few(tally(discards, cards or "")),
        )

    def swap(self, up_to: Phrase | None, group: Group, _: Phrase | None) -> verbs.Verb:
        if group.count < 2 or group.other:
            raise Unenforceable('A swap needs 2 or more Ponies, and cannot be kept to "other" ones.')
        return verbs.Swap(count=few(group.count), up_to=bool(up_to), who=group.who)

    def exchange(self, one: Group, other: Group, _: Phrase | None) -> verbs.Verb:
        if one.other:
            raise Unenforceable('A swap cannot be kept to "other" Ponies.')
        if one.who.start or other.who.start:
            return verbs.Trade(mover="start", who=single(other if one.who.start else one))
        return verbs.Exchange(one=single(one), other=single(other))

    def trade_back(self, group: Group, this: Phrase, _: Phrase | None) -> verbs.Verb:
        return self.trade(this, group, None)

    def trade(self, mover: Phrase, group: Group, beside: Phrase | Group | None) -> verbs.Verb:
        near: Who | Literal["this"] | None = "this" if beside else None
        if isinstance(beside, Group):
            near = single(beside)
        return verbs.Trade(mover="this" if mover.type == "THIS" else "start", who=single(group), beside=near)

    def new_goal(self, phrase: Phrase) -> verbs.Verb:
        return verbs.NewGoal(bury="deck" in phrase)

    def search(self, up_to: Phrase | None, count: int, noun: Phrase, then: Phrase) -> verbs.Verb:
        if count > 1 and not up_to:
            raise Unenforceable(f'A search for several cards must say "up to {count!s}".')
        return verbs.Search(count=few(tally(count, noun)), keep="hand" in then)

    def some_ship(self, count: int, noun: Phrase) -> str:
        if tally(count, noun) > 1:
            raise Unenforceable("A search for a kind of card finds one.")
        return "love-poison" if noun.type == "LOVE_POISONS" else "any"

    def search_in(
        self, where: Phrase, sought: Group | str, then: Phrase | None, shuffle: Phrase | None
    ) -> verbs.Verb:
        pile, other = ("pony", "ship") if isinstance(sought, Group) else ("ship", "pony")
        deck = "deck" in where
        if pile not in where:
            raise Unenforceable(
                f"No {pile.title()} card can be found if you {quoted(where.removesuffix(' for'))}."
            )
        if shuffle and (not deck or other in shuffle):
            raise Unenforceable("A search shuffles only the deck that it looks through.")
        if ("play" in (then or "")) if deck else not then:
            raise Unenforceable('Say what becomes of the card: "and put it in your hand".')
        found = {"who": single(sought)} if isinstance(sought, Group) else {"ship": sought}
        places = {"deck": deck, "discards_too": deck and "discard" in where}
        return verbs.Search.model_validate({**found, **places, "keep": "play" not in (then or "")})

    def search_having(
        self, where: Phrase, count: int, noun: Phrase, kind: Kind, then: Phrase | None, shuffle: Phrase | None
    ) -> verbs.Verb:
        return self.search_in(where, Group(kind.who, tally(count, noun)), then, shuffle)

    def recruit(
        self, pony: Phrase | Group, this: Phrase | None, using: Phrase, quiet: Phrase | None
    ) -> verbs.Verb:
        return verbs.Recruit(
            pony="discards" if isinstance(pony, Group) else "deck" if "deck" in pony else "top-discard",
            who=single(pony) if isinstance(pony, Group) else ANYPONY,
            ship="hand" if "hand" in using else "deck",
            beside_this=bool(this),
            quiet=bool(quiet),
        )

    def wander(self, _: Phrase) -> verbs.Verb:
        return verbs.Wander()

    def attract(self, _: Phrase) -> verbs.Verb:
        return verbs.Attract()

    def attract_some(self, group: Group, _: Phrase) -> verbs.Verb:
        return verbs.Attract(who=single(group))

    def barter(self) -> verbs.Verb:
        return verbs.Barter()

    def spin(self) -> verbs.Verb:
        return verbs.Spin()

    def redeal_goals(self, shared: Phrase | None) -> verbs.Verb:
        return verbs.RedealGoals(share_victory=bool(shared))

    def just(self, verb: verbs.Verb) -> verbs.Verb:
        return verb

    def forfeit(self, count: int, goals: Phrase) -> verbs.Verb:
        if count == 1 and goals.startswith("goals"):
            raise Unenforceable(f"The text speaks of {quoted(goals.printed)}, but not of how many.")
        return verbs.Forfeit(count=few(count))

    def drop_goal(self, phrase: Phrase) -> verbs.Verb:
        return verbs.DropGoal(at_random="random" in phrase)

    def spare_goal(self) -> verbs.Verb:
        return verbs.ExtraGoal(spare=True)

    def discard_others(self, group: Group) -> verbs.Verb:
        return self.discard_ponies(replace(group, other=True))

    def turn_piles(self) -> verbs.Verb:
        return verbs.TurnPiles()

    def rob(self, phrase: Phrase) -> verbs.Verb:
        return verbs.Rob(look=phrase.startswith("look"), take="card" in phrase)

    def deal(
        self, players: Phrase | None, deed: str, count: int, noun: Phrase, hand: Phrase | None
    ) -> verbs.Verb:
        at_random = "random" in f"{noun} {hand}"
        if "draw" in deed and (hand or at_random):
            raise Unenforceable(f"Cards are drawn from the decks, not {quoted((hand or noun).printed)}.")
        if players and "your" in (hand or ""):
            raise Unenforceable('Other players discard from "their" hands.')
        how = "draw" if "draw" in deed else "discard-at-random" if at_random else "discard"
        count = few(tally(count, noun.removesuffix(" at random")))
        pile = {"PONY": "pony", "SHIPS": "ship", "SHIP_CARDS": "ship"}.get(noun.type)
        if pile and how == "draw":
            raise Unenforceable(f"Other players draw from either deck, not only {quoted(noun.printed)}.")
        if pile and not (hand or "card" in noun):
            raise Unenforceable(f'Say whether that {pile.title()} is "from their hand" or on the grid.')
        fields = {"players": _players(players), "how": how, "count": count, "pile": pile}
        return verbs.Deal.model_validate(fields)

    def discard_held_ponies(self, group: Group, hand: Phrase) -> verbs.Verb:
        how = "discard-at-random" if "random" in hand else "discard"
        if "hand" not in hand or group.other:
            raise Unenforceable('Say which Ponies are discarded "from your hand", with no "other".')
        return verbs.Deal.model_validate(
            {"players": "you", "how": how, "count": few(group.count), "pile": "pony", "who": group.who}
        )

    def discard_held(self, count: int, noun: Phrase, hand: Phrase | None) -> verbs.Verb:
        return self.deal(None, "discard", count, noun, hand)

    def turn_order(self, phrase: Phrase) -> verbs.Verb:
        return verbs.TurnOrder(
            how="reverse" if "reverse" in phrase else "again" if "take" in phrase else "skip-own"
        )

    def miss_turn(self, players: Phrase) -> verbs.Verb:
        if (whom := _players(players)) not in ("next", "chosen"):
            raise Unenforceable(f"One player can be made to miss a turn, not {quoted(players.printed)}.")
        return verbs.TurnOrder(how="skip-next" if whom == "next" else "skip-chosen")

    def steal(self, phrase: Phrase) -> verbs.Verb:
        return verbs.Steal(side="left" if phrase.endswith("left") else "right")

    def extra_goal(self) -> verbs.Verb:
        return verbs.ExtraGoal()

    def sweep_goals(self, phrase: Phrase) -> verbs.Verb:
        return verbs.SweepGoals(discard="discard" in phrase, shuffle="shuffle" in phrase)

    def copy(self, group: Group, where: Phrase, unless: Who | None) -> verbs.Verb:
        who = excepting(single(group), unless) if unless else single(group)
        usual = who == Who(unless=Who(keywords=(CHANGELING,)))
        if not usual:
            self.notes.append("As with any Copy, a disguise or a power used from the hand cannot be copied.")
        return verbs.Copy(of="discard" if "discard" in where else "pony", who=None if usual else who)

    def discard_up_to(self, _: Phrase, cards: Group | int, noun: Phrase | None = None) -> verbs.Verb:
        verb = (
            self.discard_ponies(cards)
            if isinstance(cards, Group)
            else verbs.Discard(what="ship", count=few(cards))
        )
        return verb.model_copy(update={"up_to": True})

    def discard_hand(self) -> verbs.Verb:
        return verbs.Deal(players="you", how="discard-all")

    def score(self, verb: Phrase, points: int) -> verbs.Verb:
        return verbs.Score(points=few(points), loss="lose" in verb)

    def discard_ponies(self, group: Group) -> verbs.Verb:
        if group.who.start:
            raise Unenforceable("The Start card cannot be discarded.")
        return verbs.Discard(
            what="other-pony" if group.other else "pony", count=few(group.count), who=group.who
        )

    def discard_partners(self, group: Group, _: Phrase) -> verbs.Verb:
        return verbs.Discard(what="pony", count=few(group.count), who=group.who, partner=True)

    def discard_this(self, _: Phrase) -> verbs.Verb:
        return verbs.Discard(what="this")

    def discard_ships(self, count: int, noun: Phrase, pony: Group | None = None) -> verbs.Verb:
        if pony and pony.other:
            raise Unenforceable('A discard cannot be kept to the Ships of "other" Ponies.')
        return verbs.Discard(what="ship", count=few(tally(count, noun)), touching=pony and single(pony))

    def everypony(self, kind: Kind, unless: Who | None = None) -> Who:
        return excepting(kind.who, unless) if unless else kind.who

    def purge(self, who: Who) -> verbs.Verb:
        return verbs.Purge(who=who)

    def exile(self, who: Who) -> verbs.Verb:
        return verbs.Exile(who=who)

    def gather(self, who: Who) -> verbs.Verb:
        return verbs.Gather(who=who)

    def take(self, count: Phrase) -> verbs.Verb:
        return verbs.Take(count=few(number(count)))

    def peek(self, count: Phrase) -> verbs.Verb:
        return verbs.Peek(count=few(number(count)))
