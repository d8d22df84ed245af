"""The day's puzzle, and its solution in words."""

from datetime import date

from bot.games.kit import Hint, PuzzlesPart
from engine.core.prompt import SKIP, Answer, Prompt
from engine.core.text import Plural, Text, Words, joined, listed
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.verbs import Draw, NewGoal
from engine.shipfic.computer.hints import spelled
from engine.shipfic.puzzles.puzzle import Play, Puzzle, shipped_puzzles
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View

_read = Puzzle.model_validate_json


def _step(prompt: Prompt, answer: Answer, cards: CardSet) -> Words:
    picks = spelled(prompt, answer)
    if not prompt.card:
        return picks
    card = cards[prompt.card].title
    if answer == (SKIP.id,):
        return Text("Skip the power of {card}", card=card)
    match prompt.key:
        case "swap":
            return Text("Swap {ponies}", ponies=picks)
        case "copy":
            return Text("Copy {pony}", pony=picks)
        case "alter":
            return Text("Change {pony}", pony=picks)
        case "search":
            return Text("Take {cards}", cards=picks)
        case "disguise":
            return Text("Disguise {changeling} as {pony}", changeling=card, pony=picks)
    return joined([card, picks], ": ")


def _told(puzzle: Puzzle, plays: list[Play]) -> list[list[Words]]:
    """The lines of each play: its own, then the answers to its powers, each with what it wins."""
    match, told = puzzle.start(), list[list[Words]]()
    cards = match.state.cards
    for play in plays:
        told.append([])
        for answer in play.answers:
            assert match.prompt
            step = joined(["↳" if told[-1] else None, _step(match.prompt, answer, cards)])
            won = [cards[event.cards[0]].title for event in match.answer(0, answer) if event.kind == "won"]
            told[-1].append(joined([step, Text("wins {goals}", goals=listed(won)) if won else None], " → "))
    return told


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
        ((line, *powers),) = _told(_read(puzzle), [first])
        return Hint([Text("The first play: {play}", play=line), *powers], first.answers)

    def solution(self, puzzle: str) -> Hint:
        read = _read(puzzle)
        lines: list[Words] = []
        for number, (line, *powers) in enumerate(_told(read, read.plays()), 1):
            lines += [joined([f"{number}.", line]), *powers]
        return Hint(lines, read.solution)
