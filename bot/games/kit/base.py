"""A game's parts, put together."""

from collections.abc import Sequence
from pathlib import Path
from typing import Generic

from bot.games.kit.art import ArtPart
from bot.games.kit.browsing import BrowsingPart
from bot.games.kit.hints import HintsPart
from bot.games.kit.making import MakerPart
from bot.games.kit.options import LobbyPart
from bot.games.kit.page import RulesPage
from bot.games.kit.panel import PanelPart
from bot.games.kit.previews import PreviewsPart
from bot.games.kit.puzzles import PuzzlesPart
from bot.games.kit.reference import CardsPart
from bot.games.kit.replay import ReplayPart
from bot.games.kit.scenarios import Scenarios
from bot.games.kit.shortcut import Shortcut
from bot.games.kit.story import StoryPart
from bot.games.kit.table import TablePart
from bot.games.kit.tutorial import Tutorial
from bot.games.kit.uploads import UploadsPart
from engine.core.game import Game, S, V
from engine.core.text import Plural, Words


class Kit(Generic[S, V]):
    """One game's face. `S` is its state and `V` its view. A subclass builds its parts in `__init__`."""

    game: Game[S, V]
    title: Words
    blurb: Words
    """A sentence or two for the lobby."""
    colour: int
    """0xRRGGBB, for the edge of its messages."""
    seats: range
    """The widest range over all variants. The lobby or the deal refuses what the choices do not allow."""
    rules: Sequence[RulesPage]
    keeps_score: bool = True
    """Whether a member's best score is worth showing."""
    cooperative: bool = False
    """Everybody is on one side, so nobody is rated."""

    table: TablePart[V]
    panel: PanelPart[V]
    cards: CardsPart[V]
    lobby: LobbyPart

    # The bot offers these only to a game that has them.
    browsing: BrowsingPart[V] | None = None
    hints: HintsPart[S, V] | None = None
    previews: PreviewsPart[S, V] | None = None
    shortcut: Shortcut | None = None
    replay: ReplayPart[V] | None = None
    story: StoryPart[V] | None = None
    art: ArtPart | None = None
    uploads: UploadsPart | None = None
    maker: MakerPart | None = None
    """It needs `uploads`."""
    tutorial: Tutorial[S, V] | None = None
    puzzles: PuzzlesPart[S, V] | None = None
    scenarios: Scenarios | None = None

    def __init__(self, data_dir: Path) -> None:
        """Must be quick, as each worker process builds a kit of its own from the type and `data_dir`."""
        self.data_dir = data_dir
        """Holds downloaded art and the operator's packs. It may not exist yet."""

    def score(self, state: S, seat: int) -> int | None:
        """In a finished game, for `/stats`. More is better."""
        return dict(enumerate(state.outcome.scores if state.outcome else ())).get(seat)

    def score_words(self, score: int) -> Words:
        return Plural("{count} point", "{count} points", score)
