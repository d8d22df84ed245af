"""Takes a story out of a message whose table has been deleted, and which so cannot be made again."""

from pathlib import PurePosixPath

from discord import Message, components
from yarl import URL

from bot.games.kit import Picture
from bot.games.kit.fanfic import only_quoting
from bot.store.posts import Post, Posts
from bot.ui.posts import scenes
from bot.ui.presenter.courier import Courier
from bot.ui.screen import Screen


def shown_in(scene: Message) -> str:
    """The players' words, with their bylines."""
    parts = (part for container in scene.components for part in getattr(container, "children", ()))
    texts = (part.content for part in parts if isinstance(part, components.TextDisplay))
    return next((each for each in texts if each.startswith(scenes.OWN_WORDS)), "")


async def revised(posts: Posts, courier: Courier, post: Post) -> Screen:
    """The message as it is, with only the stories that are still quoted."""
    told = [each for each in await posts.quotes(post.table_id) if post.first <= each.turn <= post.last]
    (container,) = (await courier.read(post)).components
    assert isinstance(container, components.Container)
    screen = Screen(int(container.accent_colour or 0))
    for part in container.children:
        if isinstance(part, components.TextDisplay):
            own = post.kind == "scene" and part.content.startswith(scenes.OWN_WORDS)
            screen.text(*(scenes.own_words(told) if own else [part.content]))
        elif isinstance(part, components.MediaGalleryComponent):
            for item in part.items:
                extension = PurePosixPath(URL(item.media.url).name).suffix[1:]
                screen.pictures(
                    [Picture(await courier.download(item.media.url), item.description or "", extension)]
                )
        elif isinstance(part, components.FileComponent):
            html = only_quoting(await courier.download(part.media.url), [(s.name, s.words) for s in told])
            screen.file(URL(part.media.url).name, html)
    return screen.buttons(*scenes.remove_buttons(post.table_id, told)) if post.kind == "scene" else screen
