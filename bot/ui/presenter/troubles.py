"""Why something could not be shown, and whether trying again soon could help."""

import logging

import discord

from bot.store import NotSaved
from bot.ui.presenter import failures
from bot.ui.presenter.failures import FAILURES
from engine.core.errors import Refusal
from engine.core.text import Text

log = logging.getLogger(__name__)


def is_passing(error: Exception) -> bool:
    """Discord or the database is down, or the bot is stopping."""
    return isinstance(error, Refusal) or (isinstance(error, FAILURES) and failures.is_outage(error))


def is_barred(error: Exception) -> bool:
    return isinstance(error, discord.Forbidden) or failures.code(error) == failures.THREAD_LOCKED


def explain(error: Exception, what: str) -> Text:
    """Logs it, and returns a whole clause that begins with "because"."""
    if isinstance(error, (*FAILURES, Refusal)):
        log.warning("%s could not be shown: %s", what, error)
    else:
        log.error("%s could not be shown", what, exc_info=error)
    if isinstance(error, NotSaved):
        return Text("because I cannot use my database")
    if isinstance(error, FAILURES):
        return Text("because {cause}", cause=failures.cause(error))
    return Text("because of a fault in the bot")
