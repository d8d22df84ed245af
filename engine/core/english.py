"""Scraps of English, for card text, prompts and the log."""

from collections.abc import Iterable


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, one: str, many: str = "") -> str:
    """The count goes through `str`, so a number that spells itself out stays a word."""
    return f"{count!s} {one if count == 1 else many or one + 's'}"


def a(noun: str) -> str:
    """By sound, as far as the cards need: "a Unicorn", but "an OC" and "an untapped scene"."""
    vowel = noun.startswith(("OC", "RPG", "untapped")) or (noun[0] in "AEIOaeio")
    return f"{'an' if vowel else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capital(text)}."
