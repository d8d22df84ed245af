"""The packs that a guild has, and those that a channel allows."""

import asyncio
from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from bot.games.kit import Kit, Pack
from bot.store import Store
from bot.store.guilds import GuildPack
from bot.ui.text import counted
from engine.core.errors import Refusal
from engine.core.prompt import Option

MOST_CARDS_IN_MEMORY = 10_000


@dataclass(frozen=True, slots=True)
class Shelf:
    """One channel's packs for one game."""

    options: list[Option]
    """Every pack that could be allowed."""
    uploads: list[GuildPack]
    allowed: list[str]
    default: list[str]
    without: list[str]

    @property
    def allowed_options(self) -> list[Option]:
        return [option for option in self.options if option.id in self.allowed]


class Catalogue:
    def __init__(self, store: Store) -> None:
        self._guilds = store.guilds
        self._uploaded: OrderedDict[int, Pack] = OrderedDict()

    async def shelf(self, kit: Kit[Any], guild_id: int | None, channel_id: int | None) -> Shelf:
        packs = [pack for pack in await asyncio.to_thread(kit.packs) if not pack.browse_only]
        uploads = await self._guilds.uploads(guild_id, kit.game.id)
        chosen = await self._guilds.packs(channel_id or 0, kit.game.id)
        options = [Option(p.id, p.title + " (draft)" * p.draft, counted(p.count, "card")) for p in packs]
        options += [
            Option(each.pack_id, each.title, f"{counted(each.cards, 'card')}, uploaded to this server")
            for each in uploads
            if all(each.pack_id != pack.id for pack in packs)
        ]
        official = [pack.id for pack in packs if pack.official]
        allowed = [option.id for option in options if option.id in (chosen.allowed or ())] or official
        default = (
            [pack_id for pack_id in allowed if pack_id in (chosen.default or ())]
            or [pack.id for pack in packs if pack.default and pack.id in allowed]
            or allowed[:1]
        )
        return Shelf(options, uploads, allowed, default, chosen.without)

    async def stored(self, upload: GuildPack) -> str:
        stored = await self._guilds.stored(upload.id)
        if stored is None:
            raise Refusal(f"{upload.title} has just been replaced or removed. Try again.")
        return stored

    async def packs(self, kit: Kit[Any], guild_id: int | None, first: Collection[str] = ()) -> list[Pack]:
        """The game's packs, then as many of the guild's as memory holds, beginning with `first`."""
        packs, room = list(await asyncio.to_thread(kit.packs)), MOST_CARDS_IN_MEMORY
        uploads = await self._guilds.uploads(guild_id, kit.game.id) if kit.upload_suffix else ()
        for upload in sorted(uploads, key=lambda upload: upload.pack_id not in first):
            if upload.cards < room:
                room -= upload.cards + 1
                packs.append(await self._pack(kit, upload))
        return packs

    async def _pack(self, kit: Kit[Any], upload: GuildPack) -> Pack:
        pack = self._uploaded.get(upload.id) or await asyncio.to_thread(
            kit.uploaded_pack, await self.stored(upload)
        )
        self._uploaded[upload.id] = pack
        self._uploaded.move_to_end(upload.id)
        while sum(each.count + 1 for each in self._uploaded.values()) > MOST_CARDS_IN_MEMORY:
            self._uploaded.popitem(last=False)
        return pack
