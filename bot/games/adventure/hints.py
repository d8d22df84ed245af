"""A hint is a computer teammate's answer, and what it is good for."""

from bot.games.adventure.previews import needed_tasks
from bot.games.kit import Hint, HintsPart
from engine.adventure.cards.currencies import words
from engine.adventure.computer.odds import odds
from engine.adventure.computer.players import hard
from engine.adventure.rules.menu import TURN
from engine.adventure.state.position import State
from engine.adventure.state.view import View
from engine.core.match import Match
from engine.core.prompt import Option
from engine.core.text import Text, Words

_FREE = Text("Playing is free, and unplayed cards are discarded.")
_CHEAPEST = Text("That gives up the least.")
_BEST_CARD = Text("That card is the most use to your deck.")
_IN_A_TURN = {
    "all": _FREE,
    "play": _FREE,
    "task": Text("Its reward keeps for later turns."),
    "go": Text("Its Tasks are the best within reach."),
    "buy": Text("Help vanishes when the turn ends, and this card strengthens your later hands."),
    "lassoed": Text("It is half price, and you can play it at once."),
    "store": Text("Energon vanishes when the turn ends, but Batteries keep."),
    "ability": Text("Your ability is ready, and you can spare what it takes."),
    "flip": Text("Flipping brings your strongest ability within reach."),
    "unleash": Text("Your strongest ability is ready."),
    "resolve": Text("It raises prices for as long as it stays."),
    "end": Text("Nothing else is worth its price."),
}
_BY_QUESTION = {
    **dict.fromkeys(("pay", "lose", "chaos", "discard"), _CHEAPEST),
    **dict.fromkeys(("take", "lasso"), _BEST_CARD),
    **dict.fromkeys(("choose", "travel"), Text("That makes the most of the rest of this turn.")),
    "remove": Text("With only its weak cards gone, your deck's best come round sooner."),
    "trade": Text("That weighs the price against what it buys."),
    "consent": Text("You win or lose together."),
    "battery": Text("Batteries that flip your Character come first."),
    "cubes": Text("Those colours go furthest toward the challenges in sight."),
}


def _in_a_turn(view: View, seat: int, option: Option, offered: set[str]) -> Words:
    board, kind, needed = view.board, option.id.partition(":")[0], needed_tasks(view.board)
    lacking = words(board.lacking())
    if option.id in needed:
        return Text("The next attempt still needs {cubes}.", cubes=lacking)
    if kind == "go" and any(
        f"task:{option.card}:{task}" in needed for task in board.open_tasks(option.card or "")
    ):
        return Text("The next attempt still needs {cubes}, and a Task there helps.", cubes=lacking)
    if kind in ("attempt", "end") and "attempt" in offered:
        chance = odds(board, seat, len(view.levels))
        if kind == "end" and chance >= 0.9 and board.hurdle:
            return Text("The attempt can wait: until its Setback, the Hurdle keeps Clouds off the Final.")
        return Text(
            "The team could pay for about {share} of the Chaos that an attempt may reveal.",
            share=f"{chance:.0%}",
        )
    return _IN_A_TURN[kind]


class AdventureHints(HintsPart[State, View]):
    for_solo = True

    def hint(self, match: Match[State, View], seed: int) -> Hint:
        prompt = match.prompt
        assert prompt
        answer, step = hard(match, seed), prompt.step
        why: Words = _BY_QUESTION.get(prompt.key, "")
        if prompt.key == TURN:
            offered = {option.id for option in step.options}
            why = _in_a_turn(match.view(prompt.seat), prompt.seat, step.find(answer[0]), offered)
        return Hint([Text("Try: {answer}.", answer=prompt.spelled(answer)), *filter(None, [why])])
