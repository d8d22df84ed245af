"""A hint is the hard computer's answer, and a reason that the player can check on the board."""

from bot.games.duel import previews
from bot.games.kit import Hint, HintsPart
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Plural, Text, Words
from engine.duel.computer import players as computer
from engine.duel.rules.contact.boosts import TREAT, odds
from engine.duel.rules.contact.lines import INTERVENE, PROMOTE
from engine.duel.rules.menu import END
from engine.duel.state.position import State
from engine.duel.state.view import View

_BEST_TRIED = Text("Of the choices tried, this leaves you best placed as the turn ends.")


class DuelHints(HintsPart[State, View]):
    def hint(self, match: Match[State, View], seed: int) -> Hint:
        if (prompt := match.prompt) is None:
            return Hint(())
        answer = computer.hard(match, seed)
        why = _why(match.sample(prompt.seat, seed), answer)
        return Hint([Text("Try “{move}”. {reason}", move=prompt.spelled(answer), reason=why)], [answer])


def _why(match: Match[State, View], answer: Answer) -> Words:
    prompt, state = match.prompt, match.state
    assert prompt
    if prompt.key == "mulligan":
        return Plural(
            "You hold {count} character that costs 3 or less, and an opening needs two.",
            "You hold {count} characters that cost 3 or less, and an opening needs two.",
            computer.openers(match.view(prompt.seat)),
        )
    if prompt.key == "boost":
        return _why_boost(state, prompt.seat, answer[0])
    if prompt.key == "advance":
        return {
            PROMOTE: Text("It takes you a stage nearer to IV, which wins."),
            INTERVENE: Text("You cannot pass a stage until its plan is gone."),
        }.get(answer[0], _BEST_TRIED)
    if prompt.seat == match.active and state.phase == "main":
        return _why_play(match, answer)
    return _BEST_TRIED


def _why_boost(state: State, seat: int, picked: str) -> Words:
    if picked == TREAT:
        return Text("The Treat stays after this contact, and other scenes can still boost.")
    if not (count := int(picked.removeprefix("boost-"))):
        return Text("Your scenes stay face up, for a contact where they do more.")
    chances = odds(state, seat, state.lines_ahead[0])
    return Text(
        "It takes you to {mine}, and they can have {theirs} at most.",
        mine=chances.totals[count],
        theirs=chances.at_most,
    )


def _why_play(match: Match[State, View], answer: Answer) -> Words:
    assert match.prompt
    before = previews.forecasts(match.state)
    if answer == (END,):
        if len([*match.prompt.answers()]) == 1:
            return Text("There is nothing more that you can play.")
        return Text("No play that was tried gains more than keeping its card.")
    glimpse = match.glimpse(answer)
    after = previews.forecasts(glimpse.state) if glimpse.until == "finished" else before
    if gains := {
        line: seen for line, seen in after.items() if previews.worth(seen) > previews.worth(before.get(line))
    }:
        return Text("After it, {results}.", results=previews.by_line(gains))
    option = match.prompt.step.find(answer[0])
    if match.prompt.key == "main" and option.detail:
        return Text("Its effect is worth having now. {effect}", effect=option.detail)
    if glimpse.events and glimpse.events[0].name == "play.character":
        return Text("A character there keeps that line from being open to your rival.")
    return _BEST_TRIED
