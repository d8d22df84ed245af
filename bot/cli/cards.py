"""`ponytable cards`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from bot.cli.games import FIRST_GAME, GameName, kit_for
from bot.cli.output import AsJson, print_json
from bot.games.kit import Card, Pack
from engine.core.language import ENGLISH, languages, reader, reading
from engine.core.text import Plural, Text

LanguageCode = Annotated[str, typer.Option(metavar="CODE", help="In this language, such as es.")]


def cards(game: GameName = FIRST_GAME, as_json: AsJson = False, language: LanguageCode = "en") -> None:
    """List a game's cards, with what each one does."""
    code = language.strip().replace("_", "-")
    chosen = languages().get(code) or languages().get(code.lower().partition("-")[0])
    if chosen is None:
        known = ", ".join(languages())
        raise typer.BadParameter(f"There is no {language}. Choose from {known}.", param_hint="--language")
    packs = kit_for(game).cards.packs()
    with reading(chosen):
        _print(packs, as_json)


def _print(packs: Sequence[Pack], as_json: bool) -> None:
    if as_json:
        print_json([_entry(card) for pack in packs for card in pack.cards for _ in range(card.copies)])
        return
    for pack in packs:
        size = Plural("{count} card", "{count} cards", pack.count)
        typer.secho(f"{pack.title} ({pack.id}): {size}", bold=True)
        for card in pack.cards:
            typer.echo(_line(card))
        typer.echo()


def _entry(card: Card) -> dict[str, object]:
    return {
        "id": card.id,
        "pack": card.pack,
        "title": card.title,
        "type": card.type,
        "playable": card.playable,
        "text": str(card.text),
        "reason": str(card.reason),
        **card.facts,
    }


def _line(card: Card) -> str:
    copies = f" ×{card.copies}" if card.copies > 1 else ""
    text = (
        " ".join(str(card.text).split())
        if card.playable or card.by_hand
        else Text("Not playable: {reason}", reason=card.reason)
    )
    kind = card.type if reader() is ENGLISH else card.type_name or card.type
    return f"  {typer.style(card.title, fg='magenta')}{copies} [{kind}] {text}".rstrip()
