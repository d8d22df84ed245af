"""A small Discord on loopback: one gateway, a guild or two, and the REST routes that the bot uses."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import count

import discord
from aiohttp import WSMsgType, web

from tests.process import payloads

TOKEN = "a-token.for-the.stand-in"
PATIENCE = 60
_LIVE_TOKENS = 10_000
BODY = web.RequestKey("body")
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REPLY, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))


@dataclass
class Message:
    id: int
    channel: int
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    """Their ids, by name."""

    @property
    def text(self):
        return "\n".join([self.content, *(part.get("content", "") for part in _walk(self.components))])

    @property
    def controls(self):
        return [part for part in _walk(self.components) if "custom_id" in part and not part.get("disabled")]

    def button(self, label):
        return next((control for control in self.controls if control.get("label") == label), None)


@dataclass
class Click:
    """One interaction: a slash command, or a control on `source`."""

    id: int
    user: int
    channel: int
    source: Message | None
    shown: asyncio.Future
    """The first message that the bot shows in answer."""
    original: Message | None = None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_after: float | None = None


@dataclass
class Fault:
    request: str
    """A pattern for the method and path."""
    status: int
    times: int = 1


def _json(body, status=200, **headers):
    # discord.py reads a body as JSON only under exactly this type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def _read(part):
    """In large pieces: `part.read` takes a picture 8 KB at a time, which would slow a load test."""
    content = bytearray()
    while chunk := await part.read_chunk(2**20):
        content += chunk
    return content


class StandIn:
    def __init__(self, channels=(1,)):
        self.channels = list(channels)
        self.messages: dict[int, Message] = {}
        """The public ones. A private message belongs to its Click."""
        self.commands: list[str] = []
        self.faults: list[Fault] = []
        self.requests = Counter()
        """By kind: "channel" requests count against the global rate limit, and "interaction" ones do not."""
        self.sessions = Counter()
        """Of IDENTIFY and RESUME."""
        self.intents = None
        self.close_code = None
        self.unknown: list[str] = []
        self.pictures: list[bytes] | None = None
        """Set it to a list to keep the uploads."""
        self.uploaded = 0
        """Bytes of pictures."""
        self.delay = 0.0
        """Seconds that each REST reply takes."""
        self._clicks: dict[int, Click] = {}
        self._files: dict[str, bytes] = {}
        self._ids = count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self._sequence = count(1)
        self._socket = None

    async def __aenter__(self):
        app = web.Application(middlewares=[self._gate], client_max_size=25 * 2**20)
        app.add_routes(
            [
                web.get("/", self._gateway),
                web.get("/files/{file}", self._download),
                web.get("/api/users/@me", self._identity),
                web.get("/api/oauth2/applications/@me", self._application),
                web.get("/api/gateway/bot", self._find_gateway),
                web.get("/api/guilds/{guild}/members/{user}", self._member),
                web.get("/api/channels/{channel}/messages", self._history),
                web.put("/api/applications/{application}/commands", self._sync),
                web.post("/api/interactions/{click}/{token}/callback", self._callback),
                web.post("/api/webhooks/{application}/{click}", self._follow_up),
                web.route("*", "/api/webhooks/{application}/{click}/messages/{message}", self._own),
                web.post("/api/channels/{channel}/messages", self._post),
                web.route("*", "/api/channels/{channel}/messages/{message}", self._change),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api, self.gateway = f"http://{address}/api", f"ws://{address}/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    # What members do

    async def slash(self, user, channel, name, **options):
        given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        return await self._interact(
            user, channel, None, {"id": "1", "type": 1, "name": name, "options": given}
        )

    async def upload(self, user, channel, name, filename, data):
        """A slash command with a file as its `upload`."""
        file = str(next(self._ids))
        self._files[file], url = data, self.api.replace("/api", f"/files/{file}")
        attached = {"id": file, "filename": filename, "size": len(data), "url": url, "proxy_url": url}
        command = {"id": "1", "type": 1, "name": name, "resolved": {"attachments": {file: attached}}}
        option = {"name": "upload", "type": 11, "value": file}
        return await self._interact(user, channel, None, command | {"options": [option]})

    async def press(self, user, message, control, values=()):
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": list(values)}
        return await self._interact(user, message.channel, message, data)

    def newest(self, channel, label):
        """The last public message in a channel that has this button."""
        posts = reversed(self.messages.values())
        return next((post for post in posts if post.channel == channel and post.button(label)), None)

    async def _interact(self, user, channel, source, data):
        click = Click(next(self._ids), user, channel, source, asyncio.get_running_loop().create_future())
        self._clicks[click.id] = click
        if len(self._clicks) > _LIVE_TOKENS:
            del self._clicks[next(iter(self._clicks))]
        await self._dispatch("INTERACTION_CREATE", payloads.interaction(click, data))
        return click

    # The gateway

    async def drop_connection(self, code=4000):
        await self._socket.close(code=code)

    async def end_session(self):
        await self._socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = frame.json() if frame.type == WSMsgType.TEXT else {"op": None}
            if sent["op"] == HEARTBEAT:
                await asyncio.sleep(0.1)  # discord.py takes an instant reply for a very late one.
                with suppress(ConnectionError):
                    await socket.send_json({"op": HEARTBEAT_ACK})
            elif sent["op"] in (IDENTIFY, RESUME):
                assert sent["d"]["token"] == TOKEN
                self._socket = socket
                if sent["op"] == IDENTIFY:
                    self.intents = discord.Intents._from_value(sent["d"]["intents"])
                    session, guilds = str(next(self._ids)), set(map(payloads.guild_of, self.channels))
                    await self._dispatch("READY", payloads.ready(self.gateway, session, guilds))
                    for guild in guilds:
                        await self._dispatch("GUILD_CREATE", payloads.guild(guild, self.channels))
                else:
                    await self._dispatch("RESUMED", {})
                self.sessions[sent["op"]] += 1
        self.close_code = socket.close_code
        return socket

    # The REST API

    @web.middleware
    async def _gate(self, request, handler):
        asked = f"{request.method} {request.path}"
        if request.match_info.http_exception:
            self.unknown.append(asked)
        by_token = {"click", "file"} & request.match_info.keys() or request.path == "/"
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        self.requests["interaction" if by_token else "channel"] += 1
        try:
            request[BODY] = await self._body(request)
        except (ConnectionError, ValueError):  # The bot was killed while it was sending.
            return _json({}, 400)
        for fault in self.faults:
            if fault.times and fnmatch(asked, fault.request):
                fault.times -= 1
                return _json({"code": 0, "message": "Trouble", "retry_after": 0.05}, fault.status, Via="1.1")
        response = await handler(request)
        if self.delay:
            await asyncio.sleep(self.delay)
        return response

    async def _body(self, request):
        if request.content_type != "multipart/form-data":
            return await request.json() if request.can_read_body else {}
        body = {}
        async for part in await request.multipart():
            content = await _read(part)
            if part.name == "payload_json":
                body = json.loads(content)
                continue
            self.uploaded += len(content)
            if self.pictures is not None:
                self.pictures.append(bytes(content))
        return body

    async def _download(self, request):
        return web.Response(body=self._files[request.match_info["file"]])

    async def _identity(self, request):
        return _json(payloads.user(payloads.BOT))

    async def _application(self, request):
        return _json(payloads.application())

    async def _member(self, request):
        return _json(payloads.member(int(request.match_info["user"])))

    async def _history(self, request):
        channel, after = int(request.match_info["channel"]), int(request.query.get("after", 0))
        later = [each for each in self.messages.values() if each.channel == channel and each.id > after]
        return _json([payloads.message(each) for each in later[: int(request.query["limit"])][::-1]])

    async def _find_gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": self.gateway, "shards": 1, "session_start_limit": limit})

    async def _sync(self, request):
        self.commands = [command["name"] for command in request[BODY]]
        ids = {"id": "1", "application_id": str(payloads.BOT)}
        return _json([command | ids for command in request[BODY]])

    def _new(self, channel, body):
        message = Message(next(self._ids), channel, body.get("flags", 0))
        if not message.flags & payloads.EPHEMERAL:
            self.messages[message.id] = message
        return message

    def _show(self, message, body, click=None):
        message.content = body.get("content", message.content) or ""
        message.components = body.get("components", message.components)
        if "attachments" in body:
            names = [each["filename"] for each in body["attachments"]]
            message.files = {name: message.files.get(name) or next(self._ids) for name in names}
        message.flags |= body.get("flags", 0)
        if click and not click.shown.done():
            click.shown.set_result(message)
        return payloads.message(message)

    def _click(self, request):
        if click := self._clicks.get(int(request.match_info["click"])):
            return click
        raise web.HTTPNotFound

    async def _callback(self, request):
        click, kind, body = self._click(request), request[BODY]["type"], request[BODY].get("data") or {}
        if click.acknowledged_after is not None:
            return _json({"code": 40060, "message": "Interaction has already been acknowledged."}, 400)
        click.acknowledged_after = time.perf_counter() - click.sent_at
        click.original = self._new(click.channel, body) if kind in (REPLY, THINKING) else click.source
        reply = {"interaction": {"id": str(click.id), "response_message_id": str(click.original.id)}}
        if kind in (REPLY, UPDATE):
            reply["resource"] = {"type": kind, "message": self._show(click.original, body, click)}
        return _json(reply)

    async def _follow_up(self, request):
        click = self._click(request)
        return _json(self._show(self._new(click.channel, request[BODY]), request[BODY], click))

    async def _own(self, request):
        click = self._click(request)
        is_original = request.match_info["message"] in ("@original", str(click.original.id))
        return self._edit(request, click.original if is_original else click.shown.result(), click)

    async def _post(self, request):
        message = self._new(int(request.match_info["channel"]), request[BODY])
        return _json(self._show(message, request[BODY]))

    async def _change(self, request):
        if message := self.messages.get(int(request.match_info["message"])):
            return self._edit(request, message)
        return _json({"code": 10008, "message": "Unknown Message"}, 404)

    def _edit(self, request, message, click=None):
        if request.method == "DELETE":
            self.messages.pop(message.id, None)
            return web.Response(status=204)
        return _json(self._show(message, request[BODY], click if request.method == "PATCH" else None))


async def until(condition):
    """Wait for something that another process brings about, and return it."""
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110  (there is no event to wait on)
            await asyncio.sleep(0.01)
    return found
