"""A finished game as one web page. It needs no network, and the reader's own fonts set any script."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from io import BytesIO
from itertools import groupby
from typing import Generic, NamedTuple

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from bot.games.kit.base import Kit
from bot.games.kit.page import Line, Picture
from bot.games.kit.story import Award, Beat, Name
from bot.render.encode import webp
from engine.core.english import counted, listed
from engine.core.events import Event, name_players, player
from engine.core.game import V

_LONGEST_SIDE = 2400
_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body{max-width:38em;margin:auto;padding:1em;background:#241b3a;color:#fffaf2;font:18px/1.5 Georgia,serif;
overflow-wrap:anywhere}
h1,h2,header,footer{text-align:center}h1{line-height:1.2;margin-top:1.5em}h1,h2,dt{color:#ffd23f}
h2{margin-top:2.2em;line-height:1.25}h2 small{display:block}h4{margin:.4em 0 0}h4+p{margin-top:.2em}
h3,small,footer,.flavour{color:#c3b7e2;font:15px/1.4 system-ui,sans-serif}
h3{margin-top:2em;border-bottom:1px solid #54467c}footer{margin:3em 0}
figure{display:flex;justify-content:center;align-items:center;margin:1.4em 0 0}
figure span{width:33.3%;background-size:cover}img{max-width:100%}dd{margin:0 0 1em}
blockquote{margin:1em 0;padding:.6em 1em;background:#33284f;border-left:4px solid #f0569c;overflow:hidden}
blockquote p{margin:0}
</style>"""


class Manuscript(NamedTuple):
    """All that a table knows of its story."""

    seed: int
    events: Sequence[Event]
    """The public ones that stand."""
    names: Mapping[int, str]
    """By person."""
    told: Mapping[int, tuple[str, str]]
    """By turn: a player's name and their own words."""
    ending: str


class Fanfic(NamedTuple):
    title: str
    awards: Sequence[Award]
    html: bytes


@dataclass(frozen=True, slots=True)
class _Turn:
    author: int | None
    beats: Sequence[Beat]
    sentences: Sequence[str]
    """Of events that were stored without facts."""
    told: tuple[str, str] | None


def _data(picture: Picture) -> str:
    return f"data:image/{picture.extension.replace('jpg', 'jpeg')};base64,{b64encode(picture.data).decode()}"


def _bounded(picture: Picture, most_bytes: int) -> Picture:
    """A large grid of printed cards could fill the file by itself."""
    if len(picture.data) <= most_bytes:
        return picture
    # `Image.open` would take a sprawling grid for a bomb. A JPEG is shrunk as it is read, so it is none.
    file = BytesIO(picture.data)
    with JpegImageFile(file) if picture.extension == "jpg" else Image.open(file) as image:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=1)
        return Picture(webp(image, most_bytes), "webp", picture.alt)


def _isolated(text: str) -> str:
    """So that a name in a right-to-left script does not reorder the sentence round it."""
    return f"<bdi>{escape(text)}</bdi>"


def _quote(name: str, words: str) -> tuple[str, str]:
    return (
        f'<blockquote><p dir="auto">{escape(words)}</p>',
        f"<small>— {_isolated(name)}</small></blockquote>",
    )


def only_quoting(html: bytes, told: Sequence[tuple[str, str]]) -> bytes:
    """A fanfic that was written earlier, without any player's words but these."""
    kept = {_quote(name, words) for name, words in told}
    quotes = re.compile(r"(<blockquote>.*?</p>)\s*(<small>.*?</blockquote>)", re.DOTALL)
    return quotes.sub(lambda found: found[0] if found.groups() in kept else "", html.decode()).encode()


class Writer(Generic[V]):
    def __init__(self, kit: Kit[V], view: V, manuscript: Manuscript) -> None:
        assert kit.story
        self._kit, self._story, self._view, self._manuscript = kit, kit.story, view, manuscript
        self._chapters = self._rounds()
        self._beats = [beat for chapter in self._chapters for turn in chapter for beat in turn.beats]
        self._classes: dict[str, str] = {}
        """By card: the opening of the tag that shows its picture."""
        self._quoted: set[Line] = set()

    def write(self, most_bytes: int) -> Fanfic:
        """Pictures take what room the words leave. Each is stored once, however often it is shown."""
        story, view, manuscript = self._story, self._view, self._manuscript
        title, awards = (
            story.title(view, manuscript.events, manuscript.seed),
            story.awards(view, manuscript.events),
        )
        ending = "".join(self._ending(awards, most_bytes // 8))
        tags = sum(len(beat.cards) for beat in self._beats) * 150
        words = len(self._page(title, "", ending))
        html = self._page(title, "".join(self._pictures(most_bytes - words - tags)), ending)
        return Fanfic(title, [Award(*map(self._named, award)) for award in awards], html)

    def _rounds(self) -> list[list[_Turn]]:
        """A round ends when somebody's turn comes again."""
        manuscript, chapters = self._manuscript, list[list[_Turn]]()
        by_turn = {turn: list(run) for turn, run in groupby(manuscript.events, lambda event: event.turn)}
        for number in sorted({*by_turn, *manuscript.told}):
            events = by_turn.get(number, [])
            turn = _Turn(
                self._story.author(events),
                self._story.beats(self._view, events, manuscript.seed + number),
                [name_players(each.sentence, self._seated(each)) for each in events if each.sentence],
                manuscript.told.get(number),
            )
            if turn.beats or turn.sentences or turn.told:
                if not chapters or any(turn.author == earlier.author for earlier in chapters[-1]):
                    chapters.append([])
                chapters[-1].append(turn)
        return chapters

    def _seated(self, event: Event) -> Callable[[int], str]:
        return lambda seat: player(event.person_in(seat))

    def _named(self, text: str) -> str:
        return name_players(text, self._manuscript.names.__getitem__)

    def _text(self, text: str) -> str:
        return name_players(escape(text), lambda person: _isolated(self._manuscript.names[person]))

    def _pictures(self, room: int) -> Iterator[str]:
        for card in dict.fromkeys(card for beat in self._beats for card in beat.cards):
            picture, name = self._story.illustration(self._view, card), f"c{len(self._classes)}"
            with Image.open(BytesIO(picture.data)) as image:
                shape = f"{image.width}/{image.height}"
            rule = f".{name}{{aspect-ratio:{shape};background-image:url({_data(picture)})}}\n"
            if (room := room - len(rule)) < 0:
                return
            self._classes[card] = (
                f'<span class="{name}" role="img" aria-label="{escape(str(picture.alt)[:60])}">'
            )
            yield rule

    def _page(self, title: str, pictures: str, ending: str) -> bytes:
        self._quoted.clear()
        authors = dict.fromkeys(turn.author for chapter in self._chapters for turn in chapter)
        by = listed([player(author) for author in authors if author is not None] or ["nopony"])
        parts = [
            f"{_HEAD}<title>{escape(title)}</title><style>{pictures}</style>\n",
            f"<header><h1>{escape(title)}</h1><p>by {self._text(by)}</p>",
            f"<small>A game of {escape(str(self._kit.title))}, in {counted(len(self._chapters), 'chapter')}",
            "</small></header>",
        ]
        for number, chapter in enumerate(self._chapters, 1):
            parts += self._chapter(number, chapter)
        return "".join([*parts, ending]).encode(errors="replace")

    def _chapter(self, number: int, turns: Sequence[_Turn]) -> Iterator[str]:
        headed = [beat for turn in turns for beat in turn.beats if beat.heading]
        heading = min(reversed(headed), key=lambda beat: beat.weight).heading if headed else ""
        yield f"\n<h2><small>Chapter {number}</small>{escape(heading)}</h2>"
        for turn in turns:
            if turn.author is not None:
                yield f"\n<h3>{self._text(player(turn.author))} takes the quill</h3>"
            for beat in turn.beats:
                yield from self._beat(beat)
            if turn.sentences:
                yield f"<p>{self._text(' '.join(turn.sentences))}</p>"
            if turn.told:
                yield from _quote(*turn.told)

    def _beat(self, beat: Beat) -> Iterator[str]:
        if beat.cards and all(card in self._classes for card in beat.cards):
            yield f"<figure>{''.join(self._classes[card] + '</span>' for card in beat.cards)}</figure>"
        words = "".join(
            f"<b>{self._text(each)}</b>" if isinstance(each, Name) else escape(each) for each in beat.words
        )
        if beat.heading:
            yield f"<h4>{beat.motif}\ufe0f {escape(beat.heading)}</h4><p>{words}</p>"
        else:
            yield f"<p>{beat.motif}\ufe0f {words}</p>"
        for line in beat.flavour:
            if line not in self._quoted:
                self._quoted.add(line)
                lead, rest = escape(str(line.lead)), escape(str(line.rest))
                yield f'<p class="flavour" dir="auto"><b>{lead}</b>{rest}</p>'

    def _ending(self, awards: Sequence[Award], picture_bytes: int) -> Iterator[str]:
        yield f"\n<h2>The End</h2><p>{escape(self._manuscript.ending)}</p>"
        for picture in self._kit.table.summary(self._view).pictures:
            yield f'<img src="{_data(_bounded(picture, picture_bytes))}" alt="{escape(str(picture.alt))}">'
        if awards:
            yield "\n<h2>Awards</h2><dl>"
            for title, winner, reason in awards:
                yield f"<dt>{escape(title)}</dt><dd><b>{self._text(winner)}</b><br>{self._text(reason)}</dd>"
            yield "</dl>"
        owed = dict.fromkeys(part for beat in self._beats for part in beat.credit.split(" · ") if part)
        yield f"<footer>{escape(' · '.join([*owed, self._story.credit]))}</footer></html>\n"
