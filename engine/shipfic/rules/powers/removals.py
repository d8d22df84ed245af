"""Powers that take cards off the grid."""

from collections.abc import Sequence

from engine.core.english import listed
from engine.core.prompt import Effect
from engine.shipfic.cards import verbs
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose, confirm, pony_option, ship_options
from engine.shipfic.rules.zones import grid
from engine.shipfic.state.cells import Cell


def _discard(act: Action, cards: Sequence[str]) -> None:
    if cards:
        act.say("discard.grid", **facts.removal(act.board, cards))
        grid.remove(act, cards)


def _discard_cells(act: Action, cells: Sequence[Cell]) -> None:
    _discard(act, [act.state.ponies[cell] for cell in cells if act.board.allows("discard", cell)])


def _pick_up(act: Action, cards: Sequence[str], seat: int) -> None:
    if cards:
        act.say("take", seat, **facts.removal(act.board, cards))
        grid.remove(act, cards, "hand", seat)


def discard(verb: verbs.Discard, act: Action, source: Source) -> Effect[None]:
    board = act.board
    this = board.cells.get(source.card)
    if verb.what == "this":
        _discard_cells(act, [this] if this else [])
        return
    if verb.what == "ship":
        cells = set(board.fitting(verb.touching)) if verb.touching else board.looks.keys()
        options = ship_options(
            board, (s for s, ends in act.state.ships.items() if not cells.isdisjoint(ends))
        )
    else:
        others = (cell for cell in board.allowing("discard") if verb.what == "pony" or cell != this)
        options = [pony_option(board, cell) for cell in others]
    text, count = f"{verb.clause()}.", verb.count
    _discard(
        act,
        (yield from choose(act, source, "remove", text, options, must=verb.must, least=count, most=count)),
    )


def purge(verb: verbs.Purge, act: Action, source: Source) -> None:
    played = {played.card for played in act.state.ledger.ponies}
    cells = act.board.fitting(verb.who)
    _discard_cells(act, [cell for cell in cells if not verb.just_played or act.state.ponies[cell] in played])


def blaze(verb: verbs.Blaze, act: Action, source: Source) -> None:
    if here := act.board.cells.get(source.card):
        left = sorted(
            (cell for cell in act.board.looks if cell[1] == here[1] and cell[0] < here[0]), reverse=True
        )
        _discard_cells(act, left[: verb.count])


def take(verb: verbs.Take, act: Action, source: Source) -> Effect[None]:
    board = act.board
    options = [pony_option(board, cell) for cell in board.ordered if not board.looks[cell].start]
    options += ship_options(board, act.state.ships)
    taken = yield from choose(
        act, source, "take", f"{verb.clause()}.", options, must=verb.must, most=verb.count
    )
    _pick_up(act, taken, source.seat)


def gather(verb: verbs.Gather, act: Action, source: Source) -> Effect[None]:
    board = act.board
    cards = [act.state.ponies[cell] for cell in board.fitting(verb.who) if not board.looks[cell].start]
    text = f"pick up {listed(map(act.title, cards))}?"
    if cards and (yield from confirm(act, source, "gather", text, must=verb.must)):
        _pick_up(act, cards, source.seat)


def banish(verb: verbs.Banish, act: Action, source: Source) -> Effect[None]:
    board, state = act.board, act.state
    if source.card not in state.discards["pony"]:
        return
    options = [pony_option(board, cell) for cell in board.ordered if not board.looks[cell].start]
    text = "take a Pony out of the game with him?"
    for card in (yield from choose(act, source, "banish", text, options, must=verb.must)):
        act.say("banish", **facts.removal(board, [source.card, card]))
        state.discards["pony"].remove(source.card)
        grid.remove(act, [card], "held", source.seat)
        state.removed += (source.card, card, *state.under.pop(card, ()))
