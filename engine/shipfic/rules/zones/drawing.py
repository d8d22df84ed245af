"""Drawing and discarding by choice: blind mixtures, empty decks and sacrifices."""

from collections.abc import Sequence

from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Text, Words
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.standing import Scry
from engine.shipfic.rules import facts, triggers
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import card_option, pony_option, ship_options
from engine.shipfic.rules.ending import end_on_points
from engine.shipfic.rules.zones import grid, piles
from engine.shipfic.rules.zones.scrying import scry
from engine.shipfic.state.hands import opening_ponies, ponies_and_ships, sorted_hand
from engine.shipfic.state.position import HAND_PILES
from engine.shipfic.state.variants import LONG_HAUL

TO_DRAW, _TO_DISCARD = Text("draw"), Text("discard")
_NONE_LEFT = {
    "pony": Text("No Pony cards are left to draw. Sacrifice a card from the grid."),
    "ship": Text("No Ship cards are left to draw. Sacrifice a card from the grid."),
}


def _supply(act: Action, pile: Pile) -> int:
    on_grid = len(act.state.ships) if pile == "ship" else len(act.state.ponies) - 1
    return piles.available(act.state, pile) + on_grid


def mixtures(act: Action, seat: int, count: int, only: Pile | None = None) -> list[Option]:
    """Every way to draw that many cards, or as many as there are. The default evens out the hand."""
    state = act.state
    most_ponies = 0 if only == "ship" else _supply(act, "pony")
    most_ships = 0 if only == "pony" else _supply(act, "ship")
    count = min(count, most_ponies + most_ships)
    choices = range(max(0, count - most_ships), min(count, most_ponies) + 1) if count else range(0)
    hand = state.players[seat].hand
    held = sum(act.cards[card].pile == "pony" for card in hand)
    even = min(choices, key=lambda n: abs(held + n - opening_ponies(len(hand) + count)), default=0)
    options = []
    for ponies in reversed(choices):
        ships = count - ponies
        short = ponies > piles.available(state, "pony") or ships > piles.available(state, "ship")
        detail: Words = ""
        if short:
            detail = (
                Text("Empties a deck, ending the game")
                if LONG_HAUL in state.variants
                else Text("Costs grid cards")
            )
        label = Text("Draw {cards}", cards=ponies_and_ships(ponies, ships))
        options.append(Option(f"draw-{ponies}-{ships}", label, detail, default=ponies == even))
    return options


def read_mixture(option_id: str) -> tuple[int, int]:
    """How many Ponies, and how many Ships."""
    _, ponies, ships = option_id.split("-")
    return int(ponies), int(ships)


def draw_mixture(act: Action, seat: int, option_id: str) -> Effect[None]:
    ponies, ships = read_mixture(option_id)
    wanted: list[Pile] = ["pony"] * ponies + ["ship"] * ships  # type: ignore[assignment]
    drawn = []
    for cell, _ in act.board.rules(Scry)[:1]:
        for deck, count in zip(HAND_PILES, (ponies, ships), strict=True):
            yield from scry(act, Source(act.state.ponies[cell], seat), deck, count)
    for pile in wanted:
        if card := (yield from top_card(act, seat, pile)):
            act.state.players[seat].hand.append(card)
            drawn.append(card)
    if drawn:
        ponies = sum(act.cards[card].pile == "pony" for card in drawn)
        act.say("draw", seat, amounts={"ponies": ponies, "ships": len(drawn) - ponies})
        act.whisper("drew", seat, cards=drawn)
    for card in drawn:
        triggers.drawn(act, card, seat)


def draw(act: Action, seat: int, count: int, text: Words, *, usual: bool = False) -> Effect[None]:
    """A `usual` draw can go unasked, unless it might run a deck dry."""
    if options := mixtures(act, seat, count):
        safe = all(piles.available(act.state, pile) >= count for pile in HAND_PILES)
        (mixture,) = yield Prompt("draw", seat, Step(text, options, usual=usual and safe), TO_DRAW)
        yield from draw_mixture(act, seat, mixture)


def top_card(act: Action, seat: int, pile: Pile) -> Effect[str | None]:
    """Take a deck's top card, at the cost of grid cards if need be. The caller puts it somewhere."""
    while not piles.restock(act, pile):
        if LONG_HAUL in act.state.variants:
            end_on_points(act, "over.deck", [pile])
        if not _supply(act, pile) or not (yield from _sacrifice(act, seat, pile)):
            return None
    act.log.seal()
    return act.state.decks[pile].pop()


def _sacrifice(act: Action, seat: int, pile: Pile) -> Effect[bool]:
    board = act.board
    ponies = [
        pony_option(board, cell)
        for cell in board.allowing("discard", by_power=False)
        if not board.looks[cell].start
    ]
    options = [*ponies, *ship_options(board, act.state.ships)]
    if not options:
        return False
    # For a player who is away, lose as little as possible.
    min(
        options, key=lambda o: len(board.links[board.cells[o.id]]) if o.id in board.cells else 5
    ).default = True
    (card,) = yield Prompt("sacrifice", seat, Step(_NONE_LEFT[pile], options), Text("sacrifice a grid card"))
    act.say("sacrifice", seat, terms=[pile], **facts.removal(act.board, [card]))
    grid.remove(act, [card], seat=seat)
    return True


def discard_cards(act: Action, name: str, seat: int, cards: Sequence[str]) -> None:
    """`name` is that of the event, which gives the reason."""
    if cards:
        act.say(name, seat, cards=cards)
    for card in list(cards):
        piles.discard(act, piles.from_hand(act, card, seat))
        piles.trigger_discarded(act, card, seat, held=True)


def discard_hand(act: Action, seat: int) -> None:
    act.log.seal()  # It shows cards that their holder did not pick.
    discard_cards(act, "discard.hand", seat, sorted_hand(act.state, seat))


def discard_some(act: Action, seat: int, count: int, text: Words, among: Sequence[str]) -> Effect[None]:
    if count := min(count, len(among)):
        step = Step(text, [card_option(act.cards[card]) for card in among], count, count)
        discard_cards(act, "discard.hand", seat, (yield Prompt("discard", seat, step, _TO_DISCARD)))
