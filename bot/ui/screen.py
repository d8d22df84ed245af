"""One message.

A control is its `custom_id` and nothing else: a verb and its arguments, which the router reads.
No view is kept, so controls cost no memory and work after a restart.
"""

import base64
import hashlib
import random
import zlib
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple, Self

import discord
from discord import ButtonStyle, ComponentType
from yarl import URL

from bot.games.kit import Picture
from bot.ui.markup import clip, escape, small, split_pages
from engine.core.text import Text, Words

MOST_TEXT, MOST_OPTIONS, MOST_PICTURES = 4000, 25, 4
TOKEN_LENGTH = 5
LONGEST_ACTION = 96
"""Of a `custom_id`'s 100 characters, the rest make it unique."""
COLOUR = 0x9B6BD3
NO_PINGS = discord.AllowedMentions.none()
"""Each call must say so: discord.py leaves the client's default out of an edit that has no content."""
Component = dict[str, Any]
Attached = Mapping[str, int]
"""The ids of a message's files, by name."""
_select_ids = count(random.randrange(1000, 2**30))


@lru_cache(maxsize=8192)
def token(name: str) -> str:
    """Stands for an id of any length in a control. Unlike a position, it never comes to mean another."""
    digest = hashlib.blake2s(name.encode(), digest_size=6).digest()
    return base64.urlsafe_b64encode(digest).decode()[:TOKEN_LENGTH]


def action(verb: str, *arguments: object) -> str:
    return ":".join(map(str, (verb, *arguments)))


def read_action(custom_id: str) -> list[str]:
    return custom_id.partition("#")[0].split(":")


class Button(NamedTuple):
    label: Words
    action: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Item(NamedTuple):
    label: Words
    value: str
    detail: Words = ""
    picked: bool = False


def renew_selects(components: Iterable[Component]) -> None:
    """A select that keeps its identity across an edit keeps its value, and that pick is then ignored."""
    for component in components:
        renew_selects(component.get("components", ()))
        if component["type"] == ComponentType.string_select.value:
            component["id"] = number = next(_select_ids)
            component["custom_id"] = f"{component['custom_id'].partition('#')[0]}#{number % 4096:x}"


def _button(button: Button, custom_id: str) -> Component:
    return {
        "type": ComponentType.button.value,
        "label": clip(button.label, 80),
        "custom_id": custom_id,
        "style": button.style.value,
        "disabled": button.disabled,
    }


class Layout(discord.ui.LayoutView):
    """Hands discord.py components that are already in Discord's form."""

    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self._payload = components
        self.stop()  # Or discord.py would store it.

    def to_components(self) -> list[Component]:
        return self._payload

    def has_components_v2(self) -> bool:
        return any(part["type"] != ComponentType.action_row.value for part in self._payload)


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves a buffer in a cycle, where its picture would wait for a full collection."""
        super().close()
        self.fp.close()


class _Kept(NamedTuple):
    id: int
    filename: str

    def to_dict(self) -> dict[str, object]:
        return self._asdict()


def attached_to(message: discord.Message | None) -> Attached:
    """Discord may list a Components V2 message's files only in the components that show them."""
    found = {each.filename: each.id for each in message.attachments} if message else {}
    for outer in message.components if message else ():
        for part in getattr(outer, "children", [outer]):
            for media in (item.media for item in getattr(part, "items", ())):
                if media.attachment_id:
                    found[URL(media.url).name] = media.attachment_id
    return found


class Alert(NamedTuple):
    """A classic message, since the notification of a Components V2 message has no text."""

    markdown: Words
    pinged: Sequence[int] = ()
    button: Button | None = None

    def for_sending(self) -> dict[str, Any]:
        buttons = [_button(self.button, self.button.action)] if self.button else []
        row = {"type": ComponentType.action_row.value, "components": buttons}
        users = [discord.Object(user_id) for user_id in self.pinged]
        return {
            "content": clip(self.markdown, 2000),
            "view": Layout([row] if buttons else []),
            "allowed_mentions": discord.AllowedMentions(users=users, roles=False, everyone=False),
        }


@dataclass
class Screen:
    colour: int | None = COLOUR
    """Of its container. With None it has none, which gives a phone's picture 35 more pixels."""

    def __post_init__(self) -> None:
        self._parts: list[Component] = []
        self._pictures: dict[str, Picture] = {}
        self._actions: list[str] = []

    @property
    def room(self) -> int:
        """How many more characters fit."""
        return MOST_TEXT - sum(len(part.get("content", "")) for part in self._parts)

    @property
    def has_pictures(self) -> bool:
        return bool(self._pictures)

    @property
    def filenames(self) -> list[str]:
        return list(self._pictures)

    def without_pictures(self, why: Words) -> "Screen":
        """Each picture gives way to its alt text, and a file is left out."""
        screen = Screen(self.colour)
        for part in self._parts:
            if part["type"] == ComponentType.media_gallery.value:
                screen.text(small(escape(why)), escape(part["items"][0]["description"]))
                why = ""
            elif part["type"] == ComponentType.file.value:
                screen.text(small(escape(why)))
                why = ""
            else:
                screen._parts.append(part)
        return screen

    def text(self, *lines: Words) -> Self:
        if content := "\n".join(map(str, filter(None, lines))).strip():
            self._parts.append({"type": ComponentType.text_display.value, "content": content})
        return self

    def paged_text(self, markdown: Words, page: int, *turn_to: object) -> Self:
        """As much as fits, with buttons that add a page number to the action `turn_to`."""
        pieces = split_pages(markdown, self.room - 300)
        page = min(page, len(pieces) - 1)
        return self.text(pieces[page]).pager(page, len(pieces), *turn_to)

    def pager(self, page: int, pages: int, *turn_to: object) -> Self:
        if pages < 2:
            return self
        verb, *arguments = turn_to
        return self.buttons(
            Button(Text("Previous"), action(str(verb), *arguments, max(page - 1, 0)), disabled=page == 0),
            Button(
                Text("Next ({page}/{pages})", page=page + 1, pages=pages),
                action(str(verb), *arguments, (page + 1) % pages),
            ),
        )

    def rule(self) -> Self:
        self._parts.append({"type": ComponentType.separator.value})
        return self

    def pictures(self, pictures: Iterable[Picture]) -> Self:
        """Each in a gallery of its own, as a shared one would crop them."""
        for picture in pictures:
            if len(self._pictures) < MOST_PICTURES:
                # Named for its content, so that a message which holds it already need not be sent it again.
                name = f"{zlib.crc32(picture.data):08x}{len(self._pictures)}.{picture.extension}"
                self._pictures[name] = picture
                item = {"media": {"url": f"attachment://{name}"}, "description": clip(picture.alt, 1024)}
                self._parts.append({"type": ComponentType.media_gallery.value, "items": [item]})
        return self

    def file(self, name: str, data: bytes) -> Self:
        """One to download."""
        self._pictures[name] = Picture(data, "", name)
        self._parts.append({"type": ComponentType.file.value, "file": {"url": f"attachment://{name}"}})
        return self

    def buttons(self, *buttons: Button | None) -> Self:
        made = [_button(button, self._unique(button.action)) for button in buttons if button]
        for start in range(0, len(made), 5):
            self._row(made[start : start + 5])
        return self

    def reflow(self, rows: Callable[[Iterable[str]], Iterable[slice]]) -> Self:
        """Share out the last run of buttons afresh. `rows` is given their labels."""
        run: list[Component] = []
        while self._parts and "label" in self._parts[-1].get("components", [{}])[0]:
            run[:0] = self._parts.pop()["components"]
        for row in rows(button["label"] for button in run):
            self._row(run[row])
        return self

    def select(
        self, does: str, placeholder: Words, items: Sequence[Item], least: int = 1, most: int = 1
    ) -> Self:
        options = [
            {"label": clip(str(item.label).strip() or "?", 100), "value": item.value, "default": item.picked}
            | ({"description": clip(detail, 100)} if (detail := " ".join(str(item.detail).split())) else {})
            for item in items
        ]
        select = {
            "type": ComponentType.string_select.value,
            "custom_id": does,
            "placeholder": clip(placeholder, 150),
            "options": options,
            "min_values": min(least, len(options)),
            "max_values": min(most, len(options)),
        }
        return self._row([select]) if options else self

    def selects(self, does: str, placeholder: Words, items: Sequence[Item]) -> Self:
        """One pick from as many selects as the items need."""
        for start in range(0, len(items), MOST_OPTIONS):
            asks = Text("{placeholder} (more)", placeholder=placeholder) if start else placeholder
            self.select(does, asks, items[start : start + MOST_OPTIONS])
        return self

    def extend(self, controls: "Screen") -> Self:
        self._parts += controls._parts
        self._actions += controls._actions
        return self

    def components(self) -> list[Component]:
        while self.room < 0:
            # Only a kit that overruns its share gets here. A shortened message beats a refused one.
            longest = max(self._parts, key=lambda part: len(part.get("content", "")))
            length = len(longest["content"])
            longest["content"] = clip(longest["content"], max(length + self.room, length // 2))
        renew_selects(self._parts)
        if self.colour is None:
            return self._parts
        return [
            {"type": ComponentType.container.value, "accent_color": self.colour, "components": self._parts}
        ]

    def for_sending(self) -> dict[str, Any]:
        return {"view": Layout(self.components()), "files": self._files(), "allowed_mentions": NO_PINGS}

    def for_editing(self, attached: Attached | None = None) -> dict[str, Any]:
        """Pictures that are `attached` to the message already are kept, and not uploaded."""
        kept = [_Kept(id_, name) for name, id_ in (attached or {}).items() if name in self._pictures]
        attachments = [*kept, *self._files(attached or {})]
        return {"view": Layout(self.components()), "attachments": attachments, "allowed_mentions": NO_PINGS}

    def bytes_to_upload(self, attached: Attached) -> int:
        return sum(len(picture.data) for name, picture in self._pictures.items() if name not in attached)

    def _files(self, attached: Collection[str] = ()) -> list[discord.File]:
        return [
            _File(BytesIO(picture.data), name, description=clip(picture.alt, 1024))
            for name, picture in self._pictures.items()
            if name not in attached
        ]

    def _row(self, components: list[Component]) -> Self:
        self._parts.append({"type": ComponentType.action_row.value, "components": components})
        return self

    def _unique(self, does: str) -> str:
        repeats = self._actions.count(does)
        self._actions.append(does)
        return f"{does}#{repeats}" if repeats else does


Send = Callable[[Screen], Awaitable[object]]
"""Posts a screen, or puts it in place of a message."""
