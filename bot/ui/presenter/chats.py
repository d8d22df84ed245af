"""Fits what a table owes into the few follow-ups that a chat allows, so that the next player is told."""

from math import inf

from cachetools import TTLCache

from bot.store.posts import BOARDS, Post, Posts
from bot.store.records import Shown, TableRecord
from bot.tables.clocks.pace import ABANDONED, KEPT
from bot.ui.presenter.answers import Answers, OutOfReach
from bot.ui.presenter.timers import wall_time


class Chats:
    def __init__(self, posts: Posts, answers: Answers) -> None:
        self._posts, self._answers = posts, answers
        self._waiting: TTLCache[int, set[int]] = TTLCache(inf, ABANDONED + KEPT, wall_time)
        """By channel, the tables that want the next click."""

    def waiting_in(self, channel_id: int) -> list[int]:
        return sorted(self._waiting.get(channel_id, ()))

    def set_waiting(self, record: TableRecord, *, waiting: bool) -> None:
        channel_id = record.place.channel_id
        others = self._waiting.pop(channel_id, set()) - {record.id}
        if tables := others | ({record.id} if waiting else set()):
            self._waiting[channel_id] = tables

    def _is_lost(self, post: Post) -> bool:
        return post.message_id is not None and not self._answers.holder(post.channel_id, post.message_id)

    async def make_room(self, record: TableRecord, shown: Shown, *, repost: bool) -> None:
        """Raises OutOfReach unless the table, what goes above it and its ping can all be sent now.

        While computers think nothing new is sent, since it is not known how many turns they will take.
        """
        if repost and (board := await self._posts.board(record.id)) and board.message_id:
            await self._posts.repost(record, board)
        for post in await self._posts.owed(record.id):
            is_news = post.kind in BOARDS or (post.kind == "scene" and not post.correcting)
            if is_news and self._is_lost(post):
                await self._posts.abandon(post)
        unsent = [post for post in await self._posts.owed(record.id) if post.message_id is None]
        scenes = [post for post in unsent if post.kind == "scene"]
        essential = sum(post.kind in (*BOARDS, "opening") for post in unsent)
        essential += bool(record.awaited) and shown.stage != record.stage
        room = 0 if record.thinking else self._answers.room(record.place.channel_id)
        if room < essential + bool(scenes):
            raise OutOfReach
        ending = sum(post.kind in ("fanfic", "replay") for post in unsent)
        await self._posts.merge(scenes[max(room - essential - ending, 1) - 1 :])
