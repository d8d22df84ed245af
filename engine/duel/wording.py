"""The sentence for each of the duel's events.

An event holds cards by number, as the position does. The card that acts comes first, then those that it acts
on, and an item follows its wearer. Places are the lines of the characters named, in the same order. When the
game is over, `others` holds the winner, then the loser.
"""

from collections.abc import Callable
from typing import TypeAlias

from engine.core.english import counted
from engine.core.wording import Parts, Wording
from engine.duel.cards.card import STAGES, Card
from engine.duel.state.position import line_at

Said: TypeAlias = Parts[Card]


def _line(e: Said, at: int = 0) -> int:
    return line_at(e.places[at]) + 1


def _stage(e: Said) -> str:
    return STAGES[e.amounts["stage"]]


def _targets(e: Said) -> str:
    return " and ".join(f"{title} on line {_line(e, at)}" for at, title in enumerate(e.titles[1:]))


def _effect(did: Callable[[Said], str]) -> Callable[[Said], str]:
    return lambda e: f"{e.who} {did(e)}, thanks to {e.title}."


def _item(e: Said) -> str:
    item, wearer, *old = e.titles
    retiring = f", retiring {old[0]}" if old else ""
    return f"{e.who} gives {item} to {wearer} on line {_line(e)}{retiring}."


def _retire(e: Said) -> str:
    character, *item = e.titles
    worn = f", with {item[0]}" if item else ""
    return f"{e.who}'s {character} retires{worn}."


def _intervenes(e: Said) -> str:
    return f"Line {_line(e)}: {e.who} intervenes in plan {_stage(e)}. It is {e.titles[1]}"


WORDING: Wording[Card] = {
    # The turn
    "first": lambda e: f"{e.who} goes first.",
    "mulligan.keep": lambda e: f"{e.who} keeps their hand.",
    "mulligan.take": lambda e: f"{e.who} takes a mulligan.",
    "play.event": lambda e: f"{e.who} plays {e.title}.",
    "play.character": lambda e: f"{e.who} plays {e.title} (inspo {e.cards[0].inspo}) on line {_line(e)}.",
    "play.item": _item,
    "tap": lambda e: f"{e.who} taps {e.title}.",
    "end": lambda e: f"{e.who} ends their turn.",
    # Cards that move
    "drawn": lambda e: f"You draw {', '.join(e.titles)}.",
    "reveal": lambda e: f"{e.who} reveals {', '.join(e.titles)}.",
    "discard": lambda e: f"{e.who} discards {', '.join(e.titles)}.",
    "retire": _retire,
    # Contact
    "contact": lambda e: (
        f"Line {_line(e)}: {e.title} {e.amounts['attack']} meets {e.titles[1]} {e.amounts['defence']}."
    ),
    "boost": lambda e: (
        f"{e.who} turns {counted(e.amounts['scenes'], 'scene')}: {e.title} has {e.amounts['inspo']}."
    ),
    "saved.safe": lambda e: f"{e.who}'s {e.title} is safe this turn, and stays.",
    "saved.shield": lambda e: f"{e.who}'s {e.title} stays, and {e.titles[1]} retires instead.",
    "promote": lambda e: f"Line {_line(e)}: {e.who} promotes to stage {_stage(e)}.",
    "intervene.pre-plan": lambda e: f"{_intervenes(e)}, a Pre-plan!",
    "intervene.taken": lambda e: f"{_intervenes(e)}, which {e.others[0]} takes.",
    # Abilities
    "effect.draw": _effect(lambda e: f"draws {counted(e.amounts['cards'], 'card')}"),
    "effect.inspire": _effect(lambda e: f"gives {_targets(e)} {e.amounts['inspo']:+} inspo this turn"),
    "effect.protect": _effect(lambda e: f"makes {_targets(e)} safe in contact this turn"),
    "effect.retire": _effect(lambda e: f"sends off {_targets(e)}"),
    "effect.remove": _effect(lambda e: f"removes {_targets(e)} from the game"),
    "effect.switch": _effect(lambda e: f"switches lines {_line(e)} and {_line(e, 1)}"),
    "effect.recover": _effect(lambda e: f"takes back {e.titles[1]}"),
    "effect.recruit": _effect(lambda e: f"brings {e.titles[1]} back on line {_line(e)}"),
    "effect.take": _effect(lambda e: f"takes {e.titles[1]}"),
    "effect.retire-from-deck": _effect(lambda e: f"retires {', '.join(e.titles[1:])} from their deck"),
    "effect.put-under": _effect(lambda e: f"puts {e.titles[1]} under their deck"),
    "effect.leave-on-top": _effect(lambda e: f"leaves {e.titles[1]} on top"),
    "effect.untap": _effect(lambda e: "untaps a scene"),
    "effect.plan": _effect(lambda e: f"makes a plan on stage {_stage(e)}"),
    # The end
    "over.story": lambda e: f"{e.others[0]} wins by reaching the end of {e.title}.",
    "over.deck": lambda e: f"{e.others[0]} wins: {e.others[1]} had to draw from an empty deck.",
    "over.both-decks": lambda e: "Both players had to draw from an empty deck, so the duel is a draw.",
    "over.conceded": lambda e: f"{e.others[0]} wins: {e.others[1]} conceded.",
}
