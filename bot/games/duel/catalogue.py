"""The duel's cards as the bot lists and inspects them."""

from collections.abc import Iterator
from functools import cache

from bot.games import kit
from bot.games.duel import words
from engine.core.events import player
from engine.core.text import Text, Words, capital, joined
from engine.duel.cards import library, verbs
from engine.duel.cards.card import STAGES, Card
from engine.duel.cards.names import KEYWORDS
from engine.duel.cards.phrases import kind_name, tag_name
from engine.duel.cards.who import PLAYED
from engine.duel.state.view import View

_KEYWORDS = KEYWORDS | {"use": Text("use")}
_MOMENTS = {
    "appear": Text("Appear happens when it enters a line, by play or by effect."),
    "farewell": Text(
        "Farewell happens when it leaves a line to retire, for any reason, before it arrives there."
    ),
    "pre-plan": Text(
        "Pre-plan happens only when it is uncovered as a plan. Unless it enters play, it retires."
    ),
    "use": Text("A Treat is spent in your main phase, whether or not the character is tapped."),
    "tap": Text("Tap is used in your main phase, once a turn. A tapped character still makes contact."),
}


def listed(card: Card) -> kit.Card:
    facts = {
        "number": card.number,
        "tags": list(card.tags),
        "cost": card.cost if card.kind in PLAYED else None,
        "inspo": card.inspo if card.kind == "character" else None,
        "stage": card.stage or None,
        "translated": library.packs()[card.pack].translated,
    }
    return kit.Card(
        card.id,
        card.pack,
        card.title,
        card.kind,
        card.text,
        detail=headline(card),
        type_name=kind_name(card.kind),
        facts=facts,
        source=card,
        traits=[
            *map(tag_name, (*card.tags, *card.suits)),
            *(_KEYWORDS[each.on] for each in card.abilities if each.on in _KEYWORDS),
        ],
    )


@cache
def packs() -> list[kit.Pack]:
    sets = library.packs().values()
    return [
        kit.Pack(each.id, each.title, [listed(card) for card in each.cards], default=True) for each in sets
    ]


def visible(view: View) -> list[Card]:
    """The viewer's hand first, then the lines, then the rest."""
    cards = [held.card for held in view.hand]
    for side in view.sides:
        cards += [card for each in side.lines if each for card in (each.card, each.item) if card]
    for side in view.sides:
        cards += [*side.resolving, *side.revealed, *side.stories, *side.retired, *side.removed, side.hero]
        cards += [*side.leaving, *filter(None, side.seen_plans), *(scene.card for scene in side.scenes)]
    return words.set_of(cards)


def headline(card: Card) -> Words:
    facts = [card.number, capital(kind_name(card.kind))]
    facts += [Text("cost {cost}", cost=card.cost)] * (card.kind in PLAYED)
    facts += [Text("inspo {inspo}", inspo=card.inspo)] * (card.kind == "character")
    facts += [Text("stage {stage}", stage=STAGES[card.stage])] * bool(card.stage)
    return joined([*facts, words.tags(card)], " · ")


def details(card: Card, view: View | None) -> list[kit.Section]:
    sections = [kit.Section(lines=[headline(card), card.text or Text("It has no ability.")])]
    if view and (present := list(_in_play(card, view))):
        sections.append(kit.Section(Text("In play"), present))
    if notes := list(dict.fromkeys(_rulings(card))):
        sections.append(kit.Section(lines=notes, small=True))
    return sections


def _in_play(card: Card, view: View) -> Iterator[Words]:
    for seat, side in enumerate(view.sides):
        for line, each in enumerate(side.lines):
            if each and card in (each.card, each.item):
                yield Text(
                    "{who}, line {line}: {character}",
                    who=player(seat),
                    line=line + 1,
                    character=words.character(each),
                )


def _rulings(card: Card) -> Iterator[Words]:
    if library.packs()[card.pack].translated:
        yield Text("A model translated this card from the Japanese list, so the printed English may differ.")
    yield from (_MOMENTS[ability.on] for ability in card.abilities if ability.on in _MOMENTS)
    if card.uses_treats:
        yield Text(
            "A character holds one Treat at most. It does nothing by itself, and stays until it is spent."
        )
    steps = [verb for ability in card.abilities for verb in ability.do]
    yield from (
        Text("Our reading: {ruling}", ruling=ruling)
        for ruling in (card.ruling and Text(card.ruling), *map(_reading, steps))
        if ruling
    )


def _reading(verb: verbs.Verb) -> Words:
    """What holds for every card that uses a verb in this way."""
    match verb:
        case verbs.Search(rest="leave"):
            return Text("The printed card does not say where the others go, so they stay on top.")
        case verbs.Search(rest="under") | verbs.Gain(among=2 | 3):
            return Text("The others go under in the order that they were in.")
        case verbs.Wager():
            return Text("The card shown stays on top, so it is the first that you draw.")
        case verbs.Mark(verb="move"):
            return Text("It must move if it can. In contact, it acts again if its new line is still to come.")
        case verbs.Mark() | verbs.Inspire() if verb.to.reads_inspo:
            return Text("The limit counts inspo as it stands, with items and effects.")
        case verbs.Plan():
            return Text("The plan goes on your highest stage without one. With none free, nothing happens.")
    return ""
