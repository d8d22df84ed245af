"""Positions that earlier versions saved."""

from engine.core.events import Event
from engine.core.migrations import Json


def closing_event(text: str, state: Json) -> Event | None:
    final = (state["board"]["final"],)
    if text.endswith("and wins!"):
        return Event("over.won", cards=final, others=tuple(state["outcome"]["winners"]))
    if text.endswith("reached its Cloud Limit."):
        return Event("over.clouds", cards=final)
    return {
        "The team loses: the Adventure Deck ran out.": Event("over.deck"),
        "The team loses: nobody is left at the table.": Event("over.abandoned"),
    }.get(text)
