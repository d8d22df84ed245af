import pytest

from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.shipfic.cards.library import DEFAULT_START
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.dealing import chosen_packs, starts_in
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import ORIGIN

DISCORD, PANIC = "con-2015/fanfic-author-discord", "multiplicity/post-grad-panic-twilight"
SPARES = [card.id for card in starts_in(chosen_packs(["multiplicity"]), [DEFAULT_START, PANIC])]


def deal(pack, **choices):
    return SHIPFIC.deal(Setup(2, 1, {"packs": ["core", pack], **choices}))


@pytest.mark.parametrize(
    ("wanted", "out", "dealt"),
    [
        ([], DEFAULT_START, DISCORD),
        ([DEFAULT_START], DEFAULT_START, DISCORD),
        ([DISCORD], DISCORD, DEFAULT_START),
    ],
)
def test_a_start_that_is_left_out_gives_way_to_another(wanted, out, dealt):
    state = deal("con-2015", start=wanted, without=[out])
    assert state.start == dealt
    assert out not in state.cards


def test_with_every_start_left_out_the_deal_is_refused():
    with pytest.raises(BadSetup, match="no Start card, since Fanfic Author Twilight is left out"):
        deal("con-2015", without=[DEFAULT_START, DISCORD])


def test_a_start_that_is_left_out_never_takes_over():
    state = deal("multiplicity", start=[PANIC], without=SPARES[1:])
    assert state.spare_starts == (SPARES[0],)
    assert Board(state).allowing("discard") == [ORIGIN]


def test_a_start_with_nobody_to_take_over_cannot_be_discarded():
    assert Board(deal("multiplicity", start=[PANIC], without=SPARES)).allowing("discard") == []
