"""The Goals of a pack that its own cards can never meet."""

from collections.abc import Sequence

from engine.shipfic.cards.card import Pack
from engine.shipfic.cards.library import CORE, DEFAULT_START, official_packs
from engine.shipfic.importing.entries import Entry, Imported
from engine.shipfic.rules.dealing import empty_table, game_cards
from engine.shipfic.state.goals.hopeless import hopeless_goals

_MOST_STARTS = 4


def unmeetable_goals(imported: Imported) -> list[tuple[Entry, str]]:
    """Each with what it lacks."""
    pack, official = imported.pack, official_packs()
    if not (alone := _hopeless(pack, [])):
        return []
    everything = [each for each in official.values() if not each.browse_only]
    helps = {
        "This pack's enforced cards cannot meet it. With its by-hand cards, they may.": (
            by_hand := pack.played_by_hand(),
            [],
        ),
        "This pack's usable cards cannot meet it alone. With Core, they can.": (pack, [official[CORE]]),
        "It needs cards from an official expansion: Core is not enough.": (pack, everything),
        "It needs both the pack's by-hand cards and official ones.": (by_hand, everything),
    }
    verdicts: dict[str, str] = {}
    for verdict, cards in helps.items():
        if left := alone - verdicts.keys():
            verdicts |= dict.fromkeys(left - _hopeless(*cards), verdict)
    verdicts = dict.fromkeys(alone, "No card of this pack or an official one can ever meet it.") | verdicts
    return [(entry, verdicts[entry.card.id]) for entry in imported.entries if entry.card.id in verdicts]


def _hopeless(pack: Pack, others: Sequence[Pack]) -> set[str]:
    """Those that no Start helps: the usual one, or one of the pack's own first few."""
    starts = [card.id for card in pack.cards if card.type == "start" and not card.unplayable]
    hopeless = {card.id for card in pack.cards if card.condition}
    for start in (DEFAULT_START, *starts[:_MOST_STARTS]):
        if hopeless:
            cards, _ = game_cards([pack, *others], start)
            hopeless &= {goal.id for goal in hopeless_goals(empty_table(cards, start, 2, 0, ()))}
    return hopeless
