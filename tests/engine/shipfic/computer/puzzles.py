"""Positions in which a Goal can be won in so many plays and no fewer. Each hand holds decoys too."""

from tests.engine.shipfic.positions import row

SHIPS = ["Beach Episode", "Detention", "Now Kiss!", "Trading Up"]
DECOYS = ["Cargo Ship", "Hostile Takeover"]


def puzzle(plays, goal, hand, **keys):
    return plays, goal, {"goals": [goal, *DECOYS], "hand": hand, **keys}


PUZZLES = {
    "two Rarities": puzzle(
        2,
        "Fabulosity",
        ["Black Widow Rarity", "Heartless Dictator Rarity", "Gilda", *SHIPS[:2]],
        **row("Bon Bon"),
    ),
    "a disguise for a partner not yet played": puzzle(
        2, "Rodeo", ["Changeling (Earth Pony)", "Cider Season Applejack", "Zecora", *SHIPS[:2]]
    ),
    "search, then play": puzzle(
        2, "Well...Maybe", ["Granny Smith", "Gilda", *SHIPS[:2]], discards=["Braeburn", "Zecora", "Caramel"]
    ),
    "two gender changes": puzzle(
        2, "Charity Auction", ["Bon Bon", "Braeburn", "Rule 63", "Dude Looks Like a Lady", SHIPS[0]]
    ),
    "ship him, then break it up": puzzle(
        2, "It's Not Evil!", ["B.B.B.F.F. Shining Armor", "Octavia", *SHIPS[:2]], **row("Braeburn", "Bon Bon")
    ),
    "two Love Poisons": puzzle(
        2, "Epidemic", ["Shmoopy Boo!", "Want It. Need It.", SHIPS[0]], **row("Lyra", "Berry Punch")
    ),
    "three Pegasi, one by Replace": puzzle(
        3,
        "Commander Hurricane's Army",
        ["Gilda", "Royal Guard Hank", "Druid Fluttershy", "Bon Bon", *SHIPS[:2]],
    ),
    "three Unicorns, one by race change": puzzle(
        3, "Queen Platinum's Court", ["Lyra", "Pony Joe", "Bon Bon", "Cult Meeting", SHIPS[0]]
    ),
    "three swaps, one copied": puzzle(
        3,
        "Hold On; I Need to Make a Flow Chart",
        ["Octavia", "Caramel", "Kefentse", "Gilda", *SHIPS[:3]],
        **row("Lyra", "Bon Bon"),
    ),
    "a chain of Princesses": puzzle(
        3, "Princess Pile", ["Princess Celestia", "Nightmare Moon", "Princess Cadance", "Gilda", *SHIPS[:3]]
    ),
    "Rainbow Dash and three mares": puzzle(
        3, '"Just Experimenting"', ["Tsundere Rainbow Dash", "Gilda", "Zecora", "Braeburn", *SHIPS[:3]]
    ),
    "a stallion and three more": puzzle(
        4,
        "I Swear I'm Not Gay!",
        ["Braeburn", "Mr. Cake", "Big Macintosh", "Royal Guard Hank", "Gilda", *SHIPS],
    ),
    "five from the future": puzzle(
        4,
        "Time Travelers Among Us",
        [
            "Major General Dash",
            "Road Warrior Spike",
            "Mortal Celestia",
            "Cult Leader Fluttershy",
            "On the Lam",
            *SHIPS[:2],
        ],
        **row("Bon Bon"),
    ),
    "a family tree": puzzle(
        4,
        "Family Appreciation Day",
        ["Braeburn", "Big Macintosh", "Bloomberg", "Cider Season Applejack", "Gilda", *SHIPS],
        packs=["extra-credit"],
    ),
    "four of the Mane 6": puzzle(
        4,
        "Friendship is Benefits",
        [
            "Black Widow Rarity",
            "Major General Dash",
            "Cider Season Applejack",
            "Druid Fluttershy",
            *SHIPS[:3],
        ],
        ponies={"1,0": "Moe Fluttershy", "0,1": "Bon Bon"},
        ships=["0,0 1,0", "0,0 0,1"],
    ),
}
