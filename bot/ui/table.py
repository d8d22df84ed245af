"""The public messages of a running or finished table. Only a spectator's view reaches them."""

from discord import ButtonStyle

from bot.ui import text
from bot.ui.scene import Scene
from bot.ui.screen import Button, Screen, action
from engine.core.english import listed

_LOG_ROOM = 1200


def status(scene: Scene, *, mention: bool, reminder: bool = False) -> str:
    """Who is being waited for, and until when."""
    prompt = scene.prompt
    if prompt is None:
        return "⏸️ The game is paused. The host can resume it with `/table`."
    name = scene.mention(prompt.seat) if mention else f"**{text.escape(scene.name(prompt.seat))}**"
    if scene.table.thinking:
        return f"{name} is thinking…"
    due = f" · due <t:{int(scene.deadline)}:R>" if scene.deadline else ""
    waiting = "⏰ Reminder: still waiting" if reminder else "Waiting"
    return f"{waiting} for {name} to {scene.say(prompt.doing or 'play')}{due}"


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
            standing = scene.kit.standing(view, number) if scene.dealt_in(number) else "joining"
            marker = "▶️" if scene.table.status == "playing" and number == scene.game.active else "▫️"
            lines.append(f"{marker} **{name}** · {scene.say(standing)}")
    return "\n".join(lines)


def my_hand(scene: Scene) -> Button:
    return Button("My hand", action("hand", scene.table.id), ButtonStyle.primary)


def playing(scene: Scene, *, reminder: bool = False) -> Screen:
    kit, table, match, view = scene.kit, scene.table, scene.game, scene.view(None)
    page = scene.page(lambda: kit.table(view), lambda: kit.table_text(view))
    screen = scene.screen().text(f"### {kit.title} · {text.escape(scene.name(match.active))}'s turn")
    screen.pictures(page.pictures).text(players(scene, view), scene.sections(page.sections))
    room = max(min(_LOG_ROOM, screen.room - 300), 100)
    log = text.latest(scene.log(None, match.turn, match.turn), room)
    screen.rule().text(log, status(scene, mention=True, reminder=reminder))
    return screen.buttons(
        my_hand(scene),
        Button("Browse", action("browse", table.id)),
        Button("Join", action("join", table.id), ButtonStyle.success) if scene.joinable() else None,
    )


def finished(scene: Scene) -> Screen:
    kit, table = scene.kit, scene.table
    if scene.match is None:
        return scene.screen().text(f"### {kit.title} · closed", result(scene))
    view = scene.view(None)
    page = scene.page(lambda: kit.summary(view), lambda: kit.table_text(view))
    screen = scene.screen().text(f"### {kit.title} · game over", result(scene))
    screen.pictures(page.pictures).text(players(scene, view))
    first, *more = text.leaves(scene.sections(page.sections), screen.room - 100)
    return screen.text(first, "-# The rest is under Browse." if more else "").buttons(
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


def ping(scene: Scene, *, reminder: bool = False) -> Screen:
    return scene.screen().text(status(scene, mention=True, reminder=reminder)).buttons(my_hand(scene))
