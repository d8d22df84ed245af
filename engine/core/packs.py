"""The packs that come with Ponytable."""

from pathlib import Path

_ENGINE = Path(__file__).parent.parent
# A wheel holds them inside this package, and a clone beside it.
_FOLDER = _ENGINE / "packs" if (_ENGINE / "packs").is_dir() else _ENGINE.parent / "packs"


def built_in(game: str, name: str) -> str:
    """The text of `packs/<game>/<name>.toml`."""
    return (_FOLDER / game / f"{name}.toml").read_text("utf-8")
