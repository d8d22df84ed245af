"""The fanfic's thread: a lead Pony, links that recall earlier chapters, and an ending."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.games.kit import Beat, character
from bot.games.kit.repertoire import Repertoire
from bot.games.kit.story import Chapter, Plot
from bot.games.shipfic.story.beats import PAIRINGS, billing, parted
from bot.games.shipfic.story.lines import narration
from engine.core.events import Event
from engine.core.text import Text
from engine.shipfic.cards.card import Card
from engine.shipfic.state.view import View

_NO_TURN = -1


class _Past(NamedTuple):
    """The latest thing that happened to a couple."""

    chapter: int
    ship: str | None
    """None if they parted."""


class _Link(NamedTuple):
    occasion: str
    pony: str
    partner: str = ""
    past: _Past = _Past(0, None)


def stars(view: View, events: Sequence[Event]) -> list[str]:
    """The lead first: the most shipped. The Start card is always there, so it comes last."""
    counts = Counter(card for event in events if event.name in PAIRINGS for card in event.cards[:2])
    return sorted(counts, key=lambda card: (view.cards[card].type == "start", -counts[card]))


class Plotter:
    def __init__(self, view: View, chapters: Sequence[Chapter], lines: Repertoire) -> None:
        self._view, self._chapters, self._lines = view, chapters, lines
        self._stars = stars(view, [event for chapter in chapters for event in chapter.events])
        self._couples: dict[tuple[str, str], _Past] = {}
        """Each both ways round."""
        self._linked: list[_Link] = []
        self._linked_in: set[int] = set()

    def plot(self) -> Plot:
        if not self._stars:
            return Plot()
        lead, links = self._stars[0], {}
        for number, chapter in enumerate(self._chapters, 1):
            if number > 1 and (link := self._link(number, chapter)):
                links[number] = link
            self._remember(number, chapter)
        frames = dict(zip(narration()["opening"], narration()["closing"], strict=True))
        opening = self._lines.line((_NO_TURN, "opening"), list(frames))
        assert opening
        fate = self._fate(lead)
        ending = (
            self._told("fate", narration()[fate.occasion], fate),
            self._told("closing", [frames[opening]], fate),
        )
        return Plot([self._beat(opening, fate)], links, [beat for beat in ending if beat])

    def _remember(self, number: int, chapter: Chapter) -> None:
        for event in chapter.events:
            changes = [(couple, _Past(number, None)) for couple in parted(event)]
            if event.name in PAIRINGS:
                changes.append(((event.cards[0], event.cards[1]), _Past(number, event.cards[2])))
            for (one, other), past in changes:
                self._couples[one, other] = self._couples[other, one] = past

    def _links(self, chapter: Chapter) -> Iterator[_Link]:
        """All that is true of somepony whom this chapter tells of."""
        pairs = [event.cards[:2] for event in chapter.events if event.name in PAIRINGS]
        paired, lead = {card for pair in pairs for card in pair}, self._stars[0]
        partings = [set(beat.parted) for beat in chapter.beats]
        if lead in paired and all(pony != lead for pony, _ in self._couples):
            yield _Link("enter", lead)
        for (pony, partner), past in self._couples.items():
            if past.ship and {pony, partner} in partings:
                yield _Link("doom", pony, partner, past)
            elif pony in paired and {pony, partner} not in map(set, pairs):
                yield _Link("again" if past.ship else "rebound", pony, partner, past)

    def _link(self, number: int, chapter: Chapter) -> Beat | None:
        def rank(link: _Link) -> tuple[object, ...]:
            repeats = bool(self._linked) and link.occasion == self._linked[-1].occasion
            of_lead = self._stars[0] in (link.pony, link.partner)
            billing = self._stars.index(link.pony) if link.pony in self._stars else len(self._stars)
            return not of_lead, repeats, link.occasion != "doom", billing, -link.past.chapter

        recalled = [(each.occasion, {each.pony, each.partner}) for each in self._linked]
        for link in sorted(self._links(chapter), key=rank):
            fresh = (link.occasion, {link.pony, link.partner}) not in recalled
            # A subplot is worth recalling if it ends here, or if the chapter before had no link.
            lull = number - 1 not in self._linked_in
            matters = self._stars[0] in (link.pony, link.partner) or link.occasion == "doom" or lull
            if fresh and matters and (beat := self._told(f"link {number}", narration()[link.occasion], link)):
                self._linked.append(link)
                self._linked_in.add(number)
                return beat
        return None

    def _fate(self, lead: str) -> _Link:
        ponies = self._view.ponies
        couples = [{ponies[cell].card for cell in ends} for ends in self._view.ships]
        partners = {card for couple in couples if lead in couple for card in couple} - {lead}
        if partners:
            # One whom the reader has met with the lead, if any is left.
            met = (other for (one, other) in self._couples if one == lead and other in partners)
            return _Link("together", lead, next(met, min(partners)))
        return _Link("alone" if any(pony.card == lead for pony in ponies.values()) else "gone", lead)

    def _told(self, slot: str, pool: Sequence[str], link: _Link) -> Beat | None:
        line = self._lines.line((_NO_TURN, slot), pool)
        return self._beat(line, link) if line else None

    def _beat(self, line: str, link: _Link) -> Beat:
        cards = {"a": link.pony, "b": link.partner, "ship": link.past.ship}
        cast = {slot: self._view.cards[card] for slot, card in cards.items() if card}
        known_as = Counter(card.look.names for card in cast.values() if card.pile == "pony")

        def name(slot: str, card: Card) -> str:
            """One who is named twice in a line goes by their plain name."""
            twice = line.count(f"{{{slot}}}") > 1 and card.pile == "pony"
            plain = twice and len(card.look.names) == known_as[card.look.names] == 1
            return character(card.look.names[0] if plain else billing(card))

        names = {slot: name(slot, card) for slot, card in cast.items()}
        return Beat("", Text(line, chapter=link.past.chapter, **names))
