"""Powers that carry a Pony to a new cell, or bring new cards onto the grid."""

from collections.abc import Iterator
from copy import copy
from functools import partial

from engine.core.prompt import SKIP, Effect, Option, Step
from engine.core.text import Text
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.plays import LovePoison
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.rules import facts, resolve
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import (
    card_option,
    choose,
    choose_lazily,
    gap_option,
    pony_option,
    ship_option,
    spot_step,
    told,
    where_to,
)
from engine.shipfic.rules.zones import drawing, grid, piles
from engine.shipfic.state.cells import Cell, read_cell, read_edge, sides
from engine.shipfic.state.hands import sorted_hand
from engine.shipfic.state.position import HAND_PILES
from engine.shipfic.state.spots import free_spots, landings, spots_for, within_limit


def _carry_step(act: Action, cell: Cell, spots: list[tuple[Cell, Cell]]) -> Step:
    """Which of a Pony's Ships goes with it, then where."""
    board = act.board
    options = [ship_option(board, ship) for ship in board.ships_at(cell)]
    for option in options:
        option.then = partial(spot_step, board, where_to(board.title(cell)), spots)
    return Step(Text("Which Ship card goes too?"), options)


def _carry(act: Action, pony: str, ship: str, spot: str, partner: str) -> None:
    cells = act.board.cells
    act.say("move", **facts.pairing(act.board, pony, read_cell(spot), cells[partner], ship))
    grid.lift(act, cells[pony], keeping=ship)
    grid.attach(act, ship, cells[partner], read_cell(spot), pony)
    grid.tidy(act)


def _movers(
    act: Action, partners: list[Cell], staying: Cell | None = None, who: Who = ANYPONY
) -> Iterator[Option]:
    board = act.board
    wanted = set(board.fitting(who)) - {staying}
    for cell in board.allowing("move"):
        if cell in wanted and board.links[cell] and (spots := landings(board, cell, partners)):
            yield pony_option(board, cell, partial(_carry_step, act, cell, spots))


def attract(verb: verbs.Attract, act: Action, source: Source) -> Effect[None]:
    here = act.board.cells.get(source.card)
    if here is None or all(side in act.board.looks for side in sides(here)):
        return
    options = partial(_movers, act, [here], here, verb.who)
    if answer := (
        yield from choose_lazily(act, source, "attract", Text("bring which Pony alongside?"), options)
    ):
        _carry(act, *answer)


def move_any(act: Action, source: Source) -> Effect[None]:
    options = partial(_movers, act, act.board.ordered)
    if answer := (yield from choose_lazily(act, source, "move", Text("move which Pony?"), options, SKIP)):
        _carry(act, *answer)


def wander(verb: verbs.Wander, act: Action, source: Source) -> Effect[None]:
    board = act.board
    here = board.cells.get(source.card)
    if here and board.allows("move", here) and (spots := landings(board, here, board.ordered)):
        options = _carry_step(act, here, spots).options
        text = Text("move this card? Pick the Ship card that goes too.")
        if act.cards[source.card].genders == ("male",):
            text = Text("move him? Pick the Ship card that goes too.")
        if answer := (yield from choose(act, source, "wander", text, options, must=verb.must)):
            _carry(act, source.card, *answer)


def engulf(verb: verbs.Engulf, act: Action, source: Source) -> Effect[None]:
    board, state = act.board, act.state
    if (here := board.cells.get(source.card)) is None:
        return
    beside = [c for c in board.allowing("replace") if abs(c[0] - here[0]) + abs(c[1] - here[1]) == 1]
    options = [pony_option(board, cell) for cell in beside]
    for victim in (
        yield from choose(act, source, "engulf", Text("swallow which neighbour?"), options, must=True)
    ):
        act.tell("engulf", **facts.replacement(board, source.card, victim))
        grid.lift(act, here)
        grid.substitute(act, board.cells[victim], source.card, "held", follows=True)
        state.under[source.card] = (*state.under.get(source.card, ()), victim)
        grid.tidy(act)


def _turn_up(act: Action, source: Source, pile: Pile) -> Effect[str | None]:
    """The next card of a deck that makes an ordinary play. Those that do not are discarded."""
    passed: list[str] = []
    while True:
        spent = passed and not piles.available(act.state, pile)
        card = None if spent else (yield from drawing.top_card(act, source.seat, pile))
        if card is None or not (act.cards[card].type == "shipwrecker" or act.cards[card].play(LovePoison)):
            break
        passed.append(card)
    for each in passed:
        act.say("discard.turned-up", cards=[each])
        piles.discard(act, each)
    if card:
        act.state.seen.pop(card, None)
    return card


def summon(verb: verbs.Summon, act: Action, source: Source) -> Effect[None]:
    for _ in range(4 if verb.every_side else 1):
        board = act.board
        if (here := board.cells.get(source.card)) is None:
            return
        options = list(spot_step(board, "", [(side, here) for side in board.free_sides(here)]).options)
        if verb.every_side or not options:
            options += [gap_option(board, gap) for gap in board.gaps(here)]
        if verb.every_side:
            options = options[:1]
        answer = yield from choose(
            act, source, "summon", Text("where does the new Ship go?"), options, must=True
        )
        if not answer or not (yield from _summon_at(act, source, here, answer[0])):
            return


def _summon_at(act: Action, source: Source, here: Cell, where: str) -> Effect[bool]:
    state, slide = act.state, " " in where
    # Both cards wait in the hand, so that each is somewhere while a sacrifice is being chosen.
    hand, drawn = state.players[source.seat].hand, []
    wanted: tuple[Pile, ...] = ("ship",) if slide else ("ship", "pony")
    for pile in wanted:
        if card := (yield from _turn_up(act, source, pile)):
            piles.give(act, source.seat, card)
            drawn.append(card)
    ends = read_edge(where) if slide else (here,)
    placed = len(drawn) == len(wanted) and all(cell in state.ponies for cell in ends)
    if not (placed and (slide or within_limit(act.board, act.cards[drawn[1]], read_cell(where), ends))):
        drawing.discard_cards(
            act, "discard.unplayable", source.seat, [card for card in drawn if card in hand]
        )
        return False
    ship, *pony = (piles.from_hand(act, card, source.seat) for card in drawn)
    if pony:
        yield from resolve.play_pair(act, ship, pony[0], here, read_cell(where), "played", held=False)
    else:
        yield from resolve.slide_ship(act, ship, ends[0], ends[-1], held=False)
    return True


def _recruits(verb: verbs.Recruit, act: Action, source: Source) -> list[Option]:
    """Each answer is the Pony and the Ship, where they are chosen, and then a spot and a partner."""
    board, cards = act.board, act.cards
    partners = [cell for cell in board.ordered if not verb.beside_this or board.card(cell).id == source.card]
    held = [cards[card] for card in sorted_hand(act.state, source.seat) if cards[card].type == "ship"]

    def onward(text: Text, spots: list[tuple[Cell, Cell]]) -> Step | None:
        if not spots or (verb.ship == "hand" and not held):
            return None
        where = partial(spot_step, board, text, spots)
        if verb.ship == "deck":
            return where()
        return Step(Text("With which Ship?"), [card_option(ship, where) for ship in held])

    if verb.pony == "deck":
        step = onward(Text("Where does the new Pony go?"), free_spots(board, partners))
        return list(step.options) if step else []
    pile = [cards[card] for card in reversed(act.state.discards["pony"])]
    return [
        card_option(pony, partial(copy, step))
        for pony in (pile[:1] if verb.pony == "top-discard" else pile)
        if verb.who.fits(pony.look)
        and (step := onward(where_to(pony.title), spots_for(board, pony, partners)))
    ]


def recruit(verb: verbs.Recruit, act: Action, source: Source) -> Effect[None]:
    state, options = act.state, _recruits(verb, act, source)
    answer = yield from choose(act, source, "recruit", told(verb), options, must=verb.must)
    if not answer:
        return
    *picked, spot, partner = answer
    # Both cards wait in the hand, so that each is somewhere while a sacrifice is being chosen.
    cards = {act.cards[card].pile: card for card in picked}
    if verb.pony != "deck":
        state.discards["pony"].remove(cards["pony"])
        piles.give(act, source.seat, cards["pony"])
    for pile in HAND_PILES[::-1]:
        if pile not in cards and (card := (yield from _turn_up(act, source, pile))):
            piles.give(act, source.seat, card)
            cards[pile] = card
    if (
        len(cards) < len(HAND_PILES)
        or partner not in act.board.cells
        or not act.board.has_room(act.board.cells[partner])
        or not within_limit(act.board, act.cards[cards["pony"]], read_cell(spot), [act.board.cells[partner]])
    ):
        lost = [card for pile, card in cards.items() if pile == "pony" or verb.ship == "deck"]
        drawing.discard_cards(act, "discard.unplayable", source.seat, lost)
        return
    pony, ship = (piles.from_hand(act, cards[pile], source.seat) for pile in HAND_PILES)
    where = (act.board.cells[partner], read_cell(spot))
    yield from resolve.play_pair(
        act, ship, pony, *where, "played", held=verb.ship == "hand", quiet=verb.quiet
    )
