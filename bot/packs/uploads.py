"""A guild's own packs. A file becomes a draft, with a report, and is added only once an admin confirms."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot import limits
from bot.games.kit import Kit, PictureRoom, Upload
from bot.names import clean_name, free_name
from bot.packs.catalogue import UNTITLED, Catalogue
from bot.store.guilds import Draft, GuildPack
from bot.workers import uploads as jobs
from engine.core.errors import Refusal
from engine.core.text import Plural, Text

MB = 2**20
MOST_PACKS, MOST_PROPOSED = 50, 25
MOST_PICTURE_BYTES = 100 * MB
"""For a guild's packs, and as much again for its members' drafts."""


@dataclass(frozen=True, slots=True)
class Offers:
    """One member's, in one guild. They have one draft at a time, and one more that they have proposed."""

    catalogue: Catalogue
    guild_id: int
    user_id: int
    admin: bool

    def admit(self, kit: Kit, filename: str, size: int) -> None:
        """Before the file is downloaded."""
        assert kit.uploads
        sizes = kit.uploads.most_bytes
        suffix = next((each for each in sizes if filename.lower().endswith(each)), next(iter(sizes)))
        if size > sizes[suffix]:
            raise Refusal(
                Text(
                    "{file} is {size:.1f} MB. A {suffix} can be at most {most} MB.",
                    file=filename,
                    size=size / MB,
                    suffix=suffix,
                    most=sizes[suffix] // MB,
                )
            )
        self.catalogue.limits.spend(limits.UPLOADS if self.admin else limits.DRAFTS, self.user_id)
        if not self.admin:
            self.catalogue.limits.spend(limits.GUILD_DRAFTS, self.guild_id)

    async def make(
        self, kit: Kit, filename: str, data: bytes, name: str, report: Callable[[Upload], str]
    ) -> int:
        """Returns the draft's id."""
        await self.catalogue.guilds.withdraw_offers(self.guild_id, self.user_id, proposed=False)
        held = await self.catalogue.guilds.uploads(self.guild_id, kit.game.id)
        room = await self._room(held)

        async def offer(name: str) -> GuildPack:
            read, pack = await self.catalogue.work(
                self.guild_id, jobs.read_upload, kit, filename, data, name, room
            )
            if (shown := clean_name(pack.title) or UNTITLED) not in (pack.title, name):
                return await offer(shown)
            await self.replaced_by(pack)
            offer_id = await self.catalogue.guilds.offer(
                self.guild_id, self.user_id, self.catalogue.now(), pack, report(read), read.stored
            )
            return pack._replace(id=offer_id)

        name = clean_name(name)
        pack = await offer(name)
        if await self.replaced_by(pack) and not name:
            # Many different packs are called cards.pon, so this one is also offered under a name of its own.
            with suppress(Refusal):  # There may be no room for both.
                await offer(free_name(pack.title[:30], {pack.title[:30], *(each.title for each in held)}))
        return pack.id

    async def _room(self, held: list[GuildPack]) -> PictureRoom:
        free = MOST_PICTURE_BYTES - sum(each.picture_bytes for each in held)
        waiting = 0 if self.admin else await self.catalogue.guilds.waiting_picture_bytes(self.guild_id)
        if waiting >= MOST_PICTURE_BYTES:
            return PictureRoom(
                0, Text("Too many pictures are waiting in drafts. Check the cards without theirs.")
            )
        return PictureRoom(free, _no_room(free), {each.pack_id: free + each.picture_bytes for each in held})

    async def find(self, offer_id: int) -> Draft:
        """The member's own, or for an admin, one that was proposed."""
        draft = await self.catalogue.guilds.draft(self.guild_id, offer_id)
        if draft is None or not (draft.owner == self.user_id or (self.admin and draft.proposed)):
            raise Refusal(Text("That upload is no longer waiting. See /packs, or upload the file again."))
        return draft

    async def renamed(self, draft: Draft) -> list[GuildPack]:
        """The same file, under a name that replaces nothing."""
        found = []
        for each in await self.catalogue.guilds.offers(self.guild_id, draft.owner, draft.proposed):
            with suppress(Refusal):
                found += [each] if each.id != draft.pack.id and not await self.replaced_by(each) else []
        return found

    async def replaced_by(self, pack: GuildPack) -> GuildPack | None:
        """Refuses if there is no room for the pack."""
        held = await self.catalogue.guilds.uploads(self.guild_id, pack.game)
        old = next((each for each in held if each.pack_id == pack.pack_id), None)
        if old is None and len(held) >= MOST_PACKS:
            raise Refusal(
                Plural(
                    "This server already has {count} pack. Remove one in /packs first.",
                    "This server already has {count} packs. Remove one in /packs first.",
                    MOST_PACKS,
                )
            )
        free = MOST_PICTURE_BYTES - sum(each.picture_bytes for each in held if each != old)
        if pack.picture_bytes > max(free, 0):
            raise Refusal(_no_room(free))
        return old

    async def propose(self, offer_id: int) -> GuildPack:
        """Let the admins see a draft. It takes the place of any that the member proposed before."""
        draft, guilds = await self.find(offer_id), self.catalogue.guilds
        others = [each for each in await guilds.proposed(self.guild_id) if each.owner != draft.owner]
        if len(others) >= MOST_PROPOSED:
            raise Refusal(
                Plural(
                    "{count} pack is waiting for this server's admins. Try again later.",
                    "{count} packs are waiting for this server's admins. Try again later.",
                    MOST_PROPOSED,
                )
            )
        if not draft.proposed:
            await guilds.propose(self.guild_id, draft, self.catalogue.now())
        return draft.pack

    async def by_hand_cards(self, pack: GuildPack) -> int:
        """How many are dealt only if the admin chooses."""
        kit = self.catalogue.kits[pack.game]
        return await self.catalogue.work(self.guild_id, jobs.count_by_hand, kit, pack)

    async def confirm(self, offer_id: int, *, by_hand: bool = False) -> GuildPack:
        if not self.admin:
            raise Refusal(Text("Only a member with Manage Server can add a pack."))
        draft = await self.find(offer_id)
        pack, stored = draft.pack, None
        if by_hand:
            kit = self.catalogue.kits[pack.game]
            stored, dealt = await self.catalogue.work(self.guild_id, jobs.deal_by_hand, kit, pack)
            pack = pack._replace(dealt=dealt)
            await self.find(offer_id)  # It may have been cancelled or confirmed meanwhile.
        await self.replaced_by(pack)
        await self.catalogue.guilds.confirm(self.guild_id, pack, stored)
        await self.withdraw(draft)
        return pack

    async def withdraw(self, draft: Draft) -> None:
        await self.catalogue.guilds.withdraw_offers(self.guild_id, draft.owner, proposed=draft.proposed)


def _no_room(free: int) -> Text:
    return Text(
        "These pictures do not fit: this server has {free:.1f} of its {most} MB left. "
        "Remove a pack in /packs first.",
        free=max(free, 0) / MB,
        most=MOST_PICTURE_BYTES // MB,
    )
