"""What can be browsed at a duel."""

from bot.games.duel import words
from bot.games.duel.pictures import pages
from bot.games.kit import (
    BrowsingPart,
    Page,
    Section,
)
from engine.core.errors import Refusal
from engine.core.events import player
from engine.core.prompt import Option
from engine.core.text import Text
from engine.duel.cards.card import STAGES
from engine.duel.cards.decks import starters
from engine.duel.cards.library import library
from engine.duel.state.view import View

IN_PLAY, STORIES, RETIRED, STARTER = "in-play", "stories", "retired", "starter"


class DuelBrowsing(BrowsingPart[View]):
    def options(self, view: View) -> list[Option]:
        options = [
            Option(IN_PLAY, Text("Cards in the lines"), Text("With their abilities")),
            Option(STORIES, Text("The stories")),
        ]
        options += [
            Option(
                f"{RETIRED}:{seat}",
                Text("{who}'s retired cards", who=player(seat)),
                words.cards(len(side.retired)),
            )
            for seat, side in enumerate(view.sides)
        ]
        heroes = words.set_of(side.hero for side in view.sides)
        return options + [
            Option(
                f"{STARTER}:{name}",
                Text("{character}'s {set} list", character=hero.title, set=hero.pack.upper()),
                Text("The ready-made deck, to read or to copy"),
            )
            for name, starter in starters().items()
            for hero in heroes
            if hero.number in starter.cards
        ]

    def page(self, view: View, topic: str) -> Page:
        if topic not in {option.id for option in self.options(view)}:
            raise Refusal(Text("There is nothing to browse there."))
        kind, _, which = topic.partition(":")
        sides = [(player(seat), view.sides[seat]) for seat in words.rows(view)]
        if kind == STARTER:
            counts = starters()[which].cards.items()
            return Page(
                [Section(lines=[f"{count} {number} {library()[number].title}" for number, count in counts])]
            )
        if kind == STORIES:
            sections = [
                Section(
                    f"{name}: {side.stories[0].title}", [f"{STAGES[x.stage]}. {x.text}" for x in side.stories]
                )
                for name, side in sides
            ]
            return Page(sections, pages.spread([card for _, side in sides for card in side.stories]))
        if kind == RETIRED:
            side = view.sides[int(which)]
            sections = [Section(lines=words.pile(side.retired[::-1]) or [Text("Nothing has retired yet.")])]
            sections += [Section(Text("Removed from the game"), words.pile(side.removed))] * bool(
                side.removed
            )
            return Page(sections, pages.spread(side.retired[::-1]))
        placed = {
            name: [card for each in side.lines if each for card in (each.card, each.item) if card]
            for name, side in sides
        }
        sections = [
            Section(name, words.pile(cards) or [Text("Nobody is in a line.")])
            for name, cards in placed.items()
        ]
        return Page(sections, pages.spread([card for cards in placed.values() for card in cards]))
