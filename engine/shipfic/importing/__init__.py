"""Fans' packs, as `cards.pon`, `cards.json` or `pack.json`, compiled into cards that the engine enforces."""

from engine.shipfic.importing.entries import Entry, Imported
from engine.shipfic.importing.files.rows import BadPack
from engine.shipfic.importing.importer import file_title, read_pack, read_pack_file
from engine.shipfic.importing.reports.report import report

__all__ = ["BadPack", "Entry", "Imported", "file_title", "read_pack", "read_pack_file", "report"]
