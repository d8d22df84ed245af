"""The engine's cards and packs, as the bot lists them."""

from collections.abc import Iterator

from bot.games import kit
from engine.core.english import counted
from engine.shipfic.cards.base import parts, race_name, timeline_name
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import CORE, official_packs
from engine.shipfic.cards.premises import premises
from engine.shipfic.cards.verbs import Alter, Verb
from engine.shipfic.cards.who import Who


def _traits(card: Card) -> Iterator[str]:
    yield card.type.capitalize()
    yield from (gender.capitalize() for gender in card.genders)
    yield from map(race_name, card.races)
    yield timeline_name(card.timeline) if card.timeline else ""
    yield "EQG" * (card.timeline == "eqg")
    yield from card.look.keywords
    if card.pile == "pony":
        yield card.power_label
    for verb in parts(card.power, Verb):
        if isinstance(verb, Alter):
            changes = {"Gender": verb.gender, "Race": verb.race, "Timeline": verb.dystopian}
            changes["Keyword"] = bool(verb.keywords or verb.chosen_keyword)
            yield from (f"{trait} Change" for trait, changed in changes.items() if changed)
        elif verb.label != Verb.label:
            yield verb.label
    yield from (play.label for play in card.plays)
    yield "Disguise" * bool(card.disguise)
    yield "" if card.points is None else counted(card.points, "point")
    for who in parts(card.condition, Who):
        yield from (*who.names, *who.titles)


def listed_card(card: Card) -> kit.Card:
    facts = {
        "genders": list(card.genders),
        "races": list(card.races),
        "keywords": list(card.keywords),
        "points": card.points,
        "story": premise.line if (premise := premises().get(card.id)) else None,
    }
    return kit.Card(
        card.id,
        card.pack,
        card.title,
        card.type,
        card.text,
        playable=not card.unplayable,
        reason=card.unplayable,
        facts=facts,
        source=card,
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
        browse_only=pack.browse_only,
    )
