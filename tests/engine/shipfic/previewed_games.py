"""Seeded games with all packs, in which every preview is checked against what then happens.

For a long run: python -m tests.engine.shipfic.previewed_games FIRST_SEED CHOICES
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import count

from engine.core.chance import Chance
from engine.core.match import Match
from engine.shipfic.computer.foresight import Foresight
from engine.shipfic.computer.players import easy
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.orders import NEXT_PONY, WINNING_PONY
from tests.engine.shipfic.by_hand_games import stored_pack
from tests.engine.shipfic.random_games import mixture

MOST_ANSWERS, OTHERS_TRIED = 150, 3


def foreseen(match, answer):
    """As one of a list, since the first spot tried for two cards teaches a shortcut to the rest."""
    step = match.prompt.step_after(answer[:2]) if match.prompt.key == "play" and len(answer) == 4 else None
    first = [(*answer[:2], *next(step.answers()))] if step else []
    return Foresight(match).changes([*first, answer]).get(answer)


def progress(match, seat):
    return {goal.card: goal.have for goal in match.view(seat).goals}


def untruths(change, before, answer, after, events):
    """Judged by the views and events of an ordinary move."""
    seat = before.prompt.seat
    old, new = progress(before, seat), progress(after, seat)
    won = tuple(event.cards[0] for event in events if event.kind == "won" and event.seat == seat)
    moved = {(goal, had, new[goal]) for goal, had in old.items() if new.get(goal, had) != had}
    gone = set(before.state.ponies.values()) - set(after.state.ponies.values())
    removed = set(change.removed)
    holds = {
        "wins": won == change.won if change.final else won[: len(change.won)] == change.won,
        "moves": moved == set(change.moved) if change.final else moved >= set(change.moved),
        "removes": removed <= gone and (not change.final or gone <= {*removed, *answer}),
        "nothing is left to choose": not change.final or (after.prompt and after.prompt.key == "play"),
    }
    return [claim for claim, true in holds.items() if not true]


def stepped_in(events, seat):
    return any(event.kind in ("interrupt", "won") and event.seat != seat for event in events)


def check(match, answer, counts, faults):
    """In the real game, and in one where all that the player cannot see lies otherwise."""
    seat, change = match.prompt.seat, foreseen(match, answer)
    redealt = match.sample(seat, counts["choices"])
    counts["choices"] += 1
    if foreseen(redealt, answer) != change:
        faults.append(f"{answer} depends on a hidden card")
    if change is None:
        return
    counts["previews"] += 1
    counts["wins"] += bool(change.won)
    counts["moves"] += bool(change.moved)
    counts["removes"] += bool(change.removed)
    counts["no Goal moves"] += not (change.won or change.moved or change.removed)
    for deal in (match, redealt):
        after = deal.copy()
        events = after.answer(seat, answer)
        wrong = untruths(change, deal, answer, after, events)
        if wrong and change.contested and stepped_in(events, seat):
            counts["overtaken by a rival's hidden card"] += deal is match
        elif wrong:
            faults.append(f"{answer} was untrue in {wrong}: {change}")


def setup_for(seed):
    """A random Start and variants. Every fourth game has by-hand cards too."""
    setup = mixture(seed)
    choices = {key: value for key, value in setup.choices.items() if key != "target"}
    return replace(setup, choices={**choices, "packs": ["all"]}, uploads=[stored_pack()] * (seed % 4 == 3))


def play_previewed(seed, counts, answers=MOST_ANSWERS):
    """Adds to `counts`, and returns the faults. Half the answers are a computer's, so that Goals are won."""
    match, faults = Match.start(SHIPFIC, setup_for(seed)), []
    chance, coin = Chance(seed), random.Random(seed)
    while (prompt := match.prompt) and match.revision < answers:
        for order, _ in match.standing_orders(prompt.seat):
            match.set_order(prompt.seat, order.key, coin.choice((NEXT_PONY, WINNING_PONY)))
        answer = easy(match, chance.bits()) if coin.random() < 0.5 else prompt.random(chance)
        found = []
        for each in dict.fromkeys([answer, *(prompt.random(chance) for _ in range(OTHERS_TRIED))]):
            check(match, each, counts, found)
        faults += [f"seed {seed}, answer {match.revision}: {fault}" for fault in found]
        match.answer(prompt.seat, answer)
    counts["games"] += 1
    return faults


def main(first, choices):
    counts = Counter()
    for seed in count(first):
        for fault in play_previewed(seed, counts):
            counts["faults"] += 1
            print(fault, flush=True)
        if counts["choices"] >= choices:
            break
    print(f"{counts['faults']} faults in", dict(counts))
    return bool(counts["faults"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
