"""Clouds on the Final Challenge, and the end of the game."""

from engine.adventure.rules.action import Action
from engine.core.english import counted
from engine.core.game import GameOver, ended
from engine.core.prompt import Effect, Option


def defeat(why: str) -> GameOver:
    return GameOver(*ended((), f"The team loses: {why}."))


def cloud_final(act: Action, count: int = 1) -> None:
    board = act.board
    if not count:
        return
    board.final_clouds += count
    title, limit = act.cards.title(board.final), board.final_limit
    act.log.tell("cloud", f"{counted(count, 'Cloud')} on {title}: {board.final_clouds} of {limit}.")
    if board.final_clouds >= limit:
        raise defeat(f"{title} reached its Cloud Limit")


def clear_cloud(act: Action) -> Effect[None]:
    """A Hurdle's Clouds are offered only while they matter, which is until its Setback."""
    board = act.board
    cloudy = [board.final] * bool(board.final_clouds)
    if board.hurdle and board.hurdle_clouds and not board.setback:
        cloudy.append(board.hurdle)
    if not cloudy:
        return
    options = [Option(card, act.cards.title(card), card=card, button=True) for card in cloudy]
    picked = yield from act.ask("cloud", "Remove a Cloud from where?", options, "remove a Cloud")
    if picked == board.final:
        board.final_clouds -= 1
    else:
        board.hurdle_clouds -= 1
    act.say("clear", f"removes a Cloud from {act.cards.title(picked)}.")
