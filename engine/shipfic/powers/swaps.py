"""Powers that make Ponies trade places."""

from collections.abc import Sequence
from functools import partial

from engine.core.prompt import Effect, Option, Step
from engine.shipfic import grid
from engine.shipfic.action import Action, Source, perform
from engine.shipfic.ask import DONE, GRID, choose, pony_option
from engine.shipfic.board import Board
from engine.shipfic.cards import verbs
from engine.shipfic.cells import Cell, chains

_RING, _PAIRS = "ring", "pairs"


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
            ring = Option(_RING, "In a ring", "Each takes the place of the next one picked", default=True)
            return Step("How do the four move?", [ring, Option(_PAIRS, "As two pairs")], shows=GRID)
        text = f"{board.title(picked[-1])} {'swaps with whom' if most == 2 else 'takes whose place'}?"
        if len(picked) < least:
            return Step(text, options(picked), shows=GRID)
        return Step(
            f"{text} Press Done for {board.title(picked[0])}'s.", [*options(picked), DONE], shows=GRID
        )

    return options(()) if len(cells) >= least else []


def swap_picked(act: Action, answer: Sequence[str]) -> None:
    cells = [act.board.cells[card] for card in answer if card in act.board.cells]
    rings = [cells[:2], cells[2:]] if _PAIRS in answer else [cells]
    if cells:
        grid.swap(act, {cell: ring[(i + 1) % len(ring)] for ring in rings for i, cell in enumerate(ring)})


@perform.register
def _swap(verb: verbs.Swap, act: Action, source: Source) -> Effect[None]:
    board = act.board
    cells = [cell for cell in board.fitting(verb.who) if board.allows("swap", cell)]
    options = swap_options(board, cells, 2 if verb.up_to else verb.count, verb.count)
    text = f"{verb.clause()}. Pick the first."
    swap_picked(act, (yield from choose(act, source, "swap", text, options, must=verb.must)))


@perform.register
def _trade(verb: verbs.Trade, act: Action, source: Source) -> Effect[None]:
    board = act.board
    this = board.cells.get(source.card)
    mover = board.cells[act.state.start] if verb.mover == "start" else this
    if mover is None or not board.allows("swap", mover, by_name=True):
        return
    cells = [
        c for c in board.fitting(verb.who) if c != mover and board.allows("swap", c, by_name=verb.who.start)
    ]
    if verb.beside == "this":
        cells = [cell for cell in cells if this in board.partners[cell]]
    elif verb.beside:
        cells = [cell for cell in cells if board.shipped_with(cell, verb.beside)]
    options, text = [pony_option(board, cell) for cell in cells], f"swap {board.title(mover)} with whom?"
    for card in (yield from choose(act, source, "trade", text, options, must=verb.must)):
        swap_picked(act, (act.state.ponies[mover], card))


@perform.register
def _swap_couples(verb: verbs.SwapCouples, act: Action, source: Source) -> Effect[None]:
    made = act.state.ledger.made
    couples = [c for c in made if any(all(map(verb.who.fits, looks)) for looks in c.looks)]
    for card in dict.fromkeys(card for couple in couples for card in couple.cards):
        board = act.board
        cells = board.allowing("swap")
        if board.cells.get(card) in cells:
            options = [pony_option(board, cell) for cell in cells if cell != board.cells[card]]
            text = f"swap {act.title(card)} with whom?"
            for other in (yield from choose(act, source, "trade", text, options, must=verb.must)):
                swap_picked(act, (card, other))


@perform.register
def _matchmake(verb: verbs.Matchmake, act: Action, source: Source) -> Effect[None]:
    """Each swap offered brings one more of them into the longest chain, so the power always ends."""
    while True:
        board = act.board
        members = dict.fromkeys(board.fitting(verb.who))
        chain = max(chains(board.partners, members), key=len, default=[])
        free = board.allowing("swap")
        beside = [c for c in free if c not in members and any(p in chain for p in board.partners[c])]
        places = [pony_option(board, cell) for cell in beside]
        strays = [cell for cell in free if beside and cell in members and cell not in chain]
        options = [
            pony_option(board, c, partial(Step, f"{board.title(c)} swaps with whom?", places, shows=GRID))
            for c in strays
        ]
        text = f"{verb.clause()}. Who joins it next?"
        answer = yield from choose(act, source, "matchmake", text, options, must=True)
        if not answer:
            return
        swap_picked(act, answer)
