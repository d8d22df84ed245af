"""The sentence for each of the adventure's events.

Cards come in the order in which they were played, drawn or revealed. A Location is a card, and only a Task
is a place. Currency is counted under the part that it played: `cost` is a price, whoever met it, and `paid`,
`kept`, `gained` and `lost` are the player's own. The winners of a game are its last event's `others`.
"""

from typing import TypeAlias, TypeVar, cast

from engine.adventure.cards.card import AnyCard, Character, Hurdle, Situation
from engine.adventure.cards.currencies import Colour, colours, from_facts, grouped, listed, words
from engine.adventure.cards.verbs import MARKS, Mark, sentences
from engine.core.text import Plural, Text, Words
from engine.core.wording import Parts, Wording

Said: TypeAlias = Parts[AnyCard]
C = TypeVar("C")


def _card(e: Said, expected: type[C]) -> C:
    card = e.cards[0]
    assert isinstance(card, expected)
    return card


def _titles(e: Said) -> Words:
    return listed(grouped(e.titles))


def _sum(e: Said, part: str) -> Words:
    return words(from_facts(e.amounts, part), cost=part == "cost")


def _has(e: Said, part: str) -> bool:
    return bool(from_facts(e.amounts, part))


def _rewarded(e: Said, deed: Text) -> Text:
    """The deed is a whole clause, with the player as its subject."""
    if _has(e, "gained"):
        return Text("{deed}, and gains {goods}.", deed=deed, goods=_sum(e, "gained"))
    return Text("{clause}.", clause=deed)


def _plays_all(e: Said) -> Text:
    if _has(e, "gained"):
        return Text("{who} plays {cards}, for {goods}.", who=e.who, cards=_titles(e), goods=_sum(e, "gained"))
    return _rewarded(e, Text("{who} plays {cards}", who=e.who, cards=_titles(e)))


def _colours(e: Said) -> Words:
    return colours(cast("tuple[Colour, ...]", e.terms))


def _completes(e: Said) -> Text:
    return Plural(
        "{who} completes the {colours} Battery.",
        "{who} completes the {colours} Batteries.",
        len(e.terms),
        who=e.who,
        colours=_colours(e),
    )


def _ability(e: Said) -> Text:
    pony = _card(e, Character).pony
    if _has(e, "cost"):
        return Text("{who} pays {cost} for {pony}'s ability", who=e.who, cost=_sum(e, "cost"), pony=pony)
    return Text("{who} uses {pony}'s ability", who=e.who, pony=pony)


def _flips(e: Said) -> Text:
    if _has(e, "cost"):
        cost = _sum(e, "cost")
        return Text(
            "{who} pays {cost} and turns {card} to the Flipped Side.", who=e.who, cost=cost, card=e.title
        )
    return Text("{who} turns {card} to the Flipped Side.", who=e.who, card=e.title)


def _cloud(e: Said) -> Text:
    return Plural(
        "{count} Cloud on {card}: {clouds} of {limit}.",
        "{count} Clouds on {card}: {clouds} of {limit}.",
        e.amounts["added"],
        card=e.title,
        clouds=e.amounts["clouds"],
        limit=e.amounts["limit"],
    )


WORDING: Wording[AnyCard] = {
    # A player's cards
    "play.card": lambda e: _rewarded(e, Text("{who} plays {card}", who=e.who, card=e.title)),
    "play.use": lambda e: _rewarded(e, Text("{who} uses {card}", who=e.who, card=e.title)),
    "play.all": _plays_all,
    "draw": lambda e: Text("{who} draws {cards}.", who=e.who, cards=_titles(e)),
    "discard": lambda e: Text("{who} discards {card}.", who=e.who, card=e.title),
    "remove": lambda e: Text("{who} removes {card} from the game.", who=e.who, card=e.title),
    "discover": lambda e: _rewarded(
        e,
        Text(
            "{who} Discovers {mark} ×{found}",
            who=e.who,
            mark=MARKS[cast("Mark", e.terms[0])],
            found=e.amounts["found"],
        ),
    ),
    # The Row and the Adventure Deck
    "buy.row": lambda e: Text("{who} buys {card} for {cost}.", who=e.who, card=e.title, cost=_sum(e, "cost")),
    "buy.lassoed": lambda e: Text(
        "{who} buys {card} off the Lasso for {cost}.", who=e.who, card=e.title, cost=_sum(e, "cost")
    ),
    "take": lambda e: Text("{who} takes {card}.", who=e.who, card=e.title),
    "row": lambda e: Text("Nothing was bought, so {card} leaves the Row.", card=e.title),
    "mill": lambda e: Plural(
        "The Adventure Deck loses {count} card.", "The Adventure Deck loses {count} cards.", len(e.cards)
    ),
    # Gaining and paying
    "gain": lambda e: Text("{who} gains {goods}.", who=e.who, goods=_sum(e, "gained")),
    "gain.location": lambda e: Text(
        "{who} gains {goods} at {card}.", who=e.who, goods=_sum(e, "gained"), card=e.title
    ),
    "gain.flipped": lambda e: Text(
        "{who} gains {goods} from the Flipped Side.", who=e.who, goods=_sum(e, "gained")
    ),
    "gain.returned": lambda e: Text(
        "{who} gets {goods} back from {other}.", who=e.who, goods=_sum(e, "gained"), other=e.others[0]
    ),
    "gain.inherited": lambda e: Text("{who} looks after their {goods}.", who=e.who, goods=_sum(e, "gained")),
    "lose": lambda e: Text("{who} loses {goods}.", who=e.who, goods=_sum(e, "lost")),
    "pay": lambda e: _rewarded(e, Text("{who} pays {goods}", who=e.who, goods=_sum(e, "paid"))),
    "chip-in": lambda e: Text("{who} chips in {goods}.", who=e.who, goods=_sum(e, "paid")),
    "refuse": lambda e: Text("{who} keeps their {goods}.", who=e.who, goods=_sum(e, "kept")),
    # Locations
    "move": lambda e: Text("{who} moves to {card}.", who=e.who, card=e.title),
    "task.here": lambda e: _rewarded(
        e, Text("{who} pays {cost} for a Task at {card}", who=e.who, cost=_sum(e, "cost"), card=e.title)
    ),
    "task.cassette": lambda e: _rewarded(
        e,
        Text(
            "{who} pays {cost} for a Task at {card}, by Mini-Cassette",
            who=e.who,
            cost=_sum(e, "cost"),
            card=e.title,
        ),
    ),
    "complete": lambda e: Text("{card} is complete: a cube for everyone!", card=e.title),
    "location": lambda e: Text("A new Location: {card}.", card=e.title),
    # Characters
    "battery.store": _completes,
    "battery.free": _completes,
    "battery.charge": lambda e: Text(
        "{who} completes the {colour} Battery with {goods}.",
        who=e.who,
        colour=_colours(e),
        goods=_sum(e, "paid"),
    ),
    "ability": lambda e: _rewarded(e, _ability(e)),
    "flip.flipped": _flips,
    "flip.starting": lambda e: Text("{who} turns {card} to the Starting Side.", who=e.who, card=e.title),
    "unleash": lambda e: Text("{who} unleashes {card}, and flips back.", who=e.who, card=e.title),
    "lasso": lambda e: Text("{who} lassoes {card}.", who=e.who, card=e.title),
    "cassettes": lambda e: Text("{who} sends Mini-Cassettes to {cards}.", who=e.who, cards=_titles(e)),
    "dinobots": lambda e: Plural(
        "{who} has {count} Dinobot.", "{who} has {count} Dinobots.", e.amounts["dinobots"], who=e.who
    ),
    "bridge.open": lambda e: Text("{who} opens the Space Bridge to {card}.", who=e.who, card=e.title),
    "bridge.none": lambda e: Text("No Location is left for the Space Bridge."),
    # Situations
    "situation.lasting": lambda e: Text(
        "Situation: {card} — {rules}", card=e.title, rules=_card(e, Situation).text
    ),
    "situation.stowaway": lambda e: Text(
        "Situation! {card} sneaks into {other}'s deck.", card=e.title, other=e.others[0]
    ),
    "stowaway": lambda e: Text("{who} discards {card}, who does some damage.", who=e.who, card=e.title),
    "stowaway.milled": lambda e: Text("{card} is among them, and does some damage.", card=e.title),
    "resolve": lambda e: _rewarded(e, Text("{who} resolves the Situation “{card}”", who=e.who, card=e.title)),
    # Hurdles and the Final Challenge
    "attempt": lambda e: Text("{who} attempts {card}.", who=e.who, card=e.title),
    "intercept.taken": lambda e: Text("Intercepted: {cards}.", cards=listed(e.titles)),
    "intercept.removed": lambda e: Text("The Intercepted cards leave the game."),
    "intercept.returned": lambda e: Text("The Intercepted cards are shuffled back into the Adventure Deck."),
    "chaos": lambda e: Text("Chaos! {card} demands {cost}.", card=e.title, cost=_card(e, Hurdle).chaos_text),
    "short": lambda e: Text("The team cannot pay that."),
    "fail": lambda e: Text("The attempt fails."),
    "overcome": lambda e: Text("The team overcomes {card}!", card=e.title),
    "hurdle.next": lambda e: Text("Next Hurdle: {card}.", card=e.title),
    "hurdle.final": lambda e: Text("Next comes the Final Challenge: {card}.", card=e.title),
    "cloud": _cloud,
    "clear": lambda e: Text("{who} removes a Cloud from {card}.", who=e.who, card=e.title),
    "setback": lambda e: Text("Setback! {effects}", effects=sentences(_card(e, Hurdle).setback)),
    # Coming, going and the end
    "join": lambda e: Text("{who} joins as {card}.", who=e.who, card=e.title),
    "leave": lambda e: Text("{who} leaves the game.", who=e.who),
    "over.won": lambda e: Text("The team overcomes {card} and wins!", card=e.title),
    "over.clouds": lambda e: Text("The team loses: {card} reached its Cloud Limit.", card=e.title),
    "over.deck": lambda e: Text("The team loses: the Adventure Deck ran out."),
    "over.abandoned": lambda e: Text("The team loses: nobody is left at the table."),
}
