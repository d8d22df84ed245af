"""What a worker does with an uploaded pack."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.kit import Kit, Pack, Picture, PictureRoom, Upload
from bot.store.guilds import GuildPack
from bot.store.uploads import stored_upload


def read_upload(
    kit: Kit, filename: str, data: bytes, name: str = "", room: PictureRoom | None = None
) -> tuple[Upload, GuildPack]:
    assert kit.uploads
    read = kit.uploads.read(filename, data, name, room)
    return read, listing(kit, read)


def listing(kit: Kit, read: Upload) -> GuildPack:
    """What the store lists of it, which has no id yet."""
    assert kit.uploads
    pack = kit.uploads.listed(read.stored)
    return GuildPack(0, kit.game.id, read.id, read.title, pack.count, pack.dealt, read.picture_bytes)


def preview_upload(kit: Kit, upload: GuildPack, page: int) -> tuple[Sequence[Picture], int]:
    assert kit.uploads
    return kit.uploads.preview(stored_upload(kit.data_dir, upload), page)


def count_by_hand(kit: Kit, upload: GuildPack) -> int:
    return sum(card.could_be_by_hand for card in list_upload(kit, upload).cards)


def deal_by_hand(kit: Kit, upload: GuildPack) -> tuple[str, int]:
    """With how many cards are then dealt."""
    assert kit.uploads
    stored = kit.uploads.by_hand(stored_upload(kit.data_dir, upload))
    return stored, kit.uploads.listed(stored).dealt


def list_upload(kit: Kit, upload: GuildPack) -> Pack:
    assert kit.uploads
    pack = replace(kit.uploads.listed(stored_upload(kit.data_dir, upload)), uploaded=True)
    _ = pack.index  # It is built here, and travels with the pack.
    return pack
