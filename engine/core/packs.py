"""The packs that come with Ponytable."""

from engine.core.shipped import shipped

_FOLDER = shipped("engine", "packs")


def built_in(game: str, name: str) -> str:
    """The text of `packs/<game>/<name>.toml`."""
    return (_FOLDER / game / f"{name}.toml").read_text("utf-8")
