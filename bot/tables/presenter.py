"""All that the tables need from the place where they are shown."""

from typing import Protocol

from bot.store.records import TableRecord
from bot.tables.table import Table


class Presenter(Protocol):
    """It reports back through `deadlines.told` and `deadlines.cut_off`, which start and stop the clock."""

    def changed(self, table: Table) -> None:
        """A change that others can see has been saved."""

    def refresh(self, table_id: int, *, remind: bool = False) -> None:
        """Show a table as it stands, and perhaps remind whoever is awaited."""

    def deliver(self, table_id: int) -> None:
        """Something is owed besides the table as it stands. The table may have been deleted."""

    async def caught_up(self, table_id: int) -> None:
        """Returns once what has been asked for is shown, or has failed."""

    async def check_connection(self, record: TableRecord) -> None:
        """A deadline is about to pass. If players may have been cut off, say so first."""

    def has_guild(self, guild_id: int) -> bool: ...

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """True only if it is certain."""
