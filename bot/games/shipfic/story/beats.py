"""From a turn's events to its beats."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from bot.games.kit import Beat, Line, character
from bot.games.kit.repertoire import Repertoire
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.art.sources import credits_in
from bot.games.shipfic.story.lines import narration
from engine.core.events import Event, name_players, player
from engine.core.text import Derived, Plural, Text, Words, joined, listed
from engine.core.wording import Narrator
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.conditions import (
    BrokeUp,
    Chain,
    Condition,
    OnGrid,
    PlayedPonies,
    PlayedShips,
    Shipped,
    ShipsOnGrid,
)
from engine.shipfic.cards.disguises import disguise_name
from engine.shipfic.cards.premises import premises
from engine.shipfic.cards.who import Who
from engine.shipfic.wording import WORDING

PAIRINGS = ("play.pair", "play.slide", "play.poison")
_PAIRING, _GOAL = 1, 2
_MOST_NAMED, _LONGEST_NAME = 4, 40
_MOTIFS = {
    "swap": "🔀",
    "shuffle": "🔀",
    "move": "🧳",
    "replace": "🎭",
    "wreck": "🌊",
    "wreck-all": "🌊",
    "stranded": "🍂",
    "written-out": "💔",
    "break-up": "💔",
}
"""By occasion, for all that is neither a pairing nor a Goal."""


def subjects(event: Event) -> tuple[str, ...]:
    """Its cards, without the Ponies that are there only as broken up."""
    return event.cards[: len(event.cards) - 2 * event.amounts.get("break-ups", 0)]


def parted(event: Event) -> list[tuple[str, str]]:
    ponies = event.cards[len(subjects(event)) :]
    return list(zip(ponies[::2], ponies[1::2], strict=True))


def billing(card: Card) -> str:
    """Its title, less any subtitle that is too long to say in a sentence."""
    return card.title.partition(": ")[0] if len(card.title) > _LONGEST_NAME else card.title


def cast(names: Sequence[Words]) -> Words:
    shown: list[Words] = [character(name) for name in names]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [Plural("{count} other", "{count} others", len(shown) - _MOST_NAMED + 1)]
    return listed(shown)


def _actions(events: Sequence[Event]) -> list[list[int]]:
    """Each play with all that it caused, as places in `events`. Those stored without facts are left out."""
    actions: list[list[int]] = [[]]
    for at, event in enumerate(events):
        if event.opens:
            actions.append([])
        if not event.quote:
            actions[-1].append(at)
    return actions


def _asked_for(condition: Condition | None) -> list[Who]:
    """The kinds of Pony that a Goal names, if it names any."""
    match condition:
        case Chain() | OnGrid() | PlayedPonies():
            return [condition.who]
        case Shipped():
            return [condition.pony, *(each.who for each in condition.partners)]
        case ShipsOnGrid() | PlayedShips():
            return [condition.one, condition.other]
    return []


class Turn:
    """It tells every pairing, every Goal with the play that won it, and one other thing."""

    def __init__(
        self,
        cards: Mapping[str, Card],
        events: Sequence[Event],
        earlier: Sequence[Event],
        lines: Repertoire,
        gallery: Gallery,
    ) -> None:
        self._cards, self._events, self._earlier = cards, events, earlier
        self._lines, self._gallery = lines, gallery
        self._disguises: dict[str, Words] = {}
        self._mentioned: set[str] = set()
        self._at = 0
        """The event that is being told."""
        self._remarked = self._digressed = False

    def beats(self) -> list[Beat]:
        return [beat for action in _actions(self._events) for beat in self._action(action)]

    def _action(self, places: Sequence[int]) -> list[Beat]:
        last_win = max((at for at in places if self._events[at].name == "won"), default=-1)
        beats: list[Beat] = []
        played: list[Event] = []
        for self._at in places:
            event = self._events[self._at]
            decisive = self._at <= last_win and event.name != "stranded"
            self._note_disguises()
            self._mentioned.clear()
            beat: Beat | None
            if event.name == "won":
                if played and not any(each.decisive for each in beats):
                    beats.append(Beat("✨", self._fact(played[0]), decisive=True))
                beat = self._goal(event, played)
            elif event.name in PAIRINGS:
                beat = self._pairing(event)
            else:
                beat = self._aside(event, decisive=decisive) if decisive or not self._digressed else None
                self._digressed |= bool(beat)
            if beat:
                beats.append(replace(beat, decisive=decisive))
            if event.name not in ("won", "stranded") and self._ponies(event):
                played.append(event)
        return beats

    def _note_disguises(self) -> None:
        """A Changeling is played first, and disguised afterwards."""
        event = self._events[self._at]
        following = takewhile(lambda later: later.name not in PAIRINGS, self._events[self._at + 1 :])
        for each in (event, *(following if event.name in PAIRINGS else ())):
            if each.name == "disguise" and (each is event or each.cards[0] == event.cards[0]):
                model = self._cards[each.cards[1]]
                self._disguises[each.cards[0]] = disguise_name(model, each.amounts["half"])

    def _ponies(self, event: Event) -> list[str]:
        return [card for card in subjects(event) if self._cards[card].pile == "pony"]

    def _occasion(self, event: Event) -> str:
        match event.name:
            case "swap":
                return "swap" if len(subjects(event)) == 2 else "shuffle"
            case "move":
                return "move"
            case "play.replace" | "interrupt":
                return "replace"
            case "play.wreck" | "play.wreck-all":
                return event.name.removeprefix("play.")
            case "stranded" if self._ponies(event):
                return "stranded"
            case "discard.grid" | "take" | "banish" | "sacrifice" if self._ponies(event) and parted(event):
                return "written-out"
        return "break-up" if parted(event) else ""

    def _aside(self, event: Event, *, decisive: bool) -> Beat | None:
        if not (occasion := self._occasion(event)):
            return None
        couples, break_ups = parted(event), narration()["break-up"]
        # What parts a couple can be told as their parting, unless it is the play that won.
        line = self._line("aside", (*narration()[occasion], *(break_ups if couples and not decisive else ())))
        if line is None:
            return Beat(_MOTIFS[occasion], self._fact(event)) if decisive else None
        if line in break_ups:
            return Beat(_MOTIFS["break-up"], self._filled(line, couples[0]), parted=couples[0])
        everypony = cast([self._title(card) for card in self._ponies(event)])
        return Beat(_MOTIFS[occasion], self._filled(line, subjects(event), all=everypony))

    def _pairing(self, event: Event) -> Beat:
        pony, partner, ship = cards = event.cards[:3]
        premise = premises().get(ship)
        poison = self._line("poison", narration()["poison"]) if event.name == "play.poison" else None
        line = (premise and self._line("ship", premise.lines)) or self._line("ship", narration()["fan-ship"])
        words = (
            self._filled(poison, cards) if poison else "",
            self._filled(line, cards) if line else self._fact(event),
            self._remark(pony, partner),
        )
        arrivals = [ship, pony] if event.name == "play.pair" else [ship]
        return Beat(
            premise.motif[0] if premise else "💞",
            joined(words),
            self._cards[ship].title,
            (pony, ship, partner),
            self._flavour(arrivals),
            self._credits(cards),
            _PAIRING,
        )

    def _remark(self, *couple: str) -> Words:
        """On who they are. A turn has one at most."""
        for occasion, cards in () if self._remarked else self._noticed(*couple):
            if line := self._line("remark", narration()[occasion]):
                self._remarked = True
                return self._filled(line, cards)
        return ""

    def _noticed(self, *couple: str) -> list[tuple[str, Sequence[str]]]:
        """The most striking first, each with the couple in the order that its lines take them."""
        one, other = (self._cards[card].look for card in couple)

        def having(keyword: str) -> list[str]:
            return [card for card in couple if keyword in self._cards[card].look.keywords]

        def led_by(cards: Sequence[str]) -> list[str]:
            return sorted(couple, key=lambda card: card not in cards)

        villains, objects = having("Villain"), having("Object")
        before = (pair for event in self._events[: self._at] for pair in parted(event))
        found = (
            ("reunited", frozenset(couple) in self._exes.union(map(frozenset, before)), couple),
            ("versions", not set(one.names).isdisjoint(other.names), couple),
            ("object", len(objects) == 1, led_by(objects)),
            ("villains", len(villains) == 2, couple),
            ("royals", len(having("Princess")) == 2, couple),
            # Villains are so many that only one who has just walked in is worth a remark.
            ("one-villain", villains == [couple[0]], couple),
        )
        disguised = not self._disguises.keys().isdisjoint(couple)
        return [(occasion, cards) for occasion, holds, cards in found if holds and not disguised]

    @cached_property
    def _exes(self) -> set[frozenset[str]]:
        return {frozenset(couple) for event in self._earlier for couple in parted(event)}

    def _goal(self, event: Event, played: Sequence[Event]) -> Beat:
        """`played` is all that the winning play has done to Ponies."""
        goal, who = self._cards[event.cards[0]], player(event.person or 0)
        heading = Plural(
            "{who} wins {goal} ({count} point)",
            "{who} wins {goal} ({count} points)",
            event.amounts["points"],
            who=who,
            goal=goal.title,
        )
        stars = self._stars(goal, played)
        line = self._line("goal", narration().get(goal.id, ()), narration()["won-with"]) if stars else None
        line = line or self._line("goal", narration()["won"])
        everypony = cast([self._title(card) for card in stars])
        words = Text(line, who=character(who), goal=character(goal.title), all=everypony) if line else ""
        return Beat(
            "🏆", words, heading, [goal.id], self._flavour([goal.id]), self._credits([goal.id]), _GOAL
        )

    def _stars(self, goal: Card, played: Sequence[Event]) -> Sequence[str]:
        """The Ponies who won a Goal."""
        if isinstance(wanted := goal.condition, BrokeUp):
            for couple in (couple for event in reversed(played) for couple in parted(event)):
                looks = [self._cards[card].look for card in couple]
                if any(wanted.one.fits(x) and wanted.other.fits(y) for x, y in (looks, looks[::-1])):
                    return couple
        told = [event for event in played if event.name in PAIRINGS or self._occasion(event)] or played
        groups = [self._ponies(event) for event in reversed(told)]
        kinds = _asked_for(wanted)
        fitting = (
            [card for card in group if any(kind.fits(self._cards[card].look) for kind in kinds)]
            for group in groups
        )
        # A disguise or a power can make a Pony count though its card does not.
        return next(filter(None, (*fitting, *groups)), [])

    def _line(self, part: str, *pools: Sequence[str]) -> str | None:
        return self._lines.line((self._events[self._at].turn, f"{self._at} {part}"), *pools)

    def _fact(self, event: Event) -> Words:
        """As the log has it, for what must be told and has no line left."""
        return Derived(
            name_players, Narrator(WORDING, self._cards)(event), lambda seat: player(event.person_in(seat))
        )

    def _filled(self, line: str, cards: Sequence[str], **more: Words) -> Text:
        slots = {slot: card for slot, card in zip("ab", cards, strict=False) if f"{{{slot}}}" in line}
        return Text(line, **{slot: character(self._name(card)) for slot, card in slots.items()}, **more)

    def _name(self, card: str) -> Words:
        """In full the first time in a beat, and after that as a friend would say it."""
        if card not in self._mentioned:
            self._mentioned.add(card)
            return self._title(card)
        if card in self._disguises:
            return Text("“{disguise}”", disguise=self._disguises[card])
        names = self._cards[card].look.names
        namesake = any(self._cards[other].look.names == names for other in self._mentioned - {card})
        return names[0] if len(names) == 1 and not namesake else self._title(card)

    def _title(self, card: str) -> Words:
        title = billing(self._cards[card])
        if card in self._disguises:
            return Text(
                "“{disguise}” ({changeling} in a wig)",
                disguise=self._disguises[card],
                changeling=title.partition(" (")[0],
            )
        return title

    def _flavour(self, ids: Sequence[str]) -> list[Line]:
        found = []
        for card in (self._cards[each] for each in ids):
            entry = self._gallery.entry(card)
            if flavour := " ".join(((entry and entry.flavour) or card.flavour).split()):
                found.append(Line(card.title, flavour, ": "))
        return found

    def _credits(self, ids: Sequence[str]) -> list[Words]:
        cards = [self._cards[card] for card in ids]
        owed = (entry.credit if (entry := self._gallery.entry(card)) else card.credit for card in cards)
        return [credit for line in owed for credit in credits_in(line)]
