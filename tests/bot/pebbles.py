"""A tiny game that has a kit of its own, so that the shared layer is tested apart from any real rules.

Play a pebble for a point, dig for a hidden one, drop several, or dare the next player to give you a point.
"""

from dataclasses import dataclass, field, replace
from io import BytesIO

from PIL import Image
from pydantic import TypeAdapter

from bot.games.kit import (
    CardsPart,
    Choice,
    Hint,
    HintsPart,
    Kit,
    Line,
    LobbyPart,
    Page,
    PanelPart,
    Paste,
    Picture,
    RulesPage,
    Section,
    TablePart,
)
from engine.core.action import BaseAction
from engine.core.chance import Chance
from engine.core.errors import BadSetup, Refusal
from engine.core.events import Event, player
from engine.core.game import Game, GameOver, GameState, Setup, StandingOrder
from engine.core.prompt import Option, Prompt, Step

END, DIG, DARE, TRIP = ("end",), ("dig",), ("dare",), ("trip",)


@dataclass(slots=True, kw_only=True)
class Beach(GameState):
    hands: list[list[str]]
    scores: list[int]
    target: int
    pouches: list[str] = field(default_factory=list)
    gone: list[int] = field(default_factory=list)

    def copy(self):
        lists = {"hands": [[*hand] for hand in self.hands], "scores": [*self.scores], "gone": [*self.gone]}
        return replace(self, chance=self.chance.copy(), orders={**self.orders}, **lists)


_BEACH = TypeAdapter(Beach)
WORDING = {
    "end": lambda e: f"{e.who} ends the turn.",
    "dig": lambda e: f"You dug up {e.terms[0]}",
    "dare.refused": lambda e: f"{e.who} refuses.",
    "dare.met": lambda e: f"{e.who} gives in.",
    "play": lambda e: f"{e.who} plays {e.terms[0]}",
    "seat.join": lambda e: f"{e.who} joins.",
    "seat.leave": lambda e: f"{e.who} leaves.",
    "over": lambda e: f"{e.others[0]} wins.",
}
"""A pebble is a term, since digging makes new ones and so there is no fixed set of cards."""


def _hand(seat, size):
    return [f"Pebble {seat}/{number}/" for number in range(size)]


def _won(state, seat):
    return GameOver(Event.of("over", others=[seat]), (seat,), tuple(state.scores))


def _play_first(match, seed):
    hand = match.view(match.prompt.seat)["hand"]
    return (hand[0],) if match.prompt.key == "turn" and hand else match.prompt.default()


class Pebbles(Game):
    id, save_version, turn_limit = "pebbles", 1, 1000
    wording = WORDING

    def deal(self, setup):
        if setup.seats < 2:
            raise BadSetup("Pebbles needs a rival.")
        hands = [_hand(seat, int(setup.choices["hand"][0])) for seat in range(setup.seats)]
        target, pouches = int(setup.choices["target"][0]), list(setup.choices["pouches"])
        return Beach(
            chance=Chance(setup.seed), hands=hands, scores=[0] * setup.seats, target=target, pouches=pouches
        )

    def act(self, state, log):
        act, seat, hand = BaseAction(state, log), state.active, state.hands[state.active]
        pebbles = [Option(pebble, pebble, place=pebble) for pebble in hand]
        options = [*pebbles, *(Option(each, each.title(), button=True) for each in DIG + DARE + TRIP)]
        if len(hand) > 2:
            drop = Step("Drop which?", pebbles, least=2, most=len(hand) - 1)
            options.append(Option("drop", "Drop", button=True, then=lambda: drop))
        options.append(Option("end", "End turn", button=True, default=True))
        answer = yield Prompt("turn", seat, Step("Play a pebble.", options), "play")
        if answer == END:
            act.say("end")
            self._pass(state)
        elif answer == DIG:
            hand.append(f"Pebble {seat}/{state.chance.bits()}/")
            act.whisper("dig", seat, terms=hand[-1:])
        elif answer == TRIP:
            state.scores[seat] = 99
            raise ZeroDivisionError("a crashing card")
        elif answer == DARE:
            rival = self._next(state)
            if state.order(rival, "dares") != "always":
                replies = [Option("no", "Refuse", button=True), Option("yes", "Give in", button=True)]
                answer = yield Prompt("dare", rival, Step(f"{player(seat)} dares you.", replies), "answer")
            state.scores[seat] += answer != ("no",)
            act.say("dare.refused" if answer == ("no",) else "dare.met", rival)
        elif answer[0] == "drop":
            hand[:] = [pebble for pebble in hand if pebble not in answer]
        else:
            hand.remove(answer[0])
            state.scores[seat] += 1
            act.say("play", terms=answer[:1])
        if state.scores[seat] >= state.target:
            raise _won(state, seat)

    def _next(self, state):
        return min(self.seated(state), key=lambda seat: (seat - state.active - 1) % len(state.hands))

    def _pass(self, state):
        state.turn, state.active = state.turn + 1, self._next(state)

    def seated(self, state):
        return [seat for seat in range(len(state.hands)) if seat not in state.gone]

    def open_seats(self, state):
        return [*state.gone, len(state.hands)][: 8 - len(self.seated(state))]

    def reseat(self, state, log, seat, present):
        BaseAction(state, log).say("seat.join" if present else "seat.leave", seat)
        if seat == len(state.hands):
            state.hands.append(_hand(seat, 3))
            state.scores.append(0)
        elif present:
            state.gone.remove(seat)
        else:
            state.gone.append(seat)
            if len(left := self.seated(state)) == 1:
                raise _won(state, left[0])
            if seat == state.active:
                self._pass(state)

    def standing_orders(self, state, seat):
        return [StandingOrder("dares", "When dared", [Option("ask", "Ask me"), Option("always", "Give in")])]

    def view(self, state, seat):
        return {"hand": [] if seat is None else [*state.hands[seat]], "scores": [*state.scores]}

    def redeal(self, state, seat, chance):
        state.hands = [hand if each == seat else [] for each, hand in enumerate(state.hands)]

    def check(self, state):
        assert state.active in self.seated(state)

    def cards(self, state):
        return {}

    def attach(self, state, cards):
        return ()

    def dump_cards(self, state):
        return "pebbles"

    def dump(self, state):
        return _BEACH.dump_json(state).decode()

    def load(self, cards, state):
        return _BEACH.validate_json(state)

    def computers(self):
        return {"easy": lambda match, seed: match.prompt.default(), "hard": _play_first}


def _picture(alt):
    Image.new("RGB", (4, 4)).save(file := BytesIO(), "PNG")
    return Picture(file.getvalue(), "png", alt)


def _numbers(*numbers):
    return [Option(str(number), str(number)) for number in numbers]


def _check_pouch(text):
    if "flint" not in text:
        raise Refusal("A pouch needs a flint.")
    return "one pouch"


class PebblesTable(TablePart):
    def page(self, view):
        return Page(pictures=[_picture(f"Scores: {view['scores']}")])

    def standing(self, view, seat):
        return f"{view['scores'][seat]} points"

    def in_words(self, view):
        return [Section("Scores", [str(score) for score in view["scores"]])]


class PebblesPanel(PanelPart):
    def picture(self, view, news, focus, names=()):
        return _picture(f"Hand: {', '.join(view['hand'])}")

    def card_text(self, view, card):
        return Line(card, "Skims twice.", ": ")

    def details(self, view):
        return [Section("Your pebbles", [f"{pebble} skims twice" for pebble in view["hand"]])]

    def marks_event(self, view, event):
        return event.kind == "play"

    def in_words(self, view):
        return [Section("Hand", [f"{pebble} is {'very ' * 20}flat" for pebble in view["hand"]])]


class PebblesCards(CardsPart):
    def packs(self):
        return []

    def in_view(self, view):
        return []

    def inspect(self, card, view):
        return Page()


class PebblesLobby(LobbyPart):
    late_joining = True

    def host_choices(self, lobby):
        return [
            Choice("target", "Target", _numbers(2, 50), ["50"]),
            Choice("hand", "Hand", _numbers(3, 60), ["3"]),
        ]

    def seat_choices(self, lobby, seat):
        pouches = [Option("red", "Red"), Option("blue", "Blue")]
        return [
            Choice("pouch", "Pouch", pouches, ["red"], paste=Paste("pouch list", "3 flints", _check_pouch))
        ]

    def setup(self, lobby, seed):
        pouches = [seat.texts.get("pouch") or seat.choices["pouch"][0] for seat in lobby.seats]
        return Setup(len(lobby.seats), seed, {**lobby.choices, "pouches": pouches})


class PebblesHints(HintsPart):
    def hint(self, match, seed):
        pebbles = match.view(match.prompt.seat)["hand"][:2]
        return Hint([f"Play {pebble}" for pebble in pebbles], [(pebble,) for pebble in pebbles])


class PebblesKit(Kit):
    game, title, blurb, colour, seats = Pebbles(), "Pebbles", "Skim them.", 0, range(1, 9)
    rules = (RulesPage("Skimming", "Play pebbles."),)

    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.table, self.panel, self.cards = PebblesTable(), PebblesPanel(), PebblesCards()
        self.lobby, self.hints = PebblesLobby(), PebblesHints()
