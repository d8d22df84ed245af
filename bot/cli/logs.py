"""Logs go to standard error, for Docker or systemd to keep."""

import logging
import re
import time

FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.%=-]+")
"""A network error quotes its URL, and whoever holds that token can read a hand."""


class _Formatter(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def __init__(self, secret: str) -> None:
        super().__init__(FORMAT, "%Y-%m-%dT%H:%M:%SZ")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return line.replace(self._secret, "[token]") if self._secret else line


def _is_news(record: logging.LogRecord) -> bool:
    """discord.py opens by saying that it is logging in, and that it has no voice support."""
    return record.levelno > logging.INFO and "voice" not in record.getMessage()


def start_logging(level: str, secret: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(secret))
    ours = logging.getLevelNamesMapping()[level.upper()]
    # At debug, the libraries would log whole messages and queries, hands included.
    logging.basicConfig(level=max(ours, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(ours)
    logging.getLogger("discord.client").addFilter(_is_news)
    logging.captureWarnings(True)
