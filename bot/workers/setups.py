"""A lobby's choices, filled in and dealt. This may run in a worker, so it imports nothing of Discord."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.games.kit import Choice, Kit, Lobby
from bot.store.guilds import GuildPack
from bot.store.uploads import stored_upload
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.match import Match
from engine.core.save import Save
from engine.core.text import Words

Picks = Mapping[str, Sequence[str]]


class LobbyChoices(NamedTuple):
    lobby: Lobby
    """With every choice filled in, and without its uploads."""
    host_choices: Sequence[Choice]
    seat_choices: Sequence[Sequence[Choice]]
    warnings: Sequence[Words]

    @property
    def size(self) -> int:
        menus = (self.host_choices, *self.seat_choices)
        return 1 + sum(len(choice.options) for choices in menus for choice in choices)


def fill(kit: Kit, asked: Lobby, uploads: Sequence[GuildPack], host_picks: Picks) -> LobbyChoices:
    """`asked` holds the packs, and what each seat has picked."""
    blank = [replace(seat, choices={}, texts={}) for seat in asked.seats]
    lobby = replace(_with_uploads(kit, asked, uploads), seats=blank, choices={**host_picks, **asked.choices})
    for _ in range(2):  # One menu may depend on what another has fallen back to.
        host_choices = kit.lobby.host_choices(lobby)
        picks = {choice.key: choice.in_force(host_picks.get(choice.key)) for choice in host_choices}
        lobby = replace(lobby, choices={**picks, **asked.choices})
    seats, seat_choices = list(asked.seats), []
    for number, seat in enumerate(seats):
        seat_choices.append(kit.lobby.seat_choices(replace(lobby, seats=tuple(seats)), number))
        untyped = (choice for choice in seat_choices[-1] if choice.key not in seat.texts)
        seats[number] = replace(seat, choices={c.key: c.in_force(seat.choices.get(c.key)) for c in untyped})
    lobby = replace(lobby, seats=seats)
    try:
        warnings = kit.lobby.warnings(lobby)
    except Refusal as refusal:
        warnings = [refusal.words]
    return LobbyChoices(replace(lobby, uploads=()), host_choices, seat_choices, warnings)


def deal(kit: Kit, lobby: Lobby, uploads: Sequence[GuildPack], seed: int) -> tuple[Save, list[Event]]:
    """The new match, and what happened before its first prompt."""
    match = Match.start(kit.game, kit.lobby.setup(_with_uploads(kit, lobby, uploads), seed))
    # A narrator cannot be pickled. The table gives each event its own again.
    return match.save(), [replace(event, narrator=None) for event in match.opening]


def _with_uploads(kit: Kit, lobby: Lobby, uploads: Sequence[GuildPack]) -> Lobby:
    return replace(lobby, uploads=[stored_upload(kit.data_dir, upload) for upload in uploads])
