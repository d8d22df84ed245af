"""Whole games between computer seats, with the checks that every game must pass."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.core.chance import Chance
from engine.core.errors import BadSetup, require
from engine.core.events import Event
from engine.core.game import Computer, Game, S, Setup, V
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.secrecy import verify_undo

ANSWERS_A_TURN = 2000
"""More than this in one turn is a loop."""


def random_computer(match: Match[S, V], seed: int) -> Answer:
    assert match.prompt
    return match.prompt.random(Chance(seed))


def computers(game: Game[S, V]) -> Mapping[str, Computer[S, V]]:
    return {"random": random_computer, **game.computers()}


@dataclass(slots=True)
class Report:
    wins: list[int]
    games: int = 0
    finished: int = 0
    answers: int = 0
    capped: list[int] = field(default_factory=list)
    """The seeds of games stopped at the turn limit."""
    errors: dict[int, Exception] = field(default_factory=dict)
    """By seed."""


def verify(match: Match[S, V]) -> Match[S, V]:
    """Check the position, and return it reloaded from its save, so that play goes on from the reload."""
    game, save = match.game, match.save()
    game.check(match.state)
    loaded = Match.load(game, save)
    require(not loaded.restarted and loaded.state == match.state, "reloading changed the position")
    require(_question(loaded) == _question(match), "reloading changed the prompt")
    # A view holds a hidden card if dealing the hidden cards afresh changes it. Viewers take turns.
    viewers = [None, *match.seated()]
    viewer = viewers[match.revision % len(viewers)]
    redealt = match.state.copy()
    game.redeal(redealt, viewer, Chance(match.revision))
    require(game.view(redealt, viewer) == match.view(viewer), f"the view of {viewer} holds a hidden card")
    if match.prompt and match.prompt.seat == viewer:  # A computer answers the question of a sample.
        sample = match.sample(viewer, match.revision)
        require(_question(sample) == _question(match), "a sample is asked something else")
    require(loaded.state == match.state, "a copy shares something with its original")
    return loaded


def _question(match: Match[S, V]) -> object:
    prompt = match.prompt
    return prompt and (prompt.key, prompt.seat, [option.id for option in prompt.step.options])


def play(
    game: Game[S, V],
    setup: Setup,
    players: Sequence[Computer[S, V]],
    *,
    verifying: bool = False,
    watch: Callable[[Event], None] | None = None,
) -> Match[S, V]:
    """Play to the end, or to the turn limit."""
    match, chance = Match.start(game, setup), Chance(~setup.seed)
    turn, began = match.turn, 0
    while match.turn < game.turn_limit:
        if verifying:
            match = verify(match)
        if match.prompt is None:
            break
        seat = match.prompt.seat
        answer = players[seat](match, chance.bits())
        before = match.copy() if verifying else None
        events = match.answer(seat, answer)
        if before:
            verify_undo(before, answer, events, match)
        if watch:
            for event in events:
                watch(event)
        if match.turn != turn:
            turn, began = match.turn, match.revision
        require(match.revision - began < ANSWERS_A_TURN, "a turn does not end")
    return match


def simulate(
    game: Game[S, V], setup: Setup, levels: Sequence[str], games: int, *, verifying: bool = False
) -> Report:
    """Game n uses the seed `setup.seed + n`, so any one of them can be played again alone."""
    known = computers(game)
    for level in levels:
        if level not in known:
            raise BadSetup(f"There is no {level!r} seat. Choose from {', '.join(known)}.")
    game.deal(setup)  # A bad setup is the caller's mistake, not an error in a game.
    report = Report(wins=[0] * len(levels), games=games)
    for seed in range(setup.seed, setup.seed + games):
        try:
            match = play(game, replace(setup, seed=seed), [known[x] for x in levels], verifying=verifying)
        except Exception as error:
            report.errors[seed] = error
            continue
        report.answers += match.revision
        if match.outcome is None:
            report.capped.append(seed)
            continue
        report.finished += 1
        for seat in match.outcome.winners:
            report.wins[seat] += 1
    return report
