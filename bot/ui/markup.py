"""Plain text as Discord markdown, cut to Discord's sizes."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.games.kit import Line, Section
from engine.core.text import Text, Words

_MARKUP = re.compile(r"[\\*_~|`\[\]]|^[ \t]*[#>+-]", re.MULTILINE)
_NUMBERED = re.compile(r"^(\s*\d+)\. ", re.MULTILINE)
_LIVE = re.compile(r"@|<(?=\S)|:(?=//)|(?<=discord)\.(?=[a-z])|(?<=discordapp)\.", re.IGNORECASE)


def escape(words: Words) -> str:
    """Text that shows as it is: it cannot format, mention or link."""
    text = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", str(words))
    return _LIVE.sub("\\g<0>\u200b", _NUMBERED.sub(r"\1\\. ", text))


def clip(words: Words, most: int) -> str:
    text = str(words)
    return text if len(text) <= most else text[: most - 1].rstrip().rstrip("\\") + "…"


def small(markdown: Words) -> str:
    return "\n".join(f"-# {line.removeprefix('-# ')}" for line in str(markdown).splitlines() if line.strip())


def _line(line: Words | Line, say: Callable[[Words], str]) -> str:
    return f"**{say(line.lead)}**{say(line.tail)}" if isinstance(line, Line) else say(line)


def sections(parts: Iterable[Section], say: Callable[[Words], str] = escape) -> str:
    blocks = []
    for part in parts:
        lines = [f"**{say(part.heading)}**"] if part.heading else []
        block = "\n".join([*lines, *(_line(line, say) for line in part.lines)])
        blocks.append(small(block) if part.small else block)
    return "\n".join(filter(None, blocks))


def split_pages(markdown: Words, most: int) -> list[str]:
    """Split between lines into pieces of at most `most` characters. Nothing is lost."""
    pieces = [""]
    for line in str(markdown).splitlines():
        if pieces[-1] and len(pieces[-1]) + 1 + len(line) > most:
            pieces.append("")
        while len(line) > most:
            cut = line.rfind(" ", most // 2, most) + 1 or len(line[:most].rstrip("\\")) or most
            pieces[-1:], line = [line[:cut], ""], line[cut:]
        pieces[-1] += f"\n{line}" if pieces[-1] else line
    return pieces


def latest(lines: Sequence[str], most: int) -> str:
    """The end of a log, saying where the rest is."""
    if sum(len(line) + 1 for line in lines) <= most:
        return "\n".join(lines)
    kept = [small(Text("Earlier plays are under Browse."))]
    for line in reversed(lines):
        if sum(len(each) + 1 for each in kept) + len(line) > most:
            break
        kept.insert(1, line)
    return "\n".join(kept)
