"""Rows and packs of our own invention.

For a long run of random games: python -m tests.engine.shipfic.importing.invented FIRST_SEED GAMES
"""

import random
import re
import sys
from pathlib import Path

from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.simulate import play, random_computer
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack
from engine.shipfic.rules.dealing import starts_in

HARBOUR = Path(__file__).with_name("harbour.pon")


def row(kind="Pony", text="", *, title="Tester", symbols=None, keywords=""):
    symbols = {"Goal": "Goal!2", "Ship": "Ship"}.get(kind, "Female!Unicorn") if symbols is None else symbols
    return f"{kind}`picture.png`{symbols}`{title}`{keywords}`{text}`Some flavour."


def entries(*rows, **options):
    return read_pack("\n".join(rows).encode(), "Test", **options).entries


def card(*arguments, **fields):
    return entries(row(*arguments, **fields))[0].card


# Each <part> stands for one of these. Many results are nonsense, on purpose.
PARTS = {
    "n": "1|2|2|2|3|3|4|two|three|12|99",
    "gender": "{male}|{female}",
    "race": "{unicorn}|{pegasus}|{earthpony}|{alicorn}",
    "keyword": "Villain|Mane 6|Princess|Changeling|Pirate|海賊",
    "name": "Rarity|Twilight|Luna|Brine|Пони|Fanfic Author Twilight",
    "who": "Pony|Pony|<gender>|<race>|<gender> <race>|Pony with the <keyword> keyword|<name>|non-<race>"
    "|<gender> except <name>|<race> or <race>|{postapocalypse}"
    "|Pony with the <keyword> and <keyword> keywords|[Kelpie]|{malefemale}",
    "sharing": "of the same race|of different genders|with no keywords in common|with the same name",
    "condition": "any <who> is shipped with <n> <who>|any <who> is shipped with any <who> and <n> <who>"
    "|<n> <who> are shipped in a chain|<n> <who> are on the grid|<n> <race>/<gender> Ships are on the grid"
    "|you play <n> <who> in one turn|you play <n> Ships in one turn|you break up any <who> with any <who>"
    "|you swap <n> Pony cards in one turn|you make any <who> a <race>|you break up <n> Ships in one turn"
    "|any Pony is shipped with <n> versions of the same Pony|you win all other Goals on your turn"
    "|<n> <who> <sharing> are shipped together|<n> different <who> are shipped in a chain"
    "|you play <n> <who> from your hand in one turn|you play <n> Ships from your hand in one turn"
    "|<name> is in play and <n> <who> are on the grid|you play <name> or you swap <n> Ponies in one turn",
    "players": "each player|every other player|the next player|another player of your choice",
    "check": "there is another <who> on the grid|there are no <who> on the grid|it is not shipped with <name>"
    "|you have <n> or more cards in your hand|both Ponies in this Ship are the same race",
    "rider": "|||<name> counts as <race>.|<name> doesn't count.|Whoever wins this Goal <modal> <clause>."
    "|Whoever wins this Goal increases their hand size by <n> for the rest of the game.",
    "modal": "may|may|must",
    "clause": "draw <n> cards|draw <n> Ship cards|draw <n> cards, then discard <n> cards|swap <n> <who>"
    "|swap up to <n> Ponies|swap this card with any <who>|swap the Start card with any <who>"
    "|replace a Goal with a new Goal|discard <n> Ponies from the grid|discard another Pony from the grid"
    "|discard <n> Ships from the grid|discard every <who> from the grid"
    "|search the discard piles for up to <n> cards and put them in your hand"
    "|take up to <n> cards from the grid into your hand"
    "|take all <who> from the grid and add them to your hand"
    "|search the Pony deck for any <who>|steal a random card from the player to your left"
    "|reveal a Temporary Goal|discard all Goals and reveal new ones|discard <n> Ships attached to any <who>"
    "|look at the top <n> cards of the Ship or Pony deck and reorder them"
    "|have <players> discard <n> cards|have <players> draw <n> cards|have <players> skip their next turn"
    "|discard <n> random cards|reverse the turn order|take another turn|swap a <who> with a <who>"
    "|discard a <who> from your hand|have <players> discard a Ship card"
    "|have <players> discard a Pony card at random"
    "|look at another player's hand and take a card|discard a <who> shipped with this card"
    "|play a <who> from the discard pile using a Ship from your hand|discard this card from the grid"
    "|play the top card of the Pony deck using the top card of the Ship deck"
    "|gain <n> points|lose <n> points|discard your hand|discard up to <n> <who> from the grid"
    "|remove all <who> on the grid from the game|move this card and one of its Ships to another spot"
    "|search the Ship deck or the discard pile for a Love Poison"
    "|put a Goal under the deck and draw a new one"
    "|give up a Goal you have won|draw a card for each Goal you have won"
    "|draw a card for each <who> on the grid"
    "|discard the Pony <direction>|swap this card with a <who> <direction>|discard all Ponies <direction>"
    "|replace a <who> on the grid with a Pony from the discard pile|draw an extra Goal|discard a random Goal"
    "|replace a Pony shipped with this card with a <who> of your choice from the Pony deck",
    "direction": "directly above this card|next to this card|in the same row as this card",
    "moment": "this card is moved|this card is swapped|you draw this card|this card leaves the grid"
    "|a <who> is played|a Pony is moved|a Pony shipped with this card is discarded from the grid"
    "|a Pony is replaced|a player wins a Goal",
    "macro": "{draw}|{goal}|{search}|{copy}|{swap}|{3swap}|{replace}|{double pony}|{hermaphrodite}",
    "ship-macro": "{love poison}|{play from discard}|{gender change}|{race change}|{timeline change}"
    "|{keyword change}|{clone}",
    "harm": "moved|swapped|replaced|discarded|moved, replaced or discarded",
    "standing": "This card cannot be <harm>.|Ponies shipped with this card cannot be <harm>."
    "|At the start of each turn, that player <modal> <clause>."
    "|At the end of each turn, that player <modal> <clause>."
    "|This card counts as <n> Ponies.|This card counts as either <race> or <race>."
    "|Ponies shipped with this card gain the <keyword> keyword.|New Ships must touch this card if able."
    "|While this card is on the grid, all other <who> are <gender> <race>."
    "|Ponies shipped with this card cannot be removed by powers."
    "|When this card is discarded, you <modal> <clause>."
    "|When this card is shipped with <n> <who>, discard it."
    "|Whenever <moment>, you <modal> <clause>.|Whenever <moment>, you <modal> <clause>."
    "|When this card is discarded from the grid, return it to your hand."
    "|This card counts as 3 Ponies. Two <race> and one <race>.",
    "power": "<macro>|<macro>|<standing>|You <modal> <clause>.|You <modal> either <clause> or <clause>."
    "|If it is shipped with any <who>, you <modal> <clause>.|{midreplace} You <modal> also <clause>."
    "|You may discard this card from your hand to <clause>.|When you play this card, you may <clause>."
    "|You may discard any <who> from the grid and play this card in its place.|<ship-macro>"
    "|In turn order, each player <modal> <clause>.|You may play this card from the discard pile."
    "|This card can only be played shipped with a <who>.|This card can only be played next to a <who>."
    "|If <check>, you <modal> <clause>.|You <modal> <clause>. If you do, <clause>."
    "|Until the end of your turn, every <who> on the grid <change>."
    "|If it is shipped with any <who>, <clause>. Otherwise, you <modal> <clause>."
    "|You <modal> pick a Pony on the grid. For the rest of the turn, it <change>."
    "|You <modal> pick a Pony shipped with this card. It <change> for the rest of the turn."
    "|Gains the name, keywords and symbols of any <who> of your choice for the rest of the turn. "
    "Disguise it again whenever it moves.",
    "change": "becomes a <gender> <race>|gains the <keyword> keyword|counts as <n> Ponies"
    "|becomes a gender of your choice and gains a keyword of your choice",
    "Pony": "|<power>|<power>|<power>|<power> <power>",
    "Ship": "|<ship-macro>|<ship-macro> <ship-macro>|<macro>|<ship-macro> <macro>|You <modal> <clause>."
    "|If <check>, you <modal> <clause>."
    "|You <modal> pick a Pony in this Ship. For the rest of the turn, it <change>.",
    "Start": "|<standing>|<standing> <standing>|<macro>|Every Goal is worth <n> more points."
    "|This card can be moved but not removed.",
    "Goal": "Win this Goal when:\\n<condition>. <rider>",
    "symbols": "|<gender>|<race>|<gender>!<race>|<gender>!<race>|MaleFemale!Uniearth!EQG|ChangelingUnicorn"
    "|<gender>!Kelpie|<race>!Tide 9",
    "title": "Brine|Brine|Пони|ポニー|🦄|Rarity|Any Pony|Fanfic Author Twilight|@everyone **hi**|⟦0⟧|Done",
}


def phrase(chance, part):
    return re.sub(
        r"<([\w-]+)>", lambda found: phrase(chance, found[1]), chance.choice(PARTS[part].split("|"))
    )


def strange_rows(chance, counts=(("Start", 3), ("Pony", 45), ("Ship", 40), ("Goal", 25))):
    def symbols(kind):
        return {"Ship": "Ship", "Goal": f"Goal!{chance.choice([0, 1, 2, 3])}"}.get(kind) or phrase(
            chance, "symbols"
        )

    return [
        row(
            kind,
            phrase(chance, kind),
            title=phrase(chance, "title"),
            symbols=symbols(kind),
            keywords=", ".join(phrase(chance, "keyword") for _ in range(chance.randrange(3))),
        )
        for kind, count in counts
        for _ in range(count)
    ]


def strange_setup(seed):
    chance = random.Random(seed)
    while True:
        pack = read_pack("\n".join(strange_rows(chance)).encode(), "Strange").pack
        packs = [pack.id, *chance.choice([[], [], ["core"], ["no-holds-barred", "gracious-givers"]])]
        start = chance.choice([card.id for card in starts_in([pack])])
        if chance.random() < 0.15:
            packs, start = [*packs, "con-2015"], "Fanfic Author Discord"
        variants = chance.choice([[], [], ["adjacent-ships"], ["private-goals"], ["early-game-boost"]])
        choices = {"packs": packs, "start": [start], "variants": variants, "target": ["4"]}
        setup = Setup(chance.randint(2, 4), seed, choices, [pack.model_dump_json()])
        try:
            SHIPFIC.deal(setup)
        except BadSetup:
            continue
        return setup


def play_strange(seed, *, verifying=False):
    def seat(match, seed):
        SHIPFIC.check(match.state)
        return random_computer(match, seed)

    setup = strange_setup(seed)
    return play(SHIPFIC, setup, [seat] * setup.seats, verifying=verifying)


if __name__ == "__main__":
    first, games = map(int, sys.argv[1:])
    for seed in range(first, first + games):
        try:
            match = play_strange(seed)
            print(seed, "finished" if match.outcome else "capped", match.turn, flush=True)
        except Exception as error:
            print(seed, "failed", repr(error), flush=True)
