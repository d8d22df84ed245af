"""Decks, and the rules of building one (D-1 to D-5)."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from engine.core.errors import BadSetup
from engine.core.text import Plural, Text, joined, listed
from engine.duel.cards.card import LAST_STAGE, STAGES, Card
from engine.duel.cards.library import SETS, CardSet, Starter, packs
from engine.duel.cards.who import PLAYED, Kind

MAIN_DECK, SCENE_DECK, MOST_COPIES = 50, 15, 4


@dataclass(frozen=True, slots=True)
class Deck:
    """Card numbers, in an order that does not depend on how the list was typed."""

    hero: str
    """The main character."""
    stories: tuple[str, ...]
    main: tuple[str, ...]
    scenes: tuple[str, ...]

    @property
    def counts(self) -> Counter[str]:
        return Counter((self.hero, *self.stories, *self.scenes, *self.main))


def starters(sets: Collection[str] = SETS) -> dict[str, Starter]:
    """The ready-made decks that need no other sets."""
    return {each.id: each for pack in packs().values() for each in pack.starters if each.sets <= {*sets}}


def check_sets(deck: Deck, cards: CardSet, sets: Collection[str]) -> None:
    if outside := sorted({cards[number].pack.upper() for number in deck.counts} - {x.upper() for x in sets}):
        allowed = listed(each.upper() for each in sets)
        raise BadSetup(
            Text(
                "The deck has cards from {sets}, and this table allows only {allowed}.",
                sets=listed(outside),
                allowed=allowed,
            )
        )


def build(counts: Mapping[str, int], cards: CardSet) -> Deck:
    if faults := list(broken_rules(counts, cards)):
        raise BadSetup(joined(faults, "\n"))
    stories = sorted(_of(counts, cards, "story"), key=lambda number: cards[number].stage)
    main = _of(counts, cards, "character", "event", "item")
    return Deck(_of(counts, cards, "main character")[0], tuple(stories), main, _of(counts, cards, "scene"))


def _of(counts: Mapping[str, int], cards: CardSet, *kinds: Kind) -> tuple[str, ...]:
    return tuple(each for each in sorted(counts) if cards[each].kind in kinds for _ in range(counts[each]))


def most_copies(card: Card) -> int | None:
    return None if "Everyday" in card.tags else MOST_COPIES


def broken_rules(counts: Mapping[str, int], cards: CardSet) -> Iterator[Text]:
    sizes: dict[tuple[Kind, ...], Plural] = {
        PLAYED: Plural("{count} character, event or item", "{count} characters, events and items", MAIN_DECK),
        ("scene",): Plural("{count} scene", "{count} scenes", SCENE_DECK),
        ("main character",): Plural("{count} main character", "{count} main characters", 1),
        ("story",): Plural("{count} story card", "{count} story cards", LAST_STAGE),
    }
    for kinds, need in sizes.items():
        if (have := len(_of(counts, cards, *kinds))) != need.count:
            yield Text("A deck needs exactly {cards}, and this has {number} (D-1).", cards=need, number=have)
    yield from broken_limits(counts, cards)


def broken_limits(counts: Mapping[str, int], cards: CardSet) -> Iterator[Text]:
    """All the rules but those of a deck's size."""
    stories = [cards[number] for number in _of(counts, cards, "story")]
    if len(titles := sorted({story.title for story in stories})) > 1:
        yield Text(
            "The story cards must share one title, not {number}: {titles} (D-2).",
            number=len(titles),
            titles=", ".join(titles),
        )
    stages = sorted(story.stage for story in stories)
    if stages and stages != [1, 2, 3, 4]:
        yield Text(
            "The story needs stages I, II, III and IV once each, and this has {stages} (D-2).",
            stages=", ".join(STAGES[stage] for stage in stages[:8]),
        )
    for number, count in sorted(counts.items()):
        card = cards[number]
        if "Token" in card.tags:
            yield Text("{card} is a token, which never goes in a deck (D-3).", card=f"{number} {card.title}")
        elif count > (most_copies(card) or count):
            yield Plural(
                "{card} has {count} copy, and the limit is {most} (D-3).",
                "{card} has {count} copies, and the limit is {most} (D-3).",
                count,
                card=f"{number} {card.title}",
                most=MOST_COPIES,
            )
