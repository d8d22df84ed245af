"""Choices that the rules allow and the menus leave out, because they could change nothing."""

from collections.abc import Iterator, Sequence

from engine.core.errors import BadSetup
from engine.core.text import english
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import GENDERS, RACES, parts, race_name
from engine.shipfic.cards.card import PACK_FORMAT, Card, Pack
from engine.shipfic.cards.conditions import OnGrid
from engine.shipfic.cards.library import find_card, official_packs
from engine.shipfic.cards.look import full_name
from engine.shipfic.cards.who import Who
from engine.shipfic.rules.powers.copies import has_power
from engine.shipfic.scenario.schema import Move, Scenario, Titles
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import read_cell
from engine.shipfic.state.position import State
from engine.shipfic.state.variants import ADJACENT_SHIPS


def _named(state: State, choices: Titles) -> Card | None:
    try:
        return find_card(state.cards.values(), choices[0]) if choices else None
    except BadSetup:  # It may be a race or a keyword.
        return None


def without_idle_pick(state: State, move: Move, choices: Titles) -> tuple[Titles, str | None]:
    """Drop a Pony that is named for a power and has none. Also gives the prompt that this declines."""
    board, at = Board(state), 0
    if move.replace or not move.ship:
        return choices, None
    if move.pony:
        actor = _named(state, (move.pony,))
    elif move.move:
        actor = board.card(read_cell(move.move))
    else:
        actor, at = _named(state, choices), 1
        ends = [board.card(read_cell(end or "")) for end in (move.from_, move.to)]
        if not actor or actor not in ends or ADJACENT_SHIPS not in state.variants:
            return choices, None
        fires = actor.power and actor.fires == "attached" and not board.chaperone(actor)
        if not (fires or board.disguise(actor)):
            return choices[1:], "fire"
    copy, model = actor and next(iter(actor.power), None), _named(state, choices[at:])
    if isinstance(copy, verbs.Copy) and model and _copies_nothing(board, copy, model, model is actor):
        return (*choices[:at], *choices[at + 1 :]), "copy"
    return choices, None


def _copies_nothing(board: Board, copy: verbs.Copy, model: Card, itself: bool) -> bool:
    if copy.become or copy.of == "ship":
        return False
    if copy.of == "discard":
        look = model.look if model.id in board.state.discards["pony"] else None
    else:
        look = board.looks[board.cells[model.id]] if model.id in board.cells else None
    needs_hand = model.plays or model.fires == "from-hand" or board.chaperone(model)
    if needs_hand or not model.copyable or model.type == "start" or (look and look.changeling):
        return False
    return itself or (look is not None and not has_power(model))


def with_own_keywords(packs: list[Pack], scenario: Scenario) -> list[Pack]:
    """A Pony can be given any keyword but a name. The menu lists those that some card has or asks about.

    So a keyword that no card mentions is put on a Goal, which stays out of the game like any other.
    """
    if not (given := list(_given_keywords(packs, scenario))):
        return packs
    cards = [card for pack in packs for card in pack.cards]
    known = {word for card in cards for word in card.look.keywords if card.pile == "pony"}
    known |= {word for who in parts(tuple(cards), Who) for word in who.keywords}
    known |= {
        *GENDERS,
        *RACES,
        *(english(race_name(race)) for race in RACES),
        *(race for card in cards for race in card.races),
    }
    for pack in (*packs, *official_packs().values()):
        known |= {name for card in pack.cards for name in (card.id, card.title, *card.names)}
    taken = {word.casefold() for word in known}
    new = tuple(
        word for word in given if taken.isdisjoint((word.casefold(), full_name(word.title()).casefold()))
    )
    if not new:
        return packs
    condition = OnGrid(who=Who(keywords=new), count=1)
    goal = Card(id="-/keywords", type="goal", title="(Keywords)", points=0, condition=condition)
    return [*packs, Pack(format=PACK_FORMAT, id="-", title="Keywords", cards=(goal,))]


def _given_keywords(packs: Sequence[Pack], scenario: Scenario) -> Iterator[str]:
    givers = {
        name
        for pack in packs
        for card in pack.cards
        if any(isinstance(verb, verbs.Alter) and verb.chosen_keyword for verb in card.power)
        for name in (card.id, card.title.casefold())
    }
    for step in scenario.steps:
        if step.ship and step.ship.casefold() in givers and step.ship_power and step.ship_power[-1].strip():
            yield step.ship_power[-1]
