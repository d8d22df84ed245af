"""`ponytable cards`."""

from typing import Any

import typer

from bot.cli.games import FIRST_GAME, GameName, kit_for
from bot.cli.output import AsJson, print_json
from bot.games.kit import Card
from engine.core.text import Plural, english


def cards(game: GameName = FIRST_GAME, as_json: AsJson = False) -> None:
    """List a game's cards, with what each one does."""
    packs = kit_for(game).cards.packs()
    if as_json:
        print_json([_entry(card) for pack in packs for card in pack.cards for _ in range(card.copies)])
        return
    for pack in packs:
        size = Plural("{count} card", "{count} cards", pack.count)
        typer.secho(f"{pack.title} ({pack.id}): {size}", bold=True)
        for card in pack.cards:
            typer.echo(_line(card))
        typer.echo()


def _entry(card: Card) -> dict[str, Any]:
    return {
        "id": card.id,
        "pack": card.pack,
        "title": card.title,
        "type": card.type,
        "playable": card.playable,
        "text": english(card.text),
        "reason": english(card.reason),
        **card.facts,
    }


def _line(card: Card) -> str:
    copies = f" ×{card.copies}" if card.copies > 1 else ""
    text = (
        " ".join(str(card.text).split()) if card.playable or card.by_hand else f"Not playable: {card.reason}"
    )
    return f"  {typer.style(card.title, fg='magenta')}{copies} [{card.type}] {text}".rstrip()
