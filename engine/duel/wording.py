"""The sentence for each of the duel's events.

An event holds cards by number, as the position does. The card that acts comes first, then those that it acts
on, and an item follows its wearer. Places are the lines of the characters named, in the same order. `others`
holds the rival when their cards are acted on, and when the game is over the winner, then the loser. Plans
that are looked at have their stages in `terms`.
"""

from collections.abc import Callable
from typing import TypeAlias

from engine.core.english import counted, listed
from engine.core.wording import Parts, Wording
from engine.duel.cards.card import STAGES, Card
from engine.duel.state.position import line_at

Said: TypeAlias = Parts[Card]


def _line(e: Said, at: int = 0) -> int:
    return line_at(e.places[at]) + 1


def _stage(e: Said) -> str:
    return STAGES[e.amounts["stage"]]


def _targets(e: Said) -> str:
    return listed(f"{title} on line {_line(e, at)}" for at, title in enumerate(e.titles[1:]))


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


def _uncovers(e: Said, then: str) -> str:
    return f"{e.who} uncovers plan {_stage(e)}, thanks to {e.title}. It is {e.titles[1]}, {then}"


def _scenes(e: Said) -> str:
    names = listed(dict.fromkeys(e.titles[1:]))
    whose = f"{e.others[0]}'s" if e.others else "their"
    return f"{len(e.titles) - 1} of {whose} scenes ({names})"


def _plans(e: Said) -> str:
    whose = f"{e.others[0]}'s" if e.others else "their own"
    return f"{whose} plan{'s' * (len(e.terms) > 1)} {listed(STAGES[int(stage)] for stage in e.terms)}"


def _seen(e: Said) -> str:
    whose = f"{e.others[0]}'s" if e.others else "your"
    plans = (f"{STAGES[int(stage)]} is {title}" for stage, title in zip(e.terms, e.titles, strict=True))
    return f"Of {whose} plans, {listed(plans)}."


def _gain(e: Said) -> str:
    how = listed(term.replace("-", " ") for term in e.terms)
    return f"gains {e.titles[1]}" + f", {how}" * bool(how)


def _deck(e: Said) -> str:
    return "scene deck" if "scenes" in e.terms else "deck"


WORDING: Wording[Card] = {
    # The turn
    "first": lambda e: f"{e.who} goes first.",
    "mulligan.keep": lambda e: f"{e.who} keeps their hand.",
    "mulligan.take": lambda e: f"{e.who} takes a mulligan.",
    "play.event": lambda e: f"{e.who} plays {e.title}.",
    "play.character": lambda e: f"{e.who} plays {e.title} (inspo {e.cards[0].inspo}) on line {_line(e)}.",
    "play.item": _item,
    "tap": lambda e: f"{e.who} taps {e.title}.",
    "spend-treat": lambda e: f"{e.who} spends {e.title}'s Treat.",
    "end": lambda e: f"{e.who} ends their turn.",
    # Cards that move
    "drawn": lambda e: f"You draw {', '.join(e.titles)}.",
    "reveal": lambda e: f"{e.who} reveals {', '.join(e.titles)}.",
    "seen.plans": _seen,
    "seen.top": lambda e: f"You see {e.title} on top of your {_deck(e)}.",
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
    "saved.guard": lambda e: f"{e.who}'s {e.title} cannot be retired by an event, and stays.",
    "skip": lambda e: f"Line {_line(e)}: {e.who} neither intervenes nor promotes.",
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
    "effect.put-under": _effect(lambda e: f"puts {', '.join(e.titles[1:])} under their {_deck(e)}"),
    "effect.leave-on-top": _effect(lambda e: f"leaves {e.titles[1]} on top"),
    "effect.untap": _effect(
        lambda e: f"untaps {n} scenes" if (n := e.amounts.get("scenes", 1)) > 1 else "untaps a scene"
    ),
    "effect.plan": _effect(lambda e: f"makes a plan on stage {_stage(e)}"),
    "effect.plan-shown": _effect(lambda e: f"makes {e.titles[1]} their plan on stage {_stage(e)}"),
    "effect.plan-held": _effect(lambda e: f"makes a card from their hand a plan on stage {_stage(e)}"),
    "effect.look": _effect(lambda e: f"looks at {_plans(e)}"),
    "effect.rearrange": _effect(lambda e: "rearranges their plans"),
    "uncover.pre-plan": lambda e: _uncovers(e, "a Pre-plan!"),
    "uncover.taken": lambda e: _uncovers(e, f"which {e.others[0]} takes."),
    "effect.tap": _effect(lambda e: f"taps {_targets(e)}"),
    "effect.treat": _effect(lambda e: f"gives a Treat to {_targets(e)}"),
    "effect.untreat": _effect(lambda e: f"takes the Treat off {_targets(e)}"),
    "effect.strip": _effect(lambda e: f"retires {e.titles[2]} from {e.titles[1]} on line {_line(e)}"),
    "effect.move": _effect(lambda e: f"moves {e.titles[1]} from line {_line(e)} to line {_line(e, 1)}"),
    "effect.enter": _effect(lambda e: f"brings {e.titles[1]} in on line {_line(e)}"),
    "effect.adorn": _item,
    "effect.tuck": _effect(lambda e: "puts a card from their hand under their deck"),
    "effect.snatch": _effect(lambda e: f"retires {', '.join(e.titles[1:])} from {e.others[0]}'s hand"),
    "effect.peek-top": _effect(lambda e: f"looks at the top of their {_deck(e)} and leaves it"),
    "effect.peek-under": _effect(lambda e: f"looks at the top of their {_deck(e)} and puts it under"),
    "effect.arrange": _effect(lambda e: f"leaves {', then '.join(e.titles[1:])} on top"),
    "effect.turn-up": _effect(lambda e: f"turns {_scenes(e)} face up"),
    "effect.turn-down": _effect(lambda e: f"turns {_scenes(e)} face down"),
    "effect.gain": _effect(_gain),
    "effect.bury": _effect(lambda e: f"puts {_scenes(e)} under their scene deck"),
    "effect.block": _effect(lambda e: f"stops {_scenes(e)} from boosting this turn"),
    # The end
    "over.story": lambda e: f"{e.others[0]} wins by reaching the end of {e.title}.",
    "over.deck": lambda e: f"{e.others[0]} wins: {e.others[1]} had to draw from an empty deck.",
    "over.both-decks": lambda e: "Both players had to draw from an empty deck, so the duel is a draw.",
    "over.conceded": lambda e: f"{e.others[0]} wins: {e.others[1]} conceded.",
}
