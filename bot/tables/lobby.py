"""From what a lobby has chosen to a dealt game."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.games.kit import PACKS, WITHOUT, Choice, Lobby, LobbySeat
from bot.tables.hall import Hall
from bot.tables.live import Live
from bot.tables.pace import PACE, PACES
from bot.ui.lobby import Plan
from bot.ui.menus import Menu
from engine.core.errors import BadSetup, Refusal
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
    return table.hints or (live.kit.has_hints and len(table.seats) > len(table.people) == 1)


def table_menus(live: Live) -> list[Menu]:
    """The choices that every game has, which can also change in mid-game."""
    kit, table = live.kit, live.table
    extras = [HINTS] * kit.has_hints + [LATE_JOINING] * kit.late_joining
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


async def plan(hall: Hall, live: Live) -> Plan:
    table = live.table
    shelf = await hall.catalogue.shelf(live.kit, table.guild_id, table.parent_id or table.channel_id)
    offered = shelf.allowed_options
    packs = Menu.of(
        Choice(PACKS, "Packs", offered, shelf.default, most=len(offered)), table.choices.get(PACKS)
    )
    uploads = [await hall.catalogue.stored(each) for each in shelf.uploads if each.pack_id in packs.picked]
    seats = [LobbySeat(computer=bool(seat.computer)) for seat in table.seats]
    lobby = Lobby(seats, {PACKS: packs.picked, WITHOUT: shelf.without}, uploads)
    return await hall.workers.draw(_fill, live, lobby, [packs] * live.kit.chooses_packs)


def _fill(live: Live, bare: Lobby, pack_menus: Sequence[Menu]) -> Plan:
    kit, table = live.kit, live.table
    lobby = replace(bare, choices={**table.choices, **bare.choices})
    for _ in range(2):  # One menu may depend on what another has fallen back to.
        menus = [Menu.of(choice, table.choices.get(choice.key)) for choice in kit.host_choices(lobby)]
        lobby = replace(bare, choices={menu.choice.key: menu.picked for menu in menus} | {**bare.choices})
    seats = [
        LobbySeat(bool(seat.computer), seat.choices, {key: each.text for key, each in seat.texts.items()})
        for seat in table.seats
    ]
    seat_menus = []
    for number, seat in enumerate(seats):
        choices = kit.seat_choices(replace(lobby, seats=tuple(seats)), number)
        seat_menus.append([Menu.of(choice, seat.choices.get(choice.key)) for choice in choices])
        picks = {m.choice.key: m.picked for m in seat_menus[-1] if m.choice.key not in seat.texts}
        seats[number] = replace(seat, choices=picks)
    lobby = replace(lobby, seats=seats)
    try:
        warnings = kit.warnings(lobby)
    except Refusal as refusal:
        warnings = [str(refusal)]
    return Plan(lobby, [*pack_menus, *menus, *table_menus(live)], seat_menus, warnings)


async def deal(hall: Hall, live: Live) -> None:
    live.require_lobby()
    kit, count = live.kit, len(live.table.seats)
    if count < kit.seats[0]:
        raise BadSetup(f"{kit.title} takes at least {kit.seats[0]} players, and this table has {count}.")
    lobby = (await plan(hall, live)).lobby
    match = await hall.workers.draw(lambda: Match.start(kit.game, kit.setup(lobby, new_seed())))
    live.table.hints = _allows_hints(live)
    live.begin(match)
