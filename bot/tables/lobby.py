"""From what a lobby has chosen to a dealt game."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from bot.games.kit import PACKS, WITHOUT, Choice, Lobby, LobbySeat
from bot.store.guilds import GuildPack
from bot.tables import setups
from bot.tables.hall import Hall
from bot.tables.live import Live
from bot.tables.pace import PACE, PACES
from bot.ui.lobby import Plan
from bot.ui.menus import Menu
from engine.core.errors import BadSetup
from engine.core.match import Match
from engine.core.prompt import Option

HINTS = Option("hints", "Hints", "A Hint button, and marks on the choices that score")
LATE_JOINING = Option("late-joining", "Late joining", "Newcomers can take a new seat in mid-game")
_EXTRAS = "~extras"


def new_seed() -> int:
    return secrets.randbits(63)


def _allows_hints(live: Live) -> bool:
    """Until the host says otherwise, somebody alone with computers has hints."""
    table = live.table
    if table.status != "lobby" or _EXTRAS in table.choices:
        return table.hints
    return table.hints or (bool(live.kit.hints) and len(table.seats) > len(table.people) == 1)


def table_menus(live: Live) -> list[Menu]:
    """The choices that every game has, which can also change in mid-game."""
    kit, table = live.kit, live.table
    extras = [HINTS] * bool(kit.hints) + [LATE_JOINING] * kit.lobby.late_joining
    picked = [HINTS.id] * _allows_hints(live) + [LATE_JOINING.id] * table.late_joining
    allowing = Menu(Choice(_EXTRAS, "Allow", extras, least=0, most=len(extras)), picked)
    return [Menu(PACE, [table.pace]), *[allowing] * bool(extras)]


def choose(live: Live, key: str, picked: Sequence[str]) -> None:
    table = live.table
    if key == PACE.key:
        table.pace, table.wait = picked[0], None
        if table.status == "playing":
            live.note(f"The pace is now: {PACES[table.pace].label}.")
    elif key == _EXTRAS:
        table.hints, table.late_joining = HINTS.id in picked, LATE_JOINING.id in picked
        table.choices[key] = list(picked)
    else:
        table.choices[key] = list(picked)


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


async def _packs(hall: Hall, live: Live) -> _Packs:
    table = live.table
    shelf = await hall.catalogue.shelf(live.kit, table.guild_id, table.parent_id or table.channel_id)
    offered = shelf.allowed_options
    choice = Choice(PACKS, "Packs", offered, shelf.default, most=len(offered))
    menu = Menu.of(choice, table.choices.get(PACKS))
    uploads = [each for each in shelf.uploads if each.pack_id in menu.picked]
    return _Packs(menu, shelf.without, uploads, live.kit.cards.hosts_packs(menu.picked))


async def _fill(hall: Hall, live: Live, packs: _Packs) -> setups.Filled:
    kit, table = live.kit, live.table
    seats = [
        LobbySeat(bool(seat.computer), seat.choices, {key: each.text for key, each in seat.texts.items()})
        for seat in table.seats
    ]
    asked = Lobby(seats, {PACKS: packs.menu.picked, WITHOUT: packs.without})
    picks = {key: picked for key, picked in table.choices.items() if key != _EXTRAS}
    question = (table.game, asked, picks, packs.uploads, hash(tuple(packs.operators)))
    key = sha256(repr(question).encode()).digest()
    if filled := hall.catalogue.lobbies.get(key):
        return filled
    if packs.built_in:
        filled = await hall.workers.draw(setups.fill, kit, asked, (), picks)
    else:
        filled = await hall.catalogue.work(table.guild_id, setups.fill, kit, asked, packs.uploads, picks)
    with suppress(ValueError):  # It is larger than the whole cache.
        hall.catalogue.lobbies[key] = filled
    return filled


async def plan(hall: Hall, live: Live) -> Plan:
    packs = await _packs(hall, live)
    lobby, host_choices, seat_choices, warnings = await _fill(hall, live, packs)
    menus = [Menu(choice, lobby.choices[choice.key]) for choice in host_choices]
    seat_menus = [
        [Menu.of(choice, seat.choices.get(choice.key)) for choice in choices]
        for seat, choices in zip(live.table.seats, seat_choices, strict=True)
    ]
    return Plan([*[packs.menu] * live.kit.cards.choosable, *menus, *table_menus(live)], seat_menus, warnings)


async def deal(hall: Hall, live: Live) -> None:
    live.require_lobby()
    kit, count = live.kit, len(live.table.seats)
    if count < kit.seats[0]:
        raise BadSetup(f"{kit.title} takes at least {kit.seats[0]} players, and this table has {count}.")
    packs = await _packs(hall, live)
    lobby, seed = (await _fill(hall, live, packs)).lobby, new_seed()
    if packs.built_in:
        match = await hall.workers.draw(lambda: Match.start(kit.game, kit.lobby.setup(lobby, seed)))
    else:
        save, opening = await hall.catalogue.work(
            live.table.guild_id, setups.deal, kit, lobby, packs.uploads, seed
        )
        match = await asyncio.to_thread(Match.load, kit.game, save)
        match.opening = opening
    live.table.hints = _allows_hints(live)
    live.begin(match)
