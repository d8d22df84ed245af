"""Everything that a player may do on their turn, as one tree. `moves.py` reads the answers."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from engine.core.prompt import Option, Step
from engine.core.text import Text, Words
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import (
    AsShip,
    CashIn,
    FreeShip,
    FromDiscard,
    Limit,
    LovePoison,
    Replace,
    Wreck,
)
from engine.shipfic.cards.standing import ReplacePartners, TimeTravel, TradeIn
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.ask import (
    card_option,
    gap_option,
    pony_option,
    ship_options,
    spot_step,
    where_to,
)
from engine.shipfic.rules.by_hand.offers import offers
from engine.shipfic.rules.goals.spaces import goal_option
from engine.shipfic.rules.powers.goals import winnable
from engine.shipfic.rules.resolve import used_up
from engine.shipfic.rules.zones import piles
from engine.shipfic.state import spots
from engine.shipfic.state.cells import Cell, Edge
from engine.shipfic.state.hands import sorted_hand

END, STUCK = "end", "stuck"
REPLACE, CASH_IN, FREE_SHIP, AS_SHIP, SLIDE, POISON = (
    "replace",
    "cash-in",
    "free-ship",
    "as-ship",
    "slide",
    "poison",
)
WRECK_ALL, STAND_IN, TRADE_IN, TIME_TRAVEL, GIVE_UP = (
    "wreck-all",
    "stand-in",
    "trade-in",
    "time-travel",
    "give-up",
)
_PLAIN_REPLACE = Replace()
# A search builds many menus, so these are made once.
_PLAY = Text("Play a card.")
_PLAY_ON = Text("Play another card, or end your turn.")
_NO_MORE = Text("You have nothing more to play.")
_END_TURN = Text("End turn")
_TRY_AGAIN = Option(END, Text("Try again"), button=True, quiet=True, default=True)
_CHOOSE_DRAW = Text("Choose my draw")
_REPLACE_A_PONY = Text("Replace a Pony")
_SHIP_NEIGHBOURS = Text("Ship two neighbours")
_WHICH_PONY = Text("Which Pony goes with this Ship?")


def replace_way(act: Action, card: Card) -> Replace | None:
    return _PLAIN_REPLACE if act.board.chaperone(card) else card.play(Replace)


def _route(route: str, label: Words, then: Callable[[], Step] | None) -> Option:
    return Option(route, label, button=True, then=then)


class Menu:
    def __init__(self, act: Action) -> None:
        self.act, self.board = act, act.board
        self.hand = [act.cards[card] for card in sorted_hand(act.state, act.seat)]
        self.ponies = [card for card in self.hand if card.pile == "pony"]
        self.ships = [card for card in self.hand if card.type == "ship"]
        self.hubs = spots.binding_hubs(self.board, holds_pony=True)
        self.only_ships = spots.only_ships(self.board)

    def step(self) -> Step:
        ledger = self.act.state.ledger
        options = [option for card in self.hand if (option := self._card(card))]
        options += self._stand_ins()
        can_play = any(self._is_play(option) for option in options)
        options += self._grid_actions() + offers(self.act)
        text = _PLAY if not ledger.plays else _PLAY_ON
        if not can_play and not ledger.plays and not ledger.redrew:
            text = Text("You have no legal play.")
            options.append(Option(STUCK, Text("Stuck hand: discard and redraw"), button=True, default=True))
        elif ledger.plays and self.act.state.puzzle:
            text = _PLAY if can_play else _NO_MORE
            options.append(_TRY_AGAIN)
        elif ledger.plays or not can_play:
            text = text if can_play else _NO_MORE
            options.append(Option(END, _END_TURN, button=True, default=True, then_usual=_CHOOSE_DRAW))
        else:
            next(option for option in options if self._is_play(option)).default = True
        return Step(text, options, confirm=True)

    def _is_play(self, option: Option) -> bool:
        """Cashing a card in is not a play."""
        card = self.act.cards.get(option.id)
        if card is None or not card.play(CashIn):
            return True
        return any(route.id != CASH_IN for route in self._pony_routes(card))

    def _card(self, card: Card) -> Option | None:
        if card.pile == "pony":
            routes = self._pony_routes(card)
            lone_cash_in = len(routes) == 1 and routes[0].id == CASH_IN
            text = (
                Text("Which Ship for {pony}?", pony=card.title)
                if routes and routes[0].card
                else Text("How will you play {pony}?", pony=card.title)
            )
            step = Step(text, routes, confirm=lone_cash_in)
            return card_option(card, lambda: step) if routes else None
        if card.type == "shipwrecker" and card.by_hand:
            return None
        if wreck := card.play(Wreck):
            return card_option(card, partial(self._wreck, wreck)) if self._can_wreck else None
        return card_option(card, partial(self._ship_step, card)) if self._ship_has_a_use(card) else None

    # Ponies

    @cached_property
    def _partners(self) -> list[Cell]:
        return [cell for cell in self.hubs or self.board.ordered if self.board.free_sides(cell)]

    def _fits(self, pony: Card) -> bool:
        return bool(self._partners and (not self._is_fussy(pony) or self.partners_for(pony)))

    def _is_fussy(self, pony: Card) -> bool:
        return bool(self.board.chaperone(pony) or (pony.plays and pony.play(Limit)))

    def partners_for(self, pony: Card) -> list[Cell]:
        return spots.suitable(self.board, pony, self._partners)

    def _where(self, pony: Card) -> Step:
        free = spots.spots_for(self.board, pony, self._partners)
        return spot_step(self.board, where_to(pony.title), free)

    def _pony_routes(self, pony: Card) -> list[Option]:
        fits, where = self._fits(pony), partial(self._where, pony)
        routes = [card_option(ship, where) for ship in self.ships] if fits else []
        if used_up(self.act, pony.id):
            return routes
        if fits and pony.play(FreeShip) and any(self.act.cards[c].type == "ship" for c in self._ship_stock):
            routes.append(_route(FREE_SHIP, Text("Ship from the deck"), where))
        if (way := replace_way(self.act, pony)) and not self.only_ships and self._can_replace(pony, way):
            routes.append(_route(REPLACE, _REPLACE_A_PONY, partial(self._replace, pony, way)))
        if pony.play(AsShip) and self._ship_routes(pony):
            routes.append(_route(AS_SHIP, Text("Play as a Ship"), partial(self._ship_step, pony)))
        if pony.play(CashIn):
            routes.append(_route(CASH_IN, Text("Discard for its power"), None))
        return routes

    @property
    def _ship_stock(self) -> list[str]:
        """Shipwreckers aside, this must not depend on which Ships are in the deck."""
        state = self.act.state
        wreckers = sum(card.type == "shipwrecker" for card in self.act.cards.values())
        return (
            state.decks["ship"] + state.discards["ship"] if piles.available(state, "ship") > wreckers else []
        )

    def _can_replace(self, pony: Card, way: Replace) -> bool:
        if way == _PLAIN_REPLACE and not self._is_fussy(pony):
            return any(self.board.allows("replace", cell) for cell in self.board.looks)
        return bool(spots.replaceable(self.board, pony, way))

    def _replace(self, pony: Card, way: Replace) -> Step:
        return self._whose_place(pony, spots.replaceable(self.board, pony, way))

    def _whose_place(self, pony: Card, cells: Sequence[Cell]) -> Step:
        return Step(
            Text("{pony} replaces whom?", pony=pony.title), [pony_option(self.board, c) for c in cells]
        )

    # Ships

    @cached_property
    def gaps(self) -> list[Edge]:
        hubs = self.hubs if self.ponies else spots.binding_hubs(self.board, holds_pony=False)
        return spots.open_gaps(self.board, hubs or self.board.looks)

    def landings(self, mover: Cell) -> list[tuple[Cell, Cell]]:
        anywhere = not self.hubs or mover in self.hubs
        return spots.landings(self.board, mover, self.board.ordered if anywhere else self.hubs)

    @cached_property
    def movers(self) -> list[Cell]:
        board = self.board
        # A Start card always stays connected, so with a side free it can receive any mover.
        easy = not self.hubs and any(board.free_sides(cell) for cell in board.anchors)
        return [
            cell
            for cell in board.allowing("move")
            if (easy and not board.looks[cell].start and not board.chaperone(board.card(cell)))
            or self.landings(cell)
        ]

    def _ship_has_a_use(self, ship: Card) -> bool:
        return any(map(self._fits, self.ponies)) or bool(self._ship_routes(ship))

    def _ship_routes(self, ship: Card) -> list[Option]:
        board, discards = self.board, self.act.state.discards["pony"]
        routes = [
            card_option(pony, partial(self._where, pony), detour=ship.pile == "ship")
            for pony in self.ponies
            if pony is not ship and self._fits(pony)
        ]
        if ship.play(FromDiscard) and discards and self._fits(top := self.act.cards[discards[-1]]):
            routes.append(card_option(top, partial(self._where, top)))
            routes[-1].label = Text("{pony} (top discard)", pony=routes[-1].label)
        for card in discards if self.act.cards.revivable else ():
            offered = any(route.id == card for route in routes)
            if card in self.act.cards.revivable and not offered and self._fits(pony := self.act.cards[card]):
                routes.append(card_option(pony, partial(self._where, pony)))
                routes[-1].label = Text("{pony} (from the discards)", pony=routes[-1].label)
        if self.gaps:
            slide = lambda: Step(Text("Between which two?"), [gap_option(board, g) for g in self.gaps])  # noqa: E731
            routes.append(_route(SLIDE, _SHIP_NEIGHBOURS, slide))
        if ship.play(LovePoison) and self.movers:
            routes.append(_route(POISON, Text("Love Poison a grid Pony"), self._poison))
        return routes

    def _ship_step(self, ship: Card) -> Step:
        return Step(_WHICH_PONY, self._ship_routes(ship))

    def _poison(self) -> Step:
        def where(cell: Cell) -> Step:
            return spot_step(self.board, where_to(self.board.title(cell)), self.landings(cell))

        options = [pony_option(self.board, cell, partial(where, cell)) for cell in self.movers]
        return Step(Text("Who drinks the Love Poison?"), options)

    @property
    def _can_wreck(self) -> bool:
        return bool(self.act.state.ships) and not self.only_ships

    def _wreck(self, wreck: Wreck) -> Step:
        options = ship_options(self.board, self.act.state.ships)
        if sum(bool(card.play(Wreck)) for card in self.hand) >= wreck.full_set:
            options.append(_route(WRECK_ALL, Text("Wreck the whole grid"), None))
        return Step(Text("Wreck which Ship?"), options)

    # What cards on the table offer

    def _stand_ins(self) -> list[Option]:
        board = self.board
        hosts = [] if self.only_ships else [cell for cell, _ in board.rules(ReplacePartners)]
        options = []
        for pony in self.ponies if hosts else ():
            cells = spots.replaceable(board, pony, _PLAIN_REPLACE)
            if cells := [cell for cell in cells if any(host in board.partners[cell] for host in hosts)]:
                options.append(card_option(pony, partial(self._whose_place, pony, cells)))
        if not options:
            return []
        then = partial(Step, Text("Which Pony from your hand?"), options)
        return [
            Option(
                STAND_IN,
                Text("Replace a partner of {pony}", pony=board.title(hosts[0])),
                Text("No power fires"),
                then=then,
            )
        ]

    def _grid_actions(self) -> list[Option]:
        act, board, options = self.act, self.board, []
        me = act.state.players[act.seat]
        for cell, rule in board.rules(TradeIn):
            partners = sum(board.looks[partner].ponies for partner in board.partners[cell])
            goals = [
                goal_option(act, s) for s, points in winnable(act, act.seat).items() if points == rule.points
            ]
            if goals and partners >= rule.partners:
                then = partial(Step, Text("Win which Goal?"), goals)
                options.append(
                    Option(TRADE_IN, Text("Trade {pony} for a Goal", pony=board.title(cell)), then=then)
                )
        if board.rules(TimeTravel) and not me.time_travelled:
            cells = [cell for cell in board.ordered if "dystopian" not in board.looks[cell].timelines]
            step = Step(Text("Who becomes Dystopian?"), [pony_option(board, c) for c in cells], confirm=True)
            options += [
                Option(TIME_TRAVEL, Text("Make a Pony Dystopian"), Text("Once a game"), then=lambda: step)
            ] * bool(cells)
        if wishes := [card_option(act.cards[won.card]) for won in me.won if won.under]:
            then = partial(Step, Text("Give up this Goal and its points?"), wishes, confirm=True)
            options.append(
                Option(
                    GIVE_UP,
                    Text("Give up your wish"),
                    Text("Lets you win Goals of that worth again"),
                    then=then,
                )
            )
        return options
