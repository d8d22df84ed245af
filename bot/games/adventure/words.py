"""The table in words."""

from collections import Counter
from collections.abc import Iterable

from bot.games.kit import Line, Section
from engine.adventure.cards.card import AnyCard, Challenge, DeckCard
from engine.adventure.cards.currencies import colours, grouped, listed, words
from engine.adventure.cards.verbs import MARKS, clauses, sentence
from engine.adventure.rules.challenges.hurdles import risks
from engine.adventure.state.board import Board
from engine.adventure.state.view import View
from engine.core.events import player as name
from engine.core.text import Plural, Sense, Text, Words, joined

TYPES = {
    "character": Text("Character"),
    "starter": Sense("type of card", "Starter"),
    "ally": Text("Ally"),
    "action": Sense("type of card", "Action"),
    "artifact": Text("Artifact"),
    "situation": Text("Situation"),
    "location": Text("Location"),
    "hurdle": Text("Hurdle"),
    "final": Sense("type of card", "Final"),
}


def titles(board: Board, cards: Iterable[str]) -> Words:
    return listed(grouped(map(board.cards.title, cards)))


def card_text(card: AnyCard) -> Words:
    if not isinstance(card, DeckCard) or card.type == "starter":
        return card.text
    marks = joined(grouped(MARKS[mark] for mark in card.marks), ", ")
    return joined((Text("Cost {cost}.", cost=card.cost), marks and sentence(marks), card.text))


def card_lines(board: Board, cards: Iterable[str]) -> list[Words]:
    return [
        f"{each.title}{f' ×{count}' * (count > 1)} ({TYPES[each.type]}): {card_text(each)}"
        for card, count in Counter(cards).items()
        for each in [board.cards[card]]
    ]


def deck_left(view: View) -> Text:
    return Plural("{count} card left in the deck", "{count} cards left in the deck", view.adventure)


def _challenge(board: Board, card: Challenge, clouds: int) -> Text:
    return Text(
        "{card} needs {cubes}. Clouds: {clouds} of {limit}.",
        card=card.title,
        cubes=words(card.demand(board.size)),
        clouds=clouds,
        limit=card.limit_for(board.size),
    )


def stakes(view: View) -> list[Words | Line]:
    """What the team faces, in brief."""
    board = view.board
    lines: list[Words | Line] = []
    if board.hurdle:
        hurdle = _challenge(board, board.challenge, board.hurdle_clouds)
        suffered = Text("Its Setback has been suffered.") if board.setback else None
        lines.append(Line(TYPES["hurdle"], joined((hurdle, suffered)), ": "))
    final = _challenge(board, board.cards.finals[board.final], board.final_clouds)
    lines.append(Line(Text("Final Challenge"), final, ": "))
    if any((cubes := board.team_cubes()).values()):
        return [*lines, Text("The team holds {cubes}.", cubes=words(cubes))]
    return [*lines, Text("The team holds no cubes.")]


def setback(board: Board) -> list[Words]:
    """While it is still to come."""
    if not board.hurdle or board.setback:
        return []
    effects = clauses(board.cards.hurdles[board.hurdle].setback)
    return [Text("Setback at the Hurdle's Cloud Limit: {effects}.", effects=effects)]


def challenges(view: View) -> Section:
    board = view.board
    lines = [*map(str, stakes(view)), *setback(board), risks(board)]
    if view.levels:
        levels = listed(Text("Level {level}", level=level) for level in view.levels)
        lines.append(Text("Hurdles to come: {levels}.", levels=levels))
    if board.intercepted:
        lines.append(Text("Intercepted: {cards}.", cards=titles(board, board.intercepted)))
    chaos = map(board.cards.hurdles.__getitem__, board.chaos)
    lines += [Text("Chaos: {card} demands {cost}.", card=card.title, cost=card.chaos_text) for card in chaos]
    return Section(Text("In the team's way"), [*lines, *card_lines(board, board.situations)])


def row(view: View) -> Section:
    lines = [line for card in view.board.on_sale for line in card_lines(view.board, [card])]
    return Section(Text("Adventure Row, newest first"), [*lines, sentence(deck_left(view))])


def _location(board: Board, site: str) -> Words:
    location = board.cards.locations[site]
    toll = Text("Space Bridge: 1 Energon") if site == board.bridge else words({"move": location.move})
    here: list[Words] = [
        board.character(seat).pony for seat in board.seated if board.players[seat].at == site
    ]
    if cassettes := sum(player.cassettes.count(site) for player in board.players):
        here.append(Plural("{count} Mini-Cassette", "{count} Mini-Cassettes", cassettes))
    parts: list[Words] = [f"{location.title} ({toll})."]
    if here:
        parts.append(Text("Here: {standees}.", standees=listed(here)))
    parts += [location.bonus, *(location.tasks[task].text for task in board.open_tasks(site))]
    if done := len(board.sites[site]):
        parts.append(Plural("{count} Task done.", "{count} Tasks done.", done))
    return joined(parts)


def locations(view: View) -> Section:
    return Section(Text("Locations"), [_location(view.board, site) for site in view.board.sites])


def character(board: Board, seat: int) -> Words:
    """The side that is up, and what the Batteries are for."""
    player, card = board.players[seat], board.character(seat)
    parts = []
    if card.batteries and player.batteries:
        parts.append(Text("Batteries complete: {colours}.", colours=colours(player.batteries)))
    elif card.batteries:
        parts.append(Text("Batteries complete: none."))
    if player.flipped:
        return joined([*parts, Text("Flipped: {ability}.", ability=card.unleashing)])
    if ability := board.ability(seat):
        parts.append(Text("Ability on: {ability}.", ability=ability.text))
    elif ability := card.ability:
        parts.append(
            Text("With {colours}: {ability}.", colours=colours(ability.batteries), ability=ability.text)
        )
    if card.flipped:
        parts.append(Text("Spend {cost} to flip.", cost=card.flip_price))
    return joined(parts)


def supplies(view: View, seat: int) -> Words:
    board, player = view.board, view.board.players[seat]
    facts = {
        "character": board.character(seat).title,
        "location": board.cards.title(player.at),
        "goods": words(player.supply),
    }
    if player.seated:
        who = Text("{who} is {character}, at {location}, with {goods}.", who=name(seat), **facts)
    else:
        who = Text("An empty seat holds {character}, at {location}, with {goods}.", **facts)
    parts = [who, character(board, seat)]
    if player.artifacts:
        parts.append(Text("Artifacts: {cards}.", cards=titles(board, player.artifacts)))
    if player.lassoed:
        parts.append(sentence(Text("Lassoed: {card}", card=board.cards.title(player.lassoed))))
    return joined(parts)


def team(view: View) -> Section:
    return Section(Text("The team"), [supplies(view, seat) for seat in range(view.board.size)])


def hand(view: View, seat: int) -> Section:
    board, player = view.board, view.board.players[seat]
    lines = card_lines(board, player.hand) or [Text("No cards in hand.")]
    lines += [Text("In play: {card}", card=line) for line in card_lines(board, player.artifacts)]
    lines += [
        Text("Lassoed: {card}", card=line) for line in card_lines(board, filter(None, [player.lassoed]))
    ]
    if player.played:
        lines.append(Text("Played: {cards}.", cards=titles(board, player.played)))
    return Section(Text("{pony}'s hand", pony=board.character(seat).pony), lines)


def holding(view: View, seat: int) -> Section:
    return Section(lines=[Text("You have {goods}.", goods=words(view.board.players[seat].supply))])


def standing(view: View, seat: int) -> Words:
    """The picture has their cubes and tokens."""
    return view.board.character(seat).pony


def alt(*sections: Section) -> str:
    return " ".join(f"{section.heading}: {' '.join(map(str, section.lines))}" for section in sections)


def _rewards(board: Board, site: str) -> Words:
    location = board.cards.locations[site]
    tasks = joined((location.tasks[task].gist for task in board.open_tasks(site)), "; ")
    return f"{location.name}: {tasks}."


def table_alt(view: View, seat: int | None = None) -> Words:
    """What matters most comes first, since Discord takes only so much. `Text only` has it all."""
    board = view.board
    parts: list[Words] = [*map(str, stakes(view))]
    if seat is not None:
        me = board.players[seat]
        parts.append(
            Text(
                "You are at {location}, with {goods}. Your hand: {cards}.",
                location=board.cards.locations[me.at].name,
                goods=words(me.supply),
                cards=titles(board, me.hand),
            )
        )
    if troubles := board.chaos + board.situations:
        parts.append(Text("In the way: {cards}.", cards=titles(board, troubles)))
    cards = map(board.cards.playable.__getitem__, board.on_sale)
    wares = listed(Text("{card} for {price}", card=card.title, price=card.cost) for card in cards)
    parts.append(Text("Adventure Row: {cards}.", cards=wares))
    return joined([*parts, *(_rewards(board, site) for site in board.sites)])
