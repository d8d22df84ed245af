"""A control that a release posted is always answered: by its job, or by the current panel or table."""

from copy import deepcopy

import pytest

from bot.interactions import router
from tests.bot.driver import BUTTON, SELECT, flatten
from tests.release.upgrade import POSTED


def one_of_each_kind():
    """By verb and number of arguments: the name of a message, and its control."""
    found = {}
    for name, message in POSTED["messages"].items():
        for part in flatten(message["components"]):
            if part["type"] in (BUTTON, SELECT) and not part.get("disabled"):
                verb, *arguments = part["custom_id"].split(":")
                found.setdefault((verb, len(arguments)), (name, part))
    return found.values()


async def press(upgraded, name, part, who="Ann"):
    posted = POSTED["messages"][name]
    [person] = upgraded.enter(posted["channel"] or "chat", posted["viewer"] or who)
    person.channel = person.channel if posted["channel"] else person.dm
    values = [option["value"] for option in part.get("options", ())[: part.get("min_values") or 1]]
    return await person.use(upgraded.message(name), part, values)


def first_button(name):
    return next(part for part in flatten(POSTED["messages"][name]["components"]) if part["type"] == BUTTON)


async def test_every_kind_of_old_control_is_answered(upgraded):
    """The driver fails a click that goes unanswered or logs an error."""
    for name, part in one_of_each_kind():
        reply = await press(upgraded, name, deepcopy(part))
        assert not reply or "went wrong" not in reply.text, part


async def test_an_old_hint_button_opens_the_panel(upgraded):
    parts = flatten(POSTED["messages"]["power"]["components"])
    panel = await press(upgraded, "power", next(part for part in parts if part.get("label") == "Hint"))
    assert "Hint" in panel.buttons
    assert "💡" not in panel.text


@pytest.mark.parametrize(
    ("name", "who", "shows"),
    [
        ("power table", "Ann", "swap"),
        ("power table", "Dee", "you can watch"),
        ("lobby table", "Cyd", "foot of the channel"),
        ("duel by DM", "Cyd", "Your tables"),
        ("tutorial", "Dee", "**4. Replace.**"),
        ("finished table", "Ann", "Use its command again"),
    ],
)
async def test_a_control_that_is_not_understood_opens_what_is_current(
    upgraded, monkeypatch, name, who, shows
):
    monkeypatch.setattr(router, "_ROUTES", {})
    assert shows in (await press(upgraded, name, first_button(name), who)).words
