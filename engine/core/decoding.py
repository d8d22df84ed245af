"""From the bytes of somebody's file to its text."""

import re
from contextlib import suppress
from typing import NamedTuple

from engine.core.errors import Refusal
from engine.core.text import Text

_NAMES = {"ascii": "UTF-8", "cp932": "Shift-JIS", "big5hkscs": "Big5", "cp949": "EUC-KR"}
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x1f]")
"""UTF-16, ISO-2022 and binary files have these, and can still be valid UTF-8."""


class NotText(Refusal):
    """Bytes that cannot be read as text."""


class Decoded(NamedTuple):
    text: str
    encoding: str
    """By the name that people know."""


def decode(data: bytes) -> Decoded:
    """Any encoding but Unicode is a guess, so let the file's owner see what was read."""
    if not _CONTROLS.search(data):
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode("utf-8-sig"), "UTF-8")
    # It takes 26 MB, which nearly every file can spare the worker.
    import chardet

    codec = chardet.detect(data, max_bytes=len(data) + 1, compat_names=False)["encoding"]
    if codec is None:
        raise NotText(Text("This file is not plain text. Save it as UTF-8."))
    try:
        return Decoded(data.decode(codec), _name(codec))
    except UnicodeDecodeError as error:
        raise NotText(
            Text("This file is damaged, or its encoding is not known. Save it as UTF-8.")
        ) from error


def is_unicode(encoding: str) -> bool:
    return encoding in ("UTF-8", "UTF-16", "UTF-32")


def unicode_text(data: bytes) -> str:
    """For a file with no report, in which a wrong guess would go unseen."""
    text, encoding = decode(data)
    if not is_unicode(encoding):
        raise NotText(Text("This file is not in Unicode. Save it as UTF-8."))
    return text


def _name(codec: str) -> str:
    return _NAMES.get(codec) or re.sub("-(SIG|LE|BE)$", "", codec.upper()).replace("CP125", "Windows-125")
