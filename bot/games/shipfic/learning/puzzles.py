"""The day's puzzle, and its solution in words."""

from datetime import date

from bot.games.kit import Hint, PuzzlesPart
from engine.core.text import Plural, Text, Words, joined, listed
from engine.shipfic.cards.verbs import Draw, NewGoal
from engine.shipfic.computer.hints import spelled
from engine.shipfic.puzzles.puzzle import Play, Puzzle, shipped_puzzles
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View

_read = Puzzle.model_validate_json


def _told(puzzle: Puzzle, plays: list[Play]) -> list[Words]:
    """A line for each play, with the answers to its powers, and what it wins."""
    match, lines = puzzle.start(), list[Words]()
    cards = match.state.cards
    for play in plays:
        steps: list[Words] = []
        for answer in play.answers:
            prompt = match.prompt
            assert prompt
            picks = spelled(prompt, answer)
            steps.append(joined([cards[prompt.card].title, picks], ": ") if prompt.card else picks)
            match.answer(0, answer)
        won = [cards[event.cards[0]].title for event in play.events if event.kind == "won"]
        lines.append(
            joined([joined(steps, "; "), Text("wins {goals}", goals=listed(won)) if won else None], " → ")
        )
    return lines


class ShipficPuzzles(PuzzlesPart[State, View]):
    def of(self, day: date) -> str:
        week, weekday = divmod(day.toordinal() - 1, 7)
        puzzles = shipped_puzzles()[weekday]
        return puzzles[week % len(puzzles)].model_dump_json()

    def start(self, puzzle: str) -> ShipficMatch:
        return _read(puzzle).start()

    def aim(self, puzzle: str) -> Words:
        return Plural(
            "Score {count} point this turn.", "Score {count} points this turn.", _read(puzzle).aim or 0
        )

    def house_rule(self, puzzle: str) -> Words:
        state = self.start(puzzle).state
        cards = map(state.cards.__getitem__, (*state.players[0].hand, *state.ponies.values()))
        idle = any(isinstance(verb, Draw | NewGoal) for card in cards for verb in card.power)
        return Text("Draw and New Goal powers do nothing here.") if idle else ""

    def first_play(self, puzzle: str) -> Hint:
        first = _read(puzzle).plays()[0]
        (line,) = _told(_read(puzzle), [first])
        return Hint([Text("The first play: {play}", play=line)], first.answers)

    def solution(self, puzzle: str) -> Hint:
        read = _read(puzzle)
        lines = [joined([f"{number}.", line]) for number, line in enumerate(_told(read, read.plays()), 1)]
        return Hint(lines, read.solution)
