"""The sentence for each of the duel's events.

An event holds cards by number, as the position does. The card that acts comes first, then those that it acts
on, and an item follows its wearer. Places are the lines of the characters named, in the same order. `others`
holds the rival when their cards are acted on, and when the game is over the winner, then the loser. Plans
that are looked at have their stages in `terms`.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from engine.core.text import Plural, Text, Words, joined, listed
from engine.core.wording import Parts, Wording
from engine.duel.cards.card import STAGES, Card
from engine.duel.cards.verbs import gained
from engine.duel.state.position import line_at

Said: TypeAlias = Parts[Card]


def _line(e: Said, at: int = 0) -> int:
    return line_at(e.places[at]) + 1


def _stage(e: Said) -> str:
    return STAGES[e.amounts["stage"]]


def _titles(e: Said, first: int = 0) -> str:
    return ", ".join(e.titles[first:])


def _targets(e: Said) -> Words:
    return listed(
        Text("{character} on line {line}", character=title, line=_line(e, at))
        for at, title in enumerate(e.titles[1:])
    )


def _effect(did: Callable[[Said], Words]) -> Callable[[Said], Text]:
    return lambda e: Text("{what_happened}, thanks to {card}.", what_happened=did(e), card=e.title)


def _item(e: Said) -> Text:
    item, wearer, *old = e.titles
    facts = {"who": e.who, "item": item, "character": wearer, "line": _line(e)}
    if old:
        return Text("{who} gives {item} to {character} on line {line}, retiring {old}.", old=old[0], **facts)
    return Text("{who} gives {item} to {character} on line {line}.", **facts)


def _retire(e: Said) -> Text:
    if len(e.titles) > 1:
        return Text(
            "{who}'s {character} retires, with {item}.", who=e.who, character=e.title, item=e.titles[1]
        )
    return Text("{who}'s {character} retires.", who=e.who, character=e.title)


def _sides(e: Said) -> dict[str, object]:
    first = {"who": e.who, "character": e.title, "inspo": e.amounts["attack"]}
    return first | {
        "line": _line(e),
        "rival": e.others[0],
        "other": e.titles[1],
        "against": e.amounts["defence"],
    }


def _intervenes(e: Said) -> Text:
    return Text("Line {line}: {who} intervenes in plan {stage}.", line=_line(e), who=e.who, stage=_stage(e))


def _uncovers(e: Said) -> Text:
    return Text("{who} uncovers plan {stage}, thanks to {card}.", who=e.who, stage=_stage(e), card=e.title)


def _pre_plan(e: Said) -> Text:
    return Text("It is {card}, a Pre-plan!", card=e.titles[1])


def _taken(e: Said) -> Text:
    return Text("It is {card}, which {rival} takes.", card=e.titles[1], rival=e.others[0])


def _scenes(e: Said) -> Text:
    count, names = len(e.titles) - 1, listed(dict.fromkeys(e.titles[1:]))
    if e.others:
        return Plural(
            "{count} of {rival}'s scenes ({scenes})",
            "{count} of {rival}'s scenes ({scenes})",
            count,
            rival=e.others[0],
            scenes=names,
        )
    return Plural(
        "{count} of their scenes ({scenes})", "{count} of their scenes ({scenes})", count, scenes=names
    )


def _looks(e: Said) -> Text:
    count, stages = len(e.terms), listed(STAGES[int(stage)] for stage in e.terms)
    if e.others:
        return Plural(
            "{who} looks at {rival}'s plan {stages}",
            "{who} looks at {rival}'s plans {stages}",
            count,
            who=e.who,
            rival=e.others[0],
            stages=stages,
        )
    return Plural(
        "{who} looks at their own plan {stages}",
        "{who} looks at their own plans {stages}",
        count,
        who=e.who,
        stages=stages,
    )


def known_plans(plans: Iterable[tuple[int, str]], owner: str = "") -> Text:
    """From their stages and titles. They are the reader's own, unless an owner is named."""
    each = listed(Text("{stage} is {card}", stage=STAGES[stage], card=title) for stage, title in plans)
    if owner:
        return Text("Of {who}'s plans, {plans}.", who=owner, plans=each)
    return Text("Of your plans, {plans}.", plans=each)


def _gains(e: Said) -> Words:
    gain = Text("{who} gains {scene}", who=e.who, scene=e.titles[1])
    return gained(gain, down="face-down" in e.terms, tapped="tapped" in e.terms)


def _untaps(e: Said) -> Text:
    if (count := e.amounts.get("scenes", 1)) == 1:
        return Text("{who} untaps a scene", who=e.who)
    return Plural("{who} untaps {count} scene", "{who} untaps {count} scenes", count, who=e.who)


def _arranges(e: Said) -> Text:
    cards: Words = e.titles[1]
    for title in e.titles[2:]:
        cards = Text("{upper_card}, then {lower_card}", upper_card=cards, lower_card=title)
    return Text("{who} leaves {cards} on top", who=e.who, cards=cards)


def _by_deck(e: Said, deck: Text, scene_deck: Text) -> Text:
    return scene_deck if "scenes" in e.terms else deck


WORDING: Wording[Card] = {
    # The turn
    "first": lambda e: Text("{who} goes first.", who=e.who),
    "mulligan.keep": lambda e: Text("{who} keeps their hand.", who=e.who),
    "mulligan.take": lambda e: Text("{who} takes a mulligan.", who=e.who),
    "play.event": lambda e: Text("{who} plays {card}.", who=e.who, card=e.title),
    "play.character": lambda e: Text(
        "{who} plays {character} (inspo {inspo}) on line {line}.",
        who=e.who,
        character=e.title,
        inspo=e.cards[0].inspo,
        line=_line(e),
    ),
    "play.item": _item,
    "tap": lambda e: Text("{who} taps {character}.", who=e.who, character=e.title),
    "spend-treat": lambda e: Text("{who} spends {character}'s Treat.", who=e.who, character=e.title),
    "end": lambda e: Text("{who} ends their turn.", who=e.who),
    # Cards that move
    "drawn": lambda e: Text("You draw {cards}.", cards=_titles(e)),
    "reveal": lambda e: Text("{who} reveals {cards}.", who=e.who, cards=_titles(e)),
    "seen.plans": lambda e: known_plans(zip(map(int, e.terms), e.titles, strict=True), *e.others),
    "seen.top": lambda e: _by_deck(
        e,
        Text("You see {card} on top of your deck.", card=e.title),
        Text("You see {card} on top of your scene deck.", card=e.title),
    ),
    "discard": lambda e: Text("{who} discards {cards}.", who=e.who, cards=_titles(e)),
    "retire": _retire,
    # Contact
    "contact": lambda e: Text(
        "Line {line}: {who}'s {character} {inspo} meets {rival}'s {other} {against}.", **_sides(e)
    ),
    "result.won": lambda e: Text(
        "Line {line}: {who}'s {character} {inspo} beats {rival}'s {other} {against}.", **_sides(e)
    ),
    "result.tie": lambda e: Text(
        "Line {line}: {who}'s {character} {inspo} ties with {rival}'s {other} {against}.", **_sides(e)
    ),
    "boost": lambda e: Plural(
        "{who} turns {count} scene: {character} has {inspo}.",
        "{who} turns {count} scenes: {character} has {inspo}.",
        e.amounts["scenes"],
        who=e.who,
        character=e.title,
        inspo=e.amounts["inspo"],
    ),
    "saved.safe": lambda e: Text(
        "{who}'s {character} is safe this turn, and stays.", who=e.who, character=e.title
    ),
    "saved.shield": lambda e: Text(
        "{who}'s {character} stays, and {item} retires instead.",
        who=e.who,
        character=e.title,
        item=e.titles[1],
    ),
    "saved.guard": lambda e: Text(
        "{who}'s {character} cannot be retired by an event, and stays.", who=e.who, character=e.title
    ),
    "skip": lambda e: Text("Line {line}: {who} neither intervenes nor promotes.", line=_line(e), who=e.who),
    "promote": lambda e: Text(
        "Line {line}: {who} promotes to stage {stage}.", line=_line(e), who=e.who, stage=_stage(e)
    ),
    "intervene.pre-plan": lambda e: joined([_intervenes(e), _pre_plan(e)]),
    "intervene.taken": lambda e: joined([_intervenes(e), _taken(e)]),
    # Abilities
    "effect.draw": _effect(
        lambda e: Plural(
            "{who} draws {count} card", "{who} draws {count} cards", e.amounts["cards"], who=e.who
        )
    ),
    "effect.inspire": _effect(
        lambda e: Text(
            "{who} gives {targets} {change} inspo this turn",
            who=e.who,
            targets=_targets(e),
            change=f"{e.amounts['inspo']:+}",
        )
    ),
    "effect.protect": _effect(
        lambda e: Text("{who} makes {targets} safe in contact this turn", who=e.who, targets=_targets(e))
    ),
    "effect.retire": _effect(lambda e: Text("{who} sends off {targets}", who=e.who, targets=_targets(e))),
    "effect.remove": _effect(
        lambda e: Text("{who} removes {targets} from the game", who=e.who, targets=_targets(e))
    ),
    "effect.switch": _effect(
        lambda e: Text("{who} switches lines {line} and {other}", who=e.who, line=_line(e), other=_line(e, 1))
    ),
    "effect.recover": _effect(lambda e: Text("{who} takes back {card}", who=e.who, card=e.titles[1])),
    "effect.recruit": _effect(
        lambda e: Text(
            "{who} brings {character} back on line {line}", who=e.who, character=e.titles[1], line=_line(e)
        )
    ),
    "effect.take": _effect(lambda e: Text("{who} takes {card}", who=e.who, card=e.titles[1])),
    "effect.retire-from-deck": _effect(
        lambda e: Text("{who} retires {cards} from their deck", who=e.who, cards=_titles(e, 1))
    ),
    "effect.put-under": _effect(
        lambda e: _by_deck(
            e,
            Text("{who} puts {cards} under their deck", who=e.who, cards=_titles(e, 1)),
            Text("{who} puts {cards} under their scene deck", who=e.who, cards=_titles(e, 1)),
        )
    ),
    "effect.leave-on-top": _effect(
        lambda e: Text("{who} leaves {cards} on top", who=e.who, cards=_titles(e, 1))
    ),
    "effect.untap": _effect(_untaps),
    "effect.plan": _effect(lambda e: Text("{who} makes a plan on stage {stage}", who=e.who, stage=_stage(e))),
    "effect.plan-shown": _effect(
        lambda e: Text(
            "{who} makes {card} their plan on stage {stage}", who=e.who, card=e.titles[1], stage=_stage(e)
        )
    ),
    "effect.plan-held": _effect(
        lambda e: Text(
            "{who} makes a card from their hand a plan on stage {stage}", who=e.who, stage=_stage(e)
        )
    ),
    "effect.look": _effect(_looks),
    "effect.rearrange": _effect(lambda e: Text("{who} rearranges their plans", who=e.who)),
    "uncover.pre-plan": lambda e: joined([_uncovers(e), _pre_plan(e)]),
    "uncover.taken": lambda e: joined([_uncovers(e), _taken(e)]),
    "effect.tap": _effect(lambda e: Text("{who} taps {targets}", who=e.who, targets=_targets(e))),
    "effect.treat": _effect(
        lambda e: Text("{who} gives a Treat to {targets}", who=e.who, targets=_targets(e))
    ),
    "effect.untreat": _effect(
        lambda e: Text("{who} takes the Treat off {targets}", who=e.who, targets=_targets(e))
    ),
    "effect.strip": _effect(
        lambda e: Text(
            "{who} retires {item} from {character} on line {line}",
            who=e.who,
            item=e.titles[2],
            character=e.titles[1],
            line=_line(e),
        )
    ),
    "effect.move": _effect(
        lambda e: Text(
            "{who} moves {character} from line {line} to line {other}",
            who=e.who,
            character=e.titles[1],
            line=_line(e),
            other=_line(e, 1),
        )
    ),
    "effect.enter": _effect(
        lambda e: Text(
            "{who} brings {character} in on line {line}", who=e.who, character=e.titles[1], line=_line(e)
        )
    ),
    "effect.adorn": _item,
    "effect.tuck": _effect(lambda e: Text("{who} puts a card from their hand under their deck", who=e.who)),
    "effect.snatch": _effect(
        lambda e: Text(
            "{who} retires {cards} from {rival}'s hand", who=e.who, cards=_titles(e, 1), rival=e.others[0]
        )
    ),
    "effect.peek-top": _effect(
        lambda e: _by_deck(
            e,
            Text("{who} looks at the top of their deck and leaves it", who=e.who),
            Text("{who} looks at the top of their scene deck and leaves it", who=e.who),
        )
    ),
    "effect.peek-under": _effect(
        lambda e: _by_deck(
            e,
            Text("{who} looks at the top of their deck and puts it under", who=e.who),
            Text("{who} looks at the top of their scene deck and puts it under", who=e.who),
        )
    ),
    "effect.arrange": _effect(_arranges),
    "effect.turn-up": _effect(lambda e: Text("{who} turns {scenes} face up", who=e.who, scenes=_scenes(e))),
    "effect.turn-down": _effect(
        lambda e: Text("{who} turns {scenes} face down", who=e.who, scenes=_scenes(e))
    ),
    "effect.gain": _effect(_gains),
    "effect.bury": _effect(
        lambda e: Text("{who} puts {scenes} under their scene deck", who=e.who, scenes=_scenes(e))
    ),
    "effect.block": _effect(
        lambda e: Text("{who} stops {scenes} from boosting this turn", who=e.who, scenes=_scenes(e))
    ),
    # The end
    "over.story": lambda e: Text(
        "{winner} wins by reaching the end of {story}.", winner=e.others[0], story=e.title
    ),
    "over.deck": lambda e: Text(
        "{winner} wins: {loser} had to draw from an empty deck.", winner=e.others[0], loser=e.others[1]
    ),
    "over.both-decks": lambda e: Text("Both players had to draw from an empty deck, so the duel is a draw."),
    "over.conceded": lambda e: Text(
        "{winner} wins: {loser} conceded.", winner=e.others[0], loser=e.others[1]
    ),
}
