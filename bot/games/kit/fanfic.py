"""A finished game as one web page. It needs no network, and the reader's own fonts set any script."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from html import unescape
from io import BytesIO
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup, escape
from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from bot.games.kit.base import Kit
from bot.games.kit.page import Line, Picture
from bot.games.kit.repertoire import Repertoire, Slot
from bot.games.kit.story import Award, Beat, Chapter, Name
from bot.render.encode import webp
from engine.core.events import Event, name_players, player
from engine.core.game import SomeView
from engine.core.language import reader
from engine.core.text import Plural, Text, Words, listed

if TYPE_CHECKING:
    from jinja2 import Template

_LONGEST_SIDE = 2400
_QUOTE = re.compile(r"<blockquote>.*?>(.*?)</p>.*?<bdi>(.*?)</bdi>.*?</blockquote>", re.DOTALL)


class Manuscript(NamedTuple):
    """All that a table knows of its story."""

    lines: Repertoire
    events: Sequence[Event]
    """The public ones that stand."""
    names: Mapping[int, str]
    """By person."""
    told: Mapping[int, tuple[str, str]]
    """By turn: a player's name and their own words."""
    ending: Words


class Fanfic(NamedTuple):
    title: str
    awards: Sequence[Award]
    html: bytes
    new_lines: Mapping[Slot, str]
    """Those that no scene had told."""


@dataclass(frozen=True, slots=True)
class _Turn:
    author: int | None
    events: Sequence[Event]
    beats: Sequence[Beat]
    sentences: Sequence[str]
    """Of events that were stored without facts."""
    told: tuple[str, str] | None

    @property
    def empty(self) -> bool:
        return not (self.beats or self.sentences or self.told)

    @property
    def opening(self) -> Text:
        return Text("{who} takes the quill", who=player(self.author or 0))


class _Chapter(NamedTuple):
    number: Words
    heading: Words
    link: Beat | None
    turns: Sequence[_Turn]


class _Illustration(NamedTuple):
    name: str
    """Its CSS class."""
    rule: str
    alt: str


def _data(picture: Picture) -> str:
    return f"data:image/{picture.extension.replace('jpg', 'jpeg')};base64,{b64encode(picture.data).decode()}"


def _bounded(picture: Picture, most_bytes: int) -> Picture:
    """A large grid of printed cards could fill the file by itself."""
    if len(picture.data) <= most_bytes:
        return picture
    # `Image.open` would take a sprawling grid for a bomb. A JPEG is shrunk as it is read, so it is none.
    file = BytesIO(picture.data)
    with JpegImageFile(file) if picture.extension == "jpg" else Image.open(file) as image:
        # A draft is under twice the size asked for, so this one is not read too large.
        shrink = 2 * max(image.size) / _LONGEST_SIDE
        image.draft(None, (ceil(image.width / shrink), ceil(image.height / shrink)))
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=None)
        return Picture(webp(image, most_bytes), "webp", picture.alt)


@cache
def _template() -> "Template":
    # Only a worker writes a fanfic, so the bot's own process is spared this import.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    jinja = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    jinja.tests["name"] = lambda piece: isinstance(piece, Name)
    return jinja.get_template("fanfic.html.jinja")


def only_quoting(html: bytes, told: Sequence[tuple[str, str]]) -> bytes:
    """A fanfic that was written earlier, without any player's words but these."""

    def kept(quote: re.Match[str]) -> str:
        return quote[0] if (unescape(quote[2]), unescape(quote[1])) in told else ""

    return _QUOTE.sub(kept, html.decode()).encode()


class Writer:
    def __init__(self, kit: Kit, view: SomeView, manuscript: Manuscript) -> None:
        assert kit.story
        self._kit, self._story, self._view, self._manuscript = kit, kit.story, view, manuscript
        self._quoted: set[Line] = set()
        rounds = self._rounds()
        chapters = [
            Chapter([e for turn in turns for e in turn.events], [b for turn in turns for b in turn.beats])
            for turns in rounds
        ]
        self._plot = self._story.plot(view, chapters, manuscript.lines)
        self._chapters = [
            _chapter(number, self._plot.links.get(number), turns) for number, turns in enumerate(rounds, 1)
        ]
        self._turns = [turn for chapter in self._chapters for turn in chapter.turns]
        self._beats = [beat for turn in self._turns for beat in turn.beats]

    def write(self, most_bytes: int) -> Fanfic:
        """Pictures take what room the words leave. Each is stored once, however often it is shown."""
        story, view, manuscript = self._story, self._view, self._manuscript
        title = str(story.title(view, manuscript.events, manuscript.lines.seed))
        awards = story.awards(view, manuscript.events)
        authors = listed({player(turn.author): None for turn in self._turns if turn.author is not None})
        owed = dict.fromkeys(credit for beat in self._beats for credit in beat.credits)
        last = [_bounded(picture, most_bytes // 8) for picture in self._kit.table.summary(view).pictures]
        sources = [(_data(picture), picture.alt) for picture in last]

        def page(cards: Mapping[str, _Illustration]) -> bytes:
            html = _template().render(
                language=reader().code,
                named=self._marked_up,
                title=title,
                byline=Text("by {authors}", authors=authors) if authors else Text("by nopony"),
                about=Plural(
                    "A game of {game}, in {count} chapter",
                    "A game of {game}, in {count} chapters",
                    len(self._chapters),
                    game=self._kit.title,
                ),
                cards=cards,
                chapters=self._chapters,
                plot=self._plot,
                the_end=Text("The End"),
                ending=manuscript.ending,
                last_pictures=sources,
                awards_heading=Text("Awards"),
                awards=awards,
                credits=[*owed, story.credit],
            )
            return html.encode(errors="replace")

        tags = sum(len(beat.cards) for beat in self._beats) * 150
        html = page(dict(self._illustrations(most_bytes - len(page({})) - tags)))
        return Fanfic(
            title, [Award(*map(self._named, award)) for award in awards], html, manuscript.lines.new
        )

    def _rounds(self) -> list[list[_Turn]]:
        """A round ends when somebody's turn comes again."""
        manuscript, chapters = self._manuscript, list[list[_Turn]]()
        by_turn = {turn: list(run) for turn, run in groupby(manuscript.events, lambda event: event.turn)}
        earlier: list[Event] = []
        for number in sorted({*by_turn, *manuscript.told}):
            events = by_turn.get(number, [])
            beats = self._story.beats(self._view, events, earlier, manuscript.lines)
            earlier += events
            turn = _Turn(
                self._story.author(events),
                events,
                [*map(self._with_new_flavour, beats)],
                [name_players(each.quote, self._seated(each)) for each in events if each.quote],
                manuscript.told.get(number),
            )
            authors = [each.author for each in chapters[-1] if not each.empty] if chapters else []
            if not turn.empty and (not chapters or turn.author in authors):
                chapters.append([])
            if chapters:
                chapters[-1].append(turn)
        return chapters

    def _seated(self, event: Event) -> Callable[[int], str]:
        return lambda seat: player(event.person_in(seat))

    def _with_new_flavour(self, beat: Beat) -> Beat:
        """A card is quoted only the first time."""
        new = [line for line in dict.fromkeys(beat.flavour) if line not in self._quoted]
        self._quoted.update(new)
        return replace(beat, flavour=new)

    def _named(self, words: Words) -> str:
        return name_players(words, self._manuscript.names.__getitem__)

    def _marked_up(self, words: Words) -> Markup:
        """Each player is isolated, so that a right-to-left name does not reorder the sentence round it."""
        names = self._manuscript.names
        return Markup(name_players(escape(words), lambda person: f"<bdi>{escape(names[person])}</bdi>"))

    def _illustrations(self, room: int) -> Iterator[tuple[str, _Illustration]]:
        for at, card in enumerate(dict.fromkeys(card for beat in self._beats for card in beat.cards)):
            picture = self._story.illustration(self._view, card)
            with Image.open(BytesIO(picture.data)) as image:
                shape = f"{image.width}/{image.height}"
            rule = f".c{at}{{aspect-ratio:{shape};background-image:url({_data(picture)})}}\n"
            if (room := room - len(rule)) < 0:
                return
            yield card, _Illustration(f"c{at}", rule, str(picture.alt)[:60])


def _chapter(number: int, link: Beat | None, turns: Sequence[_Turn]) -> _Chapter:
    headed = [beat for turn in turns for beat in turn.beats if beat.heading]
    heading = min(reversed(headed), key=lambda beat: beat.weight).heading if headed else ""
    told = [turn for turn in turns if not turn.empty]
    return _Chapter(Text("Chapter {number}", number=number), heading, link, told)
