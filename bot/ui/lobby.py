"""The lobby's public message."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.ui import text
from bot.ui.menus import Menu
from bot.ui.scene import Scene
from bot.ui.screen import Button, Screen, action

_MOST_WARNINGS = 6


@dataclass(frozen=True, slots=True)
class Plan:
    """A lobby with every choice filled in."""

    host_menus: Sequence[Menu]
    seat_menus: Sequence[Sequence[Menu]]
    warnings: Sequence[str]


def levels(scene: Scene) -> list[str]:
    return list(scene.kit.game.computers())


def warnings(scene: Scene, plan: Plan) -> str:
    lines = [f"⚠️ {text.clip(scene.say(warning), 400)}" for warning in plan.warnings]
    if len(lines) > _MOST_WARNINGS:
        lines[_MOST_WARNINGS:] = [f"…and {len(lines) - _MOST_WARNINGS} more."]
    return "\n".join(lines)


def _chosen(scene: Scene, menu: Menu) -> str:
    choice = menu.choice
    line = f"**{scene.say(choice.title)}:** {text.clip(scene.say(', '.join(menu.labels)), 600)}"
    details = (each.detail for each in choice.options if choice.explained and each.id in menu.picked)
    return f"{line}\n{text.small(text.clip(scene.say(' '.join(details)), 500))}".rstrip()


def lobby(scene: Scene, plan: Plan) -> Screen:
    kit, table = scene.kit, scene.table
    players = []
    for number, (seat, menus) in enumerate(zip(table.seats, plan.seat_menus, strict=True)):
        picks = [label for menu in menus if menu.choice.key not in seat.texts for label in menu.labels]
        picks += [saved.name for saved in seat.texts.values()]
        notes = ["host"] * (seat.person == table.host) + [text.clip(scene.say(each), 60) for each in picks]
        players.append(" · ".join([f"{number + 1}. **{text.escape(seat.name)}**", *notes]))
    chosen = [_chosen(scene, menu) for menu in plan.host_menus if menu.labels]
    learn = "-# New to it? `/tutorial` takes five minutes." * bool(kit.tutorial)
    full = len(table.seats) >= kit.seats[-1]
    screen = scene.screen().text(f"## {kit.title}", text.escape(kit.blurb), learn).rule()
    screen.text(f"**Players** ({len(table.seats)} of up to {kit.seats[-1]})", *players)
    screen.rule().text(*chosen).text(warnings(scene, plan))
    screen.buttons(
        Button("Join", action("join", table.id), ButtonStyle.success),
        Button("Leave", action("leave", table.id)),
        Button("Start", action("start", table.id), ButtonStyle.primary),
    )
    return screen.buttons(
        Button("Add computer", action("computer", table.id)) if levels(scene) and not full else None,
        Button("Options", action("options", table.id, 0)),
        Button("My choices", action("seat", table.id, "me", 0)) if any(plan.seat_menus) else None,
        Button("Rules", action("rules", table.game, 0)),
    )
