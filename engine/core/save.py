"""The saved form of a match: the last stable state, what was entered since, and a digest."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from engine.core.errors import BadSave, NewerSave

FORMAT = 1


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
    undo: list[str]


def read_position(text: str, game: str, version: int) -> Position:
    try:
        header = _Header.model_validate_json(text)
        if header.game != game:
            raise BadSave(f"This is a save of {header.game}, not of {game}.")
        if header.format > FORMAT or header.version > version:
            raise NewerSave("A newer version of Ponytable saved this game. Upgrade to open it.")
        return Position.model_validate_json(text)
    except ValidationError as error:
        raise BadSave(f"The saved game is damaged: {error.errors()[0]['msg']}") from error
