"""The duel's cards as the bot lists and inspects them."""

from collections.abc import Iterator
from functools import cache

from bot.games import kit
from bot.games.duel import words
from engine.core.events import player
from engine.duel.cards import verbs
from engine.duel.cards.card import STAGES, Card
from engine.duel.cards.library import pack
from engine.duel.state.view import View

_PLAYED = ("character", "event", "item")
_MOMENTS = {
    "appear": "Appear happens when it enters a line, by play or by effect.",
    "farewell": "Farewell happens when the character goes from a line to retirement, for any reason.",
    "pre-plan": "Pre-plan happens only when a rival intervenes and this is the plan. The card then retires.",
    "tap": "Tap is used in your main phase, once a turn. A tapped character still makes contact.",
}


def listed(card: Card) -> kit.Card:
    facts = {
        "number": card.number,
        "tags": list(card.tags),
        "cost": card.cost if card.kind in _PLAYED else None,
        "inspo": card.inspo if card.kind == "character" else None,
        "stage": card.stage or None,
    }
    return kit.Card(
        card.id,
        card.id.partition("/")[0],
        card.title,
        card.kind,
        card.text,
        detail=headline(card),
        facts=facts,
        source=card,
        traits=[*card.tags, *card.suits, *(each.on for each in card.abilities if each.on in _MOMENTS)],
    )


@cache
def packs() -> list[kit.Pack]:
    return [kit.Pack(pack().id, pack().title, [listed(card) for card in pack().cards], default=True)]


def visible(view: View) -> list[Card]:
    """The viewer's hand first, then the lines, then the rest."""
    cards = [held.card for held in view.hand]
    for side in view.sides:
        cards += [card for each in side.lines if each for card in (each.card, each.item) if card]
    for side in view.sides:
        cards += [*side.resolving, *side.revealed, *side.stories, *side.retired, *side.removed, side.hero]
        cards += [scene.card for scene in side.scenes if scene.card]
    return words.set_of(cards)


def headline(card: Card) -> str:
    facts = [card.number, card.kind.capitalize()]
    facts += [f"cost {card.cost}"] * (card.kind in _PLAYED) + [f"inspo {card.inspo}"] * (
        card.kind == "character"
    )
    facts += [f"stage {STAGES[card.stage]}"] * bool(card.stage)
    return " · ".join([*facts, *(tag for tag in card.tags if tag != card.title)])


def details(card: Card, view: View | None) -> list[kit.Section]:
    sections = [kit.Section(lines=[headline(card), card.text or "It has no ability."])]
    if view and (present := list(_in_play(card, view))):
        sections.append(kit.Section("In play", present))
    if notes := list(dict.fromkeys(_rulings(card))):
        sections.append(kit.Section(lines=notes, small=True))
    return sections


def _in_play(card: Card, view: View) -> Iterator[str]:
    for seat, side in enumerate(view.sides):
        for line, each in enumerate(side.lines):
            if each and card in (each.card, each.item):
                yield f"{player(seat)}, line {line + 1}: {words.character(each)}"


def _rulings(card: Card) -> Iterator[str]:
    for ability in card.abilities:
        if ability.on in _MOMENTS:
            yield _MOMENTS[ability.on]
        for verb in ability.do:
            if isinstance(verb, verbs.Search) and verb.rest == "leave":
                yield "Our reading: the printed card does not say where the others go, so they stay on top."
            elif isinstance(verb, verbs.Wager):
                yield "Our reading: the card shown stays on top, so it is the first that you draw."
            elif isinstance(verb, verbs.Recruit):
                yield "Our reading: it must enter a line, and whoever you had there retires."
            elif isinstance(verb, verbs.Retire | verbs.Protect) and verb.to.inspo is not None:
                yield "Our reading: the limit counts inspo as it stands, with items and effects."
