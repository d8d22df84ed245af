"""Who would win each contact, said before the play that decides it."""

from collections.abc import Mapping, Sequence

from bot.games.kit import Preview, PreviewsPart
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Text, Words, joined
from engine.duel.rules.action import Trigger
from engine.duel.rules.contact.forecast import Forecast, Verdict, forecast
from engine.duel.rules.effects.resolve import has_work
from engine.duel.rules.menu import END
from engine.duel.state.position import LINES, State, line_at
from engine.duel.state.view import View

_MOST = 16
_WORTH = {
    Verdict.ENDS_THE_DUEL: 9,
    Verdict.OPEN: 2,
    Verdict.WINS: 2,
    Verdict.WINS_BY_BOOSTING: 1,
    Verdict.WINS_UNLESS_BOOSTED: 1,
    Verdict.LOSES: -1,
}


def _score(seen: Forecast) -> str:
    return f"{seen.mine}\N{EN DASH}{seen.theirs}"


def worded(seen: Forecast) -> Text:
    score = _score(seen)
    if seen.verdict is Verdict.UNSETTLED:
        if seen.mine == seen.theirs:
            return Text("level at {score}", score=score)
        ahead = seen.mine > seen.theirs
        return Text("leads {score}", score=score) if ahead else Text("trails {score}", score=score)
    return {
        Verdict.OPEN: Text("open line"),
        Verdict.ENDS_THE_DUEL: Text("wins the duel"),
        Verdict.WINS: Text("wins {score}", score=score),
        Verdict.TIES: Text("ties {score}", score=score),
        Verdict.LOSES: Text("loses {score}", score=score),
        Verdict.WINS_BY_BOOSTING: Text("wins if you boost"),
        Verdict.WINS_UNLESS_BOOSTED: Text("wins unless they boost"),
    }[seen.verdict]


def by_line(forecasts: Mapping[int, Forecast]) -> Words:
    return joined((_on_line(line + 1, seen) for line, seen in forecasts.items()), ", ")


def _on_line(line: int, seen: Forecast) -> Text:
    if seen.verdict is Verdict.OPEN:
        return Text("line {line} is open", line=line)
    return Text("line {line} {result}", line=line, result=worded(seen))


def forecasts(state: State) -> dict[int, Forecast]:
    return {line: seen for line in LINES if (seen := forecast(state, line))}


def worth(seen: Forecast | None) -> int:
    return _WORTH.get(seen.verdict, 0) if seen else 0


def _upshot(seen: Forecast | None) -> tuple[Verdict, bool, bool] | None:
    """A play that only widens a lead is not worth a longer button."""
    return seen and (seen.verdict, seen.mine > seen.theirs, seen.mine < seen.theirs)


def _preview(words: Words, gain: int, about: Sequence[Forecast], state: State) -> Preview:
    ends = any(seen.verdict is Verdict.ENDS_THE_DUEL for seen in about)
    story = state.cards[state.sides[state.active].stories[-1]].id
    return Preview(str(words), gain, won=(story,) * ends)


class DuelPreviews(PreviewsPart[State, View]):
    def of(self, match: Match[State, View], answers: Sequence[Answer]) -> Mapping[Answer, Preview]:
        """Only in the main phase: in contact, the choices say what they do."""
        if not (match.prompt and match.prompt.seat == match.active and match.state.phase == "main"):
            return {}
        before = forecasts(match.state)
        found = {answer: _foresee(match, answer, before) for answer in answers[:_MOST]}
        return {answer: preview for answer, preview in found.items() if preview}


def _foresee(match: Match[State, View], answer: Answer, before: Mapping[int, Forecast]) -> Preview | None:
    state = match.state
    if answer == (END,):
        return _preview(by_line(before), 0, [*before.values()], state) if before else None
    glimpse = match.glimpse(answer)
    if not glimpse.events or glimpse.until == "over":
        return None
    first, done, after = glimpse.events[0], glimpse.until == "finished", forecasts(glimpse.state)
    if first.name == "play.event":
        card = state.cards[first.cards[0]]
        if not any(has_work(state, Trigger(state.active, card, each)) for each in card.on("play")):
            return Preview(str(Text("does nothing")), -1) if done and len(glimpse.events) == 1 else None
    if first.name == "play.character" and (seen := after.get(line_at(first.places[0]))):
        if done or seen.verdict is Verdict.OPEN:
            return _preview(worded(seen), worth(seen), [seen], state)
        if seen.verdict is not Verdict.ENDS_THE_DUEL:
            return Preview(str(Text("{score} before ability", score=_score(seen))))
    changed = {line: seen for line, seen in after.items() if _upshot(seen) != _upshot(before.get(line))}
    if not (done and changed):
        return None
    gain = sum(worth(seen) - worth(before.get(line)) for line, seen in changed.items())
    return _preview(by_line(changed), gain, [*changed.values()], state)
