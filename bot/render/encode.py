"""Pictures as files."""

from collections.abc import Callable
from io import BytesIO

from PIL import Image

QUALITY = 85
_MOST_FRAMES = 48
_FRAME_MS, _LAST_FRAME_MS = 550, 4000


def jpeg(image: Image.Image, *, restart_rows: int = 0) -> bytes:
    """The format for anything drawn per click: PNG and WebP take over five times as long to encode.

    Colour is kept at full resolution, or small coloured words would smear.
    """
    file = BytesIO()
    image.save(file, "JPEG", quality=QUALITY, subsampling="4:4:4", restart_marker_rows=restart_rows)
    return file.getvalue()


def animation(count: int, draw: Callable[[int], Image.Image], limit: int, width: int = 720) -> bytes | None:
    """A looping GIF of frames `draw(0)` to `draw(count - 1)`, all one size, that rests on the last.

    It is thinned and shrunk until it is within `limit` bytes. None if it cannot be.
    """
    frames = [_narrow(draw(index), width) for index in _spread(count, _MOST_FRAMES)]
    while frames:
        if len(file := _gif(frames)) <= limit:
            return file
        if len(frames) <= 2:
            break
        narrower = frames[0].width * 4 // 5 or 1
        frames = [_narrow(frames[index], narrower) for index in _spread(len(frames), len(frames) * 2 // 3)]
    return None


def _spread(count: int, most: int) -> list[int]:
    """Evenly spaced indices, the first and last among them."""
    if count <= most:
        return list(range(count))
    return [step * (count - 1) // (most - 1) for step in range(most)]


def _narrow(image: Image.Image, width: int) -> Image.Image:
    if image.width <= width:
        return image
    return image.resize((width, max(1, image.height * width // image.width)), Image.Resampling.HAMMING)


def _gif(frames: list[Image.Image]) -> bytes:
    # With one palette and no dither, what stays still has the same pixels, and is stored once.
    samples = [frames[index] for index in _spread(len(frames), 4)]
    across, down = samples[0].size
    sheet = Image.new("RGB", (across, down * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * down))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    file = BytesIO()
    durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False)
    return file.getvalue()
