"""The sentence for each event."""

from typing import Any

from engine.core.wording import Wording

WORDING: Wording[Any] = {}
