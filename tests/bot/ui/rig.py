"""Panels with no Discord, at a table whose every name and id is as long as it can be."""

from unittest.mock import patch

from simcord.components import validate_components

from bot.games.kit import Picture
from bot.store.places import Place
from bot.store.records import Seat, TableRecord, Wait
from bot.tables.table import Table
from bot.ui.panels.panel import Panel
from tests.bot.driver import flatten

PICTURE = Picture(b"", "jpg", "x" * 5000)
"""It takes no room that depends on the position, and a real one is slow to make."""


def fits(screen):
    assert screen.room >= 0, "it would have to be shortened"
    components = screen.components()
    validate_components(components, flags=1 << 15)
    return list(flatten(components))


def table_of(kit, match, events=()):
    seats = [Seat(name="_" * 32, user_id=10**19 + number) for number in range(8)]
    wait = Wait(turn=match.turn, seat=match.prompt.seat, since=0)
    record = TableRecord(id=10**9, game="", status="playing", host=None, seats=seats, hints=True, wait=wait)
    record.place = Place("server", 10**19, 10**19)
    table = Table(record, kit, match)
    table.events, table.deadline = list(events), 10**10
    return table


def controls(table, cursor, *, pictures=True):
    """Those that go through the prompt. It checks that the whole panel fits."""
    with patch.object(table.kit.panel, "picture", lambda *_: PICTURE):
        screen = Panel(table, table.match.prompt.seat, cursor, "n" * 1000, pictures, away=True).screen()
    moves = (part for part in fits(screen) if part.get("custom_id", "").startswith("move:"))
    return [part for part in moves if not part.get("label", "").startswith(("Back", "Read on"))]
