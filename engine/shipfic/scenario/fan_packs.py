"""The files that a scenario's `packs` name."""

import json
from functools import lru_cache
from pathlib import Path

from engine.core.errors import BadSetup
from engine.shipfic.cards.card import Pack
from engine.shipfic.scenario.schema import Scenario


def is_file(name: str) -> bool:
    return name.lower().endswith((".pon", ".csv", ".tsv", ".json"))


@lru_cache(8)
def _read(path: Path, modified: int) -> Pack:
    """Once for all the scenarios that name it."""
    from engine.shipfic.importing import read_pack_file

    return read_pack_file(path).pack


def with_fan_packs(packs: list[Pack], scenario: Scenario, folder: Path) -> list[Pack]:
    paths = dict.fromkeys(folder / name for name in scenario.packs if is_file(name))
    if not paths:
        return packs
    packs = [*packs, *(_read(path, path.is_file() and path.stat().st_mtime_ns) for path in paths)]
    if scenario.by_hand:
        packs = [pack.played_by_hand() for pack in packs]
    if len({pack.id for pack in packs}) < len(packs):
        raise BadSetup("Two of its packs have the same name. Rename one file.")
    # An unplayable card is left out of the game, and "there is no such card" would puzzle its author.
    cards = [card for pack in packs for card in pack.cards]
    playable = {card.title.casefold() for card in cards if card.dealt}
    used = scenario.model_dump_json(exclude={"name", "packs"}, exclude_unset=True).casefold()
    for card in cards:
        title = card.title.casefold()
        if title not in playable and json.dumps(title, ensure_ascii=False) in used:
            raise BadSetup(f"{card.title} cannot be played. {card.unplayable}")
    return packs
