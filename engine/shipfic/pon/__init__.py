"""Packs in the publisher's `cards.pon` format, compiled into cards that the engine enforces."""

from engine.shipfic.pon.importer import Entry, Imported, file_title, read_pack, read_pack_file
from engine.shipfic.pon.report import report
from engine.shipfic.pon.rows import BadPack

__all__ = ["BadPack", "Entry", "Imported", "file_title", "read_pack", "read_pack_file", "report"]
