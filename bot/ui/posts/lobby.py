"""The lobby's public message."""

from discord import ButtonStyle

from bot.tables.clocks.pace import AWAY
from bot.tables.lobbies.starting import Plan
from bot.tables.menus import Menu
from bot.tables.people.seats import has_room, levels
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts.public import PRIVACY
from bot.ui.screen import Button, Screen, action
from bot.ui.words import say
from engine.core.text import Plural, Text, Words, joined

_MOST_WARNINGS = 6
_LEVELS = {"easy": Text("Easy"), "hard": Text("Hard")}


def warnings(table: Table, plan: Plan) -> str:
    lines = [f"⚠️ {markup.clip(say(table, warning), 400)}" for warning in plan.warnings]
    if len(lines) > _MOST_WARNINGS:
        lines[_MOST_WARNINGS:] = [str(Text("…and {count} more.", count=len(lines) - _MOST_WARNINGS))]
    return "\n".join(lines)


def _chosen(table: Table, menu: Menu) -> str:
    choice = menu.choice
    line = f"**{say(table, choice.title)}:** {markup.clip(say(table, joined(menu.labels, ', ')), 600)}"
    details = (each.detail for each in choice.options if choice.explained and each.id in menu.picked)
    return f"{line}\n{markup.small(markup.clip(say(table, joined(details)), 500))}".rstrip()


def _worth_saying(menu: Menu) -> bool:
    return bool(menu.labels) and (menu.choice, menu.picked) != (AWAY, AWAY.default)


def level_label(level: str) -> Words:
    return _LEVELS.get(level, level.capitalize())


def heading(table: Table) -> list[str]:
    learn = markup.small(Text("New to it? `/tutorial` takes five minutes.")) * bool(table.kit.tutorial)
    if table.record.place.in_chat:
        learn = markup.small(Text("Anybody can join: no install needed."))
    return [f"### {markup.escape(table.title)}", markup.escape(table.kit.blurb), learn]


def players(table: Table, plan: Plan) -> list[str]:
    record, lines = table.record, []
    for number, (seat, menus) in enumerate(zip(record.seats, plan.seat_menus, strict=True)):
        picks = [label for menu in menus if menu.choice.key not in seat.texts for label in menu.labels]
        picks += [saved.name for saved in seat.texts.values()]
        role = Text("host") if seat.member == record.host and not record.alone else seat.strength
        notes = [markup.clip(say(table, each), 60) for each in (role, *picks) if each]
        lines.append(" · ".join([f"{number + 1}. **{markup.escape(seat.name)}**", *notes]))
    return lines


def choices(table: Table, plan: Plan) -> list[str]:
    chosen = [_chosen(table, menu) for menu in plan.host_menus if _worth_saying(menu)]
    if plan.left_out:
        left_out = Plural("{count:,} card left out", "{count:,} cards left out", plan.left_out)
        chosen[0] += f" · {left_out}"  # The packs come first.
    return chosen


def lobby(table: Table, plan: Plan) -> Screen:
    kit, record = table.kit, table.record
    seated = Text("**Players** ({count} of up to {most})", count=len(record.seats), most=kit.seats[-1])
    screen = Screen(kit.colour).text(*heading(table)).text(seated, *players(table, plan))
    screen.text(*choices(table, plan)).text(warnings(table, plan))
    screen.buttons(
        Button(Text("Join"), action("join", record.id), ButtonStyle.success),
        Button(Text("Leave"), action("leave", record.id)),
        Button(Text("Start"), action("start", record.id), ButtonStyle.primary),
    )
    return screen.buttons(
        Button(Text("Add computer"), action("computer", record.id))
        if levels(table) and has_room(table)
        else None,
        Button(Text("Options"), action("options", record.id, 0)),
        Button(Text("My choices"), action("seat", record.id, "me", 0)) if any(plan.seat_menus) else None,
        Button(Text("Rules"), action("rules", record.game, 0)),
        PRIVACY if record.place.in_chat else None,
    )
