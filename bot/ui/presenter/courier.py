"""How a post reaches a channel once, however often it is tried. It knows nothing of what is in one."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import discord
from cachetools import TTLCache

from bot.store.posts import Post, Posts
from bot.store.records import TableRecord
from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from bot.tables.manager import MOST_IN_MEMORY
from bot.ui.presenter import failures
from bot.ui.presenter.answers import Answers
from bot.ui.presenter.failures import edit_keeping
from bot.ui.presenter.timers import wall_time
from bot.ui.screen import NO_PINGS, Alert, Attached, Screen, attached_to
from engine.core.text import Text

_MARKS, _FIRST_MARK = 2**29, 2**30 + 2**29
"""Component ids that neither Discord nor a select is given."""
_CLOCK_ERROR = 2 * MINUTE
_MOST_SEARCHED = 500


def nonce(post: Post) -> str:
    return f"{post.id}-{post.channel_id % 10**10}"


def _mark(post: Post) -> int:
    """Unlike a nonce, a component's id is still there when the message is read back."""
    return _FIRST_MARK + post.id % _MARKS


def _is_marked(message: discord.Message, post: Post) -> bool:
    for part in message.components:
        if isinstance(part, discord.ActionRow):
            return (getattr(part.children[0], "custom_id", None) or "").endswith(f"#{_mark(post)}")
        return getattr(part, "id", None) == _mark(post)
    return False


def _marked(post: Post, content: Screen | Alert) -> dict[str, Any]:
    parts = content.for_sending()
    for first in parts["view"].to_components()[:1]:
        if isinstance(content, Screen):
            first["id"] = _mark(post)
        else:  # A classic message may not keep its ids. The router ignores what follows a #.
            first["components"][0]["custom_id"] += f"#{_mark(post)}"
    return parts


class Courier:
    def __init__(self, posts: Posts, client: discord.Client, answers: Answers) -> None:
        self._posts, self._client, self._answers = posts, client, answers
        self._arrived: TTLCache[int, int] = TTLCache(MOST_IN_MEMORY, DAY, wall_time)
        """Each recent post's message, in case the database could not be told."""
        self._attached: TTLCache[int, Attached] = TTLCache(MOST_IN_MEMORY, HOUR, wall_time)

    def channel(self, of: Post | TableRecord) -> discord.PartialMessageable:
        where = of.place if isinstance(of, TableRecord) else of
        return self._client.get_partial_messageable(where.channel_id, guild_id=where.guild_id)

    def _message(self, post: Post) -> discord.PartialMessage:
        return self.channel(post).get_partial_message(post.message_id or 0)

    def reaches(self, post: Post) -> bool:
        """Whether it could be sent or changed now."""
        if not post.in_chat:
            return True
        if post.message_id is None:
            return post.kind == "litter" or self._answers.room(post.channel_id) > 0
        return self._answers.holder(post.channel_id, post.message_id) is not None

    async def find(self, post: Post, alert: Alert | None = None) -> bool:
        """Whether it is in the channel. One whose answer was lost is looked for, since a nonce soon lapses.

        An `alert` with no button can carry no mark, so it is known by its first line.
        """
        if post.message_id is None and post.sent_at is not None and not post.in_chat:
            post.message_id = self._arrived.get(post.id) or await self._search(post, post.sent_at, alert)
            if post.message_id:
                await self._posts.set_sent(post)
        return post.message_id is not None

    async def _search(self, post: Post, sent_at: float, alert: Alert | None) -> int | None:
        since = datetime.fromtimestamp(sent_at - _CLOCK_ERROR, UTC)
        with suppress(discord.Forbidden):  # Without Read Message History, there is only the nonce.
            async for message in self.channel(post).history(limit=_MOST_SEARCHED, after=since):
                alike = alert and message.content.startswith(str(alert.markdown).partition("\n")[0])
                if message.author == self._client.user and (alike or _is_marked(message, post)):
                    return message.id
        return None

    async def put(self, post: Post, content: Screen | Alert) -> None:
        """Send it, or edit the message that `find` found."""
        if post.message_id is None:
            doubted, post.sent_at = post.sent_at is not None, wall_time()
            await self._posts.set_sent(post)
            await self.send(post, content)
            if not doubted:  # Or Discord may have answered with what an earlier try sent.
                return
            await self._posts.set_sent(post)  # An edit takes away its mark.
        if isinstance(content, Screen):
            await self._edit(post, content)

    async def send(self, post: Post, content: Screen | Alert) -> None:
        """Its `sent_at` must have been saved."""
        if post.in_chat:
            message = await self._answers.send(post.channel_id, lambda: _marked(post, content))
        else:
            message = await self.channel(post).send(**_marked(post, content), nonce=nonce(post))
        post.message_id = self._arrived[post.id] = message.id
        self._attached[message.id] = attached_to(message)

    async def _edit(self, post: Post, screen: Screen) -> None:
        message = self._message(post)
        # Only pictures are named for their bytes, and what a failed edit left attached is not known.
        attached = self._attached.pop(message.id, {}) if post.kind == "table" else {}
        edit = self._answers.editor(post.channel_id, message.id) if post.in_chat else message.edit
        self._attached[message.id] = attached_to(await edit_keeping(edit, screen, attached))

    async def read(self, post: Post) -> discord.Message:
        """An empty edit returns the message, and needs no permission."""
        return await self._message(post).edit(allowed_mentions=NO_PINGS)

    async def download(self, url: str) -> bytes:
        return await self._client.http.get_from_cdn(url)

    async def delete(self, post: Post) -> None:
        if not await self.find(post):
            return
        if post.in_chat:
            await self._withdraw(post, post.message_id or 0)
        else:
            await self._message(post).delete()

    async def _withdraw(self, post: Post, message_id: int) -> None:
        """An old copy of the table that somebody has pressed is left as a link to the current one."""
        token, board = (
            self._answers.holder(post.channel_id, message_id),
            await self._posts.board(post.table_id),
        )
        pressed = token.pressed if token and token.was_pressed(message_id) else None
        if not (token and pressed and not pressed.content and board and board.message_id):
            await self._answers.delete(post.channel_id, message_id)
            return
        server = token.interaction.guild_id or "@me"
        url = f"https://discord.com/channels/{server}/{post.channel_id}/{board.message_id}"
        await self._edit(post, Screen(None).text(f"-# [{Text('The table has moved down.')}]({url})"))

    async def reopen(self, post: Post) -> None:
        """Only a new message reopens an archived thread."""
        await (
            await self.channel(post).send(**Screen().text(f"-# {Text('Tidying up…')}").for_sending())
        ).delete()

    async def rename_thread(self, post: Post, name: str) -> None:
        thread = await self._client.fetch_channel(post.channel_id)
        if (
            isinstance(thread, discord.Thread)
            and self._client.user
            and thread.owner_id == self._client.user.id
        ):
            # Discord's line that announced the thread shares its id, and keeps its first name.
            line = self._client.get_partial_messageable(thread.parent_id).get_partial_message(thread.id)
            try:
                await line.delete()
            except discord.HTTPException as error:
                if failures.is_outage(error):
                    raise
            await thread.edit(name=name, archived=False)
