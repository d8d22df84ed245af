"""Changes to a table's record that SQL alone would make unreadable. The scripts beside this call them."""

import json
import re
from typing import Any

_CLOSED = {
    "The host closed the table.": "by-host",
    "A moderator closed the table.": "by-moderator",
    "Nobody started the game.": "never-started",
    "The game was abandoned.": "abandoned",
    "Everybody has left.": "empty",
    "was removed from the table. The game is called off, and nobody wins.": "player-removed",
    "is no longer in this server. The game is called off, and nobody wins.": "player-left-server",
    "It could not be posted.": "not-posted",
    "Its channel was deleted.": "channel-deleted",
    "Its thread was deleted.": "thread-deleted",
    "The bot was removed from its server.": "bot-removed",
    "This game's save is damaged and cannot be opened. The fault has been reported.": "damaged",
    "It ran into a fault when a player left.": "fault",
}


def record_6(stored: str, saved_lists: str) -> str:
    """Ids in place of English, and an owner for each list. `saved_lists` is JSON: each member and text."""
    try:
        record = json.loads(stored)
        because = record.get("closed_because") or ""
        if found := re.fullmatch(r"⟦(\d+)⟧ (.*)", because):
            record["closed_over"], because = int(found[1]), found[2]
        record["closed_because"] = _CLOSED.get(because)
        for seat in (*record["seats"], *record.get("former", ())):
            _unname(seat)
            _find_owners(seat, record["host"], json.loads(saved_lists))
    except (ValueError, KeyError, TypeError, AttributeError):
        return stored  # It is damaged, which is reported when its table is opened.
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _unname(seat: dict[str, Any]) -> None:
    """Only a member's name is their own. The rest were computers, tutorials' rivals and erased players."""
    if not seat.get("user_id"):
        if found := re.fullmatch(r".* computer ?(\d*)", seat["name"]):
            seat["number"] = int(found[1] or 1)
        seat["name"] = ""


def _find_owners(seat: dict[str, Any], host: int | None, saved_lists: list[tuple[int, str]]) -> None:
    """Version 1 did not note who pasted a computer's list. It is whoever has it saved, the host first."""
    for pasted in seat.get("texts", {}).values() if seat.get("computer") else ():
        savers = [member for member, text in saved_lists if text == pasted["text"]]
        pasted["owner"] = pasted.get("owner") or (host if host in savers or not savers else savers[0])
