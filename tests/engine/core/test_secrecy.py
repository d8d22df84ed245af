"""Each way of showing a hidden card without sealing undo is shown to fail `--verify`."""

from dataclasses import replace

import pytest

from engine.core.action import BaseAction
from engine.core.errors import BrokenInvariant
from engine.core.game import Setup
from engine.core.prompt import SKIP, Option, Prompt, Step
from engine.core.secrecy import verify_undo
from engine.core.simulate import simulate
from tests.engine.core.toy import Apples, start


class Leaky(Apples):
    def __init__(self, sealing=False):
        self.sealing = sealing

    def bank(self, state, log, seat, card):
        super().bank(state, log, seat, card)
        self.leak(state, log, seat)
        if self.sealing:
            log.seal()

    def leak(self, state, log, seat):
        pass


class TellsARivalsHand(Leaky):
    def leak(self, state, log, seat):
        BaseAction(state, log).say("bank", cards=[*map(str, state.hands[1 - seat])])


class WhispersToARival(Leaky):
    def leak(self, state, log, seat):
        BaseAction(state, log).whisper("draw", 1 - seat, cards=[*map(str, state.deck[-3:])])


class Draws(Leaky):
    def leak(self, state, log, seat):
        state.hands[seat].append(state.deck.pop())


class DealsToARival(Leaky):
    def leak(self, state, log, seat):
        state.hands[1 - seat].append(state.deck.pop())

    def view(self, state, seat):
        hand, *public = super().view(state, seat)
        return [*map(str, hand)], public


def top_cards(state):
    return Step("", [*(Option(str(card), "", card=str(card)) for card in state.deck[-3:]), SKIP])


class OffersTheDeck(Leaky):
    def trade(self, state, log, card):
        self.bank(state, log, state.active, card)
        yield self.offer(state)

    def offer(self, state):
        return Prompt("look", state.active, top_cards(state))


class OffersTheDeckLater(OffersTheDeck):
    def offer(self, state):
        step = Step("", [Option("look", "", then=lambda: top_cards(state))])
        return replace(super().offer(state), step=step)


class OffersTheDeckToARival(OffersTheDeck):
    def offer(self, state):
        return replace(super().offer(state), seat=1 - state.active)


def trade(game):
    match, answer = start(seats=2, game=game), ("trade", "1")
    before = match.copy()
    verify_undo(before, answer, match.answer(0, answer), match)
    return match


@pytest.mark.parametrize(
    ("rules", "where"),
    [
        (TellsARivalsHand, "an event"),
        (WhispersToARival, "an event"),
        (Draws, "the view of 0"),
        (DealsToARival, "the view of 1"),
        (OffersTheDeck, "a prompt"),
        (OffersTheDeckLater, "a prompt"),
        (OffersTheDeckToARival, "a prompt"),
    ],
)
def test_a_leak_is_caught_unless_it_seals_undo(rules, where):
    with pytest.raises(BrokenInvariant, match=f"shows a hidden card in {where}"):
        trade(rules())
    assert not trade(rules(sealing=True)).can_undo(0)


def test_asking_a_rival_about_their_own_hand_is_no_leak():
    match = trade(Apples())
    assert (match.prompt.seat, match.can_undo(0)) == (1, True)


def test_a_simulation_checks_undo_when_verifying():
    report = simulate(TellsARivalsHand(), Setup(2, 1), ["random", "random"], 1, verifying=True)
    assert "can be undone" in str(report.errors[1])
