"""From the bytes of somebody's file to its text."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engine.core.errors import Refusal

UNICODE = {
    "ascii": "UTF-8",
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-16-be": "UTF-16",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32",
    "utf-32-be": "UTF-32",
}
"""Each codec, with the name that people know it by."""
# Short Windows-1252 files would be taken for Windows-1250 or Mac Roman, so those are left out.
LEGACY = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "cp932": "Shift-JIS",
    "gb18030": "GB18030",
    "big5hkscs": "Big5",
    "cp949": "EUC-KR",
}
# Russian has whole words of these bytes, and a Western language has them among plain letters.
_CYRILLIC_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])[\xc0-\xff\xa8\xb8]{3}")


class NotText(Refusal):
    """Bytes that none of the encodings can read."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, encodings: Mapping[str, str] = UNICODE | LEGACY) -> Decoded:
    # Slow to import, and needed only where a file is read.
    import chardet

    cyrillic = _CYRILLIC_WORD.search(data)
    codec = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=[each for each in encodings if each != ("cp1252" if cyrillic else "cp1251")],
        no_match_encoding="utf-8",
        prefer_superset=False,
        compat_names=False,
    )["encoding"]
    if codec is None:
        raise NotText("This file is not plain text. Save it as UTF-8.")
    try:
        return Decoded(data.decode(codec), encodings[codec])
    except UnicodeDecodeError as error:
        raise NotText("This file is damaged, or its encoding is not known. Save it as UTF-8.") from error
