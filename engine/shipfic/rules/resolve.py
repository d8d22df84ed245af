"""Stable points, and the order in which a play resolves."""

from engine.core.prompt import Effect
from engine.core.text import Text
from engine.shipfic.cards.card import Disguise
from engine.shipfic.cards.plays import Interrupt, LovePoison
from engine.shipfic.cards.standing import Chaperone, Trigger
from engine.shipfic.rules import facts, triggers
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose, pony_option
from engine.shipfic.rules.disguises import put_on_disguise
from engine.shipfic.rules.goals.claims import claim
from engine.shipfic.rules.orders import INTERRUPT, NEVER, NEXT_PONY
from engine.shipfic.rules.zones import grid, piles
from engine.shipfic.state.cells import Cell, edge, place
from engine.shipfic.state.goals.worth import measure
from engine.shipfic.state.variants import ADJACENT_SHIPS, ONCE_PER_TURN


def settle(act: Action, waiting: str | None = None) -> Effect[None]:
    """A stable point: clean up, check Goals, and resolve what has been triggered.

    `waiting` is a Pony that has just been attached. Its disguise comes after its Ship's power.
    """
    while True:
        yield from _disguise_arrivals(act, waiting)
        remember(act)
        claim(act)
        if act.pending:
            power, source = act.pending.pop(0)
            act.tell("trigger", **facts.on_grid(act.board, [source.card]))
            yield from act.run(power, source)
        elif not _trigger_by_partners(act):
            return


def _disguise_arrivals(act: Action, waiting: str | None) -> Effect[None]:
    arrivals, act.undisguised = dict.fromkeys(act.undisguised), []
    for card in (act.cards[card] for card in arrivals if card != waiting):
        disguise = act.board.disguise(card)
        if disguise and disguise.on_moving and card.id in act.board.cells:
            yield from put_on_disguise(act, card, disguise)


def remember(act: Action) -> None:
    """What was played this turn counts as every way that it has looked since."""
    board, ledger = act.board, act.state.ledger
    cells, looks = board.cells, board.looks
    if act.looked and act.looked[1] is not looks:
        old_cells, old_looks = act.looked
        for card, cell in cells.items():
            before = old_looks[old_cells[card]] if card in old_cells else act.cards[card].look
            if (
                before is not looks[cell]
                and before != looks[cell]
                and (before, looks[cell]) not in ledger.became
            ):
                ledger.became += ((before, looks[cell]),)
    act.looked = (cells, looks)
    if not ledger.became and not act.state.changes:
        return
    latest = {played.card: i for i, played in enumerate(ledger.ponies)}
    ledger.ponies = tuple(
        played._replace(looks=(*played.looks, look))
        if latest[played.card] == i
        and played.card in cells
        and (look := looks[cells[played.card]]) not in played.looks
        else played
        for i, played in enumerate(ledger.ponies)
    )
    made = list(ledger.made)
    for i in {frozenset(couple.cards): i for i, couple in enumerate(made)}.values():
        one, other = (cells.get(card) for card in made[i].cards)
        if one and other and other in board.links[one] and (looks[one], looks[other]) not in made[i].looks:
            made[i] = made[i]._replace(looks=(*made[i].looks, (looks[one], looks[other])))
    ledger.made = tuple(made)


def _trigger_by_partners(act: Action) -> bool:
    board = act.board
    for cell, trigger in board.rules(Trigger):
        card = act.state.ponies[cell]
        if trigger.on == "shipped" and f"shipped:{card}" not in act.fired and board.allows("discard", cell):
            count = trigger.who.fits if trigger.cards else trigger.who.count
            partners = sum(count(board.looks[partner]) for partner in board.partners[cell])
            if partners >= (trigger.cards or trigger.ponies or 1):
                act.fired.add(f"shipped:{card}")
                act.pending.append((trigger.power, Source(card, act.seat)))
                return True
    for source, rule in board.rules(Chaperone):
        for cell in board.allowing("discard"):
            if rule.who.fits(board.card(cell).look) and not board.shipped_with(cell, rule.partner):
                pony, (owner, index) = act.state.ponies[cell], facts.printed_on(board, source, rule)
                told = facts.on_grid(board, [pony, owner], broken=facts.couples_of(board, [pony]))
                told["amounts"] = {**told["amounts"], "rule": index}
                act.tell("discard.unchaperoned", **told)
                grid.remove(act, [pony])
                return True
    return False


def fire(act: Action, pony: str, how: str) -> Effect[None]:
    """A Pony's own power. `how` it came to be attached is one of the values of `Card.fires`."""
    board, card, ledger = act.board, act.cards[pony], act.state.ledger
    if pony not in board.cells:
        return
    fires = would_fire(act, pony, how)
    if disguise := due_disguise(act, pony):
        ledger.fired += (pony,) * (not disguise.on_moving)
        yield from put_on_disguise(act, card, disguise)
    if fires:
        act.fired.add(pony)
        ledger.fired += (pony,)
        yield from act.run(card.power, Source(pony, act.seat))
    yield from settle(act)


def used_up(act: Action, pony: str) -> bool:
    return ONCE_PER_TURN in act.state.variants and pony in act.state.ledger.fired


def due_disguise(act: Action, pony: str) -> Disguise | None:
    """One that every move renews is chosen even where the power could not fire."""
    disguise = act.board.disguise(act.cards[pony])
    return disguise if disguise and (disguise.on_moving or not used_up(act, pony)) else None


def would_fire(act: Action, pony: str, how: str) -> bool:
    card, ways = act.cards[pony], ("attached", "played", "from-hand")
    spent = pony in act.fired or used_up(act, pony)
    in_reach = ways.index(card.fires) <= ways.index(how)
    return bool(card.power) and in_reach and not spent and not act.board.chaperone(card)


def lay_ship(
    act: Action, ship: str, one: Cell, other: Cell, pony: str | None = None, *, held: bool = True
) -> None:
    """`held`: the Ship came from the hand."""
    grid.attach(act, ship, one, other, pony)
    ledger, before = act.state.ledger, len(act.state.ledger.deeds)
    grid.record(act, "ship-cards", act.board.ship_weight)
    if act.cards[ship].play(LovePoison):
        grid.record(act, "love-poisons", act.board.ship_weight)
    if held and act.cards.minds_hands:
        ledger.hand_ships += (len(ledger.made) - 1,)
        ledger.hand_deeds += ledger.deeds[before:]


def resolve_ship(act: Action, ship: str, pony: str | None = None, how: str = "attached") -> Effect[None]:
    """Once the cards are down: a Goal check, the Ship's power, another, the Pony's power, and a third."""
    yield from settle(act, waiting=pony)
    if act.cards[ship].pile == "ship" and act.cards[ship].power and ship in act.state.ships:
        yield from act.run(act.cards[ship].power, Source(ship, act.seat))
        yield from settle(act, waiting=pony)
    if pony:
        yield from fire(act, pony, how)


def play_pair(
    act: Action,
    ship: str,
    pony: str,
    partner: Cell,
    spot: Cell,
    how: str,
    *,
    held: bool = True,
    quiet: bool = False,
) -> Effect[None]:
    """The ordinary play. Both cards have already left wherever they were. If `quiet`, neither power fires."""
    act.say("play.pair", **facts.pairing(act.board, pony, spot, partner, ship))
    made = act.state.ledger.made
    lay_ship(act, ship, partner, spot, pony, held=held)
    replaced = interrupted(act, pony, len(made), held=how == "from-hand")
    if quiet:
        yield from settle(act)
    elif replaced:
        yield from resolve_ship(act, ship)
    else:
        yield from resolve_ship(act, ship, pony, how)


def slide_ship(act: Action, ship: str, one: Cell, other: Cell, *, held: bool = True) -> Effect[None]:
    """A Ship between two neighbours. It has already left wherever it was."""
    ponies = [act.state.ponies[one], act.state.ponies[other]]
    act.say("play.slide", **facts.on_grid(act.board, [*ponies, ship], to={ship: place(*edge(one, other))}))
    lay_ship(act, ship, one, other, held=held)
    yield from resolve_ship(act, ship)
    if ADJACENT_SHIPS in act.state.variants:
        board, source = act.board, Source(ship, act.seat)
        ready = [pony for pony in ponies if would_fire(act, pony, "attached") or due_disguise(act, pony)]
        options = [pony_option(board, board.cells[pony]) for pony in ready if pony in board.cells]
        for pony in (yield from choose(act, source, "fire", Text("whose power fires?"), options, must=False)):
            yield from fire(act, pony, "attached")


def interrupted(act: Action, pony: str, made_before: int, *, held: bool = True) -> bool:
    """Count a Pony as played, unless a rival's standing order replaces it first."""
    state, ledger = act.state, act.state.ledger
    played_before, held_before = ledger.ponies, ledger.hand_ponies
    if held and act.cards.minds_hands:
        ledger.hand_ponies += (len(played_before),)
    grid.count_played(act, pony)
    if not state.orders:
        triggers.befall(act, [pony], "played")
        return False
    board = act.board
    cell = board.cells[pony]
    for seat in state.rivals(act.seat):
        order = state.order(seat, INTERRUPT)
        card = next((card for card in state.players[seat].hand if act.cards[card].play(Interrupt)), None)
        if not card or order in (None, NEVER) or not board.allows("replace", cell):
            continue
        shared = (slot for slot in state.goals if slot.card and slot.owner is None)
        if order == NEXT_PONY or any(measure(board, slot).met for slot in shared):
            act.say("interrupt", seat, others=[act.seat], **facts.replacement(board, card, pony))
            state.drop_orders(seat)
            broken = ledger.broken
            grid.substitute(act, cell, piles.from_hand(act, card, seat), seat=seat)
            # It was not the current player's doing, so it counts for none of their Goals.
            ledger.ponies, ledger.made, ledger.broken = played_before, ledger.made[:made_before], broken
            ledger.hand_ponies = held_before
            ledger.hand_ships = tuple(i for i in ledger.hand_ships if i < made_before)
            return True
    triggers.befall(act, [pony], "played")
    return False
