"""From what a lobby has chosen to a dealt game."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from bot.games.kit import PACKS, WITHOUT, Choice, Lobby, LobbySeat
from bot.packs.catalogue import NO_PACKS, AvailablePacks
from bot.store.guilds import GuildPack
from bot.store.records import TableRecord
from bot.tables.clocks.pace import AWAY, PACE, by_post, timed
from bot.tables.lobbies import alone
from bot.tables.lobbies.saved_lists import latest_texts
from bot.tables.manager import TableManager
from bot.tables.menus import Menu
from bot.tables.people import hosting, seats
from bot.tables.people.members import Member, require_host
from bot.tables.table import Table
from bot.workers import setups
from engine.core.errors import BadSetup
from engine.core.match import Match
from engine.core.prompt import Option
from engine.core.text import Plural, Text, Words

HINTS = Option("hints", Text("Hints"), Text("A Hint button, which looks for a good play"))
PREVIEWS = Option("previews", Text("Previews"), Text("Each last choice says what it would do"))
LATE_JOINING = Option("late-joining", Text("Late joining"), Text("Newcomers can take a new seat in mid-game"))
PLAIN = Option("plain", Text("Plain play"), Text("Only the facts: no scenes, stories or fanfic"))
_EXTRAS = "~extras"


class Plan(NamedTuple):
    """A lobby with every choice filled in."""

    host_menus: Sequence[Menu]
    seat_menus: Sequence[Sequence[Menu]]
    warnings: Sequence[Words]
    left_out: int = 0
    """How many cards of its packs the channel leaves out."""


def new_seed() -> int:
    return secrets.randbits(63)


def _allows_hints(table: Table) -> bool:
    """Until the host says otherwise, somebody alone with computers has hints."""
    record = table.record
    if record.status != "lobby" or _EXTRAS in record.choices:
        return record.hints
    hints, rivals = table.kit.hints, len(record.seats) > 1 or alone.needs_rival(table)
    return record.hints or bool(hints and len(record.members) == 1 and (hints.for_solo or rivals))


def table_menus(table: Table) -> list[Menu]:
    """The choices that every game has, which can also change in mid-game."""
    kit, record = table.kit, table.record
    extras = [PREVIEWS] * bool(kit.previews) + [HINTS] * bool(kit.hints)
    extras += [LATE_JOINING] * (kit.lobby.late_joining and not record.alone)
    picked = [PREVIEWS.id] * (record.previews and bool(kit.previews))
    picked += [HINTS.id] * _allows_hints(table) + [LATE_JOINING.id] * record.late_joining
    extras += [PLAIN] * bool(kit.story)
    picked += [PLAIN.id] * record.plain
    allowing = Menu(Choice(_EXTRAS, Text("Allow"), extras, least=0, most=len(extras)), picked)
    away = [Menu(AWAY, [str(record.away_days)])] * by_post(record)
    return [*[Menu(PACE, [record.pace])] * timed(record), *away, *[allowing] * bool(extras)]


def choose(table: Table, by: Member, key: str, picked: Sequence[str]) -> None:
    require_host(table, by, Text("Only the host or a moderator can change the options."))
    if all(key != menu.choice.key for menu in table_menus(table)):
        table.require_lobby()
    if key == PACE.key and table.record.status == "playing":
        hosting.set_pace(table, by, picked[0])
    else:
        set_choice(table.record, key, picked)


def set_choice(record: TableRecord, key: str, picked: Sequence[str]) -> None:
    if key == PACE.key:
        record.pace = picked[0]
    elif key == AWAY.key:
        record.away_days = int(picked[0])
    else:
        record.choices[key] = list(picked)
    if key == _EXTRAS:
        record.hints, record.late_joining = HINTS.id in picked, LATE_JOINING.id in picked
        record.previews, record.plain = PREVIEWS.id in picked, PLAIN.id in picked


class _Packs(NamedTuple):
    """Those that a lobby has chosen."""

    menu: Menu
    without: Sequence[str]
    uploads: Sequence[GuildPack]
    operators: Sequence[str]

    @property
    def built_in(self) -> bool:
        """Then a lobby costs no more than a picture does. Others can be any size, so they go to a worker."""
        return not (self.uploads or self.operators)


def packs_menu(available: AvailablePacks, record: TableRecord) -> Menu:
    """Outside a server there is nobody to allow the operator's packs, so all of them are offered."""
    offered = available.allowed_options if record.place.guild_id else available.options
    return Menu.of(
        Choice(PACKS, Text("Packs"), offered, available.default, most=len(offered)), record.choices.get(PACKS)
    )


async def _packs(tables: TableManager, table: Table) -> _Packs:
    record = table.record
    guild_id = record.place.guild_id  # A server that has removed the bot may have left choices behind.
    available = await tables.catalogue.available(
        table.kit, guild_id, guild_id and record.place.home_id, record.id
    )
    menu = packs_menu(available, record)
    uploads = [each for each in available.uploads if each.pack_id in menu.picked]
    return _Packs(menu, available.without, uploads, table.kit.cards.hosts_packs(menu.picked))


async def _fill(tables: TableManager, table: Table, packs: _Packs) -> setups.LobbyChoices:
    kit, record = table.kit, table.record
    seated = []
    for seat in record.seats:
        texts = await latest_texts(tables.store.members, record.game, seat)
        seated.append(LobbySeat(bool(seat.computer), seat.choices, {key: x.text for key, x in texts.items()}))
    asked = Lobby(seated, {PACKS: packs.menu.picked, WITHOUT: packs.without})
    picks = {key: picked for key, picked in record.choices.items() if key != _EXTRAS}
    question = (record.game, asked, picks, packs.uploads, hash(tuple(packs.operators)))
    key = sha256(repr(question).encode()).digest()
    if filled := tables.catalogue.lobbies.get(key):
        return filled
    if packs.built_in:
        filled = await tables.workers.draw(setups.fill, kit, asked, (), picks)
    else:
        filled = await tables.catalogue.work(
            record.place.guild_id, setups.fill, kit, asked, packs.uploads, picks
        )
    with suppress(ValueError):  # It is larger than the whole cache.
        tables.catalogue.lobbies[key] = filled
    return filled


async def plan(tables: TableManager, table: Table) -> Plan:
    packs = await _packs(tables, table)
    if table.kit.cards.choosable and not packs.menu.choice.options:
        return Plan(table_menus(table), [()] * len(table.record.seats), [NO_PACKS])
    lobby, host_choices, seat_choices, warnings = await _fill(tables, table, packs)
    menus = [Menu(choice, lobby.choices[choice.key]) for choice in host_choices]
    seat_menus = [
        [Menu.of(choice, seat.choices.get(choice.key)) for choice in choices]
        for seat, choices in zip(table.record.seats, seat_choices, strict=True)
    ]
    left_out = sum(card.partition("/")[0] in packs.menu.picked for card in packs.without)
    return Plan(
        [*[packs.menu] * table.kit.cards.choosable, *menus, *table_menus(table)],
        seat_menus,
        warnings,
        left_out,
    )


async def start(tables: TableManager, table: Table, by: Member) -> None:
    require_host(table, by, Text("Only the host or a moderator can start the game."))
    table.require_lobby()
    if alone.needs_rival(table):
        seats.add_computer(table, by, seats.levels(table)[0])
    kit, count = table.kit, len(table.record.seats)
    if count < kit.seats[0]:
        raise BadSetup(
            Plural(
                "{game} takes at least {count} player, and this table has {seated}.",
                "{game} takes at least {count} players, and this table has {seated}.",
                kit.seats[0],
                game=kit.title,
                seated=count,
            )
        )
    packs = await _packs(tables, table)
    if table.kit.cards.choosable and not packs.menu.choice.options:
        raise BadSetup(NO_PACKS)
    lobby, seed = (await _fill(tables, table, packs)).lobby, new_seed()
    if packs.built_in:
        match = await tables.workers.draw(lambda: Match.start(kit.game, kit.lobby.setup(lobby, seed)))
    else:
        save, opening = await tables.catalogue.work(
            table.record.place.guild_id, setups.deal, kit, lobby, packs.uploads, seed
        )
        match = await asyncio.to_thread(Match.load, kit.game, save)
        match.opening = opening
    table.record.hints = _allows_hints(table)
    table.begin(match)
