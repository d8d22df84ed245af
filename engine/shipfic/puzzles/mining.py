"""Finding puzzles in games between computers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from pydantic import BaseModel

from engine.core.chance import Chance
from engine.core.events import Event
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.search import Line
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.conditions import Chain, OnGrid, PlayedPonies
from engine.shipfic.cards.plays import LovePoison
from engine.shipfic.cards.who import Who
from engine.shipfic.computer.players import BUDGET, easy, plan
from engine.shipfic.computer.trimming import mid_play, trimmed
from engine.shipfic.computer.worth import Judge
from engine.shipfic.game import SHIPFIC
from engine.shipfic.puzzles.puzzle import Puzzle, solved
from engine.shipfic.puzzles.solvers import easy_solves, luck_solves, plain_play_solves
from engine.shipfic.rules.goals.spaces import GOALS_IN_PLAY
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.worth import measure
from engine.shipfic.state.position import Slot, State

LEFT_OUT = ("core/cheerilee", "core/mahou-shoujo-derpy")
"""Their powers turn up hidden cards, and cannot be declined."""
_SEATS, _MOST_TURNS = 4, 14
_LEAST_PONIES = 4
_COLUMNS, _ROWS = 5, 4
"""A grid that a phone shows whole."""
_LUCKY_SEEDS = range(6)
_TRICKS = {
    "swap": "swap",
    "play.poison": "love-poison",
    "disguise": "changeling",
    "alter.traits": "change",
    "copy": "copy",
    "search.discards": "search",
    "play.replace": "replace",
    "stranded": "cut-off",
}
"""The idea that each event shows. A solution is trimmed, so it needs every power that it uses."""


class Search(NamedTuple):
    without: Sequence[str] = ()
    """Goals that come up too often."""
    gentle: bool = False
    """For Mondays and Tuesdays, which need have no quiet play."""
    most_ponies: int = 13
    """Small grids are quicker to search."""


class Found(BaseModel):
    puzzle: Puzzle
    game: int
    plays: int
    quiet: int
    """Plays that score nothing, and so must be seen to lead somewhere."""
    won: tuple[str, ...]
    beats_easy: bool
    """It has a quiet play, and `easy` failed at it."""


def _tricky(card: Card) -> bool:
    power = any(isinstance(verb, verbs.Swap | verbs.Copy | verbs.Alter | verbs.Search) for verb in card.power)
    return power or bool(card.disguise or card.play(LovePoison))


def _within_reach(goal: Card, board: Board, hand: list[Card]) -> bool:
    """Whether the Ponies that it asks for are about. A Changeling may stand in for one."""
    have, need = measure(board, Slot(goal.id))
    looks = [card.look for card in hand if card.pile == "pony"]
    looks += [] if isinstance(goal.condition, PlayedPonies) else board.looks.values()
    whos = list(parts(goal.condition, Who))[:1] + [
        group.who for group in getattr(goal.condition, "partners", ())
    ]
    wanted = need if isinstance(goal.condition, Chain | OnGrid | PlayedPonies) else 1
    missing = sum(max(0, wanted - sum(map(who.count, looks))) for who in whos)
    return missing <= any(card.disguise for card in hand) and (need - have <= 3 or not whos)


def _with_goals(state: State, seat: int, chance: Chance, *, gentle: bool) -> Puzzle:
    """The Goals that lie on a table are those that nobody could win, so the game's deck gives others."""
    board, cards = Board(state), state.cards
    hand = [cards[card] for card in state.players[seat].hand]
    goals = (cards[goal] for goal in chance.scrambled(state.decks["goal"]))
    fresh = (goal for goal in goals if goal.points and not measure(board, Slot(goal.id)).met)
    first, *rest = (goal.id for goal in fresh if _within_reach(goal, board, hand))
    if not gentle:  # A Goal that is one step away is won by greed.
        rest.sort(key=lambda goal: sub(*measure(board, Slot(goal))) > -2)
    return Puzzle.at(state, seat, tuple(sorted([first, *rest[: GOALS_IN_PLAY - 1]])))


def positions(seed: int, search: Search) -> Iterator[Puzzle]:
    """The grid as each turn of a game begins, with each hand that has a trick in it."""
    match = Match.start(
        SHIPFIC, Setup(_SEATS, seed, {"without": (*LEFT_OUT, *search.without), "target": ["99"]})
    )
    turn, chance = 0, Chance(seed)
    while match.prompt and match.turn < _MOST_TURNS:
        state = match.state
        if match.turn > turn:
            turn = match.turn
            xs, ys = zip(*state.ponies, strict=True)
            if len(xs) > search.most_ponies or max(xs) - min(xs) >= _COLUMNS or max(ys) - min(ys) >= _ROWS:
                return
            if len(xs) >= _LEAST_PONIES and not mid_play(match):
                for seat, player in enumerate(state.players):
                    if sum(_tricky(state.cards[card]) for card in player.hand) >= 2:
                        yield _with_goals(state, seat, chance, gentle=search.gentle)
        match.answer(match.prompt.seat, easy(match, seed + match.revision))


def _solve(position: Puzzle) -> Puzzle | None:
    """With the most points that a search finds as its aim."""
    start = position.start()
    line = plan(Judge(start, 0), start, BUDGET, for_points=True)
    if (aim := line.match.state.score(0)) < 2:
        return None
    puzzle = position.model_copy(update={"aim": aim})
    match = puzzle.start()
    while match.prompt:
        match.answer(0, line.answers[match.revision])
    shortest = trimmed(puzzle.start(), Line(line.answers[: match.revision], match, 1), solved, whole=True)
    return puzzle.model_copy(update={"solution": shortest.answers})


def _ideas(plays: list[list[Event]]) -> tuple[str, ...]:
    events = [event for play in plays for event in play]
    ideas = [_TRICKS[event.name] for event in events if event.name in _TRICKS]
    if any(one.kind == other.kind == "won" for one, other in pairwise(events)):
        ideas.append("two-at-once")
    return tuple(ideas)


def examine(position: Puzzle, game: int, *, gentle: bool) -> Found | None:
    """The puzzle in a position, if it has one with an idea that plain play and luck both miss."""
    if not (puzzle := _solve(position)):
        return None
    plays = [play.events for play in puzzle.plays()]
    ideas = _ideas(plays)
    quiet = sum(all(event.kind != "won" for event in play) for play in plays)
    if len(plays) < 2 or set(ideas) <= {"replace"} or not (gentle or quiet or "two-at-once" in ideas):
        return None
    if any(luck_solves(puzzle, seed) for seed in _LUCKY_SEEDS) or plain_play_solves(puzzle):
        return None
    return Found(
        puzzle=puzzle.model_copy(update={"ideas": ideas}),
        game=game,
        plays=len(plays),
        quiet=quiet,
        won=tuple(event.cards[0] for play in plays for event in play if event.kind == "won"),
        beats_easy=quiet > 0 and not easy_solves(puzzle, 0),
    )


def mine(seed: int, search: Search) -> Iterator[Found]:
    """A hand changes little from turn to turn, so a game may offer the same solution again."""
    seen = set()
    for position in positions(seed, search):
        if found := examine(position, seed, gentle=search.gentle):
            kind = frozenset((*found.won, *found.puzzle.ideas))
            if kind not in seen:
                seen.add(kind)
                yield found
