"""The table in words."""

from collections import Counter
from collections.abc import Iterable

from bot.games.kit import BRIEF_ROOM, Line, Section, fitted
from engine.adventure.cards.card import AnyCard, Challenge, DeckCard
from engine.adventure.cards.currencies import CUBES, TOKENS, colours, grouped, listed, words
from engine.adventure.cards.verbs import clauses
from engine.adventure.rules.challenges.hurdles import risks
from engine.adventure.state.board import Board
from engine.adventure.state.view import View
from engine.core.english import counted
from engine.core.events import player as name


def titles(board: Board, cards: Iterable[str]) -> str:
    return listed(grouped(map(board.cards.title, cards)))


def card_text(card: AnyCard) -> str:
    if not isinstance(card, DeckCard) or card.type == "starter":
        return card.text
    marks = f" {', '.join(grouped(mark.title() for mark in card.marks))}." if card.marks else ""
    return f"Cost {card.cost}.{marks} {card.text}"


def card_lines(board: Board, cards: Iterable[str]) -> list[str]:
    return [
        f"{board.cards.title(card)}{f' ×{count}' * (count > 1)} ({each.type.title()}): {card_text(each)}"
        for card, count in Counter(cards).items()
        for each in [board.cards[card]]
    ]


def _challenge(board: Board, card: Challenge, clouds: int) -> str:
    demand = words(card.demand(board.size))
    return f"{card.title} needs {demand}. Clouds: {clouds} of {card.limit_for(board.size)}."


def stakes(view: View) -> list[str | Line]:
    """What the team faces, in brief."""
    board = view.board
    lines: list[str | Line] = []
    if board.hurdle:
        hurdle = _challenge(board, board.challenge, board.hurdle_clouds)
        lines.append(Line("Hurdle", f": {hurdle}" + " Its Setback has been suffered." * board.setback))
    final = _challenge(board, board.cards.finals[board.final], board.final_clouds)
    lines.append(Line("Final Challenge", f": {final}"))
    cubes = board.team_cubes()
    lines.append(f"The team holds {words(cubes) if any(cubes.values()) else 'no cubes'}.")
    return lines


def setback(board: Board) -> list[str]:
    """While it is still to come."""
    if not board.hurdle or board.setback:
        return []
    return [f"Setback at the Hurdle's Cloud Limit: {clauses(board.cards.hurdles[board.hurdle].setback)}."]


def challenges(view: View) -> Section:
    board, cards = view.board, view.board.cards
    lines = [*map(str, stakes(view)), *setback(board), risks(board)]
    if view.levels:
        lines.append(f"Hurdles to come: {listed(f'Level {level}' for level in view.levels)}.")
    if board.intercepted:
        lines.append(f"Intercepted: {titles(board, board.intercepted)}.")
    lines += [f"Chaos: {cards.title(card)} demands {cards.hurdles[card].chaos_text}." for card in board.chaos]
    return Section("In the team's way", [*lines, *card_lines(board, board.situations)])


def row(view: View) -> Section:
    lines = [line for card in view.board.on_sale for line in card_lines(view.board, [card])]
    return Section(
        "Adventure Row, newest first", [*lines, f"{counted(view.adventure, 'card')} left in the deck."]
    )


def locations(view: View) -> Section:
    board, lines = view.board, []
    for site in board.sites:
        location = board.cards.locations[site]
        toll = "Space Bridge: 1 Energon" if site == board.bridge else f"{location.move} Move"
        here = [board.character(seat).pony for seat in board.seated if board.players[seat].at == site]
        if cassettes := sum(player.cassettes.count(site) for player in board.players):
            here.append(counted(cassettes, "Mini-Cassette"))
        parts = [f"{location.title} ({toll}).", *[f"Here: {listed(here)}."] * bool(here)]
        parts += [f"Start a turn here: gain {words(location.gives)}."] * bool(location.gives)
        parts += [location.tasks[task].text for task in board.open_tasks(site)]
        parts += [f"{counted(len(board.sites[site]), 'Task')} done."] * bool(board.sites[site])
        lines.append(" ".join(parts))
    return Section("Locations", lines)


def character(board: Board, seat: int) -> str:
    """The side that is up, and what the Batteries are for."""
    player, card = board.players[seat], board.character(seat)
    complete = colours(player.batteries) if player.batteries else "none"
    parts = [f"Batteries complete: {complete}."] * bool(card.batteries)
    if player.flipped:
        return " ".join([*parts, f"Flipped: {card.unleashing}."])
    if card.ability:
        when = "Ability on" if board.ability(seat) else f"With {colours(card.ability.batteries)}"
        parts.append(f"{when}: {card.ability.text}.")
    return " ".join(parts + [f"Spend {card.flip_price} to flip."] * bool(card.flipped))


def supplies(view: View, seat: int) -> str:
    board, player = view.board, view.board.players[seat]
    who = f"{name(seat)} is" if player.seated else "An empty seat holds"
    where = f"at {board.cards.title(player.at)}, with {words(player.supply)}"
    parts = [f"{who} {board.character(seat).title}, {where}.", character(board, seat)]
    parts += [f"Artifacts: {titles(board, player.artifacts)}."] * bool(player.artifacts)
    parts += [f"Lassoed: {board.cards.title(player.lassoed)}."] if player.lassoed else []
    return " ".join(parts)


def team(view: View) -> Section:
    return Section("The team", [supplies(view, seat) for seat in range(view.board.size)])


def hand(view: View, seat: int) -> Section:
    board, player = view.board, view.board.players[seat]
    lines = card_lines(board, player.hand) or ["No cards in hand."]
    lines += [f"In play: {line}" for line in card_lines(board, player.artifacts)]
    lines += [f"Lassoed: {line}" for line in card_lines(board, filter(None, [player.lassoed]))]
    lines += [f"Played: {titles(board, player.played)}."] * bool(player.played)
    return Section(f"{board.character(seat).pony}'s hand", lines)


def brief(view: View, seat: int) -> list[Section]:
    board, player = view.board, view.board.players[seat]
    notes = [*setback(board), character(board, seat)]
    room = BRIEF_ROOM - sum(len(str(line)) + 1 for line in (*stakes(view), *notes)) - 2
    cards = map(board.cards.__getitem__, dict.fromkeys((*board.situations, *player.hand, *player.artifacts)))
    powers = fitted([Line(card.title, f": {card.text}") for card in cards], room)
    return [Section(lines=stakes(view)), Section(lines=[*notes, *powers], small=True)]


def standing(view: View, seat: int) -> str:
    board, player = view.board, view.board.players[seat]
    parts = [board.character(seat).pony, counted(sum(player.holding(CUBES).values()), "cube")]
    if tokens := sum(player.holding(TOKENS).values()):
        parts.append(counted(tokens, "token"))
    return " · ".join(parts)


def alt(*sections: Section) -> str:
    return " ".join(f"{section.heading}: {' '.join(map(str, section.lines))}" for section in sections)


def market_alt(view: View) -> str:
    board = view.board
    wares = (f"{card.title} for {card.cost}" for card in map(board.cards.playable.__getitem__, board.on_sale))
    return alt(Section("Adventure Row", [f"{listed(wares)}."]), locations(view))


def challenges_alt(view: View) -> str:
    board = view.board
    held = [f"{board.character(seat).pony} has {words(board.players[seat].supply)}." for seat in board.seated]
    return alt(Section("The team", [*stakes(view), *held, *card_lines(board, board.situations)]))
