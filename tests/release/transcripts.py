"""Games written out line by line, so that any change to a rule, a sentence or a save shows as a diff.

After a deliberate correction, rewrite the stored games and read `git diff`:

    python -m tests.release.transcripts write

To compare two checkouts over many games, run this in each (seeds 0 to 99 of every game) and diff the output:

    python -m tests.release.transcripts print 0 100 > /tmp/before.txt

`--game duel` prints one game's seeds, and `--full` prints what the digests stand for. To store another game,
print its seed into a new file in `games/`.

In a transcript, `?` is a question, `>` is a move, and an indented line is an event with its turn, its kind,
its seat and, after `only`, who may see it.
"""

import argparse
import json
from hashlib import sha256
from pathlib import Path

from engine.adventure.game import ADVENTURE
from engine.core.chance import Chance
from engine.core.errors import BadSetup, Refusal
from engine.core.game import Setup
from engine.core.match import Match
from engine.duel.game import DUEL
from engine.shipfic.game import SHIPFIC
from tests.release.setups import SETUPS

GAMES = {game.id: game for game in (SHIPFIC, DUEL, ADVENTURE)}
STORED = sorted((Path(__file__).parent / "games").glob("*.txt"))
MOST_MOVES = {"shipfic": 120, "duel": 250, "adventure": 300}
"""After this many, the players leave one by one."""
SAVE_EVERY = 10


def digest(text):
    return sha256(text.encode()).hexdigest()[:6]


def moves_in(transcript):
    return [json.loads(f"[{line[2:]}]") for line in transcript.splitlines() if line.startswith("> ")]


def random_move(match, chance, number):
    """A move is the name of a Match method, then its arguments."""
    seated, roll = match.seated(), chance.below(100)
    if number >= MOST_MOVES[match.game.id] or (roll == 0 and len(seated) > 2):
        return ["leave", chance.pick(seated)]
    if roll in (1, 2) and match.open_seats() and len(seated) < 4:
        return ["join", match.open_seats()[0]]
    if roll in (3, 4):
        return ["time_out"]
    if roll in (5, 6, 7) and match.can_undo(match.active):
        return ["undo", match.active]
    seat = chance.pick(seated)
    if roll in range(8, 13) and (orders := match.standing_orders(seat)):
        order, _ = chance.pick(orders)
        return ["set_order", seat, order.key, chance.pick(order.options).id]
    return ["answer", match.prompt.seat, random_answer(match, chance)]


def random_answer(match, chance):
    if match.game is ADVENTURE and chance.below(10):
        # Players who answer at random hardly clear a Hurdle, and never meet the Final Challenge.
        return ADVENTURE.computers()["hard"](match, chance.bits())
    return match.prompt.random(chance)


def step_lines(step):
    yield f"{step.text} ({step.least} to {step.most})"
    yield from (f"  {option.id} | {option.label} | {option.detail}" for option in step.options)


def question_lines(prompt, answer, full):
    """The digest covers every step on the way to the answer."""
    steps = [prompt.step, *(prompt.step_after(answer[:depth]) for depth in range(1, _depth(prompt, answer)))]
    offered = [str(prompt.doing), *(line for step in steps for line in step_lines(step))]
    yield f"? {prompt.key} {prompt.seat} #{digest(repr(offered))} {prompt.step.text}"
    if full:
        yield from (f"| {line}" for line in offered)


def _depth(prompt, answer):
    """A step that takes several options ends the path, however many ids follow."""
    step, depth = prompt.step, 1
    while depth < len(answer) and not (step.most > 1 and not step.find(answer[depth - 1]).button):
        step, depth = prompt.step_after(answer[:depth]), depth + 1
    return depth


def event_lines(events):
    for event in events:
        seat = "-" if event.seat is None else event.seat
        only = "" if event.only is None else f" only {event.only}"
        yield f"    {event.turn} {event.kind} {seat}{only}: {event.text}"


def move_lines(match, move, full):
    """Make the move. A Refusal leaves the match as it was."""
    method, *arguments = move
    asked = []
    if method in ("answer", "time_out"):
        asked = [*question_lines(match.prompt, arguments[1] if arguments else (), full)]
    events = getattr(match, method)(*arguments) or ()
    return [*asked, f"> {json.dumps(move, ensure_ascii=False)[1:-1]}", *event_lines(events)]


def transcribe(game, setup, recorded=(), *, full=False):
    """Make the recorded moves until one is refused, and random ones from there on."""
    match, shown = Match.start(game, setup), str if full else digest
    header = {"game": game.id, "seats": setup.seats, "seed": setup.seed, "choices": setup.choices}
    lines = [json.dumps(header), f"cards #{digest(match.save().cards)}", *event_lines(match.opening)]
    number = 0
    while match.prompt:
        if number < len(recorded):
            try:
                lines += move_lines(match, recorded[number], full)
            except Refusal:
                recorded = ()
                continue
        else:
            lines += move_lines(match, random_move(match, Chance(setup.seed << 16 | number), number), full)
        number += 1
        if number % SAVE_EVERY == 0 or not match.prompt:
            lines.append(f"save #{shown(match.save().position)}")
    outcome = match.outcome
    lines.append(f"winners {list(outcome.winners)}, scores {list(outcome.scores)}: {outcome.text}")
    return "\n".join(lines) + "\n"


def replay(transcript):
    header = json.loads(transcript.partition("\n")[0])
    return transcribe(GAMES[header.pop("game")], Setup(**header), moves_in(transcript))


def random_setup(game, seed):
    chance = Chance(seed)
    while True:
        seats, choices = SETUPS[game.id](chance)
        try:
            Match.start(game, setup := Setup(seats, seed, choices))
        except BadSetup:
            continue
        return setup


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write")
    printing = commands.add_parser("print")
    printing.add_argument("first", type=int)
    printing.add_argument("count", type=int)
    printing.add_argument("--game", choices=GAMES)
    printing.add_argument("--full", action="store_true")
    given = parser.parse_args()
    if given.command == "write":
        for path in STORED:
            path.write_text(replay(path.read_text("utf-8")), "utf-8")
        return
    for game in [GAMES[given.game]] if given.game else GAMES.values():
        for seed in range(given.first, given.first + given.count):
            print(transcribe(game, random_setup(game, seed), full=given.full), end="")


if __name__ == "__main__":
    main()
