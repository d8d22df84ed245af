"""How often a member may ask for something that costs the bot or the channel."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from cachetools import LRUCache

from engine.core.english import counted
from engine.core.errors import Refusal

_MOST_TRACKED = 20_000


class Limit(NamedTuple):
    what: str
    burst: int
    seconds: int
    """To earn one more."""


LOBBIES = Limit("opening tables", 6, 60)
UPLOADS = Limit("uploading packs", 6, 120)
LIST_FILES = Limit("sending files", 10, 30)
DRAFTS = Limit("checking drafts", 3, 300)
GUILD_DRAFTS = Limit("checking drafts in this server", 12, 120)
PREVIEWS = Limit("looking through a draft", 20, 3)
HINTS = Limit("asking for hints", 6, 15)
INSPECTIONS = Limit("inspecting cards", 30, 2)
STORIES = Limit("telling stories", 6, 20)
CHECKS = Limit("looking for the table", 2, 60)
CHANNEL_CHECKS = Limit("checking channels", 4, 60)
LISTS = Limit("listing tables", 10, 6)
ABSENCES = Limit("announcing absences", 4, 600)
SHOWINGS = Limit("showing cards", 5, 20)
REPOSTS = Limit("reposting the table", 4, 30)


class Limits:
    def __init__(self, wall_time: Callable[[], float]) -> None:
        self._wall_time = wall_time
        self._rested_at: LRUCache[tuple[Limit, int], float] = LRUCache(_MOST_TRACKED)

    def spend(self, limit: Limit, user_id: int) -> None:
        now, key = self._wall_time(), (limit, user_id)
        rested_at = max(self._rested_at.get(key, now), now) + limit.seconds
        if (wait := rested_at - now - limit.burst * limit.seconds) > 0.001:
            raise Refusal(f"You are {limit.what} too quickly. Try again in {counted(ceil(wait), 'second')}.")
        self._rested_at[key] = rested_at
