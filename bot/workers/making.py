"""What a worker does with a member's own cards."""

from bot.games.kit import Kit, Upload
from bot.games.kit.making import Designs, Proof
from bot.store.guilds import GuildPack
from bot.store.uploads import stored_upload
from bot.workers.uploads import listing


def keep_picture(kit: Kit, data: bytes, mark: str) -> str:
    assert kit.maker
    return kit.maker.keep_picture(data, mark)


def proof(kit: Kit, designs: Designs, number: int) -> Proof:
    assert kit.maker
    return kit.maker.proof(designs, number)


def pack(kit: Kit, designs: Designs, pack_id: str, title: str) -> tuple[Upload, GuildPack, list[int]]:
    assert kit.maker
    made, numbers = kit.maker.pack(designs, pack_id, title)
    return made, listing(kit, made), numbers


def without(kit: Kit, copy: GuildPack, number: int) -> tuple[Upload, GuildPack]:
    assert kit.maker
    made = kit.maker.without(stored_upload(kit.data_dir, copy), number)
    return made, listing(kit, made)._replace(id=copy.id)


def export(kit: Kit, designs: Designs, title: str) -> bytes:
    assert kit.maker
    return kit.maker.export(designs, title)
