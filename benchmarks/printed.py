"""The dearer kind of table: every official pack, Ponies with standing rules, and printed art."""

from benchmarks import load, pictures, play


async def printed(*, quick: bool) -> dict[str, float]:
    figures = pictures.rendering(quick=quick, printed=True)
    figures |= await play.one_play(quick=quick, printed=True)
    figures |= await load.capacity(quick=quick, printed=True)
    return {f"{key}_printed": value for key, value in figures.items()}
