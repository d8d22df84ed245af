"""`/privacy`. The statement is written here only. Run this module to print docs/privacy.md."""

from discord import ButtonStyle

from bot.interactions.context import Context
from bot.interactions.router import control
from bot.ui.screen import Button, Screen, action
from engine.core.text import Text, joined

PAGES = {
    Text("Privacy"): (
        Text(
            "This bot keeps your user id, your display name and what you do at its tables, only to run the "
            "games. It cannot read your chat. It sees its own commands and controls, and a server's name, "
            "channels and roles."
        ),
        Text("All of it stays with whoever runs the bot, and is sent nowhere but to Discord."),
        Text(
            "Your hidden cards are shown only to you, but whoever runs the bot can read them. Anybody in a "
            "server can see its `/stats`."
        ),
        Text(
            "To erase your data, press **Erase my data**, in `/settings` or under **Erasing**. For anything "
            "else, ask whoever runs the bot."
        ),
    ),
    Text("Your data"): (
        Text(
            "**A table**, until 7 days after it ends: its name, language and messages' ids, the game and "
            "its log. For each player, their id, name, choices, stories, time away and latest DMs' ids."
        ),
        Text(
            "**A story, a thread or a card that you had the bot post**, with your id, so that you can take "
            "it back. That lasts until you do, or its channel is deleted."
        ),
        Text("**Your tutorial**, for 30 days after your last move."),
        Text("**Your settings, language and saved lists**, until you erase them."),
        Text(
            "**A pack that you upload**, with your id, for about a day. If you offer it, it waits for a "
            "week, and members with Manage Server can see it."
        ),
    ),
    Text("Results"): (
        Text("**Your games, wins, best scores and ratings** in each server, until you erase them."),
        Text(
            "**Each game that you finish in a server**, until you erase it: the game, its table's number, "
            "when it ended, your side, result and score, how your rating moved, and whether it was against "
            "people. That shows whom you played."
        ),
        Text("Anybody in that server can see these in `/stats`. No other server can, and no DM."),
        Text(
            "Erasing takes you out of your rivals' recent games too. They keep their own wins, losses and "
            "ratings."
        ),
    ),
    Text("Puzzles"): (
        Text("**The days whose puzzle you solved**, for your streak, until you erase them."),
        Text("**Your tries at your latest two puzzles**, for up to 30 days after your last move."),
        Text(
            "Only you see either, unless you press **Share**. Erasing your data deletes what you shared, "
            "except in a group DM or a server that has not added the bot."
        ),
    ),
    Text("Your cards"): (
        Text(
            "**The cards that you make with `/card`**, with your id, until you delete or erase them. A "
            "picture is kept as a small copy, without its location, date or other metadata."
        ),
        Text(
            "Only you see them, until you show, offer or bring them. A server that adds them keeps a copy "
            "under your name, which its members can play with and inspect."
        ),
        Text(
            "**Erase my data** deletes your cards, their pictures and every server's copy. A game that was "
            "dealt them keeps their words until 7 days after it ends, and its scenes and replay can stay "
            "in the channel."
        ),
    ),
    Text("Server data"): (
        Text("**A channel's games, options and packs**, until the channel is deleted."),
        Text("**Which of the bot's jokes it has heard**, so that new ones come first."),
        Text("**Added packs and their pictures**, until the server removes them."),
        Text(
            "Removing the bot closes a server's tables at once. All of its data, results included, is erased "
            "after 14 days, unless the bot is back by then."
        ),
        Text(
            "A fault in a game leaves a report of its cards and seat numbers, for up to 14 days. The bot's "
            "log names tables by number."
        ),
    ),
    Text("Other chats"): (
        Text(
            "In a DM between people, a group DM or a server that has not added it, the bot sees only its own "
            "commands and controls, and what Discord sends with them about the chat. It keeps the chat's id."
        ),
        Text(
            "Everybody there can see the table, and whose tap brought each of its messages. Your hand is "
            "shown only to you. No server's `/stats` count the game."
        ),
        Text(
            "The bot can change a message there only for 15 minutes, or when somebody presses it. So older "
            "messages keep your name after you erase your data, and players' stories are not offered."
        ),
    ),
    Text("Erasing"): (
        Text(
            "**Erase my data** takes you out of your games, and deletes your results, streak, settings, "
            "lists, cards, tutorial and waiting uploads. An upload that a server has added stays."
        ),
        Text(
            "Your id, name and stories are removed from every table, with any name that you gave it. The bot "
            "edits them out of its messages, and renames threads that it named for you. A game that ended "
            "over 7 days ago loses your stories, but can still show your name. So can a private reply that "
            "somebody already has, or a message in another chat."
        ),
        Text(
            "The last traces leave the bot's files within a day. Erasing cannot reach what somebody has "
            "downloaded, or a backup that is kept away from the bot."
        ),
    ),
}
"""Each fits on a phone's screen."""


def document() -> str:
    blocks = [
        block
        for page, (title, paragraphs) in enumerate(PAGES.items())
        for block in (f"{'##' if page else '#'} {title}", *map(str, paragraphs))
    ]
    return "\n\n".join(["<!-- Printed by `python -m bot.commands.members.privacy`. -->", *blocks])


@control("privacy")
async def privacy(ctx: Context, page: int = 0) -> None:
    titles = list(PAGES)
    shown = titles[min(page, len(titles) - 1)]
    others = (Button(title, action("privacy", at)) for at, title in enumerate(titles) if title != shown)
    screen = Screen().text(f"### {shown}", joined(PAGES[shown], "\n\n"))
    erase = Button(Text("Erase my data"), action("erase"), ButtonStyle.danger)
    await ctx.reply.show(screen.buttons(*others, erase if shown == titles[-1] else None))


if __name__ == "__main__":
    print(document())
