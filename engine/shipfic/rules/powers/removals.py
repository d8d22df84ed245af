"""Powers that take cards off the grid."""

from collections.abc import Sequence

from engine.core.prompt import Effect, Option
from engine.core.text import Text, listed
from engine.shipfic.cards import verbs
from engine.shipfic.cards.areas import FACINGS
from engine.shipfic.cards.who import ANYPONY
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import asked, choose, confirm, pony_option, ship_options, told
from engine.shipfic.rules.zones import grid
from engine.shipfic.state.board import Board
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


def discardable(verb: verbs.Discard, act: Action, source: Source) -> list[Option]:
    board = act.board
    this = board.cells.get(source.card)
    if verb.what == "ship":
        ends = set(board.fitting(verb.touching)) if verb.touching else board.looks.keys()
        return ship_options(board, (s for s, edge in act.state.ships.items() if not ends.isdisjoint(edge)))
    cells = set(board.fitting_in(verb.who, verb.area, source.card))
    if verb.partner:
        cells &= set(board.partners[this] if this else ())
    if verb.what != "pony":
        cells = {cell for cell in cells if (cell == this) == (verb.what == "this")}
    return [pony_option(board, cell) for cell in board.allowing("discard") if cell in cells]


def discard(verb: verbs.Discard, act: Action, source: Source) -> Effect[None]:
    options, text, count = discardable(verb, act, source), told(verb), verb.count
    if verb.what == "this" and verb.must:
        _discard(act, [option.id for option in options])
        return
    least = 1 if verb.up_to else count
    must = verb.must and not verb.up_to
    _discard(
        act, (yield from choose(act, source, "remove", text, options, must=must, least=least, most=count))
    )


def _removable(board: Board, cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if not board.looks[cell].start and board.allows("remove", cell)]


def exile(verb: verbs.Exile, act: Action, source: Source) -> Effect[None]:
    board, state = act.board, act.state
    cards = [state.ponies[cell] for cell in _removable(board, board.fitting(verb.who))]
    if cards and (yield from confirm(act, source, "exile", asked(verb), must=verb.must)):
        act.say("exile", source.seat, **facts.removal(board, cards))
        beneath = [each for card in cards for each in state.under.pop(card, ())]
        grid.remove(act, cards, "held", source.seat)
        state.removed += (*cards, *beneath)


def purge(verb: verbs.Purge, act: Action, source: Source) -> None:
    played = {played.card for played in act.state.ledger.ponies}
    cells = act.board.fitting_in(verb.who, verb.area, source.card)
    _discard_cells(act, [cell for cell in cells if not verb.just_played or act.state.ponies[cell] in played])


def blaze(verb: verbs.Blaze, act: Action, source: Source) -> None:
    if here := act.board.cells.get(source.card):
        left = sorted(
            (cell for cell in act.board.looks if cell[1] == here[1] and cell[0] < here[0]), reverse=True
        )
        _discard_cells(act, left[: verb.count])


def spin(verb: verbs.Spin, act: Action, source: Source) -> None:
    act.state.quarter_turns = turns = (act.state.quarter_turns + source.points) % len(FACINGS)
    told = facts.on_grid(act.board, [source.card])
    told["amounts"] = {"quarter-turns": turns}
    act.tell("start.spins", **told)
    _discard_cells(act, act.board.fitting_in(ANYPONY, FACINGS[turns], source.card))


def take(verb: verbs.Take, act: Action, source: Source) -> Effect[None]:
    board = act.board
    options = [pony_option(board, cell) for cell in _removable(board, board.ordered)]
    options += ship_options(board, act.state.ships)
    taken = yield from choose(act, source, "take", told(verb), options, must=verb.must, most=verb.count)
    _pick_up(act, taken, source.seat)


def gather(verb: verbs.Gather, act: Action, source: Source) -> Effect[None]:
    board = act.board
    cards = [act.state.ponies[cell] for cell in _removable(board, board.fitting(verb.who))]
    text = Text("pick up {ponies}?", ponies=listed(map(act.title, cards)))
    if cards and (yield from confirm(act, source, "gather", text, must=verb.must)):
        _pick_up(act, cards, source.seat)


def banish(verb: verbs.Banish, act: Action, source: Source) -> Effect[None]:
    board, state = act.board, act.state
    if source.card not in state.discards["pony"]:
        return
    options = [pony_option(board, cell) for cell in _removable(board, board.ordered)]
    text = Text("take a Pony out of the game with him?")
    for card in (yield from choose(act, source, "banish", text, options, must=verb.must)):
        act.say("banish", **facts.removal(board, [source.card, card]))
        state.discards["pony"].remove(source.card)
        grid.remove(act, [card], "held", source.seat)
        state.removed += (source.card, card, *state.under.pop(card, ()))
