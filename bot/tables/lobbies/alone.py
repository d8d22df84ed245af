"""A table of one person's own, where nobody else can look or join."""

from typing import NamedTuple

from bot.games.kit import Kit, Solo
from bot.store.places import NOWHERE, Place
from bot.tables.manager import TableManager
from bot.tables.people import seats
from bot.tables.people.members import Member, require_host
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.text import Text, Words


class Offer(NamedTuple):
    """Something to play alone: a game, or its variant for one."""

    kit: Kit
    solo: Solo | None = None

    @property
    def id(self) -> str:
        return self.kit.game.id + (f"/{self.solo.option}" if self.solo else "")

    @property
    def title(self) -> Words:
        return self.solo.title if self.solo else self.kit.title


def offers(tables: TableManager) -> list[Offer]:
    return [
        offer
        for kit in tables.kits.values()
        for offer in ([Offer(kit), Offer(kit, kit.lobby.solo)] if kit.lobby.solo else [Offer(kit)])
    ]


def chosen(table: Table) -> Offer:
    solo = table.kit.lobby.solo
    picked = solo and solo.option in table.record.choices.get(solo.key, ())
    return Offer(table.kit, solo if picked else None)


def choose(tables: TableManager, table: Table, by: Member, offer_id: str) -> None:
    """Another game starts from its own defaults. The same one keeps its options."""
    require_host(table, by, Text("Only the host or a moderator can change the options."))
    table.require_lobby()
    record, offer = table.record, next((each for each in offers(tables) if each.id == offer_id), None)
    if offer is None or not record.alone:
        raise Refusal(Text("That is not one of the choices."))
    if offer.kit is not table.kit:
        table.kit, record.game, record.choices = offer.kit, offer.kit.game.id, {}
        record.seats, record.rematch_of = [by.as_seat()], None
        record.hints, record.previews, record.plain = False, True, False
    if solo := offer.kit.lobby.solo:
        others = [each for each in record.choices.get(solo.key, ()) if each != solo.option]
        record.choices[solo.key] = [solo.option] if offer.solo else others
    if offer.solo:
        record.seats = [seat for seat in record.seats if not seat.computer]


def needs_rival(table: Table) -> bool:
    """Nobody can join them, so starting seats a computer."""
    kit, record = table.kit, table.record
    for_one = chosen(table).solo if kit.lobby.solo else kit.seats[0] == 1
    return record.alone and len(record.seats) == 1 and not for_one and bool(seats.levels(table))


def set_levels(table: Table, by: Member, level: str) -> None:
    for number, seat in enumerate(table.record.seats):
        if seat.computer:
            seats.set_level(table, by, number, level)


def place_for(place: Place) -> Place:
    """Outside the bot's DM it is in private replies, and leaves the channel free for others."""
    return place if place.private else NOWHERE


async def table_at(tables: TableManager, member: Member, place: Place) -> int | None:
    """Their own open table, as reached from this place."""
    records = await tables.store.tables.open_for(member.id)
    return next((record.id for record in records if record.place == place_for(place)), None)
