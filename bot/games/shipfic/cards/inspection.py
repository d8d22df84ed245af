"""One card, as `/inspect` shows it."""

from bot.games.kit import Page, Section
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures import pages
from bot.games.shipfic.playing import words
from engine.core.english import capital, counted
from engine.core.events import player
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.rulings import rulings_for
from engine.shipfic.state.view import View

OUR_WORDING = "This wording is Ponytable's own, made from the rules that it enforces."
_BY_HAND = (
    "Its symbols and keywords count. The player carries out its text from the toolbox.",
    "Claim it on your turn, and another person confirms it.",
)
_FETCH = "Whoever runs this bot can add the printed cards with: ponytable art fetch"


def _kind(card: Card) -> str:
    parts = [card.type.capitalize()]
    if card.pile == "pony":
        parts.append(words.traits(card))
    if card.points is not None:
        parts.append(counted(card.points, "point"))
    if card.power_label not in parts:
        parts.append(card.power_label)
    return " · ".join(filter(None, parts))


def whereabouts(view: View, card: str) -> list[str]:
    """Where this viewer knows the card to be, and how it stands there."""
    for cell, pony in view.ponies.items():
        if pony.card == card:
            return [f"On the grid: {words.present_traits(view, cell)}.", words.neighbours(view, cell)]
        if card in pony.under:
            return [f"Under {words.title_at(view, cell)}."]
    for (one, other), ship in view.ships.items():
        if ship == card:
            return [f"On the grid, between {words.title_at(view, one)} and {words.title_at(view, other)}."]
    for goal in view.goals:
        if goal.card == card:
            measured = "" if view.cards[card].by_hand else f", and at {goal.have} of {goal.need}"
            return [f"In play, worth {counted(goal.points, 'point')}{measured}."]
    for seat, holder in enumerate(view.players):
        for won in holder.won:
            if won.card == card:
                return [f"Won by {player(seat)}, for {counted(won.points, 'point')}."]
    for pile, name in words.PILE_NAMES.items():
        if card in view.discards[pile]:
            return [f"In the {name} discards."]
    return ["In your hand."] if card in view.hand else ["Out of the game."] * (card in view.removed)


def _authors_words(card: Card) -> list[Section]:
    sections = [Section(lines=card.flavour.splitlines())] if card.flavour else []
    if card.translation:
        sections.append(Section(f"Plays as {card.translation.original}", [card.untranslated().text]))
    return sections


def inspect(card: Card, view: View | None, gallery: Gallery) -> Page:
    if view and card.id in view.cards:
        card = view.cards[card.id]
    named = f"{card.power_name}: " * bool(card.power_name and not card.by_hand)
    text = [named + card.text] if card.dealt else [f"Not playable. {capital(card.unplayable)}"]
    sections = [Section(lines=[_kind(card), *text])]
    if card.by_hand:
        sections.append(Section("By hand", [_BY_HAND[card.type == "goal"], card.unplayable]))
    if view and (here := whereabouts(view, card.id)):
        sections.append(Section("At this table", here))
    entry = gallery.entry(card)
    if entry and (printed := [*entry.text.splitlines(), *entry.flavour.splitlines()]):
        sections.append(Section("As printed", printed))
    else:
        sections += _authors_words(card)
    rulings = rulings_for(card)
    if rulings.official:
        sections.append(Section("Rulings", rulings.official))
    if rulings.house:
        sections.append(Section("House rulings", rulings.house))
    if entry:
        notes = [entry.credit] if entry.credit else []
    else:
        notes = [card.credit] if card.credit else []
        notes += [OUR_WORDING] * (not (card.translation or card.by_hand)) + [_FETCH] * (
            card.pack in official_packs()
        )
    if notes:
        sections.append(Section(lines=notes, small=True))
    return Page(sections, [pages.single(card, gallery)])
