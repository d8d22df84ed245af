"""The engine's cards and packs, as the bot lists them."""

from collections.abc import Iterator

from bot.games import kit
from engine.core.text import Plural, Sense, Text, Words, capital
from engine.shipfic.cards.base import PowerKind, gender_name, parts, race_name, timeline_name
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import CORE, official_packs, pack_words
from engine.shipfic.cards.premises import premises
from engine.shipfic.cards.verbs import Alter, Verb
from engine.shipfic.cards.who import Who

TYPE_NAMES = {
    "pony": Sense("type of card", "Pony"),
    "ship": Text("Ship"),
    "goal": Text("Goal"),
    "start": Sense("type of card", "Start"),
    "shipwrecker": Text("Shipwrecker"),
}


def _traits(card: Card) -> Iterator[Words]:
    yield TYPE_NAMES[card.type]
    yield from (capital(gender_name(gender)) for gender in card.genders)
    yield from map(race_name, card.races)
    yield timeline_name(card.timeline) if card.timeline else ""
    yield "EQG" * (card.timeline == "eqg")
    yield from card.look.keywords
    if card.pile == "pony":
        yield card.power_label
    for verb in parts(card.power, Verb):
        if isinstance(verb, Alter):
            changes = {
                Text("Gender Change"): verb.gender,
                Text("Race Change"): verb.race,
                Text("Timeline Change"): verb.dystopian,
                Text("Keyword Change"): verb.keywords or verb.chosen_keyword,
            }
            yield from (name for name, changed in changes.items() if changed)
        elif verb.kind != PowerKind.SPECIAL:
            yield verb.kind.label
    yield from (play.kind.label for play in card.plays)
    yield PowerKind.DISGUISE.label if card.disguise else ""
    yield "" if card.points is None else Plural("{count} point", "{count} points", card.points)
    for who in parts(card.condition, Who):
        yield from (*who.names, *who.titles)


def listed_card(card: Card) -> kit.Card:
    facts = {
        "genders": list(card.genders),
        "races": list(card.races),
        "keywords": list(card.keywords),
        "points": card.points,
        "story": premise.line if (premise := premises().get(card.id)) else None,
        "stories": list(premise.lines) if premise else [],
    }
    return kit.Card(
        card.id,
        card.pack,
        card.title,
        card.type,
        card.text,
        playable=not card.unplayable,
        reason=pack_words(card.unplayable),
        facts=facts,
        source=card,
        type_name=TYPE_NAMES[card.type],
        by_hand=card.by_hand,
        could_be_by_hand=bool(card.printed and not card.by_hand),
        names=(card.look.names if card.pile == "pony" else ())
        + ((card.translation.original, card.translation.name) if card.translation else ()),
        traits=tuple(dict.fromkeys(filter(None, _traits(card)))),
    )


def listed_pack(pack: Pack) -> kit.Pack:
    return kit.Pack(
        pack.id,
        pack.title,
        [listed_card(card) for card in pack.cards],
        default=pack.id == CORE,
        official=pack.id in official_packs(),
        draft=pack.draft,
        browse_only=pack_words(pack.browse_only),
    )
