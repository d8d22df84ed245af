"""What a whole game's events add up to: the fanfic's title and its awards. A tie goes to the earliest."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.games.kit import Award
from bot.games.shipfic.story.beats import PAIRINGS, parted, subjects
from bot.games.shipfic.story.lines import narration
from bot.games.shipfic.story.plot import stars
from engine.core.events import Event, player
from engine.core.text import Plural, Text, listed
from engine.shipfic.state.view import View


def _pairings(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.name in PAIRINGS]


def _most_shipped(view: View, events: Sequence[Event]) -> list[tuple[str, int]]:
    """The Start card has a head start, so it loses a tie."""
    counts = Counter(card for event in _pairings(events) for card in event.cards[:2])
    return sorted(counts.items(), key=lambda each: (-each[1], view.cards[each[0]].type == "start"))


def title(view: View, events: Sequence[Event], seed: int) -> Text:
    names = [view.cards[card].title for card in stars(view, events)]
    if not names:
        return Text("Untitled Draft (Do Not Read, Spike)")
    titles = narration()["titles"]
    return Text(titles[seed % len(titles)], a=names[0], b=listed(names[1:2]))


def awards(view: View, events: Sequence[Event]) -> list[Award]:
    return [*_for_love(view, events), *_for_heartbreak(view, events)]


def _for_love(view: View, events: Sequence[Event]) -> Iterator[Award]:
    pairings = _pairings(events)
    for card, count in _most_shipped(view, events)[:1]:
        reason: Text = Plural(
            "{count} pairing, and needs a nap.", "{count} pairings, and needs a nap.", count
        )
        yield Award(Text("Most shipped"), view.cards[card].title, reason)
    # A couple's latest pairing counts, and only if nothing has parted them since.
    together: dict[frozenset[str], Event] = {}
    for event in events:
        for couple in parted(event):
            together.pop(frozenset(couple), None)
        if event.name in PAIRINGS:
            together[frozenset(event.cards[:2])] = event
    at_the_end = {frozenset(view.ponies[cell].card for cell in ends) for ends in view.ships}
    if first := next((event for couple, event in together.items() if couple in at_the_end), None):
        names = listed([view.cards[card].title for card in first.cards[:2]])
        reason = Text("Together since turn {turn}, against all advice.", turn=first.turn + 1)
        yield Award(Text("One true pairing"), names, reason)
    for person, count in Counter(event.person or 0 for event in pairings).most_common(1):
        reason = Plural("{count} pairing, and no regrets.", "{count} pairings, and no regrets.", count)
        yield Award(Text("Busiest matchmaker"), player(person), reason)


def _for_heartbreak(view: View, events: Sequence[Event]) -> Iterator[Award]:
    if not (partings := [event for event in events if parted(event)]):
        return
    worst = max(partings, key=lambda event: len(parted(event)))
    couples = parted(worst)
    involved = {card for couple in couples for card in couple}
    causes = [card for card in subjects(worst) if card in involved] if len(couples) > 1 else []
    names = listed([view.cards[card].title for card in (causes or couples[0])[:2]])
    reason = Plural(
        "{count} couple parted at a stroke, on turn {turn}.",
        "{count} couples parted at a stroke, on turn {turn}.",
        len(couples),
        turn=worst.turn + 1,
    )
    yield Award(Text("Biggest break-up"), names, reason)
    hearts = Counter(card for event in partings for couple in parted(event) for card in couple)
    for card, count in hearts.most_common(1):
        if count > 1:
            reason = Plural("{count} break-up. Send ice cream.", "{count} break-ups. Send ice cream.", count)
            yield Award(Text("Unluckiest in love"), view.cards[card].title, reason)
