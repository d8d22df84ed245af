"""A member's own cards. A server or a table is offered a copy, so no edit is played until it is accepted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot import limits
from bot.games.kit import Kit, Upload
from bot.games.kit.making import CardKind, Design, MakerPart, Proof
from bot.packs.catalogue import Catalogue
from bot.store.guilds import GuildPack
from bot.store.made_cards import MADE, Copy
from bot.workers import making as jobs
from engine.core.errors import Refusal
from engine.core.text import Plural, Text

P = ParamSpec("P")
T = TypeVar("T")
MOST_CARDS = 25
"""As many as one list shows."""
FULL = Plural(
    "You have {count} card, which is the most. Delete one first.",
    "You have {count} cards, which is the most. Delete one first.",
    MOST_CARDS,
)
Report = Callable[[Upload], str]


class Made(NamedTuple):
    id: int
    revision: int
    design: Design


@dataclass(frozen=True, slots=True)
class Collection:
    """One member's cards for one game."""

    catalogue: Catalogue
    kit: Kit
    user_id: int
    guild_id: int | None
    """Where they are now."""

    @property
    def maker(self) -> MakerPart:
        assert self.kit.maker
        return self.kit.maker

    def kind(self, kind_id: str) -> CardKind:
        for kind in self.maker.kinds:
            if kind.id == kind_id:
                return kind
        raise Refusal(Text("That is not one of the choices."))

    async def cards(self) -> list[Made]:
        rows = await self.catalogue.made.of(self.user_id, self.kit.game.id)
        return [Made(row.id, row.revision, Design.model_validate_json(row.stored)) for row in rows]

    async def card(self, card_id: int) -> Made:
        for card in await self.cards():
            if card.id == card_id:
                return card
        raise Refusal(Text("That card has been deleted. /card lists the ones that you have."))

    async def copies(self) -> list[Copy]:
        return await self.catalogue.made.copies(self.user_id, self.kit.game.id)

    async def add(self, kind: CardKind, typed: Mapping[str, str]) -> int:
        design = Design(kind=kind.id, values=self.maker.edited(Design(kind=kind.id), typed))
        await self.catalogue.made.mark(self.user_id)
        stored = design.model_dump_json()
        if card_id := await self.catalogue.made.add(self.user_id, self.kit.game.id, stored, MOST_CARDS):
            return card_id
        raise Refusal(FULL)

    async def edit(self, card_id: int, typed: Mapping[str, str]) -> None:
        old = (await self.card(card_id)).design
        values = self.maker.edited(old, typed)
        own = {key: words for key, words in old.own_words.items() if values[key] == old.values[key]}
        await self._change(card_id, values=values, own_words=own)

    async def mend(self, card: Made) -> None:
        """Take the nearest wording."""
        if mended := (await self.proof(card.id)).mended:
            values = card.design.values
            own = {key: values[key] for key in mended} | card.design.own_words
            await self._change(card.id, values={**values, **mended}, own_words=own)

    async def unmend(self, card: Made) -> None:
        await self._change(card.id, values=card.design.values | card.design.own_words, own_words={})

    def admit_picture(self, size: int) -> None:
        """Before the file is downloaded."""
        if size > (most := self.maker.most_picture_bytes):
            raise Refusal(
                Text("It is {size:.1f} MB, and can be at most {most} MB.", size=size / 2**20, most=most >> 20)
            )
        self.catalogue.limits.spend(limits.PHOTOS, self.user_id)

    async def set_picture(self, card_id: int, data: bytes) -> None:
        mark = await self.catalogue.made.mark(self.user_id)
        await self._change(card_id, picture=await self._work(jobs.keep_picture, data, mark))

    async def remove_picture(self, card_id: int) -> None:
        await self._change(card_id, picture="")

    async def delete(self, card_id: int) -> None:
        """From every server and lobby too."""
        await self.card(card_id)
        for copy in await self.copies():
            if card_id in copy.revisions and copy.accepted:
                made, pack = await self._work(jobs.without, copy.pack, card_id)
                await self.catalogue.made.cut(pack, card_id, made.stored)
            elif card_id in copy.revisions:
                await self.catalogue.guilds.remove(copy.guild_id, copy.pack.id)
        await self.catalogue.made.delete(card_id)

    async def proof(self, card_id: int) -> Proof:
        designs = await self._designs()
        await self.card(card_id)
        return await self._work(jobs.proof, designs, card_id)

    async def export(self, title: str) -> bytes:
        return await self._work(jobs.export, await self._designs(), title)

    async def hold(self, guild_id: int, name: str, report: Report) -> GuildPack:
        """Their cards as they are now, as a draft in the pack store. `name` is the member's."""
        cards, pack_id = await self.cards(), MADE + await self.catalogue.made.mark(self.user_id)
        made, pack, numbers = await self._work(jobs.pack, await self._designs(), pack_id, name)
        revisions = {card.id: card.revision for card in cards if card.id in numbers}
        if not revisions.keys() <= {card.id for card in await self.cards()}:
            raise Refusal(Text("Your cards have just changed. Try again."))
        await self.catalogue.guilds.withdraw_offers(guild_id, self.user_id, proposed=False)
        upload_id = await self.catalogue.guilds.offer(
            guild_id, self.user_id, self.catalogue.now(), pack, report(made), made.stored, revisions
        )
        return pack._replace(id=upload_id)

    async def _designs(self) -> dict[int, Design]:
        self.catalogue.limits.spend(limits.PROOFS, self.user_id)
        if designs := {card.id: card.design for card in await self.cards()}:
            return designs
        raise Refusal(Text("You have no cards. Make one with /card."))

    async def _change(self, card_id: int, **fields: object) -> None:
        design = (await self.card(card_id)).design.model_copy(update=fields)
        await self.catalogue.made.update(card_id, design.model_dump_json())

    async def _work(self, job: Callable[Concatenate[Kit, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.catalogue.work(self.guild_id or self.user_id, job, self.kit, *args, **kwargs)
