"""The few answers that are worth trying when a power asks."""

from collections.abc import Hashable, Iterator
from heapq import nlargest
from itertools import islice

from engine.core.prompt import Answer, Option, Prompt, Step
from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.disguises import looks_as
from engine.shipfic.computer.swaps import Swaps
from engine.shipfic.computer.wants import Prospect
from engine.shipfic.computer.worth import Judge
from engine.shipfic.rules.by_hand.asking import DECLINED_BY_COMPUTERS
from engine.shipfic.rules.zones.drawing import read_mixture
from engine.shipfic.state.cells import read_cell, sides
from engine.shipfic.state.view import ShipficMatch


def power_answers(judge: Judge, match: ShipficMatch, most: int) -> list[Answer]:
    """Likeliest first. Declining is among them wherever it is allowed and might be wise."""
    prompt = match.prompt
    assert prompt
    step, decline = prompt.step, [(o.id,) for o in prompt.step.options if o.button and o.default]
    if prompt.key in DECLINED_BY_COMPUTERS:
        return [prompt.default()]
    if prompt.key == "draw":
        return [(_mixture(judge, match, step),)]
    if prompt.key == "discard":
        worst = sorted(step.listed, key=lambda option: judge.card(match.state.cards[option.id]))
        return [tuple(option.id for option in worst[: step.least])]
    if prompt.key == "swap":
        return Swaps(judge, match).answers(prompt, most) + decline
    if prompt.key == "trade":
        return Swaps(judge, match).trades(prompt, most) + decline
    if prompt.key in ("rearrange", "reorder", "sacrifice"):
        return [*_rearrangements(judge, match, prompt, most), prompt.default()]
    return likely_answers(judge, match, step, most + 1, prompt) + decline


def _mixture(judge: Judge, match: ShipficMatch, step: Step) -> str:
    """Keep enough Ships for the Ponies, leaning toward whichever the Goals are asking for."""
    state = match.state
    hand = state.players[judge.seat].hand
    held = sum(state.cards[card].pile == "pony" for card in hand)
    wants = judge.wants.values()
    lean = sum(want.deed in ("ship-cards", "love-poisons") for want in wants) - sum(
        w.deed == "replaces" for w in wants
    )

    def awkwardness(option: Option) -> float:
        ponies, ships = read_mixture(option.id)
        return abs(held + ponies - 0.57 * (len(hand) + ponies + ships) + max(-1, min(1, lean)))

    return min(step.listed, key=awkwardness).id


def _rearrangements(judge: Judge, match: ShipficMatch, prompt: Prompt, most: int) -> list[Answer]:
    """One swap, and no more: the search would never finish a whole layout."""
    swap = next((option.next_step() for option in prompt.step.options if option.id == "swap"), None)
    if prompt.key != "rearrange" or not swap or len(match.state.last_move) > 2:
        return []
    return [("swap", *pair) for pair in Swaps(judge, match).pairs(swap, most)]


def likely_answers(
    judge: Judge, match: ShipficMatch, step: Step, most: int, prompt: Prompt | None = None
) -> list[Answer]:
    """For any step: one answer of each kind that the Goals can tell apart, the most relevant first."""
    board, prospects = judge.prospects(match)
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
                abs(p.leaving(cell)) + p.single(board.looks[cell], 1) for p in prospects for cell in around
            )
            if prompt and prompt.key == "copy" and option.card:
                return judge.card(board.cards[option.card]), board.cards[option.card].rules_key
            return score, (round(score, 3), *(judge.kind(board.looks[cell]) for cell in around))
        card = board.cards.get(option.card or "")
        if card and card.type == "goal":
            return card.points or 0, card.id
        if card and asker and prompt and prompt.key == "disguise":
            look = looks_as(card)[option.id]
            return sum(p.seating(look, asker) + p.single(look) for p in prospects), judge.kind(look)
        if card:
            fits = max((p.joining(card.look, cell) for p in prospects for cell in board.looks), default=0) * (
                card.pile == "pony"
            )
            return judge.card(card) + fits, (card.rules_key, card.pile == "pony" and judge.kind(card.look))
        asked = sum(_asks_for(prospect, option.id) for prospect in prospects)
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


def _asks_for(prospect: Prospect, trait: str) -> bool:
    want = prospect.want
    whos = (want.one, *want.others, want.condition.now if isinstance(want.condition, c.Became) else None)
    return any(who and (trait in (*who.races, *who.keywords, who.gender)) for who in whos) or (
        want.namesakes and trait in ("male", "female")
    )
