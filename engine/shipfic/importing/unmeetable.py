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
    with_core = _hopeless(pack, [official[CORE]])
    with_all = with_core and _hopeless(pack, [each for each in official.values() if not each.browse_only])
    verdicts = dict.fromkeys(alone, "This pack's usable cards cannot meet it alone. With Core, they can.")
    verdicts |= dict.fromkeys(with_core, "It needs cards from an official expansion: Core is not enough.")
    verdicts |= dict.fromkeys(with_all, "No usable card of this pack or an official one can ever meet it.")
    return [(entry, verdicts[entry.card.id]) for entry in imported.entries if entry.card.id in verdicts]


def _hopeless(pack: Pack, others: Sequence[Pack]) -> list[str]:
    """Those that no Start helps: the usual one, or one of the pack's own first few."""
    starts = [card.id for card in pack.cards if card.type == "start" and not card.unplayable]
    hopeless = {card.id for card in pack.cards if card.condition}
    for start in (DEFAULT_START, *starts[:_MOST_STARTS]):
        if hopeless:
            cards, _ = game_cards([pack, *others], start)
            hopeless &= {goal.id for goal in hopeless_goals(empty_table(cards, start, 2, 0, ()))}
    return sorted(hopeless)
