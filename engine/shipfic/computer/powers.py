"""The few answers that are worth trying when a power asks."""

from collections.abc import Hashable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations, islice

from engine.core.prompt import Answer, Option, Prompt, Step
from engine.shipfic.ask import DONE
from engine.shipfic.board import Board
from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.look import Look
from engine.shipfic.cells import Cell, read_cell, sides
from engine.shipfic.computer.judge import Judge, Table
from engine.shipfic.computer.wants import Pull
from engine.shipfic.disguises import masks


def power_answers(judge: Judge, match: Table, most: int) -> list[Answer]:
    """Likeliest first. Declining is among them wherever it is allowed and might be wise."""
    prompt = match.prompt
    assert prompt
    step, decline = prompt.step, [(o.id,) for o in prompt.step.options if o.button and o.default]
    if prompt.key == "draw":
        return [(_mixture(judge, match, step),)]
    if prompt.key == "discard":
        worst = sorted(step.listed, key=lambda option: judge.card(match.state.cards[option.id]))
        return [tuple(option.id for option in worst[: step.least])]
    if prompt.key == "swap":
        return _swaps(judge, match, prompt, most) + decline
    if prompt.key in ("rearrange", "reorder", "sacrifice"):
        return [*_rearrangements(judge, match, prompt, most), prompt.default()]
    return likely_answers(judge, match, step, most + 1, prompt) + decline


def _mixture(judge: Judge, match: Table, step: Step) -> str:
    """Keep enough Ships for the Ponies, leaning toward whichever the Goals are asking for."""
    state = match.state
    hand = state.players[judge.seat].hand
    held = sum(state.cards[card].pile == "pony" for card in hand)
    wants = judge.wants.values()
    lean = sum(want.deed in ("ship-cards", "love-poisons") for want in wants) - sum(
        w.deed == "replaces" for w in wants
    )

    def awkwardness(option: Option) -> float:
        ponies, ships = map(int, option.id.split("-")[1:])
        return abs(held + ponies - 0.57 * (len(hand) + ponies + ships) + max(-1, min(1, lean)))

    return min(step.listed, key=awkwardness).id


def _swap_scores(
    board: Board, pulls: Sequence[Pull], cells: Sequence[Cell]
) -> Iterator[tuple[float, Cell, Cell]]:
    looks = board.looks
    pulls = [pull for pull in pulls if pull.want.others or pull.want.namesakes]
    leaving = {cell: sum(pull.leaving(cell) for pull in pulls) for cell in cells}
    # Ponies that every Goal sees alike need scoring only once for each cell.
    kinds = {cell: _kind(pulls, looks[cell]) for cell in cells}
    models = {kind: looks[cell] for cell, kind in kinds.items()}
    seats = {
        (kind, cell): sum(pull.seating(look, cell) for pull in pulls)
        for kind, look in models.items()
        for cell in cells
    }
    for one, other in combinations(cells, 2):
        if other in board.links[one]:
            gain = sum(
                p.seating(looks[one], other, looks[other], one)
                + p.seating(looks[other], one, looks[one], other)
                for p in pulls
            )
            gain -= (
                sum(p.weight for p in pulls if p.want.breaks and p.want.bond(looks[one], looks[other]) >= 1)
                * 2
            )
        else:
            gain = seats[kinds[one], other] + seats[kinds[other], one]
        yield gain + leaving[one] + leaving[other], one, other


def _kind(pulls: Sequence[Pull], look: Look) -> Hashable:
    return tuple((look.names, look.genders) if p.want.namesakes else p.want.fit(look) for p in pulls)


def _best_swaps(judge: Judge, match: Table, step: Step, most: int) -> list[tuple[str, str]]:
    board, pulls = judge.pulls(match)
    cells = [board.cells[option.id] for option in step.listed]
    counting = any(pull.want.deed == "swaps" for pull in pulls)
    ranked = nlargest(8 * most, _swap_scores(board, pulls, cells), key=lambda scored: scored[0])
    # Many swaps tie, so take one of each score before a second of any.
    varied = list({round(score, 4): (score, one, other) for score, one, other in reversed(ranked)}.values())[
        ::-1
    ]
    chosen = list(dict.fromkeys([*varied[: most - 1], *ranked]))[:most]
    ponies = board.state.ponies
    return [(ponies[one], ponies[other]) for score, one, other in chosen if score > 0.1 or counting]


def _swaps(judge: Judge, match: Table, prompt: Prompt, most: int) -> list[Answer]:
    counting = any(pull.want.deed == "swaps" for pull in judge.pulls(match)[1])
    pairs = _best_swaps(judge, match, prompt.step, most)
    if not any(option.button for option in prompt.step.options):
        pairs.append((prompt.step.options[0].id, prompt.step.options[1].id))
    found = []
    for pair in pairs:
        # Where more must move, either of the two may be the one whose new place matters.
        for draft in (
            (pair, pair[::-1]) if (rest := prompt.step_after(pair)) and DONE not in rest.options else (pair,)
        ):
            answer: Answer = draft
            while step := prompt.step_after(answer):
                answer += (
                    DONE.id
                    if DONE in step.options and not (counting and step.listed)
                    else step.listed[-1].id,
                )
            found.append(answer)
    return found


def _rearrangements(judge: Judge, match: Table, prompt: Prompt, most: int) -> list[Answer]:
    """One swap, and no more: the search would never finish a whole layout."""
    swap = next((option.next_step() for option in prompt.step.options if option.id == "swap"), None)
    if prompt.key != "rearrange" or not swap or len(match.state.last_move) > 2:
        return []
    return [("swap", *pair) for pair in _best_swaps(judge, match, swap, most)]


def likely_answers(
    judge: Judge, match: Table, step: Step, most: int, prompt: Prompt | None = None
) -> list[Answer]:
    """For any step: one answer of each kind that the Goals can tell apart, the most relevant first."""
    board, pulls = judge.pulls(match)
    asker = board.cells.get(prompt.card or "") if prompt else None

    def weigh(option: Option) -> tuple[float, Hashable]:
        if option.place:
            cells = [read_cell(part) for part in option.place.split()]
            around = [
                cell
                for cell in (cells if cells[0] in board.looks else sides(cells[0]))
                if cell in board.looks
            ]
            score = sum(
                abs(p.leaving(cell)) + p.single(board.looks[cell], 1) for p in pulls for cell in around
            )
            if prompt and prompt.key == "copy" and option.card:
                return judge.card(board.cards[option.card]), board.cards[option.card].text
            return score, (round(score, 3), *(_kind(pulls, board.looks[cell]) for cell in around))
        card = board.cards.get(option.card or "")
        if card and card.type == "goal":
            return card.points or 0, card.id
        if card and asker and prompt and prompt.key == "disguise":
            look = masks(card)[option.id]
            return sum(p.seating(look, asker) + p.single(look) for p in pulls), _kind(pulls, look)
        if card:
            fits = max((p.joining(card.look, cell) for p in pulls for cell in board.looks), default=0) * (
                card.pile == "pony"
            )
            return judge.card(card) + fits, (card.text, card.pile == "pony" and _kind(pulls, card.look))
        asked = sum(_asks_for(pull, option.id) for pull in pulls)
        return asked, option.id if asked or not prompt or prompt.key != "alter" else ""

    def walk(step: Step) -> Iterator[Answer]:
        kinds: dict[Hashable, tuple[float, Option]] = {}
        for option in step.options:
            if not (option.button and option.default):
                score, kind = weigh(option)
                kinds.setdefault(option.id if step.most > 1 else kind, (score, option))
        ranked = [
            option for _, option in nlargest(max(most, step.most), kinds.values(), key=lambda found: found[0])
        ]
        if step.most > 1:
            listed = [option.id for option in ranked if not option.button]
            yield from (tuple(listed[:count]) for count in sorted({step.most, step.least}, reverse=True))
            return
        branches = [
            [(o.id, *rest) for rest in islice(walk(n), 2)] if (n := o.next_step()) else [(o.id,)]
            for o in ranked
        ]
        yield from (branch[i] for i in range(2) for branch in branches if i < len(branch))

    return list(islice(walk(step), most + 1))


def _asks_for(pull: Pull, trait: str) -> bool:
    want = pull.want
    whos = (want.one, *want.others, want.condition.now if isinstance(want.condition, c.Became) else None)
    return any(who and (trait in (*who.races, *who.keywords, who.gender)) for who in whos) or (
        want.namesakes and trait in ("male", "female")
    )
