"""Questions about cards, cells and players, in the form that a prompt takes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice

from engine.core.english import capital
from engine.core.events import player
from engine.core.prompt import SKIP, Answer, Effect, LazyStep, Option, Prompt, Step
from engine.shipfic.cards.card import Card
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge, place, reading_order, side_name

DONE = Option("done", "Done", button=True, default=True)
Then = Callable[[], Step] | None


def card_option(card: Card, then: Then = None, *, detour: bool = False) -> Option:
    return Option(card.id, card.title, card.summary, card.id, then=then, detour=detour)


def pony_option(board: Board, cell: Cell, then: Then = None, *, detour: bool = False) -> Option:
    card, look = board.card(cell), board.looks[cell]
    detail = card.summary if look is card.look else look.words()
    return Option(card.id, card.title, detail, card.id, place(cell), then=then, detour=detour)


def ship_option(board: Board, ship: str) -> Option:
    one, other = board.state.ships[ship]
    label = f"{board.title(one)} ♥ {board.title(other)}"
    return Option(ship, label, f"Ship: {board.cards[ship].title}", ship, place(one, other))


def ship_options(board: Board, ships: Iterable[str]) -> list[Option]:
    ends = board.state.ships
    return [ship_option(board, s) for s in sorted(ships, key=lambda s: tuple(map(reading_order, ends[s])))]


def gap_option(board: Board, gap: Edge) -> Option:
    return Option(place(*gap), f"Between {board.title(gap[0])} and {board.title(gap[1])}", place=place(*gap))


def seat_option(seat: int, detail: str = "") -> Option:
    return Option(f"seat-{seat}", player(seat), detail)


def read_seat(option_id: str) -> int:
    return int(option_id.removeprefix("seat-"))


def spot_step(board: Board, text: str, spots: Iterable[tuple[Cell, Cell]]) -> Step:
    """Where a Pony goes, then whom it is shipped with. `spots` are (empty cell, partner) pairs."""
    partners: dict[Cell, list[Cell]] = {}
    for spot, partner in spots:
        partners.setdefault(spot, []).append(partner)

    def whom(spot: Cell) -> Step:
        options = [pony_option(board, cell) for cell in sorted(partners[spot], key=reading_order)]
        return Step("Shipped with whom?", options)

    def option(spot: Cell) -> Option:
        first, *others = partners[spot]
        label = f"{side_name(spot, first).capitalize()} {board.title(first)}"
        detail = "; ".join(f"or {side_name(spot, other)} {board.title(other)}" for other in others)
        return Option(place(spot), label, detail, place=place(spot), then=partial(whom, spot))

    return Step(text, [option(spot) for spot in sorted(partners, key=reading_order)], joined="♥")


def choose(
    act: Action,
    source: Source,
    key: str,
    text: str,
    options: Sequence[Option],
    *,
    must: bool,
    least: int = 1,
    most: int = 1,
    paired: str = "",
) -> Effect[Answer]:
    """Ask for a card's power. The answer is empty if it was skipped or there was nothing to pick."""
    if not options:
        return ()
    least, most = min(least, len(options)), min(most, len(options))
    offered = options if must else [*options, SKIP]
    step = Step(_titled(act, source, text), offered, least, most, paired=paired)
    return (yield from _ask(act, source, key, step))


def choose_lazily(
    act: Action, source: Source, key: str, text: str, options: Callable[[], Iterable[Option]], *last: Option
) -> Effect[Answer]:
    """For a list too slow to build at every replay. `last` is SKIP or DONE, if the player may decline."""
    first = [*islice(options(), 2 - len(last))]
    if len(first) + len(last) < 2:
        return choose(act, source, key, text, first, must=True)
    step = LazyStep(lambda: Step(_titled(act, source, text), [*options(), *last]))
    return _ask(act, source, key, step)


def _titled(act: Action, source: Source, text: str) -> str:
    title = act.title(source.card)
    return f"{title} {capital(text)}" if title[-1] in "!?." else f"{title}: {text}"


def _ask(act: Action, source: Source, key: str, step: Step) -> Effect[Answer]:
    answer = yield Prompt(key, source.seat, step, f"resolve {act.title(source.card)}", source.card)
    return () if answer == (SKIP.id,) else answer


def confirm(act: Action, source: Source, key: str, text: str, *, must: bool) -> Effect[bool]:
    if must:
        return True
    yes = Option("yes", "Use the power", button=True)
    return bool((yield from choose(act, source, key, text, [yes], must=False)))
