"""The sentence for each of the adventure's events.

Cards come in the order in which they were played, drawn or revealed. A Location is a card, and only a Task
is a place. Currency is counted under the part that it played: `cost` is a price, whoever met it, and `paid`,
`kept`, `gained` and `lost` are the player's own. The winners of a game are its last event's `others`.
"""

from typing import TypeAlias, TypeVar

from engine.adventure.cards.card import AnyCard, Character, Hurdle, Situation
from engine.adventure.cards.currencies import from_facts, grouped, listed, words
from engine.adventure.cards.verbs import sentences
from engine.core.english import counted
from engine.core.wording import Parts, Wording

Said: TypeAlias = Parts[AnyCard]
C = TypeVar("C")


def _card(e: Said, expected: type[C]) -> C:
    card = e.cards[0]
    assert isinstance(card, expected)
    return card


def _titles(e: Said) -> str:
    return listed(grouped(e.titles))


def _sum(e: Said, part: str) -> str:
    return words(from_facts(e.amounts, part), cost=part == "cost")


def _reward(e: Said, lead: str = "and gains") -> str:
    return f", {lead} {_sum(e, 'gained')}" if from_facts(e.amounts, "gained") else ""


def _pays(e: Said, link: str) -> str:
    return f"pays {_sum(e, 'cost')} {link} " if from_facts(e.amounts, "cost") else ""


def _task(e: Said) -> str:
    return f"{e.who} pays {_sum(e, 'cost')} for a Task at {e.title}"


def _completes(e: Said) -> str:
    colours = listed(colour.title() for colour in e.terms)
    return f"{e.who} completes the {colours} {'Batteries' if e.terms[1:] else 'Battery'}"


def _cloud(e: Said) -> str:
    return (
        f"{counted(e.amounts['added'], 'Cloud')} on {e.title}: {e.amounts['clouds']} of {e.amounts['limit']}."
    )


WORDING: Wording[AnyCard] = {
    # A player's cards
    "play.card": lambda e: f"{e.who} plays {e.title}{_reward(e)}.",
    "play.use": lambda e: f"{e.who} uses {e.title}{_reward(e)}.",
    "play.all": lambda e: f"{e.who} plays {_titles(e)}{_reward(e, 'for')}.",
    "draw": lambda e: f"{e.who} draws {_titles(e)}.",
    "discard": lambda e: f"{e.who} discards {e.title}.",
    "remove": lambda e: f"{e.who} removes {e.title} from the game.",
    "discover": lambda e: f"{e.who} Discovers {e.terms[0].title()} ×{e.amounts['found']}{_reward(e)}.",
    # The Row and the Adventure Deck
    "buy.row": lambda e: f"{e.who} buys {e.title} for {_sum(e, 'cost')}.",
    "buy.lassoed": lambda e: f"{e.who} buys {e.title} off the Lasso for {_sum(e, 'cost')}.",
    "take": lambda e: f"{e.who} takes {e.title}.",
    "row": lambda e: f"Nothing was bought, so {e.title} leaves the Row.",
    "mill": lambda e: f"The Adventure Deck loses {counted(len(e.cards), 'card')}.",
    # Gaining and paying
    "gain": lambda e: f"{e.who} gains {_sum(e, 'gained')}.",
    "gain.location": lambda e: f"{e.who} gains {_sum(e, 'gained')} at {e.title}.",
    "gain.flipped": lambda e: f"{e.who} gains {_sum(e, 'gained')} from the Flipped Side.",
    "gain.returned": lambda e: f"{e.who} gets {_sum(e, 'gained')} back from {e.others[0]}.",
    "gain.inherited": lambda e: f"{e.who} looks after their {_sum(e, 'gained')}.",
    "lose": lambda e: f"{e.who} loses {_sum(e, 'lost')}.",
    "pay": lambda e: f"{e.who} pays {_sum(e, 'paid')}{_reward(e)}.",
    "chip-in": lambda e: f"{e.who} chips in {_sum(e, 'paid')}.",
    "refuse": lambda e: f"{e.who} keeps their {_sum(e, 'kept')}.",
    # Locations
    "move": lambda e: f"{e.who} moves to {e.title}.",
    "task.here": lambda e: f"{_task(e)}{_reward(e)}.",
    "task.cassette": lambda e: f"{_task(e)}, by Mini-Cassette{_reward(e)}.",
    "complete": lambda e: f"{e.title} is complete: a cube for everyone!",
    "location": lambda e: f"A new Location: {e.title}.",
    # Characters
    "battery.store": lambda e: f"{_completes(e)}.",
    "battery.free": lambda e: f"{_completes(e)}.",
    "battery.charge": lambda e: f"{_completes(e)} with {_sum(e, 'paid')}.",
    "ability": lambda e: (
        f"{e.who} {_pays(e, 'for') or 'uses '}{_card(e, Character).pony}'s ability{_reward(e)}."
    ),
    "flip.flipped": lambda e: f"{e.who} {_pays(e, 'and')}turns {e.title} to the Flipped Side.",
    "flip.starting": lambda e: f"{e.who} turns {e.title} to the Starting Side.",
    "unleash": lambda e: f"{e.who} unleashes {e.title}, and flips back.",
    "lasso": lambda e: f"{e.who} lassoes {e.title}.",
    "cassettes": lambda e: f"{e.who} sends Mini-Cassettes to {_titles(e)}.",
    "dinobots": lambda e: f"{e.who} has {counted(e.amounts['dinobots'], 'Dinobot')}.",
    "bridge.open": lambda e: f"{e.who} opens the Space Bridge to {e.title}.",
    "bridge.none": lambda e: "No Location is left for the Space Bridge.",
    # Situations
    "situation.lasting": lambda e: f"Situation: {e.title} — {_card(e, Situation).text}",
    "situation.stowaway": lambda e: f"Situation! {e.title} sneaks into {e.others[0]}'s deck.",
    "stowaway": lambda e: f"{e.who} discards {e.title}, who does some damage.",
    "stowaway.milled": lambda e: f"{e.title} is among them, and does some damage.",
    "resolve": lambda e: f"{e.who} resolves the Situation “{e.title}”{_reward(e)}.",
    # Hurdles and the Final Challenge
    "attempt": lambda e: f"{e.who} attempts {e.title}.",
    "intercept.taken": lambda e: f"Intercepted: {listed(e.titles)}.",
    "intercept.removed": lambda e: "The Intercepted cards leave the game.",
    "intercept.returned": lambda e: "The Intercepted cards are shuffled back into the Adventure Deck.",
    "chaos": lambda e: f"Chaos! {e.title} demands {_card(e, Hurdle).chaos_text}.",
    "short": lambda e: "The team cannot pay that.",
    "fail": lambda e: "The attempt fails.",
    "overcome": lambda e: f"The team overcomes {e.title}!",
    "hurdle.next": lambda e: f"Next Hurdle: {e.title}.",
    "hurdle.final": lambda e: f"Next comes the Final Challenge: {e.title}.",
    "cloud": _cloud,
    "clear": lambda e: f"{e.who} removes a Cloud from {e.title}.",
    "setback": lambda e: f"Setback! {sentences(_card(e, Hurdle).setback)}",
    # Coming, going and the end
    "join": lambda e: f"{e.who} joins as {e.title}.",
    "leave": lambda e: f"{e.who} leaves the game.",
    "over.won": lambda e: f"The team overcomes {e.title} and wins!",
    "over.clouds": lambda e: f"The team loses: {e.title} reached its Cloud Limit.",
    "over.deck": lambda e: "The team loses: the Adventure Deck ran out.",
    "over.abandoned": lambda e: "The team loses: nobody is left at the table.",
}
