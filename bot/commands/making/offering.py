"""How a member's cards reach a table: by a server's admins, or by the table's host."""

from contextlib import suppress

from discord import ButtonStyle

from bot import limits
from bot.commands.packs import uploads
from bot.commands.packs.notices import post
from bot.commands.playing.turn import hand
from bot.games.kit import PACKS
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.packs.catalogue import pack_name
from bot.packs.making import Collection, Made
from bot.store.guilds import NO_GUILD, Draft, GuildPack
from bot.tables.lobbies import alone, starting
from bot.tables.people.members import require_host
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.screen import Alert, Button, Screen, action
from bot.workers.uploads import preview_upload
from engine.core.errors import Refusal
from engine.core.text import Plural, Text, Words

_WORDS_A_PAGE = 600
_ONLY_THE_HOST = Text("Only the host or a moderator can admit cards.")


def collection(ctx: Context, game: str) -> Collection:
    for kit in [ctx.tables.kit(game)] if game else ctx.tables.kits.values():
        if kit.maker:
            return Collection(ctx.tables.catalogue, kit, ctx.user_id, ctx.place.guild_id)
    raise Refusal(Text("That game takes no cards of your own."))


async def _lobby(ctx: Context, own: Collection) -> int | None:
    """The one here that they have joined."""
    with suppress(Refusal):
        private = None if ctx.place.guild_id else await alone.table_at(ctx.tables, ctx.member, ctx.place)
        shared = await ctx.tables.store.tables.in_channel(ctx.place.channel_id)
        if not (table_id := shared or private):
            return None
        async with ctx.tables.look(table_id) as table:
            if (
                table.record.status == "lobby"
                and table.kit is own.kit
                and ctx.user_id in table.record.members
            ):
                return table.id
    return None


async def way_in(ctx: Context, own: Collection) -> tuple[Words, Button | None]:
    """A hint, and the button that puts their cards forward here."""
    game, hosts = own.kit.game.id, await ctx.tables.catalogue.hosts_admit(ctx.place)
    if hosts and (table_id := await _lobby(ctx, own)):
        count = len(await own.cards())
        several = Plural("Bring my {count} card to this table", "Bring my {count} cards to this table", count)
        label = several if count > 1 else Text("Bring to this table")
        return "", Button(label, action("cards-bring", game, table_id), ButtonStyle.primary)
    hint = Text("To play with them here, open or join a table, then come back to `/card`.") if hosts else ""
    if not ctx.place.guild_id:
        return hint, None
    label = Text("Add to this server") if ctx.may("manage_guild") else Text("Offer to this server")
    return hint, Button(label, action("cards-offer", game), ButtonStyle.primary)


async def standing(ctx: Context, own: Collection, card: Made) -> Words:
    """What has become of a card here."""
    table_id = await _lobby(ctx, own)
    here = [
        copy
        for copy in await own.copies()
        if (copy.table_id == table_id if copy.table_id else copy.guild_id == ctx.place.guild_id)
        and card.id in copy.revisions
        and (copy.accepted or copy.proposed)
    ]
    current = sorted((c for c in here if c.revisions[card.id] == card.revision), key=lambda c: not c.accepted)
    if not current:
        if here:
            return Text("You have edited it since you put it forward. The change must be accepted too.")
        return "" if ctx.place.guild_id else (await way_in(ctx, own))[0]
    copy = current[0]
    if copy.table_id:
        return Text("This table has it.") if copy.accepted else Text("It is waiting for the host.")
    if not copy.accepted:
        return Text("It is waiting for this server's admins.")
    return Text(
        "This server has it. A host picks **{pack}** under **Options**.",
        pack=markup.escape(pack_name(copy.pack)),
    )


@control("cards-offer")
async def offer(ctx: Context, game: str) -> None:
    pack = await collection(ctx, game).hold(ctx.guild_id, ctx.member.as_seat().name, uploads.report_words)
    await uploads.report(ctx, pack.id)


async def _require_open(ctx: Context, table: Table) -> None:
    table.require_lobby()
    if not await ctx.tables.catalogue.hosts_admit(table.record.place):
        raise Refusal(Text("In this channel, only the server's admins accept cards. Offer them from /card."))


@control("cards-bring")
async def bring(ctx: Context, game: str, table_id: int) -> None:
    own = collection(ctx, game)
    async with ctx.look(table_id) as table:
        await _require_open(ctx, table)
        if table.kit is not own.kit or ctx.user_id not in table.record.members:
            raise Refusal(Text("Join the table first."))
        host = table.record.host
    if host != ctx.user_id:
        ctx.tables.limits.spend(limits.OFFERS, ctx.user_id)
    pack = await own.hold(NO_GUILD, ctx.member.as_seat().name, uploads.report_words)
    async with ctx.look(table_id):
        await ctx.tables.store.made.bring(table_id, pack.id)
    if host == ctx.user_id:
        await admit(ctx, table_id, pack.id)
        return
    asking = Plural(
        "{host}, {member} brings {count} card of their own. Will you admit it?",
        "{host}, {member} brings {count} cards of their own. Will you admit them?",
        pack.cards,
        host=f"<@{host}>",
        member=f"<@{ctx.user_id}>",
    )
    look = Button(Text("Look at the cards"), action("brought", table_id, pack.id), ButtonStyle.primary)
    try:
        await post(ctx, Alert(asking, [host] if host else [], look).for_sending, naming=host)
    except Refusal:
        await ctx.tables.store.guilds.remove(NO_GUILD, pack.id)
        raise
    screen = Screen(own.kit.colour).text(Text("I have asked the host to admit your cards."))
    await ctx.reply.show(screen.buttons(Button(Text("My cards"), action("my-cards", game))))


async def _waiting(ctx: Context, table: Table, upload_id: int) -> Draft:
    require_host(table, ctx.member, _ONLY_THE_HOST)
    await _require_open(ctx, table)
    for draft in await ctx.tables.store.made.waiting(table.id):
        if draft.pack.id == upload_id and draft.pack.game == table.record.game:
            return draft
    raise Refusal(Text("Those cards are no longer waiting."))


def _name(pack: GuildPack) -> str:
    return markup.escape(pack_name(pack))


@control("brought")
async def brought(ctx: Context, table_id: int, upload_id: int, page: int = 0) -> None:
    async with ctx.look(table_id) as table:
        draft, kit = await _waiting(ctx, table, upload_id), table.kit
    screen, pages = Screen(kit.colour).text(f"### {_name(draft.pack)}"), 0
    words = markup.split_pages(draft.report, _WORDS_A_PAGE)
    if (await ctx.settings()).pictures:
        ctx.tables.limits.spend(limits.PREVIEWS, ctx.user_id)
        place = ctx.place.guild_id or ctx.user_id
        shown, pages = await ctx.tables.catalogue.work(place, preview_upload, kit, draft.pack, page)
        screen.pictures(shown if page < pages else ())
    screen.text(*words[page : page + 1]).pager(page, max(pages, len(words)), "brought", table_id, upload_id)
    screen.buttons(
        Button(Text("Admit"), action("admit", table_id, upload_id), ButtonStyle.success),
        Button(Text("Decline"), action("turn-away", table_id, upload_id)),
    )
    await ctx.reply.show(screen)


@control("admit")
async def admit(ctx: Context, table_id: int, upload_id: int) -> None:
    async with ctx.change(table_id) as table:
        pack, place = (await _waiting(ctx, table, upload_id)).pack, table.record.place
        await ctx.tables.store.made.admit(table_id, pack)
        available = await ctx.tables.catalogue.available(table.kit, place.guild_id, place.home_id, table_id)
        picked = starting.packs_menu(available, table.record).picked
        starting.choose(table, ctx.member, PACKS, list(dict.fromkeys([*picked, pack.pack_id])))
    if table.record.alone:
        await hand(ctx, table_id)
        return
    ctx.presenter.refresh(table_id)
    screen = Screen(table.kit.colour).text(Text("**{pack}** will be shuffled in.", pack=_name(pack)))
    await ctx.reply.show(screen.buttons(Button(Text("Options"), action("options", table_id, 0))))


@control("turn-away")
async def decline(ctx: Context, table_id: int, upload_id: int) -> None:
    async with ctx.look(table_id) as table:
        await ctx.tables.store.guilds.remove(NO_GUILD, (await _waiting(ctx, table, upload_id)).pack.id)
    await ctx.reply.tell(Text("Nothing was added."))
