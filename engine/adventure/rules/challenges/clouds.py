"""Clouds on the Final Challenge, and clearing them."""

from engine.adventure.rules.action import Action
from engine.core.prompt import Effect, Option
from engine.core.text import Text


def cloud_final(act: Action, count: int = 1) -> None:
    board = act.board
    if not count:
        return
    board.final_clouds += count
    limit = board.final_limit
    amounts = {"added": count, "clouds": board.final_clouds, "limit": limit}
    act.tell("cloud", cards=[board.final], amounts=amounts)
    if board.final_clouds >= limit:
        raise act.game_over("over.clouds", cards=[board.final])


def clear_cloud(act: Action) -> Effect[None]:
    """A Hurdle's Clouds are offered only while they matter, which is until its Setback."""
    board = act.board
    cloudy = [board.final] * bool(board.final_clouds)
    if board.hurdle and board.hurdle_clouds and not board.setback:
        cloudy.append(board.hurdle)
    if not cloudy:
        return
    options = [Option(card, act.cards.title(card), card=card, button=True) for card in cloudy]
    picked = yield from act.ask("cloud", Text("Remove a Cloud from where?"), options, Text("remove a Cloud"))
    if picked == board.final:
        board.final_clouds -= 1
    else:
        board.hurdle_clouds -= 1
    act.say("clear", cards=[picked])
