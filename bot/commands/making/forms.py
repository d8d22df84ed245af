"""A card's form, as Discord shows it and sends it back."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import discord

from bot.games.kit.making import PICTURE, Blank
from bot.ui import markup
from engine.core.errors import Refusal
from engine.core.text import Text, Words

_ONE_LINE = 100


def _input(blank: Blank, value: str) -> discord.ui.Item[Any]:
    if blank.key == PICTURE:
        return discord.ui.FileUpload(custom_id=blank.key, required=False)
    if blank.options:
        options = [
            discord.SelectOption(
                label=markup.clip(each.label, 100),
                value=each.id,
                description=markup.clip(each.detail, 100) or None,
                default=each.id == value,
            )
            for each in blank.options
        ]
        return discord.ui.Select(custom_id=blank.key, options=options)
    return discord.ui.TextInput(
        custom_id=blank.key,
        style=discord.TextStyle.paragraph if blank.longest > _ONE_LINE else discord.TextStyle.short,
        placeholder=markup.clip(blank.example, 100) or None,
        default=value or None,
        required=blank.required,
        max_length=blank.longest,
    )


def modal(title: Words, does: str, blanks: Sequence[Blank], values: Mapping[str, str]) -> discord.ui.Modal:
    """`values` has the `PICTURE` if the card has one, since a form cannot show a file."""
    form = discord.ui.Modal(title=markup.clip(title, 45), custom_id=does)
    for blank in blanks:
        value = values.get(blank.key, blank.default)
        hint = (
            Text("Leave it empty to keep the one it has.") if blank.key == PICTURE and value else blank.hint
        )
        label, detail = markup.clip(blank.label, 45), markup.clip(hint, 100) or None
        form.add_item(discord.ui.Label(text=label, description=detail, component=_input(blank, value)))
    form.stop()  # The router takes the reply, so discord.py need not keep the form.
    return form


def answers(interaction: discord.Interaction, blanks: Sequence[Blank]) -> dict[str, str]:
    rows = cast(dict[str, Any], interaction.data).get("components", ())
    sent = {row["component"]["custom_id"]: row["component"] for row in rows}
    typed = {}
    for blank in (each for each in blanks if each.key != PICTURE):
        if blank.key not in sent:
            raise Refusal(Text("That form is out of date. Open it again from /card."))
        value = sent[blank.key].get("value") or "".join(sent[blank.key].get("values", ()))
        if blank.options and all(value != option.id for option in blank.options):
            raise Refusal(Text("That is not one of the choices."))
        typed[blank.key] = value if blank.options else value[: blank.longest]
    return typed


def attachment(interaction: discord.Interaction) -> discord.Attachment | None:
    files = cast(dict[str, Any], interaction.data).get("resolved", {}).get("attachments", {})
    return next((discord.Attachment(data=each, state=interaction._state) for each in files.values()), None)
