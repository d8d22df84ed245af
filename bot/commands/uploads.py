"""A guild's own packs: upload, read the report, confirm, replace, remove."""

from typing import Any

import discord
from discord import ButtonStyle

from bot.commands import packs
from bot.commands.call import Call
from bot.commands.router import control, number
from bot.games.kit import Kit, Section
from bot.store.guilds import GuildPack
from bot.tables import limits, workers
from bot.ui import text
from bot.ui.screen import Button, Item, Screen, action
from engine.core.errors import Refusal

MOST_BYTES = 2**20
MOST_PACKS = 50
_TO_UPLOAD = ("manage_guild", "add or remove this server's packs")


def _suffix(kit: Kit[Any]) -> str:
    if kit.uploads is None:
        raise Refusal(f"{kit.title} takes no uploaded packs.")
    return kit.uploads.suffix


async def upload(call: Call, file: discord.Attachment) -> None:
    hall, guild_id = call.hall, call.guild_id
    fitting = (k for k in hall.kits.values() if k.uploads and file.filename.endswith(k.uploads.suffix))
    kit = next(fitting, None) or packs.choosing_kit(call)
    suffix = _suffix(kit)
    call.require(*_TO_UPLOAD)
    if file.size > MOST_BYTES:
        raise Refusal(f"{file.filename} is {file.size / 2**20:.1f} MB. A pack can be at most 1 MB.")
    hall.limits.spend(limits.UPLOADS, call.user_id)
    try:
        data = await file.read()
    except discord.HTTPException:
        raise Refusal(f"Discord would not hand over {file.filename}. Upload it again.") from None
    await hall.store.guilds.withdraw_offers(guild_id, call.user_id)
    pack = await _offer(call, kit, file.filename, data)
    held = await hall.store.guilds.uploads(guild_id, pack.game)
    if await _replaced(call, pack) and len(held) < MOST_PACKS:
        # Many different packs are called cards.pon, so this one is also offered under a name of its own.
        titles = {each.title.casefold() for each in held}
        title = next(each for each in text.numbered(pack.title[:30]) if each.casefold() not in titles)
        await _offer(call, kit, f"{title}{suffix}", data)
    await report(call, pack.id)


async def _offer(call: Call, kit: Kit[Any], filename: str, data: bytes) -> GuildPack:
    hall = call.hall
    read, cards = await hall.catalogue.work(call.guild_id, workers.read_upload, kit, filename, data)
    pack = GuildPack(0, kit.game.id, read.id, read.title, cards)
    await _replaced(call, pack)
    # The screen has the pack's title as its own heading.
    words = text.sections(
        Section("", part.lines) if part.heading == read.title else part for part in read.report
    )
    now = hall.clock.now()
    return pack._replace(
        id=await hall.store.guilds.offer(call.guild_id, call.user_id, now, pack, words, read.stored)
    )


async def _replaced(call: Call, pack: GuildPack) -> GuildPack | None:
    """The pack that this one would replace. Refuses if it is new and there is no room."""
    held = await call.hall.store.guilds.uploads(call.guild_id, pack.game)
    old = next((each for each in held if each.pack_id == pack.pack_id), None)
    if old is None and len(held) >= MOST_PACKS:
        raise Refusal(
            f"This server already has {text.counted(MOST_PACKS, 'pack')}. Remove one in /packs first."
        )
    return old


async def _offered(call: Call, upload_id: int) -> tuple[GuildPack, str]:
    call.require(*_TO_UPLOAD)
    offered = await call.hall.store.guilds.offered(call.guild_id, call.user_id, upload_id)
    if offered is None:
        raise Refusal("That upload is no longer waiting. See /packs, or upload the file again.")
    return offered


@control("report")
async def report(call: Call, upload_id: int, leaf: int = 0) -> None:
    pack, words = await _offered(call, upload_id)
    old = await _replaced(call, pack)
    offers = await call.hall.store.guilds.offers(call.guild_id, call.user_id)
    renamed = [each for each in offers if each.id != upload_id and not await _replaced(call, each)]
    screen = Screen(call.hall.kit(pack.game).colour).text(
        f"### {text.escape(text.clip(pack.title, 100))}",
        "This server has a pack of that name. If you replace it, running games keep the old cards."
        if old
        else "",
    )
    screen.paged_text(words, leaf, "report", upload_id).buttons(
        *(
            Button(f"Add as {each.title}", action("confirm", each.id), ButtonStyle.success)
            for each in renamed
        ),
        Button("Replace pack", action("confirm", upload_id), ButtonStyle.danger)
        if old
        else Button("Add pack", action("confirm", upload_id), ButtonStyle.success),
        Button("Cancel", action("cancel", upload_id)),
    )
    await call.show(screen)


@control("confirm")
async def confirm(call: Call, upload_id: int) -> None:
    pack, _ = await _offered(call, upload_id)
    kit = call.hall.kit(pack.game)
    await _replaced(call, pack)
    await call.hall.store.guilds.confirm(call.guild_id, pack)
    await call.hall.store.guilds.withdraw_offers(call.guild_id, call.user_id)
    shelf = await call.hall.catalogue.shelf(kit, call.guild_id, call.home_id)
    await packs.update(call, kit, allowed=[*shelf.allowed, pack.pack_id])
    notice = f"**{text.escape(pack.title)}** is ready, and allowed here. A host picks it under **Options**."
    await packs.panel(call, pack.game, notice=notice)


@control("cancel")
async def cancel(call: Call, upload_id: int) -> None:
    await _offered(call, upload_id)
    await call.hall.store.guilds.withdraw_offers(call.guild_id, call.user_id)
    await call.tell("Nothing was added.")


@control("uploads")
async def uploaded(call: Call, game: str, removing: int = 0) -> None:
    kit, guilds = packs.choosing_kit(call, game), call.hall.store.guilds
    call.require(*_TO_UPLOAD)
    if removing:
        await guilds.remove(call.guild_id, removing)
        await packs.refresh_lobbies(call, call.guild_id)
    held = await guilds.uploads(call.guild_id, game)
    screen = Screen(kit.colour)
    if doomed := next((pack for pack in held if call.values and pack.id == number(call.value)), None):
        screen.text(f"Remove **{text.escape(doomed.title)}** from this server? Running games keep its cards.")
        remove = Button("Remove pack", action("uploads", game, doomed.id), ButtonStyle.danger)
        await call.show(screen.buttons(remove, Button("Back", action("uploads", game))))
        return
    screen.text(
        f"### Uploaded packs ({len(held)} of up to {MOST_PACKS})",
        f"Add a `{_suffix(kit)}` file with `/packs upload:`. A file with a pack's name can replace it.",
    )
    items = [Item(pack.title, str(pack.id), text.counted(pack.cards, "card")) for pack in held]
    screen.selects(action("uploads", game), "Remove a pack…", items)
    await call.show(screen.buttons(Button("Back", action("packs", game))))
