"""What a channel allows, and what its tables start with. Its threads follow it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.kit import PACKS, Choice, Kit
from bot.packs.catalogue import ADMITTING
from bot.store.places import Place
from bot.store.records import ChannelSetup, TableRecord
from bot.tables.clocks.pace import PACE
from bot.tables.languages import LANGUAGE, language_choices
from bot.tables.lobbies import starting
from bot.tables.manager import TableManager
from bot.tables.menus import Menu
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.language import languages
from engine.core.prompt import Option
from engine.core.text import Text, listed

GAMES, GAME = "games", "game"
STORIES = Choice(
    "stories",
    Text("Players' stories"),
    [
        Option("on", Text("Allowed"), Text("Players can add words of their own to a turn")),
        Option("off", Text("Forbidden")),
    ],
    ["on"],
)
SETTINGS: Sequence[Choice] = (
    PACE,
    STORIES,
    ADMITTING,
)
"""What `/setup` offers after the games. `ChannelRules.picked` reads one."""


@dataclass(frozen=True, slots=True)
class ChannelRules:
    tables: TableManager
    place: Place
    setup: ChannelSetup

    @classmethod
    async def of(cls, tables: TableManager, place: Place) -> "ChannelRules":
        if place.guild_id is None:  # A server that has removed the bot may have left settings behind.
            return cls(tables, place, ChannelSetup())
        return cls(tables, place, await tables.store.guilds.setup(place.guild_id, place.home_id))

    def picked(self, choice: Choice) -> list[str]:
        return choice.in_force(self.setup.choices.get(choice.key))

    def _games(self) -> Choice:
        options = [Option(game, kit.title) for game, kit in self.tables.kits.items()]
        return Choice(
            GAMES, Text("Games allowed"), options, list(self.tables.kits), least=0, most=len(options)
        )

    def _game(self) -> Choice:
        options = [option for option in self._games().options if option.id in self.games]
        return Choice(GAME, Text("Default game"), options, self.games[:1])

    @property
    def games(self) -> list[str]:
        return self.picked(self._games())

    @property
    def game(self) -> str | None:
        """The one that a bare `/play` opens."""
        return next(iter(self.picked(self._game())), None)

    @property
    def language(self) -> str | None:
        """Of a new table's public messages. With none, they are in its host's."""
        return next((code for code in self.setup.choices.get(LANGUAGE, ()) if code in languages()), None)

    def menus(self) -> list[Menu]:
        settings = [
            *SETTINGS,
            *language_choices(Text("Language of new tables"), Text("The same as the host")),
        ]
        choices = [self._games(), *[self._game()] * (len(self.games) > 1), *(settings if self.games else ())]
        return [Menu(choice, self.picked(choice)) for choice in choices]

    def allowed(self, game: str | None) -> Kit:
        """That game, or the default one, if a table of it may be opened here."""
        if not self.game:
            raise Refusal(Text("This channel allows no games. /tables shows where others are playing."))
        kit = self.tables.kit(game or self.game)
        if kit.game.id not in self.games:
            titles = listed(self.tables.kit(each).title for each in self.games)
            raise Refusal(
                Text("This channel does not allow {game}. It allows {games}.", game=kit.title, games=titles)
            )
        return kit

    def new_record(self, game: str) -> TableRecord:
        """A lobby with nobody in it yet."""
        record = TableRecord(game=game, host=None, place=self.place)
        for key, picked in {**self.setup.options.get(game, {}), PACE.key: self.picked(PACE)}.items():
            starting.set_choice(record, key, picked)
        return record

    async def option_menus(self, kit: Kit) -> list[Menu]:
        """A new lobby's, but for its packs and pace, which the channel chooses elsewhere."""
        plan = await starting.plan(self.tables, Table(self.new_record(kit.game.id), kit))
        return [menu for menu in plan.host_menus if menu.choice.key not in (PACKS, PACE.key)]

    async def choose(self, key: str, picked: list[str], game: str = "") -> None:
        """With `game`, it is one of that game's options."""
        assert self.place.guild_id
        choices = self.setup.options.setdefault(game, {}) if game else self.setup.choices
        choices[key] = picked
        if choices.get(GAMES) == list(self.tables.kits):
            del choices[GAMES]  # So that a game that is added later is allowed too.
        await self.tables.store.guilds.set_setup(self.place.guild_id, self.place.home_id, self.setup)
