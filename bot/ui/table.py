"""The public messages of a running or finished table. Only a spectator's view reaches them."""

from collections.abc import Callable
from typing import Any

from discord import ButtonStyle

from bot.games.kit import Page, Section
from bot.ui import text
from bot.ui.scene import Scene
from bot.ui.screen import Button, Screen, action
from engine.core.english import listed

_LOG_ROOM = 1200


def status(scene: Scene, *, mention: bool) -> str:
    """Who is being waited for, and until when."""
    prompt = scene.prompt
    if scene.table.unattended:
        return "⏸️ Any player can press **Resume** to carry on."
    if prompt is None:
        return "⏸️ The game is paused. The host can resume it with `/table`."
    name = scene.mention(prompt.seat) if mention else f"**{text.escape(scene.name(prompt.seat))}**"
    if scene.table.thinking:
        return f"{name} is thinking…"
    due = f" · due <t:{int(scene.deadline)}:R>" if scene.deadline else ""
    return f"Waiting for {name} to {scene.say(prompt.doing or 'play')}{due}"


def result(scene: Scene) -> str:
    outcome = scene.match.outcome if scene.match else None
    if outcome:
        return f"{'🏆 ' if outcome.winners else ''}**{scene.say(outcome.text)}**"
    return scene.say(scene.table.closed_because)


def players(scene: Scene, view: object) -> str:
    lines = []
    for number, seat in enumerate(scene.table.seats):
        name = text.escape(seat.name)
        if seat.vacated:
            lines.append(f"▫️ {name} has left" + " · **Join** takes the seat" * (number in scene.joinable()))
        else:
            standing = scene.kit.table.standing(view, number) if scene.dealt_in(number) else "joining"
            marker = "▶️" if scene.table.status == "playing" and number == scene.game.active else "▫️"
            lines.append(f"{marker} **{name}** · {scene.say(standing)}")
    return "\n".join(lines)


def my_hand(scene: Scene) -> Button:
    """Opening a hand also resumes a game that has paused for want of players."""
    label = "Resume" if scene.table.unattended else "My hand"
    return Button(label, action("hand", scene.table.id), ButtonStyle.primary)


def _page(scene: Scene, draw: Callable[[Any], Page], in_words: str) -> Page:
    """`in_words` says why there are to be no pictures."""
    view = scene.view(None)
    if in_words:
        return Page([Section(lines=[in_words], small=True), *scene.kit.table.in_words(view)])
    return scene.page(lambda: draw(view), lambda: scene.kit.table.in_words(view))


def _add_page(screen: Screen, scene: Scene, page: Page, spare: int) -> Screen:
    screen.pictures(page.pictures).text(players(scene, scene.view(None)))
    first, *more = text.leaves(scene.sections(page.sections), screen.room - spare)
    return screen.text(first, "-# The rest is under Browse." if more else "")


def playing(scene: Scene, *, in_words: str = "") -> Screen:
    kit, table, match = scene.kit, scene.table, scene.game
    screen = scene.screen().text(f"### {kit.title} · {text.escape(scene.name(match.active))}'s turn")
    _add_page(screen, scene, _page(scene, kit.table.page, in_words), spare=800)
    room = max(min(_LOG_ROOM, screen.room - 300), 100)
    log = text.latest(scene.log(None, match.turn, match.turn), room)
    screen.rule().text(log, status(scene, mention=True))
    return screen.buttons(
        my_hand(scene),
        Button("Browse", action("browse", table.id)),
        Button("Join", action("join", table.id), ButtonStyle.success) if scene.joinable() else None,
    )


def finished(scene: Scene, *, in_words: str = "") -> Screen:
    kit, table = scene.kit, scene.table
    if scene.match is None:
        return scene.screen().text(f"### {kit.title} · closed", result(scene))
    screen = scene.screen().text(f"### {kit.title} · game over", result(scene))
    return _add_page(screen, scene, _page(scene, kit.table.summary, in_words), spare=100).buttons(
        Button("Rematch", action("rematch", table.id), ButtonStyle.success),
        Button("Browse", action("browse", table.id)),
    )


def past_turns(scene: Scene, first: int, last: int) -> Screen:
    """What an old table message shrinks to."""
    lines = scene.log(None, first, last)
    return scene.screen().text(text.latest(lines, 3800) or "-# A turn passed.")


def begun(scene: Scene) -> Screen:
    """What a lobby shrinks to."""
    names = listed([text.escape(seat.name) for seat in scene.table.seats])
    opening = text.latest(scene.log(None, 0, scene.game.turn - 1), 3000)
    return scene.screen().text(f"**{scene.kit.title}** began, with {names}.", opening)
