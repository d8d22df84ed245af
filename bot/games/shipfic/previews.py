"""What a choice would win, move or cut off, in words."""

from collections.abc import Sequence

from bot.games.kit import Preview, PreviewsPart
from engine.core.english import counted, listed
from engine.core.prompt import Answer
from engine.shipfic.computer.foresight import Change, Foresight
from engine.shipfic.state.view import ShipficMatch, View


class ShipficPreviews(PreviewsPart[View]):
    def of(self, match: ShipficMatch, answers: Sequence[Answer]) -> dict[Answer, Preview]:
        foresight, cards = Foresight(match), match.view(None).cards
        changes = {answer: foresight.change(answer) for answer in answers}
        titles = {goal: cards[goal].title for goal in foresight.goals}
        return {answer: _preview(change, titles) for answer, change in changes.items() if change}

    def pairs(self, match: ShipficMatch) -> Sequence[Answer]:
        return Foresight(match).promising_swaps()


def _preview(change: Change, titles: dict[str, str]) -> Preview:
    words = [f"wins {listed(titles[goal] for goal in change.won)}"] * bool(change.won)
    words += [f"{titles[goal]} {before} → {after}" for goal, before, after in change.moved]
    words += [f"cuts off {counted(change.cut_off, 'Pony', 'Ponies')}"] * bool(change.cut_off)
    steps = sum(after - before for _, before, after in change.moved)
    worth = 100 * len(change.won) + 10 * steps - change.cut_off
    return Preview(", ".join(words), worth or -0.5) if words else Preview("no Goal moves")
