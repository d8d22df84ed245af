"""A guild's own packs: upload, read the report, confirm, replace, remove."""

from typing import Any

import discord
from discord import ButtonStyle

from bot.commands import packs
from bot.commands.context import Context
from bot.commands.router import control, number
from bot.games.kit import Kit, Section, Upload
from bot.tables import limits
from bot.tables.uploads import MOST_BYTES, MOST_PACKS, Offers
from bot.ui import text
from bot.ui.screen import Button, Item, Screen, action
from engine.core.errors import Refusal

_TO_UPLOAD = ("manage_guild", "add or remove this server's packs")


def _suffix(kit: Kit[Any]) -> str:
    if kit.uploads is None:
        raise Refusal(f"{kit.title} takes no uploaded packs.")
    return kit.uploads.suffix


async def upload(ctx: Context, file: discord.Attachment) -> None:
    tables, offers = ctx.tables, _offers(ctx)
    fitting = (k for k in tables.kits.values() if k.uploads and file.filename.endswith(k.uploads.suffix))
    kit = next(fitting, None) or packs.choosing_kit(ctx)
    _suffix(kit)
    if file.size > MOST_BYTES:
        raise Refusal(f"{file.filename} is {file.size / 2**20:.1f} MB. A pack can be at most 1 MB.")
    tables.limits.spend(limits.UPLOADS, ctx.user_id)
    try:
        data = await file.read()
    except discord.HTTPException:
        raise Refusal(f"Discord would not hand over {file.filename}. Upload it again.") from None
    await report(ctx, await offers.make(kit, file.filename, data, _report_words))


def _report_words(read: Upload) -> str:
    """The screen has the pack's title as its own heading."""
    return text.sections(
        Section("", part.lines) if part.heading == read.title else part for part in read.report
    )


def _offers(ctx: Context) -> Offers:
    offers = Offers(ctx.tables, ctx.guild_id, ctx.user_id)
    ctx.require(*_TO_UPLOAD)
    return offers


@control("report")
async def report(ctx: Context, upload_id: int, leaf: int = 0) -> None:
    offers = _offers(ctx)
    pack, words = await offers.find(upload_id)
    old, renamed = await offers.replaced_by(pack), await offers.renamed(pack)
    screen = Screen(ctx.tables.kit(pack.game).colour).text(
        f"### {text.escape(text.clip(pack.title, 100))}",
        "This server has a pack of that name. If you replace it, running games keep the old cards."
        if old
        else "",
    )
    screen.paged_text(words, leaf, "report", upload_id)
    if count := await offers.by_hand_cards(pack):
        labels = {each.id: f"Add as {each.title}," for each in renamed} | {
            upload_id: "Replace" if old else "Add"
        }
        screen.buttons(
            *(
                Button(f"{label} with {count} by hand", action("confirm", offer_id, 1), ButtonStyle.primary)
                for offer_id, label in labels.items()
            )
        )
    screen.buttons(
        *(
            Button(f"Add as {each.title}", action("confirm", each.id), ButtonStyle.success)
            for each in renamed
        ),
        Button("Replace pack", action("confirm", upload_id), ButtonStyle.danger)
        if old
        else Button("Add pack", action("confirm", upload_id), ButtonStyle.success),
        Button("Cancel", action("cancel", upload_id)),
    )
    await ctx.show(screen)


@control("confirm")
async def confirm(ctx: Context, upload_id: int, by_hand: int = 0) -> None:
    pack = await _offers(ctx).confirm(upload_id, by_hand=bool(by_hand))
    kit = ctx.tables.kit(pack.game)
    shelf = await ctx.tables.catalogue.shelf(kit, ctx.guild_id, ctx.home_id)
    await packs.update(ctx, kit, allowed=[*shelf.allowed, pack.pack_id])
    notice = f"**{text.escape(pack.title)}** is ready, and allowed here. A host picks it under **Options**."
    await packs.panel(ctx, pack.game, notice=notice)


@control("cancel")
async def cancel(ctx: Context, upload_id: int) -> None:
    offers = _offers(ctx)
    await offers.find(upload_id)
    await offers.withdraw()
    await ctx.tell("Nothing was added.")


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
        screen.text(f"Remove **{text.escape(doomed.title)}** from this server? Running games keep its cards.")
        remove = Button("Remove pack", action("uploads", game, doomed.id), ButtonStyle.danger)
        await ctx.show(screen.buttons(remove, Button("Back", action("uploads", game))))
        return
    screen.text(
        f"### Uploaded packs ({len(held)} of up to {MOST_PACKS})",
        f"Add a `{_suffix(kit)}` file with `/packs upload:`. A file with a pack's name can replace it.",
    )
    items = [Item(pack.title, str(pack.id), text.counted(pack.cards, "card")) for pack in held]
    screen.selects(action("uploads", game), "Remove a pack…", items)
    await ctx.show(screen.buttons(Button("Back", action("packs", game))))
