"""What each seat picks in the lobby, and the lists that members paste there and keep."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.games.kit import Choice, Paste
from bot.names import clean_name, free_name
from bot.store.records import SavedText
from bot.tables.lobbies import starting
from bot.tables.lobbies.saved_lists import LONGEST_LIST, SavedLists, latest_texts
from bot.tables.manager import TableManager
from bot.tables.menus import Menu
from bot.tables.people.members import Member, require_host
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.core.text import Sense, Text

_SAVED = "~saved "


class SeatChoices:
    """One member choosing for one seat: their own, or a computer's if they run the table."""

    def __init__(
        self, tables: TableManager, table: Table, member: Member, computer: int | None = None
    ) -> None:
        table.require_lobby()
        if computer is not None:
            require_host(table, member, Text("Only the host or a moderator can choose for a computer."))
        elif member.id not in table.record.members:
            raise Refusal(Text("Press Join first."))
        self._tables, self._table, self._member = tables, table, member
        self._number = table.seat_of(member.id) if computer is None else computer
        self.seat = table.record.seats[self._number]

    async def menus(self) -> list[Menu]:
        """The game's menus, with the member's saved lists first, where a long menu keeps them in sight."""
        found = []
        for menu in (await starting.plan(self._tables, self._table)).seat_menus[self._number]:
            choice, picked = menu.choice, self.seat.texts.get(menu.choice.key)
            if choice.paste:
                kept = await self._saved(choice)
                extra = [Option(_SAVED + each.name, each.name, self._detail(choice, each)) for each in kept]
                choice = replace(choice, options=[*extra, *choice.options])
            found.append(Menu(choice, [_SAVED + picked.name] if picked else menu.picked))
        return found

    def _detail(self, choice: Choice, saved: SavedText) -> Text:
        if self._unfinished(choice, saved):
            return Text("Unfinished: opens in the deck builder")
        return Text("Your {list}", list=pasted_for(choice).noun)

    def _unfinished(self, choice: Choice, saved: SavedText) -> bool:
        builder = self._table.kit.lobby.builder
        return bool(builder and builder.key == choice.key and not builder.read(saved.text).legal)

    async def choose(self, choice: Choice, picked: Sequence[str]) -> SavedText | None:
        """An unfinished list is not picked, but returned for the builder to open."""
        if own := next((each for each in await self._saved(choice) if _SAVED + each.name in picked), None):
            if self._unfinished(choice, own):
                return own
            self.take(choice, own)
        else:
            self.seat.texts.pop(choice.key, None)
            self.seat.choices[choice.key] = list(picked)
        return None

    def take(self, choice: Choice, saved: SavedText) -> None:
        pasted_for(choice).check(saved.text)
        self.seat.texts[choice.key] = saved

    async def picked_list(self, menu: Menu) -> SavedText:
        """The seat's own list, or else the ready-made one that it has picked."""
        ready_made = pasted_for(menu.choice).ready_made
        texts = await latest_texts(self._tables.store.members, self._table.record.game, self.seat)
        if own := texts.get(menu.choice.key):
            return own
        for option_id, label in zip(menu.picked, menu.labels, strict=False):
            if option_id in ready_made:
                return SavedText(name=str(label), text=ready_made[option_id])
        raise Refusal(Text("No list is picked."))

    async def editable(self, menu: Menu) -> SavedText:
        """A list that is not the member's own gets a name under which it replaces none of theirs."""
        picked = await self.picked_list(menu)
        if picked.owner == self._member.id:
            return picked
        names = {each.name for each in await self._saved(menu.choice)}
        mine = Sense("name for a copy of a deck", "My {title}", title=picked.name)
        return SavedText(name=free_name(str(mine)[:36], names), text=picked.text)

    async def paste(self, choice: Choice, name: str, text: str) -> Text:
        """Check a list, keep it and pick it. Returns what was done, as a sentence."""
        paste, kept = pasted_for(choice), await self._saved(choice)
        name = clean_name(name)
        if len(text) > LONGEST_LIST:
            # Summed up first, since tidying drops whatever was left out.
            summary = await asyncio.to_thread(paste.check, text)
            text = await asyncio.to_thread(paste.tidy, text)
        else:
            summary = paste.check(text)
        taken = {each.name for each in kept if each.text != text}
        name = name or free_name(str(Text("My {list}", list=paste.noun)), taken)
        replaces = any(each.name == name for each in kept)
        self.seat.texts[choice.key] = await self._lists(choice).save(name, text)
        if replaces:
            return Text("Replaced {name}: {summary}", name=name, summary=summary)
        return Text("Saved {name}: {summary}", name=name, summary=summary)

    async def forget(self, choice: Choice) -> None:
        """The list that this seat has picked."""
        if saved := self.seat.texts.pop(choice.key, None):
            await self._lists(choice).forget(saved.name)

    async def _saved(self, choice: Choice) -> list[SavedText]:
        return await self._lists(choice).all()

    def _lists(self, choice: Choice) -> SavedLists:
        return SavedLists(self._tables.store.members, self._member.id, self._table.record.game, choice.key)


def pasted_for(choice: Choice) -> Paste:
    if choice.paste is None:
        raise Refusal(Text("Nothing can be pasted for that choice."))
    return choice.paste
