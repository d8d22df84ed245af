"""What is in the toolbox. Most tools are verbs that enforced cards use too. Their ids are saved."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from engine.core.prompt import Effect, Step
from engine.core.text import Plural, Text
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import Numeral
from engine.shipfic.cards.card import Disguise
from engine.shipfic.cards.plays import Replace
from engine.shipfic.rules import disguises, facts, resolve
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose, pony_option, ship_options
from engine.shipfic.rules.by_hand import passing, scoring
from engine.shipfic.rules.goals.spaces import spaces_for
from engine.shipfic.rules.powers import placing
from engine.shipfic.rules.zones import drawing, grid, piles
from engine.shipfic.state import spots

TWO, THREE, SEVERAL = Numeral(2), Numeral(3), Numeral(7)
_MOST_GOALS = 6


class Tool(NamedTuple):
    label: Text
    does: verbs.AnyVerb | Callable[[Action, Source], Effect[None]]
    usable: Callable[[Action, Source], object] = lambda act, source: True
    unanimous: bool = False
    """It is a verb that every other player must allow first."""


class Drawer(NamedTuple):
    label: Text
    tools: Mapping[str, Tool]


def _holds_cards(act: Action, source: Source) -> object:
    return act.state.players[source.seat].hand


def _has_discards(act: Action, source: Source) -> object:
    return act.state.discards["pony"] or act.state.discards["ship"]


def _has_ships(act: Action, source: Source) -> object:
    return act.state.ships


def _has_company(act: Action, source: Source) -> object:
    return len(act.state.seated) > 1


def _has_won_goals(act: Action, source: Source) -> object:
    return any(player.won for player in act.state.players)


def _has_goal_room(act: Action, source: Source) -> object:
    return len(spaces_for(act, source.seat)) < _MOST_GOALS and piles.available(act.state, "goal")


def _discard_held(act: Action, source: Source) -> Effect[None]:
    options, text = passing.hand_options(act, source.seat), Text("discard which cards?")
    cards = yield from choose(act, source, "shed", text, options, must=False, most=SEVERAL)
    drawing.discard_cards(act, "discard.hand", source.seat, cards)


def _discard_from_grid(act: Action, source: Source) -> Effect[None]:
    board = act.board
    options = [pony_option(board, cell) for cell in board.allowing("discard") if not board.looks[cell].start]
    options += ship_options(board, act.state.ships)
    text = Text("discard which cards from the grid?")
    if cards := (yield from choose(act, source, "remove", text, options, must=False, most=SEVERAL)):
        act.say("discard.grid", source.seat, **facts.removal(board, cards))
        grid.remove(act, cards, seat=source.seat)


def _replace(act: Action, source: Source) -> Effect[None]:
    """No power fires. On the player's own turn, it is a play."""
    board, options = act.board, []
    for option in passing.hand_options(act, source.seat):
        card = act.cards[option.id]
        if card.pile == "pony" and (cells := spots.replaceable(board, card, Replace())):
            targets = [pony_option(board, cell) for cell in cells]
            option.then = partial(Step, Text("{pony} replaces whom?", pony=card.title), targets)
            options.append(option)
    text = Text("which Pony from your hand?")
    if answer := (yield from choose(act, source, "replace", text, options, must=False)):
        (pony, target), made = answer, len(act.state.ledger.made)
        act.say("play.replace", source.seat, **facts.replacement(board, pony, target))
        grid.substitute(act, board.cells[target], piles.from_hand(act, pony, source.seat), seat=source.seat)
        if source.seat == act.seat:
            act.state.ledger.plays += 1
            grid.record(act, "replaces")
            grid.record_ponies(act, "replaced-ponies", [board.looks[board.cells[target]]])
            resolve.interrupted(act, pony, made)


def _disguise(act: Action, source: Source) -> Effect[None]:
    options = [pony_option(act.board, cell) for cell in act.board.ordered]
    for pony in (yield from choose(act, source, "wearer", Text("disguise whom?"), options, must=False)):
        yield from disguises.put_on_disguise(act, act.cards[pony], Disguise(on_moving=False))


def _unanimous(label: Text, verb: verbs.AnyVerb) -> Tool:
    return Tool(label, verb, _has_company, unanimous=True)


DRAWERS = {
    "draw": Drawer(
        Text("Draw"),
        {
            "one": Tool(Plural("{count} card", "{count} cards", 1), verbs.Draw()),
            "two": Tool(Plural("{count} card", "{count} cards", 2), verbs.Draw(count=TWO)),
            "three": Tool(Plural("{count} card", "{count} cards", 3), verbs.Draw(count=THREE)),
            "other": Tool(Text("Another player draws"), passing.have_draw, _has_company),
        },
    ),
    "discard": Drawer(
        Text("Discard"),
        {
            "hand": Tool(Text("From your hand"), _discard_held, _holds_cards),
            "grid": Tool(Text("From the grid"), _discard_from_grid, _has_ships),
            "deck": Tool(Text("Top of the Pony deck"), verbs.Mill()),
            "other": Tool(Text("Another player discards"), passing.have_discard, _has_company),
        },
    ),
    "search": Drawer(
        Text("Search"),
        {
            "discards": Tool(Text("The discards"), verbs.Search(count=SEVERAL, keep=True), _has_discards),
            "deck": Tool(Text("The Pony deck"), verbs.Search(deck=True, keep=True)),
            "ships": Tool(Text("The Ship deck"), verbs.Search(deck=True, ship="any", keep=True)),
            "top": Tool(Text("Reorder a deck's top 3"), verbs.Peek(count=THREE)),
            "grid": Tool(Text("Pick up from the grid"), verbs.Take(count=SEVERAL), _has_ships),
        },
    ),
    "swap": Drawer(Text("Swap"), {"two": Tool(Text("Two Ponies"), verbs.Swap(count=TWO), _has_ships)}),
    "move": Drawer(
        Text("Move"),
        {
            "pony": Tool(Text("Move a Pony"), placing.move_any, _has_ships),
            "replace": Tool(Text("Replace a Pony"), _replace, _has_ships),
            "grid": Tool(Text("Rearrange the grid"), verbs.Rearrange(least_cards=TWO), _has_ships),
        },
    ),
    "change": Drawer(
        Text("Change traits"),
        {
            "gender": Tool(Text("Gender"), verbs.Alter(target="any", gender="opposite")),
            "race": Tool(Text("Race"), verbs.Alter(target="any", race="chosen")),
            "keyword": Tool(Text("Add a keyword"), verbs.Alter(target="any", chosen_keyword=True)),
            "timeline": Tool(Text("Dystopian"), verbs.Alter(target="any", dystopian=True)),
            "double": Tool(Text("Counts as 2 Ponies"), verbs.Alter(target="any", ponies=TWO)),
            "all": Tool(Text("Shipped with everypony"), verbs.Alter(target="any", shipped_with_all=True)),
            "disguise": Tool(Text("Disguise"), _disguise),
        },
    ),
    "pass": Drawer(
        Text("Pass cards"),
        {
            "give": Tool(Text("Give cards"), passing.give, _has_company),
            "ask": Tool(Text("Ask for a card"), passing.ask_for_card, _has_company),
            "random": Tool(Text("Take one at random"), passing.take_at_random, _has_company),
            "look": Tool(Text("Look at a hand"), partial(passing.look, taking=False), _has_company),
            "rob": Tool(Text("Look and take one"), partial(passing.look, taking=True), _has_company),
            "trade": Tool(Text("Trade hands"), passing.trade_hands, _has_company),
            "rotate": _unanimous(Text("Pass every hand along"), verbs.Hands(how="rotate")),
            "shuffle": _unanimous(Text("Mix every hand"), verbs.Hands(how="shuffle", must=True)),
        },
    ),
    "goals": Drawer(
        Text("Goals"),
        {
            "new": Tool(Text("Replace a Goal"), verbs.NewGoal()),
            "extra": Tool(Text("Add a Temporary Goal"), verbs.ExtraGoal(must=True), _has_goal_room),
            "win": Tool(Text("Win a Goal"), scoring.win_goal),
            "take": Tool(Text("Take a won Goal"), scoring.take_won_goal, _has_won_goals),
            "discard": Tool(Text("Discard a won Goal"), scoring.discard_won_goal, _has_won_goals),
        },
    ),
    "turns": Drawer(
        Text("Turns"),
        {
            "again": _unanimous(Text("Take another turn"), verbs.TurnOrder(how="again", must=True)),
            "skip": _unanimous(Text("A player misses a turn"), verbs.TurnOrder(how="skip-chosen")),
            "miss": Tool(Text("Miss your next turn"), verbs.TurnOrder(how="skip-own"), _has_company),
            "reverse": _unanimous(Text("Reverse the order"), verbs.TurnOrder(how="reverse", must=True)),
        },
    ),
    "points": Drawer(Text("Points"), {"change": Tool(Text("Gain or lose points"), scoring.change_points)}),
}
