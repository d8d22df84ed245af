"""What each verb does. Importing this registers them all with `engine.shipfic.rules.action.perform`."""

from engine.shipfic.rules.powers import changes, copies, goals, hands, placing, rearranging, removals, swaps

__all__ = ["changes", "copies", "goals", "hands", "placing", "rearranging", "removals", "swaps"]
