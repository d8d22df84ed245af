"""Random seats and lobby choices for each game. The ids are spelled out, so a new pack moves no seed."""

PACKS = (
    "core", "extra-credit", "ponyville-university", "no-holds-barred", "con-2014", "con-2015",
    "workshop-2015", "fluffle-puff", "gracious-givers", "hearthswarming", "mean-six", "weeaboo-paradaisu",
    "new-new-core", "so-long-and-thanks", "multiplicity", "power-gaming", "adventure-pack",
    "dungeon-delvers", "box-expansion",
)  # fmt: skip
STARTS = (
    "core/fanfic-author-twilight", "con-2015/fanfic-author-discord",
    "multiplicity/twilight-princess-of-shipping", "multiplicity/book-nerd-twilight",
    "multiplicity/time-traveler-twilight", "multiplicity/socially-awkward-twilight",
    "multiplicity/element-of-magic-twilight", "multiplicity/science-twilight",
    "multiplicity/post-grad-panic-twilight", "multiplicity/teachers-pet-twilight",
    "multiplicity/stubbornly-self-reliant-twilight", "multiplicity/friendship-is-magic-twilight",
)  # fmt: skip
VARIANTS = (
    "private-goals", "shipfic-bridge", "greased-lightning", "early-game-boost", "long-haul",
    "ridiculously-long-haul", "solitaire", "adjacent-ships", "once-per-turn",
)  # fmt: skip
STARTERS = (
    "twilight-sparkle", "fluttershy", "pinkie-pie", "applejack", "rainbow-dash", "rarity",
)  # fmt: skip


def shipfic(chance):
    variants = [variant for variant in VARIANTS if chance.below(8) == 0]
    packs = chance.pick([["core"], list(PACKS), ["core", *chance.sample(PACKS, 3)], chance.sample(PACKS, 4)])
    choices = {"packs": packs, "variants": variants}
    if chance.below(3):
        choices["start"] = [chance.pick(STARTS)]
    if chance.below(2):
        choices["target"] = [chance.pick("1235")]
    return 1 if "solitaire" in variants else 2 + chance.below(4), choices


def duel(chance):
    return 2, {"decks": [chance.pick(STARTERS), chance.pick(STARTERS)]}


def adventure(chance):
    choices = {"situations": [chance.pick("0468")], "hurdles": [chance.pick("0012")]}
    return 1 + chance.below(4), choices | {"variants": chance.pick([[], [], ["pinkie-keen"]])}


SETUPS = {"shipfic": shipfic, "duel": duel, "adventure": adventure}
