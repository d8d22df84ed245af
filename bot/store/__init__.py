"""Everything that is kept, in one SQLite file. All SQL stays in this package."""

from pathlib import Path

from bot.store.database import DATABASE, Database, NotSaved, UnusableData
from bot.store.guilds import Guilds
from bot.store.lines import Lines
from bot.store.made_cards import MadeCards
from bot.store.members import Members
from bot.store.posts import Posts
from bot.store.results import Results
from bot.store.streaks import Streaks
from bot.store.tables import Tables

__all__ = ["DATABASE", "NotSaved", "Store", "UnusableData"]


class Store:
    def __init__(self, data_dir: Path) -> None:
        self.database = Database(data_dir / DATABASE)
        self.tables = Tables(self.database)
        self.posts = Posts(self.database)
        self.lines = Lines(self.database)
        self.members = Members(self.database)
        self.results = Results(self.database)
        self.streaks = Streaks(self.database)
        self.guilds = Guilds(self.database)
        self.made = MadeCards(self.database)
