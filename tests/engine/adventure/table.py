"""A set position, played by the labels that a player would see."""

from functools import partial

from engine.adventure.cards.library import read_pack, slug
from engine.adventure.game import ADVENTURE
from engine.adventure.rules.dealing import card_set
from engine.core.game import Setup
from engine.core.match import Match

CARDS = card_set()
_IDS = {card.title: card.id for card in CARDS.values()}
HQ = "Cybertron: Autobot HQ"
ROW = ("Optimus Prime", "Shortcut", "Gauge", "Energon Converter", "Ratchet", "Scan for Signals")
SITES = ("Manehattan", "Canterlot", "Sweet Apple Acres")


def ids(*titles):
    return tuple(_IDS[title] for title in titles)


def card(title):
    return _IDS[title]


def titles(cards):
    return [each and CARDS.title(each) for each in cards]


CORE_BOX = """
[[character]]
title = "Sunset"
pony = "Sunset Shimmer"
ability = { once_a_turn = true, effects = [{ do = "gain", goods = { info = 1 } }] }
flip_cost = { help = 2, cube = 1 }
flipped = [{ do = "gain", goods = { blue_cube = 2 } }]

[[character]]
title = "Maud"
pony = "Maud Pie"
ability = { discount = { task = 1 } }

[[character]]
title = "Derpy"
pony = "Derpy"
flip_cost = { move = 2 }
flipped_gives = { help = 1 }
flipped = [{ do = "draw", count = 2 }]
"""
"""Characters with no Batteries: with two abilities, with one side, and with a Flipped ability alone."""


def pack_of(cards):
    """An operator's pack, as a Setup takes it."""
    return read_pack(f'id = "box"\ntitle = "My box"\n{cards}').model_dump_json()


class Table:
    """Each player is a dict of Player fields, with titles for cards. It is seat 0's turn.

    Piles are given top first. Cards are conjured, so the position would fail the invariants.
    """

    def __init__(self, *players, begun=True, seed=1, pack=None, **fields):
        players = [dict(player) for player in players or [{}]]
        taken = [player.get("pony") for player in players]
        spare = [name for name in ("Spike", "Rarity", "Pinkie", "Rainbow") if name not in taken]
        ponies = [slug(player.pop("pony", None) or spare.pop(0)) for player in players]
        state = ADVENTURE.deal(Setup(len(players), seed, {"characters": ponies}, [pack] if pack else []))
        board, state.active = state.board, 0
        read = partial(_with_ids, {each.title: each.id for each in board.cards.values()})
        board.ledger.begun = begun
        board.sites = dict.fromkeys(read((HQ, *fields.pop("sites", SITES))), ())
        for site, done in fields.pop("done", {}).items():
            board.sites[card(site)] = done
        defaults = {
            "row": ROW,
            "hurdle": "Parasprites for Breakfast",
            "final": "Lord Megatron",
            "hurdles": ["Stunticon Stampede"],
            "chaos": ["Mindwipe Skullcruncher", "Rumble and Frenzy", "Bruticus"],
            "locations": ["Cloudsdale"],
            "set_aside": ["Las Pegasus", "Appleloosa"],
            "adventure": ["Wheelie"] * 20,
        }
        for name, value in (defaults | fields).items():
            if hasattr(state, name):
                setattr(state, name, read(value)[::-1] if isinstance(value, list) else value)
            else:
                setattr(board, name, read(value))
        for seat, given in enumerate(players):
            state.decks[seat] = ids(*given.pop("deck", ["Helping Hoof"] * 10))[::-1]
            for name, value in {"hand": (), **given}.items():
                setattr(board.players[seat], name, value if name == "batteries" else read(value))
        self.match = Match(ADVENTURE, state)
        self.events = list(self.match.opening)

    @property
    def state(self):
        return self.match.state

    @property
    def board(self):
        return self.state.board

    @property
    def players(self):
        return self.board.players

    @property
    def me(self):
        return self.players[0]

    @property
    def asked(self):
        return self.match.prompt.seat, self.match.prompt.key

    @property
    def labels(self):
        return [str(option.label) for option in self.match.prompt.step.options]

    def offers(self, start):
        return [label for label in self.labels if label.startswith(start)]

    def do(self, *labels):
        """Pick options by how their labels begin, through as many prompts as it takes."""
        draft = ()
        for label in labels:
            prompt = self.match.prompt
            step = prompt.step_after(draft)
            found = [option for option in step.options if str(option.label).startswith(label)]
            assert len(found) == 1, f"{label!r} among {[str(option.label) for option in step.options]}"
            draft, following = prompt.advance((*draft, found[0].id))
            if following is None:
                self.events += self.match.answer(prompt.seat, draft)
                draft = ()
        assert not draft
        return self


def _with_ids(known, value):
    if isinstance(value, str):
        return known[value]
    if isinstance(value, list | tuple):
        return tuple(each and known[each] for each in value)
    return dict(value) if isinstance(value, dict) else value
