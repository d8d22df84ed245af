"""What a player sees beside the controls."""

from collections.abc import Sequence

from bot.games.adventure import words
from bot.games.adventure.pictures import table
from bot.games.kit import Focus, Line, News, PanelPart, Picture, Section
from engine.adventure.cards.currencies import Amounts
from engine.adventure.rules.payment import prices
from engine.adventure.state.view import View
from engine.core.events import Event

_WEIGHTS = {
    **dict.fromkeys(("play", "gain", "battery", "row", "cloud", "chip-in", "pay", "draw"), 0),
    **dict.fromkeys(("task", "complete", "unleash", "situation"), 2),
    **dict.fromkeys(("overcome", "fail", "setback"), 3),
}


class AdventurePanel(PanelPart[View]):
    def picture(
        self, view: View, news: Sequence[News], focus: Focus, names: Sequence[str] = ()
    ) -> Picture | None:
        assert view.seat is not None
        return table.private(view, view.seat)

    def card_text(self, view: View, card: str) -> Line | None:
        return Line(view.board.cards.title(card), words.card_text(view.board.cards[card]), ": ")

    def details(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        own = Section(view.board.character(view.seat).title, [words.character(view.board, view.seat)])
        return [
            words.hand(view, view.seat),
            words.row(view),
            words.challenges(view),
            words.locations(view),
            own,
        ]

    def in_words(self, view: View) -> Sequence[Section]:
        assert view.seat is not None
        return [words.holding(view, view.seat), words.hand(view, view.seat)]

    def held(self, view: View) -> dict[str, str]:
        """Those whose buttons need no note: the picture says it all, and they would spend no token."""
        assert view.seat is not None
        board, seat, me = view.board, view.seat, view.board.players[view.seat]

        def covered(cost: Amounts) -> bool:
            return all(me.has(currency) >= count for currency, count in cost.items())

        playable = board.cards.playable
        cards = [card for card in me.hand if card not in playable or playable[card].plain]
        cards += [card for card in board.on_sale if covered(prices.of_card(board, seat, card))]
        if not any(board.cards.situations[card].ambush for card in board.situations):
            away = (site for site in board.sites if site != me.at and site not in me.cassettes)
            cards += [
                site for site in away if site == board.bridge or covered(prices.of_move(board, seat, site))
            ]
        return dict.fromkeys(cards, "")

    def weight(self, view: View, event: Event) -> int:
        return _WEIGHTS.get(event.kind, 1)

    def marks_event(self, view: View, event: Event) -> bool:
        """Standees, ticks and Clouds already show what happened."""
        return False
