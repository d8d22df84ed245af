"""The packs that a guild has, and those that a channel allows."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.games.kit import Choice, Kit, Pack
from bot.limits import Limits
from bot.names import clean_name
from bot.store import Store
from bot.store.guilds import GuildPack
from bot.store.made_cards import MADE
from bot.store.places import Place
from bot.workers.pool import Workers
from bot.workers.setups import LobbyChoices
from bot.workers.uploads import list_upload
from engine.core.language import reader
from engine.core.prompt import Option
from engine.core.text import Plural, Text, Words

P = ParamSpec("P")
T = TypeVar("T")
MOST_CARDS_IN_MEMORY = 10_000
UNTITLED = "Cards"
"""The title of a pack whose own shows nothing, as if its file were `cards.pon`."""
_MOST_OPTIONS_IN_MEMORY = 20_000
NO_PACKS = Text(
    "This channel's packs were removed. A member with Manage Channels can allow others in /packs."
)
ADMITTING = Choice(
    "members-cards",
    Text("Members' own cards"),
    [
        Option("admins", Text("Admins accept them"), Text("They are offered to the server, as any pack is")),
        Option("hosts", Text("Hosts admit them"), Text("A host can also admit them to one table")),
    ],
    ["admins"],
)


def cards_by(name: str) -> Text:
    return Text("Cards by {member}", member=name)


def is_made(pack: Pack | GuildPack) -> bool:
    """It is of a member's own cards, and has their name for its title."""
    return (pack.pack_id if isinstance(pack, GuildPack) else pack.id).startswith(MADE)


def pack_name(pack: Pack | GuildPack) -> Words:
    return cards_by(pack.title) if is_made(pack) else pack.title


def pack_label(pack: Pack | GuildPack) -> Words:
    """Every upload is marked, so that none passes for one of the bot's own packs, however it is spelt."""
    if is_made(pack):
        return pack_name(pack)
    if isinstance(pack, GuildPack) or pack.uploaded:
        return Text("{pack} (uploaded)", pack=clean_name(pack.title) or UNTITLED)
    return Text("{pack} (draft)", pack=pack.title) if pack.draft else pack.title


def _size(pack: Pack | GuildPack) -> Text:
    return Plural("{count} card", "{count} cards", pack.dealt)


@dataclass(frozen=True, slots=True)
class AvailablePacks:
    """One channel's packs for one game."""

    options: list[Option]
    """Every pack that could be allowed."""
    uploads: list[GuildPack]
    allowed: list[str]
    """Empty if all that the channel chose have been removed. No other pack takes their place unasked."""
    default: list[str]
    without: list[str]

    @property
    def allowed_options(self) -> list[Option]:
        return [option for option in self.options if option.id in self.allowed]


class Catalogue:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        kits: Mapping[str, Kit],
        limits: Limits,
        now: Callable[[], float],
    ) -> None:
        self.guilds, self.made, self._workers = store.guilds, store.made, workers
        self.kits, self.limits, self.now = kits, limits, now
        self.lobbies: LRUCache[bytes, LobbyChoices] = LRUCache(
            _MOST_OPTIONS_IN_MEMORY, lambda filled: filled.size
        )
        """By a digest of all that they were worked out from."""
        self._uploaded: LRUCache[tuple[int, str], Pack] = LRUCache(
            MOST_CARDS_IN_MEMORY, lambda pack: pack.count + 1
        )
        """By upload and language, since the worker that lists one indexes it for its reader."""
        self._places: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    async def work(
        self,
        guild_id: int | None,
        job: Callable[Concatenate[Kit, P], T],
        kit: Kit,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Think about a guild's packs. It has one place in the queue, however much its members ask for."""
        async with self._place(guild_id):
            return await self._workers.think(job, kit, *args, **kwargs)

    async def hosts_admit(self, place: Place) -> bool:
        """Whether a host here can let members' own cards into their table."""
        return await self._hosts_admit(place.guild_id, place.home_id)

    async def _hosts_admit(self, guild_id: int | None, channel_id: int) -> bool:
        setup = await self.guilds.setup(guild_id, channel_id)
        return not guild_id or ADMITTING.in_force(setup.choices.get(ADMITTING.key)) == ["hosts"]

    async def available(
        self, kit: Kit, guild_id: int | None, channel_id: int | None, table_id: int = 0
    ) -> AvailablePacks:
        """With a table, what its host has admitted is allowed too, in place of the server's copy."""
        admitted = await self.made.admitted(table_id, kit.game.id) if table_id else []
        if admitted and not await self._hosts_admit(guild_id, channel_id or 0):
            admitted = []
        brought = [each.pack_id for each in admitted]
        packs = [pack for pack in await asyncio.to_thread(kit.cards.packs) if not pack.browse_only]
        held = await self.guilds.uploads(guild_id, kit.game.id)
        uploads = [*(each for each in held if each.pack_id not in brought), *admitted]
        chosen = await self.guilds.packs(guild_id, channel_id or 0, kit.game.id)
        options = [Option(p.id, pack_label(p), _size(p)) for p in packs]
        options += [
            Option(each.pack_id, pack_label(each), _size(each))
            for each in uploads
            if all(each.pack_id != pack.id for pack in packs)
        ]
        official = [pack.id for pack in packs if pack.official]
        allowed = [option.id for option in options if option.id in (*(chosen.allowed or official), *brought)]
        default = (
            [pack_id for pack_id in allowed if pack_id in (chosen.default or ())]
            or [pack.id for pack in packs if pack.default and pack.id in allowed]
            or allowed[:1]
        )
        return AvailablePacks(options, uploads, allowed, default, chosen.without)

    async def packs(
        self,
        kit: Kit,
        guild_id: int | None,
        first: Collection[str] = (),
        *,
        at_once: bool = False,
        uploads: Sequence[GuildPack] | None = None,
    ) -> list[Pack]:
        """The game's packs, then as many of the guild's as memory holds, beginning with `first`.

        `at_once` leaves out any that a worker would have to list. `uploads` take the place of the guild's.
        """
        packs, room = list(await asyncio.to_thread(kit.cards.packs)), MOST_CARDS_IN_MEMORY
        if uploads is None:
            uploads = await self.guilds.uploads(guild_id, kit.game.id) if kit.uploads else ()
        for upload in sorted(uploads, key=lambda upload: upload.pack_id not in first):
            key = upload.id, reader().code
            if upload.cards < room and (key in self._uploaded or not at_once):
                room -= upload.cards + 1
                packs.append(self._uploaded.get(key) or await self._list(kit, guild_id, upload))
        return packs

    async def _list(self, kit: Kit, guild_id: int | None, upload: GuildPack) -> Pack:
        key = upload.id, reader().code
        async with self._place(guild_id):
            if key not in self._uploaded:  # Each letter typed after /inspect asks for it.
                self._uploaded[key] = await self._workers.think(list_upload, kit, upload)
            return self._uploaded[key]

    def _place(self, guild_id: int | None) -> asyncio.Lock:
        return self._places.setdefault(guild_id, asyncio.Lock())
