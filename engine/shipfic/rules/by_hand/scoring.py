"""Goals and points by hand. Nobody gains either until another person confirms it."""

from functools import partial

from engine.core.events import player
from engine.core.prompt import Effect, Option, Step
from engine.core.text import Plural, Text, Words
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
    text = Text("no other person judged your claim, and computers never do. Set this Goal aside for another?")
    options = [Option("set-aside", Text("Set it aside"), button=True)]
    if (yield from choose(act, source, "set-aside", text, options, must=False)):
        act.say("by-hand.set-aside", cards=[goal])
        act.state.removed += (spaces.take(act, space),)
        spaces.reveal(act, space)


def win_goal(act: Action, source: Source) -> Effect[None]:
    options = [spaces.goal_option(act, space) for space in winnable(act, source.seat)]
    for goal in (yield from choose(act, source, "win", Text("win which Goal?"), options, must=False)):
        yield from _win(act, source, spaces.space_of(act, goal))


def _win(act: Action, source: Source, space: int) -> Effect[str]:
    slot, points = act.state.goals[space], winnable(act, source.seat)[space]
    assert slot.card
    if slot.owner is not None:
        act.log.seal()  # The claim shows a secret Goal.
    act.say("by-hand.claim", source.seat, cards=[slot.card])
    claimed = Plural(
        "{who} claims {goal}, for {count} point.",
        "{who} claims {goal}, for {count} points.",
        points,
        who=player(source.seat),
        goal=act.title(slot.card),
    )
    answer = yield from verdict(act, source, claimed)
    if answer == YES:
        award(act, space, source.seat, points)
    return answer


def _pick_won(act: Action, source: Source, seats: list[int], text: Words) -> Effect[list[tuple[int, Won]]]:
    held = {won.card: (seat, won) for seat in seats for won in act.state.players[seat].won}
    options = [
        Option(
            goal, spaces.with_worth(act.title(goal), won.points), Text("Won by {who}", who=player(seat)), goal
        )
        for goal, (seat, won) in held.items()
    ]
    picked = yield from choose(act, source, "won-goal", text, options, must=False)
    return [held[goal] for goal in picked]


def discard_won_goal(act: Action, source: Source) -> Effect[None]:
    for seat, won in (yield from _pick_won(act, source, act.state.seated, Text("discard which won Goal?"))):
        wish = Text("{who} wants you to give up {goal}.", who=player(source.seat), goal=act.title(won.card))
        if seat == source.seat or (yield from request(act, source, seat, wish)):
            act.say("give-up", seat, cards=[won.card], amounts={"points": won.points})
            give_up(act, seat, won)


def take_won_goal(act: Action, source: Source) -> Effect[None]:
    players = act.state.players
    for seat, won in (
        yield from _pick_won(act, source, others(act, source.seat), Text("take which won Goal?"))
    ):
        wish = Text("{who} wants to take {goal} from you.", who=player(source.seat), goal=act.title(won.card))
        if (yield from request(act, source, seat, wish)):
            act.state.lose_goal(seat, won)
            players[source.seat].won += (won,)
            amounts = {"points": won.points}
            act.say("steal-goal", source.seat, cards=[won.card], others=[seat], amounts=amounts)


def change_points(act: Action, source: Source) -> Effect[None]:
    def amounts(seat: int) -> Step:
        options = [Option(f"gain-{n}", Text("Gain {points}", points=n)) for n in _POINTS]
        options += [
            Option(f"lose-{n}", Text("Lose {points}", points=n))
            for n in _POINTS
            if n <= act.state.score(seat)
        ]
        return Step(Text("How many points?"), options)

    options = []
    for seat in (source.seat, *others(act, source.seat)):
        options.append(
            seat_option(seat, Plural("Has {count} point", "Has {count} points", act.state.score(seat)))
        )
        options[-1].then = partial(amounts, seat)
    answer = yield from choose(act, source, "points", Text("whose points change?"), options, must=False)
    if not answer:
        return
    seat, (way, _, digits) = read_seat(answer[0]), answer[1].partition("-")
    points, who = int(digits), player(source.seat)
    if way == "gain":
        claimed = Plural(
            "{who} claims {count} point for {gainer}.",
            "{who} claims {count} points for {gainer}.",
            points,
            who=who,
            gainer=player(seat),
        )
        if (yield from verdict(act, source, claimed)) == YES:
            act.state.players[seat].bonus += points
            act.say("by-hand.gain", seat, amounts={"points": points})
        return
    wish = Plural(
        "{who} wants you to lose {count} point.", "{who} wants you to lose {count} points.", points, who=who
    )
    if seat == source.seat or (yield from request(act, source, seat, wish)):
        act.state.players[seat].bonus -= points
        act.say("by-hand.loss", seat, amounts={"points": points})
