"""The lobby of somebody who plays alone. It is the message that becomes their panel."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables.lobbies import alone
from bot.tables.lobbies.starting import Plan
from bot.tables.people.seats import has_room, levels
from bot.tables.table import Table
from bot.ui.panels import labels
from bot.ui.posts import lobby
from bot.ui.screen import Button, Screen, action
from engine.core.text import Text


def _style(*, picked: bool) -> ButtonStyle:
    return ButtonStyle.success if picked else ButtonStyle.secondary


def own_lobby(table: Table, plan: Plan, offers: Sequence[alone.Offer]) -> Screen:
    record, chosen = table.record, alone.chosen(table)
    games = (
        Button(each.title, action("own-game", record.id, each.id), _style(picked=each == chosen))
        for each in offers
    )
    screen = Screen(None).buttons(*games).reflow(labels.rows).rule().text(*lobby.heading(table))
    rival = f"2. {Text('An easy computer, when you start')}" * alone.needs_rival(table)
    screen.text(*lobby.players(table, plan), rival)
    if seated := {seat.computer for seat in record.seats if seat.computer}:
        screen.buttons(
            *(
                Button(
                    lobby.level_label(each),
                    action("own-level", record.id, each),
                    _style(picked={each} == seated),
                )
                for each in levels(table)
            )
        )
    screen.text(*lobby.choices(table, plan)).text(lobby.warnings(table, plan))
    room = levels(table) and has_room(table) and not chosen.solo
    return screen.buttons(
        Button(Text("Start"), action("start", record.id), ButtonStyle.primary),
        Button(Text("Add computer"), action("own-computer", record.id)) if room else None,
        Button(Text("Options"), action("options", record.id, 0)),
        Button(Text("My choices"), action("seat", record.id, "me", 0)) if any(plan.seat_menus) else None,
        Button(Text("Rules"), action("read-rules", record.game, 0)),
        Button(Text("Join"), action("join", record.id)),
        Button(Text("Leave"), action("quit", record.id)),
    ).reflow(labels.rows)
