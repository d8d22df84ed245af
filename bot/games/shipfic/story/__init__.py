"""Shipfic as fan fiction."""

from collections.abc import Sequence

from bot.games.kit import Award, Beat, Picture, StoryPart
from bot.games.kit.repertoire import Repertoire
from bot.games.kit.story import Chapter, Plot
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import scenes
from bot.games.shipfic.story import awards, beats, plot
from bot.render import emoji
from engine.core.events import Event
from engine.core.text import Text
from engine.shipfic.state.view import View


class ShipficStory(StoryPart[View]):
    credit = Text(
        "Secret Shipfic Folder is by Horrible People Games, under CC BY-NC-SA 4.0. "
        "My Little Pony is Hasbro's. The narration is Ponytable's own, and model-written. "
        "{emoji}",
        emoji=emoji.CREDIT,
    )

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def author(self, events: Sequence[Event]) -> int | None:
        # Anybody can interrupt, discard or win a Goal out of turn, and a rival's power can make them draw.
        plays = [event for event in events if event.kind in ("play", "stuck")]
        draws = [event for event in reversed(events) if event.kind == "draw"]
        return next((event.person for event in (*plays, *draws)), None)

    def beats(
        self, view: View, events: Sequence[Event], earlier: Sequence[Event], lines: Repertoire
    ) -> list[Beat]:
        return beats.Turn(view.cards, events, earlier, lines, self._gallery.refresh()).beats()

    def plot(self, view: View, chapters: Sequence[Chapter], lines: Repertoire) -> Plot:
        return plot.Plotter(view, chapters, lines).plot()

    def picture(self, view: View, beats: Sequence[Beat]) -> Picture | None:
        pairings = [beat for beat in beats if len(beat.cards) == 3]
        kept = sorted(range(len(pairings)), key=lambda at: not pairings[at].decisive)[: scenes.MOST_ROWS]
        rows = [[view.cards[card] for card in pairings[at].cards] for at in sorted(kept)]
        return scenes.pairings(rows, self._gallery) if rows else None

    def illustration(self, view: View, card: str) -> Picture:
        return scenes.alone(view.cards[card], self._gallery)

    def title(self, view: View, events: Sequence[Event], seed: int) -> Text:
        return awards.title(view, events, seed)

    def awards(self, view: View, events: Sequence[Event]) -> list[Award]:
        return awards.awards(view, events)
