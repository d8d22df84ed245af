"""Storing Energon, and the two sides of a Character."""

from collections.abc import Iterable

from engine.adventure.cards.card import Character
from engine.adventure.cards.currencies import (
    BATTERY_COLOUR,
    COLOURS,
    CUBE,
    ENERGON,
    Amounts,
    Colour,
    Currency,
    as_facts,
    tally,
)
from engine.adventure.rules.action import Action
from engine.adventure.state.board import Board, Player
from engine.core.prompt import Effect, Option
from engine.core.text import Text, Words

_USES = {
    (True, True): Text("Needed for your ability and to flip."),
    (True, False): Text("Needed for your ability."),
    (False, True): Text("Needed to flip."),
}


def fuel(player: Player, colour: Colour) -> Currency | None:
    """What would complete this Battery. A cube will do only when no Energon would."""
    sources: tuple[Currency, ...] = (ENERGON[colour], "energon", CUBE[colour])
    held = (source for source in sources if source in player.supply)
    return None if colour in player.batteries else next(held, None)


def _for_ability(character: Character) -> tuple[Colour, ...]:
    return character.ability.batteries if character.ability else ()


def incomplete(board: Board, seat: int) -> list[Colour]:
    """The most useful first."""
    character, player = board.character(seat), board.players[seat]
    order = dict.fromkeys((*character.flip, *_for_ability(character), *character.batteries))
    return [colour for colour in order if colour not in player.batteries]


def can_complete(player: Player, wanted: Iterable[Colour]) -> bool:
    """With Energon alone."""
    lacking = sum(colour not in player.batteries and not player.has(ENERGON[colour]) for colour in wanted)
    return lacking <= player.has("energon")


def complete(player: Player, colour: Colour) -> None:
    player.batteries = tuple(each for each in COLOURS if each == colour or each in player.batteries)


def charge(player: Player, colour: Colour) -> Currency:
    source = fuel(player, colour)
    assert source
    player.add({source: 1}, -1)
    complete(player, colour)
    return source


def _fill(player: Player, wanted: Iterable[Colour]) -> dict[Colour, Currency]:
    """Complete as many of these as Energon allows. Returns what went into each."""
    return {each: charge(player, each) for each in wanted if fuel(player, each) not in (None, CUBE[each])}


def energon_for(player: Player, wanted: Iterable[Colour]) -> Amounts:
    """What storing into these would spend."""
    return tally(_fill(player.copy(), wanted).values())


def store(act: Action, wanted: Iterable[Colour]) -> None:
    if stored := _fill(act.me, wanted):
        act.say("battery.store", terms=list(stored))


def _use(board: Board, seat: int, colour: Colour) -> Words:
    """What this Battery is for. Flipped, all three are alike."""
    character = board.character(seat)
    uses = colour in _for_ability(character), colour in character.flip
    return "" if board.players[seat].flipped else _USES.get(uses, "")


def pick_battery(act: Action, seat: int, among: list[Colour]) -> Effect[Colour]:
    options = [
        Option(colour, BATTERY_COLOUR[colour], _use(act.board, seat, colour), button=True) for colour in among
    ]
    picked = yield from act.ask(
        "battery", Text("Complete which Battery?"), options, Text("pick a Battery"), seat
    )
    return next(colour for colour in among if colour == picked)


def store_all(act: Action) -> Effect[None]:
    """Black Energon needs a choice only when there is too little to go round."""
    empty = incomplete(act.board, act.seat)
    wanted = [colour for colour in empty if act.me.has(ENERGON[colour])]
    rest = [colour for colour in empty if colour not in wanted]
    if act.me.has("energon") >= len(rest):
        wanted += rest
    else:
        for _ in range(act.me.has("energon")):
            wanted.append((yield from pick_battery(act, act.seat, [c for c in rest if c not in wanted])))
    store(act, wanted)


def spend(act: Action, wanted: tuple[Colour, ...]) -> None:
    store(act, wanted)
    act.me.batteries = tuple(colour for colour in act.me.batteries if colour not in wanted)


def flip(act: Action, cost: Amounts | None = None) -> None:
    act.me.flipped = not act.me.flipped
    amounts = as_facts(cost=cost or {})
    act.say("flip.flipped" if act.me.flipped else "flip.starting", cards=[act.me.character], amounts=amounts)
