"""Every kind of button, select and form that the release posted still does its job."""

import re
from copy import deepcopy
from typing import NamedTuple

import pytest

from tests.bot.driver import BUTTON, SELECT, flatten
from tests.release.upgrade import POSTED

VERBS = {
    "browse", "cancel", "cards", "computer", "confirm", "end", "erase", "forget", "hand", "hint", "host",
    "inspect", "join", "leave", "leave-out", "level", "move", "options", "orders", "packs", "paste", "pasted",
    "pause", "player", "read-rules", "rematch", "report", "rules", "seat", "settings", "skip", "start",
    "table", "tables", "thread", "tutorial", "undo", "unseat", "uploads", "without",
}  # fmt: skip
"""All that the release answered. A custom_id begins with one."""


class Click(NamedTuple):
    who: str
    message: str
    """Its name in posted.json."""
    control: str
    """How a button's label begins, or "placeholder > option" for a select."""
    shows: str
    """A pattern for what then appears. An option in force is marked ✓."""

    def find(self):
        label, _, option = self.control.partition(" > ")
        part = next(
            part
            for part in flatten(POSTED["messages"][self.message]["components"])
            if part["type"] == (SELECT if option else BUTTON)
            and part.get("label", part.get("placeholder")).startswith(label)
        )
        return part, [each["value"] for each in part.get("options", ()) if each["label"].startswith(option)][
            :1
        ]


# Each list is played in order, from the stored data.
CLICKS = {
    "settings, cards and rules": [
        Click("Bob", "settings", "When it is > Ping me", "✓Ping me"),
        Click("Bob", "settings", "Erase", "cannot be undone"),
        Click("Bob", "erasing", "Back", "✓Text only"),
        Click("Ann", "rules", "More rules > Reading the grid", "✓Reading the grid"),
        Click("Ann", "card", "Cards with > Rarity", "# Rarity"),
        Click("Dee", "tutorial", "Play another > Heartless", "Back"),
        Click("Dee", "tutorial", "Start again", "Ship two Ponies"),
        Click("Bob", "erasing", "Yes", "is erased"),
    ],
    "packs": [
        Click("Mod", "packs", "A new table > Bakery", "✓Bakery.*✓Bakery"),
        Click("Mod", "packs", "Leave out", "Extra Credit"),
        Click("Mod", "packs to thin", "Choose a pack > Extra Credit", "✓A Blessing of Alicorns"),
        Click("Mod", "cards to leave out", "Iron Pony > Landslide", "✓Landslide"),
        Click("Mod", "cards to leave out", "Back", "A Blessing of Alicorns, Landslide"),
        Click("Mod", "packs", "Uploaded", "Dairy"),
        Click("Mod", "uploads", "Remove a pack > Dairy", "Remove.*Dairy"),
        Click("Mod", "removing a pack", "Remove pack", r"\A(?!.*Dairy).*Bakery"),
        Click("Mod", "report", "Next", "Smith 69"),
        Click("Mod", "report", "Add pack", "✓Forge"),
    ],
    "lobbies": [
        Click("Cyd", "lobby table", "Join", "Cyd"),
        Click("Bob", "lobby table", "Leave", r"\A(?!.*Bob).*Cyd"),
        Click("Cyd", "lobby table", "Rules", "How to play"),
        Click("Ann", "lobby table", "Add computer", "Easy computer"),
        Click("Ann", "lobby table", "Options", "✓4 points"),
        Click("Ann", "options", "Variants > Private Goals", "✓Private Goals"),
        Click("Ann", "options", "Players", "Cyd"),
        Click("Ann", "managing a lobby", "Pace > Untimed", "✓Untimed"),
        Click("Ann", "lobby table", "Start", "First to 4"),
        Click("Bob", "channel taken", "Play in a thread", r"<#\d+>"),
        Click("Ann", "duel-lobby table", "My choices", "✓Gems"),
        Click("Ann", "choices", "Choose for Easy", "✓Twilight Sparkle"),
        Click("Ann", "new computer", "Hard", "Hard computer"),
        Click("Ann", "choices", "Forget Gems", "Gems.*Yes, forget it"),
        Click("Ann", "choices", "Deck > Applejack", "✓Applejack"),
        Click("Ann", "finished table", "Browse", "4 points"),
        Click("Ann", "finished table", "Rematch", "Start.*Ann asks for a rematch"),
    ],
    "turns": [
        Click("Ann", "power table", "My hand", "swap"),
        Click("Ann", "power", "Hint", "💡"),
        Click("Ann", "browse", "Look at > The log", "ships Princess Luna"),
        Click("Ann", "browse", "Inspect a card", "Mortal Celestia"),
        Click("Ann", "browse", "Rules", "How to play"),
        Click("Ann", "power", "Princess Luna > B", "Back"),
        Click("Ann", "power", "Undo", r"\A(?!.*Pick the first).*Princess Luna"),
        Click("Ann", "turn", "Show grid", "End turn"),
        Click("Ann", "half a play", "Which Ship > From an", "Alternate Dimension.*Back"),
        Click("Ann", "half a play", "Back", "End turn"),
        Click("Ann", "player", "Make host", "Bob.* host"),
        Click("Mod", "long discard", "Choose 21 > Baker 13", "✓Baker 13"),
        Click("Mod", "long discard", "More choices > Page 2", "Baker Outing|Baker 9"),
        Click("Mod", "long discard", "Confirm", "Mod discards"),
        Click("Dee", "long log", "Previous", "Cyd plays"),
        Click("Dee", "adventure hand", "Standing orders", "✓Ask me each time"),
        Click("Dee", "orders", "Teammates > Without asking", "✓Without asking"),
        Click("Cyd", "tables by DM", "Which table > Table 7", "Duel.*End turn"),
        Click("Cyd", "duel by DM", "End turn", r"\A(?!.*You have 6 untapped scenes).*Duel"),
    ],
    "managing": [
        Click("Ann", "managing", "Skip", "skipped"),
        Click("Ann", "managing", "Pause", "Resume"),
        Click("Cyd", "handover table", "Join", "Cyd"),
        Click("Ann", "new level", "Easy", "Easy computer"),
        Click("Ann", "managing", "Remove or replace > Bob", "Bob.*Remove"),
        Click("Ann", "player", "Replace with hard", "hard computer.*Yes, replace"),
        Click("Ann", "managing", "End game", "Yes"),
        Click("Ann", "ending", "Yes", "counts as your loss.*Yes, end it"),
    ],
    "removing": [
        Click("Ann", "player", "Remove", "Yes, remove"),
        Click("Mod", "report", "Cancel", "Nothing was added"),
    ],
}


def kind(part):
    """The verb, with how many arguments it has. A move's kind is how it picks."""
    verb, *arguments = part["custom_id"].partition("#")[0].split(":")
    return part["type"], verb, arguments[2] if verb == "move" else len(arguments)


def on_screen(person):
    def words(message):
        options = [each for part in message.parts(SELECT) for each in part["options"]]
        return "\n".join([message.words, *(f"✓{each['label']}" for each in options if each.get("default"))])

    return {message.id: words(message) for message in person.sees()}


@pytest.mark.parametrize("name", CLICKS)
async def test_old_controls_do_their_jobs(upgraded, name):
    for click in CLICKS[name]:
        posted = POSTED["messages"][click.message]
        [person] = upgraded.enter(posted["channel"] or "chat", click.who)
        person.channel = person.channel if posted["channel"] else person.dm
        message = upgraded.message(click.message)
        before = on_screen(person)
        await person.use(message, *click.find())
        shown = "\n".join(words for each, words in on_screen(person).items() if words != before.get(each))
        assert re.search(click.shows, shown, re.DOTALL), f"{click} showed: {shown}"
        assert not re.search("⚠️ (That|The game|It is not)|does nothing any more", shown), click


async def test_a_form_that_was_open_during_the_upgrade_is_accepted(upgraded):
    [ann] = upgraded.enter("duel-lobby", "Ann")
    await ann.press("Paste a deck list", on=upgraded.message("choices"))
    assert ann.result.modal
    ann.result._interaction.modal = deepcopy(POSTED["form"])
    await ann.member.submit_modal(ann.result, {"name": "Jewels", "text": POSTED["deck list"]})
    assert "Jewels" in (await ann.press("My choices")).options


def test_every_kind_of_control_is_tried():
    parts = flatten(part for message in POSTED["messages"].values() for part in message["components"])
    posted = {kind(part) for part in parts if "custom_id" in part}
    tried = {kind(click.find()[0]) for clicks in CLICKS.values() for click in clicks}
    assert {verb for _, verb, _ in posted - tried} == {"paste"}  # The form's test presses it.
    assert {verb for _, verb, _ in posted} | {POSTED["form"]["custom_id"].partition(":")[0]} == VERBS
