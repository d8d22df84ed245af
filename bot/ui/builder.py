"""The deck builder's screens: a member's decks, one deck, and one part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from discord import ButtonStyle

from bot.games.kit import Kit
from bot.games.kit.builder import BuilderPart, Doubt, Draft, Pickable, Shelf
from bot.search.shelves import find
from bot.store.records import SavedText
from bot.ui import markup
from bot.ui.markup import escape, small
from bot.ui.panels import labels
from bot.ui.screen import MOST_OPTIONS, Button, Item, Screen, action, token
from engine.core.prompt import Option
from engine.core.text import Plural, Sense, Text, Words, joined

LEAVE_OUT = "-"
_LONGEST_BAR, _MOST_FAULTS = 14, 6


class Looking(NamedTuple):
    """Where a member is on a shelf. Each control there carries it."""

    shelf: int
    filters: int = 0
    """A bit for each that is chosen."""
    page: int = 0
    query: str = ""


def filters_of(shelf: Shelf) -> list[Option]:
    return [option for group in shelf.filters for option in group]


def _amounts(draft: Draft, shelf: Shelf, card: Pickable) -> list[int]:
    """The counts to offer for a card. With no limit, the last fills the shelf."""
    if card.most:
        return [*range(card.most + 1)]
    now = draft.counts.get(card.id, 0)
    near = {0, now + 1, now + shelf.size - draft.filled(shelf)}
    near |= {now - 1, now} if now else {shelf.size // 3, shelf.size * 2 // 3}
    return sorted(count for count in near if 0 <= count <= shelf.size)


def list_block(text: str) -> str:
    plain = text.replace("`", "'")  # Nothing in it may end the block.
    return f"```\n{markup.clip(plain, 3800)}\n```"


def _item(card: Pickable, count: int = 0) -> Item:
    return Item(f"{count}× {card.label}" if count else card.label, token(card.id), card.detail)


def _curve(draft: Draft) -> str:
    """The costs are in code, so that the bars line up."""
    if not draft.curve:
        return ""
    scale = min(1, _LONGEST_BAR / max(count for _, count in draft.curve))
    bars = (f"`{cost:2}` {'█' * max(round(n * scale), bool(n))} {n}" for cost, n in draft.curve)
    return small("\n".join([str(Text("Cards by cost")), *bars]))


@dataclass(frozen=True, slots=True)
class Screens:
    kit: Kit
    builder: BuilderPart
    seat: tuple[int, str] | None = None
    """The table and the seat's name in its controls, if the builder was opened from a lobby."""

    def does(self, verb: str, *arguments: object) -> str:
        return action(verb, ".".join(map(str, (self.kit.game.id, *(self.seat or ())))), *arguments)

    def _screen(self, heading: Words, *lines: Words) -> Screen:
        return Screen(self.kit.colour).text(f"### {escape(heading)}", *lines)

    def decks(self, kept: Sequence[SavedText]) -> Screen:
        screen = self._screen(Text("Deck builder"), Text("Every change is saved."))
        drafts = [(each.name, self.builder.read(each.text)) for each in kept]
        items = [
            Item(name, token(name), joined(["" if draft.legal else Text("Unfinished"), draft.summary], " · "))
            for name, draft in drafts
        ]
        screen.select(self.does("deck"), Text("Open one of your decks…"), items)
        items = [Item(each.label, token(each.id), each.detail) for each, _ in self.builder.ready_made()]
        return screen.select(self.does("newdeck"), Text("Copy a ready-made deck…"), items).buttons(
            Button(Text("Start from nothing"), self.does("newdeck")),
            Button(Text("Back"), action("seat", *self.seat, 0)) if self.seat else None,
        )

    def deck(self, saved: SavedText) -> Screen:
        draft, deck = self.builder.read(saved.text), token(saved.name)
        screen = self._screen(saved.name, escape(draft.summary), _curve(draft))
        if draft.legal:
            ready = Text("✅ Ready to play.")
            screen.text(ready, "" if self.seat else small(Text("Pick it under `My choices` in a lobby.")))
        else:
            faults = markup.clip(escape(joined(draft.faults[:_MOST_FAULTS])), 1000)
            screen.text(f"**{Text('Unfinished.')}** {faults}")
        if draft.doubts:
            self.ask(screen, draft.doubts[0], deck)
        for at, shelf in enumerate(self.builder.shelves()):
            filled = draft.filled(shelf)
            label = shelf.title if shelf.size == 1 else f"{shelf.title} {filled}/{shelf.size}"
            style = ButtonStyle.secondary if filled == shelf.size else ButtonStyle.primary
            screen.buttons(Button(label, self.does("shelf", deck, *Looking(at)), style))
        screen.reflow(labels.rows).rule()
        if self.seat and draft.legal:
            screen.buttons(Button(Text("Play this deck"), self.does("playdeck", deck), ButtonStyle.success))
        return screen.buttons(
            Button(Text("All decks"), self.does("decks")),
            Button(Text("Rename"), self.does("namedeck", deck)),
            Button(Sense("the deck as text", "List"), self.does("listdeck", deck)),
            Button(Text("Forget"), self.does("forgetdeck", deck)),
        ).reflow(labels.rows)

    def ask(self, screen: Screen, doubt: Doubt, deck: str) -> None:
        line, does = markup.clip(doubt.line, 40), self.does("settle", deck, token(doubt.line))
        if doubt.meanings:
            items = [*map(_item, doubt.meanings), Item(Text("Leave it out"), LEAVE_OUT)]
            screen.selects(does, Text('Which card is "{line}"?', line=line), items)
        else:
            screen.text(escape(Text('"{line}" is not a card.', line=line)))
            screen.buttons(Button(Text("Leave it out"), does)).rule()

    def shelf(self, saved: SavedText, looking: Looking, card: Pickable | None = None) -> Screen:
        draft, deck = self.builder.read(saved.text), token(saved.name)
        shelf = self.builder.shelves()[looking.shelf]
        several, options = shelf.size > 1, filters_of(shelf)
        chosen = [option.id for at, option in enumerate(options) if looking.filters >> at & 1]
        found = find(shelf, chosen, looking.query)
        pages = max(1, -(-len(found) // MOST_OPTIONS))
        looking = looking._replace(page=min(looking.page, pages - 1))
        here = self.does("shelf", deck, *looking)
        held = [(each, count) for each in shelf.cards if (count := draft.counts.get(each.id))]
        if not (card or several) and held:
            card = held[0][0]
        screen = self._screen(f"{shelf.title} {draft.filled(shelf)}/{shelf.size}" if several else shelf.title)
        if card:
            self._card(screen, draft, shelf, card, here)
        listed = found[looking.page * MOST_OPTIONS :][:MOST_OPTIONS]
        if pages > 1 or chosen or looking.query:
            screen.text(small(escape(_tally(looking, len(listed), len(found)))))
        items = [_item(each, draft.counts.get(each.id, 0) * several) for each in listed]
        screen.select(action(here, "pick"), Text("Add a card…") if several else Text("Choose…"), items)
        items = [Item(each.label, token(each.id), picked=each.id in chosen) for each in options]
        screen.select(action(here, "filter"), Text("Filter by cost, kind or set…"), items, 0, len(items))
        items = [_item(each, count) for each, count in held if several]
        screen.selects(action(here, "pick"), Text("In your deck…"), items)

        def go(label: Words, to: Looking) -> Button:
            return Button(label, self.does("shelf", deck, *to))

        return screen.buttons(
            Button(Text("Search"), self.does("seek", deck, *looking)) if options else None,
            go(Text("Clear"), Looking(looking.shelf)) if looking.query else None,
            go(Text("Previous"), looking._replace(page=looking.page - 1)) if looking.page else None,
            go(Text("Next"), looking._replace(page=looking.page + 1)) if looking.page < pages - 1 else None,
            Button(Text("Done"), self.does("deck", deck)),
        )

    def _card(self, screen: Screen, draft: Draft, shelf: Shelf, card: Pickable, here: str) -> None:
        now, does = draft.counts.get(card.id, 0), action(here, "set", token(card.id))
        screen.text(f"**{escape(card.label)}**", small(escape(card.facts)), *map(escape, card.text))
        if shelf.size == 1:
            screen.buttons(Button(Text("Choose this"), action(does, 1), ButtonStyle.primary))
        else:
            styles = {now: ButtonStyle.primary}
            counts = _amounts(draft, shelf, card)
            screen.buttons(
                *(Button(f"×{n}", action(does, n), styles.get(n, ButtonStyle.secondary)) for n in counts)
            )
        screen.rule()

    def as_list(self, saved: SavedText) -> Screen:
        screen = self._screen(
            saved.name, list_block(saved.text) if saved.text else Text("It has no cards yet.")
        )
        return screen.buttons(Button(Text("Back"), self.does("deck", token(saved.name))))

    def forgetting(self, saved: SavedText) -> Screen:
        question = Text("Forget **{name}**? It cannot be brought back.", name=escape(saved.name))
        deck = token(saved.name)
        yes = Button(
            Text("Yes, forget it"), self.does("forgetdeck", deck, token(saved.text)), ButtonStyle.danger
        )
        return (
            Screen(self.kit.colour).text(question).buttons(yes, Button(Text("Back"), self.does("deck", deck)))
        )


def _tally(looking: Looking, listed: int, found: int) -> Words:
    first = looking.page * MOST_OPTIONS
    if not found:
        tally: Words = Text("No card fits.")
    elif listed == found:
        tally = Plural("{count} card", "{count} cards", found)
    else:
        tally = Text("{first}–{last} of {all}", first=first + 1, last=first + listed, all=found)
    return joined([looking.query and f"“{looking.query}”", tally], " · ")
