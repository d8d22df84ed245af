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

from engine.core.text import Plural, Text, Words, capital, joined, listed
from engine.core.wording import Parts, Wording
from engine.shipfic.cards.areas import FACINGS, facing_name
from engine.shipfic.cards.base import RACES, counted_points, deck_name, gender_name, timeline_name
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.disguises import disguise_name
from engine.shipfic.cards.look import races_in_words
from engine.shipfic.cards.standing import Chaperone, HatTrick
from engine.shipfic.state.hands import ponies_and_ships

Said: TypeAlias = Parts[Card]


def _subjects(e: Said) -> list[str]:
    """Without the Ponies that are there only as broken up."""
    return e.titles[: len(e.titles) - 2 * e.amounts.get("break-ups", 0)]


def _all(e: Said) -> Words:
    return listed(_subjects(e))


def _deck(e: Said) -> Text:
    return deck_name(e.terms[-1])


def _points(e: Said) -> Text:
    return counted_points(e.amounts["points"])


def _ships(e: Said) -> Text:
    return Text(
        "{who} ships {pony} with {partner}, using {ship}.",
        who=e.who,
        pony=e.title,
        partner=e.titles[1],
        ship=e.titles[2],
    )


def _gains(e: Said) -> Text:
    return Text("{who} gains {points}.", who=e.who, points=_points(e))


def _loses(e: Said) -> Text:
    return Text("{who} loses {points}.", who=e.who, points=_points(e))


def _holds(e: Said) -> Text:
    return Text("{player} holds {cards}.", player=e.others[0], cards=_all(e))


def _stranded(e: Said) -> Text:
    if len(_subjects(e)) == 1:
        return Text("Cut off from the Start, {card} falls away.", card=e.title)
    return Text("Cut off from the Start, {cards} fall away.", cards=_all(e))


def _unchaperoned(e: Said) -> Text:
    rule = e.cards[1].standing[e.amounts["rule"]]
    assert isinstance(rule, Chaperone)
    return Text("Without {partner}, {pony} is discarded.", partner=rule.partner.words(), pony=e.title)


def _bonus(e: Said) -> Text:
    # The card knows whether it prints the number as a word.
    rule = e.cards[1].standing[e.amounts["rule"]]
    assert isinstance(rule, HatTrick)
    return Text("{who} scores {number} more, thanks to {card}.", who=e.who, number=rule.points, card=e.title)


def _altered(e: Said) -> Text:
    def given(trait: str) -> list[str]:
        return [term.removeprefix(f"{trait}:") for term in e.terms if term.startswith(f"{trait}:")]

    races, ponies = given("race"), e.amounts.get("ponies")
    traits = (
        listed(map(gender_name, given("gender"))),
        Text("every race") if len(races) >= len(RACES) else races_in_words(races),
        timeline_name("dystopian") if given("timeline") else None,
        *given("keyword"),
        Plural("counts as {count} Pony", "counts as {count} Ponies", ponies) if ponies else None,
    )
    return Text(
        "{who} changes {pony} for this turn: {traits}.", who=e.who, pony=e.title, traits=joined(traits, ", ")
    )


def _searched(e: Said, pile: str) -> Text:
    if cards := _all(e):
        return Text("{who} searches {deck} and takes {cards}.", who=e.who, deck=deck_name(pile), cards=cards)
    return Text("{who} searches {deck} and takes nothing.", who=e.who, deck=deck_name(pile))


def _result(e: Said) -> Text:
    players, points = listed(e.others), _points(e)
    match e.terms[0]:
        case "won" if len(e.others) == 1:
            return Text("{who} wins with {points}!", who=players, points=points)
        case "won":
            return Text("{players} win with {points}!", players=players, points=points)
        case "tied":
            return Text("{players} tie on {points}.", players=players, points=points)
    return Text("{who} scored {points}.", who=players, points=points)


def _over(why: Text) -> Callable[[Said], Words]:
    return lambda e: joined((why, _result(e)))


def _marked(word: Callable[[Said], Words]) -> Callable[[Said], Words]:
    return lambda e: Text("By hand: {sentence}", sentence=word(e)) if "by-hand" in e.amounts else word(e)


_SENTENCES: Wording[Card] = {
    # Pairings: a Pony, its partner, their Ship
    "play.pair": _ships,
    "play.slide": _ships,
    "play.poison": lambda e: Text(
        "{who} love-poisons {card} over to {other}, using {ship}.",
        who=e.who,
        card=e.title,
        other=e.titles[1],
        ship=e.titles[2],
    ),
    "move": lambda e: Text(
        "{who} moves {card} to be shipped with {other}.", who=e.who, card=e.title, other=e.titles[1]
    ),
    # One card acts on another: the first, then the second
    "play.replace": lambda e: Text(
        "{who} replaces {other} with {card}.", who=e.who, other=e.titles[1], card=e.title
    ),
    "play.wreck": lambda e: Text(
        "{who} wrecks {other} with {card}.", who=e.who, other=e.titles[1], card=e.title
    ),
    "interrupt": lambda e: Text(
        "{who} interrupts! {card} replaces {other}.", who=e.who, card=e.title, other=e.titles[1]
    ),
    "engulf": lambda e: Text("{card} swallows {other}.", card=e.title, other=e.titles[1]),
    "banish": lambda e: Text(
        "{who} removes {card} and {other} from the game.", who=e.who, card=e.title, other=e.titles[1]
    ),
    "copy": lambda e: Text("{who} has {card} copy {other}.", who=e.who, card=e.title, other=e.titles[1]),
    # The second card is only imitated, wherever it really is. `half` is 0, or which Pony of a pair.
    "disguise": lambda e: Text(
        "{who} disguises {card} as {disguise}.",
        who=e.who,
        card=e.title,
        disguise=disguise_name(e.cards[1], e.amounts["half"]),
    ),
    # The rest of the grid
    "play.wreck-all": lambda e: Text("{who} wrecks the whole grid!", who=e.who),
    "swap": lambda e: Text("{who} swaps {cards}.", who=e.who, cards=_all(e)),
    "rearrange": lambda e: Text("{who} rearranges the grid.", who=e.who),
    "stranded": _stranded,
    "discard.grid": lambda e: Text("{who} discards {cards} from the grid.", who=e.who, cards=_all(e)),
    "take": lambda e: Text("{who} picks up {cards} from the grid.", who=e.who, cards=_all(e)),
    "exile": lambda e: Text("{who} takes {cards} out of the game.", who=e.who, cards=_all(e)),
    "sacrifice": lambda e: Text(
        "{who} sacrifices {card} to refill {deck}.", who=e.who, card=e.title, deck=_deck(e)
    ),
    "trade-in": lambda e: Text("{who} trades {card} for a Goal.", who=e.who, card=e.title),
    "trigger": lambda e: Text("{card} takes effect.", card=e.title),
    "start.face-down": lambda e: Text("{card} turns face down.", card=e.title),
    "start.face-up": lambda e: Text("{card} turns face up.", card=e.title),
    "start.spins": lambda e: Text(
        "{card} turns, and is now {facing}.",
        card=e.title,
        facing=facing_name(FACINGS[e.amounts["quarter-turns"]]),
    ),
    "start.succeeds": lambda e: Text("{card} takes over as the Start card.", card=e.title),
    # A Pony, then the card whose standing `rule` applies
    "discard.unchaperoned": _unchaperoned,
    "bonus": _bonus,
    # Changes to a Pony. Its new traits are terms such as "race:unicorn" and "keyword:Princess".
    "alter.traits": _altered,
    "alter.shipped-with-all": lambda e: Text(
        "{who} changes {card} for this turn: shipped with everypony.", who=e.who, card=e.title
    ),
    "alter.nothing": lambda e: Text("{who} picks {card}, who stays the same.", who=e.who, card=e.title),
    "time-travel": lambda e: Text("{who} makes {card} Dystopian for good.", who=e.who, card=e.title),
    # Hands
    "draw": lambda e: Text(
        "{who} draws {cards}.", who=e.who, cards=ponies_and_ships(e.amounts["ponies"], e.amounts["ships"])
    ),
    "drew": lambda e: Text("You drew {cards}.", cards=_all(e)),
    "stuck": lambda e: Text(
        "{who} has no legal play, and takes a new hand (the stuck-hand safeguard).", who=e.who
    ),
    "discard.hand": lambda e: Text("{who} discards {cards}.", who=e.who, cards=_all(e)),
    "discard.cash-in": lambda e: Text("{who} discards {cards} for its power.", who=e.who, cards=_all(e)),
    "discard.unused": lambda e: Text("{who} discards {cards}, unused.", who=e.who, cards=_all(e)),
    "discard.unplayable": lambda e: Text("{who} discards {cards}, unplayable.", who=e.who, cards=_all(e)),
    "rebound": lambda e: Text(
        "{who} takes {card} into their hand instead of discarding it.", who=e.who, card=e.title
    ),
    "show": lambda e: Text("{who} shows {card}.", who=e.who, card=e.title),
    "retrieve": lambda e: Text("{who} takes {card} back from the discards.", who=e.who, card=e.title),
    "steal": lambda e: Text("{who} steals a card from {player}.", who=e.who, player=e.others[0]),
    "look": lambda e: Text("{who} looks at the hand of {player}.", who=e.who, player=e.others[0]),
    "looked": _holds,
    "lost": lambda e: Text("{player} took your {card}.", player=e.others[0], card=e.title),
    "took.stolen": lambda e: Text("You took {card} from {player}.", card=e.title, player=e.others[0]),
    "hands.pilfer": lambda e: Text("Everyone steals a card from the next player."),
    "hands.shuffle": lambda e: Text("{who} shuffles all the hands together and deals them out.", who=e.who),
    "hands.rotate": lambda e: (
        Text("{who} has everyone pass their hand to the left.", who=e.who)
        if e.terms[0] == "left"
        else Text("{who} has everyone pass their hand to the right.", who=e.who)
    ),
    # Decks and discard piles
    "discard.turned-up": lambda e: Text("{who} turns up {card} and discards it.", who=e.who, card=e.title),
    "discard.top": lambda e: Text("{who} discards {card} from the top of the deck.", who=e.who, card=e.title),
    "search.deck": lambda e: _searched(e, "pony"),
    "search.ships": lambda e: _searched(e, "ship"),
    "search.discards": lambda e: Plural(
        "{who} takes {count} card from the discards.",
        "{who} takes {count} cards from the discards.",
        e.amounts["cards"],
        who=e.who,
    ),
    "took.discards": lambda e: Text("You took {cards}.", cards=_all(e)),
    "peek": lambda e: Text("{who} reorders the top of {deck}.", who=e.who, deck=_deck(e)),
    "scry": lambda e: Plural(
        "{who} looks at the top of {deck}, and puts {count} card under it.",
        "{who} looks at the top of {deck}, and puts {count} cards under it.",
        e.amounts["cards"],
        who=e.who,
        deck=_deck(e),
    ),
    "peeked": lambda e: Text("From the top: {cards}.", cards=", ".join(e.titles)),
    "reshuffle": lambda e: {
        "pony": Text("The Pony discards are shuffled into a new deck."),
        "ship": Text("The Ship discards are shuffled into a new deck."),
        "goal": Text("The Goal discards are shuffled into a new deck."),
    }[e.terms[-1]],
    "piles": lambda e: capital(Text("{deck} and its discard pile change places.", deck=_deck(e))),
    # Goals. One that is won by a wish is followed by the Pony tucked under it.
    "won": lambda e: Text("{who} wins {card} for {points}!", who=e.who, card=e.title, points=_points(e)),
    "goal.shared": lambda e: Text("New Goal: {card}.", card=e.title),
    "goal.temporary": lambda e: Text("New Temporary Goal: {card}.", card=e.title),
    "goal.private": lambda e: Text("Your new Goal: {card}.", card=e.title),
    "goal-passed.true": lambda e: Text("{card} is already true, and is discarded.", card=e.title),
    "goal-passed.impossible": lambda e: Text(
        "{card} cannot be met with this Start, and is discarded.", card=e.title
    ),
    "goal-passed.many": lambda e: Plural(
        "{count} Goal is already true or impossible, and is discarded.",
        "{count} Goals are already true or impossible, and are discarded.",
        e.amounts["goals"],
    ),
    "goal-passed.stale": lambda e: Text(
        "{card} is true already, or impossible, and is discarded.", card=e.title
    ),
    "goal-passed.expired": lambda e: Text("{card} goes under the Goal deck.", card=e.title),
    "new-goal": lambda e: Text("{who} discards the Goal {card}.", who=e.who, card=e.title),
    "new-goal.buried": lambda e: Text("{who} puts the Goal {card} under the deck.", who=e.who, card=e.title),
    "sweep": lambda e: Text("{who} sweeps away the Goals.", who=e.who),
    "give-up": lambda e: Text("{who} gives up {card}.", who=e.who, card=e.title),
    "steal-goal": lambda e: Text(
        "{who} steals {card} from {player}.", who=e.who, card=e.title, player=e.others[0]
    ),
    "backlash": lambda e: (
        Text("{who} loses {goals}.", who=e.who, goals=_all(e))
        if _subjects(e)
        else Text("{who} loses nothing.", who=e.who)
    ),
    "points.gained": _gains,
    "points.lost": _loses,
    # Turns
    "turns.reversed": lambda e: (
        Text("{who} reverses the order of turns, which pass to the left.", who=e.who)
        if e.terms[0] == "left"
        else Text("{who} reverses the order of turns, which pass to the right.", who=e.who)
    ),
    "turns.extra": lambda e: Text("{who} will take another turn.", who=e.who),
    "turns.missed": lambda e: Text("{who} will miss a turn.", who=e.who),
    # Cards that are not enforced
    "by-hand.begin": lambda e: Text(
        "{card} is not enforced, so {who} may carry it out by hand.", card=e.title, who=e.who
    ),
    "by-hand.unused": lambda e: Text("{who} does nothing with {card}.", who=e.who, card=e.title),
    "by-hand.refused": lambda e: Text(
        "{who} does not agree to what {player} asks.", who=e.who, player=e.others[0]
    ),
    "by-hand.pass": lambda e: Text("A card passes from {who} to {player}.", who=e.who, player=e.others[0]),
    "by-hand.trade": lambda e: Text("{who} trades hands with {player}.", who=e.who, player=e.others[0]),
    "by-hand.look": lambda e: Text("{who} looks at {player}'s hand.", who=e.who, player=e.others[0]),
    "by-hand.saw": _holds,
    "by-hand.gain": _gains,
    "by-hand.loss": _loses,
    "by-hand.claim": lambda e: Text("{who} claims {card}.", who=e.who, card=e.title),
    "by-hand.confirmed": lambda e: Text("{who} confirms {player}'s claim.", who=e.who, player=e.others[0]),
    "by-hand.rejected": lambda e: Text("{who} rejects {player}'s claim.", who=e.who, player=e.others[0]),
    "by-hand.unjudged": lambda e: Text(
        "Nobody confirms the claim. That takes another person: computers never do."
    ),
    "by-hand.set-aside": lambda e: Text("{who} sets {card} aside, out of the game.", who=e.who, card=e.title),
    # Seats
    "join": lambda e: Text("{who} joins the game.", who=e.who),
    "leave": lambda e: Text("{who} leaves the game.", who=e.who),
    # The end
    "wins-too": lambda e: Text("{who} shares the victory.", who=e.who),
    "over.target": _result,
    "over.short": _result,
    "over.goals": _over(Text("Every Goal has been won.")),
    "over.turns": _over(Text("Ten turns are up.")),
    "over.stalled": _over(Text("No Goal has been won for ten rounds.")),
    "over.no-rival": _over(Text("No rival is left.")),
    "over.deck": lambda e: joined((capital(Text("{deck} has run out.", deck=_deck(e))), _result(e))),
    "over.friends": lambda e: Text("{player} ends the game. Everyone ties, as friends.", player=e.others[0]),
    "over.nobody": lambda e: Text("Nobody is left at the table."),
}
WORDING: Wording[Card] = {name: _marked(word) for name, word in _SENTENCES.items()}
