"""Goals and points by hand. Nobody gains either until another person confirms it."""

from functools import partial

from engine.core.english import counted
from engine.core.events import player
from engine.core.prompt import Effect, Option, Step
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import choose, read_seat, seat_option
from engine.shipfic.rules.by_hand.asking import PASS, YES, others, request, verdict
from engine.shipfic.rules.goals import spaces
from engine.shipfic.rules.goals.claims import award
from engine.shipfic.rules.powers.goals import give_up, winnable
from engine.shipfic.state.position import Won

_POINTS = (1, 2, 3)


def claim(act: Action, goal: str) -> Effect[None]:
    """A by-hand Goal that nobody will judge can be set aside, or it would fill its space for good."""
    source, space = Source(goal, act.seat), spaces.space_of(act, goal)
    if (yield from _win(act, source, space)) != PASS:
        return
    text = "no other person judged your claim, and computers never do. Set this Goal aside for another?"
    options = [Option("set-aside", "Set it aside", button=True)]
    if (yield from choose(act, source, "set-aside", text, options, must=False)):
        act.say("by-hand.set-aside", cards=[goal])
        act.state.removed += (spaces.take(act, space),)
        spaces.reveal(act, space)


def win_goal(act: Action, source: Source) -> Effect[None]:
    options = [spaces.goal_option(act, space) for space in winnable(act, source.seat)]
    for goal in (yield from choose(act, source, "win", "win which Goal?", options, must=False)):
        yield from _win(act, source, spaces.space_of(act, goal))


def _win(act: Action, source: Source, space: int) -> Effect[str]:
    slot, points = act.state.goals[space], winnable(act, source.seat)[space]
    assert slot.card
    if slot.owner is not None:
        act.log.seal()  # The claim shows a secret Goal.
    act.say("by-hand.claim", source.seat, cards=[slot.card])
    answer = yield from verdict(act, source, f"{act.title(slot.card)}, for {counted(points, 'point')}")
    if answer == YES:
        award(act, space, source.seat, points)
    return answer


def _pick_won(act: Action, source: Source, seats: list[int], text: str) -> Effect[list[tuple[int, Won]]]:
    held = {won.card: (seat, won) for seat in seats for won in act.state.players[seat].won}
    options = [
        Option(goal, f"{act.title(goal)} ({counted(won.points, 'point')})", f"Won by {player(seat)}", goal)
        for goal, (seat, won) in held.items()
    ]
    picked = yield from choose(act, source, "won-goal", text, options, must=False)
    return [held[goal] for goal in picked]


def discard_won_goal(act: Action, source: Source) -> Effect[None]:
    for seat, won in (yield from _pick_won(act, source, act.state.seated, "discard which won Goal?")):
        wish = f"you to give up {act.title(won.card)}"
        if seat == source.seat or (yield from request(act, source, seat, wish)):
            act.say("give-up", seat, cards=[won.card], amounts={"points": won.points})
            give_up(act, seat, won)


def take_won_goal(act: Action, source: Source) -> Effect[None]:
    players = act.state.players
    for seat, won in (yield from _pick_won(act, source, others(act, source.seat), "take which won Goal?")):
        if (yield from request(act, source, seat, f"to take {act.title(won.card)} from you")):
            act.state.lose_goal(seat, won)
            players[source.seat].won += (won,)
            amounts = {"points": won.points}
            act.say("steal-goal", source.seat, cards=[won.card], others=[seat], amounts=amounts)


def change_points(act: Action, source: Source) -> Effect[None]:
    def amounts(seat: int) -> Step:
        options = [Option(f"gain-{n}", f"Gain {n}") for n in _POINTS]
        options += [Option(f"lose-{n}", f"Lose {n}") for n in _POINTS if n <= act.state.score(seat)]
        return Step("How many points?", options)

    options = []
    for seat in (source.seat, *others(act, source.seat)):
        options.append(seat_option(seat, f"Has {counted(act.state.score(seat), 'point')}"))
        options[-1].then = partial(amounts, seat)
    answer = yield from choose(act, source, "points", "whose points change?", options, must=False)
    if not answer:
        return
    seat, (way, _, digits) = read_seat(answer[0]), answer[1].partition("-")
    points, told = int(digits), counted(int(digits), "point")
    if way == "gain":
        if (yield from verdict(act, source, f"{told} for {player(seat)}")) == YES:
            act.state.players[seat].bonus += points
            act.say("by-hand.gain", seat, amounts={"points": points})
    elif seat == source.seat or (yield from request(act, source, seat, f"you to lose {told}")):
        act.state.players[seat].bonus -= points
        act.say("by-hand.loss", seat, amounts={"points": points})
