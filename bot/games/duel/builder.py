"""The duel's decks, for building by taps."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from bot.games.duel.catalogue import headline
from bot.games.kit.builder import BuilderPart, Doubt, Draft, Pickable, Shelf
from engine.core.prompt import Option
from engine.core.text import Plural, Sense, Text, Words, capital, joined
from engine.duel.cards.card import STAGES, Card
from engine.duel.cards.decks import MAIN_DECK, SCENE_DECK, broken_limits, most_copies, starters
from engine.duel.cards.library import STARTER_SET, library, packs
from engine.duel.cards.list_lines import LineReader
from engine.duel.cards.lists import find_deck, read_draft, write_deck, write_draft
from engine.duel.cards.names import name
from engine.duel.cards.phrases import any_of, kind_name
from engine.duel.cards.who import PLAYED, Kind

DECK = "deck"
_DEAREST = 7
"""Higher costs are rare, and are counted with it."""
_COSTS = [*map(str, range(1, _DEAREST)), f"{_DEAREST}+"]


def hero_name(hero: Card) -> str:
    return hero.title if hero.pack == STARTER_SET else f"{hero.title} ({hero.pack.upper()})"


def _cost(card: Card) -> str:
    return _COSTS[min(max(card.cost, 1), _DEAREST) - 1]


def _of(*kinds: Kind) -> list[Card]:
    cards = (card for card in library().values() if card.kind in kinds and "Token" not in card.tags)
    return sorted(cards, key=lambda card: (card.cost, card.title, card.inspo, card.number))


@cache
def _titled() -> Mapping[str, Sequence[Card]]:
    titled = defaultdict(list)
    for card in library().values():
        titled[card.title].append(card)
    return titled


def _story(stage: Card) -> list[Card]:
    return sorted((card for card in _titled()[stage.title] if card.kind == "story"), key=lambda x: x.stage)


@cache
def _pickable(card: Card) -> Pickable:
    if card.kind == "main character":
        return Pickable(card.number, hero_name(card), card.number)
    if card.kind == "story":
        stages = [joined([STAGES[each.stage], each.text], ": ") for each in _story(card) if each.text]
        return Pickable(card.number, card.title, joined(stages[:1]), card.pack.upper(), stages)
    text = card.text or Text("It has no ability.")
    kind = capital(kind_name(card.kind)) if card.kind in ("event", "item") else ""
    detail = joined([kind, text], " · ")
    if card.kind == "scene" and card.suits and not card.abilities:  # Their texts differ only at the end.
        detail = Text("Boosts {names}", names=any_of(card.suits))
    return Pickable(
        card.number,
        name(card, _titled()[card.title]),
        detail,
        headline(card),
        [text],
        frozenset((card.kind, card.pack, _cost(card))),
        most_copies(card),
    )


@cache
def _shelves() -> Sequence[Shelf]:
    filters = (
        [Option(cost, Text("Cost {cost}", cost=cost)) for cost in _COSTS],
        [Option(kind, capital(kind_name(kind, 2))) for kind in PLAYED],
        [Option(pack.id, pack.title) for pack in packs().values()],
    )
    return (
        Shelf(Text("Main character"), 1, [*map(_pickable, _of("main character"))]),
        Shelf(
            Sense("type of card", "Story"), 1, [_pickable(card) for card in _of("story") if card.stage == 1]
        ),
        Shelf(Text("Scenes"), SCENE_DECK, [*map(_pickable, _of("scene"))]),
        Shelf(Text("Cards"), MAIN_DECK, [*map(_pickable, _of(*PLAYED))], filters),
    )


def _faults(counts: Counter[str]) -> Iterator[Words]:
    """The sizes of a deck (D-1) as what to do about them, and then the other rules."""
    kinds = Counter(library()[number].kind for number in counts.elements())
    scenes, cards = SCENE_DECK - kinds["scene"], MAIN_DECK - sum(kinds[kind] for kind in PLAYED)
    if kinds["main character"] != 1:
        yield Text("Choose one main character.")
    if not kinds["story"]:
        yield Text("Choose a story.")
    if scenes > 0:
        yield Plural("Add {count} scene.", "Add {count} scenes.", scenes)
    if scenes < 0:
        yield Plural("Take out {count} scene.", "Take out {count} scenes.", -scenes)
    if cards > 0:
        yield Plural("Add {count} card.", "Add {count} cards.", cards)
    if cards < 0:
        yield Plural("Take out {count} card.", "Take out {count} cards.", -cards)
    yield from broken_limits(counts, library())


class DuelBuilder(BuilderPart):
    key = DECK
    command = "deck"
    description = Text("Build a duel deck by tapping cards, or change one of yours")

    def shelves(self) -> Sequence[Shelf]:
        return _shelves()

    def ready_made(self) -> Sequence[tuple[Option, str]]:
        cards = library()
        decks = [(starter, find_deck(starter.id, cards)) for starter in starters().values()]
        return [
            (Option(starter.id, hero_name(cards[deck.hero]), Text(starter.blurb)), write_deck(deck, cards))
            for starter, deck in decks
        ]

    def read(self, text: str) -> Draft:
        cards = library()
        counts, unread, _, _ = read_draft(text, cards)
        held = [cards[number] for number in counts.elements()]
        costs = Counter(_cost(card) for card in held if card.kind in PLAYED)
        titles = [hero_name(card) for card in held if card.kind == "main character"][:1]
        titles += [card.title for card in held if card.kind == "story"][:1]
        doubts = []
        if unread:
            reader = LineReader(cards, text)
            doubts = [Doubt(line, [*map(_meaning, reader.meanings(line)[0])]) for line in unread]
        curve = [(cost, costs[cost]) for cost in _COSTS] * bool(costs)
        return Draft(counts, " · ".join(titles), [*_faults(counts)], doubts, curve)

    def with_count(self, text: str, card: str, count: int) -> str:
        cards = library()
        draft, picked = read_draft(text, cards), cards[card]
        if picked.kind in ("main character", "story"):
            for number in [each for each in draft.counts if cards[each].kind == picked.kind]:
                del draft.counts[number]
        for each in _story(picked) if picked.kind == "story" else [picked]:
            draft.counts[each.number] = count
        return write_draft(draft, cards)

    def settled(self, text: str, line: str, card: str | None) -> str:
        draft = read_draft(text, library())
        draft.unread.remove(line)
        if card:
            draft.counts[card] += LineReader(library(), text).meanings(line)[1]
        else:
            draft.aside.append(line)
        return write_draft(draft, library())


def _meaning(card: Card) -> Pickable:
    """Unlike a shelf's, it may be one stage of a story, or stand beside other kinds of card."""
    return Pickable(card.number, joined([card.number, name(card, ())], " "), card.text or headline(card))
