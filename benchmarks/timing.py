"""Timing things side by side."""

import time
from collections.abc import Callable, Mapping
from io import BytesIO
from statistics import median
from typing import ParamSpec, TypeVar

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")


def cpu_ms(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> tuple[float, T]:
    began = time.process_time()
    result = work(*args, **kwargs)
    return (time.process_time() - began) * 1000, result


def encoding_ms(picture: bytes) -> float:
    """To encode this picture whole as one JPEG, with the drawing taken as free."""
    image = Image.open(BytesIO(picture)).convert("RGB")
    return cpu_ms(image.save, BytesIO(), "JPEG", quality=85, subsampling="4:4:4")[0]


def interleaved(works: Mapping[str, Callable[[], object]], rounds: int, repeats: int = 1) -> dict[str, float]:
    """Median milliseconds of CPU for each. They take turns, so that a busy machine slows all alike."""
    samples: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            began = time.process_time()
            for _ in range(repeats):
                work()
            samples[name].append((time.process_time() - began) * 1000 / repeats)
    return {name: median(taken) for name, taken in samples.items()}


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[min(int(len(samples) * share), len(samples) - 1)]
