"""Powers over Goals, in play or won."""

from functools import partial

from engine.core.events import player
from engine.core.prompt import Effect, Option, Step
from engine.core.text import Plural, Text
from engine.shipfic.cards import verbs
from engine.shipfic.cards.standing import GoalChoice
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import (
    asked,
    card_option,
    choose,
    confirm,
    read_seat,
    seat_option,
    told,
)
from engine.shipfic.rules.goals import spaces
from engine.shipfic.rules.goals.claims import award
from engine.shipfic.rules.zones import drawing, grid, piles
from engine.shipfic.state.goals.worth import may_win, worth
from engine.shipfic.state.hands import sorted_hand
from engine.shipfic.state.position import Slot, Won


def give_up(act: Action, seat: int, won: Won) -> None:
    act.state.lose_goal(seat, won)
    for card in filter(None, (won.card, won.under)):
        piles.discard(act, card)


def _look_at(verb: verbs.NewGoal, act: Action, seat: int) -> list[str]:
    """The Goals that a player may pick the replacement from, if they get a choice."""
    rules = (rule for goal in act.state.players[seat].rewards for rule in act.cards[goal].standing)
    count = max((rule.count for rule in rules if isinstance(rule, GoalChoice)), default=0)
    if not count and not verb.from_bottom:
        return []
    deck = piles.restock(act, "goal")
    goals = deck[: verb.from_bottom] if verb.from_bottom else deck[-count:]
    piles.show(act.state, goals, seat)
    act.log.seal()
    return sorted(goals)


def new_goal(verb: verbs.NewGoal, act: Action, source: Source) -> Effect[None]:
    options = [spaces.goal_option(act, space) for space in spaces.spaces_for(act, source.seat)]
    for old in (yield from choose(act, source, "new-goal", told(verb), options, must=verb.must)):
        options = [card_option(act.cards[goal]) for goal in _look_at(verb, act, source.seat)]
        new = yield from choose(act, source, "pick-goal", Text("which Goal comes in?"), options, must=True)
        for goal in new:
            act.state.decks["goal"].remove(goal)
        act.say("new-goal.buried" if verb.bury else "new-goal", cards=[old])
        space = spaces.space_of(act, old)
        (spaces.bury if verb.bury else spaces.discard_by_power)(act, spaces.take(act, space))
        spaces.reveal(act, space, *new)


def extra_goal(verb: verbs.ExtraGoal, act: Action, source: Source) -> Effect[None]:
    state = act.state
    count = verb.fill_to - len(spaces.spaces_for(act, source.seat)) if verb.fill_to else 1
    if count > 0 and (yield from confirm(act, source, "extra-goal", asked(verb), must=verb.must)):
        for _ in range(count):
            until = source.seat if verb.until_next_turn else None
            state.goals += (Slot(temporary=not verb.spare, until=until),)
            state.spare_spaces += verb.spare
            spaces.reveal(act, len(state.goals) - 1)


def drop_goal(verb: verbs.DropGoal, act: Action, source: Source) -> Effect[None]:
    options = [spaces.goal_option(act, space) for space in spaces.spaces_for(act, source.seat)]
    if not verb.at_random:
        goals = yield from choose(act, source, "drop-goal", told(verb), options, must=verb.must)
    elif options and (yield from confirm(act, source, "drop-goal", asked(verb), must=verb.must)):
        act.log.seal()
        goals = (act.state.chance.pick([option.id for option in options]),)
    else:
        return
    for goal in goals:
        act.say("new-goal", cards=[goal])
        spaces.discard_by_power(act, spaces.take(act, spaces.space_of(act, goal)))


def forfeit(verb: verbs.Forfeit, act: Action, source: Source) -> Effect[None]:
    won = {each.card: each for each in act.state.players[source.seat].won}
    options = [Option(goal, spaces.with_worth(act.title(goal), won[goal].points), card=goal) for goal in won]
    goals = yield from choose(
        act, source, "forfeit", told(verb), options, must=verb.must, least=verb.count, most=verb.count
    )
    act.forfeited = sum(won[goal].points for goal in goals)
    for goal in goals:
        act.say("give-up", cards=[goal], amounts={"points": won[goal].points})
        give_up(act, source.seat, won[goal])


def redeal_goals(verb: verbs.RedealGoals, act: Action, source: Source) -> Effect[None]:
    state = act.state
    tallies = {seat: len(state.players[seat].won) for seat in state.seated if seat != source.seat}
    options = [seat_option(seat, _has_won(count)) for seat, count in tallies.items() if count]
    for seat in map(
        read_seat, (yield from choose(act, source, "player", told(verb), options, must=verb.must))
    ):
        for won in state.players[seat].won:
            act.say("give-up", seat, cards=[won.card], amounts={"points": won.points})
            give_up(act, seat, won)
        act.log.seal()
        for _ in range(tallies[seat]):
            goal = piles.restock(act, "goal").pop()
            state.seen.pop(goal, None)
            state.goals += (Slot(goal, temporary=True),)
            award(act, len(state.goals) - 1, seat, worth(act.board, state.goals[-1]))
        if verb.share_victory and state.target is not None and state.score(seat) >= state.target:
            act.coattails[seat] = source.seat


def _has_won(count: int) -> Text:
    return Plural("Has won {count} Goal", "Has won {count} Goals", count)


def sweep_goals(verb: verbs.SweepGoals, act: Action, source: Source) -> Effect[None]:
    if not (yield from confirm(act, source, "sweep", asked(verb), must=verb.must)):
        return
    swept = spaces.spaces_for(act, source.seat)
    act.say("sweep")
    for space in swept:
        (spaces.discard_by_power if verb.discard else spaces.bury)(act, spaces.take(act, space))
    if verb.shuffle:
        piles.shuffle(act.state, act.state.decks["goal"])
    filled = [
        space
        for space, slot in enumerate(act.state.goals)
        if space in swept or (verb.fill_up and not slot.temporary and slot.owner in (None, source.seat))
    ]
    for space in filled:
        spaces.reveal(act, space, more_follow=space != filled[-1])


def winnable(act: Action, seat: int) -> dict[int, int]:
    """The worth of each Goal that this seat could be handed, by space."""
    values = {space: worth(act.board, act.state.goals[space]) for space in spaces.spaces_for(act, seat)}
    return {space: points for space, points in values.items() if may_win(act.board, seat, points)}


def wish(verb: verbs.Wish, act: Action, source: Source) -> Effect[None]:
    values = winnable(act, source.seat) if source.card in act.board.cells else {}
    options = [spaces.goal_option(act, space) for space in values]
    text = Text("win a Goal now? While you keep it, you can win no other of that worth.")
    for goal in (yield from choose(act, source, "wish", text, options, must=verb.must)):
        space = spaces.space_of(act, goal)
        grid.remove(act, [source.card], "held")
        award(act, space, source.seat, values[space], under=source.card)


def steal_goal(verb: verbs.StealGoal, act: Action, source: Source) -> Effect[None]:
    state, hand = act.state, sorted_hand(act.state, source.seat)
    loot = {won.card: (seat, won) for seat in state.rivals(source.seat) for won in state.players[seat].won}
    pay = [card_option(act.cards[card]) for card in hand]
    price = Plural("Discard {count} card to pay.", "Discard {count} cards to pay.", verb.cost)
    then = partial(Step, price, pay, verb.cost, verb.cost)
    options = [
        Option(
            goal,
            spaces.with_worth(act.title(goal), won.points),
            Text("From {who}", who=player(seat)),
            goal,
            then=then,
        )
        for goal, (seat, won) in loot.items()
        if len(hand) >= verb.cost
    ]
    if answer := (yield from choose(act, source, "steal-goal", told(verb), options, must=verb.must)):
        victim, won = loot[answer[0]]
        drawing.discard_cards(act, "discard.hand", source.seat, answer[1:])
        state.lose_goal(victim, won)
        state.players[source.seat].won += (won,)
        act.say("steal-goal", cards=[won.card], others=[victim], amounts={"points": won.points})


def backlash(verb: verbs.Backlash, act: Action, source: Source) -> Effect[None]:
    state = act.state
    tallies = {seat: len(state.players[seat].won) for seat in state.seated if seat != source.seat}
    victims = [seat_option(seat, _has_won(count)) for seat, count in tallies.items()]
    then = partial(Step, Text("Who loses as many?"), victims) if victims else None
    options = [
        Option(str(n), Plural("{count} Goal", "{count} Goals", n), then=then)
        for n in range(verb.least, len(state.players[source.seat].won) + 1)
    ]
    text = Text("how many of your won Goals do you lose, at random?")
    if answer := (yield from choose(act, source, "backlash", text, options, must=True)):
        for seat in (source.seat, *map(read_seat, answer[1:])):
            won = state.players[seat].won
            lost = state.chance.sample(won, min(int(answer[0]), len(won)))
            amounts = {"points": sum(each.points for each in lost)}
            act.say("backlash", seat, cards=[each.card for each in lost], amounts=amounts)
            for each in lost:
                give_up(act, seat, each)


def end_game(verb: verbs.EndGame, act: Action, source: Source) -> Effect[None]:
    if (yield from confirm(act, source, "end-game", asked(verb), must=verb.must)):
        over = act.game_over("over.friends", others=[source.seat], terms=["tied"])
        over.scores = (max(over.scores),) * len(over.scores)
        raise over
