"""Which function carries out each verb."""

from typing import assert_never

from engine.core.prompt import Effect
from engine.shipfic.cards import verbs
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.by_hand import toolbox
from engine.shipfic.rules.powers import (
    changes,
    copies,
    goals,
    hands,
    placing,
    players,
    rearranging,
    removals,
    substitutes,
    swaps,
)


def perform(verb: verbs.AnyVerb, act: Action, source: Source) -> Effect[None]:
    if act.state.puzzle and isinstance(verb, verbs.Draw | verbs.NewGoal):
        return  # A card seen in one try would be known in the next.
    match verb:
        case verbs.ByHand():
            yield from toolbox.carry_out(act, source)
        case verbs.Draw():
            yield from hands.draw(verb, act, source)
        case verbs.Mill():
            yield from hands.mill(verb, act, source)
        case verbs.Search():
            yield from hands.search(verb, act, source)
        case verbs.Peek():
            yield from hands.peek(verb, act, source)
        case verbs.Steal():
            yield from hands.steal(verb, act, source)
        case verbs.Hands():
            yield from hands.every_hand(verb, act, source)
        case verbs.TurnPiles():
            hands.turn_piles(verb, act, source)
        case verbs.Swap():
            yield from swaps.swap(verb, act, source)
        case verbs.Trade():
            yield from swaps.trade(verb, act, source)
        case verbs.SwapCouples():
            yield from swaps.swap_couples(verb, act, source)
        case verbs.Matchmake():
            yield from swaps.matchmake(verb, act, source)
        case verbs.Rearrange():
            yield from rearranging.rearrange(verb, act, source)
        case verbs.Attract():
            yield from placing.attract(verb, act, source)
        case verbs.Wander():
            yield from placing.wander(verb, act, source)
        case verbs.Engulf():
            yield from placing.engulf(verb, act, source)
        case verbs.Summon():
            yield from placing.summon(verb, act, source)
        case verbs.Discard():
            yield from removals.discard(verb, act, source)
        case verbs.Purge():
            removals.purge(verb, act, source)
        case verbs.Blaze():
            removals.blaze(verb, act, source)
        case verbs.Take():
            yield from removals.take(verb, act, source)
        case verbs.Gather():
            yield from removals.gather(verb, act, source)
        case verbs.Banish():
            yield from removals.banish(verb, act, source)
        case verbs.Alter():
            yield from changes.alter(verb, act, source)
        case verbs.Infest():
            yield from changes.infest(verb, act, source)
        case verbs.Copy():
            yield from copies.copy(verb, act, source)
        case verbs.Choose():
            yield from copies.choose_power(verb, act, source)
        case verbs.IfShipped():
            yield from copies.if_shipped(verb, act, source)
        case verbs.NewGoal():
            yield from goals.new_goal(verb, act, source)
        case verbs.ExtraGoal():
            yield from goals.extra_goal(verb, act, source)
        case verbs.SweepGoals():
            yield from goals.sweep_goals(verb, act, source)
        case verbs.Wish():
            yield from goals.wish(verb, act, source)
        case verbs.StealGoal():
            yield from goals.steal_goal(verb, act, source)
        case verbs.Backlash():
            yield from goals.backlash(verb, act, source)
        case verbs.EndGame():
            yield from goals.end_game(verb, act, source)
        case verbs.Exchange():
            yield from swaps.exchange(verb, act, source)
        case verbs.Recruit():
            yield from placing.recruit(verb, act, source)
        case verbs.Exile():
            yield from removals.exile(verb, act, source)
        case verbs.Rob():
            yield from players.rob(verb, act, source)
        case verbs.Deal():
            yield from players.deal(verb, act, source)
        case verbs.Score():
            yield from players.score(verb, act, source)
        case verbs.TurnOrder():
            yield from players.turn_order(verb, act, source)
        case verbs.If():
            yield from copies.if_so(verb, act, source)
        case verbs.IfDone():
            yield from copies.if_done(verb, act, source)
        case verbs.Substitute():
            yield from substitutes.substitute(verb, act, source)
        case verbs.Retrieve():
            yield from hands.retrieve(verb, act, source)
        case verbs.Barter():
            yield from players.barter(verb, act, source)
        case verbs.DropGoal():
            yield from goals.drop_goal(verb, act, source)
        case verbs.Forfeit():
            yield from goals.forfeit(verb, act, source)
        case verbs.ForEach():
            yield from copies.for_each(verb, act, source)
        case verbs.InTurn():
            yield from players.in_turn(verb, act, source)
        case verbs.Spin():
            removals.spin(verb, act, source)
        case verbs.RedealGoals():
            yield from goals.redeal_goals(verb, act, source)
        case _:
            assert_never(verb)
