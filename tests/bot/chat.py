"""A chat that the bot is not in, where only the host has the app. It holds the bot to Discord's limits."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from simcord.http.routes import interactions as routes

from tests.bot.elsewhere import altering, group_dm

_COMMAND, _EPHEMERAL = 2, 64


class Chat:
    def __init__(self, server, host):
        self.server, self.host = server, host
        self.hidden_from = set()
        """The ids of those whose every reply the server makes private."""
        self.silenced = set()

    def follow_ups(self):
        """By interaction."""
        posts = (each.path for each in self.server.env.http_requests if each.method == "POST")
        return Counter(path for path in posts if path.startswith("/webhooks/"))

    def tables(self):
        """The public messages that can open a hand and are no ping, oldest first."""
        return [
            each for each in self.server.messages() if "My hand" in each.buttons and not each.stored.content
        ]

    async def move(self, answer=None):
        """Whoever is asked answers, with no commands. They open a hand from the table if they must."""
        person, match = await self.server.asked(), await self.server.match()
        panel = person._current_panel(match) or await person.press("My hand", on=self.tables()[-1])
        await person.answer(answer or match.prompt.default(), panel)
        return panel

    async def finish_turn(self):
        turn = (await self.server.match()).turn
        while (match := await self.server.match()).prompt and match.turn == turn:
            await self.move()


@contextmanager
def chatting(server, host, place=group_dm):
    """Meanwhile, the server's channel is that place."""
    chat, channel_id, post = Chat(server, host), server.channel.id, routes.bot_message

    def alter(payload):
        if int(payload["channel_id"]) == channel_id:
            user_id = int(payload["member"]["user"]["id"])
            assert payload["type"] != _COMMAND or user_id == host.id, "only the host has commands"
            place(payload)
            payload["app_permissions"] = str(1 << 15)  # Attach Files
            if user_id in chat.hidden_from:
                chat.silenced.add(payload["token"])

    def posted(request, channel, **named):
        if "body" not in named and request.args["token"] in chat.silenced:
            named["body"] = {**request.body(), "flags": request.body().get("flags", 0) | _EPHEMERAL}
        return post(request, channel, **named)

    with altering(server, alter), patch.object(routes, "bot_message", posted):
        yield chat
    paths = [each.path for each in server.env.http_requests]
    assert [path for path in paths if path.startswith(f"/channels/{channel_id}")] == []
    assert 0 < max(chat.follow_ups().values()) <= 5
