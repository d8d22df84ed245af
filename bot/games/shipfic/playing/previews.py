"""What a choice would win, move or remove."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.kit import Preview, PreviewsPart
from engine.core.prompt import Answer
from engine.core.text import Plural, Text, Words, joined, listed
from engine.shipfic.cards.library import CardSet
from engine.shipfic.computer.foresight import Change, Foresight
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View

_MOST_NAMED = 3


class ShipficPreviews(PreviewsPart[State, View]):
    def of(self, match: ShipficMatch, answers: Sequence[Answer]) -> dict[Answer, Preview]:
        changes = _foresight(match, match.revision).changes(answers)
        previews = {change: _preview(change, match.state.cards) for change in set(changes.values())}
        return {answer: previews[change] for answer, change in changes.items()}

    def pairs(self, match: ShipficMatch) -> Sequence[Answer]:
        return _foresight(match, match.revision).promising_swaps


@lru_cache(16)
def _foresight(match: ShipficMatch, revision: int) -> Foresight:
    """A panel asks several times, and again at each page, Back or letter typed into /ship."""
    return Foresight(match)


def _preview(change: Change, cards: CardSet) -> Preview:
    steps = sum(each.after - each.before for each in change.moved)
    worth = 100 * len(change.won) + 10 * steps - len(change.removed)
    return Preview(
        str(words(change, cards)),
        (worth or -0.5) if change.won or change.moved or change.removed else 0,
        won=change.won,
        helped=tuple(each.goal for each in change.moved if each.after > each.before),
        hurt=tuple(each.goal for each in change.moved if each.after < each.before),
        contested=change.contested,
    )


def words(change: Change, cards: CardSet) -> Words:
    parts: list[Words] = [f"{cards[goal].title} {before} → {after}" for goal, before, after in change.moved]
    if change.moved and not change.final:
        parts[-1] = Text("{progress} so far", progress=parts[-1])
    if change.won:
        parts.insert(0, Text("wins {goals}", goals=listed(cards[goal].title for goal in change.won)))
    lost: list[Words] = [cards[pony].title for pony in change.removed]
    if lost:
        others = Plural("{count} other Pony", "{count} other Ponies", len(lost) - _MOST_NAMED + 1)
        named: list[Words] = lost if len(lost) <= _MOST_NAMED else [*lost[: _MOST_NAMED - 1], others]
        parts.append(Text("removes {ponies}", ponies=listed(named)))
    return joined(parts, ", ") or Text("no Goal moves")
