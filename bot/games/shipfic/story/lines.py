"""The narration for all that has no premise of its own."""

import tomllib
from functools import cache

from engine.core.packs import built_in


@cache
def narration() -> dict[str, tuple[str, ...]]:
    """Templates, by occasion or by a Goal's id."""
    return {name: tuple(lines) for name, lines in tomllib.loads(built_in("shipfic", "narration")).items()}
