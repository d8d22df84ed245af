"""What a player can pay for in their turn. A teammate's refusal leaves everything unpaid."""

from engine.adventure.cards.card import TASKS, Ability
from engine.adventure.cards.currencies import Amounts, Colour, as_facts
from engine.adventure.rules import batteries, locations, piles
from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.chaos import resolve_situation
from engine.adventure.rules.effects import resolve
from engine.adventure.rules.payment import prices
from engine.adventure.rules.payment.paying import pay
from engine.adventure.rules.payment.shares import Payers, task_payers, team_payers
from engine.adventure.state.board import task_place, without
from engine.core.prompt import Effect
from engine.core.text import Text


def _pay_alone(act: Action, cost: Amounts, card: str) -> Effect[None]:
    paid = yield from pay(act, Payers(act.seat), [cost], act.cards.title(card))
    assert paid, "Only what can be paid for is offered."


def buy(act: Action, card: str) -> Effect[None]:
    cost = prices.of_card(act.board, act.seat, card)
    yield from _pay_alone(act, cost, card)
    piles.take_from_row(act, card)
    act.me.discards += (card,)
    act.board.ledger.bought = True
    act.say("buy.row", cards=[card], amounts=as_facts(cost=cost))


def buy_lassoed(act: Action, card: str) -> Effect[None]:
    cost = prices.of_lassoed(act.board, card)
    yield from _pay_alone(act, cost, card)
    act.me.hand, act.me.lassoed = (*act.me.hand, card), None
    act.say("buy.lassoed", cards=[card], amounts=as_facts(cost=cost))


def go(act: Action, site: str) -> Effect[None]:
    yield from _pay_alone(act, prices.of_move(act.board, act.seat, site), site)
    yield from locations.move(act, act.seat, site)


def do_task(act: Action, site: str, number: int) -> Effect[None]:
    board, me, location = act.board, act.me, act.cards.locations[site]
    task, cost = location.tasks[number], prices.of_task(board, act.seat, site, number)
    what = Text("a Task at {location} ({effects})", location=location.title, effects=task.reward)
    if not (yield from pay(act, task_payers(board, act.seat, site), [cost], what)):
        return
    remote = me.at != site
    act.say(
        "task.cassette" if remote else "task.here",
        cards=[site],
        places=[task_place(site, number)],
        amounts=as_facts(cost=cost),
    )
    if remote:
        me.cassettes = without(me.cassettes, site)
    if task.repeatable:
        board.ledger.repeated += ((site, number),)
    else:
        board.sites[site] += (number,)
    yield from resolve(act, task.verbs, site)
    if len(board.sites.get(site, ())) == TASKS and not location.central:
        yield from locations.complete(act, site)


def clear_situation(act: Action, card: str) -> Effect[None]:
    situation = act.cards.situations[card]
    cost = prices.of_trouble(act.board, act.seat, situation.clear)
    if (yield from pay(act, team_payers(act.board, act.seat, insist=False), [cost], situation.title)):
        resolve_situation(act, act.seat, card)


def charge(act: Action, colour: Colour) -> Effect[None]:
    source = batteries.charge(act.me, colour)
    act.say("battery.charge", terms=[colour], amounts=as_facts(paid={source: 1}))
    yield from ()


def use_ability(act: Action, ability: Ability) -> Effect[None]:
    character = act.me.character
    if ability.cost:
        yield from _pay_alone(act, ability.cost, character)
    act.board.ledger.ability = ability.once_a_turn
    act.say("ability", cards=[character], amounts=as_facts(cost=ability.cost))
    yield from resolve(act, ability.effects, character)


def flip(act: Action) -> Effect[None]:
    character = act.board.character(act.seat)
    if character.flip_cost:
        yield from _pay_alone(act, character.flip_cost, character.id)
    batteries.spend(act, character.flip)
    batteries.flip(act, character.flip_cost)


def unleash(act: Action) -> Effect[None]:
    character = act.board.character(act.seat)
    batteries.spend(act, character.batteries)
    act.board.ledger.unleashed, act.me.flipped = True, False
    act.say("unleash", cards=[character.id])
    yield from resolve(act, character.flipped, character.id)
