"""Apples: the smallest game that uses all of the core.

Each player holds numbered cards, and the first to bank TARGET points wins.
"""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from engine.core.action import BaseAction
from engine.core.card_set import Cards, StoredCards
from engine.core.chance import Chance
from engine.core.errors import BadSetup, require
from engine.core.events import player
from engine.core.game import Game, GameState, Setup, StandingOrder
from engine.core.match import Match
from engine.core.prompt import SKIP, Option, Prompt, Step

CARDS, TARGET, MOST_SEATS = range(1, 21), 40, 4


@dataclass(slots=True, kw_only=True)
class Orchard(GameState):
    hands: list[list[int]]
    banks: list[list[int]]
    present: list[bool]
    deck: list[int]
    begun: bool = False

    def copy(self):
        return replace(
            self,
            chance=self.chance.copy(),
            orders=dict(self.orders),
            hands=[*map(list, self.hands)],
            banks=[*map(list, self.banks)],
            present=list(self.present),
            deck=list(self.deck),
        )


@dataclass(frozen=True)
class Apple:
    id: str
    title: str


class Crop(Cards):
    schema = StoredCards[Apple]


CROP = Crop(Apple(str(card), str(card)) for card in CARDS)
WORDING = {
    "turn": lambda e: f"{e.who} begins.",
    "draw": lambda e: f"You drew {e.title}.",
    "bank": lambda e: f"{e.who} banks {e.title}.",
    "join": lambda e: e.who,
    "leave": lambda e: e.who,
    "over.target": lambda e: f"{e.others[0]} wins.",
    "over.alone": lambda e: "No rival is left.",
}


class Apples(Game):
    id, save_version, turn_limit = "apples", 1, 200
    state_schema, card_set, wording = TypeAdapter(Orchard), Crop, WORDING

    def deal(self, setup):
        """Seat 0 holds 1, 2 and 3, seat 1 holds 4, 5 and 6, and so on."""
        if not 2 <= setup.seats <= MOST_SEATS:
            raise BadSetup("Apples takes 2 to 4 players.")
        chance, deck = Chance(setup.seed), list(CARDS[3 * setup.seats :])
        chance.shuffle(deck)
        hands = [list(CARDS[3 * seat : 3 * seat + 3]) for seat in range(setup.seats)]
        banks, present = [[] for _ in hands], [True for _ in hands]
        return Orchard(chance=chance, hands=hands, banks=banks, present=present, deck=deck)

    def act(self, state, log):
        act, seat = BaseAction(state, log), state.active
        if not state.begun:
            state.begun = True
            act.say("turn")
            return
        move, *rest = yield Prompt("move", seat, self.moves(state))
        if move == "bank":
            self.bank(state, log, seat, int(rest[0]))
        elif move == "trade":
            yield from self.trade(state, log, int(rest[0]))
        elif move == "draw":
            state.hands[seat].append(state.deck.pop())
            act.whisper("draw", seat, cards=[str(state.hands[seat][-1])])
            log.seal()
        elif move == "shuffle":
            state.chance.shuffle(state.deck)
        else:
            self.pass_turn(state)

    def moves(self, state):
        hand = state.hands[state.active]
        cards = Step("Which card?", [Option(str(card), str(card)) for card in hand])
        options = [Option(move, move, then=lambda: cards) for move in ("bank", "trade") if hand]
        options += [Option(move, move) for move in ("draw", "shuffle") if state.deck]
        return Step("Your move.", [*options, Option("end", "End turn", button=True, default=True)])

    def bank(self, state, log, seat, card):
        state.hands[seat].remove(card)
        state.banks[seat].append(card)
        act = BaseAction(state, log)
        act.say("bank", seat, cards=[str(card)])
        if sum(state.banks[seat]) >= TARGET:
            raise act.game_over("over.target", [seat], others=[seat])

    def trade(self, state, log, card):
        """Bank a card and choose a rival, who may bank one too. Then the trader says goodbye."""
        seat = state.active
        self.bank(state, log, seat, card)
        rivals = [Option(str(other), player(other)) for other in self.seated(state) if other != seat]
        rival = int((yield Prompt("rival", seat, Step("With whom?", rivals)))[0])
        if state.order(rival, "trades") != "refuse":
            cards = [Option(str(held), str(held)) for held in state.hands[rival]]
            [reply] = yield Prompt("reply", rival, Step("Bank one?", [*cards, SKIP]))
            if reply != SKIP.id:
                self.bank(state, log, rival, int(reply))
        yield Prompt("goodbye", seat, Step("Done.", [Option("bye", "Bye")], confirm=True))

    def pass_turn(self, state):
        seats = self.seated(state)
        state.active = next((seat for seat in seats if seat > state.active), seats[0])
        state.turn, state.begun = state.turn + 1, False

    def seated(self, state):
        return [seat for seat, present in enumerate(state.present) if present]

    def open_seats(self, state):
        return [seat for seat, here in enumerate([*state.present, False][:MOST_SEATS]) if not here]

    def reseat(self, state, log, seat, present):
        if seat == len(state.present):
            state.hands.append([])
            state.banks.append([])
            state.present.append(True)
        state.present[seat] = present
        act = BaseAction(state, log)
        act.say("join" if present else "leave", seat)
        if len(self.seated(state)) == 1:
            raise act.game_over("over.alone", self.seated(state))
        if seat == state.active and not present:
            self.pass_turn(state)

    def standing_orders(self, state, seat):
        return [StandingOrder("trades", "Trades", [Option("ask", "Ask me"), Option("refuse", "Refuse")])]

    def view(self, state, seat):
        hand = () if seat is None else tuple(state.hands[seat])
        return hand, [len(each) for each in state.hands], [sum(bank) for bank in state.banks]

    def redeal(self, state, seat, chance):
        zones = [state.deck, *(hand for other, hand in enumerate(state.hands) if other != seat)]
        unseen = sorted(card for zone in zones for card in zone)
        chance.shuffle(unseen)
        for zone in zones:
            zone[:] = [unseen.pop() for _ in zone]

    def check(self, state):
        cards = [card for zone in (state.deck, *state.hands, *state.banks) for card in zone]
        require(sorted(cards) == list(CARDS), "a card is lost or doubled")

    def cards(self, state):
        return CROP

    def attach(self, state, cards):
        return [str(card) for zone in (state.deck, *state.hands, *state.banks) for card in zone]

    def computers(self):
        return {"idle": lambda match, seed: match.prompt.default()}


def start(*moves, seats=3, game=None):
    """A match after some moves, each written as its option ids with spaces between."""
    match = Match.start(game or Apples(), Setup(seats, seed=1))
    for move in moves:
        match.answer(match.prompt.seat, move.split())
    return match


def asked(match):
    return match.prompt and (match.prompt.key, match.prompt.seat)


def kinds(events):
    return [event.kind for event in events]
