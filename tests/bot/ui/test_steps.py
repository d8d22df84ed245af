"""A step as controls."""

from discord import ButtonStyle

from bot.ui.screen import Screen
from bot.ui.steps import Cursor, Listing
from engine.core.prompt import SKIP, Option, Step


def test_only_a_button_that_does_something_is_highlighted():
    more = Option("more", "More", button=True, then=lambda: Step("", [SKIP]))
    options = [Option("pay", "Pay", button=True), Option("no", "Refuse", button=True, quiet=True), more, SKIP]
    screen = Screen()
    Listing(Step("Pay?", options), Cursor()).add_to(screen, lambda *_: "", str, {}, lettered=False)
    [row] = screen.components()[0]["components"]
    assert [each["label"] for each in row["components"] if each["style"] == ButtonStyle.primary.value] == [
        "Pay"
    ]
