"""One card, as `/inspect` shows it."""

from bot.games.kit import Page, Section
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.art.sources import credits_in
from bot.games.shipfic.cards.catalogue import TYPE_NAMES
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.playing import words
from engine.core.events import player
from engine.core.text import Plural, Text, Words, capital, joined
from engine.shipfic.cards.base import PowerKind
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.library import official_packs, pack_words
from engine.shipfic.cards.rulings import rulings_for
from engine.shipfic.state.view import View

OUR_WORDING = Text("This wording is Ponytable's own, made from the rules that it enforces.")
_BY_HAND = (
    Text("Its symbols and keywords count. The player carries out its text from the toolbox."),
    Text("Claim it on your turn, and another person confirms it."),
)
_IN_DISCARDS = {
    "pony": Text("In the Pony discards."),
    "ship": Text("In the Ship discards."),
    "goal": Text("In the Goal discards."),
}
_FETCH = Text("Whoever runs this bot can add the printed cards with: ponytable art fetch")


def _kind(card: Card) -> Words:
    parts: list[Words] = [TYPE_NAMES[card.type]]
    if card.pile == "pony":
        parts.append(words.traits(card))
    if card.points is not None:
        parts.append(Plural("{count} point", "{count} points", card.points))
    if card.type != "shipwrecker" or card.power_kind != PowerKind.SHIPWRECKER:
        parts.append(card.power_label)
    return joined(parts, " · ")


def whereabouts(view: View, card: str) -> list[Words]:
    """Where this viewer knows the card to be, and how it stands there."""
    for cell, pony in view.ponies.items():
        if pony.card == card:
            return [
                Text("On the grid: {traits}.", traits=words.present_traits(view, cell)),
                words.neighbours(view, cell),
            ]
        if card in pony.under:
            return [Text("Under {pony}.", pony=words.title_at(view, cell))]
    for (one, other), ship in view.ships.items():
        if ship == card:
            return [
                Text(
                    "On the grid, between {one} and {other}.",
                    one=words.title_at(view, one),
                    other=words.title_at(view, other),
                )
            ]
    for goal in view.goals:
        if goal.card == card:
            worth = Plural("{count} point", "{count} points", goal.points)
            if view.cards[card].by_hand:
                return [Text("In play, worth {worth}.", worth=worth)]
            return [
                Text(
                    "In play, worth {worth}, and at {have} of {need}.",
                    worth=worth,
                    have=goal.have,
                    need=goal.need,
                )
            ]
    for seat, holder in enumerate(view.players):
        for won in holder.won:
            if won.card == card:
                return [
                    Plural(
                        "Won by {who}, for {count} point.",
                        "Won by {who}, for {count} points.",
                        won.points,
                        who=player(seat),
                    )
                ]
    for pile, discards in view.discards.items():
        if card in discards:
            return [_IN_DISCARDS[pile]]
    return (
        [Text("In your hand.")]
        if card in view.hand
        else [Text("Out of the game.")]
        if card in view.removed
        else []
    )


def _authors_words(card: Card) -> list[Section]:
    sections = [Section(lines=card.flavour.splitlines())] if card.flavour else []
    if card.translation:
        sections.append(
            Section(Text("Plays as {card}", card=card.translation.original), [card.untranslated().text])
        )
    return sections


def inspect(card: Card, view: View | None, gallery: Gallery) -> Page:
    if view and card.id in view.cards:
        card = view.cards[card.id]
    reason, text = (
        pack_words(card.unplayable),
        joined(["" if card.by_hand else card.power_name, card.text], ": "),
    )
    if not card.dealt:
        text = Text("Not playable. {reason}", reason=capital(reason))
    sections = [Section(lines=[_kind(card), text])]
    if card.by_hand:
        sections.append(Section(Text("By hand"), [_BY_HAND[card.type == "goal"], reason]))
    if view and (here := whereabouts(view, card.id)):
        sections.append(Section(Text("At this table"), here))
    entry = gallery.entry(card)
    if entry and (printed := [*entry.text.splitlines(), *entry.flavour.splitlines()]):
        sections.append(Section(Text("As printed"), printed))
    else:
        sections += _authors_words(card)
    rulings = rulings_for(card)
    if rulings.official:
        sections.append(Section(Text("Rulings"), rulings.official))
    if rulings.house:
        sections.append(Section(Text("House rulings"), rulings.house))
    notes: list[Words]
    if entry:
        notes = [joined(credits_in(entry.credit), " · ")] if entry.credit else []
    else:
        notes = [card.credit] if card.credit else []
        notes += [OUR_WORDING] * (not (card.translation or card.by_hand))
        notes += [_FETCH] * (card.pack in official_packs())
    if notes:
        sections.append(Section(lines=notes, small=True))
    return Page(sections, [pages.single(card, gallery)])
