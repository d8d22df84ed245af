"""What a game gives the bot besides its rules: words, pictures, cards and lobby choices.

Plain data goes in and out, never a Discord type. Text is plain unless it says otherwise: the bot escapes
it, then turns each `engine.core.events.player(seat)` into a name. The bot also pages whatever is too long.

A Kit is made of parts, one to a module here. Methods that return a Page run on one drawing thread, one call
at a time. Some say that they run in a worker process. The rest must be quick.
"""

from bot.games.kit.art import ArtPart
from bot.games.kit.base import Kit
from bot.games.kit.browsing import BrowsingPart
from bot.games.kit.hints import Hint, HintsPart
from bot.games.kit.options import PACKS, WITHOUT, Choice, Lobby, LobbyPart, LobbySeat, Paste, Solo
from bot.games.kit.page import Line, Page, Picture, RulesPage, Section, fitted
from bot.games.kit.panel import Focus, News, PanelPart
from bot.games.kit.previews import Preview, PreviewsPart
from bot.games.kit.puzzles import PuzzlesPart
from bot.games.kit.reference import Card, CardsPart, Pack, Term
from bot.games.kit.replay import Film, ReplayPart
from bot.games.kit.scenarios import ScenarioResult, Scenarios
from bot.games.kit.shortcut import Shortcut
from bot.games.kit.story import Award, Beat, Name, StoryPart, character
from bot.games.kit.table import TablePart
from bot.games.kit.tutorial import Lesson, Tutorial
from bot.games.kit.uploads import PictureRoom, Upload, UploadsPart

__all__ = [
    "PACKS",
    "WITHOUT",
    "ArtPart",
    "Award",
    "Beat",
    "BrowsingPart",
    "Card",
    "CardsPart",
    "Choice",
    "Film",
    "Focus",
    "Hint",
    "HintsPart",
    "Kit",
    "Lesson",
    "Line",
    "Lobby",
    "LobbyPart",
    "LobbySeat",
    "Name",
    "News",
    "Pack",
    "Page",
    "PanelPart",
    "Paste",
    "Picture",
    "PictureRoom",
    "Preview",
    "PreviewsPart",
    "PuzzlesPart",
    "ReplayPart",
    "RulesPage",
    "ScenarioResult",
    "Scenarios",
    "Section",
    "Shortcut",
    "Solo",
    "StoryPart",
    "TablePart",
    "Term",
    "Tutorial",
    "Upload",
    "UploadsPart",
    "character",
    "fitted",
]
