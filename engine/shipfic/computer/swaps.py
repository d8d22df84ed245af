"""The few swaps that are worth trying, out of every pair on the grid."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import combinations

from engine.core.prompt import Answer, Prompt, Step
from engine.shipfic.computer.worth import Judge
from engine.shipfic.rules.ask import DONE
from engine.shipfic.state.cells import Cell
from engine.shipfic.state.view import ShipficMatch

Ring = tuple[Cell, ...]
"""Each Pony moves to the next one's cell, and the last to the first's."""


class Swaps:
    def __init__(self, judge: Judge, match: ShipficMatch) -> None:
        self.judge = judge
        self.board, prospects = judge.prospects(match)
        self.counting = any(prospect.want.deed == "swaps" for prospect in prospects)
        self.prospects = [
            prospect for prospect in prospects if prospect.want.others or prospect.want.namesakes
        ]
        looks = self.board.looks
        self.guises = {cell: judge.guises(self.board.card(cell), look) for cell, look in looks.items()}
        self.leaving = {cell: sum(prospect.leaving(cell) for prospect in self.prospects) for cell in looks}
        # Ponies that every Goal sees alike need scoring only once for each cell.
        kinds = {cell: tuple(map(judge.kind, guises)) for cell, guises in self.guises.items()}
        numbers = {kind: number for number, kind in enumerate(dict.fromkeys(kinds.values()))}
        self.kinds = {cell: numbers[kind] for cell, kind in kinds.items()}
        self._seats: dict[tuple[int, Cell], float] = {}

    def _seat(self, mover: Cell, to: Cell, moves: dict[Cell, Cell]) -> float:
        board = self.board
        if any(partner in moves for partner in board.links[to]):
            arrivals = {target: self.guises[origin] for origin, target in moves.items()}
            return max(
                sum(p.seating(look, to, arrivals) for p in self.prospects) for look in self.guises[mover]
            )
        if (key := (self.kinds[mover], to)) not in self._seats:
            self._seats[key] = max(sum(p.seating(k, to) for p in self.prospects) for k in self.guises[mover])
        return self._seats[key]

    def gain(self, ring: Ring) -> float:
        moves = dict(zip(ring, (*ring[1:], ring[0]), strict=True))
        gain = sum(self._seat(mover, to, moves) + self.leaving[mover] for mover, to in moves.items())
        if len(ring) == 2 and ring[1] in self.board.links[ring[0]]:
            # Two who only trade ends stay together.
            one, other = map(self.board.looks.__getitem__, ring)
            gain -= sum(
                2 * p.weight for p in self.prospects if p.want.breaks and p.want.bond(one, other) >= 1
            )
        return gain

    def best(self, rings: Iterable[Ring], most: int, *, must: bool = False) -> list[Ring]:
        gains = {ring: round(self.gain(ring), 4) for ring in rings}
        ranked = nlargest(8 * most, gains, key=gains.__getitem__)
        # Many swaps tie, so take one of each score before a second of any.
        varied = sorted({gains[ring]: ring for ring in reversed(ranked)}.values(), key=ranked.index)
        chosen = list(dict.fromkeys([*varied[: most - 1], *ranked]))[:most]
        return [ring for ring in chosen if gains[ring] > 0.1 or self.counting or must]

    def _cells(self, step: Step) -> list[Cell]:
        return [self.board.cells[option.id] for option in step.listed]

    def _cards(self, ring: Sequence[Cell]) -> Answer:
        return tuple(self.board.state.ponies[cell] for cell in ring)

    def pairs(self, step: Step, most: int) -> list[Answer]:
        return list(map(self._cards, self.best(combinations(self._cells(step), 2), most)))

    def answers(self, prompt: Prompt, most: int) -> list[Answer]:
        """For a Swap power of any size."""
        cells, must = self._cells(prompt.step), not any(option.button for option in prompt.step.options)
        rings = self.best(combinations(cells, 2), most, must=must)
        third = prompt.step_after(self._cards(cells[:2]))
        if third and third.listed:
            pairs = self.best(combinations(cells, 2), most, must=True)
            ways = [way for pair in pairs for way in (pair, pair[::-1])]
            triples = self.best(((*way, c) for way in ways for c in cells if c not in way), most, must=must)
            rings = triples + (rings if DONE in third.options else [])
        found = []
        for ring in rings:
            answer = self._cards(ring)
            while step := prompt.step_after(answer):
                answer += (DONE.id if DONE in step.options else step.listed[-1].id,)
            found.append(answer)
        return found

    def trades(self, prompt: Prompt, most: int) -> list[Answer]:
        """One side is given: the card that is asking, or else the Start card."""
        cells, board = self._cells(prompt.step), self.board
        given = (board.cells.get(card or "") for card in (prompt.card, board.state.start))
        rings = ((cell, mover) for mover in given if mover and mover not in cells for cell in cells)
        found = dict.fromkeys(self._cards(ring[:1]) for ring in self.best(rings, most, must=True))
        return list(found) or [self._cards(cells[:1])]
