"""When Discord refuses a message: why, in words for players, and what to send instead."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.ui.screen import Attached, Screen
from engine.core.text import Text, Words

log = logging.getLogger(__name__)
T = TypeVar("T")
InWords = Callable[[Words], Awaitable[Screen]]
"""Makes a screen's text form, given a sentence that says why."""

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, UNKNOWN_MEMBER, UNKNOWN_MESSAGE = 10003, 10007, 10008
NO_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED, TOO_MANY_THREADS = 50001, 50083, 160005, 160006
DMS_CLOSED, DEAD_TOKEN, TOO_MANY_FOLLOW_UPS = (50007, 50278), (10015, 50027), 40094
EXPLICIT, TOO_MANY_DMS, TOO_LARGE, UPLOADS_LIMITED = 20009, 40003, 40005, 400001
UNKNOWN_INTERACTION, _INVALID_BODY = 10062, 50035
TOO_MANY_NEWS_THREADS, AUTOMOD_MESSAGE, AUTOMOD_TITLE, HARMFUL_LINK = 160007, 200000, 200001, 240000
_CAUSES = {
    UNKNOWN_CHANNEL: Text("the channel is gone"),
    **dict.fromkeys(DMS_CLOSED, Text("your DMs are closed to me")),
    TOO_MANY_DMS: Text("Discord is rationing my DMs"),
    EXPLICIT: Text("Discord's filter took a picture for explicit content"),
    TOO_LARGE: Text("a picture is too large for this server"),
    NO_ACCESS: Text("I have no access here"),
    50013: Text("I lack a permission here"),
    THREAD_LOCKED: Text("this thread is locked"),
    TOO_MANY_THREADS: Text("this server has too many active threads"),
    TOO_MANY_NEWS_THREADS: Text("this server has too many active announcement threads"),
    AUTOMOD_MESSAGE: Text("this server's AutoMod blocked something in the message"),
    AUTOMOD_TITLE: Text("this server's AutoMod blocked the thread's name"),
    HARMFUL_LINK: Text("Discord's filter took something in the message for a harmful link"),
    UPLOADS_LIMITED: Text("Discord has limited uploads in this server"),
}
_NOT_THE_PICTURE = (NO_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED, TOO_MANY_THREADS, TOO_MANY_DMS, *DMS_CLOSED)


def code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_outage(error: Exception) -> bool:
    """Discord is down or busy, and has refused nothing in particular."""
    return not isinstance(error, discord.HTTPException) or error.status >= 429


def cause(error: Exception) -> Text:
    """A whole clause."""
    if code(error) in _CAUSES:
        return _CAUSES[code(error)]
    if isinstance(error, discord.RateLimited) or getattr(error, "status", 0) == 429:
        return Text("Discord is making me wait")
    if is_outage(error):
        return Text("Discord is having trouble")
    return Text("Discord refused it (error {code})", code=code(error) or getattr(error, "status", 0))


async def edit_keeping(edit: Callable[..., Awaitable[T]], screen: Screen, attached: Attached) -> T:
    """Upload only the pictures that have changed, or all of them if Discord will not keep the others."""
    try:
        return await edit(**screen.for_editing(attached))
    except discord.HTTPException as error:
        if error.code != _INVALID_BODY or screen.bytes_to_upload(attached) == screen.bytes_to_upload({}):
            raise
        log.warning("Discord would not keep a message's files, so they are all sent again: %s", error)
        return await edit(**screen.for_editing())


async def deliver(
    send: Callable[[Screen], Awaitable[T]],
    screen: Screen,
    in_words: InWords | None = None,
    *,
    patient: bool = False,
) -> T:
    """Send a screen, or else its text form. A `patient` sender tries again later if Discord is down."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        unrelated = error.code in _NOT_THE_PICTURE or error.status in (401, 404, 429)
        if not screen.has_pictures or unrelated or (patient and is_outage(error)):
            raise
        log.warning("Discord refused %s, so words are sent instead: %s", ", ".join(screen.filenames), error)
        why = Text("This is in words, because {cause}.", cause=cause(error))
        return await send(await in_words(why) if in_words else screen.without_pictures(why))
