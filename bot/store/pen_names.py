"""What computers are called."""

from bot.names import COMPUTER_MARK
from engine.core.text import Text, Words, capital

PEN_NAMES = (
    Text("Inkblot"),
    Text("Plot Bunny"),
    Text("Dog-Ear"),
    Text("Cliffhanger"),
    Text("Footnote"),
    Text("Red Herring"),
    Text("Ampersand"),
    Text("Bookmark"),
)
"""A seat stores its pen name's number, which is its taste's too, so new ones go at the end."""
_STRENGTHS = {"easy": Text("easy computer"), "hard": Text("hard computer")}


def strength(level: str) -> Text:
    return _STRENGTHS.get(level) or Text("{level} computer", level=level)


def pen_name(pen: int) -> str:
    lap, at = divmod(pen, len(PEN_NAMES))
    return _numbered(PEN_NAMES[at], lap + 1)


def level_name(level: str, number: int) -> str:
    """For a computer that was stored with no pen name. Its table knows it by this one."""
    return _numbered(capital(strength(level)), number)


def marked(name: Words) -> str:
    """The mark comes first, so that a name that is cut short keeps it."""
    return f"{COMPUTER_MARK} {name}"


def _numbered(name: Words, number: int) -> str:
    return f"{name} {number}" if number > 1 else str(name)
