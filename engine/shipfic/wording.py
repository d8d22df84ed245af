"""The sentence for each of Shipfic's events.

`cards` are in the order that the comments below give. Where an event touches the grid:

- `places` has one entry for each card: where it is put down, or else where it lies. A cell is "x,y", a Ship's
  edge is "x,y x,y", and a card that is not on the grid has "".
- After those, each card that moved within the grid has one more, in the same order: where it came from.
- `amounts["break-ups"]` counts the couples that it parts. Their Ponies end `cards`, two by two.

A step taken from the by-hand toolbox has `amounts["by-hand"]`.

When the game is over, `terms` begins with "won", "tied" or "scored" (alone), which the seats in `others` did.
"""

from collections.abc import Callable
from typing import TypeAlias

from engine.core.english import counted, listed
from engine.core.text import Words
from engine.core.wording import Parts, Wording
from engine.shipfic.cards.base import RACES, race_name
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.disguises import disguise_name
from engine.shipfic.cards.standing import Chaperone, HatTrick
from engine.shipfic.state.hands import ponies_and_ships

Said: TypeAlias = Parts[Card]


def _subjects(e: Said) -> list[str]:
    """Without the Ponies that are there only as broken up."""
    return e.titles[: len(e.titles) - 2 * e.amounts.get("break-ups", 0)]


def _all(e: Said) -> str:
    return listed(_subjects(e))


def _pile(e: Said) -> str:
    return e.terms[-1].title()


def _points(e: Said) -> str:
    return counted(e.amounts["points"], "point")


def _ships(e: Said) -> str:
    return f"{e.who} ships {e.title} with {e.titles[1]}, using {e.titles[2]}."


def _stranded(e: Said) -> str:
    return f"Cut off from the Start, {_all(e)} {'falls' if len(_subjects(e)) == 1 else 'fall'} away."


def _unchaperoned(e: Said) -> str:
    rule = e.cards[1].standing[e.amounts["rule"]]
    assert isinstance(rule, Chaperone)
    return f"Without {rule.partner.words()}, {e.title} is discarded."


def _bonus(e: Said) -> str:
    # The card knows whether it prints the number as a word.
    rule = e.cards[1].standing[e.amounts["rule"]]
    assert isinstance(rule, HatTrick)
    return f"{e.who} scores {rule.points!s} more, thanks to {e.title}."


def _new_traits(e: Said) -> str:
    def given(trait: str) -> list[str]:
        return [term.removeprefix(f"{trait}:") for term in e.terms if term.startswith(f"{trait}:")]

    races = [race_name(race) for race in given("race")]
    words = (
        " and ".join(given("gender")),
        "every race" if len(races) >= len(RACES) else " or ".join(races),
        "Dystopian" if given("timeline") else "",
        *given("keyword"),
        f"counts as {e.amounts['ponies']} Ponies" if "ponies" in e.amounts else "",
    )
    return ", ".join(filter(None, words))


def _result(e: Said) -> str:
    players = listed(e.others)
    if e.terms[0] == "won":
        return f"{players} {'wins' if len(e.others) == 1 else 'win'} with {_points(e)}!"
    return f"{players} {'tie on' if e.terms[0] == 'tied' else 'scored'} {_points(e)}."


def _over(why: str) -> Callable[[Said], Words]:
    return lambda e: f"{why} {_result(e)}"


def _marked(word: Callable[[Said], Words]) -> Callable[[Said], Words]:
    return lambda e: "By hand: " * ("by-hand" in e.amounts) + str(word(e))


_SENTENCES: Wording[Card] = {
    # Pairings: a Pony, its partner, their Ship
    "play.pair": _ships,
    "play.slide": _ships,
    "play.poison": lambda e: f"{e.who} love-poisons {e.title} over to {e.titles[1]}, using {e.titles[2]}.",
    "move": lambda e: f"{e.who} moves {e.title} to be shipped with {e.titles[1]}.",
    # One card acts on another: the first, then the second
    "play.replace": lambda e: f"{e.who} replaces {e.titles[1]} with {e.title}.",
    "play.wreck": lambda e: f"{e.who} wrecks {e.titles[1]} with {e.title}.",
    "interrupt": lambda e: f"{e.who} interrupts! {e.title} replaces {e.titles[1]}.",
    "engulf": lambda e: f"{e.title} swallows {e.titles[1]}.",
    "banish": lambda e: f"{e.who} removes {e.title} and {e.titles[1]} from the game.",
    "copy": lambda e: f"{e.who} has {e.title} copy {e.titles[1]}.",
    # The second card is only imitated, wherever it really is. `half` is 0, or which Pony of a pair.
    "disguise": lambda e: f"{e.who} disguises {e.title} as {disguise_name(e.cards[1], e.amounts['half'])}.",
    # The rest of the grid
    "play.wreck-all": lambda e: f"{e.who} wrecks the whole grid!",
    "swap": lambda e: f"{e.who} swaps {_all(e)}.",
    "rearrange": lambda e: f"{e.who} rearranges the grid.",
    "stranded": _stranded,
    "discard.grid": lambda e: f"{e.who} discards {_all(e)} from the grid.",
    "take": lambda e: f"{e.who} picks up {_all(e)} from the grid.",
    "exile": lambda e: f"{e.who} takes {_all(e)} out of the game.",
    "sacrifice": lambda e: f"{e.who} sacrifices {e.title} to refill the {_pile(e)} deck.",
    "trade-in": lambda e: f"{e.who} trades {e.title} for a Goal.",
    "trigger": lambda e: f"{e.title} takes effect.",
    "start.face-down": lambda e: f"{e.title} turns face down.",
    "start.face-up": lambda e: f"{e.title} turns face up.",
    "start.succeeds": lambda e: f"{e.title} takes over as the Start card.",
    # A Pony, then the card whose standing `rule` applies
    "discard.unchaperoned": _unchaperoned,
    "bonus": _bonus,
    # Changes to a Pony. Its new traits are terms such as "race:unicorn" and "keyword:Princess".
    "alter.traits": lambda e: f"{e.who} changes {e.title} for this turn: {_new_traits(e)}.",
    "alter.shipped-with-all": lambda e: f"{e.who} changes {e.title} for this turn: shipped with everypony.",
    "alter.nothing": lambda e: f"{e.who} picks {e.title}, who stays the same.",
    "time-travel": lambda e: f"{e.who} makes {e.title} Dystopian for good.",
    # Hands
    "draw": lambda e: f"{e.who} draws {ponies_and_ships(e.amounts['ponies'], e.amounts['ships'])}.",
    "drew": lambda e: f"You drew {_all(e)}.",
    "stuck": lambda e: f"{e.who} has no legal play, and takes a new hand (the stuck-hand safeguard).",
    "discard.hand": lambda e: f"{e.who} discards {_all(e)}.",
    "discard.cash-in": lambda e: f"{e.who} discards {_all(e)} for its power.",
    "discard.unused": lambda e: f"{e.who} discards {_all(e)}, unused.",
    "discard.unplayable": lambda e: f"{e.who} discards {_all(e)}, unplayable.",
    "rebound": lambda e: f"{e.who} takes {e.title} into their hand instead of discarding it.",
    "steal": lambda e: f"{e.who} steals a card from {e.others[0]}.",
    "look": lambda e: f"{e.who} looks at the hand of {e.others[0]}.",
    "looked": lambda e: f"{e.others[0]} holds {_all(e)}.",
    "lost": lambda e: f"{e.others[0]} took your {e.title}.",
    "took.stolen": lambda e: f"You took {e.title} from {e.others[0]}.",
    "hands.pilfer": lambda e: "Everyone steals a card from the next player.",
    "hands.shuffle": lambda e: f"{e.who} shuffles all the hands together and deals them out.",
    "hands.rotate": lambda e: f"{e.who} has everyone pass their hand to the {e.terms[0]}.",
    # Decks and discard piles
    "discard.turned-up": lambda e: f"{e.who} turns up {e.title} and discards it.",
    "discard.top": lambda e: f"{e.who} discards {e.title} from the top of the deck.",
    "search.deck": lambda e: f"{e.who} searches the Pony deck and takes {_all(e) or 'nothing'}.",
    "search.ships": lambda e: f"{e.who} searches the Ship deck and takes {_all(e) or 'nothing'}.",
    "search.discards": lambda e: f"{e.who} takes {counted(e.amounts['cards'], 'card')} from the discards.",
    "took.discards": lambda e: f"You took {_all(e)}.",
    "peek": lambda e: f"{e.who} reorders the top of the {_pile(e)} deck.",
    "peeked": lambda e: f"From the top: {', '.join(e.titles)}.",
    "reshuffle": lambda e: f"The {_pile(e)} discards are shuffled into a new deck.",
    "piles": lambda e: f"The {_pile(e)} deck and its discard pile change places.",
    # Goals. One that is won by a wish is followed by the Pony tucked under it.
    "won": lambda e: f"{e.who} wins {e.title} for {_points(e)}!",
    "goal.shared": lambda e: f"New Goal: {e.title}.",
    "goal.temporary": lambda e: f"New Temporary Goal: {e.title}.",
    "goal.private": lambda e: f"Your new Goal: {e.title}.",
    "goal-passed.true": lambda e: f"{e.title} is already true, and is discarded.",
    "goal-passed.impossible": lambda e: f"{e.title} cannot be met with this Start, and is discarded.",
    "goal-passed.many": lambda e: (
        f"{e.amounts['goals']} Goals are already true or impossible, and are discarded."
    ),
    "goal-passed.stale": lambda e: f"{e.title} is true already, or impossible, and is discarded.",
    "goal-passed.expired": lambda e: f"{e.title} goes under the Goal deck.",
    "new-goal": lambda e: f"{e.who} discards the Goal {e.title}.",
    "new-goal.buried": lambda e: f"{e.who} puts the Goal {e.title} under the deck.",
    "sweep": lambda e: f"{e.who} sweeps away the Goals.",
    "give-up": lambda e: f"{e.who} gives up {e.title}.",
    "steal-goal": lambda e: f"{e.who} steals {e.title} from {e.others[0]}.",
    "backlash": lambda e: f"{e.who} loses {_all(e) or 'nothing'}.",
    "points.gained": lambda e: f"{e.who} gains {_points(e)}.",
    "points.lost": lambda e: f"{e.who} loses {_points(e)}.",
    # Turns
    "turns.reversed": lambda e: f"{e.who} reverses the order of turns, which pass to the {e.terms[0]}.",
    "turns.extra": lambda e: f"{e.who} will take another turn.",
    "turns.missed": lambda e: f"{e.who} will miss a turn.",
    # Cards that are not enforced
    "by-hand.begin": lambda e: f"{e.title} is not enforced, so {e.who} may carry it out by hand.",
    "by-hand.unused": lambda e: f"{e.who} does nothing with {e.title}.",
    "by-hand.refused": lambda e: f"{e.who} does not agree to what {e.others[0]} asks.",
    "by-hand.pass": lambda e: f"A card passes from {e.who} to {e.others[0]}.",
    "by-hand.trade": lambda e: f"{e.who} trades hands with {e.others[0]}.",
    "by-hand.look": lambda e: f"{e.who} looks at {e.others[0]}'s hand.",
    "by-hand.saw": lambda e: f"{e.others[0]} holds {_all(e)}.",
    "by-hand.gain": lambda e: f"{e.who} gains {_points(e)}.",
    "by-hand.loss": lambda e: f"{e.who} loses {_points(e)}.",
    "by-hand.claim": lambda e: f"{e.who} claims {e.title}.",
    "by-hand.confirmed": lambda e: f"{e.who} confirms {e.others[0]}'s claim.",
    "by-hand.rejected": lambda e: f"{e.who} rejects {e.others[0]}'s claim.",
    "by-hand.unjudged": lambda e: "Nobody confirms the claim. That takes another person: computers never do.",
    "by-hand.set-aside": lambda e: f"{e.who} sets {e.title} aside, out of the game.",
    # Seats
    "join": lambda e: f"{e.who} joins the game.",
    "leave": lambda e: f"{e.who} leaves the game.",
    # The end
    "over.target": _result,
    "over.goals": _over("Every Goal has been won."),
    "over.turns": _over("Ten turns are up."),
    "over.stalled": _over("No Goal has been won for ten rounds."),
    "over.no-rival": _over("No rival is left."),
    "over.deck": lambda e: f"The {_pile(e)} deck has run out. {_result(e)}",
    "over.friends": lambda e: f"{e.others[0]} ends the game. Everyone ties, as friends.",
    "over.nobody": lambda e: "Nobody is left at the table.",
}
WORDING: Wording[Card] = {name: _marked(word) for name, word in _SENTENCES.items()}
