"""The lists that a member keeps, such as decks, whether they were pasted or built."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.names import clean_name, free_name
from bot.store.members import Members
from bot.store.records import SavedText, Seat
from engine.core.errors import Refusal
from engine.core.text import Text

MOST_SAVED_LISTS = 15
LONGEST_LIST, LONGEST_NAME = 4000, 40
"""What a form can hold, so that every saved list can be edited."""
_editing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@dataclass(frozen=True, slots=True)
class SavedLists:
    """One member's, for one of a game's choices."""

    store: Members
    user_id: int
    game: str
    key: str

    @property
    def _kind(self) -> str:
        return f"{self.game}/{self.key}"

    @property
    def _lock(self) -> asyncio.Lock:
        """Two quick taps must not both start from the same text."""
        return _editing.setdefault(self.user_id, asyncio.Lock())

    async def all(self) -> list[SavedText]:
        return await self.store.texts(self.user_id, self._kind)

    async def named(self, name: str) -> SavedText | None:
        return next((each for each in await self.all() if each.name == name), None)

    async def save(self, name: str, text: str) -> SavedText:
        """It replaces a list of that name."""
        names = {each.name for each in await self.all()}
        if len(names) >= MOST_SAVED_LISTS and name not in names:
            raise Refusal(Text("You have {most} saved already. Forget one first.", most=MOST_SAVED_LISTS))
        if len(text) > LONGEST_LIST:
            raise Refusal(Text("This list is as long as a list can be. Take some cards out first."))
        saved = SavedText(name=name, text=text, owner=self.user_id)
        await self.store.save_text(self.user_id, self._kind, saved)
        return saved

    async def add(self, name: str, text: str) -> SavedText:
        """Under a name that replaces no other list."""
        async with self._lock:
            taken = [each.name for each in await self.all()]
            return await self.save(free_name(clean_name(name)[: LONGEST_NAME - 3].strip(), taken), text)

    async def edit(self, name: str, change: Callable[[str], str]) -> SavedText:
        async with self._lock:
            if (saved := await self.named(name)) is None:
                raise gone()
            return await self.save(name, change(saved.text))

    async def rename(self, name: str, typed: str) -> str:
        async with self._lock:
            if (new := clean_name(typed)[:LONGEST_NAME].strip() or name) != name:
                if await self.named(new):
                    raise Refusal(Text("You already have one called {name}.", name=new))
                if (saved := await self.named(name)) is None:
                    raise gone()
                await self.store.save_text(self.user_id, self._kind, SavedText(name=new, text=saved.text))
                await self.store.forget_text(self.user_id, self._kind, name)
        return new

    async def forget(self, name: str) -> None:
        async with self._lock:
            await self.store.forget_text(self.user_id, self._kind, name)


def gone() -> Refusal:
    return Refusal(Text("That list has been renamed or forgotten."))


async def latest_texts(store: Members, game: str, seat: Seat) -> dict[str, SavedText]:
    """A seat's lists, with what their owners have changed since they were picked."""
    return {
        key: (saved.owner and await SavedLists(store, saved.owner, game, key).named(saved.name)) or saved
        for key, saved in seat.texts.items()
    }
