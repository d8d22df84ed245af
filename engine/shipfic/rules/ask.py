"""Questions about cards, cells and players, in the form that a prompt takes."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice

from engine.core.events import player
from engine.core.prompt import SKIP, Answer, Effect, LazyStep, Option, Prompt, Step
from engine.core.text import Text, Words, capital, joined
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.verbs import Verb
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge, beside, place, reading_order

DONE = Option("done", Text("Done"), button=True, default=True)
_YES = Option("yes", Text("Use the power"), button=True)
_WITH_WHOM = Text("Shipped with whom?")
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
    return Option(ship, label, Text("Ship: {ship}", ship=board.cards[ship].title), ship, place(one, other))


def ship_options(board: Board, ships: Iterable[str]) -> list[Option]:
    ends = board.state.ships
    return [ship_option(board, s) for s in sorted(ships, key=lambda s: tuple(map(reading_order, ends[s])))]


def gap_option(board: Board, gap: Edge) -> Option:
    return Option(
        place(*gap),
        Text("Between {one} and {other}", one=board.title(gap[0]), other=board.title(gap[1])),
        place=place(*gap),
    )


def seat_option(seat: int, detail: Words = "") -> Option:
    return Option(f"seat-{seat}", player(seat), detail)


def read_seat(option_id: str) -> int:
    return int(option_id.removeprefix("seat-"))


def told(verb: Verb) -> Text:
    """A power, where the player picks what it acts on."""
    return Text("{clause}.", clause=verb.clause())


def asked(verb: Verb) -> Text:
    """A power, where the player says only whether to use it."""
    return Text("{clause}?", clause=verb.clause())


def where_to(pony: str) -> Text:
    return Text("Where does {pony} go?", pony=pony)


@lru_cache(256)
def _beside(spot: Cell, *partners: tuple[Cell, str]) -> tuple[Words, Words]:
    """A spot's label and detail, which every pair of cards in a hand asks for again."""
    first, *others = (beside(spot, cell, title) for cell, title in partners)
    return capital(first), joined((Text("or {beside}", beside=other) for other in others), "; ")


def spot_step(board: Board, text: Words, spots: Iterable[tuple[Cell, Cell]]) -> Step:
    """Where a Pony goes, then whom it is shipped with. `spots` are (empty cell, partner) pairs."""
    partners: dict[Cell, list[Cell]] = {}
    for spot, partner in spots:
        partners.setdefault(spot, []).append(partner)

    def whom(spot: Cell) -> Step:
        options = [pony_option(board, cell) for cell in sorted(partners[spot], key=reading_order)]
        return Step(_WITH_WHOM, options)

    def option(spot: Cell) -> Option:
        label, detail = _beside(spot, *[(cell, board.title(cell)) for cell in partners[spot]])
        return Option(name := place(spot), label, detail, place=name, then=partial(whom, spot))

    return Step(text, [option(spot) for spot in sorted(partners, key=reading_order)], joined="♥")


def choose(
    act: Action,
    source: Source,
    key: str,
    text: Words,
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
    step = Step(_titled(act.title(source.card), text), offered, least, most, paired=paired)
    return (yield from _ask(act, source, key, step))


def choose_lazily(
    act: Action, source: Source, key: str, text: Words, options: Callable[[], Iterable[Option]], *last: Option
) -> Effect[Answer]:
    """For a list too slow to build at every replay. `last` is SKIP or DONE, if the player may decline."""
    first = [*islice(options(), 2 - len(last))]
    if len(first) + len(last) < 2:
        return choose(act, source, key, text, first, must=True)
    step = LazyStep(lambda: Step(_titled(act.title(source.card), text), [*options(), *last]))
    return _ask(act, source, key, step)


def _titled(title: str, text: Words) -> Words:
    return joined([title, capital(text)]) if title[-1] in "!?." else joined([title, text], ": ")


def _ask(act: Action, source: Source, key: str, step: Step) -> Effect[Answer]:
    answer = yield Prompt(
        key, source.seat, step, Text("resolve {card}", card=act.title(source.card)), source.card
    )
    return () if answer == (SKIP.id,) else answer


def confirm(act: Action, source: Source, key: str, text: Words, *, must: bool) -> Effect[bool]:
    if must:
        return True
    return bool((yield from choose(act, source, key, text, [_YES], must=False)))
