"""A guild's own packs: upload, read the report, offer or confirm, replace, remove."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath

import discord
from discord import ButtonStyle

from bot import limits
from bot.commands.packs import allowed as packs
from bot.commands.packs.notices import tell_admins
from bot.games.kit import Kit, Picture, Section, Upload
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.names import clean_name
from bot.packs.catalogue import is_made, pack_name
from bot.packs.uploads import MB, MOST_PACKS, MOST_PICTURE_BYTES, Offers
from bot.store.guilds import Draft, GuildPack
from bot.ui import markup
from bot.ui.screen import Button, Item, Screen, action
from bot.workers.uploads import preview_upload
from engine.core.errors import Refusal
from engine.core.text import Plural, Text, Words, either, joined

_TO_UPLOAD = (
    "manage_guild",
    Text("You need the Manage Server permission to add or remove this server's packs."),
)
_REPLACES = (
    Text("This server has a pack of that name. If it is replaced, running games keep the old cards."),
    Text("This server has an earlier copy of these cards, which is played until this one replaces it."),
)
_A_DRAFT = Text("Only you can see this draft. A member with Manage Server can add it, if you offer it.")


def _suffixes(kit: Kit) -> tuple[str, ...]:
    if kit.uploads is None:
        raise Refusal(Text("{game} takes no uploaded packs.", game=kit.title))
    return tuple(kit.uploads.most_bytes)


def given_name(file: discord.Attachment) -> str:
    """Discord strips what is not ASCII from `filename`, and keeps the name, less its suffix, in `title`."""
    suffix = PurePosixPath(f"_{file.filename}").suffix
    title = clean_name(file.title or "").replace("/", " ").replace("\\", " ")
    if not title:
        return file.filename
    return title if title.lower().endswith(suffix.lower()) else title + suffix


async def upload(ctx: Context, file: discord.Attachment, name: str = "") -> None:
    offers, kits, filename = _offers(ctx), ctx.tables.kits.values(), given_name(file)
    fitting = (kit for kit in kits if kit.uploads and filename.lower().endswith(_suffixes(kit)))
    kit = next(fitting, None) or packs.choosing_kit(ctx)
    _suffixes(kit)
    offers.admit(kit, filename, file.size)
    try:
        data = await file.read()
    except discord.HTTPException:
        raise Refusal(Text("Discord would not hand over {file}. Upload it again.", file=filename)) from None
    await report(ctx, await offers.make(kit, filename, data, name.strip(), report_words))


async def packs_command(ctx: Context, file: discord.Attachment | None, name: str) -> None:
    if name and not file:
        raise Refusal(Text("A name is for the pack that you upload. Attach its file too."))
    await (upload(ctx, file, name) if file else packs.panel(ctx, ""))


def report_words(read: Upload) -> str:
    """The screen has the pack's title as its own heading."""
    return markup.sections(
        Section("", part.lines) if part.heading == read.title else part for part in read.report
    )


def _offers(ctx: Context) -> Offers:
    return Offers(ctx.tables.catalogue, ctx.guild_id, ctx.user_id, admin=ctx.may(_TO_UPLOAD[0]))


async def _preview(ctx: Context, pack: GuildPack, page: int) -> tuple[Sequence[Picture], int]:
    kit = ctx.tables.kit(pack.game)
    return await ctx.tables.catalogue.work(ctx.guild_id, preview_upload, kit, pack, page)


@control("report")
async def report(ctx: Context, upload_id: int, page: int = 0, *, notice: Words = "") -> None:
    offers = _offers(ctx)
    draft = await offers.find(upload_id)
    pack, old = draft.pack, await offers.replaced_by(draft.pack)
    screen = Screen(ctx.tables.kit(pack.game).colour).text(
        f"### {markup.escape(markup.clip(pack_name(pack), 100))}",
        notice,
        Text("Offered by {member}.", member=f"<@{draft.owner}>") if draft.owner != ctx.user_id else "",
        _REPLACES[is_made(pack)] if old else "",
        "" if offers.admin or draft.proposed else markup.small(_A_DRAFT),
    )
    pictures = (await ctx.settings()).pictures
    if pictures and not page:
        with suppress(Refusal):
            ctx.tables.limits.spend(limits.PREVIEWS, ctx.user_id)
            screen.pictures((await _preview(ctx, pack, 0))[0])
    screen.paged_text(draft.report, page, "report", upload_id).buttons(
        Button(Text("See the cards"), action("preview", upload_id)) if pictures else None,
        *await _ways_on(offers, draft, replaces=old.id if old else 0),
        Button(
            Text("Cancel") if draft.owner == ctx.user_id else Text("Decline"), action("cancel", upload_id)
        ),
    )
    await ctx.reply.show(screen)


async def _ways_on(offers: Offers, draft: Draft, *, replaces: int) -> list[Button]:
    """`replaces` is the id of the pack that has its name, if any."""
    if not offers.admin:
        offer = Button(Text("Offer to the admins"), action("propose", draft.pack.id), ButtonStyle.success)
        return [] if draft.proposed else [offer]
    apart, pack = await offers.renamed(draft), draft.pack
    count, buttons = await offers.by_hand_cards(pack), []
    if count:
        for each in apart:
            label = Text("Add as {pack}, with {count} by hand", pack=each.title, count=count)
            buttons.append(Button(label, action("confirm", each.id, 1, 0), ButtonStyle.primary))
        label = (
            Text("Replace with {count} by hand", count=count)
            if replaces
            else Text("Add with {count} by hand", count=count)
        )
        buttons.append(Button(label, action("confirm", pack.id, 1, replaces), ButtonStyle.primary))
    for each in apart:
        label = Text("Add as {pack}", pack=each.title)
        buttons.append(Button(label, action("confirm", each.id), ButtonStyle.success))
    label, style = (
        (Text("Replace pack"), ButtonStyle.danger) if replaces else (Text("Add pack"), ButtonStyle.success)
    )
    return [*buttons, Button(label, action("confirm", pack.id, 0, replaces), style)]


@control("preview")
async def preview(ctx: Context, upload_id: int, page: int = 0) -> None:
    pack = (await _offers(ctx).find(upload_id)).pack
    ctx.tables.limits.spend(limits.PREVIEWS, ctx.user_id)
    pictures, pages = await _preview(ctx, pack, page)
    screen = Screen(ctx.tables.kit(pack.game).colour).text(
        f"### {markup.escape(markup.clip(pack_name(pack), 100))}"
    )
    screen.pictures(pictures).pager(min(page, pages - 1), pages, "preview", upload_id)
    await ctx.reply.show(screen.buttons(Button(Text("Back"), action("report", upload_id))))


@control("propose")
async def propose(ctx: Context, upload_id: int, replaces: int = 0) -> None:
    offers = _offers(ctx)
    draft = await offers.find(upload_id)
    earlier = await ctx.tables.store.guilds.offers(ctx.guild_id, ctx.user_id, proposed=True)
    updates = earlier and is_made(earlier[0]) and is_made(draft.pack)
    if earlier and earlier[0].id != replaces and not (draft.proposed or updates):
        screen = Screen(ctx.tables.kit(draft.pack.game).colour).text(
            Text(
                "You can offer one pack at a time. "
                "Withdraw **{earlier}**, which no admin has added yet, and offer **{pack}**?",
                earlier=markup.escape(pack_name(earlier[0])),
                pack=markup.escape(pack_name(draft.pack)),
            )
        )
        yes = Button(
            Text("Yes, offer this one"), action("propose", upload_id, earlier[0].id), ButtonStyle.danger
        )
        await ctx.reply.show(screen.buttons(yes, Button(Text("Back"), action("report", upload_id))))
        return
    pack = await offers.propose(upload_id)
    screen = Screen(ctx.tables.kit(pack.game).colour)
    screen.text(Text("**{pack}** is offered, for a week.", pack=markup.escape(pack_name(pack))))
    if not draft.proposed:
        screen.text(
            Text("I have left the admins a note in this channel.")
            if await tell_admins(ctx, pack.id)
            else Text("I could not post a note, so tell a member with Manage Server to look in `/packs`.")
        )
    await ctx.reply.show(screen.buttons(Button(Text("Withdraw it"), action("cancel", upload_id))))


@control("offered")
async def offered(ctx: Context, upload_id: int) -> None:
    ctx.require(*_TO_UPLOAD)
    await report(ctx, upload_id)


@control("proposed")
async def proposed(ctx: Context, game: str) -> None:
    kit = packs.choosing_kit(ctx, game)
    ctx.require(*_TO_UPLOAD)
    if ctx.values:
        await report(ctx, number(ctx.value))
        return
    drafts = [each for each in await ctx.tables.store.guilds.proposed(ctx.guild_id) if each.pack.game == game]
    screen = Screen(kit.colour).text(
        f"### {Text('Offered packs')}",
        *(
            Text(
                "**{pack}**, by {member}", pack=markup.escape(pack_name(each.pack)), member=f"<@{each.owner}>"
            )
            for each in drafts
        ),
        "" if drafts else Text("None is waiting."),
    )
    screen.selects(
        action("proposed", game), Text("Read a pack's report…"), [_item(each.pack) for each in drafts]
    )
    await ctx.reply.show(screen.buttons(Button(Text("Back"), action("packs", game))))


def _item(pack: GuildPack) -> Item:
    cards = Plural("{count:,} card", "{count:,} cards", pack.dealt)
    pictures = Text("{size:.1f} MB of pictures", size=pack.picture_bytes / MB) if pack.picture_bytes else ""
    return Item(pack_name(pack), str(pack.id), joined((cards, pictures), ", "))


@control("confirm")
async def confirm(ctx: Context, upload_id: int, by_hand: int = 0, replaces: int = 0) -> None:
    ctx.require(*_TO_UPLOAD)
    offers = _offers(ctx)
    if (old := await offers.replaced_by((await offers.find(upload_id)).pack)) and old.id != replaces:
        await report(
            ctx, upload_id, notice=Text("**Nothing was added**, since this server's packs have changed.")
        )
        return
    pack = await offers.confirm(upload_id, by_hand=bool(by_hand))
    kit = ctx.tables.kit(pack.game)
    available = await ctx.tables.catalogue.available(kit, ctx.guild_id, ctx.place.home_id)
    await packs.update(ctx, kit, allowed=[*available.allowed, pack.pack_id])
    notice = Text(
        "**{pack}** is ready, and allowed here. A host picks it under **Options**.",
        pack=markup.escape(pack_name(pack)),
    )
    await packs.panel(ctx, pack.game, notice=notice)


@control("cancel")
async def cancel(ctx: Context, upload_id: int) -> None:
    offers = _offers(ctx)
    await offers.withdraw(await offers.find(upload_id))
    await ctx.reply.tell(Text("Nothing was added."))


@control("uploads")
async def uploaded(ctx: Context, game: str, removing: int = 0) -> None:
    kit, guilds = packs.choosing_kit(ctx, game), ctx.tables.store.guilds
    ctx.require(*_TO_UPLOAD)
    if removing:
        await guilds.remove(ctx.guild_id, removing)
        await packs.refresh_lobbies(ctx, ctx.guild_id)
    held = await guilds.uploads(ctx.guild_id, game)
    screen = Screen(kit.colour)
    if doomed := next((pack for pack in held if ctx.values and pack.id == number(ctx.value)), None):
        screen.text(
            Text(
                "Remove **{pack}** from this server? Running games keep its cards.",
                pack=markup.escape(pack_name(doomed)),
            )
        )
        screen.text(await packs.stranded(ctx, kit, doomed.pack_id))
        remove = Button(Text("Remove pack"), action("uploads", game, doomed.id), ButtonStyle.danger)
        await ctx.reply.show(screen.buttons(remove, Button(Text("Back"), action("uploads", game))))
        return
    heading = Text("Uploaded packs ({count} of up to {most})", count=len(held), most=MOST_PACKS)
    size = sum(pack.picture_bytes for pack in held) / MB
    screen.text(
        f"### {heading}",
        Text("Add a {suffixes} file with `/packs upload:`.", suffixes=either(_suffixes(kit))),
        Text("A file with a pack's name can replace it."),
        markup.small(Text("Pictures: {size:.1f} of {most} MB.", size=size, most=MOST_PICTURE_BYTES // MB)),
    )
    screen.selects(action("uploads", game), Text("Remove a pack…"), list(map(_item, held)))
    await ctx.reply.show(screen.buttons(Button(Text("Back"), action("packs", game))))
