"""Playing out one card.

A case runs twice, with the card and with a blank copy of it, and states the whole difference. A card that
does too much fails, as does one that does too little. What a case expects is written from the card's record.
"""

from collections import Counter
from typing import NamedTuple

from engine.duel.cards.abilities import Ability
from engine.duel.cards.library import library
from engine.duel.state.queries import price
from tests.engine.duel.table import ZECORA, Table, full, invented, plans, shorts, side

# Characters without abilities.
TWILIGHT, FLUTTERSHY, PINKIE, APPLEJACK, DASH, RARITY = "C01", "C02", "C03", "C04", "C05", "C06"
SWEETIE, SCOOTALOO, SPIKE, BLOOM = "C08", "C09", "A-C04", "D-C03"
OWL, ANGEL, GUMMY, WINONA, TANK, OPAL = "A-C05", "B-C05", "C-C05", "D-C05", "E-C05", "F-C05"
EVENT_2, EVENT_3, EVENT_4, ITEM_2, ITEM_3 = "SPR05", "A-SPR02", "B-SPR03", "SPR09", "C-SPR03"
"""By cost."""
COSTUME, PHOENIX_4 = "XN", "XP"
EXTRAS = [
    *(invented(f"X{n}", "character", cost=n, inspo=n) for n in range(10)),
    invented(COSTUME, "character", cost=1, inspo=1, tags=["Nightmare Night"]),
    invented(PHOENIX_4, "character", cost=4, inspo=4, tags=["Phoenix"]),
]
"""X3 has cost 3, inspo 3 and no tag."""
REFUSED = "refused"
WEARERS = {
    "SPR07": [PINKIE],
    "SPR08": [TWILIGHT, SPIKE],
    "A-SPR04": [TWILIGHT],
    "B-SPR04": [FLUTTERSHY],
    "C-SPR04": [PINKIE],
    "D-SPR04": [APPLEJACK],
    "1-SPR22": [TWILIGHT],
    "1-SPR23": [APPLEJACK],
    "1-SPR24": [DASH],
    "1-SPR25": [PINKIE],
    "1-SPR26": [RARITY],
    "1-SPR27": [FLUTTERSHY],
    "1-SPR28": [PINKIE],
    "2-SPR24": [PINKIE],
    "3-SPR22": [COSTUME],
    "3-SPR23": [COSTUME],
    "3-SPR24": [PINKIE],
    "3-SPR27": [FLUTTERSHY, DASH],
}
_IDLE = Ability(on="pre-plan", do=[{"verb": "inspire", "by": 0, "to": {"pick": "self"}}])


class Case(NamedTuple):
    """Your `lines` are lines 1 and 2, and the card acts from line 3. The `rival` has lines 1 and 2."""

    card: str
    when: str
    change: object
    mine: dict
    rival: str = ""
    theirs: dict | None = None
    state: str = ""
    """The marks of `table.character`, for the character on line 3."""
    wearer: str = ""
    act: tuple = ()
    """Answers given in both runs."""
    say: tuple = ()
    """Answers to the card's own questions."""
    stop: str = ""
    """The phase to stop at, if `act` ends the turn."""

    def played(self, card=None):
        """With `card` standing in for the real one. None if it cannot be played or used."""
        if table := self._set_off(card or library()[full(self.card)]):
            for answer in self.say:
                table.say(*answer.split())
            assert table.asked[0] in ("main", "paused"), table.match.prompt.step.text
        return table

    def result(self, card=None):
        if not (table := self.played(card)):
            return REFUSED
        found = difference(table, self._set_off(blank(library()[full(self.card)])))
        if self.when.endswith("tap") and 3 in found.get("tapped", ()):
            found["tapped"].remove(3)
        # What is left on top follows from the rest, so a case need not say.
        return {
            key: fact
            for key, fact in found.items()
            if fact != [] and (not key.endswith("top") or key in self.change)
        }

    def _set_off(self, card):
        """Make the moment come, and stop there. None if the card is not offered."""
        short, when, mine = self.card, self.when, dict(self.mine)
        wearer = self.wearer or WEARERS.get(short, [SPIKE])[0]
        actor = (f"{wearer}+{short}" if card.kind == "item" else self.wearer or short) + self.state
        held = short if when in ("play", "appear", "held") else ""
        third = self.wearer or "." if held or when == "pre-plan" else ZECORA if when == "arrive" else actor
        mine["lines"] = " ".join([*[*mine.get("lines", "").split(), ".", "."][:2], third])
        mine["hand"] = f"{mine.get('hand', '')} {held}"
        opposite = {"pre-plan": ZECORA, "fall": "A-U02"}.get(when, ".")
        rival = [*self.rival.split(), ".", "."]
        theirs = side(" ".join(rival[:3] if len(rival) == 5 else [*rival[:2], opposite]), **self.theirs or {})
        more = {"turn": 4 if when == "pre-plan" or when.startswith("rival's") else 3}
        if when == "pre-plan":
            mine["plans"] = f"{short} C04 C04 C04"
        elif when == "arrive":
            number = int(short[-2:]) - card.stage + 1
            mine |= {
                "story": f"{short[:3]}{number}" if short[0].isdigit() else short[0],
                "stage": card.stage - 1,
            }
            theirs.plans[: card.stage] = [None] * card.stage
            theirs.plans = theirs.plans if self.theirs and "plans" in self.theirs else [None] * 4
        if when in ("arrive", "intervene", "fall", "pre-plan") or when.endswith("contact"):
            ahead = (0, 1, 2) if when.endswith("contact") else (2,)
            more |= {"phase": "contact", "lines_ahead": ahead, "until": lambda state: state.phase == "end"}
        elif when.endswith("turn-end"):
            more |= {"phase": "end", "until": lambda state: state.phase == "starting"}
        elif when == "farewell":
            more["first_do"] = lambda action: action.queue(action.retire(0, 2))
        if self.stop:
            more["until"] = lambda state: state.phase == self.stop
        table = Table(side(**{"scenes": 10} | mine), theirs, cards=[*EXTRAS, card], **more)
        table.priced = card if when == "held" else None
        if when in ("play", "appear"):
            if card.number not in table.offered:
                return None
            table.play(held, None if when == "play" else 3)
        elif when in ("tap", "second tap", "use") and card.abilities not in ((), (_IDLE,)):
            option = f"{when[-3:]}-3:{card.number}" + ":2" * (when == "second tap")
            if option not in table.offered:
                return None
            table.say(option)
        for answer in self.act:
            table.say(*answer.split())
        return table


def blank(card):
    idle = (_IDLE,) if card.on("pre-plan") else ()  # So that it too retires when it is uncovered.
    nothing = dict.fromkeys(("shield", "discount", "guard", "needs"))
    return changed(card, abilities=idle, auras=(), **nothing)


def changed(card, **fields):
    """Not `model_copy`, which would keep what the card has cached."""
    return type(card).model_construct(
        **{name: getattr(card, name) for name in type(card).model_fields} | fields
    )


def weakened(card):
    """The card without each one of its parts and conditions in turn."""
    for name in ("shield", "discount", "guard", "needs"):
        if part := getattr(card, name):
            yield name, changed(card, **{name: None})
            if getattr(part, "given", None):
                yield f"{name}'s condition", changed(card, **{name: changed(part, given=None)})
    for name in ("abilities", "auras"):
        parts = getattr(card, name)
        for at, part in enumerate(parts):
            others = [[]] + [[changed(part, given=None)]] * bool(part.given)
            steps = getattr(part, "do", ())
            others += [[changed(part, do=steps[:n] + steps[n + 1 :])] for n in range(len(steps)) if steps[1:]]
            for n, other in enumerate(others):
                yield f"{name}[{at}] #{n}", changed(card, **{name: (*parts[:at], *other, *parts[at + 1 :])})


def _modifiers(table, seat):
    lines, cards = table.match.state.sides[seat].lines, table.match.state.cards
    return [
        total - cards[each.card].inspo if each else 0
        for each, total in zip(lines, table.inspo(seat), strict=True)
    ]


def _marked(each, mark):
    return [line + 1 for line, character in each.characters() if getattr(character, mark)]


def difference(real, blank):
    found = {}
    for seat, name, whose in ((0, "mine", ""), (1, "theirs", "rival ")):
        now, before = (table.match.state.sides[seat] for table in (real, blank))
        if any(
            change := [a - b for a, b in zip(_modifiers(real, seat), _modifiers(blank, seat), strict=True)]
        ):
            found[name] = change
        if real.lines(seat) != blank.lines(seat):
            found[f"{whose}lines"] = real.lines(seat)
        for pile in ("hand", "retired"):
            has, had = Counter(getattr(now, pile)), Counter(getattr(before, pile))
            moved = [("+", has - had), ("-", had - has)]
            if signed := [
                sign + x for sign, cards in moved for x in sorted(shorts(cards.elements()).split())
            ]:
                found[whose + pile] = " ".join(signed)
        for key, fact in _FACTS.items():
            if fact(now) != fact(before):
                found[whose + key] = fact(now)
    if real.priced:
        less = real.priced.cost - price(real.match.state, 0, real.priced)
        found |= {"less": less} if less else {}
    return found


_FACTS = {
    "top": lambda each: shorts(each.deck[-1:]),
    "bottom": lambda each: shorts(each.deck[:5]).partition(ZECORA)[0].strip(),
    "bottom scenes": lambda each: shorts(each.scene_deck[:3]).partition("ER12")[0].strip(),
    "untapped": lambda each: each.untapped,
    "up": lambda each: sum(not scene.down for scene in each.scenes),
    "scenes": lambda each: len(each.scenes),
    "blocked": lambda each: sum(scene.blocked for scene in each.scenes),
    "plans": plans,
    "seen": lambda each: " ".join(str(at + 1) for at, x in enumerate(each.plans) if x and 0 in x.seen_by),
    "safe": lambda each: _marked(each, "safe"),
    "tapped": lambda each: _marked(each, "tapped"),
    "treats": lambda each: " ".join(map(str, _marked(each, "treat"))) or "none",
}


class Cases(list):
    """The ways to write a case. Keywords that are not a `Case`'s own describe your side."""

    def case(self, card, when, change, *, unless=None, **more):
        """`unless` is what to change so that the card's condition fails."""
        own = {name: more[name] for name in Case._fields[4:] if name in more}
        self.append(Case(card, when, change, {k: v for k, v in more.items() if k not in own}, **own))
        for instead in [unless] if isinstance(unless, dict) else unless or ():
            self.case(
                card, when, REFUSED if when in ("play", "tap", "use") else {}, **more | instead | {"say": ()}
            )

    def aura(self, card, yours, rivals=None, *, whose="mine", unless=None, **more):
        """The inspo that it adds to each line, on your turn and on the rival's."""
        for when, change in (("your turn", yours), ("rival's turn", yours if rivals is None else rivals)):
            change = [0, 0, change] if isinstance(change, int) else change
            self.case(card, when, {whose: change} if any(change) else {}, unless=unless, **more)

    def inspires(self, card, when, by, whom, other=ZECORA, **more):
        self.case(card, when, {"mine": [0, by, 0]}, lines=f"{other} {whom}", **more)

    def recovers(self, card, when, wanted, others, **more):
        self.case(
            card, when, {"hand": f"+{wanted}", "retired": f"-{wanted}"}, retired=f"{others} {wanted}", **more
        )

    def draws(self, card, when, count, **more):
        self.case(card, when, {"hand": " ".join(["+C01", "+C02", "+C03"][:count])}, **more)
