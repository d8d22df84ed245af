"""What each verb does. Importing this registers them all with `engine.shipfic.action.perform`."""

from engine.shipfic.powers import changes, copies, goals, hands, moves, rearranging, removals, swaps

__all__ = ["changes", "copies", "goals", "hands", "moves", "rearranging", "removals", "swaps"]
