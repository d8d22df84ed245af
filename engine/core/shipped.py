"""Where the data that comes with Ponytable is. The working folder plays no part."""

from pathlib import Path

_ROOT = Path(__file__).parents[2]


def shipped(package: str, folder: str) -> Path:
    """A wheel holds the folder inside the package, as `pyproject.toml` says, and a clone beside it."""
    inside = _ROOT / package / folder
    return inside if inside.is_dir() else _ROOT / folder
