"""From the lobby's choices to an opening position."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError

from engine.core.chance import Chance
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.text import Plural, Text, joined
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.library import (
    CORE,
    DEFAULT_START,
    CardSet,
    find_card,
    official_packs,
    uploaded_packs,
)
from engine.shipfic.cards.standing import RaiseNumerals, Succession
from engine.shipfic.rules.goals.spaces import GOALS_IN_PLAY
from engine.shipfic.state import variants as v
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import ORIGIN, edge
from engine.shipfic.state.hands import hand_limit, opening_ponies
from engine.shipfic.state.position import HAND_PILES, PILES, Player, Slot, State
from engine.shipfic.state.spots import binding_hubs, free_spots

ALL = "all"
MOST_TARGET = 99


def chosen_packs(ids: Sequence[str], uploads: Sequence[str] = ()) -> list[Pack]:
    try:
        known = official_packs() | {pack.id: pack for pack in uploaded_packs(uploads)}
    except ValidationError as error:
        raise BadSetup(
            Text("An uploaded pack is damaged: {fault}", fault=error.errors()[0]["msg"])
        ) from error
    for name in ids:
        if name != ALL and name not in known:
            raise BadSetup(
                Text(
                    "There is no pack called {name}. Choose from {packs}.",
                    name=repr(name),
                    packs=", ".join(known),
                )
            )
        if name != ALL and known[name].browse_only:
            title, reason = known[name].title, known[name].browse_only
            raise BadSetup(Text("{pack} cannot be played. {reason}", pack=title, reason=reason))
    return [pack for pack in known.values() if pack.id in ids or (ALL in ids and not pack.browse_only)]


def starts_in(packs: Sequence[Pack], without: Sequence[str] = ()) -> list[Card]:
    """Those that are not left out. The usual Start comes first, and needs no pack."""
    usual = next(card for card in official_packs()[CORE].cards if card.id == DEFAULT_START)
    starts = (card for pack in packs for card in pack.cards if card.type == "start" and card.dealt)
    every = [usual, *(card for card in starts if card.id != usual.id)]
    return [card for card in every if card.id not in without]


def game_cards(packs: Sequence[Pack], start: str, without: Sequence[str] = ()) -> tuple[CardSet, str]:
    """The cards of one game, and the id of its Start. One that is left out gives way to the first other."""
    starts, first = starts_in(packs, without), find_card(starts_in(packs), start)
    if not starts:
        raise BadSetup(
            Text(
                "This table has no Start card, since {card} is left out. "
                "Put one back, or add a pack that has another.",
                card=first.title,
            )
        )
    if first.id in without:
        first = starts[0]
    cards = [first]
    if any(isinstance(rule, Succession) for rule in first.standing):
        cards += [card for card in starts if card.pack == first.pack and card != first]
    others = (card for pack in packs for card in pack.cards if card.type != "start")
    cards += [card for card in others if card.dealt and card.id not in without]
    if any(isinstance(rule, RaiseNumerals) for rule in first.standing):
        cards = [card.with_numerals_raised() for card in cards]
    return CardSet(cards), first.id


def empty_table(cards: CardSet, start: str, seats: int, seed: int, variants: Sequence[str]) -> State:
    return State(
        chance=Chance(seed % 2**64),
        cards=cards,
        variants=tuple(variant for variant in v.VARIANTS if variant in variants),
        target=None if set(variants) & set(v.UNTARGETED) else v.usual_target(seats),
        start=start,
        players=[Player() for _ in range(seats)],
        decks={p: [c.id for c in cards.values() if c.pile == p and c.type != "start"] for p in PILES},
        discards={pile: [] for pile in PILES},
        ponies={ORIGIN: start},
        spare_starts=tuple(card.id for card in cards.values() if card.type == "start" and card.id != start),
    )


def _number(texts: Sequence[str], allowed: Sequence[int], refusal: Callable[[str], Text]) -> int | None:
    for text in texts:
        if text not in map(str, allowed):
            raise BadSetup(refusal(repr(text)))
        return int(text)
    return None


def _bad_target(given: str) -> Text:
    return Text("The target is from 1 to {most}, not {given}.", most=MOST_TARGET, given=given)


def _bad_boost(given: str) -> Text:
    return Text("Early Game Boost lays 4, 8 or 16 Ponies, not {given}.", given=given)


def table_for(setup: Setup) -> State:
    """The chosen cards, before any is shuffled or dealt."""
    choices = setup.choices
    packs = chosen_packs(choices.get("packs") or [CORE], setup.uploads)
    cards, start = game_cards(packs, (choices.get("start") or [DEFAULT_START])[0], choices.get("without", ()))
    return empty_table(cards, start, setup.seats, setup.seed, choices.get("variants", ()))


def deal(setup: Setup) -> State:
    choices = setup.choices
    if unknown := choices.keys() - {"packs", "start", "variants", "target", "without", "boost"}:
        raise BadSetup(Text("Shipfic has no choice called {name}.", name=repr(min(unknown))))
    variants = choices.get("variants", ())
    target = _number(choices.get("target", ()), range(1, MOST_TARGET + 1), _bad_target)
    boost = _number(choices.get("boost", ()), v.BOOSTS, _bad_boost) or v.BOOSTS[0]
    v.check_variants(variants, setup.seats, has_target=target is not None)
    state = table_for(setup)
    state.target = target or state.target
    owners = range(setup.seats) if v.PRIVATE_GOALS in variants else [None]
    state.goals = tuple(Slot(owner=owner) for owner in owners for _ in range(GOALS_IN_PLAY))
    _check_supply(state, setup, boost if v.BOOST in variants else 0)
    for pile in PILES:
        state.chance.shuffle(state.decks[pile])
    for _ in range(boost if v.BOOST in variants else 0):
        _boost(state)
    for seat in range(setup.seats):
        deal_hand(state, seat)
    state.active = state.chance.below(setup.seats)
    return state


def _check_supply(state: State, setup: Setup, boost: int) -> None:
    seats, size = len(state.players), hand_limit(state, 0)
    ponies = opening_ponies(size)
    needs = (ponies * seats + boost, (size - ponies) * seats + boost, len(state.goals))
    for pile, need in zip(PILES, needs, strict=True):
        if len(state.decks[pile]) < need:
            have = len(state.decks[pile])
            packs = chosen_packs(setup.choices.get("packs") or [CORE], setup.uploads)
            cards = (card for pack in packs for card in pack.cards if card.type != "start")
            out = sum(card.dealt and card.pile == pile for card in cards) - have
            cure = Text("Add a pack.")
            if have + out >= need:
                cure = Text("Put some back.")
            elif out > 0:
                cure = Text("Put them back, and add a pack.")
            raise BadSetup(joined([_shortage(pile, need, have, out), cure]))


def _shortage(pile: Pile, need: int, have: int, out: int) -> Text:
    cards = {
        "pony": Plural("{count} Pony card", "{count} Pony cards", need),
        "ship": Plural("{count} Ship card", "{count} Ship cards", need),
        "goal": Plural("{count} Goal card", "{count} Goal cards", need),
    }[pile]
    if out > 0:
        return Text(
            "This table needs {cards}, and has {have}, with {out} left out.", cards=cards, have=have, out=out
        )
    return Text("This table needs {cards}, and its packs have {have}.", cards=cards, have=have)


def deal_hand(state: State, seat: int) -> None:
    size = hand_limit(state, seat)
    for pile, count in zip(HAND_PILES, (opening_ponies(size), size - opening_ponies(size)), strict=True):
        deck = state.decks[pile]
        state.players[seat].hand += [deck.pop() for _ in range(min(count, len(deck)))]


def _boost(state: State) -> None:
    """Lay one random pair. Cards with standing rules stay in the deck, so that the grid is legal as dealt."""
    board, cards = Board(state), state.cards
    plain = (c for c in state.decks["pony"] if not cards[c].standing and not board.chaperone(cards[c]))
    pony, ship = next(plain, None), next((c for c in state.decks["ship"] if cards[c].type == "ship"), None)
    spots = free_spots(board, binding_hubs(board, holds_pony=True)) or free_spots(board, board.ordered)
    if pony and ship and spots:
        spot, partner = state.chance.pick(spots)
        state.decks["pony"].remove(pony)
        state.decks["ship"].remove(ship)
        state.ponies[spot], state.ships[ship] = pony, edge(spot, partner)
