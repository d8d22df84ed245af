"""One file over HTTP: resumed, retried and checked."""

import errno
import time
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from bot.games.shipfic.art.sources import Blob, checksum
from engine.core.errors import Refusal
from engine.core.text import Text

PAUSES = (1.0, 3.0, 9.0)
"""Seconds before each try after the first."""
_TIMEOUT, _LONGEST_PAUSE, _CHUNK = 20, 60, 2**16


class Offline(Refusal):
    """The host cannot be reached, so no other file is worth trying."""


class Failed(Exception):
    """Why this one file could not be had."""


def _append(url: str, blob: Blob, part: Path) -> None:
    have = part.stat().st_size if part.exists() else 0
    if have >= blob.size:
        return
    headers = {"User-Agent": "ponytable"} | ({"Range": f"bytes={have}-"} if have else {})
    with urlopen(Request(url, headers=headers), timeout=_TIMEOUT) as reply:
        resumed = reply.status == HTTPStatus.PARTIAL_CONTENT
        with part.open("ab" if resumed else "wb") as file:
            while file.tell() <= blob.size and (chunk := reply.read1(_CHUNK)):
                file.write(chunk)
            if file.tell() < blob.size and reply.length:
                raise ConnectionError


def download(url: str, blob: Blob, parts: Path) -> bytes:
    """What has arrived waits in `parts`, so that a later try or a later run asks only for the rest."""
    part, asked_to_wait = parts / blob.checksum, 0
    fault: Exception = Failed()
    for pause in (0, *PAUSES):
        time.sleep(max(pause, asked_to_wait))
        try:
            _append(url, blob, part)
        except HTTPError as error:
            with error:
                fault, wait = (
                    Failed(f"the server answered {error.code}"),
                    error.headers.get("Retry-After", ""),
                )
            asked_to_wait = min(int(wait), _LONGEST_PAUSE) if wait.isdecimal() else 0
            if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink(missing_ok=True)
            elif error.code != HTTPStatus.TOO_MANY_REQUESTS and error.code < HTTPStatus.INTERNAL_SERVER_ERROR:
                break
        except URLError as error:
            why = getattr(error.reason, "strerror", None) or error.reason
            fault = Offline(
                Text(
                    "{host} cannot be reached ({cause}). Is this machine offline? "
                    "Run this again to carry on, or use: ponytable art import DIR",
                    host=urlsplit(url).netloc,
                    cause=str(why),
                )
            )
        except OSError as error:
            if error.filename or error.errno == errno.ENOSPC:
                raise  # The disk's fault, not the network's.
            fault = Failed("the connection kept breaking")
        except HTTPException:
            fault = Failed("the connection kept breaking")
        else:
            data = part.read_bytes()
            part.unlink()
            if checksum(data) == blob.checksum:
                return data
            fault = Failed("its checksum is wrong")
    raise fault
