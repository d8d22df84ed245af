"""Cards that the operator entered, as TOML files in the data folder. Edits are noticed while the bot runs."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.adventure.cards.library import BUILT_IN, Pack, read_pack
from engine.core.decoding import UNICODE, NotText, decode
from engine.core.errors import BadSetup


class OwnPacks(NamedTuple):
    packs: tuple[Pack, ...]
    stored: tuple[str, ...]
    """Each pack, for `Setup.uploads`."""
    faults: tuple[str, ...]
    """Why each other file was left out."""


def own_packs(data_dir: Path) -> OwnPacks:
    files = []
    for path in sorted((data_dir / "packs" / "adventure").glob("*.toml")):
        try:
            stat = path.stat()
            files.append((path, stat.st_mtime_ns, stat.st_size))
        except OSError:
            files.append((path, 0, 0))  # Reading it will say what is wrong.
    return _read_all(tuple(files))


@lru_cache(4)
def _read_all(files: tuple[tuple[Path, int, int], ...]) -> OwnPacks:
    packs: list[Pack] = []
    faults = []
    for path, *_ in files:
        try:
            pack = _read(path)
            if pack.id in (*BUILT_IN, *(other.id for other in packs)):
                raise BadSetup(f"Another pack has the id {pack.id}.")
            packs.append(pack)
        except BadSetup as fault:
            faults.append(f"The card file {path.name} cannot be used. {fault}")
    return OwnPacks(tuple(packs), tuple(pack.model_dump_json() for pack in packs), tuple(faults))


def _read(path: Path) -> Pack:
    try:
        return read_pack(decode(path.read_bytes(), UNICODE).text)
    except NotText as error:
        raise BadSetup(str(error)) from error
    except OSError as error:
        raise BadSetup(f"{error.strerror}.") from error
