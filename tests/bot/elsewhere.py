"""Interactions that simcord cannot send, as Discord's documentation describes them."""

from contextlib import contextmanager
from unittest.mock import patch

_SERVER_CONTEXT, _PRIVATE_CHANNEL_CONTEXT, _GROUP_DM = 0, 2, 3


@contextmanager
def altering(server, alter):
    """Meanwhile, `alter` may change each interaction's payload before the bot receives it."""
    emit = server.env.backend.emit

    def altered(event, payload, *more, **named):
        if event == "INTERACTION_CREATE":
            alter(payload)
        return emit(event, payload, *more, **named)

    with patch.object(server.env.backend, "emit", altered):
        yield


def server_without_the_bot(payload):
    """Somebody other than the asker installed the app for themselves."""
    payload.update(context=_SERVER_CONTEXT, authorizing_integration_owners={"1": "1"})


def group_dm(payload):
    server_without_the_bot(payload)
    payload.update(context=_PRIVATE_CHANNEL_CONTEXT, user=payload.pop("member")["user"])
    payload["channel"] = {"id": payload["channel_id"], "type": _GROUP_DM, "name": None, "owner_id": "1"}
    for holder in (payload, payload.get("message", {})):
        holder.pop("guild_id", None)


def unexplained(payload):
    """Neither a server nor a context."""
    group_dm(payload)
    del payload["context"]
