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
from engine.core.text import Plural, Text, joined

_MOST_WARNINGS = 6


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


def lobby(table: Table, plan: Plan) -> Screen:
    kit, record = table.kit, table.record
    players = []
    for number, (seat, menus) in enumerate(zip(record.seats, plan.seat_menus, strict=True)):
        picks = [label for menu in menus if menu.choice.key not in seat.texts for label in menu.labels]
        picks += [saved.name for saved in seat.texts.values()]
        role = Text("host") if seat.member == record.host else seat.strength
        notes = [markup.clip(say(table, each), 60) for each in (role, *picks) if each]
        players.append(" · ".join([f"{number + 1}. **{markup.escape(seat.name)}**", *notes]))
    chosen = [_chosen(table, menu) for menu in plan.host_menus if _worth_saying(menu)]
    if plan.left_out:
        left_out = Plural("{count:,} card left out", "{count:,} cards left out", plan.left_out)
        chosen[0] += f" · {left_out}"  # The packs come first.
    learn = markup.small(Text("New to it? `/tutorial` takes five minutes.")) * bool(kit.tutorial)
    if record.place.in_chat:
        learn = markup.small(Text("Anybody here can join, with nothing to install."))
    screen = Screen(kit.colour).text(f"### {markup.escape(table.title)}", markup.escape(kit.blurb), learn)
    seated = Text("**Players** ({count} of up to {most})", count=len(record.seats), most=kit.seats[-1])
    screen.text(seated, *players)
    screen.text(*chosen).text(warnings(table, plan))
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
