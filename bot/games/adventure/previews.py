"""What an attempt, a Task or the turn's end would come to. It reads the player's view alone."""

from collections.abc import Mapping, Sequence

from bot.games.kit import Preview, PreviewsPart
from engine.adventure.computer.odds import odds
from engine.adventure.rules.menu import TURN
from engine.adventure.state.board import Board, task_place
from engine.adventure.state.position import State
from engine.adventure.state.view import View
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Text


def attempt(view: View, seat: int) -> Preview:
    chance = odds(view.board, seat, len(view.levels))
    if chance == 1:
        won = () if view.board.hurdle else (view.board.final,)
        return Preview(str(Text("the team can pay any Chaos")), 1, won)
    if chance == 0:
        return Preview(str(Text("nothing is left for Chaos")), -1)
    share = f"{min(max(chance, 0.01), 0.99):.0%}"
    return Preview(str(Text("about {share} to succeed", share=share)), -1 if chance < 0.5 else 0)


def _end(board: Board) -> Preview | None:
    if not board.hurdle or board.setback:
        return (
            Preview(str(Text("the team loses")), -1) if board.final_clouds + 1 >= board.final_limit else None
        )
    if board.hurdle_clouds + 1 >= board.challenge.limit_for(board.size):
        return Preview(str(Text("Setback!")), -1)
    return None


def needed_tasks(board: Board) -> set[str]:
    """The options for the Tasks that give a cube which the next attempt lacks."""
    lacking = board.lacking()
    return {
        f"task:{task_place(site, number)}"
        for site in board.sites
        for number, task in enumerate(board.cards.locations[site].tasks)
        for gift in task.gives
        if lacking and gift.endswith("cube") and (gift == "cube" or {gift, "cube"} & lacking.keys())
        if "cube" not in task.cost
    }


class AdventurePreviews(PreviewsPart[State, View]):
    def of(self, match: Match[State, View], answers: Sequence[Answer]) -> Mapping[Answer, Preview]:
        prompt = match.prompt
        if not prompt or prompt.key != TURN:
            return {}
        view = match.view(prompt.seat)
        needed, found = needed_tasks(view.board), {}
        for answer in answers:
            if answer[-1] == "attempt":
                found[answer] = attempt(view, prompt.seat)
            elif answer[-1] in needed:
                found[answer] = Preview(str(Text("needed")), 1)
            elif answer[-1] == "end" and (ending := _end(view.board)):
                found[answer] = ending
        return found
