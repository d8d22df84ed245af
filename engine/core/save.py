"""The saved form of a match: the last stable state, what was entered since, and a digest."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from engine.core.errors import BadSave, NewerSave
from engine.core.text import Text

FORMAT = 2


class Entry(NamedTuple):
    """One thing that entered the game from outside."""

    kind: Literal["answer", "timeout", "join", "leave", "order", "redeal"]
    seat: int | None
    key: str = ""
    ids: tuple[str, ...] = ()


class Save(NamedTuple):
    cards: str
    """The same for a whole game, and for every game with the same cards."""
    position: str


class _Header(BaseModel):
    format: int
    game: str
    version: int


class Position(_Header):
    revision: int
    checkpoint: str
    entries: list[Entry]
    digest: str
    """Of the state that the entries led to. Empty if there is nothing to check."""
    undo: list[str]


def damaged(fault: object) -> BadSave:
    return BadSave(Text("The saved game is damaged: {fault}", fault=str(fault)))


def read_position(text: str, game: str, version: int) -> Position:
    try:
        header = _Header.model_validate_json(text)
        if header.game != game:
            raise BadSave(Text("This is a save of {other}, not of {game}.", other=header.game, game=game))
        if header.format > FORMAT or header.version > version:
            raise NewerSave(Text("A newer version of Ponytable saved this game. Upgrade to open it."))
        return Position.model_validate_json(text)
    except ValidationError as error:
        raise damaged(error.errors()[0]["msg"]) from error
