"""The dearer kind of table: every official pack, Ponies with standing rules, and printed art.

`printed` repeats `render`, `play` and `capacity` with every official pack, standing rules as in `grid`, and
printed art on every card. The benchmark makes the art: noise, in files of about the size of the publisher's.
Each key ends in `_printed`. A tile that is not in the cache costs the decoding of a whole scan, so a rare
play that changes every tile weighs heavily on a short run.
"""

from benchmarks import load, pictures, play


async def printed(*, quick: bool) -> dict[str, float]:
    figures = pictures.rendering(quick=quick, printed=True)
    figures |= await play.one_play(quick=quick, printed=True)
    figures |= await load.capacity(quick=quick, printed=True)
    return {f"{key}_printed": value for key, value in figures.items()}
