"""How often a member may ask for something that costs the bot or the channel."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from cachetools import LRUCache

from engine.core.errors import Refusal
from engine.core.text import Plural, Text, joined

_MOST_TRACKED = 20_000


class Limit(NamedTuple):
    too_quick: Text
    burst: int
    seconds: int
    """To earn one more."""


LOBBIES = Limit(Text("You are opening tables too quickly."), 6, 60)
UPLOADS = Limit(Text("You are uploading packs too quickly."), 6, 120)
LIST_FILES = Limit(Text("You are sending files too quickly."), 10, 30)
DRAFTS = Limit(Text("You are checking drafts too quickly."), 3, 300)
GUILD_DRAFTS = Limit(Text("You are checking drafts in this server too quickly."), 12, 120)
OFFERS = Limit(Text("You are offering cards too quickly."), 4, 300)
ADMIN_PINGS = Limit(Text("This server's admins have just been pinged."), 3, 1200)
PHOTOS = Limit(Text("You are sending pictures too quickly."), 10, 30)
PROOFS = Limit(Text("You are looking at cards too quickly."), 30, 3)
PREVIEWS = Limit(Text("You are looking through a draft too quickly."), 20, 3)
HINTS = Limit(Text("You are asking for hints too quickly."), 6, 15)
INSPECTIONS = Limit(Text("You are inspecting cards too quickly."), 30, 2)
STORIES = Limit(Text("You are telling stories too quickly."), 6, 20)
CHECKS = Limit(Text("You are looking for the table too quickly."), 2, 60)
CHANNEL_CHECKS = Limit(Text("You are checking channels too quickly."), 4, 60)
LISTS = Limit(Text("You are listing tables too quickly."), 10, 6)
ABSENCES = Limit(Text("You are announcing absences too quickly."), 4, 600)
SHOWINGS = Limit(Text("You are showing cards too quickly."), 5, 20)
SHARES = Limit(Text("You are sharing your result too quickly."), 3, 60)
REPOSTS = Limit(Text("You are reposting the table too quickly."), 4, 30)


class Limits:
    def __init__(self, wall_time: Callable[[], float]) -> None:
        self._wall_time = wall_time
        self._rested_at: LRUCache[tuple[Limit, int], float] = LRUCache(_MOST_TRACKED)

    def spend(self, limit: Limit, user_id: int) -> None:
        now, key = self._wall_time(), (limit, user_id)
        rested_at = max(self._rested_at.get(key, now), now) + limit.seconds
        if (wait := rested_at - now - limit.burst * limit.seconds) > 0.001:
            later = Plural("Try again in {count} second.", "Try again in {count} seconds.", ceil(wait))
            raise Refusal(joined([limit.too_quick, later]))
        self._rested_at[key] = rested_at
