"""Seeded random games over random packs, Starts and variants, each checked at every prompt.

For a long run: python -m tests.engine.shipfic.random_games FIRST_SEED GAMES
"""

import random
import sys
from unittest.mock import patch

from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.simulate import play, random_computer
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.plays import FromDiscard, Interrupt
from engine.shipfic.cards.verbs import Verb
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules import effects, menu
from engine.shipfic.rules.dealing import chosen_packs, starts_in
from engine.shipfic.rules.orders import INTERRUPT, NEXT_PONY, WINNING_PONY
from engine.shipfic.state.variants import LONG_HAUL, RIDICULOUSLY_LONG_HAUL, SOLITAIRE, UNTARGETED, VARIANTS

PACKS = chosen_packs(["all"])
SHORT_FROM = 800
"""From this seed on, games are short: Core is always in, there is no Long Haul, and the target is 1 or 2."""
LONG = (LONG_HAUL, RIDICULOUSLY_LONG_HAUL)
ROUTES = {menu.REPLACE, menu.CASH_IN, menu.FREE_SHIP, menu.AS_SHIP, menu.POISON}


def mixture(seed):
    chance, short = random.Random(seed), seed >= SHORT_FROM
    while True:
        packs = [pack for pack in PACKS if chance.random() < ((short or 0.85) if pack.id == "core" else 0.35)]
        variants = [variant for variant in VARIANTS if chance.random() < 0.12]
        variants = [variant for variant in variants if not short or variant not in LONG]
        seats = 1 if SOLITAIRE in variants else chance.randint(2, 8)
        choices = {
            "packs": [pack.id for pack in packs],
            "variants": variants,
            "start": [chance.choice(starts_in(packs)).id],
            "boost": [chance.choice(["4", "8", "16"])],
        }
        if chance.random() < (short or 0.9) and set(variants).isdisjoint(UNTARGETED):
            choices["target"] = [str(chance.randint(1, 2 if short else 3))]
        try:
            SHIPFIC.deal(setup := Setup(seats, seed, choices))
        except BadSetup:
            continue
        return setup


def powers():
    """Every (card, part) that a game can exercise."""
    return {
        (card.id, part)
        for pack in PACKS
        for card in pack.cards
        for part, has in (
            ("power", any(parts(card, Verb))),
            ("play", card.plays),
            ("disguise", card.disguise),
            ("standing", card.standing),
        )
        if has
    }


def play_mixture(seed, fired):
    """Play one game, and add the powers that it exercised to `fired`."""
    perform = effects.perform

    def noting(verb, act, source):
        fired.add((source.copied[-1] if source.copied else source.card, "power"))
        return perform(verb, act, source)

    def seat(match, seed):
        prompt, state = match.prompt, match.state
        for order, _ in match.standing_orders(prompt.seat):
            match.set_order(prompt.seat, order.key, (NEXT_PONY, WINNING_PONY)[seed % 2])
        answer = random_computer(match, seed)
        held = [*state.ponies.values(), *(won.card for player in state.players for won in player.won)]
        fired.update((card, "standing") for card in held if card in state.cards.standing)
        if prompt.key == "disguise":
            fired.add((prompt.card, "disguise"))
        elif prompt.key == "play" and (card := state.cards.get(answer[0])):
            from_discard = card.play(FromDiscard) and answer[1] in state.discards["pony"]
            if answer[1] in ROUTES or from_discard or card.type == "shipwrecker":
                fired.add((card.id, "play"))
        return answer

    def watch(event):
        if event.kind == INTERRUPT:
            fired.update((card.id, "play") for pack in PACKS for card in pack.cards if card.play(Interrupt))

    setup = mixture(seed)
    with patch.object(effects, "perform", noting):
        return play(SHIPFIC, setup, [seat] * setup.seats, verifying=True, watch=watch)


def main(first, games):
    fired, finished = set(), 0
    for seed in range(first, first + games):
        try:
            match = play_mixture(seed, fired)
        except Exception as error:
            print(f"seed {seed}: {error!r}", flush=True)
            continue
        finished += match.outcome is not None
        if match.outcome is None:
            print(f"seed {seed} hit the turn cap: {mixture(seed)}, {match.state.scores()}", flush=True)
    print(f"{finished} of {games} finished. Never fired: {sorted(powers() - fired)}")
    return finished < games


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
