"""What a power or a Goal's reward does, such as "draw 2 cards"."""

from typing import Literal

from lark import Token, Tree, v_args

from engine.shipfic.cards import verbs
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.importing.parser import Phrase
from engine.shipfic.importing.phrases import Group, Kind, Phrases, excepting, number, single, tally
from engine.shipfic.importing.rows import quoted
from engine.shipfic.importing.words import Unenforceable

MOST_CARDS = 12
"""That one power can move. More would not fit a prompt, or leave a game to play."""
_FLOORS = ("AT_LEAST", "OR_MORE", "MORE_THAN")


def few(count: int) -> int:
    if count > MOST_CARDS:
        raise Unenforceable(f"A power can count up to {MOST_CARDS}, not {count}.")
    return count


def check_exact(orders: Tree[Token]) -> None:
    """A Goal is met by any larger number, but a power moves just as many cards as it says."""
    for floor in orders.scan_values(lambda word: getattr(word, "type", "") in _FLOORS):
        raise Unenforceable(f"A power needs an exact number, not {quoted(str(floor))}.")


def ordered(verb: verbs.Verb, modal: Phrase | None) -> verbs.Verb:
    """A bare order is compulsory."""
    must = modal is None or "must" in modal
    if isinstance(verb, verbs.Compulsory) and not must:
        raise Unenforceable(
            f"To {verb.clause()} can only be compulsory, so {quoted(modal or '')} cannot stand."
        )
    if isinstance(verb, verbs.Choose):
        verb = verb.model_copy(update={"options": tuple(ordered(each, modal) for each in verb.options)})
    return verb.model_copy(update={"must": must})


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

    def swap(self, up_to: Phrase | None, group: Group) -> verbs.Verb:
        if group.count < 2 or group.other:
            raise Unenforceable('A swap needs 2 or more Ponies, and cannot be kept to "other" ones.')
        return verbs.Swap(count=few(group.count), up_to=bool(up_to), who=group.who)

    def trade(self, mover: Phrase, group: Group, beside: Phrase | Group | None) -> verbs.Verb:
        near: Who | Literal["this"] | None = "this" if beside else None
        if isinstance(beside, Group):
            near = single(beside)
        return verbs.Trade(mover="this" if mover.type == "THIS" else "start", who=single(group), beside=near)

    def new_goal(self) -> verbs.Verb:
        return verbs.NewGoal()

    def search(self, up_to: Phrase | None, count: int, noun: Phrase, then: Phrase) -> verbs.Verb:
        if count > 1 and not up_to:
            raise Unenforceable(f'A search for several cards must say "up to {count!s}".')
        return verbs.Search(count=few(tally(count, noun)), keep="hand" in then)

    def search_ponies(self, group: Group, then: Phrase) -> verbs.Verb:
        return verbs.Search(who=single(group), keep="hand" in then)

    def search_deck(self, group: Group) -> verbs.Verb:
        return verbs.Search(who=single(group), deck=True, keep=True)

    def steal(self, phrase: Phrase) -> verbs.Verb:
        return verbs.Steal(side="left" if phrase.endswith("left") else "right")

    def extra_goal(self) -> verbs.Verb:
        return verbs.ExtraGoal()

    def sweep_goals(self) -> verbs.Verb:
        return verbs.SweepGoals(discard=True)

    def copy(self, phrase: Phrase) -> verbs.Verb:
        return verbs.Copy(of="discard" if "discard" in phrase else "pony")

    def discard_ponies(self, group: Group) -> verbs.Verb:
        if group.who != ANYPONY:
            raise Unenforceable(f"A discard cannot be kept to {group.who.words()}.")
        return verbs.Discard(what="other-pony" if group.other else "pony", count=few(group.count))

    def discard_ships(self, count: int, noun: Phrase, pony: Group | None = None) -> verbs.Verb:
        if pony and pony.other:
            raise Unenforceable('A discard cannot be kept to the Ships of "other" Ponies.')
        return verbs.Discard(what="ship", count=few(tally(count, noun)), touching=pony and single(pony))

    def everypony(self, kind: Kind, unless: Who | None = None) -> Who:
        return excepting(kind.who, unless) if unless else kind.who

    def purge(self, who: Who) -> verbs.Verb:
        return verbs.Purge(who=who)

    def gather(self, who: Who) -> verbs.Verb:
        return verbs.Gather(who=who)

    def take(self, count: Phrase) -> verbs.Verb:
        return verbs.Take(count=few(number(count)))

    def peek(self, count: Phrase) -> verbs.Verb:
        return verbs.Peek(count=few(number(count)))
