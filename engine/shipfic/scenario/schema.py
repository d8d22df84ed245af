"""The keys of a scenario file. docs/scenarios.md explains them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.data import Data
from engine.shipfic.cards.library import DEFAULT_START

Titles = tuple[str, ...]
_CELL = r"\s*-?\d{1,4},-?\d{1,4}\s*"
CellText = Annotated[str, Field(pattern=f"^{_CELL}$")]
EdgeText = Annotated[str, Field(pattern=f"^{_CELL} {_CELL}$")]


class Move(Data):
    ship: str | None = None
    pony: str | None = None
    from_: CellText | None = Field(default=None, alias="from")
    to: CellText | None = None
    move: CellText | None = None
    replace: CellText | None = None
    end_turn: bool = False
    use: Titles = ()
    ship_power: Titles | None = None
    pony_power: Titles | None = None
    choices: Titles | None = None

    @model_validator(mode="after")
    def _check_form(self) -> Self:
        forms = (
            "ship pony from_ to",
            "ship from_ to",
            "ship move from_ to",
            "pony replace",
            "pony from_ to",
            "end_turn",
            "use",
        )
        given = {key for form in forms for key in form.split() if getattr(self, key)}
        if given not in [set(form.split()) for form in forms]:
            raise ValueError("a step needs the keys of one play, or end_turn, or use")
        return self


class Findings(Data):
    """What a scenario found. In `expect`, only the keys that are given are compared."""

    won: Titles = ()
    score: int = 0
    hand_size: int = 0
    ponies: dict[CellText, str] = Field(default_factory=dict)
    ships: int = 0
    refused: int = 0
    hand: Titles = ()
    other_hand: Titles = ()
    other_hand_size: int = 0
    other_score: int = 0
    goals: Titles = ()
    discards: Titles = ()
    traits: dict[CellText, str] = Field(default_factory=dict)
    over: bool = False
    winners: tuple[int, ...] = ()


class Scenario(Data):
    name: str
    packs: Titles = ()
    start: str = DEFAULT_START
    variants: Titles = ()
    ponies: dict[CellText, str] = Field(default_factory=dict)
    ships: tuple[EdgeText, ...] | dict[EdgeText, str] = ()
    goals: Titles = ()
    goal_deck: Titles = ()
    discards: Titles = ()
    players: int = Field(default=2, ge=1, le=8)
    target: int | None = Field(default=None, ge=1)
    hand: Titles = ()
    other_hand: Titles = ()
    other_goals: Titles = ()
    won: Titles = ()
    other_won: Titles = ()
    deck: Titles = ()
    bare_decks: bool = False
    by_hand: bool = False
    interrupt: Literal["never", "next", "winning"] = "never"
    steps: tuple[Move, ...] = ()
    expect: Findings = Findings()


class ScenarioFile(Data):
    format: Literal[1] = 1
    scenario: tuple[Scenario, ...] = Field(min_length=1)
