"""Setting up a game."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import ValidationError

from engine.adventure.cards.card import BUILT_IN, SEATS, DeckCard
from engine.adventure.cards.currencies import NOTHING, listed
from engine.adventure.cards.library import CardSet, Pack, merged, slug
from engine.adventure.state.board import DECK, HAND, LOCATIONS_IN_PLAY, ROW, Board, Player
from engine.adventure.state.hidden import shuffled
from engine.adventure.state.position import State
from engine.core.chance import Chance
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.text import Plural, Text, Words, either, english

SITUATIONS = ("0", "4", "6", "8")
EXTRA_HURDLES = ("0", "1", "2")
PINKIE_KEEN = "pinkie-keen"
RANDOM = "random"
LEVELS = (1, 2, 3)
LOCATION_DECK = 10
_KEYS = ("characters", "situations", "hurdles", "final", "variants", "packs", "without")
_STOCK = {
    "ally": (Text("Ally cards"), Text("different Ally cards")),
    "action": (Text("Action cards"), Text("different Action cards")),
    "artifact": (Text("Artifact cards"), Text("different Artifact cards")),
    "situation": (Text("Situation cards"), Text("different Situation cards")),
}


@lru_cache(8)
def card_set(
    uploads: tuple[str, ...] = (), packs: tuple[str, ...] = (), out: tuple[str, ...] = ()
) -> CardSet:
    """With no `packs` named, all are in play."""
    try:
        own = [Pack.model_validate_json(stored) for stored in uploads]
    except ValidationError as error:
        raise BadSetup(Text("A pack cannot be read: {cause}.", cause=error.errors()[0]["msg"])) from error
    known = [*BUILT_IN, *(pack.id for pack in own)]
    packs = () if "all" in packs else packs
    for name in packs:
        _one_of(name, known, "pack")
    cards = merged([pack for pack in own if not packs or pack.id in packs])
    characters = {"", *(slug(card.title) for card in cards if card.type == "character")}
    for card in cards:
        if isinstance(card, DeckCard) and not card.house and slug(card.character) not in characters:
            raise BadSetup(
                Text(
                    "{card} belongs to {name}, but there is no such Character.",
                    card=card.title,
                    name=repr(card.character),
                )
            )
    return CardSet(
        card
        for card in cards
        if not card.unplayable and card.id not in out and card.id.partition("/")[0] in (packs or known)
    )


def deal(setup: Setup) -> State:
    choices, chance = setup.choices, Chance(setup.seed % 2**64)
    if setup.seats not in SEATS:
        raise BadSetup(
            Plural(
                "The adventure seats {least} to {count} player, not {seats}.",
                "The adventure seats {least} to {count} players, not {seats}.",
                SEATS[-1],
                least=SEATS[0],
                seats=setup.seats,
            )
        )
    for key in choices:
        _one_of(key, _KEYS, "choice")
    for variant in choices.get("variants", ()):
        _one_of(variant, (PINKIE_KEEN,), "variant")
    keen = PINKIE_KEEN in choices.get("variants", ())
    cards = card_set(tuple(setup.uploads), tuple(choices.get("packs", ())), tuple(choices.get("without", ())))
    situations = int(_one_of(_single(setup, "situations", "0"), SITUATIONS, "number of Situations"))
    extra = int(_one_of(_single(setup, "hurdles", "0"), EXTRA_HURDLES, "number of extra Hurdles"))

    characters = _characters(cards, choices.get("characters", ()), setup.seats, chance)
    decks = [shuffled(cards.starters(who) + cards.stand_in(who), chance) for who in characters]
    for character, deck in zip(characters, decks, strict=True):
        _split(deck, HAND, Text("starter cards for {character}", character=cards.title(character)))
    central, sites, locations, set_aside = _locations(cards, chance)
    row, adventure, box = _adventure(cards, situations, keen, chance)
    stack, chaos = _hurdles(cards, extra, chance)
    players = [Player(who, central, deck[:HAND]) for who, deck in zip(characters, decks, strict=True)]
    final = _final(cards, _single(setup, "final", RANDOM), chance)
    return State(
        chance=chance,
        active=chance.below(setup.seats),
        board=Board(players, dict.fromkeys((central, *sites), ()), row, stack[-1], final, cards=cards),
        decks=[deck[HAND:] for deck in decks],
        adventure=adventure,
        box=box,
        hurdles=stack[:-1],
        chaos=chaos,
        locations=locations,
        set_aside=set_aside,
        pinkie_keen=keen,
        stand_ins=tuple(card for who in characters for card in cards.stand_in(who)),
    )


def _single(setup: Setup, key: str, default: str) -> str:
    values = setup.choices.get(key) or (default,)
    if len(values) > 1:
        raise BadSetup(f"Give one value for {key}, not {english(listed(values))}.")
    return values[0]


def _one_of(value: str, known: Sequence[str], noun: str) -> str:
    """Only a program or the command line can get these wrong, so they are told in English."""
    if value not in known:
        raise BadSetup(f"The adventure has no such {noun} as {value!r}. Choose {english(either(known))}.")
    return value


def _split(pile: tuple[str, ...], count: int, what: Words) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(pile) < count:
        raise BadSetup(
            Text(
                "The packs hold too few {cards}: {held}, where the game needs {needed}.",
                cards=what,
                held=len(pile),
                needed=count,
            )
        )
    return pile[:count], pile[count:]


def _named(cards: CardSet, among: Sequence[str], wanted: str, noun: Words) -> str:
    """By id, by title, or by the first words of a title."""
    found = [card for card in among if wanted == card or slug(wanted) == slug(cards.title(card))]
    found = found or [card for card in among if slug(cards.title(card)).startswith(f"{slug(wanted)}-")]
    if len(found) != 1:
        titles = either(map(cards.title, among)) or NOTHING
        raise BadSetup(
            Text(
                "{name} does not name one {kind}. Choose {titles}.",
                name=repr(wanted),
                kind=noun,
                titles=titles,
            )
        )
    return found[0]


def _characters(cards: CardSet, wanted: Sequence[str], seats: int, chance: Chance) -> list[str]:
    if len(wanted) > seats:
        raise BadSetup(
            Text(
                "There are more Characters ({characters}) than players ({players}).",
                characters=len(wanted),
                players=seats,
            )
        )
    pool = shuffled(cards.characters, chance)
    _split(pool, seats, Text("Characters"))
    picks = [
        None if w == RANDOM else _named(cards, list(cards.characters), w, Text("Character")) for w in wanted
    ]
    for pick in picks:
        if pick and picks.count(pick) > 1:
            raise BadSetup(Text("Only one player can be {character}.", character=cards.title(pick)))
    free = [card for card in pool if card not in picks]
    return [pick or free.pop() for pick in picks + [None] * (seats - len(picks))]


def _locations(
    cards: CardSet, chance: Chance
) -> tuple[str, tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    centrals = tuple(card.id for card in cards.locations.values() if card.central)
    _split(centrals, 1, Text("Central Locations"))
    others = shuffled((card for card in cards.locations if card not in centrals), chance)
    deck, set_aside = _split(others, LOCATION_DECK, Text("Locations"))
    # An operator's Central Locations take the place of ours. Each game has one of them.
    own = [card for card in centrals if not cards[card].built_in] or list(centrals)
    central = chance.pick(own) if own[1:] else own[0]
    return central, deck[:LOCATIONS_IN_PLAY], deck[LOCATIONS_IN_PLAY:], set_aside


def _adventure(
    cards: CardSet, situations: int, keen: bool, chance: Chance
) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    picked: dict[str, tuple[str, ...]] = {}
    box: tuple[str, ...] = ()
    for kind, count in {**DECK, "situation": situations}.items():
        stock = shuffled(cards.stock(kind, unique=keen), chance)
        picked[kind], rest = _split(stock, count, _STOCK[kind][keen])
        box += rest
    deck = shuffled((card for kind in DECK for card in picked[kind]), chance)
    return deck[:ROW], shuffled(deck[ROW:] + picked["situation"], chance), box


def _hurdles(cards: CardSet, extra: int, chance: Chance) -> tuple[tuple[str, ...], tuple[str, ...]]:
    pile = shuffled(cards.hurdles, chance)
    _split(pile, len(LEVELS) + extra + 2, Text("Hurdles"))  # The Final Challenge reveals two as Chaos.
    stack: tuple[str, ...] = ()
    for level in LEVELS:
        alike = tuple(card for card in pile if cards.hurdles[card].level == level)
        stack += _split(alike, 1, Text("Hurdles of Level {level}", level=level))[0]
    # Extras are of the highest Level: a lower one soaks up more Clouds than it costs, and eases the game.
    rest = sorted((card for card in pile if card not in stack), key=lambda card: -cards.hurdles[card].level)
    ordered = sorted((*stack, *rest[:extra]), key=lambda card: -cards.hurdles[card].level)
    return tuple(ordered), shuffled(rest[extra:], chance)


def _final(cards: CardSet, wanted: str, chance: Chance) -> str:
    finals = _split(shuffled(cards.finals, chance), 1, Text("Final Challenges"))[0]
    return (
        finals[0] if wanted == RANDOM else _named(cards, list(cards.finals), wanted, Text("Final Challenge"))
    )
