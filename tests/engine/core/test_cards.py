import pickle

from engine.core.card_set import Cards, StoredCards
from engine.core.data import Data


class Card(Data):
    id: str
    cost: int = 0


class Deck(Cards[Card]):
    schema = StoredCards[Card]


class OtherDeck(Deck):
    pass


def test_games_with_the_same_cards_share_one_set_even_through_a_pickle():
    deck = Deck([Card(id="a"), Card(id="b", cost=2)])
    loaded = Deck.load(deck.dumped)
    assert loaded["b"].cost == 2
    assert pickle.loads(pickle.dumps(deck)) is loaded
    assert type(OtherDeck.load(deck.dumped)) is OtherDeck


def test_sets_are_told_apart_by_what_their_cards_say():
    assert len({Deck([Card(id="a", cost=cost)]) for cost in (1, 1, 2)}) == 2
