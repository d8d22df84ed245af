"""The rulings that a card is shown with: its own, then those of its kinds of power or condition."""

from typing import NamedTuple, get_args

from engine.core.data import Data
from engine.core.text import Text, Words
from engine.shipfic.cards import conditions as c
from engine.shipfic.cards import plays, standing, verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card, Disguise
from engine.shipfic.cards.library import pack_words
from engine.shipfic.cards.who import Who


class Rulings(NamedTuple):
    official: tuple[Words, ...]
    """From the rules and the publisher's FAQ."""
    house: tuple[Words, ...]
    """Ours, where the print is unclear."""


_OFFICIAL: dict[type[Data], tuple[Text, ...]] = {
    verbs.Swap: (
        Text("The Ponies can be anywhere on the grid. Their powers do not fire."),
        Text(
            "Their old Ships break, and their new ones count as played. Two who only trade ends stay shipped."
        ),
    ),
    verbs.Search: (Text("A card that you take and then play counts as played from your hand."),),
    verbs.NewGoal: (Text("A Goal that comes up true already is discarded. The whole turn so far counts."),),
    verbs.ExtraGoal: (
        Text("A Temporary Goal is not refilled when won. If exchanged, the new one is Temporary."),
    ),
    verbs.Copy: (Text("Replace, and other powers used from the hand, cannot be copied."),),
    plays.Replace: (
        Text("This counts as playing a Pony. The old Pony's Ships break, and each counts as newly played."),
        Text("The Start card cannot be replaced. This power does nothing on the grid, and cannot be copied."),
    ),
    plays.LovePoison: (
        Text(
            "It can be played as an ordinary Ship instead. It cannot move a "
            "Start card that is fixed in place."
        ),
        Text("Whatever the move cuts off from the Start is discarded. The moved Pony is not played again."),
    ),
    plays.FromDiscard: (Text("That Pony counts as played, and its power fires unless it needs the hand."),),
    Disguise: (
        Text(
            "The disguise can be any Pony in this game who fits, or one half of a pair. It brings no power."
        ),
        Text("It adds symbols and removes none. Undisguised, a Changeling has no race."),
    ),
    c.Chain: (
        Text("The Ponies must be linked by Ships, with no other kind of Pony between. Branches count."),
    ),
    c.PlayedPonies: (
        Text("Replacing plays a Pony. Sliding a Ship between two, or moving one, does not."),
        Text("A Pony that you played also counts as any race that it takes later in the turn."),
    ),
    c.PlayedShips: (Text("Ships made by sliding, swapping, replacing or a Love Poison all count."),),
    c.BrokeUp: (
        Text(
            "A Ship breaks when it leaves, or either Pony moves or leaves. It stays counted if they reunite."
        ),
    ),
}
_HOUSE: dict[type[Data], tuple[Text, ...]] = {
    verbs.Swap: (
        Text("A couple that ends up on a different Ship card has broken up and been shipped anew."),
    ),
    verbs.Copy: (Text("A power that names its own card still acts on that card."),),
    plays.LovePoison: (
        Text("The new spot must be empty before the move, and the new partner must not be cut off by it."),
    ),
    plays.Limit: (Text("This limits playing the card. It can still be swapped or moved anywhere."),),
    c.Opposites: (Text("A Pony with both genders, through a disguise or as printed, is nobody's opposite."),),
    standing.GateVictory: (
        Text(
            "She was printed when New Goal put a Goal under the deck, so she "
            "also turns over for each Goal in "
            "play that a power discards. One discarded for being true already does not turn her."
        ),
    ),
}
_OVERRULED = " A discarded Goal does not turn her."
"""Saved games and packs hold their own copies of cards, and some of those say this."""
_CHAINS = Text(
    "This waits for the power in hand to finish. Nothing that it leads to sets it off again, "
    "and it takes effect at most twelve times in one play."
)
_PAIR = Text(
    "A Ship to this card counts as two Ships, even if its partner is a pair too. A change affects both."
)


def _of_change(change: verbs.Alter) -> list[Text]:
    notes = (
        Text("The change stays with the card if it moves, or leaves and comes back."),
        change.gender and Text("It leaves the gender of a Pony who has none, or who counts as either."),
        change.gender == "opposite" and Text("No keyword changes, and no Ship breaks."),
        change.race == "chosen" and Text("Alicorn is a race of its own, and does not make a Princess."),
        change.ponies and Text("The two are not shipped with each other. A pair still counts as two."),
    )
    return [note for note in notes if isinstance(note, Text)]


def rulings_for(card: Card) -> Rulings:
    official = [pack_words(ruling) for ruling in card.rulings]
    house = [pack_words(ruling.removesuffix(_OVERRULED)) for ruling in card.house_rulings]
    house += (ruling for rule in card.standing for ruling in _HOUSE.get(type(rule), ()))
    for trigger in parts(card.standing, standing.Trigger):
        if trigger.on == "drawn":
            house.append(Text("Being dealt, searched for or stolen is not being drawn."))
        if trigger.on in get_args(standing.Happening) and trigger.subject != "this":
            house.append(Text("It takes effect once for each such Pony, so one swap can count twice."))
        if trigger.on in (*get_args(standing.Happening), "drawn", "goal-won"):
            house.append(_CHAINS)
    for piece in parts((card.power, card.plays, card.disguise, card.condition), Data):
        # A chain of two is just a couple, and Pixel Prism's kind of copy has rulings of its own.
        if (isinstance(piece, c.Chain) and piece.count == 2) or (
            isinstance(piece, verbs.Copy) and (piece.become or piece.of == "ship")
        ):
            continue
        official += _OFFICIAL.get(type(piece), ())
        house += _HOUSE.get(type(piece), ())
        if isinstance(piece, verbs.Alter) and not piece.shipped_with_all:
            official += _of_change(piece)
        if isinstance(piece, verbs.Search) and not piece.keep:
            official.append(Text("If you still hold it when your turn ends, it is discarded."))
        if isinstance(piece, Who) and "Princess" in piece.keywords:
            official.append(Text("Only the keyword makes a Princess. Being an Alicorn does not."))
    if card.look.pair:
        official.append(_PAIR)
    return Rulings(tuple(dict.fromkeys(official)), tuple(dict.fromkeys(house)))
