"""The pages of `/rules`."""

from bot.games.kit import RulesPage
from engine.core.text import Text, Words, joined
from engine.shipfic.state.variants import VARIANTS


def _page(title: Text, *paragraphs: Words) -> RulesPage:
    return RulesPage(title, joined(paragraphs, "\n\n"))


def _bullets(*items: Words) -> Words:
    return joined((joined(["-", item]) for item in items), "\n")


RULES = (
    _page(
        Text("How to play"),
        Text(
            "You are all writing Twilight Sparkle's secret fan fiction. Pair Ponies off on a shared grid, "
            "and score whenever the grid tells a story that a **Goal** asks for."
        ),
        joined(
            [
                Text("**On your turn**, press `My hand` and play at least one card:"),
                Text("1. Tap a **Pony** and a **Ship** from your hand, in either order."),
                Text(
                    "2. Pick a spot and a partner, such as `M21 ♥ M20`. Each says what it would do. A 🏆 "
                    "wins a Goal, and a ★ helps you."
                ),
            ],
            "\n",
        ),
        Text(
            "Or type `/ship`, which does it all. The Ship's power happens first, then the Pony's. Play on "
            "for as long as you like, then press `End turn` to draw back up to seven cards. `Choose my draw` "
            "sets the mixture."
        ),
        Text(
            "**Three Goals** lie face up. Make one true on your turn and it is yours at once. The next "
            "player's turn brings a new one."
        ),
        Text("**To win**, reach 11 points with 2 or 3 players, 9 with 4, or 7 with more."),
        Text(
            "Only legal moves are offered, so you cannot go wrong. `/inspect` explains any card, and "
            "`/tutorial` teaches the game by playing it."
        ),
    ),
    _page(
        Text("Reading the grid"),
        Text(
            "Each tile is a Pony, and each **heart** is a Ship. Neighbours with no heart between them are "
            "not shipped. A place is named by its column and row, all game long. The Start begins at **M20**."
        ),
        _bullets(
            Text("**Gender**: ♀ on pink, ♂ on blue. A Pony may have both, or neither."),
            Text(
                "**Race**: a horseshoe for an Earth Pony, a wing for a Pegasus, a horn for a Unicorn, and a "
                "horn between two wings for an Alicorn."
            ),
            Text(
                "**Timeline**: an hourglass means Dystopian, a person Equestria Girls, and a hand mirror the "
                "Mirror world."
            ),
            Text("**Two letters**: a fan pack's own race or timeline."),
            Text("**×2**: the card counts as that many Ponies."),
            Text(
                "The **power** stands above the name, and **keywords** under it. Each version of a character "
                "has its own colour."
            ),
            Text("A **black** name plate marks the Start card."),
            Text(
                "A **mask** marks a Changeling, who takes the name and colours of its disguise. Until then, "
                "a race on black is the one that it can imitate."
            ),
            Text("Whatever is **mint green** has been changed by a power, mostly until the turn ends."),
            Text("A **white frame** marks the last move, and **+1** a card tucked underneath."),
            Text("A **green heart** with ! has changed one of its Ponies for this turn."),
            Text("**Numbered squares** are what happened since your last turn, in each player's colour."),
            Text("A **coloured frame** marks what the last player did."),
            Text("A **name with an arrow** means that the grid goes on past that edge."),
            Text("**Orange** in your hand means play it this turn or lose it."),
        ),
        Text("A 📌 by the picture is a rule that some card keeps in force."),
        Text(
            "Under `More`, a close-up shows whole cards with their Ships, and each Goal shows who counts "
            "toward it. `/settings` has a text form of the whole table."
        ),
    ),
    _page(
        Text("Ships and powers"),
        Text(
            "A Ship joins two Ponies side by side, never corner to corner. You may also slide one between "
            "two neighbours who are not yet shipped, which fires neither Pony's power."
        ),
        Text("Every card must reach the **Start card** through Ships. Whatever is cut off is discarded."),
        _bullets(
            Text("**Draw**: take a Pony or a Ship from its deck."),
            Text("**Swap**: Ponies trade places. Their powers do not fire."),
            Text(
                "**Replace**: play this Pony from your hand onto another, who is discarded. It needs no Ship."
            ),
            Text("**Search**: take a card from a discard pile. Use it this turn or lose it."),
            Text("**New Goal**: discard a Goal and turn up another."),
            Text("**Copy**: use the power of a Pony on the grid."),
            Text(
                "**Love Poison**: this Ship can move a Pony who is already on the grid, and fire its power "
                "again."
            ),
            Text("**Changes** of gender, race, timeline or keyword last for the turn."),
            Text(
                "**Changelings** pick a disguise when played or moved, and have its name, symbols and "
                "keywords for the turn."
            ),
        ),
        Text('A power that says "may" can be skipped.'),
    ),
    _page(
        Text("Goals and fine points"),
        _bullets(
            Text(
                "Goals are checked when the cards land, and again after each whole power. You can win "
                "several at once."
            ),
            Text("A Goal that is already true when it turns up is discarded, and nobody scores it."),
            Text("A **chain** is a group joined by Ships, in which every Pony fits the Goal. It may branch."),
            Text(
                "Goals about **this turn** remember what you played, swapped and broke up, even if it has "
                "since moved."
            ),
            Text(
                "A Ship **breaks** when it leaves the grid, or either Pony moves or leaves. Pairs made by a "
                "Swap count as Ships played."
            ),
            Text("An Alicorn is a race of its own, and is a Princess only if it has that keyword."),
            Text(
                "An empty deck is shuffled anew from its discards. If those are gone too, whoever must draw "
                "gives up a card from the grid."
            ),
            Text("With no legal play, you may discard your hand and draw another."),
        ),
        joined(
            [
                "-#",
                Text(
                    "Twilight Sparkle's Secret Shipfic Folder is by Horrible People Games, under CC BY-NC-SA "
                    "4.0."
                ),
            ]
        ),
    ),
    _page(
        Text("Variants"),
        Text("The host picks these in the lobby, with the packs and the Start card."),
        _bullets(
            *(
                Text("**{variant}**: {summary}", variant=each.title, summary=each.summary)
                for each in VARIANTS.values()
            )
        ),
    ),
)
