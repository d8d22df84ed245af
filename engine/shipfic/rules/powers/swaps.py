"""Powers that make Ponies trade places."""

from collections.abc import Sequence
from functools import partial

from engine.core.prompt import Effect, Option, Step
from engine.core.text import Text
from engine.shipfic.cards import verbs
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import DONE, choose, pony_option, told
from engine.shipfic.rules.zones import grid
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, chains, reading_order

_RING, _PAIRS = "ring", "pairs"


def _swaps_with_whom(pony: str) -> Text:
    return Text("{pony} swaps with whom?", pony=pony)


def swap_options(board: Board, cells: Sequence[Cell], least: int = 2, most: int = 2) -> list[Option]:
    """Each Pony picked moves to the place of the next, and the last to the place of the first."""

    def options(picked: tuple[Cell, ...]) -> list[Option]:
        more = len(picked) + 1 < most or most == 4
        return [
            pony_option(
                board,
                cell,
                partial(step, (*picked, cell)) if more else None,
                detour=bool(picked) and cell < picked[0],
            )
            for cell in cells
            if cell not in picked
        ]

    def step(picked: tuple[Cell, ...]) -> Step:
        if len(picked) == 4 == most:
            ring = Option(
                _RING, Text("In a ring"), Text("Each takes the place of the next one picked"), default=True
            )
            return Step(Text("How do the four move?"), [ring, Option(_PAIRS, Text("As two pairs"))])
        last = board.title(picked[-1])
        text = _swaps_with_whom(last) if most == 2 else Text("{pony} takes whose place?", pony=last)
        if len(picked) < least:
            return Step(text, options(picked))
        first = board.title(picked[0])
        text = Text("{pony} takes whose place? Press Done for {first}'s.", pony=last, first=first)
        return Step(text, [*options(picked), DONE])

    return options(()) if len(cells) >= least else []


def swap_picked(act: Action, answer: Sequence[str]) -> None:
    cells = [act.board.cells[card] for card in answer if card in act.board.cells]
    rings = [cells[:2], cells[2:]] if _PAIRS in answer else [cells]
    if cells:
        grid.swap(act, {cell: ring[(i + 1) % len(ring)] for ring in rings for i, cell in enumerate(ring)})


def swap_choices(board: Board, verb: verbs.Swap) -> list[Option]:
    cells = [cell for cell in board.fitting(verb.who) if board.allows("swap", cell)]
    return swap_options(board, cells, 2 if verb.up_to else verb.count, verb.count)


def swap(verb: verbs.Swap, act: Action, source: Source) -> Effect[None]:
    options, paired = swap_choices(act.board, verb), "⇄" * (verb.count == 2)
    text = told(verb) if paired else Text("{clause}. Pick the first.", clause=verb.clause())
    swap_picked(act, (yield from choose(act, source, "swap", text, options, must=verb.must, paired=paired)))


def trade(verb: verbs.Trade, act: Action, source: Source) -> Effect[None]:
    board = act.board
    this = board.cells.get(source.card)
    pool = board.fitting_in(verb.who, verb.area, source.card)
    pool = board.anchors if verb.who.start and not verb.area else pool
    cells = [cell for cell in pool if board.allows("swap", cell, by_name=verb.who.start)]
    if verb.beside == "this":
        cells = [cell for cell in cells if this in board.partners[cell]]
    elif verb.beside:
        cells = [cell for cell in cells if board.shipped_with(cell, verb.beside)]
    named = board.anchors if verb.mover == "start" else [this] if this else []
    movers = [cell for cell in named if board.allows("swap", cell, by_name=True) and set(cells) - {cell}]
    if not movers:
        return
    mover = movers[0]
    if len(movers) > 1:
        options = [pony_option(board, cell) for cell in movers]
        (card,) = yield from choose(act, source, "which-start", Text("which Start card?"), options, must=True)
        mover = board.cells[card]
    options = [pony_option(board, cell) for cell in cells if cell != mover]
    text = Text("swap {pony} with whom?", pony=board.title(mover))
    for card in (yield from choose(act, source, "trade", text, options, must=verb.must)):
        swap_picked(act, (act.state.ponies[mover], card))


def exchange(verb: verbs.Exchange, act: Action, source: Source) -> Effect[None]:
    board, options = act.board, []
    ones, others = (
        [c for c in board.fitting(who) if board.allows("swap", c)] for who in (verb.one, verb.other)
    )
    for cell in ones:
        if places := [pony_option(board, other) for other in others if other != cell]:
            then = partial(Step, _swaps_with_whom(board.title(cell)), places)
            options.append(pony_option(board, cell, then))
    text = Text("{clause}. Pick the first.", clause=verb.clause())
    swap_picked(act, (yield from choose(act, source, "exchange", text, options, must=verb.must)))


def swap_couples(verb: verbs.SwapCouples, act: Action, source: Source) -> Effect[None]:
    made = act.state.ledger.made
    couples = [c for c in made if any(all(map(verb.who.fits, looks)) for looks in c.looks)]
    for card in dict.fromkeys(card for couple in couples for card in couple.cards):
        board = act.board
        cells = board.allowing("swap")
        if board.cells.get(card) in cells:
            options = [pony_option(board, cell) for cell in cells if cell != board.cells[card]]
            text = Text("swap {pony} with whom?", pony=act.title(card))
            for other in (yield from choose(act, source, "trade", text, options, must=verb.must)):
                swap_picked(act, (card, other))


def _recruits(board: Board, members: Sequence[Cell]) -> dict[Cell, list[Cell]]:
    """Where each member could swap to, to lengthen a longest chain in a part with room for the most."""
    free = set(board.allowing("swap"))
    room = dict.fromkeys(cell for cell in board.ordered if cell in free or cell in members)

    def capacity(part: Sequence[Cell]) -> int:
        return min(len(part), sum(cell in free or cell in part for cell in members))

    parts = chains(board.partners, room)
    most = max(map(capacity, parts), default=0)
    if any(len(chain) >= most for chain in chains(board.partners, dict.fromkeys(members))):
        return {}
    roomy = [cell for part in parts if capacity(part) == most for cell in part]
    begun = chains(board.partners, dict.fromkeys(cell for cell in roomy if cell in members)) or [[]]
    found: dict[Cell, set[Cell]] = {}
    for chain in (chain for chain in begun if len(chain) == max(map(len, begun))):
        places = {partner for cell in chain for partner in board.partners[cell]} if chain else set(roomy)
        for stray in (cell for cell in members if cell in free and cell not in chain):
            found.setdefault(stray, set()).update(places & free.difference(members))
    return {cell: sorted(found[cell], key=reading_order) for cell in members if found.get(cell)}


def matchmake(verb: verbs.Matchmake, act: Action, source: Source) -> Effect[None]:
    # Bounded, since a swap can carry a protection along and so shift where the chain can grow.
    for _ in range(len(act.state.ponies)):
        board, options = act.board, []
        for cell, cells in _recruits(board, board.fitting(verb.who)).items():
            places = [pony_option(board, other) for other in cells]
            then = partial(Step, _swaps_with_whom(board.title(cell)), places)
            options.append(pony_option(board, cell, then))
        text = Text("{clause}. Who joins it next?", clause=verb.clause())
        answer = yield from choose(act, source, "matchmake", text, options, must=True)
        if not answer:
            return
        swap_picked(act, answer)
