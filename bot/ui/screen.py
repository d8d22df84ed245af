"""One Components V2 message.

A control is its `custom_id` and nothing else: a verb and its arguments, which `bot.commands.router` reads.
No view is kept, so controls cost no memory and work after a restart.
"""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple, Self

import discord
from discord import ButtonStyle, ComponentType

from bot.games.kit import Picture
from bot.ui.text import clip, leaves

MOST_TEXT, MOST_OPTIONS, MOST_PICTURES = 4000, 25, 4
TOKEN_LENGTH = 5
COLOUR = 0x9B6BD3
Component = dict[str, Any]


def token(name: str) -> str:
    """Stands for an id of any length in a control. Unlike a position, it never comes to mean another."""
    digest = hashlib.blake2s(name.encode(), digest_size=6).digest()
    return base64.urlsafe_b64encode(digest).decode()[:TOKEN_LENGTH]


def action(verb: str, *arguments: object) -> str:
    return ":".join(map(str, (verb, *arguments)))


def read_action(custom_id: str) -> list[str]:
    return custom_id.partition("#")[0].split(":")


class Button(NamedTuple):
    label: str
    action: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Item(NamedTuple):
    label: str
    value: str
    detail: str = ""
    picked: bool = False


class _View(discord.ui.LayoutView):
    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._payload = components
        self.stop()  # Or discord.py would store it.

    def to_components(self) -> list[Component]:
        return self._payload

    def has_components_v2(self) -> bool:
        return True


@dataclass
class Screen:
    colour: int = COLOUR

    def __post_init__(self) -> None:
        self._parts: list[Component] = []
        self._pictures: dict[str, Picture] = {}
        self._actions: list[str] = []

    @property
    def room(self) -> int:
        """How many more characters fit."""
        return MOST_TEXT - sum(len(part.get("content", "")) for part in self._parts)

    def text(self, *lines: str) -> Self:
        if content := "\n".join(filter(None, lines)).strip():
            self._parts.append({"type": ComponentType.text_display.value, "content": content})
        return self

    def paged_text(self, markdown: str, leaf: int, *turn_to: object) -> Self:
        """As much as fits, with buttons that add a page number to the action `turn_to`."""
        pieces = leaves(markdown, self.room - 300)
        leaf = min(leaf, len(pieces) - 1)
        return self.text(pieces[leaf]).pager(leaf, len(pieces), *turn_to)

    def pager(self, page: int, pages: int, *turn_to: object) -> Self:
        if pages < 2:
            return self
        verb, *arguments = turn_to
        return self.buttons(
            Button("Previous", action(str(verb), *arguments, max(page - 1, 0)), disabled=page == 0),
            Button(f"Next ({page + 1}/{pages})", action(str(verb), *arguments, (page + 1) % pages)),
        )

    def rule(self) -> Self:
        self._parts.append({"type": ComponentType.separator.value})
        return self

    def pictures(self, pictures: Iterable[Picture]) -> Self:
        """Each in a gallery of its own, as a shared one would crop them."""
        for picture in pictures:
            if len(self._pictures) < MOST_PICTURES:
                name = f"picture-{len(self._pictures) + 1}.{picture.extension}"
                self._pictures[name] = picture
                item = {"media": {"url": f"attachment://{name}"}, "description": clip(picture.alt, 1024)}
                self._parts.append({"type": ComponentType.media_gallery.value, "items": [item]})
        return self

    def buttons(self, *buttons: Button | None) -> Self:
        made = [
            {
                "type": ComponentType.button.value,
                "label": clip(button.label, 80),
                "custom_id": self._unique(button.action),
                "style": button.style.value,
                "disabled": button.disabled,
            }
            for button in buttons
            if button
        ]
        for start in range(0, len(made), 5):
            self._row(made[start : start + 5])
        return self

    def select(
        self, does: str, placeholder: str, items: Sequence[Item], least: int = 1, most: int = 1
    ) -> Self:
        options = [
            {"label": clip(item.label.strip() or "?", 100), "value": item.value, "default": item.picked}
            | ({"description": clip(" ".join(item.detail.split()), 100)} if item.detail.strip() else {})
            for item in items
        ]
        select = {
            "type": ComponentType.string_select.value,
            "custom_id": self._unique(does),
            "placeholder": clip(placeholder, 150),
            "options": options,
            "min_values": min(least, len(options)),
            "max_values": min(most, len(options)),
        }
        return self._row([select]) if options else self

    def selects(self, does: str, placeholder: str, items: Sequence[Item]) -> Self:
        """One pick from as many selects as the items need."""
        for start in range(0, len(items), MOST_OPTIONS):
            self.select(does, f"{placeholder}{' (more)' * bool(start)}", items[start : start + MOST_OPTIONS])
        return self

    def components(self) -> list[Component]:
        while self.room < 0:
            # Only a kit that overruns its share gets here. A shortened message beats a refused one.
            longest = max(self._parts, key=lambda part: len(part.get("content", "")))
            length = len(longest["content"])
            longest["content"] = clip(longest["content"], max(length + self.room, length // 2))
        return [
            {"type": ComponentType.container.value, "accent_color": self.colour, "components": self._parts}
        ]

    def for_sending(self) -> dict[str, Any]:
        return {"view": _View(self.components()), "files": self._files()}

    def for_editing(self) -> dict[str, Any]:
        return {"view": _View(self.components()), "attachments": self._files()}

    def _files(self) -> list[discord.File]:
        return [
            discord.File(BytesIO(picture.data), name, description=clip(picture.alt, 1024))
            for name, picture in self._pictures.items()
        ]

    def _row(self, components: list[Component]) -> Self:
        self._parts.append({"type": ComponentType.action_row.value, "components": components})
        return self

    def _unique(self, does: str) -> str:
        repeats = self._actions.count(does)
        self._actions.append(does)
        return f"{does}#{repeats}" if repeats else does
