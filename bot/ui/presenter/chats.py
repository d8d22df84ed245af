"""Fits what a table owes into the few follow-ups that a chat allows, so that the next player is told."""

from bot.store.posts import Post, Posts
from bot.store.records import Shown, TableRecord
from bot.ui.presenter.answers import Answers, OutOfReach


async def is_behind(posts: Posts, record: TableRecord, shown: Shown) -> bool:
    """Whether the table, or its ping, is yet to be shown."""
    board = await posts.board(record.id)
    return board is not None and shown.status != "over" and (shown.stage != record.stage or bool(board.owed))


async def make_room(
    posts: Posts, answers: Answers, record: TableRecord, shown: Shown, *, repost: bool
) -> None:
    """Raises OutOfReach unless the table, what goes above it and its ping can all be sent now.

    While computers think nothing new is sent, since it is not known how many turns they will take.
    """

    def lost(post: Post) -> bool:
        return post.message_id is not None and not answers.holder(post.channel_id, post.message_id)

    board, owed = await posts.board(record.id), await posts.owed(record.id)
    assert board
    repost = board.message_id is not None and (repost or lost(board))
    unsent = [post.kind for post in owed if post.message_id is None]
    scenes = [
        post
        for post in owed
        if post.kind == "scene" and (post.message_id is None or (lost(post) and not post.correcting))
    ]
    pings = bool(record.awaited) and shown.stage != record.stage
    essential = unsent.count("opening") + (repost or board.message_id is None) + pings
    spare = (0 if record.thinking else answers.room(record.place.channel_id)) - essential
    if spare < bool(scenes):
        raise OutOfReach
    for post in filter(lost, scenes):
        await posts.abandon(post)
    if repost:
        await posts.repost(record, board)
    spare -= unsent.count("fanfic") + unsent.count("replay")
    await posts.merge(scenes[max(spare, 1) - 1 :])
