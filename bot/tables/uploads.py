"""A guild's own packs. A file is offered, with a report, and is added only once its uploader confirms."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.games.kit import Kit, Upload
from bot.store.guilds import GuildPack
from bot.tables import workers
from bot.tables.manager import TableManager
from bot.tables.names import free_name
from engine.core.english import counted
from engine.core.errors import Refusal

MOST_BYTES = 2**20
MOST_PACKS = 50


@dataclass(frozen=True, slots=True)
class Offers:
    """One member's, in one guild. They have one file on offer at a time."""

    tables: TableManager
    guild_id: int
    user_id: int

    async def make(self, kit: Kit[Any], filename: str, data: bytes, report: Callable[[Upload], str]) -> int:
        """Returns the offer's id."""
        assert kit.uploads
        await self.withdraw()
        pack = await self._offer(kit, filename, data, report)
        held = await self.tables.store.guilds.uploads(self.guild_id, pack.game)
        if await self.replaced_by(pack) and len(held) < MOST_PACKS:
            # Many different packs are called cards.pon, so this one is also offered under a name of its own.
            title = free_name(pack.title[:30], {pack.title[:30], *(each.title for each in held)})
            await self._offer(kit, f"{title}{kit.uploads.suffix}", data, report)
        return pack.id

    async def _offer(
        self, kit: Kit[Any], filename: str, data: bytes, report: Callable[[Upload], str]
    ) -> GuildPack:
        tables = self.tables
        read, cards = await tables.catalogue.work(self.guild_id, workers.read_upload, kit, filename, data)
        pack = GuildPack(0, kit.game.id, read.id, read.title, cards)
        await self.replaced_by(pack)
        offer_id = await tables.store.guilds.offer(
            self.guild_id, self.user_id, tables.clock.now(), pack, report(read), read.stored
        )
        return pack._replace(id=offer_id)

    async def find(self, offer_id: int) -> tuple[GuildPack, str]:
        """With its report."""
        offered = await self.tables.store.guilds.offered(self.guild_id, self.user_id, offer_id)
        if offered is None:
            raise Refusal("That upload is no longer waiting. See /packs, or upload the file again.")
        return offered

    async def renamed(self, pack: GuildPack) -> list[GuildPack]:
        """The same file, under a name that replaces nothing."""
        offers = await self.tables.store.guilds.offers(self.guild_id, self.user_id)
        return [each for each in offers if each.id != pack.id and not await self.replaced_by(each)]

    async def replaced_by(self, pack: GuildPack) -> GuildPack | None:
        """Refuses if the pack is new and there is no room."""
        held = await self.tables.store.guilds.uploads(self.guild_id, pack.game)
        old = next((each for each in held if each.pack_id == pack.pack_id), None)
        if old is None and len(held) >= MOST_PACKS:
            raise Refusal(
                f"This server already has {counted(MOST_PACKS, 'pack')}. Remove one in /packs first."
            )
        return old

    async def by_hand_cards(self, pack: GuildPack) -> int:
        """How many are dealt only if the uploader chooses."""
        kit = self.tables.kit(pack.game)
        return await self.tables.catalogue.work(self.guild_id, workers.count_by_hand, kit, pack)

    async def confirm(self, offer_id: int, *, by_hand: bool = False) -> GuildPack:
        pack, _ = await self.find(offer_id)
        stored = None
        if by_hand:
            kit = self.tables.kit(pack.game)
            stored = await self.tables.catalogue.work(self.guild_id, workers.deal_by_hand, kit, pack)
            await self.find(offer_id)  # It may have been cancelled or confirmed meanwhile.
        await self.replaced_by(pack)
        await self.tables.store.guilds.confirm(self.guild_id, pack, stored)
        await self.withdraw()
        return pack

    async def withdraw(self) -> None:
        await self.tables.store.guilds.withdraw_offers(self.guild_id, self.user_id)
