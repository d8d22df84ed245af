"""Scenario files, for `ponytable scenario`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol


class ScenarioResult(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def failures(self) -> Sequence[str]:
        """Each expectation that did not hold."""

    def as_json(self) -> dict[str, object]: ...


Scenarios = Callable[[Path], Sequence[ScenarioResult]]
"""Plays each scenario in a file. Raises Refusal if the file is unusable."""
