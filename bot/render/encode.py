"""Pictures as files."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

QUALITY = 60
_MOST_FRAMES = 48
_SAMPLE_SIDE = 360
_FRAME_MS, _LAST_FRAME_MS = 550, 4000


def jpeg(image: Image.Image, *, restart_blocks: int = 0, quality: int = QUALITY) -> bytes:
    """The format for anything drawn per click: PNG and WebP take over five times as long to encode.

    Pictures are drawn at about three times the size that a phone shows, which hides the halved colour.
    """
    file = BytesIO()
    image.save(file, "JPEG", quality=quality, subsampling="4:2:0", restart_marker_blocks=restart_blocks)
    return file.getvalue()


def webp(image: Image.Image, most_bytes: int) -> bytes:
    """Smaller than a JPEG, for a small picture that is drawn once. Quality gives way to the limit."""
    for quality in (55, 35, 15, 0):
        file = BytesIO()
        image.save(file, "WEBP", quality=quality, method=1)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()


def animation(count: int, draw: Callable[[int], Image.Image], limit: int, width: int = 600) -> bytes | None:
    """A looping GIF of frames `draw(0)` to `draw(count - 1)`, all one size, that rests on the last.

    It is thinned and shrunk until it is within `limit` bytes. None if it cannot be.
    """
    indices = _spread(count, _MOST_FRAMES)
    while indices:
        file = BytesIO()
        for part in _gif(indices, draw, width):
            file.write(part)
            if file.tell() > limit:
                break
        else:
            return file.getvalue()
        if len(indices) <= 2:
            break
        width = min(width, draw(0).width) * 4 // 5 or 1
        indices = [indices[at] for at in _spread(len(indices), len(indices) * 2 // 3)]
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


def _palette(indices: Sequence[int], draw: Callable[[int], Image.Image]) -> Image.Image:
    """From a sample of the pixels of a few frames. Choosing colours takes many bytes a pixel."""
    samples = _spread(len(indices), 4)
    sheet = Image.new("RGB", (_SAMPLE_SIDE, _SAMPLE_SIDE * len(samples)))
    for row, at in enumerate(samples):
        sample = draw(indices[at]).resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Image.Resampling.NEAREST)
        sheet.paste(sample, (0, row * _SAMPLE_SIDE))
    return sheet.quantize(255, Image.Quantize.FASTOCTREE)


def _gif(indices: Sequence[int], draw: Callable[[int], Image.Image], width: int) -> Iterator[bytes]:
    """The file, a frame at a time. `Image.save` would hold every frame until the last was drawn."""
    # With one palette and no dither, what stays still has the same pixels, and is stored once.
    palette = _palette(indices, draw)
    before = None
    for index in indices:
        frame = _narrow(draw(index), width).quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            yield from GifImagePlugin.getheader(frame, info={"loop": 0})[0]
            box = (0, 0, *frame.size)
        else:
            box = ImageChops.subtract_modulo(frame, before).getbbox() or (0, 0, 1, 1)
        duration = _LAST_FRAME_MS if index == indices[-1] else _FRAME_MS
        yield from (data := GifImagePlugin.getdata(frame.crop(box), box[:2], duration=duration))
        data.clear()  # Pillow leaves it in a cycle, which only a full collection would free.
        before = frame
    yield b";"
