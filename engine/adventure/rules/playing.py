"""Playing cards and using Artifacts."""

from engine.adventure.cards.card import DeckCard
from engine.adventure.cards.currencies import as_facts
from engine.adventure.cards.verbs import Discover
from engine.adventure.rules.action import Action
from engine.adventure.rules.effects import resolve
from engine.adventure.state.board import Board, without
from engine.core.prompt import Effect


def ready(board: Board, seat: int) -> list[DeckCard]:
    """The cards in hand that can be played, then the Artifacts not yet used this turn."""
    player, playable = board.players[seat], board.cards.playable
    unused = player.artifacts
    for card in board.ledger.used:
        unused = without(unused, card)
    return [playable[card] for card in player.hand + unused if card in playable]


def goes_with_all(board: Board, seat: int, card: DeckCard) -> bool:
    """Putting an Artifact into play asks nothing, whatever using it may."""
    return card.plain or (card.type == "artifact" and card.id in board.players[seat].hand)


def _put_down(act: Action, card: DeckCard) -> Effect[None]:
    me = act.me
    if card.type != "artifact":
        me.hand, me.played = without(me.hand, card.id), (*me.played, card.id)
        yield from resolve(act, card.verbs, card.id)
    elif card.id in me.hand:
        me.hand, me.artifacts = without(me.hand, card.id), (*me.artifacts, card.id)
    else:
        act.board.ledger.used += (card.id,)
        yield from resolve(act, card.verbs, card.id)


def play(act: Action, card: DeckCard) -> Effect[None]:
    act.say("play.card" if card.id in act.me.hand else "play.use", cards=[card.id])
    yield from _put_down(act, card)


def play_all(act: Action) -> Effect[None]:
    """Also what they draw. Discover goes last, when there is most to find."""
    before, played = act.me.supply.copy(), []
    act.quiet = True
    while plain := [card for card in ready(act.board, act.seat) if goes_with_all(act.board, act.seat, card)]:
        card = min(plain, key=lambda card: any(isinstance(verb, Discover) for verb in card.effects))
        if card.id in act.me.hand or card.id not in played:
            played.append(card.id)
        yield from _put_down(act, card)
    act.quiet = False
    gained = {
        currency: more
        for currency, count in act.me.supply.items()
        if (more := count - before.get(currency, 0))
    }
    act.sum_up("play.all", cards=played, amounts=as_facts(gained=gained))
